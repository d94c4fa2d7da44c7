"""Looping tunes, written as text.

    Tune(120, Voice(LEAD, "E5 - G5 A5 | B5 - - . "), Voice(BASS, "E2 E3"), Drums("k.h.s.hh"))

Bars end at `|` or a new line, and a bar's time is shared evenly among its steps. A step is a note
(`F#4`), a chord (`C4+E4+G4`), a hold (`-`) or a rest (`.`); a bar of `%` repeats the one before.
A part that is shorter than the others goes round again. A long tune is a row of `Section`s.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np

from games.kit.audio.chords import CHORD_STEPS, Chord, chord
from games.kit.audio.stereo import Placed
from games.kit.audio.synth import (
    RATE,
    Envelope,
    Samples,
    Wave,
    delay,
    hertz_of_number,
    highpass,
    mix,
    noise,
    note_number,
    peak,
    tone,
)

TICKS_A_BEAT = 24

MELODY = "melody"
"""In place of a voice's notes: the melody of the section's strain."""
HARMONY = "harmony"
"""In place of a voice's notes: a second voice under that melody, on the notes of the chords."""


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
    strike: Wave | None = None
    """A brighter wave that sounds for a moment, as when a string is plucked."""
    reverb: float = 1.0
    """Its share of the tune's reverb."""

    def play(self, pitch: float, seconds: float) -> Samples:
        length = seconds + self.shape.release * 0.7
        note = partial(tone, seconds=length, wave=self.wave, shape=self.shape, muffle=self.muffle)
        sound = note(pitch, vibrato=self.vibrato)
        if self.chorus:
            sound *= 0.65
            sound += note(pitch * 2 ** (self.chorus / 12)) * 0.35
        if self.strike:
            sound = mix(sound, tone(pitch, 0.14, self.strike, muffle=4500) * 0.45)
        sound *= self.volume
        return sound


LEAD = Instrument("pulse", Envelope(0.006, 0.35, 0.55, 0.05), 0.5, vibrato=0.18, muffle=4500)
SQUARE = Instrument("square", Envelope(0.004, 0.3, 0.5, 0.03), 0.3, vibrato=0.12, muffle=5000)
FLUTE = Instrument("triangle", Envelope(0.03, 0.5, 0.75, 0.09), 0.55, vibrato=0.2)
BRASS = Instrument("saw", Envelope(0.03, 0.4, 0.7, 0.07), 0.6, 0.12, chorus=0.08, muffle=2400)
PLUCK = Instrument("pulse", Envelope(0.002, 0.3, 0.0, 0.05), 0.32, muffle=3000)
BELL = Instrument("bell", Envelope(0.002, 0.9, 0.0, 0.35), 0.45)
ORGAN = Instrument("organ", Envelope(0.01, 0.3, 0.7, 0.06), 0.3, chorus=0.05)
PAD = Instrument("saw", Envelope(0.25, 1.0, 0.8, 0.35), 0.22, chorus=0.1, muffle=1100)
BASS = Instrument("triangle", Envelope(0.004, 0.3, 0.65, 0.025), 0.6, reverb=0)
SYNTH_BASS = Instrument("saw", Envelope(0.004, 0.25, 0.45, 0.025), 0.7, muffle=800, reverb=0)
HARP = Instrument("triangle", Envelope(0.002, 1.1, 0.0, 0.5), 0.34, strike="saw")
MARIMBA = Instrument("sine", Envelope(0.002, 0.5, 0.0, 0.2), 0.42, strike="bell")
KEYS = Instrument("organ", Envelope(0.003, 1.8, 0.0, 0.3), 0.45, chorus=0.04, muffle=1500)
REED = Instrument("square", Envelope(0.035, 0.5, 0.75, 0.08), 0.3, vibrato=0.14, muffle=2200)
STRINGS = Instrument("saw", Envelope(0.09, 0.8, 0.8, 0.22), 0.45, 0.14, chorus=0.09, muffle=2800)
GLASS = Instrument("organ", Envelope(0.45, 1.5, 0.8, 0.7), 0.36, chorus=0.06, muffle=3000)

