"""Chord symbols such as `F#m7` or `C/E`, and the notes that an accompaniment picks from them."""

import re
from functools import cache
from typing import NamedTuple

from games.kit.audio.synth import note_number

_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
_SYMBOL = re.compile(rf"([A-G][#b]?)({'|'.join(_KINDS)})(?:/([A-G][#b]?))?")
_BASS_FROM, _CHORD_FROM = note_number("D2"), note_number("G3")

CHORD_STEPS = frozenset("*12345678rtfR")


class Chord(NamedTuple):
    """Notes are numbered as in MIDI."""

    bass: int
    tones: tuple[int, ...]
    """The root first. Their octave does not matter."""

    def pick(self, step: str) -> list[int]:
        """`*` is the chord and 1 to 8 are its notes, counted up from G3.

        Every chord starts from the same height, so a pattern moves little from one to the next.
        `r`, `t`, `f` and `R` are for the bass: root, third, fifth, and the root an octave up.
        """
        close = sorted(_from(_CHORD_FROM, tone) for tone in self.tones)
        if step == "*":
            return close
        if step.isdigit():
            octave, place = divmod(int(step) - 1, len(close))
            return [close[place] + 12 * octave]
        root = _from(_BASS_FROM, self.bass)
        third, fifth = (_from(root, tone) for tone in self.tones[1:3])
        return [{"r": root, "t": third, "f": fifth, "R": root + 12}[step]]

    def under(self, note: int) -> int:
        """The chord's highest note that is a third to a sixth below this one, but no tritone."""
        own = {tone % 12 for tone in self.tones}
        return next((note - gap for gap in (3, 4, 5, 8, 9, 7) if (note - gap) % 12 in own), note)


@cache
def chord(symbol: str) -> Chord:
    found = _SYMBOL.fullmatch(symbol)
    if found is None:
        raise ValueError(f"{symbol!r} is not a chord such as C, F#m7, Gsus4 or C/E")
    root, kind, bass = found.groups()
    tones = tuple(note_number(f"{root}0") + interval for interval in _KINDS[kind])
    return Chord(note_number(f"{bass or root}0"), tones)


def _from(lowest: int, note: int) -> int:
    """The note, moved into the octave that starts at `lowest`."""
    return lowest + (note - lowest) % 12
