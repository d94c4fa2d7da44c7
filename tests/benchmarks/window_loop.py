"""What a player feels of the window's loop: three parts of `compare`.

From outside, as a camera would: XTest presses keys, and the X server's pixels are read back.
"""

import ctypes
import os
import random
import statistics
import subprocess
import sys
import time
from ctypes import c_ulong, c_void_p
from pathlib import Path
from tempfile import TemporaryDirectory

from games.catalog import GAMES
from tests.benchmarks.tables import goal
from tests.real_window import ROOT, RealWindow, ask, desktop, on, running, wait_for

PRESSES, SPACE = 240, 65
PEER_PYTHON = os.environ.get("PEER_PYTHON", ROOT / ".venv-peers/bin/python")
# Each runs at 60 frames a second, and switches a square between black and white on Space.
FIVEFOLD = """
import pathlib, sys
from games.host.app import open_app
from games.host.platform.engine import Engine
from tests.benchmarks.window_loop import lamp_game
app = open_app(Engine((1280, 720), offscreen=False), [lamp_game()], pathlib.Path(sys.argv[1]))
app.play("sample")
app.window.run()
"""
PYGAME = """
import pygame
pygame.display.init()
pygame.display.set_caption("Lamp")
screen, clock, lit = pygame.display.set_mode((1280, 720)), pygame.time.Clock(), False
while True:
    for event in pygame.event.get(pygame.KEYDOWN):
        lit = not lit
    screen.fill("navy")
    screen.fill("white" if lit else "black", (300, 300, 100, 100))
    pygame.display.flip()
    clock.tick(60)
"""
LOVE = """
love.window.setMode(1280, 720, {vsync = 0})
love.window.setTitle("Lamp")
local lit, due = 0, love.timer.getTime()
function love.keypressed() lit = 1 - lit end
function love.draw()
  love.graphics.clear(0, 0, 0.5)
  love.graphics.setColor(lit, lit, lit)
  love.graphics.rectangle("fill", 300, 300, 100, 100)
end
-- Xvfb has no vsync, so the wait goes where LOVE's own loop sleeps: after the swap.
local sleep = love.timer.sleep
function love.timer.sleep()
  due = math.max(due + 1 / 60, love.timer.getTime())
  sleep(due - love.timer.getTime())
end
"""


def lamp_game():
    """The sample game, in which Space passes through the rules and switches a square."""
    from dataclasses import replace

    from games.kit.color import BLACK, WHITE
    from games.kit.rects import Rect
    from tests.sample_game import GAME, Walk, YardScreen

    class LampScreen(YardScreen):
        def poll(self, yard):
            return [Walk(-1 if yard.x % 2 else 1)] if self.context.controls.pressed("score") else []

        def draw(self, yard, blend, dt):
            self.cards.clear()
            self.cards.rect(Rect(250, 250, 200, 200), WHITE if yard.x % 2 else BLACK)

    return replace(GAME, screen=LampScreen)


class Camera:
    def __init__(self, display, window):
        self.xlib, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = self.xlib.XGetImage.restype = c_void_p
        self.display = c_void_p(self.xlib.XOpenDisplay(display.encode()))
        self.window = c_ulong(int(window))

    def pixels(self, x, y, width=1, height=1):
        every_plane, z_pixmap = c_ulong(-1), 2
        area = x, y, width, height
        image = c_void_p(
            self.xlib.XGetImage(self.display, self.window, *area, every_plane, z_pixmap)
        )
        data = c_void_p.from_address(image.value + 16)  # It follows four ints.
        seen = ctypes.string_at(data, 4 * width * height)
        self.xlib.XFree(data)
        self.xlib.XFree(image)
        return seen

    def key(self, code, down):
        self.xtest.XTestFakeKeyEvent(self.display, code, down, c_ulong(0))
        self.xlib.XFlush(self.display)