DRUMS: dict[str, Callable[[], Samples]] = {
    "k": lambda: mix(tone(105, 0.2, "sine", to=38) * 0.8, tone(320, 0.025, to=110) * 0.3),
    "s": lambda: mix(highpass(noise(0.16, 5500), 900) * 0.5, tone(220, 0.08, to=160) * 0.3),
    "h": lambda: highpass(noise(0.04, 11000), 5000) * 0.2,
    "o": lambda: highpass(noise(0.22, 11000), 5000) * 0.17,
    "c": lambda: highpass(noise(1.1, 10000, to=7000), 3000) * 0.3,
    "t": lambda: mix(tone(170, 0.26, "sine", to=95) * 0.55, noise(0.04, 1500) * 0.15),
    "r": lambda: tone(1150, 0.035, to=900) * 0.25,
    "b": lambda: mix(tone(88, 0.55, to=52) * 0.75, noise(0.09, 500) * 0.3),
    "p": lambda: mix(*(delay(_clap(), at) for at in (0, 0.011, 0.024))) * 0.3,
    "x": lambda: highpass(noise(0.08, 9000, shape=Envelope(attack=0.02)), 4000) * 0.22,
}
"""Kick, snare, hat, open hat, crash, tom, rim, big drum, clap, shaker. A capital strikes harder."""
_DRUM_PANS = {"h": 0.4, "o": 0.4, "c": -0.45, "t": -0.35, "r": -0.3, "p": 0.2, "x": 0.55}


def _clap() -> Samples:
    return highpass(noise(0.09, 3200), 900)


@cache
def _drum(letter: str) -> Samples:
    return DRUMS[letter]()


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    notes: str
    volume: float = 1.0
    transpose: int = 0
    """In semitones."""
    echo: float = 0.0
    """The gain of a repeat three quarters of a beat later. Repeats go from side to side."""
    pan: float = 0.0
    """From -1 on the left to 1 on the right."""
    layer: str | None = None
    """It plays only while the screen asks for this layer."""

    def sounds(self, note: "Note", seconds: float, beat: float) -> Iterator[Placed]:
        instrument, pitches = self.instrument, note.pitches
        gain = self.volume / len(pitches) ** 0.5
        # A chord's notes are dealt out to either side.
        sides = {-0.6: pitches[::2], 0.6: pitches[1::2]} if pitches[1:] else {0.0: pitches}
        for side, numbers in sides.items():
            sound = mix(*(instrument.play(hertz_of_number(each), seconds) for each in numbers))
            yield Placed(sound, gain, self.pan + side, instrument.reverb)
            for repeat in (1, 2) if self.echo else ():
                pan = 0.8 * (-1) ** repeat * (1 if self.pan + side >= 0 else -1)
                fainter = gain * self.echo**repeat
                yield Placed(sound, fainter, pan, instrument.reverb, beat * 0.75 * repeat)


@dataclass(frozen=True)
class Drums:
    """One letter of DRUMS a step, or `.`; spaces are only for the eye."""

    pattern: str
    volume: float = 1.0
    layer: str | None = None

    def sounds(self, note: "Note", seconds: float, beat: float) -> Iterator[Placed]:
        letter = note.step.lower()
        gain = self.volume * (1 if letter == note.step else 1.4)
        yield Placed(_drum(letter), gain, _DRUM_PANS.get(letter, 0), 0 if letter in "kb" else 0.5)


class Note(NamedTuple):
    part: Voice | Drums
    step: str
    start: int
    """In ticks from the start of its section, as `end` is."""
    end: int
    pitches: tuple[int, ...] = ()


class Strain(NamedTuple):
    """Some bars of chord symbols, such as "G | Em | C D7", and a melody to go with them."""

    chords: str
    melody: str = "."


class Section:
    """A strain as these parts play it, `key` semitones higher."""

    def __init__(self, strain: Strain, *parts: Voice | Drums, key: int = 0) -> None:
        self.strain = strain
        self.parts = parts
        self.key = key

    @cached_property
    def bar_count(self) -> int:
        return max(len(bars) for bars in (self._chords, *map(self._bars_of, self.parts)))

    def notes(self, bar_ticks: int) -> list[Note]:
        """Those of all its parts and layers, the earliest first."""
        notes = []
        for part in self.parts:
            for step, start, end in _steps(self._bars_of(part), self.bar_count, bar_ticks):
                pitches = self._pitches(part, step, start / bar_ticks)
                notes.append(Note(part, step, start, end, pitches))
        return sorted(notes, key=lambda note: note.start)

    def chord_at(self, bars: float) -> Chord:
        if not self._chords:
            raise ValueError("a part follows the chords, but it is in no section that has any")
        symbols = self._chords[int(bars) % len(self._chords)]
        return chord(symbols[int(bars % 1 * len(symbols) + 1e-6)])

    @cached_property
    def _chords(self) -> list[list[str]]:
        return _bars(self.strain.chords, str.split) if self.strain.chords else []

    def _bars_of(self, part: Voice | Drums) -> list[list[str]]:
        if isinstance(part, Drums):
            return _bars(part.pattern, lambda bar: list("".join(bar.split())))
        text = self.strain.melody if part.notes in (MELODY, HARMONY) else part.notes
        return _bars(text, str.split)

    def _pitches(self, part: Voice | Drums, step: str, bars: float) -> tuple[int, ...]:
        if isinstance(part, Drums):
            if step.lower() not in DRUMS:
                raise ValueError(f"{step!r} is not one of the drums {' '.join(DRUMS)}")
            return ()
        numbers = []
        for name in step.split("+"):
            from_chord = name in CHORD_STEPS
            numbers += self.chord_at(bars).pick(name) if from_chord else [note_number(name)]
        if part.notes == HARMONY:
            numbers = [self.chord_at(bars).under(min(numbers))]
        return tuple(number + part.transpose + self.key for number in numbers)


