"""A tune for each world. All keep to the white keys, so that tapping plays along."""

from dataclasses import replace

from games.kit.audio.music import (
    BASS,
    BELL,
    BRASS,
    FLUTE,
    GLASS,
    HARMONY,
    HARP,
    KEYS,
    MARIMBA,
    MELODY,
    PAD,
    PLUCK,
    REED,
    STRINGS,
    SYNTH_BASS,
    Drums,
    Instrument,
    Section,
    Strain,
    Tune,
    Voice,
)
from games.kit.audio.synth import Envelope

DRONE = Instrument("triangle", Envelope(0.5, 2.0, 0.8, 0.6), 0.6, reverb=0)

FANFARE = Tune(
    150,
    Voice(BRASS, "G4 C5 E5 G5 - E5 G5 - | E5+G5+C6 - - . | ."),
    Voice(BELL, ". | C6 E6 G6 C7 G6 C7 . . | .", echo=0.3),
    Voice(BASS, "C3 . G2 G2 | C3 - - . | ."),
    Drums("s.ssk.s. | C... | ...."),
    volume=0.8,
)


def _arrange(
    bpm: float,
    theme: Strain,
    reply: Strain,
    bridge: Strain,
    *,
    lead: Voice,
    answer: Voice,
    figure: Voice,
    flow: Voice,
    pad: Voice,
    bass: Voice,
    tapping: Voice | Drums,
    volume: float,
    beats_a_bar: int = 4,
    swing: float = 0.0,
    reverb: float = 0.3,
) -> Tune:
    """Three strains pass between two soloists, over a sparse `figure` or a busier `flow`."""
    lead, answer = replace(lead, pan=-0.25), replace(answer, pan=0.25)
    figure, flow = replace(figure, pan=0.6), replace(flow, pan=-0.6)
    second = replace(answer, notes=HARMONY, volume=answer.volume * 0.55, pan=0.55)
    return Tune(
        bpm,
        Section(theme, lead, pad),
        Section(reply, answer, figure, pad),
        Section(theme, answer, flow, pad),
        Section(bridge, lead, figure),
        Section(reply, lead, second, flow),
        Section(theme, figure, flow, pad),
        Section(bridge, answer, flow, pad),
        Section(theme, lead, second, figure, pad),
        Section(reply, lead, pad),
        Section(bridge, lead, second, flow, pad),
        bass,
        replace(tapping, layer="tapping"),
        Voice(lead.instrument, ". | . . 5 6", 0.2, 12, echo=0.4, pan=0.7, layer="helpers"),
        Voice(GLASS, "4+6", volume=0.3, transpose=12, layer="crown"),
        beats_a_bar=beats_a_bar,
        swing=swing,
        reverb=reverb,
        volume=volume,
    )


_NIGHT_SKY = Strain(
    "Cmaj7 | % | Am7 | % | Fmaj7 | % | Gsus4 | G",
    """
    E5 - - G5 - - D5 - | - - . . C5 D5 E5 - | C5 - - E5 - - A4 - | .
    A4 - C5 - E5 - - G5 | - - E5 - C5 - . . | D5 - - C5 - - A4 - | G4 - . .
    """,
)

