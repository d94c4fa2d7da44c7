"""Tower Swap's chiptunes."""

from games.kit.audio.music import BASS, LEAD, PLUCK, SQUARE, SYNTH_BASS, Drums, Tune, Voice

# A bright march in G, in two strains of eight bars.
SWAP_MELODY = """
    G4 - B4 D5 G5 - - D5   | E5 - G5 E5 D5 - B4 -   | C5 - E5 G5 A5 - G5 E5  | F#5 - D5 - A4 - . .
    G4 - B4 D5 G5 - A5 B5  | G5 - E5 G5 B5 - A5 G5  | E5 - A5 G5 F#5 - D5 F#5 | G5 - - - . D5 E5 F#5
    G5 - - E5 C5 - E5 G5   | A5 - - F#5 D5 - F#5 A5 | B5 - A5 B5 F#5 - D5 F#5 | G5 - F#5 G5 E5 - . .
    E5 E5 . A5 C6 - B5 A5  | G5 G5 . E5 G5 - A5 B5  | A5 - D6 - C6 B5 A5 G5  | F#5 - A5 - D5 - . .
"""
SWAP_CHORDS = """
    G3 B3 D4 B3 G3 B3 D4 B3   | G3 B3 E4 B3 G3 B3 E4 B3 | G3 C4 E4 C4 G3 C4 E4 C4 | A3 D4 F#4 D4 A3 D4 F#4 D4
    G3 B3 D4 B3 G3 B3 D4 B3   | G3 B3 E4 B3 G3 B3 E4 B3 | G3 C4 E4 C4 A3 D4 F#4 D4 | G3 B3 D4 B3 G3 B3 D4 G4
    . C4+E4 . C4+E4 . C4+E4 . G4 | . D4+F#4 . D4+F#4 . D4+F#4 . A4
    . D4+F#4 . D4+F#4 . B3+F#4 . B4 | . E4+G4 . E4+G4 . B3+G4 . B4
    . C4+E4 . C4+E4 . A3+E4 . A4 | . C4+E4 . C4+E4 . C4+G4 . G4
    A3 D4 G4 D4 A3 D4 G4 D4 | A3 D4 F#4 A4 F#4 D4 C4 A3
"""  # noqa: E501
SWAP_BASS = """
    G2 . G2 D3 G2 . D3 .   | E2 . E2 B2 E2 . B2 . | C3 . C3 G2 C3 . G2 . | D3 . D3 A2 D3 C3 B2 A2
    G2 . G2 D3 G2 . D3 .   | E2 . E2 B2 E2 . B2 . | C3 . C3 . D3 . D2 .  | G2 . D3 . G2 G2 A2 B2
    C3 - G2 - C3 - G2 C3   | D3 - A2 - D3 - A2 D3 | B2 - F#2 - B2 - D3 B2 | E3 - B2 - E2 E2 F#2 G2
    A2 - E3 - A2 - B2 -    | C3 - G2 - C3 - C#3 - | D3 . D3 . D2 . D2 .  | D3 . C3 . B2 . A2 .
"""

# The same key's minor, at a gallop.
FIGHT_MELODY = """
    E5 . E5 G5 B5 - A5 G5  | F#5 G5 E5 - B4 - E5 F#5 | G5 . G5 A5 C6 - B5 A5 | F#5 - A5 - D5 - F#5 -
    E5 . E5 G5 B5 - D6 B5  | E6 - D6 B5 G5 - A5 B5   | C6 B5 A5 G5 A5 G5 F#5 E5 | D#5 - F#5 - B5 - . .
    A5 - - C6 E6 - D6 C6   | B5 - - G5 E5 - G5 B5    | C6 - - A5 F5 - A5 C6  | B5 A5 G5 F#5 D#5 - B4 -
    E5 G5 C6 G5 E5 G5 C6 E6 | D6 A5 F#5 A5 D6 A5 D6 F#6 | E6 - B5 - G5 - E5 - | F#5 F#5 . F#5 B5 - D#6 -
"""  # noqa: E501
FIGHT_ROOTS = "E E C D E E C B A E F B C D E B"


def gallop(roots: str, low: int) -> str:
    return " | ".join(
        f"{root}{low} . {root}{low} {root}{low} {root}{low + 1} . {root}{low} {root}{low} " * 2
        for root in roots.split()
    )


MUSIC = {
    "swap": Tune(
        126,
        Voice(LEAD, SWAP_MELODY, echo=0.22),
        Voice(PLUCK, SWAP_CHORDS, volume=0.8),
        Voice(BASS, SWAP_BASS),
        Drums("k.h. s.h. k.hk s.hh | % | % | k.h. s.hk .sk. s.ss", volume=0.7),
        volume=0.85,
    ),
    "defence": Tune(
        168,
        Voice(SQUARE, FIGHT_MELODY, volume=1.25, echo=0.15),
        Voice(PLUCK, FIGHT_MELODY, volume=0.6, transpose=-12),
        Voice(SYNTH_BASS, gallop(FIGHT_ROOTS, 2), volume=0.8),
        Drums("K.hh S.hk k.kh S.ho | % | % | K.hh S.hk s.ss ttSS", volume=0.75),
    ),
    "ruins": Tune(
        72,
        Voice(LEAD, "B4 - E5 G5 | F#5 - E5 - | C5 - E5 A5 | F#5 - D#5 -", echo=0.3),
        Voice(PLUCK, "E3 B3 G4 B3 | C3 G3 E4 G3 | A2 E3 C4 E3 | B2 F#3 B3 F#3"),
        Voice(BASS, "E2 | C2 | A1 | B1", volume=0.8),
        volume=0.55,
    ),
}
