"""Runs the real program in a window under Xvfb, and plays it with xdotool."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from PIL import ImageGrab

ROOT = Path(__file__).parents[1]
FROM_SOURCE = (sys.executable, str(ROOT / "main.py"))


def wait_for(what, seconds=60):
    """Ask until the answer is true, and return it."""
    deadline = time.monotonic() + seconds
    while not (answer := what()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return answer


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def desktop(size=(1440, 900)):
    """A display of its own with a window manager. Yields the display's name."""
    quiet = {"stderr": subprocess.DEVNULL}
    screen = f"{size[0]}x{size[1]}x24"
    server = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen)
    with running(*server, stdout=subprocess.PIPE, **quiet) as xvfb, xvfb.stdout:
        display = f":{xvfb.stdout.readline().decode().strip()}"
        env = {**os.environ, "DISPLAY": display}
        with running("openbox", env=env, stdout=subprocess.DEVNULL, **quiet):
            ask = ("wmctrl", "-m")
            wait_for(lambda: subprocess.run(ask, env=env, capture_output=True).returncode == 0)
            yield display
        xvfb.terminate()  # Unlike a kill, this lets it remove its socket.
        xvfb.wait()


class RealWindow:
    """with RealWindow(home, "play", "citadel-rush") as window: window.key("1")"""

    def __init__(self, home, *arguments, program=FROM_SOURCE, env=os.environ, layout=None):
        self.home = Path(home)
        with ExitStack() as stack:
            self.display = stack.enter_context(desktop())
            if layout:
                self.run("setxkbmap", layout)
            env = {
                **env,
                "DISPLAY": self.display,
                "FIVEFOLD_HOME": str(home),
                "ALSOFT_DRIVERS": "null",
            }
            self.process = stack.enter_context(running(*program, *arguments, env=env))
            self.id = wait_for(
                lambda: self.run("xdotool", "search", "--onlyvisible", "--name", "^Fivefold")
            ).split()[0]
            wait_for(lambda: self.screenshot().std() > 12)
            self._stack = stack.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()

    def run(self, *command):
        env = {**os.environ, "DISPLAY": self.display}
        return subprocess.run(
            list(map(str, command)), env=env, capture_output=True, text=True
        ).stdout.strip()

    def key(self, *keys):
        """By xdotool's names, such as "Escape", "Up" and "space"."""
        self.run("xdotool", "key", "--delay", 60, *keys)

    def click(self, x, y):
        self.run(
            "xdotool",
            "mousemove",
            "--window",
            self.id,
            round(x),
            round(y),
            "sleep",
            0.2,
            "click",
            1,
            "sleep",
            0.2,
        )

    def geometry(self):
        """Left, top, width and height of the window's picture."""
        lines = (line.rpartition(":") for line in self.run("xwininfo", "-id", self.id).splitlines())
        facts = {name.strip(): value for name, _, value in lines}
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(facts[name]) for name in names)

    def screenshot(self):
        x, y, width, height = self.geometry()
        return np.asarray(
            ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).convert("RGB")
        )

    def saved(self, game):
        """The state in the game's save, which is written on pause and every few seconds."""
        paths = list(self.home.glob(f"profiles/*/{game}.json"))
        return paths and json.loads(paths[0].read_bytes())["runs"]["main"]["state"]

    def quit(self):
        """Close the window as its close button does. Returns the exit status."""
        self.run("wmctrl", "-i", "-c", self.id)
        return self.process.wait(60)
