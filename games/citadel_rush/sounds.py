"""The sounds of battle."""

from games.citadel_rush.music import MUSIC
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
    music=MUSIC,
)
