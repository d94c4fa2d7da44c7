"""The pep band: a drumline during play, and a tune for each result."""

from games.kit.audio.music import BASS, SQUARE, Drums, Tune, Voice

TUNES = {
    "drumline": Tune(
        116,
        Drums("k.h. r.h. k.hk r.h. | k.h. r.h. k.hk r.rr"),
        Voice(
            BASS,
            """
                C2 . . C2 . . G2 . | C2 . . C2 . Bb1 B1 .
                F2 . . F2 . . C2 . | G2 . . G2 . F2 D2 .
                """,
            volume=0.7,
        ),
        volume=0.4,
    ),
    "fight song": Tune(
        144,
        Voice(
            SQUARE,
            """
                C5 - . G4 C5 E5 G5 - | A5 - G5 E5 G5 - - .
                F5 - . A5 G5 F5 E5 - | D5 E5 F5 D5 G5 - - .
                C5 - . G4 C5 E5 G5 - | A5 - C6 A5 G5 - E5 .
                F5 A5 G5 E5 F5 D5 B4 D5 | C5 - G4 - C5 - . .
                """,
        ),
        Voice(BASS, "C2 G2 C2 G2 | F2 C3 C2 G2 | F2 C3 C2 G2 | G2 D2 G2 B1"),
        Drums("k.ss k.s. k.ss k.S."),
        volume=0.7,
    ),
    "long walk": Tune(
        84,
        Voice(SQUARE, "E4 - D4 C4 | A3 - - . | F4 - E4 C4 | B3 - - .", volume=0.6, echo=0.25),
        Voice(BASS, "A1 E2 | F2 C2 | D2 A1 | E2 E2"),
        volume=0.6,
    ),
}
