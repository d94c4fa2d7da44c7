"""Joins the scene, the HUD, the controls and the sounds to a run."""

from collections.abc import Sequence
from itertools import cycle
from math import copysign

from games.core.sim.rules import TICK, Action, Event
from games.kit.easing import approach, clamp
from games.kit.rects import Point
from games.kit.screen import Context, Screen
from games.kit.ui.effects import FloatingText
from games.stick_tap.art import style
from games.stick_tap.controls import browse
from games.stick_tap.hud.ascend_dialog import AscendDialog
from games.stick_tap.hud.dashboard import BANNER_SECONDS, Dashboard
from games.stick_tap.hud.shop import Shop
from games.stick_tap.hud.wording import Status
from games.stick_tap.layout import lay_out
from games.stick_tap.rules import economy
from games.stick_tap.rules.actions import Buy, Tap, Wear
from games.stick_tap.rules.events import (
    Ascended,
    Bought,
    Crowned,
    Dressed,
    HelpersTapped,
    Refused,
    Returned,
    Tapped,
)
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.sounds import BUY_STEPS, TAP_MELODY
from games.stick_tap.view.puppet import CHEST_HEIGHT
from games.stick_tap.view.scene import View

# Successive gains fan out, so that each can be read: in points from the pointer, and for taps
# without one, in world units from the figure's chest.
_FAN = (0, -58), (74, -22), (-70, -40), (62, -66), (-78, -6)
_BESIDE_FIGURE = (0.8, 0.1), (-0.8, -0.2), (0.8, -0.65), (-0.8, 0.5), (0.8, 0.7), (-0.8, -0.8)
BIG_CRIT_EVERY = 0.8


