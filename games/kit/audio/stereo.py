"""Mixing mono sounds down to stereo, a short block at a time, with reverb."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from games.kit.audio.synth import RATE, Samples

_KNEE = 0.7
"""Peaks above this are rounded off, so that they stay under 1."""
_DELAYS = np.array([1433, 1721, 2053, 2399, 2741, 3163, 3581, 4093])
"""In samples. They are primes, so that their echoes seldom coincide."""
_REVERB_SECONDS = 1.9
_FEEDBACK = (0.001 ** (_DELAYS / RATE / _REVERB_SECONDS)).astype(np.float32)[:, None]
_POLARITIES = np.array([1, -1, -1, 1, -1, 1, 1, -1], np.float32)[:, None]
_STEP = 1400
"""Less than the shortest delay, so that so many samples can be worked out at once."""


class Placed(NamedTuple):
    samples: Samples
    gain: float
    pan: float
    reverb: float
    delay: float = 0.0
    """In seconds."""


class Mixdown:
    def __init__(self, gain: float, reverb: float) -> None:
        self._gain, self._reverb = gain, reverb
        self._sounding: list[tuple[int, Samples, Samples]] = []
        """Each sound's start from now, its samples, and its gains: left, right and reverb."""
        self._lines = np.zeros((len(_DELAYS), _DELAYS.max()), np.float32)

    def add(self, sounds: Iterable[Placed]) -> None:
        for sound in sounds:
            angle = (min(max(sound.pan, -1), 1) + 1) * math.pi / 4
            shares = math.cos(angle), math.sin(angle), sound.reverb * self._reverb
            gains = np.array(shares, np.float32)[:, None] * (sound.gain * self._gain)
            self._sounding.append((round(sound.delay * RATE), sound.samples, gains))

    def take(self, count: int) -> Samples:
        """The next so many samples, as a row for the left and a row for the right."""
        block = np.zeros((3, count), np.float32)
        for start, samples, gains in self._sounding:
            if start < count:
                heard, at = samples[max(-start, 0) : count - start], max(start, 0)
                block[:, at : at + len(heard)] += gains * heard
        self._sounding = [
            (start - count, samples, gains)
            for start, samples, gains in self._sounding
            if start + len(samples) > count
        ]
        if self._reverb:
            for at in range(0, count, _STEP):
                self._reverberate(block[:, at : at + _STEP])
        return _round_off(block[:2])

    def _reverberate(self, block: Samples) -> None:
        """A feedback delay network: eight echoes that feed one another, and grow duller."""
        lines, count = self._lines, block.shape[1]
        echoes = (lines[:, :count] + lines[:, 1 : count + 1] + lines[:, 2 : count + 2]) / 3
        block[0] += echoes[0::2].sum(0) * 0.4
        block[1] += echoes[1::2].sum(0) * 0.4
        # The tiny constant keeps a dying echo out of denormal numbers, which are slow.
        fed = (echoes - echoes.sum(0) / 4) * _FEEDBACK + _POLARITIES * block[2] + 1e-12
        lines[:, :-count] = lines[:, count:]
        for line, length, samples in zip(lines, _DELAYS, fed, strict=True):
            line[length - count : length] = samples


def _round_off(block: Samples) -> Samples:
    loud = np.abs(block) > _KNEE
    over = (np.abs(block[loud]) - _KNEE) / (1 - _KNEE)
    block[loud] = np.copysign(_KNEE + (1 - _KNEE) * np.tanh(over), block[loud])
    return block
