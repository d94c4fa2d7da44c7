"""Joins the scene, the HUD, the controls and the sounds to a run."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from games.core.sim.rules import TICK, TICK_RATE, Action, Event
from games.kit.audio.player import pan_at
from games.kit.easing import ease_to
from games.kit.rects import Point
from games.kit.screen import Context, Screen
from games.kit.text.typesetter import Font, Typesetter
from games.stick_tap.art import style
from games.stick_tap.hud.buttons import draw_button, hint_for
from games.stick_tap.hud.dashboard import BANNER_SECONDS, Dashboard
from games.stick_tap.hud.dialogs import ASCEND, PERKS, WORLDS, Dialogs, pages_of
from games.stick_tap.hud.gains import Gains
from games.stick_tap.hud.result import draw_result
from games.stick_tap.hud.shop import Shop
from games.stick_tap.hud.world_card import draw_next_landmark, draw_world_card
from games.stick_tap.layout import lay_out
from games.stick_tap.rules import economy, events, prices, stars, travel
from games.stick_tap.rules.actions import Buy, Catch, Tap, Wear
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.step import can_ascend, is_over
from games.stick_tap.rules.tuning import FIRST_LANDMARK, TRILLION_CROWN, UPGRADES
from games.stick_tap.rules.worlds import BEAT_TICKS, TWIST_TEXTS, Twist, world
from games.stick_tap.sounds import BUY_STEPS, TAP_MELODY
from games.stick_tap.view.puppet import CHEST_HEIGHT
from games.stick_tap.view.scene import View
from games.stick_tap.wording import Status

BIG_CRIT_EVERY = 0.8
TAPPING_SECONDS = 4
"""The drums play for so long after a tap."""
WORTH_A_WELCOME_SECONDS = 10
"""A shorter absence, such as a hitch, is paid without a word."""


class StickTapScreen(Screen[Run]):
    def __init__(self, context: Context[Keepsakes], run: Run) -> None:
        fresh = context.memory.get("run") is not run
        if fresh:
            context.memory.clear()
        context.memory["run"] = run
        self._context = context
        self.layout = lay_out(context.stage.area)
        self.pause_button = self.layout.pause
        self.view = View(context, self.layout, run)
        self._dashboard = Dashboard(context.hud, self.layout)
        self._shop = Shop(context, self.layout, run)
        self.view.frame(self._shop.openness)
        self._dialogs = Dialogs(context)
        self._status: Status = context.memory.setdefault("status", Status.at_first(run))
        self.gains = Gains(Typesetter(context.stage.cards()))
        self._tap_spot: Point | None = None
        self._sides, self._melody = cycle((1, -1)), cycle(TAP_MELODY)
        self._score_pop = self._next_big_crit = self._since_over = 0.0
        self._since_tap: float = TAPPING_SECONDS
        self._ticks_held, self._beat = 0, run.timers.clock // BEAT_TICKS
        self._crown_news = (-1, 0), False
        """Looked up once a second."""
        self._banner, self._banner_age = ("", ""), BANNER_SECONDS
        if fresh and RULESETS[run.rules].sprint_ticks and run.climb_ticks < TICK_RATE:
            self._announce("RACE TO THE CROWN", TWIST_TEXTS[world(run.world).twist])

    def locate(self, state: Run, x: float, y: float) -> Point:
        """World units to the right of the figure's chest, and above it."""
        return self.view.locate(x, y)

    def poll(self, state: Run) -> Sequence[Action]:
        controls = self._context.controls
        if is_over(state):
            self._context.hud.buttons.navigate()
            return ()
        if self._dialogs.showing:
            self._dialogs.poll()
            return [Catch()] * controls.pressed("catch")
        if controls.pressed("ascend") and can_ascend(state):
            self._open(ASCEND)
        elif controls.pressed("pages"):
            self._open(pages_of(state)[0])
        actions = self._shop.poll(state)
        if controls.pressed("catch"):
            actions.append(Catch())
        self._ticks_held = (self._ticks_held + 1) * controls.held("tap")
        rate = economy.perks(state).hold_taps
        if controls.pressed("tap") or (rate and self._ticks_held % (TICK_RATE // rate) == 1):
            actions.append(Tap())
            self._tap_spot = controls.pointer if controls.hardware.device == "pointer" else None
        if spot := controls.pointer_pressed:
            if self.view.comet.is_under(spot):
                actions.append(Catch())
            elif self.view.is_figure_at(spot):
                actions.append(Tap())
                self._tap_spot = spot
        return actions

    def react(self, state: Run, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, events.Returned) and event.seconds < WORTH_A_WELCOME_SECONDS:
                continue
            self._status.hear(state, event)
            if sound := self._show(state, event):
                self._context.speaker.play(sound)

    def draw(self, state: Run, blend: float, dt: float) -> None:
        context, view = self._context, self.view
        on_the_beat = economy.twist(state) is Twist.BEAT
        context.speaker.music(
            "pulsar" if on_the_beat else world(state.world).key,  # The one tune with no pulse.
            tapping=self._since_tap < TAPPING_SECONDS,
            helpers=state.stats.auto > 0,
            crown=state.levels[TRILLION_CROWN] > 0,
        )
        self._since_tap += dt
        beat, self._beat = self._beat, state.timers.clock // BEAT_TICKS
        if beat != self._beat and on_the_beat:
            context.speaker.play("beat")
        self._shop.advance(state, dt)
        view.frame(self._shop.openness)
        by_pointer = context.controls.hardware.device == "pointer"
        view.draw(state, context.controls.pointer if by_pointer else None, blend, dt)

    def draw_hud(self, state: Run) -> None:
        hud, layout, dashboard = self._context.hud, self.layout, self._dashboard
        dt = hud.dt
        self._status.age += dt
        self._banner_age += dt
        self._score_pop = ease_to(self._score_pop, 0, 12, dt, near=0.1)
        feet = self.view.locate(0, -CHEST_HEIGHT)
        # Toasts stand on the floor, unless the banner does.
        floor = min(feet[1], layout.tap.y - 46)
        self.toast_top = layout.status.bottom + 4 if self._banner_age < BANNER_SECONDS else floor
        if self._dialogs.showing:
            self.toast_top = layout.totals.y

        dashboard.draw_totals(state, round(self._score_pop * 2) / 2)
        self._draw_buttons(state)
        self._shop.draw(state)
        dashboard.draw_status(feet[0], self._status)
        dashboard.draw_tap(state)
        centre = feet[0], min(feet[1] + 30, self.view.sky.bottom - 48)
        dashboard.draw_banner(centre, *self._banner, self._banner_age)
        self.gains.draw(dt)
        if (comet := self.view.comet.place) and (key := hint_for(hud, "catch")):
            self.gains.type.write(key, comet[0], comet[1] + 34, style.GAIN.sized(16))
        if is_over(state):
            self._since_over += dt
            draw_result(self._context, state, self._since_over)
        elif self._dialogs.showing:
            self._dialogs.draw(state)

    def _open(self, dialog: str) -> None:
        self._context.speaker.play("turn")
        self._dialogs.open(dialog)

    def _draw_buttons(self, run: Run) -> None:
        hud, layout, pages = self._context.hud, self.layout, pages_of(run)
        name, note = "Shop ←" if self._shop.browsing.open else "Shop →", hint_for(hud, "shop")
        toggle = self._shop.toggle
        draw_button(hud, name, layout.toggle, toggle, style.QUIET_BUTTON, note=note, key="shop")
        buttons = [page for page in pages if page != WORLDS]
        for page, place in zip(buttons, layout.pages, strict=False):
            name, look = page, style.QUIET_BUTTON
            if page == PERKS and (count := stars.unspent(run)):
                name = f"{page} ★{count}"
                look = style.ASCEND_BUTTON if stars.learnable(run) else look
            note = hint_for(hud, "pages") * (page == pages[0])
            press = partial(self._dialogs.open, page)
            draw_button(hud, name, place, press, look, note=note, key=("open", page))
        if can_ascend(run):
            ask, note = partial(self._dialogs.open, ASCEND), hint_for(hud, "ascend")
            draw_button(hud, "Ascend", layout.ascend, ask, style.ASCEND_BUTTON, note=note)
        elif (row := _next_landmark(run)) is not None:
            share = run.score / prices.price(run, row)
            draw_next_landmark(hud, layout.ascend, row, share, partial(self._shop.go_to, row))
        if RULESETS[run.rules].sprint_ticks:
            draw_world_card(hud, layout.world, run, None)
        elif run.ascensions and WORLDS in pages:
            if (now := (run.timers.clock // TICK_RATE, run.world)) != self._crown_news[0]:
                self._crown_news = now, bool(travel.worlds_with_a_crown_to_buy(run))
            press = partial(self._dialogs.open, WORLDS)
            draw_world_card(hud, layout.world, run, press, news=self._crown_news[1])

    def _show(self, run: Run, event: Event) -> str | None:
        """Start what an event looks like. Returns its sound, unless that has been played here."""
        view = self.view
        match event:
            case events.Tapped():
                self._tapped(event)
            case events.HelpersTapped(gain, crit):
                near = view.locate(1.3 * view.helper_bonk(run.stats.auto), 0.15)
                self._float(gain, near, _font(crit, 0.6), needed=False, crit=crit)
                self._context.speaker.play("helper", pan=self._pan(near))
            case events.Bought(upgrade, by_helper):
                self._shop.flash(Buy(upgrade))
                note = BUY_STEPS[run.levels[upgrade] % len(BUY_STEPS)]
                volume = 0.35 if by_helper else 1
                self._context.speaker.play("buy", pitch=_semitones(note), volume=volume)
                view.bought(upgrade)
            case events.Dressed(key):
                self._shop.flash(Wear(key))
                view.dress(key)
                return "dress"
            case events.Built():
                view.puppet.cheer(1)
                return "build"
            case events.CometCaught(gain, netted):
                place = view.comet.place or view.locate(0, 1.6)
                view.catch(place)
                self._float(gain, place, _font(False, 0.8 if netted else 1.4), needed=True)
                self._context.speaker.play("catch", pan=self._pan(place))
            case events.Erupted():
                view.erupt()
                self._context.controls.hardware.rumble(0.8, 0.4)
                return "erupt"
            case events.Returned():
                view.puppet.cheer(0.6)
                return "welcome"
            case events.Crowned():
                taken = duration(run.climb_ticks * TICK)
                self._celebrate("TRILLION CROWN!", f"The top of the shop, in {taken}")
                return "crown"
            case events.Ascended():
                self._shop.show_world(run)
                here, factor = world(run.world), short(economy.gain_factor(run.ascensions))
                if run.world:
                    self._celebrate(here.name.upper(), TWIST_TEXTS[here.twist])
                else:
                    self._celebrate("ASCENDED!", f"Every gain is worth ×{factor}")
                return "ascend"
            case events.Arrived():
                self._shop.show_world(run)
                return "welcome"
        return _PLAIN_SOUNDS.get(type(event))

    def _tapped(self, tap: events.Tapped) -> None:
        # Late in a climb nine taps in ten are crits, and they cannot all be big ones.
        now, speaker = self.view.puppet.time, self._context.speaker
        big = tap.boosted or (tap.crit and now >= self._next_big_crit)
        side = next(self._sides)
        spot = self._tap_spot or self.view.locate(0.9 * side, -0.45)
        near = (spot[0] + 30 * side, spot[1] - 16) if self._tap_spot else spot
        self._float(tap.gain, near, _font(tap.crit, 1.25 if big else 1), needed=True, crit=tap.crit)
        self.view.tap(spot, crit=tap.crit, big=big)
        self._shop.quotes.hear_tap()
        self._score_pop, self._since_tap = 1, 0
        speaker.play("tap", pitch=_semitones(next(self._melody)), pan=self._pan(spot))
        if tap.crit or big:
            speaker.play("crit", volume=1 if big else 0.3, pan=self._pan(spot))
        if big:
            self._next_big_crit = now + BIG_CRIT_EVERY
            self._context.controls.hardware.rumble(0.45, 0.06)

    def _pan(self, place: Point) -> float:
        return pan_at(place[0], self._context.stage.area.width)

    def _float(
        self, gain: float, near: Point, font: Font, *, needed: bool, crit: bool = False
    ) -> None:
        text = f"CRIT {short(gain)}" if crit else f"+{short(gain)}"
        font = font.sized(round(font.size * (0.8 if self.layout.compact else 1)))
        self.gains.add(text, font, near, self.view.sky.inset(4), self.view.faces, needed=needed)

    def _announce(self, title: str, note: str) -> None:
        self._banner, self._banner_age = (title, note), 0

    def _celebrate(self, title: str, note: str) -> None:
        self._announce(title, note)
        self.view.celebrate(BANNER_SECONDS - 1)
        self._context.controls.hardware.rumble(0.8, 0.3)


_PLAIN_SOUNDS: dict[type[Event], str] = {
    events.Refused: "refuse",
    events.CometAppeared: "comet",
    events.StarsEarned: "star",
    events.Learned: "dress",
    events.Unlearned: "turn",
    events.SaleBegan: "step",
}


def _next_landmark(run: Run) -> int | None:
    """A new player meets it once the first helper is at work."""
    if run.crowned or not (RULESETS[run.rules].lively and run.stats.auto):
        return None
    built = (row for row in range(FIRST_LANDMARK, len(UPGRADES)) if run.levels[row])
    return max(built, default=FIRST_LANDMARK - 1) + 1


def _font(crit: bool, size: float) -> Font:
    font = style.CRIT if crit else style.GAIN
    return font.sized(font.size * size)


def _semitones(count: int) -> float:
    return float(2 ** (count / 12))
