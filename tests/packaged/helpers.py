"""Building, unpacking and running what players get."""

import platform
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from games import __version__
from games.catalog import GAMES

IDS = [game.id for game in GAMES]
LARGEST_ARCHIVE = 55_000_000
PIP = (sys.executable, "-m", "pip")
AWKWARD_NAME = "Jeux d'été 遊び"
# It needs all that a build holds beside the frozen code: SDL, python-bidi, HarfBuzz and the fonts.
NAME_BY_PAD = """
from games.testing import Driver

with Driver(size=(640, 390)) as driver:
    driver.click("Profile")
    driver.click("New profile")
    driver.type("李龍김さ שלום علي प्रि")
    driver.pad("face_x")
    texts = driver.texts()
    missing = {c for stage in driver.app.stages for layer in stage.layers for c in layer.missing}
    print("李龍김さ שלום علي प्र" in texts, missing)
"""
each_game = pytest.mark.parametrize("game", IDS)
on_linux_x86_64 = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="runs the Linux build"
)


def run(*command, status=0, **options):
    """The finished process, which must have ended with this status."""
    done = subprocess.run(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=1800,
        **options,
    )
    assert done.returncode == status, f"{command}\n{done.stdout}\n{done.stderr}"
    return done


def build(checkout, *options):
    """What `make dist` runs."""
    run(sys.executable, "setup.py", "-q", "bdist_apps", *options, cwd=checkout)


def install(requirement, environment):
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    run(*PIP, "--python", environment, "install", "--no-compile", requirement)


def archive_of(checkout, system):
    (archive,) = checkout.glob(f"dist/fivefold-{__version__}-{system}.*")
    return archive


def unpack(archive, parent):
    """Returns the build's folder, whose path has spaces and letters beyond ASCII."""
    shutil.unpack_archive(archive, parent / AWKWARD_NAME)
    (folder,) = (parent / AWKWARD_NAME).iterdir()
    return folder


def demo(game, screenshot):
    return (
        *("demo", game, "--seed", 3, "--seconds", 12),
        *("--size", "640x360", "--screenshot", screenshot),
    )


def picture(path):
    return np.asarray(Image.open(path).convert("RGB")).astype(int)


def assert_alike(shown, expected):
    """Only particles and the like may differ, which are not seeded."""
    shown, expected = picture(shown), picture(expected)
    assert len(np.unique(shown @ (65536, 256, 1))) > 24, "it is blank"
    assert shown.std() > 12, "it is blank"
    assert (np.abs(shown - expected).max(axis=2) > 8).mean() < 0.02


def listing(folder):
    return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}
