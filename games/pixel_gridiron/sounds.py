"""Sound effects: square-wave beeps and a crowd."""

from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import (
    HOLD,
    arpeggio,
    delay,
    mix,
    noise,
    sequence,
    silence,
    tone,
)
from games.pixel_gridiron import crowd
from games.pixel_gridiron.music import MUSIC

SOUNDTRACK = Soundtrack(
    effects={
        "call": lambda: arpeggio("G4 D5", 0.05, "square") * 0.33,
        "hut": lambda: mix(tone(196, 0.09, "pulse", to=140), noise(0.05, 1800) * 0.6) * 0.48,
        "block": lambda: mix(noise(0.06, 700), tone(110, 0.06, "triangle", to=70)) * 0.24,
        "juke": lambda: tone("E5", 0.12, "pulse", to="E6") * 0.39,
        "dive": lambda: noise(0.18, 3000, to=600) * 0.45,
        "not ready": lambda: tone("A2", 0.06, "square") * 0.21,
        "throw": lambda: mix(tone("C5", 0.2, "triangle", to="C6"), noise(0.16, 5000) * 0.3) * 0.45,
        "catch": lambda: mix(arpeggio("A5 E6", 0.045, "square"), noise(0.04, 1200)) * 0.36,
        "tackle": lambda: mix(noise(0.16, 1100, to=200), tone(130, 0.16, "square", to=45)) * 0.34,
        "kick": lambda: mix(tone(170, 0.14, "sine", to=50), noise(0.04, 900)) * 0.5,
        "whistle": lambda: delay(tone(2500, 0.16, "sine", shape=HOLD, vibrato=0.6), 0.08) * 0.12,
        "first down": lambda: arpeggio("C5 E5 G5 C6", 0.06, "square") * 0.36,
        "good": lambda: arpeggio("G4 C5 E5 G5 E5 G5", 0.08, "square") * 0.39,
        "bad": lambda: arpeggio("E4 Eb4 D4 A3", 0.1, "pulse") * 0.39,
        "miss": lambda: tone("D4", 0.2, "pulse", to="G3") * 0.3,
        "touchdown": lambda: (
            sequence(
                arpeggio("G4 C5 E5", 0.09, "square"),
                tone("G5", 0.2, "square", shape=HOLD),
                tone("E5", 0.1, "square"),
                tone("G5", 0.6, "square", vibrato=0.2),
            )
            * 0.42
        ),
        "cheer": lambda: crowd.cheer() * 0.7,
        "groan": lambda: crowd.shout(1.5, crowd.OH, 220, 0.65) * 0.55,
        "gasp": lambda: crowd.shout(0.8, crowd.OH, 240, 1.4) * 0.45,
        "left stand": lambda: crowd.chatter(2.1, crowd.OH, 170) * 0.16,
        "right stand": lambda: crowd.chatter(2.5, crowd.AH, 190) * 0.16,
        "roar": lambda: crowd.chatter(2.0, crowd.AH, 330) * 0.45,
        "horn": lambda: mix(*(tone(n, 0.6, "saw", shape=HOLD) for n in ("Bb2", "F3"))) * 0.21,
        "alert": lambda: (
            sequence(tone("B5", 0.05, "thin"), silence(0.03), tone("B5", 0.09, "thin")) * 0.33
        ),
        "switch": lambda: tone("G5", 0.04, "thin") * 0.21,
        "good call": lambda: delay(arpeggio("E5 A5", 0.05, "square"), 0.1) * 0.3,
        "panel": lambda: arpeggio("D5 A5", 0.035, "thin") * 0.3,
        "tap": lambda: tone("A4", 0.03, "triangle") * 0.24,
    },
    music=MUSIC,
)
