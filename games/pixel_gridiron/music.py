"""The pep band: a drumline, a bass and a few beeps during play, and a tune for each result."""

from games.kit.audio.music import (
    BASS,
    HARMONY,
    MELODY,
    PLUCK,
    SQUARE,
    Drums,
    Section,
    Strain,
    Tune,
    Voice,
)

FIGHT_SONG = Strain(
    "C | F C | F C | G | C | F C | F G | C",
    """
    C5 - . G4 C5 E5 G5 - | A5 - G5 E5 G5 - - . | F5 - . A5 G5 F5 E5 - | D5 E5 F5 D5 G5 - - .
    C5 - . G4 C5 E5 G5 - | A5 - C6 A5 G5 - E5 . | F5 A5 G5 E5 F5 D5 B4 D5 | C5 G4 C5 .
    """,
)
LONG_WALK = Strain("Am | F | Dm | E", "E4 - D4 C4 | A3 - - . | F4 - E4 C4 | B3 - - .")
# The calls are scraps of the fight song. They leave room for the whistle and the crowd.
HUDDLE = Strain(
    "C | C | F | G | C | C | F G | C",
    ". | C4 . . G3 C4 E4 G4 . | . | . . D4 E4 F4 D4 G4 . | . | C4 . . G3 C4 E4 G4 . | . | C4 .",
)
SCRIMMAGE = Strain(
    "F | F | C | C | Bb | F | G | G",
    "A4 . G4 F4 . . . . | . | G4 . E4 C4 . . . . | . | F4 . D4 Bb3 . . . . | . | B3 . D4 . | G4 .",
)
GOAL_LINE = Strain(
    "Am | Am | F | F | Ab | Bb | G | G",
    "E4 . . E4 . . A4 . | . | F4 . . F4 . . A4 . | . | Ab4 . | Bb4 . | B4 . . B4 . . D5 . | .",
)

beeps = Voice(SQUARE, MELODY, volume=0.6, echo=0.25, pan=-0.3)
blips = Voice(PLUCK, MELODY, volume=1.4, transpose=12, echo=0.3, pan=0.3)
strut = Voice(BASS, "r - . r - . f . | r - . r - f R f", volume=0.8)
walk = Voice(BASS, "r - t . f - t . | r - t . f - R .", volume=0.8)
bounce = Voice(BASS, "r - . R . r f - | r - . R . f t -", volume=0.8)
rims = Drums("k.h. r.h. k.hk r.h. | k.h. r.h. k.hk r.rr", volume=0.6)
cadence = Drums("k.ss s.s. k.ss s... | k.ss s.s. k.s. ssS. | % | k... t.t. k.tt t.S.", volume=0.45)
toms = Drums("b..t ..t. b.t. r... | b..t ..t. b.tt r.r.", volume=0.5)
rolls = Drums("k..sss k..s.. | k..sss k.ss.. | % | k.tk.t ssssss", volume=0.45)

MUSIC = {
    "drumline": Tune(
        116,
        Section(HUDDLE, strut, rims),
        Section(HUDDLE, beeps, strut, cadence),
        Section(SCRIMMAGE, blips, walk, rims),
        Section(GOAL_LINE, beeps, bounce, toms),
        Section(FIGHT_SONG, walk, cadence),
        Section(SCRIMMAGE, beeps, bounce, rolls),
        Section(HUDDLE, blips, bounce, toms),
        Section(GOAL_LINE, strut, cadence),
        Section(HUDDLE, beeps, walk, rolls, key=5),
        Section(SCRIMMAGE, strut, toms),
        Section(GOAL_LINE, blips, walk, rolls),
        Section(FIGHT_SONG, blips, bounce, rims),
        Voice(PLUCK, ". * . . . * . *", volume=0.95, layer="offense"),
        Drums("b... p... b... p... | b... p... b.b. p.p.", volume=0.45, layer="defense"),
        Drums("hxhx sxhx hxhx sxos", volume=0.7, layer="clutch"),
        Voice(PLUCK, "4 . 4 . 4 . 4 5", volume=0.7, transpose=12, pan=0.6, layer="clutch"),
        reverb=0.14,
        volume=1.17,
    ),
    "fight song": Tune(
        144,
        Section(FIGHT_SONG, Voice(SQUARE, MELODY, pan=-0.2)),
        Section(FIGHT_SONG, Voice(SQUARE, MELODY, pan=-0.3), Voice(SQUARE, HARMONY, 0.6, pan=0.5)),
        Section(SCRIMMAGE, beeps, blips),
        Voice(BASS, "r f r f"),
        Drums("k.ss k.s. k.ss k.S.", volume=0.7),
        volume=0.8,
    ),
    "long walk": Tune(84, Section(LONG_WALK, beeps), Voice(BASS, "r f"), volume=0.65),
}
