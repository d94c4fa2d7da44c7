"""A small chiptune synthesiser. A sound is an array of samples, so `sound * 0.5` halves it.

coin = sequence(tone("B5", 0.06, "square", shape=HOLD), tone("E6", 0.25, "square")) * 0.4
boom = mix(noise(0.5, 2500, to=150), tone(120, 0.3, "sine", to=35)) * 0.6
"""

import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Samples: TypeAlias = NDArray[np.float32]
"""Mono, RATE to the second, from -1 to 1."""
Pitch: TypeAlias = str | float
"""A note such as "C4", "F#5" or "Bb2", or else hertz."""
Wave: TypeAlias = Literal["sine", "triangle", "square", "pulse", "thin", "saw", "organ", "bell"]

_NOTE = re.compile(r"([A-G])([#b]?)([0-8])")
_SEMITONES_FROM_C = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_PULSE_WIDTHS = {"square": 0.5, "pulse": 0.25, "thin": 0.125}
_PARTIALS = {
    "sine": {1: 1.0},
    "organ": {1: 1.0, 2: 0.55, 3: 0.3, 4: 0.2, 6: 0.08},
    "bell": {1: 1.0, 2: 0.15, 4: 0.35, 7: 0.12, 10: 0.05},
}
_TABLE_BITS = 12
_MAX_HARMONICS = 48
_HIGHEST_HARMONIC = 15_000


@dataclass(frozen=True)
class Envelope:
    """How loudness changes over a sound. Times are in seconds."""

    attack: float = 0.003
    decay: float | None = None
    """The time to fall most of the way to `sustain`. None means the sound's whole length."""
    sustain: float = 0.0
    release: float = 0.015


FADE = Envelope()
HOLD = Envelope(sustain=1.0)
SWELL = Envelope(attack=0.12, sustain=1.0, release=0.15)


def note_number(name: str) -> int:
    """As in MIDI: C4 is 60, and a semitone is 1."""
    note = _NOTE.fullmatch(name)
    if note is None:
        raise ValueError(f"{name!r} is not a note such as C4, F#5 or Bb2")
    letter, accidental, octave = note.groups()
    return _SEMITONES_FROM_C[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave) + 12


def hertz_of_number(number: int) -> float:
    return 440 * 2 ** ((number - 69) / 12)


def hertz(pitch: Pitch) -> float:
    return hertz_of_number(note_number(pitch)) if isinstance(pitch, str) else pitch


def tone(
    pitch: Pitch,
    seconds: float,
    wave: Wave = "triangle",
    *,
    to: Pitch | None = None,
    shape: Envelope = FADE,
    vibrato: float = 0.0,
    vibrato_rate: float = 5.5,
    muffle: float = RATE,
) -> Samples:
    """One note, which slides to the pitch `to` if that is given. Vibrato is in semitones.

    Harmonics above `muffle` hertz are softened, far more cheaply than by `lowpass`.
    """
    speeds = _slide(pitch, to, seconds)
    if vibrato:
        time = np.arange(len(speeds), dtype=np.float32) / RATE
        onset = np.minimum(time / min(0.25, seconds / 2), 1)
        speeds = speeds * np.exp2(np.sin(time * (2 * np.pi * vibrato_rate)) * onset * vibrato / 12)
    highest = max(hertz(pitch), hertz(to or pitch))
    harmonics = int(min(_HIGHEST_HARMONIC, 1.6 * muffle) / highest)
    table = _cycle(wave, min(max(harmonics, 1), _MAX_HARMONICS))
    # A 32-bit phase that overflows once a period, as in a sound chip.
    speeds *= 2**32
    phase = speeds.astype(np.uint32)
    np.cumsum(phase, out=phase)
    phase >>= 32 - _TABLE_BITS
    # In place, since a slow chord's notes are a megabyte each.
    return np.multiply(table[phase], _gains(shape, len(phase)), out=speeds)


def noise(
    seconds: float, pitch: Pitch = 6000, *, to: Pitch | None = None, shape: Envelope = FADE
) -> Samples:
    """Noise as bright as its pitch: 200 rumbles, 2000 crunches, 10000 hisses."""
    position = np.cumsum(_slide(pitch, to, seconds), dtype=np.float64) * 2
    count = int(position.max(initial=0)) + 2
    points = np.random.default_rng(count).uniform(-1, 1, count)
    return _samples(np.interp(position, np.arange(count), points)) * _gains(shape, len(position))


