"""From keys, pad and pointer to actions. The HUD's buttons press the same bindings as the keys."""

from games.core.sim.rules import Action, Restart
from games.kit.input.bindings import Binding
from games.kit.input.controls import Controls

from .rules import Move

BINDINGS = (
    Binding("left", "Move left", ("arrow_left", "a"), ("dpad_left",)),
    Binding("right", "Move right", ("arrow_right", "d"), ("dpad_right",)),
    Binding("again", "Play again", ("enter",), ("face_a",)),
)
_ACTIONS: dict[str, Action] = {"left": Move(-1), "right": Move(1), "again": Restart()}


def read(controls: Controls) -> list[Action]:
    return [_ACTIONS[name] for name in controls.presses]
