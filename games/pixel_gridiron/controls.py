"""From keys, pad and pointer to actions."""

from collections.abc import Iterator

from games.core.sim.rules import Action, Restart, ticks
from games.kit.easing import clamp
from games.kit.input.bindings import Binding, directions
from games.kit.rects import Point
from games.kit.ui.hud import Hud
from games.pixel_gridiron.hud.instructions import THROWS
from games.pixel_gridiron.hud.offers import offers
from games.pixel_gridiron.rules.actions import (
    Aim,
    Draft,
    Press,
    SimDrive,
    Steer,
    Switch,
    Throw,
    ThrowTo,
    Timeout,
    ToggleSeason,
)
from games.pixel_gridiron.rules.state import Game, Phase, PlayKind, Side
from games.pixel_gridiron.rules.step import can_switch
from games.pixel_gridiron.view.field_view import FieldView
from games.pixel_gridiron.view.layout import Layout
from games.pixel_gridiron.view.scene import Scene

BINDINGS = (
    *directions(),
    Binding("juke", "Snap, juke, dive, kick", ["space"], ["face_a"]),
    Binding(PlayKind.RUN.value, "HB run / top receiver", ["1"], ["face_x"]),
    Binding(PlayKind.SLANTS.value, "Slants / the back", ["2"], ["face_y"]),
    Binding(PlayKind.BOMB.value, "Bomb / bottom receiver", ["3"], ["face_b"]),
    Binding(PlayKind.KICK.value, "Kick or punt / blitz", ["4"], ["rshoulder"]),
    Binding("switch", "Switch defender", ["q"], ["lstick"]),
    Binding("sim", "Sim drive, end the draft", ["f"], ["rtrigger"]),
    Binding("timeout", "Timeout", ["t"], ["ltrigger"]),
    Binding("season", "Season panel", ["r"], ["back"]),
    Binding("next", "Next week", ["enter"], ["lshoulder"]),
)
STILL: Point = (0, 0)
_SIMPLE: dict[str, Action] = {"switch": Switch(), "sim": SimDrive(), "timeout": Timeout()}
_SNAP_CLICK = ticks(0.3)
"""A press that snapped the ball, and is let go this soon after, was only a click."""


class Input:
    def __init__(self, hud: Hud, layout: Layout, scene: Scene) -> None:
        self.latched = STILL
        """The D-pad's last direction, which a runner keeps so that one pointer can also juke."""
        self._hud, self._layout, self._scene = hud, layout, scene
        self._aiming_in: FieldView | None = None
        self._throws_from = 0
        """The tick of the play from which letting go throws."""

    def poll(self, game: Game) -> list[Action]:
        controls = self._hud.controls
        actions: list[Action] = []
        # In tenths, so that a stick's tremble does not fill the action log.
        x, y = (round(clamp(tilt, -1, 1), 1) + 0.0 for tilt in self._steer(game))
        if (x, y) != game.steer:
            actions.append(Steer(x, y))
        confirmed = controls.pressed("juke") or controls.pressed("next")
        if game.season_open and confirmed:
            return [*actions, ToggleSeason()]
        if controls.pressed("season"):
            actions.append(ToggleSeason())
        if game.is_over:
            by_pad = controls.hardware.pad_in_use and controls.pressed("juke")
            return [Restart()] if by_pad or controls.pressed("next") else actions
        if game.season_open:
            return actions
        if game.phase is Phase.DRAFT:
            picks = [
                Draft(number) for number, kind in enumerate(PlayKind) if controls.pressed(kind)
            ]
            return actions + ([Draft(None)] if controls.pressed("sim") else picks)
        actions += self._calls(game)
        actions += (action for name, action in _SIMPLE.items() if controls.pressed(name))
        if controls.pressed("juke") or (controls.pressed("next") and game.phase is Phase.RESULT):
            actions.append(Press())
        return actions + self._point(game)

    def _calls(self, game: Game) -> Iterator[Action]:
        """The four buttons' keys. While the ball is live, three of them throw or switch."""
        for number, kind in enumerate(PlayKind):
            if not self._hud.controls.pressed(kind):
                continue
            if game.is_passing and kind in THROWS:
                yield ThrowTo(number)
            elif can_switch(game) and kind in THROWS:
                yield Switch()
            elif action := offers(game)[number].action:
                yield action

    def _steer(self, game: Game) -> Point:
        play, controls = game.play, self._hud.controls
        carrying = can_switch(game) or (
            game.phase in (Phase.SET, Phase.LIVE)
            and play.side is Side.HOME
            and not (_may_aim(game) or play.flight)
        )
        held = self._hud.buttons.held
        if held and held.press in self._layout.pad and controls.pointer:
            steer = self._slid_to(controls.pointer) or controls.direction()
        else:
            steer = controls.direction()
            tapped = controls.hardware.device == "pointer" and any(
                map(controls.pressed, self._layout.pad)
            )
            if not tapped:
                if steer != STILL or not carrying:
                    self.latched = STILL
                return self.latched if steer == STILL else steer
        self.latched = steer if carrying else STILL
        return steer

    def _slid_to(self, point: Point) -> Point | None:
        """A finger can slide from arrow to arrow, and between two of them for a diagonal."""
        pad, (x, y) = self._layout.pad, point
        across = (x > pad["up"].right) - (x < pad["up"].x)
        down = (y > pad["left"].bottom or pad["down"].contains(point)) - (y < pad["left"].y)
        return (across, down) if across or down else None

    def _point(self, game: Game) -> list[Action]:
        """A press that begins as an aim can only throw, and any other can never throw."""
        controls, actions = self._hud.controls, list[Action]()
        if controls.pointer_pressed:
            self._aiming_in = (
                self._scene.view_at(controls.pointer_pressed) if _may_aim(game) else None
            )
            snaps = game.phase is Phase.SET and game.ruleset.play_clock > 0
            self._throws_from = _SNAP_CLICK if snaps else 0
            if snaps or not self._aiming_in:
                actions.append(Press())
        if self._aiming_in and game.is_passing and game.play.age >= self._throws_from:
            if controls.pointer_released:
                actions.append(Throw(*self._aiming_in.to_logical(controls.pointer_released)))
            elif controls.pointer_held and controls.pointer:
                aim = self._aiming_in.to_logical(controls.pointer)
                if aim != game.play.aim:
                    actions.append(Aim(*aim))
        return actions


def _may_aim(game: Game) -> bool:
    """A drag may begin before the snap."""
    about_to_pass = game.phase is Phase.SET and game.play.kind in (PlayKind.SLANTS, PlayKind.BOMB)
    return game.is_passing or (about_to_pass and game.play.side is Side.HOME)
