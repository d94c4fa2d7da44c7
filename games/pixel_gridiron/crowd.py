"""The sounds of the stands: many rough voices and their breath, shaped into a vowel."""

import numpy as np

from games.kit.audio.synth import RATE, Envelope, Samples, delay, mix, noise, peak, tone

AH, OH = (750, 1200, 2600), (430, 800, 2500)
"""The pitches at which a mouth rings."""
_SYLLABLE = Envelope(attack=0.04, sustain=1.0, release=0.08)


def chatter(seconds: float, vowel: tuple[int, ...], pitch: float) -> Samples:
    """A loop with no join: what runs past its end comes round to its start."""
    count = round(seconds * RATE)
    rng = np.random.default_rng(count)
    voices = np.zeros(count * 2, np.float32)
    for start in _pitches(rng, pitch, 30):
        word = tone(start, 0.22, "saw", to=start * rng.uniform(0.8, 1.2), shape=_SYLLABLE) * 0.3
        for at in rng.integers(count, size=5):
            voices[at : at + len(word)] += word
    breath = rng.random(count, np.float32) * 4 - 2
    return _spoken(voices[:count] + voices[count:] + breath, vowel)


def shout(seconds: float, vowel: tuple[int, ...], pitch: float, slide: float) -> Samples:
    """All at once, each from near `pitch` to `slide` times as high."""
    rng, shape = np.random.default_rng(round(pitch)), Envelope(0.15, seconds, 0.6, seconds * 0.6)
    voices = noise(seconds, 5000, shape=shape) * 2.5
    for start in _pitches(rng, pitch, 10):
        voices += tone(start, seconds, "saw", to=start * slide * rng.uniform(0.9, 1.1), shape=shape)
    return _spoken(voices, vowel)


def cheer() -> Samples:
    whistles = (
        delay(tone(pitch, 0.4, "sine", to=pitch * 1.3, shape=_SYLLABLE) * 0.06, at)
        for pitch, at in ((1900, 0.3), (2300, 0.65), (1700, 1.1))
    )
    return mix(shout(2.0, AH, 300, 1.1) * 0.9, *whistles)


def _pitches(rng: np.random.Generator, middle: float, count: int) -> list[float]:
    return [middle * 2 ** rng.uniform(-0.6, 0.6) for _ in range(count)]


def _spoken(sound: Samples, vowel: tuple[int, ...]) -> Samples:
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE).astype(np.float32)
    rings = sum(1 / (1 + ((hertz / ring - 1) * 4) ** 2) / n for n, ring in enumerate(vowel, 1))
    spoken = np.fft.irfft(np.fft.rfft(sound) * rings, len(sound)).astype(np.float32)
    return spoken / peak(spoken)
