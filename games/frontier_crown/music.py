"""A slow waltz in G that fills out as the village grows, and a dance for the Village Head."""

from games.kit.audio.music import (
    BASS,
    BELL,
    FLUTE,
    HARMONY,
    HARP,
    MARIMBA,
    MELODY,
    PAD,
    REED,
    STRINGS,
    Drums,
    Section,
    Strain,
    Tune,
    Voice,
)

SETTING_OUT = Strain(
    "G | D | C | G | G | C | Am | D",
    """
    B4 - - D5 G5 - | F#5 - - E5 D5 - | E5 - - G5 E5 C5 | D5 - .
    B4 - - D5 G5 - | A5 - - G5 E5 - | C5 - E5 - D5 C5 | A4 - .
    """,
)
HOMEWARD = Strain(
    "Em | G | C | G | Am | D | G | G",
    """
    E5 - - F#5 G5 - | D5 - B4 | C5 - - D5 E5 - | B4 - G4
    A4 - - B4 C5 E5 | D5 - - C5 A4 - | G4 - - | - . .
    """,
)
RIVER = Strain(
    "C | D | Bm | Em | Am | Bm | C | D",
    """
    E5 G5 C6 | A5 - - F#5 D5 - | F#5 - B5 - A5 F#5 | G5 - E5
    C5 E5 A5 | F#5 - - D5 B4 - | C5 D5 E5 - G5 - | F#5 - .
    """,
)
DUSK = Strain(
    "Em | Am | Em | Bm | C | G | F | D",
    """
    B4 - E5 | E5 - - D5 C5 - | B4 - G4 | F#4 - .
    G4 C5 E5 | D5 - - B4 G4 - | A4 C5 F5 | D5 - .
    """,
)
BARN_DANCE = Strain(
    "G | G | F | C | G | Em | D7 | G",
    """
    G5 D5 B4 D5 G5 A5 | B5 G5 D5 | F5 C5 A4 C5 F5 G5 | E5 C5 G4
    G5 D5 B4 D5 G5 A5 | B5 G5 E5 | F#5 G5 A5 F#5 D5 C5 | B4 G4 .
    """,
)
BIRDSONG = Strain(
    SETTING_OUT.chords,
    ". | . . . . A5 B5 | G5 - E5 | D5 - . | . | . . . . G5 A5 | E5 - C5 | D5 - .",
)

flute = Voice(FLUTE, MELODY, volume=0.7, echo=0.22, pan=-0.2)
reed = Voice(REED, MELODY, volume=0.85, transpose=-12, pan=0.2)
fiddle = Voice(STRINGS, MELODY, volume=1.1, pan=-0.25)
plucked = Voice(HARP, MELODY, volume=1.5, echo=0.25, pan=-0.25)
second = Voice(REED, HARMONY, volume=0.5, pan=0.5)
picking = Voice(HARP, "1 2 3 2 3 2", volume=0.6, pan=0.55)
rolling = Voice(HARP, "1 2 3 4 5 3 | 1 2 3 5 4 2", volume=0.55, pan=0.55)
strumming = Voice(HARP, ". * *", volume=0.65)
pad = Voice(PAD, "*", volume=0.8)
bass = Voice(BASS, "r - .", volume=0.6)
swaying = Voice(BASS, "r - . | r - f", volume=0.6)
tabor = Drums("k r r | k r r | k r r | k. rr r.", volume=0.7)
claps = Drums("b. px p. | b. px pp", volume=0.5)

MUSIC = {
    "meadow": Tune(
        92,
        Section(SETTING_OUT, flute, picking, bass),
        Section(HOMEWARD, flute, picking, pad, bass),
        Section(RIVER, reed, rolling, swaying),
        Section(BIRDSONG, flute, rolling, pad, bass),
        Section(DUSK, plucked, pad, bass),
        Section(SETTING_OUT, fiddle, second, strumming, swaying),
        Section(BARN_DANCE, plucked, strumming, swaying),
        Section(SETTING_OUT, reed, picking, pad, bass, key=5),
        Section(RIVER, flute, second, strumming, swaying),
        Section(DUSK, fiddle, rolling, bass),
        Section(BARN_DANCE, flute, picking, swaying),
        Section(HOMEWARD, fiddle, second, rolling, pad, bass),
        Voice(MARIMBA, ". . . 4 . 5 | . . 6 . 4 .", volume=0.6, pan=-0.7, layer="houses"),
        Voice(BELL, "6 . . | .", volume=0.35, transpose=12, echo=0.3, pan=0.5, layer="steward"),
        Drums("t. xx x. | r. xx x.", volume=0.85, layer="steward"),
        beats_a_bar=3,
        volume=0.93,
    ),
    "festival": Tune(
        108,
        Section(BARN_DANCE, fiddle, strumming, swaying, tabor),
        Section(SETTING_OUT, flute, second, picking, pad, swaying, tabor),
        Section(HOMEWARD, fiddle, second, strumming, swaying, claps),
        Section(RIVER, flute, reed, rolling, swaying, tabor),
        Section(BARN_DANCE, flute, second, strumming, swaying, claps),
        Section(BARN_DANCE, reed, rolling, pad, swaying, claps, key=5),
        Section(RIVER, plucked, strumming, pad, bass, tabor),
        Section(DUSK, flute, second, rolling, bass),
        Section(BIRDSONG, fiddle, picking, pad, swaying, claps),
        Section(SETTING_OUT, fiddle, reed, strumming, swaying, claps),
        Section(HOMEWARD, plucked, second, picking, bass, tabor),
        Section(RIVER, fiddle, second, strumming, swaying, claps),
        Section(DUSK, reed, picking, pad, swaying, tabor),
        Section(SETTING_OUT, flute, reed, rolling, pad, swaying, claps),
        Voice(BELL, MELODY, volume=0.2, transpose=12, pan=0.6),
        beats_a_bar=3,
        volume=0.82,
    ),
}
