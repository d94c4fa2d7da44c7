"""Effects rendered in the background, once in a process, into WAV files that exist in memory."""

import io
import itertools
import wave
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from panda3d.core import Filename, VirtualFileMountRamdisk, VirtualFileSystem

from games.kit.audio.synth import RATE, Samples, peak

_FOLDER = "/fivefold-sounds"
_SLICE = RATE // 50
_serial = itertools.count()
worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="synth")


@dataclass
class Clip:
    name: str
    wav: bytes
    peaks: list[float]
    """For each short slice, the loudest sample from there to the end."""

    @cached_property
    def path(self) -> Filename:
        """Asked for by the main thread, the only one that may call the engine.

        On Linux the engine's allocator and the C library's grow the same heap, and corrupt it if
        two threads do so at once.
        """
        path = Filename(f"{_FOLDER}/{next(_serial)}-{self.name}.wav")
        _memory_disk().write_file(path, self.wav, False)
        self.wav = b""
        return path

    def peak_after(self, seconds: float) -> float:
        index = int(seconds * RATE / _SLICE)
        return self.peaks[index] if index < len(self.peaks) else 0.0


@cache
def clip_of(name: str, recipe: Callable[[], Samples]) -> Future[Clip]:
    return worker.submit(_render, name, recipe)


def _render(name: str, recipe: Callable[[], Samples]) -> Clip:
    sound = recipe()
    whole = np.empty(len(sound), "<i2")
    np.multiply(sound, 32767 / max(peak(sound), 1), out=whole, casting="unsafe")
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, len(whole), "NONE", ""))
        wav.writeframes(whole.data)
    slices = np.maximum.reduceat(np.abs(whole), np.arange(0, len(whole), _SLICE)) / 32767
    return Clip(name, file.getvalue(), np.maximum.accumulate(slices[::-1])[::-1].tolist())


@cache
def _memory_disk() -> VirtualFileSystem:
    files = VirtualFileSystem.get_global_ptr()
    files.mount(VirtualFileMountRamdisk(), _FOLDER, 0)
    return files