MUSIC = {
    # A lullaby in C.
    "nightfall": _arrange(
        76,
        _NIGHT_SKY,
        Strain(
            "Fmaj7 | G6 | Em7 | Am7 | Dm7 | Fmaj7 | Gsus4 | G",
            """
            A4 - - C5 | D5 - E5 . | B4 - - G4 | A4 - - .
            D5 - C5 A4 | C5 - - E5 | D5 - - - | - - . .
            """,
        ),
        Strain(
            "Am7 | Em7 | Fmaj7 | C | Dm7 | Am7 | Fmaj7 | G",
            """
            A5 - - E5 - - G5 - | - - . . E5 D5 B4 - | C5 - - A4 - - E5 - | G5 - - .
            A5 - - F5 - - D5 - | E5 - - C5 - - A4 - | A4 C5 E5 G5 | D5 - - .
            """,
        ),
        lead=Voice(BELL, MELODY, volume=0.9, echo=0.35),
        answer=Voice(FLUTE, MELODY, volume=0.45, echo=0.3),
        figure=Voice(KEYS, "1 . 3 . . 4 . .", volume=0.45),
        flow=Voice(HARP, "1 2 3 4 5 4 3 2", volume=0.45),
        pad=Voice(PAD, "*", volume=0.8),
        bass=Voice(BASS, "r - - f | r - - .", volume=0.45),
        tapping=Drums("k.x. r.x. ..xk r.xx", volume=0.4),
        volume=1.38,
    ),
    # F Lydian: wide leaps over rippling harps.
    "aurora": _arrange(
        84,
        Strain(
            "Fmaj7 | G/F | Fmaj7 | G/F | Am7 | Em7 | Fmaj7 | G",
            """
            C5 - A5 - | B5 - G5 D5 | E5 - C6 - | B5 - - .
            A5 - E5 G5 | B4 - D5 G5 | A5 - C5 E5 | D5 - - .
            """,
        ),
        Strain(
            "Dm7 | Em7 | Fmaj7 | Am7 | Dm7 | Em7 | G | G6",
            """
            . . D5 F5 A5 - - - | . . E5 G5 B5 - - - | C6 - - A5 E5 - F5 - | E5 - - .
            . . F5 A5 D6 - C6 - | B5 - - G5 E5 - D5 - | D5 - G5 B5 | E5 - - .
            """,
        ),
        Strain(
            "C | G/B | Am7 | Fmaj7 | C/E | Dm7 | Fmaj7 | Gsus2",
            "G5 - - E5 | D5 - - B4 | C5 E5 G5 A5 | E5 | G5 - - C6 | A5 - F5 D5 | C5 E5 | D5 - - .",
        ),
        lead=Voice(FLUTE, MELODY, volume=0.5, echo=0.35),
        answer=Voice(KEYS, MELODY, volume=0.9, echo=0.35),
        figure=Voice(BELL, "6 . . 5 . . 4 .", volume=0.35, echo=0.3),
        flow=Voice(HARP, "1 2 3 4 5 6 7 6 5 4 3 2", volume=0.4),
        pad=Voice(GLASS, "*", volume=0.55),
        bass=Voice(DRONE, "r", volume=0.4),
        tapping=Drums("k.xx.x r.xx.x", volume=0.55),
        volume=1.19,
    ),
    # E Phrygian: low brass, circling the half step above the key note.
    "ember": _arrange(
        96,
        Strain(
            "Em | F | Em | Dm | Em | F | G F | Em",
            """
            E4 - - E4 G4 - B4 - | A4 - - G4 F4 - - - | E4 - - E4 G4 - E4 - | D4 - - .
            E4 - - E4 B4 - D5 - | C5 - - B4 A4 - - - | B4 G4 A4 F4 | E4 - - .
            """,
        ),
        Strain(
            "Am | Am | F | Em | Am | C | Dm F | Em",
            """
            A4 - C5 - E5 - - D5 | C5 B4 A4 - - - . . | A4 - C5 - F5 - - E5 | B4 - - .
            E5 - - D5 C5 - A4 - | G4 - C5 E5 | D5 A4 C5 A4 | B4 - - .
            """,
        ),
        Strain(
            "Dm | Em | F | G | Am | G | F | F",
            "D4 - F4 A4 | G4 - - E4 | F4 - A4 C5 | B4 - - G4 | E5 - - C5 | D5 B4 | C5 A4 | F4 .",
        ),
        lead=Voice(BRASS, MELODY, volume=0.8, echo=0.2),
        answer=Voice(REED, MELODY, volume=0.8, echo=0.25),
        figure=Voice(MARIMBA, "1 . . 1 . . 2 .", volume=0.6),
        flow=Voice(PLUCK, "1 1 3 1 2 1 3 1 1 1 3 1 4 3 2 1", volume=0.6),
        pad=Voice(PAD, "*", volume=0.8),
        bass=Voice(SYNTH_BASS, "r - - r - - r .", volume=0.7),
        tapping=Drums("b..t ..t. b.x. t.xx", volume=0.4),
        reverb=0.2,
        volume=0.96,
    ),
    # A minor. Every note swells, so that the only beat to tap to is the world's own.
    "pulsar": _arrange(
        66,
        Strain(
            "Am | Am7 | Fmaj7 | % | Dm7 | % | Esus4 | Em",
            "A4 E5 | - G5 | E5 | - . | D5 A5 | - F5 | E5 | B4 .",
        ),
        Strain(
            "Fmaj7 | G | Am | % | Fmaj7 | G | Csus2 | C",
            "C5 A5 | G5 D5 | E5 | - . | A5 C6 | B5 G5 | D5 | E5 .",
        ),
        Strain(
            "Dm7 | Am/C | G/B | Am7 | Dm7 | Em7 | Fmaj7 | Gsus4",
            "F5 | E5 | D5 | C5 . | A4 D5 | E5 G5 | A5 | G5 .",
        ),
        lead=Voice(GLASS, MELODY, volume=1.0),
        answer=Voice(replace(STRINGS, shape=GLASS.shape), MELODY, volume=0.8),
        figure=Voice(GLASS, ". 4 - | 5 - .", volume=0.3),
        flow=Voice(PAD, "3 - 5 | - 4 -", volume=0.8),
        pad=Voice(replace(PAD, shape=GLASS.shape), "*"),
        bass=Voice(DRONE, "r", volume=0.45),
        tapping=Voice(GLASS, "R+3", volume=0.3),
        volume=1.1,
    ),
    # D Dorian: a reed with turns in its tune, swung over a plucked string.
    "bazaar": _arrange(
        104,
        Strain(
            "Dm | G | Dm | Am | Dm | G | C Am | Dm",
            """
            D5 E5 F5 E5 D5 - A4 - | B4 - D5 B4 G4 - . . | D5 E5 F5 G5 A5 - F5 D5 | E5 - - .
            A5 G5 F5 G5 A5 - D5 - | G5 F5 D5 B4 D5 - . . | E5 G5 E5 D5 C5 - E5 - | D5 - - .
            """,
        ),
        Strain(
            "F | C | G | Dm | F | C | Em | Am",
            """
            . A5 . A5 C6 - A5 F5 | G5 - E5 - . C5 E5 G5 | B5 - G5 A5 B5 A5 G5 - | A5 - F5 .
            . A5 . A5 C6 - D6 C6 | G5 - E5 G5 C6 - . . | B5 A5 G5 - E5 - G5 - | A5 - - .
            """,
        ),
        Strain(
            "Dm7 | Em7 | Dm7 | Em7 | Fmaj7 | G | Asus4 | Am",
            """
            F5 . D5 . A4 C5 D5 . | G5 . E5 . B4 D5 E5 . | F5 . D5 . A5 G5 F5 . | E5 - . .
            A4 C5 E5 A5 | G5 D5 B4 D5 | E5 - D5 E5 D5 - A4 - | C5 - - .
            """,
        ),
        lead=Voice(REED, MELODY, volume=0.85, echo=0.15),
        answer=Voice(HARP, MELODY, volume=1.2, echo=0.2),
        figure=Voice(PLUCK, ". * . * . . * .", volume=0.7),
        flow=Voice(MARIMBA, "1 3 2 3 1 4 3 2", volume=0.5),
        pad=Voice(KEYS, "* - - * - - . .", volume=0.4),
        bass=Voice(BASS, "r - . f R - f .", volume=0.55),
        tapping=Drums("tx rx xt rx | tx rx tt rp", volume=0.5),
        swing=0.1,
        reverb=0.15,
        volume=1.08,
    ),
    # Open chords round A, and high bells with long silences between them.
    "glacier": _arrange(
        58,
        Strain(
            "Asus2 | Am | Fmaj7 | % | Csus2 | C | Gsus2 | Em7",
            "E6 B5 . . | . . C6 A5 | E6 - . . | . | D6 G5 . . | . . E6 C6 | D6 - A5 - | B5 .",
        ),
        Strain(
            "Dsus2 | Dm7 | Am7 | % | Fmaj7 | Em7 | Dsus2 | Esus4",
            ". A5 D6 E6 | F6 - . . | . G5 C6 E6 | A5 . | . A5 C6 E6 | D6 - B5 - | A5 E5 | B5 .",
        ),
        Strain(
            "Fmaj7 | C/E | Dm7 | Am | Fmaj7 | C/E | Gsus4 | G",
            "A5 - - C6 | G5 . | F5 - - A5 | E5 . | A5 - C6 E6 | G6 - E6 . | D6 C6 | B5 .",
        ),
        lead=Voice(BELL, MELODY, volume=0.85, echo=0.45),
        answer=Voice(GLASS, MELODY, volume=0.75, transpose=-12),
        figure=Voice(KEYS, "1 3 5 . . . . .", volume=0.35, echo=0.3),
        flow=Voice(MARIMBA, "6 5 4 . 5 4 3 . 4 3 2 .", volume=0.35),
        pad=Voice(GLASS, "*", volume=0.5),
        bass=Voice(DRONE, "r", volume=0.4),
        tapping=Drums("t..x ..x. r..x ..r.", volume=0.5),
        reverb=0.4,
        volume=1.43,
    ),
    # A music box in C, whose phrases step round the circle of fifths.
    "clockwork": _arrange(
        104,
        Strain(
            "C | F | Bdim | Em | Am | Dm | G7 | C",
            """
            E5 G5 C6 G5 E5 . C5 . | F5 A5 C6 A5 F5 . . . | D5 F5 B5 F5 D5 . B4 . | E5 G5 B5 .
            C5 E5 A5 E5 C5 . A4 . | D5 F5 A5 F5 D5 . . . | B4 D5 G5 F5 E5 . D5 . | C5 G4 C5 .
            """,
        ),
        Strain(
            "Am | Em | F | C | Dm | Am | F | G",
            """
            A5 . A5 . E5 . A5 B5 | G5 . G5 . E5 . . . | F5 . F5 . C5 . F5 G5 | E5 . E5 . C5 . . .
            D5 E5 F5 . A5 . F5 . | C5 D5 E5 . A5 . E5 . | F5 G5 A5 . C6 . A5 . | G5 D5 G4 .
            """,
        ),
        Strain(
            "F | G | Em | Am | Dm7 | C/E | F | G7",
            """
            A5 F5 G5 C5 | D5 G5 B5 . | G5 E5 B5 B4 | C5 E5 A5 .
            F5 D5 A5 C5 | G5 E5 C6 . | A5 G5 F5 E5 | D5 F5 B4 .
            """,
        ),
        lead=Voice(BELL, MELODY, volume=0.8, echo=0.12),
        answer=Voice(MARIMBA, MELODY, volume=1.2),
        figure=Voice(PLUCK, "3 . 1 . 3 . 1 .", volume=0.8),
        flow=Voice(HARP, "1 3 2 3 1 3 2 3", volume=0.55),
        pad=Voice(KEYS, ". * . *", volume=0.45),
        bass=Voice(BASS, "r . f . R . f .", volume=0.65),
        tapping=Drums("k.h. r.h. r.hh r.h.", volume=0.5),
        reverb=0.15,
        volume=1.17,
    ),
    # G Mixolydian: a slow country waltz.
    "verdant": _arrange(
        78,
        Strain(
            "G | F | C | G | Em | F | Dm | G",
            """
            D5 - - B4 D5 G5 | F5 - - E5 C5 - | E5 - G5 - E5 C5 | D5 - .
            E5 - - D5 B4 G4 | A4 C5 F5 | F5 E5 D5 - A4 - | B4 G4 .
            """,
        ),
        Strain(
            "C | G/B | Am | Em | F | C | Dm7 | Gsus4",
            """
            G5 - - A5 G5 E5 | D5 - G5 | E5 - - G5 E5 C5 | B4 - .
            A4 C5 F5 - A5 - | G5 - E5 | F5 - - E5 D5 C5 | D5 - .
            """,
        ),
        Strain(
            "Am | F | C | G | Am | F | Fmaj7 | G",
            ". A5 E5 | F5 - C5 | . G5 E5 | D5 - B4 | . A5 C6 | A5 - F5 | E5 C5 A4 | G4 - .",
        ),
        lead=Voice(FLUTE, MELODY, volume=0.55, echo=0.2),
        answer=Voice(STRINGS, MELODY, volume=0.85),
        figure=Voice(MARIMBA, ". * *", volume=0.5),
        flow=Voice(HARP, "1 2 3 4 5 4 3 2 3 4 3 2", volume=0.4),
        pad=Voice(PAD, "*", volume=0.7),
        bass=Voice(BASS, "r - . | r - f", volume=0.5),
        tapping=Drums("t.x. r.xx r.x.", volume=0.65),
        beats_a_bar=3,
        volume=1.12,
    ),
    # An anthem in C. Its bridge is the first world's lullaby.
    "zenith": _arrange(
        92,
        Strain(
            "C | G/B | Am | F | C/E | F | Gsus4 | G",
            """
            G4 - - C5 E5 - G5 - | G5 - - D5 - - B4 - | A4 - - C5 E5 - A5 - | A5 - - .
            G5 - - E5 C6 - G5 - | A5 - - F5 C5 - F5 - | G5 - D5 C5 | D5 - - .
            """,
        ),
        Strain(
            "F | G | Em | Am | Dm7 | Em7 | F G | C",
            """
            A5 - - G5 F5 - A5 - | B5 - - A5 G5 - D5 - | G5 - B5 G5 | E5 - - .
            F5 - - E5 D5 - F5 - | G5 - - E5 G5 - B5 - | C6 A5 B5 D6 | C6 - - .
            """,
        ),
        _NIGHT_SKY,
        lead=Voice(STRINGS, MELODY, volume=0.9, echo=0.2),
        answer=Voice(BRASS, MELODY, volume=0.75, transpose=-12),
        figure=Voice(BELL, "4 . . 5 . . 6 .", volume=0.4, echo=0.3),
        flow=Voice(HARP, "1 2 3 4 2 3 4 5 3 4 5 6 5 4 3 2", volume=0.4),
        pad=Voice(GLASS, "*", volume=0.5),
        bass=Voice(BASS, "r - - r f - r -", volume=0.5),
        tapping=Drums("k.x. s.xk k.x. s.xx | k.x. s.xk k.x. s.tt", volume=0.4),
        volume=1.03,
    ),
}
