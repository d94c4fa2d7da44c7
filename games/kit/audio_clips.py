"""Sounds rendered in the background, once in a process, into WAV files that exist in memory."""

import io
import itertools
import wave
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

import numpy as np
from panda3d.core import Filename, VirtualFileMountRamdisk, VirtualFileSystem

from games.kit.synth import RATE, Samples, peak

_FOLDER = "/fivefold-sounds"
_SLICE = RATE // 50
_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="synth")
_serial = itertools.count()


@dataclass(frozen=True)
class Clip:
    path: Filename
    peaks: list[float]
    """For each short slice, the loudest sample from there to the end."""

    def peak_after(self, seconds: float) -> float:
        index = int(seconds * RATE / _SLICE)
        return self.peaks[index] if index < len(self.peaks) else 0.0


@cache
def clip_of(name: str, recipe: Callable[[], Samples]) -> Future[Clip]:
    return _worker.submit(_render, Filename(f"{_FOLDER}/{next(_serial)}-{name}.wav"), recipe)


def _render(path: Filename, recipe: Callable[[], Samples]) -> Clip:
    sound = recipe()
    whole = np.empty(len(sound), "<i2")
    np.multiply(sound, 32767 / max(peak(sound), 1), out=whole, casting="unsafe")
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, len(whole), "NONE", ""))
        wav.writeframes(whole.data)
    _memory_disk().write_file(path, file.getvalue(), False)
    slices = np.maximum.reduceat(np.abs(whole), np.arange(0, len(whole), _SLICE)) / 32767
    return Clip(path, np.maximum.accumulate(slices[::-1])[::-1].tolist())


@cache
def _memory_disk() -> VirtualFileSystem:
    files = VirtualFileSystem.get_global_ptr()
    files.mount(VirtualFileMountRamdisk(), _FOLDER, 0)
    return files
