"""Each effect is synthesised when the game first opens."""

from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import arpeggio, tone

SOUNDTRACK = Soundtrack(
    effects={
        "catch": lambda: arpeggio("E5 B5", 0.05, "bell") * 0.4,
        "miss": lambda: tone("D3", 0.12, to="A2") * 0.3,
    }
)
