"""Keys, pad, clicks and the on-screen joystick, turned into actions."""

from collections.abc import Callable
from math import hypot

from games.core.sim.rules import Action
from games.frontier_crown.rules.actions import Build, Gather, KeepGathering, Move, SwapTool, WalkTo
from games.frontier_crown.rules.state import Frontier
from games.kit.input.bindings import Binding, directions
from games.kit.input.controls import Controls
from games.kit.rects import Point, Rect

BINDINGS = (
    *directions("Walk"),
    Binding("gather", "Gather (hold to repeat)", ("e", "space"), ("face_a",)),
    Binding("build", "Build a house", ("b",), ("face_y",)),
    Binding("swap", "Swap tool", ("t",), ("face_x", "rshoulder")),
    Binding("ending", "End the day, or play on", ("r",), ("face_b",)),
    Binding("confirm", "Choose at the ending", ("enter",)),
)
_PRESSES: dict[str, Action] = {"gather": Gather(), "build": Build(), "swap": SwapTool()}

_STEPS = 20
"""Headings are rounded to so many steps each way, so that a shaky hand does not fill the replay."""
_GRAB_MARGIN = 12
_FOLLOW_AFTER, _FOLLOW_EVERY = 18, 6
"""Ticks."""
_DEAD_ZONE, _FULL_TILT = 0.12, 0.55
"""As shares of the joystick's radius."""


class Joystick:
    def __init__(self, area: Rect) -> None:
        self.area = area
        self.held = False

    def tilt(self, controls: Controls) -> Point | None:
        """None unless the pointer went down on it and is still held, wherever it is by now."""
        if controls.pointer_pressed:
            on_it = self.area.inset(-_GRAB_MARGIN).contains(controls.pointer_pressed)
            self.held = on_it and controls.hardware.on_screen_controls
        self.held &= controls.pointer_held
        if not self.held or controls.pointer is None:
            return None
        (x, y), (centre_x, centre_y) = controls.pointer, self.area.center
        gap, radius = hypot(x - centre_x, y - centre_y), self.area.width / 2
        if gap < radius * _DEAD_ZONE:
            return 0, 0
        reach = max(gap, radius * _FULL_TILT)
        return (x - centre_x) / reach, (y - centre_y) / reach


class Pointing:
    """A click walks to a place. Held on the ground, the pointer is followed."""

    def __init__(self) -> None:
        self._held_for: int | None = None

    def read(self, controls: Controls, aim: Callable[[Point], WalkTo | None]) -> list[Action]:
        if controls.pointer_pressed:
            walk = aim(controls.pointer_pressed)
            self._held_for = 0 if walk and not walk.gather else None
            return [walk] if walk else []
        if self._held_for is None or not controls.pointer_held or controls.pointer is None:
            self._held_for = None
            return []
        self._held_for += 1
        due = self._held_for >= _FOLLOW_AFTER and self._held_for % _FOLLOW_EVERY == 0
        walk = aim(controls.pointer) if due else None
        return [WalkTo(walk.x, walk.y)] if walk else []


def stand_still(state: Frontier) -> list[Action]:
    player = state.player
    busy = any(player.heading) or player.goal or player.keeps_gathering or player.works_at_goal
    return [WalkTo(player.x, player.y), KeepGathering(False)] if busy else []


def read_actions(controls: Controls, joystick: Joystick, state: Frontier) -> list[Action]:
    """Only what differs from the state is sent, which keeps replays small."""
    actions = [_PRESSES[name] for name in controls.presses if name in _PRESSES]
    x, y = (
        round(axis * _STEPS) / _STEPS for axis in joystick.tilt(controls) or controls.direction()
    )
    if (x, y) != state.player.heading:
        actions.append(Move(x, y))
    if controls.held("gather") != state.player.keeps_gathering:
        actions.append(KeepGathering(controls.held("gather")))
    return actions
