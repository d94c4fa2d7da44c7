"""The Windows build: what its files import, and how it runs under Wine."""

import json
import os
import re
import shutil
import subprocess
from functools import cache

import pytest

from games.testing import Driver
from tests.packaged.helpers import (
    IDS,
    LARGEST_ARCHIVE,
    NAME_BY_PAD,
    archive_of,
    assert_alike,
    demo,
    each_game,
    run,
)
from tests.real_window import RealWindow, desktop, running, wait_for

pytestmark = pytest.mark.platforms

PART_OF_WINDOWS_10 = re.compile(
    r"(api-ms-win-(core|crt)-.*|advapi32|bcrypt|dwrite|gdi32|imm32|iphlpapi|kernel32|msvcrt"
    r"|ole32|oleaut32|opengl32|rpcrt4|setupapi|shell32|user32|usp10|version|winmm|ws2_32|wsock32)\.dll"
)
WINDOWED, CONSOLE = 2, 3


@cache
def headers(file):
    return run("objdump", "-p", file).stdout


def imports(file):
    """Each DLL that the file needs, with the names that it takes from there."""
    tables = headers(file).split("\tDLL Name: ")[1:]
    return {
        table.split()[0].lower().removesuffix(".dll") + ".dll": set(
            re.findall(r"^\t\w+\t +\d+ +([^<\s]\S*)", table.split("\n\n")[0], re.MULTILINE)
        )
        for table in tables
    }


def exports(file):
    return set(re.findall(r"^\t\[ *\d+\] (\S+)$", headers(file), re.MULTILINE))


@pytest.fixture(scope="module")
def folder(unpacked):
    return unpacked("windows-x64")


@pytest.fixture(scope="module")
def wine(unpacked, tmp_path_factory):
    """A copy of the build, and the environment to run it in.

    Wine lacks functions of Windows' C library that numpy calls, so the copy gets Microsoft's.
    """
    assert shutil.which("micromamba"), "micromamba is needed, to fetch Microsoft's ucrtbase.dll"
    folder, scratch = unpacked("windows-x64"), tmp_path_factory.mktemp("wine")
    fetch = ("micromamba", "create", "--yes", "--channel", "conda-forge", "--platform", "win-64")
    run(*fetch, "--prefix", scratch / "ucrt", "ucrt")
    shutil.copy(scratch / "ucrt/ucrtbase.dll", folder)
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(scratch),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(scratch / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase,msvcp140,vcruntime140,vcruntime140_1=n,b;mscoree,mshtml=",
    }
    run("wineboot", "--init", env=env)
    run("wineserver", "--wait", env=env)
    return folder, env


@pytest.fixture(scope="module")
def display():
    with desktop() as display:
        yield display


@pytest.fixture
def console(wine, display, tmp_path):
    folder, env = wine
    env = {**env, "DISPLAY": display, "FIVEFOLD_HOME": f"Z:{tmp_path}/家"}
    command = ("wine", folder / "fivefold-console.exe")
    yield lambda *arguments, status=0: run(
        *command, *arguments, status=status, cwd=tmp_path, env=env
    )
    run("wineserver", "--wait", env=env)


def test_the_archive_is_small(folder, checkout):
    assert archive_of(checkout, "windows-x64").stat().st_size <= LARGEST_ARCHIVE


def test_every_import_resolves_to_the_bundle_or_to_windows(folder):
    bundled = {f.name.lower(): f for f in folder.iterdir() if f.suffix in (".exe", ".dll", ".pyd")}
    assert "__CxxFrameHandler4" in imports(bundled["msvcp140.dll"])["vcruntime140_1.dll"]
    for file in bundled.values():
        for library, names in imports(file).items():
            if library in bundled:
                assert names <= exports(bundled[library]), f"{file.name} from {library}"
            else:
                assert PART_OF_WINDOWS_10.fullmatch(library), f"{file.name} needs {library}"


@pytest.mark.parametrize(
    ("name", "subsystem"), [("Fivefold.exe", WINDOWED), ("fivefold-console.exe", CONSOLE)]
)
def test_only_the_testers_program_has_a_console_and_both_have_an_icon(folder, name, subsystem):
    assert re.search(rf"^Subsystem\s+0*{subsystem}\s", headers(folder / name), re.MULTILINE)
    icon_group = "Entry: ID: 0x00000e"
    assert icon_group in headers(folder / name)


