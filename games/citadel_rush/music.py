"""Three tunes in D minor that grow with the battle. They share one theme."""

from games.kit.audio.music import (
    BASS,
    BELL,
    BRASS,
    FLUTE,
    HARMONY,
    HARP,
    LEAD,
    MELODY,
    PAD,
    STRINGS,
    Drums,
    Section,
    Strain,
    Tune,
    Voice,
)

THEME = Strain(
    "Dm | Dm | C | Dm | Bb | F | C | A",
    """
    D5 - - A4 D5 - E5 - | F5 - E5 D5 A5 - - - | G5 - - E5 C5 - E5 G5 | F5 E5 D5 - A4 - - .
    Bb4 - - D5 F5 - Bb5 - | A5 - G5 F5 C5 - F5 - | G5 - E5 - C5 D5 E5 G5 | E5 - - - C#5 - A4 .
    """,
)
ANSWER = Strain(
    THEME.chords,
    """
    D5 - - A4 D5 - E5 - | F5 - G5 A5 D6 - - - | C6 - - G5 E5 - G5 C6 | A5 G5 F5 - D5 - - .
    F5 - - D5 Bb4 D5 F5 Bb5 | A5 - - F5 C6 - A5 - | G5 - - E5 G5 A5 G5 E5 | A5 - - .
    """,
)
BRIDGE = Strain(
    "F | C | Gm | Dm | Bb | F | Gm | A",
    """
    A5 - - C6 | G5 - - E5 | G5 - A5 Bb5 | A5 - F5 D5
    F5 - G5 A5 Bb5 - D6 - | C6 - A5 F5 | G5 - Bb5 - A5 - G5 F5 | E5 - A5 .
    """,
)
VIGIL = Strain(
    "Gm | Dm | Gm | Dm | Eb | Bb | Asus4 | A",
    """
    Bb4 - D5 G5 | F5 - - D5 | G5 - Bb5 G5 | A5 - - .
    G5 - Eb5 Bb4 | D5 - F5 Bb5 | A5 - E5 D5 | C#5 - - .
    """,
)
CHARGE = Strain(
    "Dm | G | Dm | G | Bb | C | Dm | A",
    """
    D5 . D5 D5 F5 - A5 - | B5 - - A5 G5 - D5 - | D5 . D5 D5 F5 - A5 - | B5 D6 B5 G5
    F5 . F5 F5 Bb5 - D6 - | C6 G5 E5 G5 | A5 - F5 D5 F5 - A5 - | E5 C#5 A4 .
    """,
)
SORTIE = Strain(
    "Gm | C | F | Bb | Edim | A | Dm | A7",
    """
    G5 - - D5 G5 - Bb5 - | C6 - G5 E5 G5 - - - | F5 - - C5 F5 - A5 - | Bb5 - F5 D5 F5 - - -
    E5 - - Bb4 E5 - G5 - | A5 - E5 C#5 E5 - G5 - | F5 - E5 D5 A5 - F5 - | E5 - - - C#5 - A4 .
    """,
)

brass = Voice(BRASS, MELODY, transpose=-12, echo=0.18, pan=-0.2)
horns = Voice(BRASS, HARMONY, volume=0.55, transpose=-12, pan=0.5)
flute = Voice(FLUTE, MELODY, volume=0.7, echo=0.25, pan=0.25)
violins = Voice(STRINGS, MELODY, pan=-0.3)
violas = Voice(STRINGS, HARMONY, volume=0.6, pan=0.5)
fife = Voice(LEAD, MELODY, volume=0.75, echo=0.2, pan=0.2)
harp = Voice(HARP, "1 3 4 3 2 3 5 3", volume=0.6, pan=0.6)
sweeps = Voice(HARP, "1 2 3 4 5 6 5 4 3 4 5 4", volume=0.5, pan=-0.6)
bowed = Voice(STRINGS, "* - . * - . * -", volume=0.55)
pad = Voice(PAD, "*")
marching = Voice(BASS, "r . r r f . r r", volume=0.8)
treading = Voice(BASS, "r r f r", volume=0.7)
held = Voice(BASS, "r - - .", volume=0.55)
distant = Drums("t... ..r. t..r r...", volume=0.8)
snares = Drums("b.ss s.s. b.ss s... | % | % | b.ss s.ss b.ss Sstt", volume=0.5)
full = Drums("k.h. s.hh k.k. s.h. | % | % | k.h. s.hh k.ss Sstt", volume=0.6)
driving = Drums("k.hh s.hk k.hh s.o. | % | % | k.hh s.hk ssSs tttt", volume=0.65)
crash = Drums("c" + "| ." * 7, volume=0.6)
_LAYERS = (
    Voice(BRASS, ". . * . . * . . | . . * . . * . *", volume=0.4, layer="clash"),
    Drums("x.xx x.xx x.xx t.t.", volume=0.5, layer="clash"),
    Voice(BELL, "r+R . | .", volume=0.55, transpose=24, pan=0.4, layer="danger"),
    Drums("bb.. .... bb.. ....", volume=0.4, layer="danger"),
)

MUSIC = {
    "muster": Tune(
        104,
        Section(THEME, flute, harp, pad, held, distant),
        Section(VIGIL, violins, sweeps, pad, held, distant),
        Section(ANSWER, flute, violas, harp, held, distant),
        volume=0.89,
    ),
    "march": Tune(
        124,
        Section(THEME, brass, harp, pad, marching, snares, crash),
        Section(ANSWER, brass, flute, harp, pad, marching, full),
        Section(BRIDGE, flute, violas, sweeps, pad, treading, full, crash),
        Section(CHARGE, brass, horns, bowed, marching, snares),
        Section(VIGIL, flute, harp, pad, held, distant),
        Section(SORTIE, violins, violas, harp, treading, snares),
        Section(THEME, brass, sweeps, bowed, marching, full, crash, key=5),
        Section(VIGIL, violins, horns, sweeps, pad, treading, distant),
        Section(CHARGE, fife, harp, pad, marching, full, crash),
        Section(BRIDGE, brass, harp, pad, held, snares),
        Section(SORTIE, flute, horns, bowed, marching, full),
        Section(ANSWER, violins, brass, horns, sweeps, marching, full, crash),
        *_LAYERS,
        volume=0.7,
    ),
    "last stand": Tune(
        148,
        Section(THEME, fife, brass, harp, pad, marching, driving, crash),
        Section(CHARGE, brass, horns, bowed, marching, driving),
        Section(ANSWER, fife, horns, sweeps, pad, marching, driving, crash),
        Section(SORTIE, violins, brass, bowed, treading, snares),
        Section(BRIDGE, fife, violas, harp, pad, marching, full),
        Section(CHARGE, brass, sweeps, pad, marching, driving, crash, key=5),
        Section(VIGIL, violins, violas, sweeps, treading, snares),
        Section(THEME, brass, horns, bowed, marching, snares, crash),
        Section(SORTIE, fife, horns, harp, pad, marching, driving),
        Section(BRIDGE, violins, brass, sweeps, treading, driving, crash),
        Section(ANSWER, brass, bowed, harp, marching, full, key=5),
        Section(VIGIL, flute, horns, bowed, marching, snares),
        Section(CHARGE, fife, violas, harp, pad, marching, driving, crash),
        Section(ANSWER, violins, brass, horns, bowed, marching, driving),
        *_LAYERS,
        reverb=0.15,
        volume=0.67,
    ),
}