class StickTapScreen(Screen[Run]):
    def __init__(self, context: Context[Keepsakes], run: Run) -> None:
        if context.memory.get("run") is not run:
            context.memory.clear()
        context.memory["run"] = run
        self._context = context
        self.layout = lay_out(context.stage.area)
        self.pause_button = self.layout.pause
        self.view = View(context, self.layout, run)
        self._dashboard = Dashboard(context.hud, self.layout)
        self._shop = Shop(context, self.layout)
        self.view.frame(self._shop.openness)
        self._dialog = AscendDialog(context)
        self._status: Status = context.memory.setdefault("status", Status())
        self._gains = FloatingText(capacity=8)
        self._tap_spot: Point | None = None
        self._fan, self._beside_figure = cycle(_FAN), cycle(_BESIDE_FIGURE)
        self._melody = cycle(TAP_MELODY)
        self._score_pop = self._next_big_crit = 0.0
        self._banner, self._banner_age = ("", ""), BANNER_SECONDS

    def locate(self, state: Run, x: float, y: float) -> Point:
        """World units to the right of the figure's chest, and above it."""
        return self.view.locate(x, y)

    def poll(self, state: Run) -> Sequence[Action]:
        controls = self._context.controls
        if self._dialog.showing:
            self._dialog.poll()
            return ()
        if state.crowned and controls.pressed("ascend"):
            self._context.speaker.play("turn")
            self._dialog.open()
        actions = browse(self._shop, state, controls, self._context.speaker)
        if controls.pressed("tap"):
            actions.append(Tap())
            self._tap_spot = controls.pointer if controls.hardware.device == "pointer" else None
        if controls.pointer_pressed and self.view.is_figure_at(controls.pointer_pressed):
            actions.append(Tap())
            self._tap_spot = controls.pointer_pressed
        return actions

    def react(self, state: Run, events: Sequence[Event]) -> None:
        speaker, view = self._context.speaker, self.view
        for event in events:
            self._status.hear(state, event)
            match event:
                case Tapped(gain, crit):
                    self._tapped(gain, crit=crit)
                case HelpersTapped(gain, crit):
                    x, y = view.helper_bonk(state.stats.auto)
                    self._float(gain, (x, y - 18), crit=crit, size=0.6, insists=0)
                    speaker.play("helper")
                case Bought(upgrade):
                    self._shop.flash(Buy(upgrade))
                    view.puppet.cheer(0.25)
                    note = BUY_STEPS[state.levels[upgrade] % len(BUY_STEPS)]
                    speaker.play("buy", pitch=_semitones(note))
                case Dressed(key):
                    self._shop.flash(Wear(key))
                    view.dress(key)
                    speaker.play("dress")
                case Refused():
                    speaker.play("refuse")
                case Returned():
                    view.puppet.cheer(0.6)
                    speaker.play("welcome")
                case Crowned():
                    taken = duration(state.climb_ticks * TICK)
                    self._celebrate("crown", "TRILLION CROWN!", f"The top of the shop, in {taken}")
                case Ascended():
                    factor = short(economy.gain_factor(state.ascensions))
                    self._shop.rewind()
                    self._celebrate("ascend", "ASCENDED!", f"Every gain is worth ×{factor}")

    def draw(self, state: Run, blend: float, dt: float) -> None:
        context, view = self._context, self.view
        context.speaker.music("drift")
        self._shop.advance(dt)
        view.frame(self._shop.openness)
        by_pointer = context.controls.hardware.device == "pointer"
        view.draw(state, context.controls.pointer if by_pointer else None, dt)

    def draw_hud(self, state: Run) -> None:
        context, layout, dashboard = self._context, self.layout, self._dashboard
        dt = context.hud.dt
        self._status.age += dt
        self._banner_age += dt
        self._score_pop = approach(self._score_pop, 0, 12, dt)
        feet = self.view.locate(0, -CHEST_HEIGHT)
        # Toasts stand on the floor, unless the banner does.
        floor = min(feet[1], layout.tap.y - 46)
        self.toast_top = layout.status.bottom + 4 if self._banner_age < BANNER_SECONDS else floor

        dashboard.paint_totals(state.stats, state.ascensions, economy.manual_gain(state))
        dashboard.paint_tap_base()
        self._paint_buttons(self._shop.browsing.open, state.crowned)
        self._shop.paint(state)
        self._shop.draw(state.score)
        dashboard.draw_score(state, round(self._score_pop, 2))
        dashboard.draw_status(feet[0], self._status)
        dashboard.draw_tap()
        centre = feet[0], min(feet[1] + 30, self.view.locate(0, -2.1)[1] - 30, layout.tap.y - 42)
        dashboard.draw_banner(centre, *self._banner, self._banner_age)
        self._gains.draw(context.hud.type, dt)
        if self._dialog.showing:
            self._dialog.draw(state)

    def _paint_buttons(self, shop_open: bool, crowned: bool) -> None:
        layout, dashboard = self.layout, self._dashboard
        name, toggle = "Shop ←" if shop_open else "Shop →", self._shop.toggle
        dashboard.draw_button(name, "shop", layout.toggle, toggle, style.QUIET_BUTTON, style.BUTTON)
        if crowned:
            look, ask = style.ASCEND_BUTTON, self._dialog.open
            dashboard.draw_button("Ascend", "ascend", layout.ascend, ask, look, style.BUTTON)

    def _tapped(self, gain: float, *, crit: bool) -> None:
        # Late in a climb nine taps in ten are crits, and they cannot all be big ones.
        now = self.view.puppet.time
        big = crit and now >= self._next_big_crit
        size = (0.85 if self.layout.compact else 1) * (1.3 if big else 1)
        if self._tap_spot:
            spot = self._tap_spot[0], min(self._tap_spot[1], self.layout.tap.y)
            dx, dy = next(self._fan)
            self._float(gain, (spot[0] + dx, spot[1] + dy), crit=crit, size=size)
        else:
            right, up = next(self._beside_figure)
            spot = self.view.locate(right, up)
            self._float(gain, spot, crit=crit, size=size, outwards=copysign(0.7, right))
        self.view.tap(spot, crit=crit, big=big)
        self._score_pop = 1
        self._context.speaker.play("tap", pitch=_semitones(next(self._melody)))
        if crit:
            self._context.speaker.play("crit", volume=1 if big else 0.3)
        if big:
            self._next_big_crit = now + BIG_CRIT_EVERY
            self._context.controls.hardware.rumble(0.45, 0.06)

    def _float(
        self,
        gain: float,
        place: Point,
        *,
        crit: bool,
        size: float,
        outwards: float = 0,
        insists: float = 0.25,
    ) -> None:
        """`outwards` moves the text sideways, in halves of its width."""
        text = f"CRIT {short(gain)}" if crit else f"+{short(gain)}"
        font = style.CRIT if crit else style.GAIN
        font = font.sized(round(font.size * size))
        right = self._context.stage.area.right
        if self._shop.browsing.open and not self.layout.portrait:
            right = self.layout.shop.x
        width = self._context.hud.type.width(text, font)
        half = width / 2 + 6
        x = clamp(place[0] + outwards * half, half, right - half)
        life = 0.75 * max(size, 1)
        self._gains.add(
            text, x, place[1], font, rise=56 * size, life=life, width=width, insists=insists
        )

    def _celebrate(self, sound: str, title: str, note: str) -> None:
        self._banner, self._banner_age = (title, note), 0
        self.view.celebrate(BANNER_SECONDS - 1)
        self._context.speaker.play(sound)
        self._context.controls.hardware.rumble(0.8, 0.3)


def _semitones(count: int) -> float:
    return float(2 ** (count / 12))