def arpeggio(notes: str, step: float, wave: Wave = "triangle", *, ring: float = 0.2) -> Samples:
    """Notes such as "C5 E5 G5", `step` seconds apart, each fading over `ring` seconds."""
    struck = [delay(tone(note, ring, wave), i * step) for i, note in enumerate(notes.split())]
    return limit(mix(*struck))


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def delay(sound: Samples, seconds: float) -> Samples:
    return sequence(silence(seconds), sound)


def sequence(*sounds: Samples) -> Samples:
    return np.concatenate(sounds, dtype=np.float32)


def mix(*sounds: Samples) -> Samples:
    """The sounds together, for as long as the longest lasts."""
    total = np.zeros(max(map(len, sounds)), np.float32)
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def echo(sound: Samples, seconds: float = 0.11, gain: float = 0.3, repeats: int = 3) -> Samples:
    return mix(*(delay(sound * gain**i, seconds * i) for i in range(repeats + 1)))


def lowpass(sound: Samples, cutoff: Pitch) -> Samples:
    """Muffle what lies above the cutoff."""
    sharpness = hertz(cutoff) / RATE
    reach = int(1 / sharpness) + 1
    taps = np.arange(-reach, reach + 1)
    kernel = np.sinc(2 * sharpness * taps) * np.hanning(len(taps))
    smooth = np.convolve(sound, _samples(kernel / kernel.sum()))
    return _samples(smooth[reach : reach + len(sound)])


def highpass(sound: Samples, cutoff: Pitch) -> Samples:
    """Thin out what lies below the cutoff."""
    return sound - lowpass(sound, cutoff)


def peak(sound: Samples) -> float:
    return float(max(sound.max(initial=0), -sound.min(initial=0)))


def limit(sound: Samples) -> Samples:
    """The sound turned down just enough to fit between -1 and 1."""
    return sound / max(peak(sound), 1)


def _slide(pitch: Pitch, to: Pitch | None, seconds: float) -> Samples:
    """Cycles a sample, moving evenly through the semitones between the two pitches."""
    start, count = hertz(pitch), round(seconds * RATE)
    if to is None:
        return np.full(count, start / RATE, np.float32)
    growth = math.log(hertz(to) / start) / max(count - 1, 1)
    return _samples(np.exp(np.arange(count, dtype=np.float32) * growth) * (start / RATE))


@lru_cache(1)  # The notes of a chord, and of a run, are equally long.
def _gains(shape: Envelope, count: int) -> Samples:
    index = np.arange(count, dtype=np.float32)
    gains = _samples(index * (-3.5 / (shape.decay * RATE if shape.decay else max(count, 1))))
    np.exp(gains, out=gains)
    gains *= 1 - shape.sustain
    gains += shape.sustain
    # Both ends always pass through silence, or the speaker would click.
    for end, seconds in (gains, shape.attack), (gains[::-1], shape.release):
        length = round(max(seconds, 0.001) * RATE)
        end[:length] *= index[:length] / length
    return gains


@cache
def _cycle(wave: Wave, harmonics: int) -> Samples:
    """One period, built only of harmonics that the sample rate can carry: the rest would grate."""
    n = np.arange(1, harmonics + 1)
    if wave in _PULSE_WIDTHS:
        strengths = np.sin(np.pi * n * _PULSE_WIDTHS[wave]) / n + 0j
    elif wave == "triangle":
        strengths = np.sin(np.pi * n / 2) / n**2 * -1j
    elif wave == "saw":
        strengths = -1j / n
    else:
        strengths = np.array([_PARTIALS[wave].get(number, 0.0) for number in n]) * -1j
    rounded = strengths * np.sinc(n / (harmonics + 1))
    cycle = _samples(np.fft.irfft(np.concatenate([[0], rounded]), 2**_TABLE_BITS))
    return cycle / peak(cycle)


def _samples(values: NDArray[np.floating]) -> Samples:
    return values.astype(np.float32, copy=False)
