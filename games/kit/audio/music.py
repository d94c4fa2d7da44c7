"""Looping tunes, written as text.

    Tune(120, Voice(LEAD, "E5 - G5 A5 | B5 - - . "), Voice(BASS, "E2 E3"), Drums("k.h.s.hh"))

Bars end at `|` or a new line, and a bar's time is shared evenly among its steps. A step is a note
(`F#4`), a chord (`C4+E4+G4`), a hold (`-`) or a rest (`.`); a bar of `%` repeats the one before.
A part that is shorter than the tune goes round again.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from games.kit.audio.synth import (
    RATE,
    Envelope,
    Samples,
    Wave,
    echo,
    hertz,
    highpass,
    mix,
    noise,
    peak,
    tone,
)

TICKS_A_BEAT = 24


@dataclass(frozen=True)
class Instrument:
    wave: Wave
    shape: Envelope
    volume: float
    vibrato: float = 0.0
    chorus: float = 0.0
    """Thickens the sound with a second copy, this many semitones out of tune."""
    muffle: float = RATE
    """Harmonics above so many hertz are softened."""

    def play(self, pitch: float, seconds: float) -> Samples:
        length = seconds + self.shape.release * 0.7
        note = partial(tone, seconds=length, wave=self.wave, shape=self.shape, muffle=self.muffle)
        sound = note(pitch, vibrato=self.vibrato)
        if self.chorus:
            sound = sound * 0.65 + note(pitch * 2 ** (self.chorus / 12)) * 0.35
        return sound * self.volume


LEAD = Instrument("pulse", Envelope(0.006, 0.35, 0.55, 0.05), 0.5, vibrato=0.18, muffle=4500)
SQUARE = Instrument("square", Envelope(0.004, 0.3, 0.5, 0.03), 0.3, vibrato=0.12, muffle=5000)
FLUTE = Instrument("triangle", Envelope(0.03, 0.5, 0.75, 0.09), 0.55, vibrato=0.2)
BRASS = Instrument("saw", Envelope(0.03, 0.4, 0.7, 0.07), 0.6, 0.12, chorus=0.08, muffle=2400)
PLUCK = Instrument("pulse", Envelope(0.002, 0.3, 0.0, 0.05), 0.32, muffle=3000)
BELL = Instrument("bell", Envelope(0.002, 0.9, 0.0, 0.35), 0.45)
ORGAN = Instrument("organ", Envelope(0.01, 0.3, 0.7, 0.06), 0.3, chorus=0.05)
PAD = Instrument("saw", Envelope(0.25, 1.0, 0.8, 0.35), 0.22, chorus=0.1, muffle=1100)
BASS = Instrument("triangle", Envelope(0.004, 0.3, 0.65, 0.025), 0.6)
SYNTH_BASS = Instrument("saw", Envelope(0.004, 0.25, 0.45, 0.025), 0.7, muffle=800)

DRUMS: dict[str, Callable[[], Samples]] = {
    "k": lambda: mix(tone(105, 0.2, "sine", to=38) * 0.8, tone(320, 0.025, to=110) * 0.3),
    "s": lambda: mix(highpass(noise(0.16, 5500), 900) * 0.5, tone(220, 0.08, to=160) * 0.3),
    "h": lambda: highpass(noise(0.04, 11000), 5000) * 0.2,
    "o": lambda: highpass(noise(0.22, 11000), 5000) * 0.17,
    "c": lambda: highpass(noise(1.1, 10000, to=7000), 3000) * 0.3,
    "t": lambda: mix(tone(170, 0.26, "sine", to=95) * 0.55, noise(0.04, 1500) * 0.15),
    "r": lambda: tone(1150, 0.035, to=900) * 0.25,
}
"""Kick, snare, hat, open hat, crash, tom and rim. A capital letter strikes harder."""


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    notes: str
    volume: float = 1.0
    transpose: int = 0
    """In semitones."""
    echo: float = 0.0
    """The gain of a repeat three quarters of a beat later."""

    def bars(self) -> list[list[str]]:
        return _bars(self.notes, str.split)

    def sound(self, step: str, seconds: float, beat: float) -> Samples:
        shift = 2 ** (self.transpose / 12)
        notes = [self.instrument.play(hertz(note) * shift, seconds) for note in step.split("+")]
        sound = mix(*notes) * (self.volume / len(notes) ** 0.5)
        return echo(sound, beat * 0.75, self.echo, repeats=2) if self.echo else sound

    def check(self, step: str) -> None:
        for note in step.split("+"):
            hertz(note)


@dataclass(frozen=True)
class Drums:
    """One letter of DRUMS a step, or `.`; spaces are only for the eye."""

    pattern: str
    volume: float = 1.0

    def bars(self) -> list[list[str]]:
        return _bars(self.pattern, lambda bar: list("".join(bar.split())))

    def sound(self, step: str, seconds: float, beat: float) -> Samples:
        return DRUMS[step.lower()]() * (self.volume * (1.4 if step.isupper() else 1))

    def check(self, step: str) -> None:
        if step.lower() not in DRUMS:
            raise ValueError(f"{step!r} is not one of the drums {' '.join(DRUMS)}")


class Tune:
    """Parts that play together. Making one is free: its text is read when it is rendered."""

    def __init__(
        self,
        bpm: float,
        *parts: Voice | Drums,
        beats_a_bar: int = 4,
        swing: float = 0.0,
        volume: float = 1.0,
    ) -> None:
        """Swing delays the middle of every beat by that share of a beat; 1/6 is a full shuffle."""
        self.beat = 60 / bpm
        self.parts = parts
        self.beats_a_bar = beats_a_bar
        self.swing = swing
        self.volume = min(volume, 1.0)

    @property
    def bar_count(self) -> int:
        return max(len(part.bars()) for part in self.parts)

    @property
    def seconds(self) -> float:
        return self.bar_count * self.beats_a_bar * self.beat

    def render(self) -> Samples:
        """One time round. What rings past the end is added to the start, so it loops unbroken."""
        loop = np.zeros(round(self.seconds * RATE), np.float32)
        for part in self.parts:
            sound_of = cache(part.sound)  # A part has few different notes.
            for step, start, end in self._notes(part):
                seconds = round(self._time(end) - self._time(start), 4)
                _add_round(loop, sound_of(step, seconds, self.beat), self._time(start))
        loop *= self.volume / max(peak(loop), 1e-6)
        return loop

    def _notes(self, part: Voice | Drums) -> Iterator[tuple[str, int, int]]:
        """Each note of the part, with the ticks at which it starts and ends."""
        bars, bar_ticks = part.bars(), self.beats_a_bar * TICKS_A_BEAT
        repeats, left_over = divmod(self.bar_count, len(bars))
        if left_over:
            raise ValueError(f"a part of {len(bars)} bars does not fit a tune of {self.bar_count}")
        sounding, start, tick = ".", 0, 0
        for number, bar in enumerate(bars * repeats, start=1):
            if bar_ticks % len(bar):
                raise ValueError(f"bar {number} has {len(bar)} steps: {' '.join(bar)}")
            for step in bar:
                if step != "-":
                    if sounding != ".":
                        yield sounding, start, tick
                    sounding, start = step, tick
                if step not in ("-", "."):
                    part.check(step)
                tick += bar_ticks // len(bar)
        if sounding != ".":
            yield sounding, start, tick

    def _time(self, tick: int) -> float:
        beats = tick / TICKS_A_BEAT
        return (beats + self.swing * (1 - abs(2 * (beats % 1) - 1))) * self.beat


def _bars(text: str, steps_of: Callable[[str], list[str]]) -> list[list[str]]:
    bars: list[list[str]] = []
    for steps in filter(None, map(steps_of, re.split(r"[|\n]", text))):
        bars.append(bars[-1] if steps == ["%"] and bars else steps)
    if not bars:
        raise ValueError("a part needs at least one bar")
    return bars


def _add_round(loop: Samples, sound: Samples, seconds: float) -> None:
    at = round(seconds * RATE)
    while len(sound):
        room = loop[at : at + len(sound)]
        room += sound[: len(room)]
        sound, at = sound[len(room) :], 0
