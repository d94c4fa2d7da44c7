"""What would reach the loudspeakers: OpenAL's own mix, written to a file by its wave driver."""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from panda3d.core import AudioManager, load_prc_file_data

from games.kit.audio import clips as audio_clips
from games.kit.audio.player import Audio

MIX_RATE = 48_000
ROOT = Path(__file__).parents[2]


class Studio:
    """An Audio on a real OpenAL device, with frames that pass in real time."""

    def __init__(self):
        load_prc_file_data("", "audio-library-name p3openal_audio")
        self.audio = Audio(AudioManager.create_AudioManager(), AudioManager.create_AudioManager())

    def speaker(self, soundtrack):
        """A speaker whose effects are all ready."""
        speaker = self.audio.speaker("test", soundtrack)
        audio_clips.worker.submit(lambda: None).result()
        return speaker

    def begin(self, speaker, tune, **layers):
        """Ask for a tune, and wait until it sounds."""
        speaker.music(tune, **layers)
        self.audio.update(0)
        audio_clips.worker.submit(lambda: None).result()
        self.audio.update(0)

    def wait(self, seconds, each_frame=lambda: None):
        before = time.perf_counter()
        end = before + seconds
        while before < end:
            each_frame()
            time.sleep(1 / 60)
            now = time.perf_counter()
            self.audio.update(now - before)
            before = now


def record(performance, folder):
    """The left channel of `record_stereo`."""
    return record_stereo(performance, folder)[:, 0]


def record_stereo(performance, folder, *arguments, timeout=60):
    """Pairs of samples from -1 to 1, while `performance(studio, *arguments)` runs in a new process.

    OpenAL reads its settings once in a process, so `performance` must be a module-level function.
    """
    settings, recording = folder / "alsoft.conf", folder / "mix.wav"
    settings.write_text(
        f"[general]\ndrivers = wave\nfrequency = {MIX_RATE}\nchannels = stereo\n"
        "sample-type = int16\noutput-limiter = false\ndither = false\n"
        f"[wave]\nfile = {recording}\n"
    )
    module = Path(performance.__code__.co_filename).relative_to(ROOT).with_suffix("")
    script = (
        f"from tests.kit.real_mix import Studio; import {'.'.join(module.parts)} as test;"
        f"studio = Studio(); test.{performance.__name__}(studio, *{arguments!r});"
        "studio.wait(0.1)"
    )
    environment = {**os.environ, "ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}
    subprocess.run(
        [sys.executable, "-c", script], env=environment, cwd=ROOT, check=True, timeout=timeout
    )
    data = recording.read_bytes()
    samples = data[data.index(b"data") + 8 :]
    return np.frombuffer(samples[: len(samples) // 4 * 4], "<i2").reshape(-1, 2) / np.float32(32768)


def loudness_of(mix, pitch, window=0.01):
    """The amplitude of one pitch, in each `window` seconds of the mix."""
    size = round(window * MIX_RATE)
    windows = mix[: len(mix) // size * size].reshape(-1, size)
    probe = np.exp(2j * np.pi * pitch * np.arange(size) / MIX_RATE)
    return np.abs(windows @ probe) * 2 / size