def latency_of(*command):
    """Milliseconds from each press, at a random moment of the frame, to the changed pixel."""
    with (
        desktop() as display,
        running(*command, cwd=ROOT, env=on(display) | {"ALSOFT_DRIVERS": "null"}),
    ):
        wait_for(lambda: ask(display, "wmctrl", "-l"))
        time.sleep(3)  # SDL replaces its first window.
        window = int(ask(display, "wmctrl", "-l").split()[0], 16)
        camera, times = Camera(display, window), []
        for _ in range(PRESSES):
            time.sleep(random.uniform(0.04, 0.04 + 1 / 60))
            before, start = camera.pixels(350, 350), time.perf_counter()
            camera.key(SPACE, True)
            while camera.pixels(350, 350) == before:
                assert time.perf_counter() - start < 5, f"{command[0]} does not answer"
                time.sleep(0.0003)
            times.append(1000 * (time.perf_counter() - start))
            camera.key(SPACE, False)
        camera.xlib.XCloseDisplay(camera.display)
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def latency():
    with TemporaryDirectory() as folder:
        Path(folder, "main.lua").write_text(LOVE)
        commands = {
            "Fivefold": (sys.executable, "-c", FIVEFOLD, f"{folder}/home"),
            "pygame-ce": (PEER_PYTHON, "-c", PYGAME),
            "LÖVE": ("love", folder),
        }
        rows = [[name, *latency_of(*command)] for name, command in commands.items()]
    rows[0][1] = goal(rows[0][1], most=min(17, rows[1][1], rows[2][1]))
    return ["Key press to changed pixels", "Median ms", "95th percentile"], rows


def share_of_a_core(window, most, seconds=4):
    def used():
        fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return goal(100 * (used() - before) / seconds, most=most)


def processor():
    rows = []
    with TemporaryDirectory() as home, RealWindow(home) as window:
        time.sleep(30)
        rows.append(["The launcher, left alone for 30 s", share_of_a_core(window, 5)])
    for game in GAMES:
        with (
            TemporaryDirectory() as home,
            RealWindow(home, "demo", game.id, "--seed", "1") as window,
        ):
            time.sleep(3)
            rows.append([f"{game.title}, played by its bot", share_of_a_core(window, 25)])
        if game.runs_unfocused:
            with TemporaryDirectory() as home, RealWindow(home, "play", game.id) as window:
                other = ("xmessage", "-geometry", "+0+0", "It has the focus")
                with running(*other, env=on(window.display), stderr=subprocess.DEVNULL):
                    time.sleep(3)
                    rows.append([f"{game.title}, without the focus", share_of_a_core(window, 25)])
    return ["At 1280x720", "% of one core"], rows


def resize_of(*arguments):
    """Frames a second during a drag, and milliseconds from its end to the first sharp one."""
    with TemporaryDirectory() as home:
        log = Path(home, "swaps")
        program = (sys.executable, "-c", LOGGING_SWAPS, log)
        with RealWindow(home, *arguments, program=program) as window:
            time.sleep(2)
            steps = [
                ("windowsize", window.id, 1280 - 4 * n, 720 - 2 * n, "sleep", 0.016)
                for n in range(1, 90)
            ]
            start = time.time()
            window.run("xdotool", *[word for step in steps for word in step][:-2])
            end = time.time()
            wait_for(lambda: f" {1280 - 4 * 89}\n" in log.read_text())
        swaps = [line.split() for line in log.read_text().splitlines()]
    dragged = sum(start < float(at) < end for at, _ in swaps)
    sharp = min(float(at) for at, width in swaps if int(width) == 1280 - 4 * 89)
    return goal(dragged / (end - start), least=30), goal(1000 * (sharp - end), most=150)


LOGGING_SWAPS = """
import sys, time
from games.cli.main import main
from games.host.platform.window import Window
log, frame = open(sys.argv.pop(1), "w", buffering=1), Window._frame
def logged(window, *times):
    rest = frame(window, *times)
    print(time.time(), window._laid_out[0], file=log)
    return rest
Window._frame = logged
main(sys.argv[1:])
"""


def resize():
    rows = [["The launcher", *resize_of()]]
    rows += [[game.title, *resize_of("demo", game.id, "--seed", "1")] for game in GAMES]
    return ["Resizing by a drag", "Frames a second", "Sharp again after, ms"], rows


PARTS = {"latency": latency, "processor": processor, "resize": resize}
