"""Soft sounds of work and of the village."""

from games.frontier_crown.music import MUSIC
from games.kit.audio.music import BELL, FLUTE, PAD, Tune, Voice
from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import Samples, arpeggio, delay, echo, mix, noise, sequence, tone


def _knock(pitch: float) -> Samples:
    return mix(tone(pitch, 0.09, "sine", to=pitch * 0.55), noise(0.04, 2200, to=700) * 0.6)


def _clink(pitch: float) -> Samples:
    return mix(tone(pitch, 0.12, "bell") * 0.5, noise(0.09, 4200, to=900) * 0.5, _knock(170) * 0.5)


def _raising() -> Samples:
    hammer = (delay(_knock(pitch), 0.13 * n) * 0.45 for n, pitch in enumerate((260, 300, 270, 330)))
    done = delay(arpeggio("G4 B4 D5 G5", 0.07, ring=0.4), 0.6) * 0.35
    return mix(*hammer, delay(_knock(120), 0.55) * 0.5, done)


SOUNDTRACK = Soundtrack(
    effects={
        "step": lambda: noise(0.06, 1100, to=400) * 0.08,
        "wood": lambda: mix(_knock(290) * 0.45, delay(noise(0.16, 5200, to=3000), 0.03) * 0.06),
        "stone": lambda: _clink(1250) * 0.4,
        "food": lambda: mix(noise(0.15, 2600, to=7500) * 0.22, tone("D5", 0.1, to="G5") * 0.15),
        "gold": lambda: mix(_clink(1570), delay(arpeggio("D6 G6 B6", 0.05, "bell"), 0.05)) * 0.25,
        "spent": lambda: delay(mix(noise(0.3, 900, to=160), tone(110, 0.2, to=60)), 0.06) * 0.22,
        "point": lambda: tone("D5", 0.06, "sine", to="G5") * 0.14,
        "swap": lambda: sequence(noise(0.05, 2500, to=6000) * 0.5, tone("A5", 0.1, "bell")) * 0.22,
        "refused": lambda: sequence(tone("E3", 0.08), tone("C3", 0.16)) * 0.35,
        "ready": lambda: delay(arpeggio("D5 A5", 0.09, "bell", ring=0.35), 0.15) * 0.22,
        "built": _raising,
        "arrived": lambda: echo(arpeggio("B4 D5 G5", 0.11, "bell", ring=0.45)) * 0.26,
        "crowned": Tune(
            132,
            Voice(FLUTE, "D5 D5 D5 G5 - - B5 - - A5 - G5 | D6 - - . | ."),
            Voice(BELL, "G4 B4 D5 G5 C5 E5 F#5 A5 | G5+B5+D6 | .", volume=0.6),
            Voice(PAD, "G3+B3+D4 A3+C4+F#4 | G3+D4+G4 | ."),
            volume=0.7,
        ).render,
    },
    music=MUSIC,
)
