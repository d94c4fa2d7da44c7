"""The real program against a real PulseAudio server, whose two devices play to nowhere."""

import os
import subprocess
from array import array
from tempfile import TemporaryDirectory

import pytest

from tests.real_window import RealWindow, running, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def env():
    with TemporaryDirectory() as folder:  # A socket's path must be short.
        env = {**os.environ, "HOME": folder, "XDG_RUNTIME_DIR": folder}
        env |= {"PULSE_SERVER": f"unix:{folder}/socket", "ALSOFT_DRIVERS": "pulse"}
        modules = (
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            "module-null-sink sink_name=speakers sink_properties=device.description=Speakers",
        )
        server = ("pulseaudio", "-n", "--exit-idle-time=-1", *(f"-L{each}" for each in modules))
        with running(*server, env=env, stderr=subprocess.DEVNULL):
            wait_for(lambda: "speakers" in pactl(env, "list", "short", "sinks"))
            yield env


def pactl(env, *arguments):
    done = subprocess.run(("pactl", *arguments), env=env, capture_output=True, text=True)
    return done.stdout.strip()


def is_sounding(env, sink):
    record = ("parec", "-d", f"{sink}.monitor", "--rate=8000", "--channels=1", "--latency-msec=50")
    with running(*record, "--format=s16ne", env=env, stdout=subprocess.PIPE) as parec, parec.stdout:
        return max(array("h", parec.stdout.read(4000)), default=0) > 100


def test_music_moves_to_a_headset_and_back_when_it_is_unplugged(env, tmp_path):
    with RealWindow(tmp_path, env=env):
        wait_for(lambda: is_sounding(env, "speakers"))
        headset = pactl(
            *(env, "load-module", "module-null-sink", "sink_name=headset"),
            "sink_properties=device.description=Headset",
        )
        pactl(env, "set-default-sink", "headset")
        wait_for(lambda: is_sounding(env, "headset"))
        wait_for(lambda: not is_sounding(env, "speakers"))
        pactl(env, "unload-module", headset)
        wait_for(lambda: is_sounding(env, "speakers"))
