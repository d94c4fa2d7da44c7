import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.packaged.helpers import AWKWARD_NAME, PIP, archive_of, build, demo, install, run, unpack
from tests.real_window import ROOT


def pytest_itemcollected(item):
    """All that needs a build is slow, and is left out of `make test`."""
    if Path(__file__).parent in item.path.parents and "once" in item.fixturenames:
        item.add_marker(pytest.mark.packaged)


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


@pytest.fixture(scope="session")
def wheel(checkout, once):
    def build_from_sdist(folder):
        sdist = "import sys, setuptools.build_meta as backend; backend.build_sdist(sys.argv[1])"
        run(sys.executable, "-c", sdist, folder, cwd=checkout)
        run(*PIP, "wheel", "--no-deps", "--no-cache-dir", *folder.glob("*.tar.gz"), cwd=folder)

    (wheel,) = once("wheel", build_from_sdist).glob("*.whl")
    return wheel


@pytest.fixture
def from_wheel(wheel, once):
    """A new environment into which the wheel has been installed."""
    return once("from-wheel", lambda folder: install(wheel, folder))


@pytest.fixture(scope="session")
def linux_build(checkout, once):
    """The folder of the Linux archive, unpacked."""

    def build_and_unpack(parent):
        build(checkout, "--platforms", "manylinux2014_x86_64")
        unpack(archive_of(checkout, "linux-x86_64"), parent)

    (folder,) = (once("linux", build_and_unpack) / AWKWARD_NAME).iterdir()
    return folder


@pytest.fixture
def from_source(game, checkout, once):
    """The folder of shot.png, replay.json and said.txt, from the game's demo run from source."""

    def play(folder):
        arguments = (*demo(game, "shot.png"), "--offscreen", "--record", "replay.json")
        env = {"FIVEFOLD_HOME": str(folder / "home")}
        done = run(sys.executable, checkout / "main.py", *arguments, cwd=folder, env=env)
        (folder / "said.txt").write_text(done.stdout, encoding="utf-8")

    return once(f"source-{game}", play)
