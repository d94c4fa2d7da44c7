"""Counted in frames, so that a busy machine changes nothing."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from games.host.app import open_app
from games.host.platform.engine import Engine
from tests.benchmarks.window_loop import SPACE, Camera, lamp_game
from tests.real_window import ROOT, desktop, on

pytestmark = pytest.mark.slow


def frames_from_key_to_pixels(display, home):
    engine = Engine((1280, 720), offscreen=False, audio=False)
    app = open_app(engine, [lamp_game()], Path(home))
    app.play("sample")
    end = time.monotonic() + 2
    app.window.run(until=lambda: time.monotonic() > end and not app.overlay.moving)
    camera = Camera(display, engine.win.get_window_handle().get_int_handle())
    seen = []

    def between_frames():
        if len(seen) == 2:
            camera.key(SPACE, True)
        time.sleep(0.2)
        seen.append(camera.pixels(350, 350))
        return len(seen) > 6

    app.window.run(until=between_frames)
    app.close()
    return next(frames for frames, pixels in enumerate(seen[2:]) if pixels != seen[2])


def test_a_key_shows_on_screen_by_the_end_of_the_next_frame(tmp_path):
    with desktop() as display:
        script = (
            "from tests.host.platform.test_latency import frames_from_key_to_pixels as count;"
            f"print(count({display!r}, {str(tmp_path)!r}))"
        )
        command = (sys.executable, "-c", script)
        assert subprocess.check_output(command, cwd=ROOT, env=on(display), timeout=60) == b"1\n"
