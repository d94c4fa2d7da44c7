"""The ending: a banner, a cut to the gathered village, the run in time-lapse, and what next."""

from functools import partial

from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE, Restart
from games.frontier_crown.art import details, style, widgets
from games.frontier_crown.hud.layout import Layout
from games.frontier_crown.hud.pixel_widgets import PixelWidgets
from games.frontier_crown.hud.time_lapse import SECONDS, TimeLapse
from games.frontier_crown.rules.ghosts import Ghost, Progress
from games.frontier_crown.rules.goals import seconds_to_fifth_house, with_tenths
from games.frontier_crown.rules.state import Frontier
from games.kit.color import fade
from games.kit.easing import clamp, ease_out, overshoot
from games.kit.rects import Rect
from games.kit.screen import Context
from games.kit.ui.hud import TOUCH

CUT = 2.4
"""Seconds from the tenth villager to the cut."""
_FADE = 0.4
_GUARD = CUT + 1.2
"""Until then a key that gathers chooses nothing, since the player may still be at work."""
_WATCHED_FOR = CUT + SECONDS + 4
_PLAY_ON = "PLAY ON"


class Ending:
    def __init__(
        self,
        context: Context[Progress],
        layout: Layout,
        pixels: PixelWidgets,
        state: Frontier,
        ghost: Ghost | None,
    ) -> None:
        self._context, self._hud = context, context.hud
        self._layout, self._pixels, self._ghost = layout, pixels, ghost
        self._time_lapse: TimeLapse | None = None
        self._panel_is_shown = False
        if state.crowned_at is None:
            self.close()
        elif state.tick - state.crowned_at < CUT * TICK_RATE:
            self.open(state.crowned_at)

    def open(self, tick: float) -> None:
        """It is kept in the game's memory, so that a resize does not close it."""
        self._context.memory["ending began"] = tick

    def close(self) -> None:
        self._context.memory.pop("ending began", None)

    def reopen(self, state: Frontier) -> None:
        self.open(state.tick - (CUT - _FADE) * TICK_RATE)

    def age(self, state: Frontier) -> float | None:
        """In seconds, or None while it is closed."""
        began = self._context.memory.get("ending began")
        age: float | None = None if began is None else (state.tick - began) / TICK_RATE
        watched_out = self._context.watching and (age or 0) > _WATCHED_FOR
        return None if age is None or age < 0 or watched_out else age

    def has_cut(self, state: Frontier) -> bool:
        """Whether the gathering has taken the place of play."""
        return (self.age(state) or 0) >= CUT

    def poll(self, state: Frontier) -> None:
        controls, buttons = self._context.controls, self._hud.buttons
        if not self.has_cut(state):
            if controls.pressed("ending") and state.crowned_at and self.age(state) is None:
                self.reopen(state)
        elif controls.pressed("ending"):
            self.close()
        elif self._panel_is_shown:
            buttons.navigate()
            if controls.pressed("gather") and buttons.focused and (self.age(state) or 0) > _GUARD:
                buttons.trigger(buttons.focused)

    def draw(self, state: Frontier, *, over_controls: bool) -> None:
        was_shown, self._panel_is_shown = self._panel_is_shown, self.has_cut(state)
        if self._panel_is_shown and not was_shown:
            self._hud.buttons.focus = _PLAY_ON  # The one choice that loses nothing.
        if (age := self.age(state)) is None or state.crowned_at is None:
            return
        hud, layout = self._hud, self._layout
        area = layout.lifted_banner if over_controls else layout.banner
        if age >= CUT:
            area = layout.ending_banner
            self._draw_panel(state, state.crowned_at, age - CUT)
        self._draw_banner(state.crowned_at, area, age)
        if (dark := 1 - abs(age - CUT) / _FADE) > 0:
            hud.cards.rect(hud.area, fade(style.INK, dark))

    def _draw_banner(self, crowned_at: int, area: Rect, age: float) -> None:
        hud = self._hud
        area = area.moved(0, round(16 * (1 - overshoot(age / 0.5))))
        hud.opacity = clamp(0.2 + age * 4)
        hud.panel(area, style.BANNER, solid=False)
        words, time = area.inset(14, 8).split_y(-18)
        large = area.width > 600
        font = style.TITLE.sized(24 if large else 16) if area.width > 360 else style.HEADING
        hud.label("VILLAGE HEAD UNLOCKED", words, font)
        hud.label(f"Reached in {minutes_and_seconds(crowned_at / TICK_RATE)}", time)
        for x in (area.x + 36, area.right - 36) if large else ():
            self._pixels.picture((details.great_crown,), x, area.center[1])
        hud.opacity = 1

    def _draw_panel(self, state: Frontier, crowned_at: int, age: float) -> None:
        hud, area, dot = self._hud, self._layout.ending, self._pixels.dot
        hud.opacity = ease_out(age / 0.5)
        size = (round(side / dot) for side in (area.width, area.height, 30))
        self._pixels.picture((widgets.panel, *size), area.x, area.y)
        hud.frame(area)
        title, rest = area.inset(8, 4).split_y(24, gap=8)
        rest, buttons = rest.split_y(-TOUCH - 10, gap=4)
        picture, lines = rest.split_y(-44, gap=4)
        self._time_lapse = self._time_lapse or TimeLapse(hud, picture, dot, state, self._ghost)
        shown = self._time_lapse.draw(state, max(age - 0.6, 0))
        hud.label("YOUR DAY, IN TIME-LAPSE", title.inset(4, 0), style.HEADING, align="left")
        hud.label(minutes_and_seconds(shown), title.inset(4, 0), align="right")
        fifth, verdict = lines.rows(2)
        hud.label(self._fifth_house(state), fifth, style.HEADING)
        hud.label(self._verdict(state, crowned_at), verdict)
        self._draw_choices(buttons.split_y(TOUCH)[0])
        hud.opacity = 1

    def _fifth_house(self, state: Frontier) -> str:
        seconds = seconds_to_fifth_house(state) or 0
        text, best = (
            f"Fifth house {with_tenths(seconds)}",
            self._context.records.best(state.rules, "fifth"),
        )
        if best is None or self._context.watching:
            return text
        return (
            f"{text}, your best!"
            if seconds <= best.value
            else f"{text}  Best {with_tenths(best.value)}"
        )

    def _verdict(self, state: Frontier, crowned_at: int) -> str:
        if self._context.contest or not state.route:
            return ""
        mine = crowned_at, round((seconds_to_fifth_house(state) or 0) * TICK_RATE)
        if self._ghost is None or self._ghost.times == mine:
            return "Play this map again to race your ghost"
        lead = next(
            old - new for old, new in zip(self._ghost.times, mine, strict=True) if old != new
        )
        seconds = f"{max(abs(lead) / TICK_RATE, 0.1):.1f} s"
        return f"You beat your ghost by {seconds}!" if lead > 0 else f"Your ghost won by {seconds}"

    def _draw_choices(self, row: Rect) -> None:
        button, send = partial(self._pixels.button, focused=None), self._context.send
        if not self._context.contest:
            again, rest = row.split_x(row.width * 0.42, gap=8)
            new, row = rest.columns(2, gap=8)
            button("THIS MAP AGAIN", again, lambda: send(Restart(same_seed=True)), lit=True)
            button("NEW MAP", new, lambda: send(Restart()))
        button(_PLAY_ON, row, self.close)
