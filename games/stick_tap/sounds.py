"""Soft, tuned effects in C major, the key of the music."""

from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import SWELL, Samples, arpeggio, delay, echo, mix, noise, tone
from games.stick_tap.music import FANFARE, MUSIC

TAP_MELODY = (0, 2, 4, 7, 4, 7, 9, 7, 4, 2, 4, 0, -3, 0, 2, -3, 0, 4, 7, 9, 12, 9, 7, 4, 2, -3, -5)
"""Semitones from C. Taps walk along it; on the pentatonic scale no note can clash."""
BUY_STEPS = (-5, -3, 0, 2)


def _bonk() -> Samples:
    """A wooden knock with a note in it."""
    return mix(
        tone("C5", 0.17, "sine") * 0.3,
        tone("C7", 0.035, "sine") * 0.06,
        tone(330, 0.07, "sine", to=130) * 0.26,
        noise(0.015, 2500) * 0.06,
    )


def _crit() -> Samples:
    thump = tone(190, 0.2, "sine", to=55) * 0.34
    return mix(thump, noise(0.06, 3500, to=900) * 0.09, arpeggio("G5 C6 G6", 0.04, "bell") * 0.2)


def _chime(notes: str, step: float) -> Samples:
    return echo(arpeggio(notes, step, "bell", ring=0.4), 0.15) * 0.22


def _ascend() -> Samples:
    rise = tone("C3", 0.7, "triangle", to="C6", shape=SWELL) * 0.22
    air = noise(0.7, 500, to=7000, shape=SWELL) * 0.1
    chime = echo(arpeggio("C5 G5 C6 E6 G6 C7", 0.07, "bell", ring=0.8), 0.2) * 0.3
    return mix(rise, air, delay(chime, 0.5))


SOUNDTRACK = Soundtrack(
    effects={
        "tap": _bonk,
        "crit": _crit,
        "helper": lambda: tone("G5", 0.07, "sine", to="C6") * 0.07,
        "buy": lambda: arpeggio("G5 C6", 0.055, "bell", ring=0.25) * 0.28,
        "dress": lambda: echo(arpeggio("C5 E5 A5 C6 E6", 0.045, "triangle"), 0.13) * 0.26,
        "refuse": lambda: arpeggio("E3 C3", 0.08, "triangle", ring=0.12) * 0.3,
        "step": lambda: tone("A5", 0.03, "sine") * 0.14,
        "turn": lambda: tone("E5", 0.07, "sine", to="A5") * 0.18,
        "welcome": lambda: echo(arpeggio("C5 G5 E6", 0.1, "bell", ring=0.5), 0.18) * 0.26,
        "build": lambda: mix(tone(120, 0.35, "sine", to=60) * 0.3, _chime("C5 E5 G5 C6", 0.07)),
        "star": lambda: delay(_chime("E6 A6", 0.09), 0.35),
        "comet": lambda: mix(
            noise(0.8, 2000, to=8000, shape=SWELL) * 0.04, _chime("A6 G6 E6", 0.12)
        ),
        "catch": lambda: _chime("G5 C6 E6 G6 C7", 0.04),
        "erupt": lambda: mix(tone(90, 0.9, "sine", to=35) * 0.42, noise(0.9, 900, to=150) * 0.25),
        "beat": lambda: mix(tone(150, 0.1, "sine", to=60) * 0.3, noise(0.02, 6000) * 0.05),
        "crown": FANFARE.render,
        "ascend": _ascend,
    },
    music=MUSIC,
)
