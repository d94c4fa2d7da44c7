"""The Linux archive, unpacked somewhere awkward and run with an empty environment."""

import hashlib
import json
import os
import re
import shutil
import subprocess

import numpy as np
import pytest

from games import __version__
from games.testing import Driver
from scripts.bundle.options import PROJECT
from tests.packaged.helpers import (
    IDS,
    LARGEST_ARCHIVE,
    NAME_BY_PAD,
    archive_of,
    assert_alike,
    demo,
    each_game,
    listing,
    on_linux_x86_64,
    run,
)
from tests.real_window import RealWindow, desktop, running, wait_for

pytestmark = on_linux_x86_64


@pytest.fixture(scope="module")
def folder(linux_build):
    before = listing(linux_build)
    yield linux_build
    assert listing(linux_build) == before, "it wrote into its own folder"


@pytest.fixture
def home(tmp_path):
    return tmp_path / "dossier privé"


@pytest.fixture
def fivefold(folder, home, tmp_path):
    def command(*arguments, status=0):
        env = {"FIVEFOLD_HOME": str(home)}
        return run(folder / "fivefold", *arguments, status=status, cwd=tmp_path, env=env)

    return command


def test_the_archive_is_small_and_has_its_checksum(folder, checkout):
    archive = archive_of(checkout, "linux-x86_64")
    assert archive.stat().st_size <= LARGEST_ARCHIVE
    line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}"
    assert line in (checkout / "dist/SHA256SUMS").read_text().splitlines()


def test_it_holds_every_asset_and_no_source_of_one(folder, checkout):
    def assets(root):
        files = (*root.glob("shaders/**/*.*"), *root.glob("models/**/*.*"))
        return {file.relative_to(root) for file in files}

    assert assets(folder) == {f for f in assets(checkout) if f.suffix not in (".py", ".pyc")}


def test_it_holds_a_read_me_and_a_licence_for_every_dependency(folder):
    assert f"Fivefold {__version__}" in (folder / "README.txt").read_text()
    index = (folder / "licences/README.txt").read_text()
    for pin in PROJECT["project"]["dependencies"]:
        name, version = pin.replace("-", "_").split("==")
        assert name in index
        terms = (folder / f"licences/{name}-{version}.txt").read_text()
        assert "opyright" in terms or name == "pysdl2"  # It is in the public domain.
    assert "MIT License" in (folder / "licences/Fivefold.txt").read_text()
    assert "PYTHON SOFTWARE FOUNDATION" in (folder / "licences/Python.txt").read_text()


def test_it_names_the_version_of_each_lgpl_library_that_it_holds(folder):
    lgpl = (folder / "licences/README.txt").read_text().split("Lesser General Public")[1]
    openal = re.search(rb"ALSOFT (\d[\d.]+)", (folder / "libp3openal_audio.so").read_bytes())
    (bidi,) = folder.glob("licences/python_bidi-*")
    (quadmath,) = folder.glob("libquadmath*")
    assert f"OpenAL-Soft {openal[1].decode()}" in lgpl
    assert bidi.stem.replace("-", " ") in lgpl
    assert f"{quadmath.name.split('.so.')[1]}, the part of GCC that numpy {np.__version__}" in lgpl


@each_game
def test_each_game_looks_and_plays_as_it_does_from_source(game, fivefold, from_source, tmp_path):
    done = fivefold(*demo(game, "écran.png"), "--offscreen", "--record", "partie.json")
    assert (done.stdout, done.stderr) == ((from_source / "said.txt").read_text("utf-8"), "")
    assert_alike(tmp_path / "écran.png", from_source / "shot.png")
    assert (tmp_path / "partie.json").read_bytes() == (from_source / "replay.json").read_bytes()


@pytest.mark.parametrize("game", ["citadel-rush"])
def test_it_verifies_a_replay(fivefold, from_source):
    assert fivefold("replay", from_source / "replay.json", "--verify").stdout.startswith("verified")


def test_it_reads_a_pad_and_shows_the_worlds_scripts(fivefold, tmp_path):
    (tmp_path / "name.py").write_text(NAME_BY_PAD, encoding="utf-8")
    done = fivefold("run", "name.py")
    assert (done.stdout, done.stderr) == ("True set()\n", "")


