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
    loop = rng.uniform(-1, 1, count).astype(np.float32) * 3
    for at in rng.integers(count, size=round(seconds * 60)):
        start = pitch * 2 ** rng.uniform(-0.6, 0.6)
        word = tone(start, 0.22, "saw", to=start * rng.uniform(0.8, 1.2), shape=_SYLLABLE)
        loop[(at + np.arange(len(word))) % count] += word * rng.uniform(0.1, 0.4)
    return _spoken(loop, vowel)


def shout(seconds: float, vowel: tuple[int, ...], pitch: float, slide: float) -> Samples:
    """All at once, each from near `pitch` to `slide` times as high."""
    rng, shape = np.random.default_rng(round(pitch)), Envelope(0.15, seconds, 0.6, seconds * 0.6)
    voices = noise(seconds, 5000, shape=shape) * 3
    for start in pitch * 2 ** rng.uniform(-0.6, 0.6, 14):
        late = rng.uniform(0, 0.15)
        voice = tone(start, seconds - late, "saw", to=start * slide, shape=shape)
        voices = mix(voices, delay(voice * 0.5, late))
    return _spoken(voices[: round(seconds * RATE)], vowel)


def cheer() -> Samples:
    whistles = (
        delay(tone(pitch, 0.4, "sine", to=pitch * 1.3, shape=_SYLLABLE) * 0.06, at)
        for pitch, at in ((1900, 0.3), (2300, 0.65), (1700, 1.1))
    )
    return mix(shout(2.4, AH, 300, 1.1) * 0.9, *whistles)


def _spoken(sound: Samples, vowel: tuple[int, ...]) -> Samples:
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE).astype(np.float32)
    rings = sum(1 / (1 + ((hertz / ring - 1) * 4) ** 2) / n for n, ring in enumerate(vowel, 1))
    spoken = np.fft.irfft(np.fft.rfft(sound) * rings, len(sound)).astype(np.float32)
    return spoken / peak(spoken)
