"""The sounds of battle, and three tunes in D minor that grow with it."""

from games.kit.audio.music import BASS, BELL, BRASS, FLUTE, LEAD, PAD, PLUCK, Drums, Tune, Voice
from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import (
    HOLD,
    Envelope,
    Samples,
    arpeggio,
    delay,
    echo,
    highpass,
    mix,
    noise,
    sequence,
    tone,
)

BREATH = Envelope(attack=0.03, decay=0.5, sustain=0.65, release=0.06)


def horn(*notes: tuple[str, float]) -> Samples:
    """A call of (pitch, seconds) notes."""
    blown = [tone(*note, "saw", shape=BREATH, vibrato=0.15, muffle=1900) for note in notes]
    return echo(sequence(*blown), 0.14, 0.25, repeats=2)


def clang(pitch: float, seconds: float) -> Samples:
    """Steel on steel: partials that are out of tune with one another, after a scrape."""
    partials = [tone(pitch * ratio, seconds / ratio, "sine") * 0.3 for ratio in (1, 1.47, 2.09)]
    return mix(*partials, highpass(noise(0.04, 7000), 2000) * 0.6)


def thud(pitch: float, seconds: float) -> Samples:
    return mix(tone(pitch, seconds, to=pitch * 0.4) * 0.7, noise(seconds * 0.6, pitch * 7) * 0.4)


def collapse() -> Samples:
    stones = [delay(thud(130 - 12 * i, 0.3) * 0.4, 0.17 * i) for i in range(5)]
    return mix(noise(1.6, 900, to=90) * 0.5, *stones)


def victory() -> Samples:
    call = horn(("D4", 0.14), ("F#4", 0.14), ("A4", 0.14), ("D5", 0.42), ("A4", 0.14), ("D5", 1.1))
    below = horn(("D3", 0.42), ("G3", 0.56), ("F#3", 1.1))
    bells = delay(arpeggio("D6 F#6 A6 D7", 0.09, "bell", ring=0.9), 1.0)
    return mix(collapse() * 0.7, delay(mix(call * 0.55, below * 0.35, bells * 0.2), 0.45))


def defeat() -> Samples:
    call = horn(("A4", 0.36), ("G4", 0.36), ("F4", 0.36), ("E4", 0.5), ("D4", 1.2))
    below = horn(("D3", 0.72), ("Bb2", 0.36), ("A2", 0.5), ("D2", 1.2))
    return mix(collapse() * 0.7, delay(mix(call * 0.45, below * 0.4), 0.5))


CHORDS = """
    D3+F3+A3 | %        | C3+E3+G3 | D3+F3+A3 | Bb2+D3+F3 | C3+F3+A3 | C3+E3+G3 | C#3+E3+A3
"""
BRIDGE_CHORDS = """
    C3+F3+A3 | C3+E3+G3 | D3+G3+Bb3 | D3+F3+A3 | D3+F3+Bb3 | C3+F3+A3 | D3+G3+Bb3 | C#3+E3+A3
"""
THEME = """
    D5 - - A4 D5 - E5 - | F5 - E5 D5 A5 - - - | G5 - - E5 C5 - E5 G5 | F5 E5 D5 - A4 - - .
    Bb4 - - D5 F5 - Bb5 - | A5 - G5 F5 C5 - F5 - | G5 - E5 - C5 D5 E5 G5 | E5 - - - C#5 - A4 .
"""
ANSWER = """
    D5 - - A4 D5 - E5 - | F5 - G5 A5 D6 - - - | C6 - - G5 E5 - G5 C6 | A5 G5 F5 - D5 - - .
    F5 - - D5 Bb4 D5 F5 Bb5 | A5 - - F5 C6 - A5 - | G5 - - E5 G5 A5 G5 E5 | A5 - - - - - . .
"""
BRIDGE = """
    A5 - - C6 | G5 - - E5 | G5 - A5 Bb5 | A5 - F5 D5 | F5 - G5 A5 Bb5 - D6 - | C6 - A5 F5
    G5 - Bb5 - A5 - G5 F5 | E5 - A5 .
"""
BASS_LINE = """
    D2 . D2 D2 A2 . D2 D2 | % | C2 . C2 C2 G2 . C2 C2 | D2 . D2 D2 A2 . D2 C2
    Bb1 . Bb1 Bb1 F2 . Bb1 Bb1 | F2 . F2 F2 C3 . F2 F2 | C2 . C2 C2 G2 . C2 C2
    A1 . A2 G2 F2 . E2 .
"""
BRIDGE_BASS = """
    F2 F2 C3 F2 | C2 C2 G2 C2 | G2 G2 D3 G2 | D2 D2 A2 D2
    Bb1 Bb1 F2 Bb1 | F2 F2 C3 F2 | G2 G2 D3 G2 | A2 G2 F2 E2
"""
HARP = """
    D4 A4 D5 A4 F4 A4 D5 A4 | % | C4 G4 C5 G4 E4 G4 C5 G4 | D4 A4 D5 A4 F4 A4 D5 A4
    Bb3 F4 Bb4 F4 D4 F4 Bb4 F4 | C4 F4 A4 F4 C5 F4 A4 F4 | C4 G4 C5 G4 E4 G4 C5 G4
    A3 E4 A4 E4 C#4 E4 A4 E4
"""
BRIDGE_HARP = """
    F4 A4 C5 F5 C5 A4 F4 A4 | E4 G4 C5 E5 C5 G4 E4 G4 | G4 Bb4 D5 G5 D5 Bb4 G4 Bb4
    F4 A4 D5 F5 D5 A4 F4 A4 | F4 Bb4 D5 F5 D5 Bb4 F4 Bb4 | F4 A4 C5 F5 C5 A4 F4 A4
    G4 Bb4 D5 G5 D5 Bb4 G4 Bb4 | E4 A4 C#5 E5 C#5 A4 E4 A4
"""
REST = ". |" * 8

