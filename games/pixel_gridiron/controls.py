"""From keys, pad and pointer to actions."""

from games.core.sim.rules import Action, Restart
from games.kit.easing import clamp
from games.kit.input.bindings import Binding, directions
from games.kit.rects import Point
from games.kit.ui.hud import Hud
from games.pixel_gridiron.hud.wording import THROWS
from games.pixel_gridiron.rules.actions import Aim, Call, Press, Steer, Throw, ThrowTo, ToggleSeason
from games.pixel_gridiron.rules.state import Game, Phase, PlayKind, Side
from games.pixel_gridiron.view.field_view import FieldView
from games.pixel_gridiron.view.layout import Layout
from games.pixel_gridiron.view.scene import Scene

BINDINGS = (
    *directions(),
    Binding("juke", "Juke, dive, kick", ["space"], ["face_a"]),
    Binding(PlayKind.RUN.value, "HB run / top receiver", ["1"], ["face_x"]),
    Binding(PlayKind.SLANTS.value, "Slants / the back", ["2"], ["face_y"]),
    Binding(PlayKind.BOMB.value, "Bomb / bottom receiver", ["3"], ["face_b"]),
    Binding(PlayKind.KICK.value, "Kick or punt", ["4"], ["rshoulder"]),
    Binding("season", "Season panel", ["r"], ["back"]),
    Binding("next", "Next week", ["enter"], ["lshoulder"]),
)
STILL: Point = (0, 0)


class Input:
    def __init__(self, hud: Hud, layout: Layout, scene: Scene) -> None:
        self.latched = STILL
        """The D-pad's last direction, which a carrier keeps so that one pointer can also juke."""
        self._hud, self._layout, self._scene = hud, layout, scene
        self._aiming_in: FieldView | None = None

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
        for kind in PlayKind:
            if controls.pressed(kind):
                throws = game.is_passing and kind in THROWS
                actions.append(ThrowTo(THROWS.index(kind)) if throws else Call(kind))
        if controls.pressed("juke") or (controls.pressed("next") and game.phase is Phase.RESULT):
            actions.append(Press())
        return actions + self._point(game)

    def _steer(self, game: Game) -> Point:
        play, controls = game.play, self._hud.controls
        carrying = (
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
            if not self._aiming_in:
                actions.append(Press())
        if self._aiming_in and game.is_passing:
            if controls.pointer_released:
                actions.append(Throw(*self._aiming_in.to_logical(controls.pointer_released)))
            elif controls.pointer_held and controls.pointer:
                aim = self._aiming_in.to_logical(controls.pointer)
                if aim != game.play.aim:
                    actions.append(Aim(*aim))
        return actions


def _may_aim(game: Game) -> bool:
    """A drag may begin before the snap."""
    about_to_pass = game.phase is Phase.SET and game.play.kind is not PlayKind.RUN
    return game.is_passing or (about_to_pass and game.play.side is Side.HOME)
