"""The terminal or the display goes away under a real window."""

import signal
import sys
import time

import pytest

from games.core.session import AUTOSAVE_TICKS
from tests.real_window import RealWindow, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="it needs Xvfb")]


def hang_up(window):
    window.process.send_signal(signal.SIGHUP)


def cut_the_display_off(window):
    window.run("xdotool", "windowkill", window.id)


@pytest.mark.parametrize(("end", "status"), [(hang_up, 0), (cut_the_display_off, 1)])
def test_the_last_seconds_are_saved(end, status, tmp_path):
    with RealWindow(tmp_path, "play", "citadel-rush", "--size", "640x390", "--mute") as window:
        autosaved = wait_for(lambda: window.saved("citadel-rush"))["tick"]
        time.sleep(0.5)
        end(window)
        assert window.process.wait(60) == status
        ticks = window.saved("citadel-rush")["tick"]
    assert ticks > autosaved and ticks % AUTOSAVE_TICKS