class Tune:
    """Sections in a row. Parts that are given beside them play in every one.

    Making one is free: its text is read when it is played.
    """

    def __init__(
        self,
        bpm: float,
        *contents: Section | Voice | Drums,
        beats_a_bar: int = 4,
        swing: float = 0.0,
        volume: float = 1.0,
        reverb: float = 0.2,
    ) -> None:
        """Swing delays the middle of every beat by that share of a beat; 1/6 is a full shuffle."""
        self.beat = 60 / bpm
        self.parts = tuple(each for each in contents if not isinstance(each, Section))
        self.sections = [
            Section(each.strain, *each.parts, *self.parts, key=each.key)
            for each in contents
            if isinstance(each, Section)
        ] or [Section(Strain(""), *self.parts)]
        self.layers = {part.layer for each in self.sections for part in each.parts if part.layer}
        self.beats_a_bar = beats_a_bar
        self.swing = swing
        self.volume = volume
        self.reverb = reverb

    @property
    def seconds(self) -> float:
        return sum(map(self.seconds_of, self.sections))

    def seconds_of(self, section: Section) -> float:
        return section.bar_count * self.beats_a_bar * self.beat

    def beats(self, section: Section) -> list[list[Note]]:
        """For each beat of the section, the notes that start in it."""
        beats: list[list[Note]] = [[] for _ in range(section.bar_count * self.beats_a_bar)]
        for note in section.notes(self.beats_a_bar * TICKS_A_BEAT):
            beats[note.start // TICKS_A_BEAT].append(note)
        return beats

    def sounds(self, beat: list[Note], layers: Collection[str] = ()) -> Iterator[Placed]:
        """One of the `beats`, timed from its start."""
        for note in beat:
            if note.part.layer is None or note.part.layer in layers:
                seconds = self._time(note.end) - self._time(note.start)
                late = self._time(note.start % TICKS_A_BEAT)
                for sound in note.part.sounds(note, seconds, self.beat):
                    yield sound._replace(delay=sound.delay + late)

    def render(self) -> Samples:
        """One time round as an effect: mono, dry, and as loud at its peak as `volume`.

        What rings past the end is added to the start.
        """
        loop = np.zeros(round(self.seconds * RATE), np.float32)
        beats = (beat for section in self.sections for beat in self.beats(section))
        for number, beat in enumerate(beats):
            for sound in self.sounds(beat):
                at = round(number * self.beat * RATE) + round(sound.delay * RATE)
                _add_round(loop, sound.samples * sound.gain, at % len(loop))
        loop *= min(self.volume, 1) / max(peak(loop), 1e-6)
        return loop

    def _time(self, tick: int) -> float:
        beats = tick / TICKS_A_BEAT
        return (beats + self.swing * (1 - abs(2 * (beats % 1) - 1))) * self.beat


def _steps(bars: list[list[str]], count: int, bar_ticks: int) -> Iterator[tuple[str, int, int]]:
    """Each step that sounds in `count` bars, with the ticks at which it starts and ends."""
    repeats, left_over = divmod(count, len(bars))
    if left_over:
        raise ValueError(f"a part of {len(bars)} bars does not fit a tune of {count}")
    sounding, start, tick = ".", 0, 0
    for number, bar in enumerate(bars * repeats, start=1):
        if bar_ticks % len(bar):
            raise ValueError(f"bar {number} has {len(bar)} steps: {' '.join(bar)}")
        for step in bar:
            if step != "-":
                if sounding != ".":
                    yield sounding, start, tick
                sounding, start = step, tick
            tick += bar_ticks // len(bar)
    if sounding != ".":
        yield sounding, start, tick


def _bars(text: str, steps_of: Callable[[str], list[str]]) -> list[list[str]]:
    bars: list[list[str]] = []
    for steps in filter(None, map(steps_of, re.split(r"[|\n]", text))):
        bars.append(bars[-1] if steps == ["%"] and bars else steps)
    if not bars:
        raise ValueError("a part needs at least one bar")
    return bars


def _add_round(loop: Samples, sound: Samples, at: int) -> None:
    while len(sound):
        room = loop[at : at + len(sound)]
        room += sound[: len(room)]
        sound, at = sound[len(room) :], 0
