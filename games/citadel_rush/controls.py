"""From keys, pad and pointer to orders. The HUD's buttons press the same bindings as the keys."""

from games.citadel_rush.rules.actions import Hire, SelectLane, ShiftLane, StartWave
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.view.layout import Layout
from games.core.sim.rules import Action, Restart
from games.kit.input.bindings import Binding
from games.kit.input.controls import Controls

BINDINGS = (
    Binding("up", "Lane above", ("arrow_up", "w"), ("dpad_up", "lstick_up")),
    Binding("down", "Lane below", ("arrow_down", "s"), ("dpad_down", "lstick_down")),
    Binding("guard", "Hire a Guard", ("1",), ("face_x",)),
    Binding("archer", "Hire an Archer", ("2",), ("face_y",)),
    Binding("knight", "Hire a Knight", ("3",), ("face_b",)),
    Binding("wave", "Start a wave", ("space",), ("face_a",)),
    Binding("restart", "Restart when it is over", ("enter",)),
)

ORDERS: dict[str, Action] = {
    "up": ShiftLane(-1),
    "down": ShiftLane(1),
    "guard": Hire("guard"),
    "archer": Hire("archer"),
    "knight": Hire("knight"),
    "wave": StartWave(),
}


def read(controls: Controls, layout: Layout, battle: Battle, result_shows: bool) -> list[Action]:
    tap = controls.pointer_pressed
    if battle.outcome:
        # A press that was meant for the battle must not skip the castle's fall and the result.
        any_press = result_shows and (tap or controls.pressed("wave"))
        return [Restart()] if any_press or controls.pressed("restart") else []
    orders = [ORDERS[name] for name in controls.presses if name in ORDERS]
    if tap and (lane := layout.lane_at(tap[1])) is not None:
        orders.insert(0, SelectLane(lane))
    return orders