MUSTER = Tune(
    104,
    Voice(FLUTE, THEME, volume=0.7, echo=0.3),
    Voice(PLUCK, HARP, volume=0.7),
    Voice(PAD, CHORDS),
    Drums("t... ..r. t..r r..."),
    volume=0.7,
)
MARCH = Tune(
    124,
    Voice(BRASS, THEME + ANSWER + REST, transpose=-12, echo=0.2),
    Voice(FLUTE, REST + ANSWER + BRIDGE, volume=0.8, echo=0.25),
    Voice(PLUCK, HARP * 2 + BRIDGE_HARP, volume=0.6),
    Voice(PAD, CHORDS * 2 + BRIDGE_CHORDS),
    Voice(BASS, BASS_LINE * 2 + BRIDGE_BASS, volume=0.8),
    Drums("k.h. s.hh k.k. s.h. | % | % | k.h. s.hh k.ss Sstt", volume=0.6),
    Drums("c" + "| ." * 7, volume=0.6),
)
LAST_STAND = Tune(
    148,
    Voice(LEAD, THEME + ANSWER, echo=0.2),
    Voice(BRASS, THEME + ANSWER, volume=0.7, transpose=-12),
    Voice(BELL, HARP, volume=0.3, transpose=12),
    Voice(PAD, CHORDS),
    Voice(BASS, BASS_LINE, volume=0.9),
    Drums("k.hh s.hk k.hh s.o. | % | % | k.hh s.hk ssSs tttt", volume=0.7),
    Drums("c" + "| ." * 3, volume=0.6),
)

SOUNDTRACK = Soundtrack(
    effects={
        "select": lambda: tone("A5", 0.09, to="B5") * 0.35,
        "refuse": lambda: arpeggio("E3 Bb2", 0.09, "square", ring=0.16) * 0.35,
        "hire guard": lambda: mix(arpeggio("D5 A5", 0.06, "pulse"), clang(1800, 0.2)) * 0.35,
        "hire archer": lambda: arpeggio("F5 A5 D6", 0.045) * 0.5,
        "hire knight": lambda: mix(horn(("A3", 0.09), ("D4", 0.25)), thud(150, 0.15)) * 0.45,
        "guard": lambda: clang(1500, 0.14) * 0.42,
        "archer": lambda: mix(tone(900, 0.1, to=380), noise(0.1, 7000, to=2500) * 0.5) * 0.24,
        "knight": lambda: mix(clang(820, 0.2), thud(170, 0.11)) * 0.34,
        "scout": lambda: thud(260, 0.08) * 0.42,
        "elite": lambda: thud(150, 0.16) * 0.4,
        "kill": lambda: mix(thud(300, 0.07), arpeggio("A5 D6", 0.055, "bell", ring=0.3)) * 0.42,
        "loss": lambda: mix(tone("A4", 0.32, "pulse", to="A2", muffle=2000), thud(140, 0.2)) * 0.3,
        "income": lambda: tone("D7", 0.12, "sine") * 0.07,
        "batter": lambda: mix(thud(110, 0.22), delay(noise(0.2, 2200) * 0.25, 0.05)) * 0.3,
        "alarm": lambda: sequence(*(tone(n, 0.13, shape=HOLD) for n in ["A5", "F5"] * 2)) * 0.3,
        "wave": lambda: mix(horn(("D3", 0.2), ("A3", 0.75)), thud(90, 0.5)) * 0.55,
        "cleared": lambda: echo(arpeggio("D5 F5 A5 D6 F6 A6", 0.06, "bell", ring=0.5)) * 0.5,
        "victory": victory,
        "defeat": defeat,
    },
    music={"muster": MUSTER, "march": MARCH, "last stand": LAST_STAND},
)
