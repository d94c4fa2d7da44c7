"""Tower Swap's sound effects."""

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
from games.tower_swap.music import MUSIC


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
        "burn": lambda: noise(0.45, 700, to=3800, shape=SWELL) * 0.5,
        "roar": lambda: roar() * 0.7,
        "crumble": lambda: crumble(7) * 0.75,
        "collapse": lambda: crumble(20) * 0.8,
        "dawn": lambda: arpeggio("D5 G5 B5 D6 B5 D6 G6", 0.085, "pulse", ring=0.3) * 0.38,
        "trophy": lambda: (
            arpeggio("G4 C5 E5 G5 C6 A4 D5 F#5 A5 D6 B4 D5 G5 B5 D6 G6", 0.09, "pulse", ring=0.5)
            * 0.5
        ),
    },
    music=MUSIC,
)
