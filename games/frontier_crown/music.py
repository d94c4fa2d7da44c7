"""A slow waltz that gains a bell and a drum once the player is Village Head."""

from games.kit.audio.music import BASS, BELL, FLUTE, PAD, PLUCK, Drums, Tune, Voice

_MELODY = """
    B4 - - D5 G5 - | F#5 - - E5 D5 - | E5 - - G5 E5 C5 | D5 - .
    B4 - - D5 G5 - | A5 - - G5 E5 - | C5 - E5 - D5 C5 | A4 - .
    E5 - - F#5 G5 - | D5 - B4 | C5 - - D5 E5 - | B4 - G4
    A4 - - B4 C5 E5 | D5 - - C5 A4 - | G4 - - | - . .
    . | . . B5 | G5 - E5 | D5 - . | . | . . E5 | C5 - E5 | D5 - .
"""
_CHORDS = "G D C G G C Am D Em G C G Am D G G G D C G G C Am D"
# Bass note, then the chord from the bottom up.
_VOICINGS = {
    "G": ("G2", "G3", "B3", "D4"),
    "D": ("D2", "F#3", "A3", "D4"),
    "C": ("C2", "G3", "C4", "E4"),
    "Am": ("A2", "A3", "C4", "E4"),
    "Em": ("E2", "G3", "B3", "E4"),
}


def _following_chords(bar: str) -> str:
    return " | ".join(bar.format(*_VOICINGS[chord]) for chord in _CHORDS.split())


_BAND = (
    Voice(FLUTE, _MELODY, volume=0.8, echo=0.25),
    Voice(PLUCK, _following_chords("{1} {2} {3} {2} {3} {2}"), volume=0.55),
    Voice(BASS, _following_chords("{0} - ."), volume=0.6),
)
_FESTIVE = (
    Voice(BELL, _MELODY, volume=0.3, transpose=12),
    Voice(PAD, _following_chords("{1}+{2}+{3}"), volume=0.5),
    Drums("k r r"),
)


MUSIC = {
    "meadow": Tune(92, *_BAND, beats_a_bar=3, volume=0.7),
    "festival": Tune(108, *_BAND, *_FESTIVE, beats_a_bar=3, volume=0.7),
}
