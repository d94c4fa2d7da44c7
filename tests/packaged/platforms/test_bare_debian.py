"""The Linux build where nothing is installed but OpenGL, as a user who cannot write its folder."""

import os
import re
import shutil

import pytest

from tests.packaged.helpers import assert_alike, demo, each_game, picture, run
from tests.real_window import ROOT, desktop

pytestmark = pytest.mark.platforms

DEBIAN = ROOT / "build" / "bare-debian"
GRAPHICS = "libgl1,libegl1,libegl-mesa0,libgl1-mesa-dri"
NOBODY = 65534
# Mounts made in a namespace vanish with it.
ENTER = """
    root=$1 build=$2 home=$3; shift 3
    mount -t proc proc "$root/proc"
    mount --bind -o ro "$build" "$root/opt"
    mount --bind "$home" "$root/home"
    exec chroot --userspec 65534:65534 "$root" env -i -C /home HOME=/home "$@"
"""


@pytest.fixture(scope="module")
def folder(unpacked):
    return unpacked("linux-x86_64")


@pytest.fixture(scope="module")
def debian():
    assert os.geteuid() == 0, "debootstrap and chroot need root"
    if not (DEBIAN / "ready").exists():
        shutil.rmtree(DEBIAN, ignore_errors=True)
        DEBIAN.mkdir(parents=True)
        run("debootstrap", "--variant=minbase", f"--include={GRAPHICS}", "bookworm", DEBIAN)
        (DEBIAN / "ready").touch()
    assert not list(DEBIAN.glob("usr/bin/python*"))
    return DEBIAN


@pytest.fixture
def inside(debian, folder, tmp_path):
    os.chown(tmp_path, NOBODY, NOBODY)
    enter = ("unshare", "--mount", "sh", "-ec", ENTER, "sh", debian, folder.parent, tmp_path)
    return lambda *arguments, env=(): run(*enter, *env, f"/opt/{folder.name}/fivefold", *arguments)


@each_game
def test_each_game_plays(game, inside, from_source, tmp_path):
    assert inside(*demo(game, "shot.png"), "--offscreen").stderr == ""
    assert_alike(tmp_path / "shot.png", from_source / "shot.png")


def test_it_opens_a_window(inside, tmp_path):
    with desktop() as display:
        arguments = ("demo", "citadel-rush", "--seconds", 2, "--screenshot", "shot.png")
        inside(*arguments, env=[f"DISPLAY={display}"])
    assert picture(tmp_path / "shot.png").std() > 12


def test_it_saves_in_the_users_own_folder(inside):
    assert "save folder: /home/.local/share/Fivefold\n" in inside("doctor").stdout


def test_playing_opens_no_network_connection_and_writes_only_at_home(folder, tmp_path):
    trace, home = tmp_path / "trace", tmp_path / "home"
    watch = ("strace", "-f", "-qq", "-z", "-s", 999, "-e", "trace=%network,%file", "-o", trace)
    play = ("timeout", "--preserve-status", 40, folder / "fivefold", "play", "tower-swap")
    with desktop() as display:
        env = {"PATH": os.defpath, "HOME": str(home), "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        env["XDG_CACHE_HOME"] = str(home)  # For its shader cache, Mesa ignores HOME.
        env["XDG_RUNTIME_DIR"] = str(home)  # A desktop has one. Without it, libpulse makes its own.
        home.mkdir()
        run(*watch, *play, env=env)
    calls = trace.read_text()
    assert "AF_UNIX" in calls  # The display, which shows that sockets are being watched.
    assert "AF_INET" not in calls
    written = re.findall(r'"([^"]*)", [A-Z_|]*O_(?:WRONLY|RDWR|CREAT)', calls)
    written += re.findall(r'(?:mkdir|rename|unlink)\w*\([^"]*"([^"]*)"', calls)
    assert any("tower-swap.json" in path for path in written)
    assert not [path for path in written if not path.startswith((str(home), "/dev/"))]


def test_the_desktop_file_is_valid(folder):
    assert run("desktop-file-validate", folder / "fivefold.desktop").stdout == ""