def test_the_other_commands_answer(fivefold, home):
    assert [line.split()[0] for line in fivefold("list").stdout.splitlines()] == IDS
    assert f"save folder: {home}\n" in fivefold("doctor").stdout
    bench = fivefold("bench", "tokens:10", "--size", "64x64", "--offscreen", "--json")
    assert json.loads(bench.stdout)["scene"] == "tokens:10"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [(("play", "échecs"), 2, "échecs"), (("replay", "nulle part.json"), 1, "nulle part.json")],
)
def test_a_failure_gets_one_line_and_its_status(fivefold, arguments, status, cause):
    (line,) = fivefold(*arguments, status=status).stderr.splitlines()
    assert cause in line


def test_it_runs_through_a_link_on_the_path(folder, tmp_path):
    (tmp_path / "play").symlink_to(folder / "fivefold")
    done = run("play", "--version", env={"PATH": str(tmp_path)})
    assert done.stdout == f"Fivefold {__version__}\n"


def test_it_takes_real_clicks_and_keys_in_a_window_with_our_icon(folder, home):
    with Driver(size=(1280, 720)) as driver:
        driver.advance(1)
        card = driver.find("Citadel Rush")
        driver.open("citadel-rush", seed=1)
        guard = driver.find("Guard")

    def units():
        state = window.saved("citadel-rush")
        return state and sorted(unit["kind"] for lane in state["lanes"] for unit in lane["units"])

    with RealWindow(home, program=[folder / "fivefold"], env={}) as window:
        icon = window.run("xprop", "-id", window.id, "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON")
        assert "= 128, 128, " in icon
        window.click(*card)
        wait_for(lambda: window.saved("citadel-rush"))
        window.click(*guard)
        window.key("2")
        wait_for(lambda: units() == ["archer", "guard"])
        assert window.quit() == 0


def test_a_player_without_opengl_3_is_told_why_on_screen_and_in_a_log(folder, home, tmp_path):
    (tmp_path / "xmessage").symlink_to(shutil.which("xmessage"))
    with desktop() as display:
        old_graphics = {"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
        env = {**old_graphics, "FIVEFOLD_HOME": str(home), "PATH": str(tmp_path)}

        def ask(*command):
            on_display = {**os.environ, "DISPLAY": display}
            return subprocess.run(command, env=on_display, capture_output=True, text=True).stdout

        with running(folder / "fivefold", env=env, stderr=subprocess.DEVNULL) as process:
            search = ("xdotool", "search", "--onlyvisible", "--class", "Xmessage")
            (dialog,) = wait_for(lambda: ask(*search)).split()
            words = ask("xprop", "-id", dialog, "WM_COMMAND")
            ask("wmctrl", "-i", "-c", dialog)
            assert process.wait(60) == 1
    assert "OpenGL 3.2 is not available" in words
    assert "last-run.log" in words
    assert "OpenGL 3.2 is not available" in (home / "last-run.log").read_text("utf-8")


def test_a_library_that_is_missing_is_named_in_the_log(folder, home, tmp_path):
    damaged = shutil.copytree(folder, tmp_path / "damaged", copy_function=os.link)
    (damaged / "libp3dtool.so.1.10").unlink()
    env = {"FIVEFOLD_HOME": str(home), "PATH": str(tmp_path)}
    assert "libp3dtool" in run(damaged / "fivefold", status=1, env=env).stderr
    assert "libp3dtool" in (home / "last-run.log").read_text("utf-8")


def test_its_menu_entry_starts_it_from_where_it_lies(folder, tmp_path):
    run(folder / "add-to-menu.sh", env={"HOME": str(tmp_path), "PATH": os.defpath})
    lines = (tmp_path / ".local/share/applications/fivefold.desktop").read_text("utf-8")
    entry = dict(line.split("=", 1) for line in lines.splitlines()[1:])
    assert entry["Icon"] == str(folder / "models/icon.png")
    assert run(*entry["Exec"].split(), "--version", cwd=entry["Path"]).stdout.startswith("Fivefold")