@each_game
def test_each_game_plays_as_on_linux(game, console, from_source, tmp_path):
    done = console(*demo(game, "écran.png"), "--offscreen")
    assert (done.stdout, done.stderr) == ((from_source / "said.txt").read_text("utf-8"), "")
    assert_alike(tmp_path / "écran.png", from_source / "shot.png")


@each_game
def test_a_long_replay_recorded_on_linux_verifies(game, console, unpacked, tmp_path):
    linux = unpacked("linux-x86_64") / "fivefold"
    record = ("demo", game, "--seed", 5, "--seconds", 300, "--size", "64x64", "--offscreen")
    run(linux, *record, "--record", "replay.json", cwd=tmp_path, env={"HOME": str(tmp_path)})
    assert console("replay", "replay.json", "--verify").stdout.startswith(f"verified: {game}")


def test_it_reads_a_pad_and_shows_the_worlds_scripts(console, tmp_path):
    (tmp_path / "name.py").write_text(NAME_BY_PAD, encoding="utf-8")
    assert console("run", "name.py").stdout == "True set()\n"


def test_the_other_commands_answer(console):
    assert [line.split()[0] for line in console("list").stdout.splitlines()] == IDS
    assert console("doctor").stdout.endswith("家\n")
    bench = console("bench", "tokens:10", "--size", "64x64", "--offscreen", "--json")
    assert json.loads(bench.stdout)["peak_mib"] > 0
    assert "unknown game" in console("play", "chess", status=2).stderr


def double_click(folder):
    """Started like this, it has no standard streams, as when Explorer starts it."""
    return "wine", "start", "/wait", "/unix", str(folder / "Fivefold.exe")


def test_a_double_click_opens_a_window_that_takes_clicks_and_keys(wine, tmp_path):
    folder, env = wine
    with Driver(size=(1280, 720)) as driver:
        driver.advance(1)
        card = driver.find("Citadel Rush")
    with RealWindow(tmp_path, program=double_click(folder), env=env) as window:
        window.click(*card)
        wait_for(lambda: window.saved("citadel-rush"))
        window.key("space")
        wait_for(lambda: window.saved("citadel-rush")["wave"])
        window.key("2")
        wait_for(lambda: any(lane["units"] for lane in window.saved("citadel-rush")["lanes"]))
        assert window.quit() == 0
        run("wineserver", "--wait", env=env)
    assert len((tmp_path / "last-run.log").read_text().splitlines()) == 1


def test_fullscreen_is_a_borderless_window_and_the_place_is_remembered(wine, display, tmp_path):
    folder, env = wine
    (tmp_path / "settings.json").write_text('{"window_size": [700, 400]}')
    program = double_click(folder)
    with RealWindow(tmp_path, program=program, env=env, display=display) as window:
        wait_for((tmp_path / "window.json").exists)
        windowed = window.geometry()
        window.key("alt+Return")
        wait_for(lambda: window.geometry() == (0, 0, 1440, 900))
        window.key("F11")
        wait_for(lambda: window.geometry() == windowed)
        window.run("wmctrl", "-i", "-r", window.id, "-b", "add,maximized_vert,maximized_horz")
        wait_for(lambda: json.loads((tmp_path / "window.json").read_bytes())["maximised"])
        maximised = window.geometry()
        assert window.quit() == 0
    with RealWindow(tmp_path, program=program, env=env, display=display) as window:
        wait_for(lambda: window.geometry() == maximised)
        assert window.quit() == 0
    run("wineserver", "--wait", env=env)


def test_a_player_without_opengl_3_gets_a_dialog_and_a_log(wine, display, tmp_path):
    folder, env = wine
    env = {**env, "DISPLAY": display, "FIVEFOLD_HOME": str(tmp_path)}
    log = tmp_path / "last-run.log"

    def windows():
        return subprocess.run(["wmctrl", "-l"], env=env, capture_output=True, text=True).stdout

    with running(*double_click(folder), env=env | {"MESA_GL_VERSION_OVERRIDE": "2.1"}) as process:
        wait_for(lambda: log.exists() and "OpenGL 3.2 is not available" in log.read_text())
        (dialog,) = wait_for(windows).splitlines()
        run("wmctrl", "-i", "-c", dialog.split()[0], env=env)
        assert process.wait(60) == 1
    run("wineserver", "--wait", env=env)
