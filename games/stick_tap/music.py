"""The tunes. All are in C major, so that tapping plays along."""

from games.kit.audio.music import BASS, BELL, BRASS, FLUTE, PAD, Drums, Tune, Voice

FANFARE = Tune(
    150,
    Voice(BRASS, "G4 C5 E5 G5 - E5 G5 - | E5+G5+C6 - - . | ."),
    Voice(BELL, ". | C6 E6 G6 C7 G6 C7 . . | .", echo=0.3),
    Voice(BASS, "C3 . G2 G2 | C3 - - . | ."),
    Drums("s.ssk.s. | C... | ...."),
    volume=0.8,
)

_DRIFT = Tune(
    76,
    Voice(
        PAD,
        """
        E3+G3+B3+D4 | % | E3+G3+A3+C4 | % | F3+A3+C4+E4 | % | D3+G3+A3+C4 | D3+G3+B3
        F3+A3+C4+E4 | D3+G3+B3+E4 | E3+G3+B3+D4 | E3+G3+A3+C4
        F3+A3+C4+D4 | F3+A3+C4+E4 | D3+G3+A3+C4 | D3+G3+B3
        """,
        volume=0.8,
    ),
    Voice(
        BASS,
        """
        C2 - - G2 | C2 - - . | A1 - - E2 | A2 - - . | F2 - - C2 | F2 - - . | G2 - - D2 | G2 - - .
        F2 - - . | G2 - - . | E2 - - . | A2 - - E2 | D2 - - . | F2 - - . | G2 - - D2 | G2 - - .
        """,
        volume=0.6,
    ),
    Voice(
        BELL,
        """
        E5 - - G5 - - D5 - | - - . . C5 D5 E5 - | C5 - - E5 - - A4 - | .
        A4 - C5 - E5 - - G5 | - - E5 - C5 - . . | D5 - - C5 - - A4 - | G4 - . .
        . | . . . . . . G5 A5 | G5 - . . | . . . . . . E5 G5 | A5 - . . | . | . | . . . . D5 - . .
        """,
        volume=0.6,
        echo=0.35,
    ),
    Voice(
        FLUTE,
        """
        . | . | . | . | . | . | . | . . . . . . E4 G4
        A4 - - C5 | D5 - E5 . | B4 - - G4 | A4 - - . | D5 - C5 A4 | C5 - - E5 | D5 - - - | - - . .
        """,
        volume=0.42,
        echo=0.3,
    ),
    volume=0.6,
)

MUSIC = {"drift": _DRIFT}
