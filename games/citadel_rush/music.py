"""Three tunes in D minor that grow with the battle."""

from games.kit.audio.music import BASS, BELL, BRASS, FLUTE, LEAD, PAD, PLUCK, Drums, Tune, Voice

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

MUSIC = {"muster": MUSTER, "march": MARCH, "last stand": LAST_STAND}
