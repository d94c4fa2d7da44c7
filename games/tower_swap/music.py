"""Tower Swap's chiptunes: a bright march in G by day, and a gallop in E minor by night."""

from games.kit.audio.music import (
    BASS,
    HARMONY,
    LEAD,
    MELODY,
    PLUCK,
    SQUARE,
    SYNTH_BASS,
    Drums,
    Section,
    Strain,
    Tune,
    Voice,
)

MARCH = Strain(
    "G | Em | C | D | G | Em | C D | G",
    """
    G4 - B4 D5 G5 - - D5 | E5 - G5 E5 D5 - B4 - | C5 - E5 G5 A5 - G5 E5 | F#5 - D5 - A4 - . .
    G4 - B4 D5 G5 - A5 B5 | G5 - E5 G5 B5 - A5 G5 | E5 - A5 G5 F#5 - D5 F#5 | G5 - - - . D5 E5 F#5
    """,
)
RAMPARTS = Strain(
    "C | D | Bm | Em | Am | C | Dsus4 | D7",
    """
    G5 - - E5 C5 - E5 G5 | A5 - - F#5 D5 - F#5 A5 | B5 - A5 B5 F#5 - D5 F#5 | G5 - F#5 G5 E5 - . .
    E5 E5 . A5 C6 - B5 A5 | G5 G5 . E5 G5 - A5 B5 | A5 - D6 - C6 B5 A5 G5 | F#5 - A5 - D5 - . .
    """,
)
QUARRY = Strain(
    "Em | Bm | C | G | Am | Em | F | D",
    """
    B4 - - E5 G5 - F#5 E5 | F#5 - - D5 B4 - . . | C5 - - E5 G5 - A5 G5 | D5 - - - . B4 C5 D5
    E5 - - C5 A4 - C5 E5 | G5 - F#5 E5 B4 - . . | A4 - C5 F5 A5 - G5 F5 | F#5 - - - A5 - . .
    """,
)
WORKSHOP = Strain(
    "C | G/B | Am | G | C | G/B | A7 | D7",
    """
    E5 . G5 . C6 B5 . G5 | . D5 . G5 B5 A5 . G5 | C5 . E5 . A5 G5 . E5 | D5 B4 . .
    E5 . G5 . C6 D6 . E6 | . D6 . B5 G5 A5 . B5 | C#6 A5 E5 G5 | F#5 A5 C6 .
    """,
)
BANNERS = Strain(
    "Eb | F | G | G | Eb | F | Dsus4 | D",
    """
    G5 - - Eb5 Bb4 - Eb5 G5 | A5 - - F5 C5 - F5 A5 | B5 - - - G5 - D5 G5 | B5 A5 G5 A5 B5 - . .
    Bb5 - - G5 Eb5 - G5 Bb5 | C6 - - A5 F5 - A5 C6 | D6 - A5 G5 | F#5 - - - . D5 E5 F#5
    """,
)
GALLOP = Strain(
    "Em | Em | C | D | Em | Em | C | B",
    """
    E5 . E5 G5 B5 - A5 G5 | F#5 G5 E5 - B4 - E5 F#5 | G5 . G5 A5 C6 - B5 A5 | F#5 A5 D5 F#5
    E5 . E5 G5 B5 - D6 B5 | E6 - D6 B5 G5 - A5 B5 | C6 B5 A5 G5 A5 G5 F#5 E5 | D#5 F#5 B5 .
    """,
)
WINGS = Strain(
    "Am | Em | F | B | C | D | Em | B",
    """
    A5 - - C6 E6 - D6 C6 | B5 - - G5 E5 - G5 B5 | C6 - - A5 F5 - A5 C6 | B5 A5 G5 F#5 D#5 - B4 -
    E5 G5 C6 G5 E5 G5 C6 E6 | D6 A5 F#5 A5 D6 A5 D6 F#6 | E6 B5 G5 E5 | F#5 F#5 . F#5 B5 - D#6 -
    """,
)
SIEGE = Strain(
    "C | D | Bm | Em | Am | D | G | B7",
    """
    E5 - - G5 | F#5 - - A5 | B5 - F#5 D5 | E5 - - .
    C5 - E5 A5 | F#5 - D5 A5 | B5 - G5 D5 | D#5 - F#5 B5
    """,
)
VOLLEY = Strain(
    "Em | F | Em | D | Em | F | G Am | B",
    """
    E5 E5 . B4 E5 . G5 E5 | F5 F5 . C5 F5 . A5 F5 | E5 E5 . B4 E5 G5 B5 G5 | A5 F#5 D5 .
    E5 E5 . B4 E5 . G5 B5 | C6 C6 . A5 F5 . A5 C6 | D6 B5 G5 B5 C6 A5 E5 A5 | B5 F#5 D#5 B4
    """,
)
RUINS = Strain("Em | C | Am | B", "B4 - E5 G5 | F#5 - E5 - | C5 - E5 A5 | F#5 - D#5 -")

