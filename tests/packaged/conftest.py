import shutil
import sys

import pytest
from filelock import FileLock

from tests.packaged.helpers import demo, run
from tests.real_window import ROOT


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """once(name, fill) is a folder that `fill` has filled, once for all of pytest's workers."""
    common = tmp_path_factory.getbasetemp()
    common = common if worker_id == "master" else common.parent

    def provide(name, fill):
        folder, done = common / name, common / f"{name}.done"
        with FileLock(common / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                done.touch()
        return folder

    return provide


@pytest.fixture(scope="session")
def checkout(once):
    """The working tree as a repository of its own, so that builds leave nothing in this one."""

    def copy(folder):
        listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).stdout
        for name in listed.split("\0"):
            if (ROOT / name).is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, folder / name)
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        run("git", "init", cwd=folder)
        run("git", "add", ".", cwd=folder)
        run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=folder)

    return once("checkout", copy)


@pytest.fixture
def from_source(game, checkout, once):
    """The folder of shot.png, replay.json and said.txt, from the game's demo run from source."""

    def play(folder):
        arguments = (*demo(game, "shot.png"), "--offscreen", "--record", "replay.json")
        env = {"FIVEFOLD_HOME": str(folder / "home")}
        done = run(sys.executable, checkout / "main.py", *arguments, cwd=folder, env=env)
        (folder / "said.txt").write_text(done.stdout, encoding="utf-8")

    return once(f"source-{game}", play)
