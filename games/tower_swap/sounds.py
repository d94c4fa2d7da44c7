"""Tower Swap's chiptunes and effects."""

from games.kit.audio.music import BASS, LEAD, PLUCK, SQUARE, SYNTH_BASS, Drums, Tune, Voice
from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import (
    SWELL,
    Samples,
    arpeggio,
    delay,
    echo,
    highpass,
    limit,
    mix,
    noise,
    tone,
)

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


def thud(seconds: float, brightness: float) -> Samples:
    return limit(mix(noise(seconds, brightness, to=120), tone(130, seconds * 0.7, "sine", to=34)))


def crumble(stones: int) -> Samples:
    """A blow, and then stones that tumble ever lower."""
    falling = (
        delay(noise(0.12, 1900 - 1400 * stone / stones, to=260) * 0.6, 0.09 + stone * 0.07)
        for stone in range(stones)
    )
    return limit(mix(thud(0.3 + stones * 0.07, 900), *falling))


def roar() -> Samples:
    growl = tone(120, 1.1, "saw", to=52, shape=SWELL, vibrato=2.5, muffle=1400)
    return limit(mix(growl, tone(181, 1.0, "saw", to=70, vibrato=3), noise(1.1, 900, to=250) * 0.6))


SOUNDTRACK = Soundtrack(
    effects={
        "blip": lambda: tone("A5", 0.06, "square", to="E6") * 0.25,
        "tick": lambda: tone("E5", 0.03, "square") * 0.14,
        "whoosh": lambda: highpass(noise(0.2, 900, to=6000, shape=SWELL), 500) * 0.5,
        "refuse": lambda: arpeggio("E3 C3", 0.08, "square", ring=0.12) * 0.3,
        "land": lambda: mix(tone(150, 0.07, to=70), noise(0.03, 1200) * 0.3) * 0.28,
        "power-up": lambda: arpeggio("G4 D5 G5 B5 D6 G6", 0.04, "pulse", ring=0.14) * 0.42,
        "super": lambda: (
            limit(echo(arpeggio("G4 B4 D5 G5 A4 C#5 E5 A5 B5 D#6 F#6 B6", 0.04, "pulse"))) * 0.48
        ),
        "chest": lambda: arpeggio("B5 E6 G6 B6 G6 B6 E7", 0.05, "square", ring=0.16) * 0.3,
        "anvil": lambda: limit(mix(tone("E6", 0.6, "bell"), noise(0.04, 7000))) * 0.5,
        "splash": lambda: (
            limit(mix(noise(0.45, 5000, to=900), tone(260, 0.14, "sine", to=820))) * 0.4
        ),
        "count": lambda: tone("B4", 0.16, "square") * 0.28,
        "horn": lambda: arpeggio("E4 E4 B4 E5", 0.11, "saw", ring=0.35) * 0.45,
        "bolt": lambda: tone(900, 0.08, "thin", to=260) * 0.2,
        "arrow": lambda: highpass(noise(0.07, 8000, to=2500), 1500) * 0.2,
        "cannon": lambda: thud(0.22, 1500) * 0.42,
        "explosion": lambda: thud(0.5, 3200) * 0.55,
        "hit": lambda: (
            mix(noise(0.06, 2600, to=700), tone(240, 0.05, "square", to=120) * 0.4) * 0.2
        ),
        "slain": lambda: (
            limit(
                mix(tone(620, 0.2, "pulse", to=90), delay(tone("B6", 0.12, "square") * 0.33, 0.12))
            )
            * 0.34
        ),
        "shatter": lambda: (
            limit(mix(highpass(noise(0.3, 11000), 3500), arpeggio("B6 F#6 D7 A6", 0.035))) * 0.36
        ),
        "roar": lambda: roar() * 0.7,
        "crumble": lambda: crumble(7) * 0.75,
        "collapse": lambda: crumble(20) * 0.8,
        "dawn": lambda: arpeggio("D5 G5 B5 D6 B5 D6 G6", 0.085, "pulse", ring=0.3) * 0.38,
        "trophy": lambda: (
            arpeggio("G4 C5 E5 G5 C6 A4 D5 F#5 A5 D6 B4 D5 G5 B5 D6 G6", 0.09, "pulse", ring=0.5)
            * 0.5
        ),
    },
    music={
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
    },
)