lead = Voice(LEAD, MELODY, echo=0.22, pan=-0.1)
square = Voice(SQUARE, MELODY, volume=1.2, echo=0.18, pan=0.1)
low = Voice(SQUARE, MELODY, volume=1.2, transpose=-12, echo=0.2, pan=-0.15)
picked = Voice(PLUCK, MELODY, volume=2.8, echo=0.35, pan=-0.2)
second = Voice(SQUARE, HARMONY, volume=0.6, pan=0.55)
below = Voice(PLUCK, MELODY, volume=1.1, transpose=-12, pan=-0.55)
rocking = Voice(PLUCK, "1 2 3 2 1 2 3 2", volume=0.9, pan=0.6)
offbeats = Voice(PLUCK, ". * . * . * . 4", volume=1.3)
ripples = Voice(PLUCK, "1 2 3 4 5 4 3 2 1 2 3 4 6 5 4 3", volume=0.75, pan=-0.6)
stabs = Voice(SQUARE, "* . . * . . * .", volume=0.6)
walking = Voice(BASS, "r . r f r . f . | r . r f R . f t")
striding = Voice(BASS, "r - f - r - f R", volume=0.8)
held = Voice(BASS, "r - - f", volume=0.7)
galloping = Voice(SYNTH_BASS, "r . r r R . r r r . r r R . r r", volume=0.95)
pumping = Voice(SYNTH_BASS, "r R r R r R f R", volume=0.85)
stepping = Drums("k.h. s.h. k.hk s.hh | % | % | k.h. s.hk .sk. s.ss", volume=0.7)
ticking = Drums("k... r... k.k. r... | % | % | k... r... k.r. r.rr", volume=0.7)
charging = Drums("K.hh S.hk k.kh S.ho | % | % | K.hh S.hk s.ss ttSS", volume=0.7)
halved = Drums("K.h. h.hk S.h. h.hh | % | % | K.h. h.hk S.t. t.tt", volume=0.7)
crash = Drums("c" + "| ." * 7, volume=0.6)
_BOSS = (
    Drums("b..b ..t. b..b .tt.", volume=0.5, layer="boss"),
    Voice(SQUARE, "r+f - - . | . . r+f r+f", volume=0.5, layer="boss"),
)

MUSIC = {
    "swap": Tune(
        126,
        Section(MARCH, lead, rocking, walking, stepping),
        Section(RAMPARTS, lead, offbeats, striding, stepping),
        Section(MARCH, square, second, ripples, walking, stepping, crash),
        Section(QUARRY, picked, rocking, held, ticking),
        Section(WORKSHOP, square, offbeats, walking, ticking),
        Section(BANNERS, lead, second, ripples, striding, stepping, crash),
        Section(MARCH, picked, stabs, held, ticking),
        Section(MARCH, low, rocking, striding, stepping, key=5),
        Section(WORKSHOP, lead, second, stabs, walking, stepping),
        Section(QUARRY, low, ripples, striding, ticking),
        Section(RAMPARTS, square, below, rocking, walking, stepping),
        Section(BANNERS, square, below, stabs, walking, stepping, crash),
        Drums("rhXh rhXh rhXh rhrr", volume=1.2, layer="hurry"),
        Voice(PLUCK, "4 . 4 . 5 . 4 6", volume=1.1, transpose=12, pan=0.7, layer="hurry"),
        *_BOSS,
        reverb=0.08,
        volume=0.74,
    ),
    "defence": Tune(
        168,
        Section(GALLOP, square, below, galloping, charging, crash),
        Section(WINGS, square, offbeats, galloping, charging),
        Section(VOLLEY, lead, stabs, pumping, charging, crash),
        Section(SIEGE, lead, second, ripples, striding, halved),
        Section(GALLOP, lead, second, rocking, pumping, charging, crash),
        Section(GALLOP, low, ripples, galloping, charging, key=5),
        Section(WINGS, lead, below, stabs, pumping, halved),
        Section(MARCH, square, second, galloping, charging, crash),
        Section(VOLLEY, low, offbeats, galloping, halved),
        Section(QUARRY, lead, ripples, pumping, charging),
        Section(SIEGE, square, below, stabs, galloping, charging, crash),
        Section(GALLOP, picked, stabs, striding, halved),
        Section(VOLLEY, square, second, ripples, galloping, charging, crash),
        Section(RAMPARTS, lead, below, offbeats, pumping, charging),
        Section(SIEGE, low, rocking, pumping, halved),
        Section(WINGS, lead, second, ripples, galloping, charging, crash),
        Voice(SQUARE, "5 4 5 4 5 4 5 4 | .", volume=0.4, transpose=12, pan=0.7, layer="danger"),
        *_BOSS,
        reverb=0.06,
        volume=0.66,
    ),
    "ruins": Tune(
        72,
        Section(RUINS, lead, Voice(PLUCK, "1 2 4 2", pan=0.5), held),
        Section(QUARRY, picked, rocking, held),
        volume=0.7,
    ),
}
