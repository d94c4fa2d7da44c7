"""Runs the real program in a window under Xvfb, and plays it with xdotool."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import ImageGrab

ROOT = Path(__file__).parents[1]
FROM_SOURCE = (sys.executable, str(ROOT / "main.py"))
DUMMY_CARD = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 64000
EndSection
"""


def wait_for(what, seconds=60):
    """Ask until the answer is true, and return it."""
    deadline = time.monotonic() + seconds
    while not (answer := what()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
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
def desktop(size=(1440, 900), second_monitor=None):
    """A display of its own with a window manager. Yields the display's name."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with TemporaryDirectory() as folder:
        server = ("Xvfb", "-screen", "0", "{}x{}x24".format(*size))
        if second_monitor:  # Xvfb has only one output.
            Path(folder, "dummy.conf").write_text(DUMMY_CARD)
            server = ("/usr/lib/xorg/Xorg", "-config", "dummy.conf", "-logfile", f"{folder}/log")
        server = (*server, "-displayfd", "1", "-nolisten", "tcp", "-noreset")
        with running(*server, cwd=folder, **quiet | {"stdout": subprocess.PIPE}) as x, x.stdout:
            display = f":{x.stdout.readline().decode().strip()}"
            if second_monitor:
                _add_monitors(display, size, second_monitor)
            with running("openbox", env=on(display), **quiet):
                wait_for(lambda: ask(display, "wmctrl", "-m"))
                yield display
            x.terminate()  # Unlike a kill, this lets it remove its socket.
            x.wait()


def _add_monitors(display, *sizes):
    """Side by side, with the primary one on the left."""
    left = 0
    for number, (width, height) in enumerate(sizes):
        output, mode = f"DUMMY{number}", f"monitor{number}"
        ask(display, "xrandr", "--newmode", mode, 100, *[width] * 4, *[height] * 4)
        ask(display, "xrandr", "--addmode", output, mode)
        ask(display, "xrandr", "--output", output, "--mode", mode, "--pos", f"{left}x0")
        left += width
    ask(display, "xrandr", "--output", "DUMMY0", "--primary")
    ask(display, "xrandr", "--query")  # Only a probe finds the second one connected.


def on(display):
    return {**os.environ, "DISPLAY": display}


def ask(display, *command):
    """What the command prints."""
    done = subprocess.run(list(map(str, command)), env=on(display), capture_output=True, text=True)
    return done.stdout.strip()


class RealWindow:
    """with RealWindow(home, "play", "citadel-rush") as window: window.key("1")"""

    def __init__(self, home, *arguments, program=FROM_SOURCE, env=os.environ, display=None):
        self.home = Path(home)
        with ExitStack() as stack:
            self.display = display or stack.enter_context(desktop())
            env = {"ALSOFT_DRIVERS": "null", **env}
            env |= {"DISPLAY": self.display, "FIVEFOLD_HOME": str(home)}
            self.process = stack.enter_context(running(*program, *arguments, env=env))
            search = ("xdotool", "search", "--onlyvisible", "--name", "^Fivefold")
            self.id = wait_for(lambda: self.run(*search)).split()[0]
            wait_for(lambda: self.screenshot().std() > 12)
            self._stack = stack.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()

    def run(self, *command):
        assert not self.process.poll(), "it has crashed"
        return ask(self.display, *command)

    def key(self, *keys):
        """By xdotool's names, such as "Escape", "Up" and "space"."""
        self.run("xdotool", "key", "--delay", 60, *keys)

    def click(self, x, y):
        move = ("mousemove", "--window", self.id, round(x), round(y))
        self.run("xdotool", *move, "sleep", 0.2, "click", 1, "sleep", 0.2)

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
