"""The controls that lie over a replay, and the sign that it is one."""

from collections.abc import Callable
from functools import partial

from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE, ticks
from games.core.sim.timeline import Highlight
from games.host.replay_player import ReplayPlayer
from games.host.runner import GameRunner
from games.host.tick_sources import ReplaySource
from games.kit.color import WHITE, fade
from games.kit.draw2d import paint
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud

SPEEDS = (0.5, 1, 2, 4, 8)
MAX_JUMP = ticks(30)
"""Back and Forward stop at the nearest highlight, or go this far."""
_LOADED_EACH_FRAME = ticks(8)
_STAY, _FADE, _NOTICE_SECONDS = 3, 0.3, 2.5
_DRAG_REST = 0.12
"""A seek builds the screen again, so a drag seeks only when the pointer has rested this long."""
_ONE_ROW = 740
"""Points of width from which the timeline fits between the buttons."""
_SNAP = 6
"""Points within which a click lands on a highlight."""

_SIGN = Box(style.GOLD, radius=3)
_CLOCK_FONT = style.SMALL.colored(style.INK)
_SIGN_FONT = style.HEADING.colored(style.ON_GOLD.color)


class ReplayBar:
    def __init__(self, runner: GameRunner, source: ReplaySource, leave: Callable[[], None]) -> None:
        self.player = ReplayPlayer(runner, source)
        self._leave = leave
        self._runner = runner
        self._left_alone = 0.0
        self._pointed: int | None = None
        """The tick that the pointer is over."""
        self._sought: int | None = None
        self._dragging, self._rested = False, 0.0
        self._notice, self._notice_left = "", 0.0

    def draw(self, hud: Hud, *, stirred: bool) -> None:
        """It hides part of the game, so it fades while the replay runs and nothing is touched."""
        player = self.player
        self._runner.controls.hardware.on_screen_controls = False  # The bar takes their place.
        player.timeline.load(player.timeline.loaded_ticks + _LOADED_EACH_FRAME)
        self._notice_left -= hud.dt
        if hud.dt and not (player.held or player.ended) and (skipped := player.skip_idle()):
            self._notice = f"Skipped {_time(skipped)} of waiting"
            self._notice_left = _NOTICE_SECONDS
        awake = stirred or player.ended or player.held
        self._left_alone = 0 if awake else self._left_alone + hud.dt

        width = min(1000, hud.area.width - 16)
        height = TOUCH + 12 if width >= _ONE_ROW else 2 * TOUCH + 14
        panel = Rect(hud.area.center[0] - width / 2, hud.area.bottom - height - 22, width, height)
        _draw_sign(hud)
        hud.opacity = clamp((_STAY - self._left_alone) / _FADE + 1)
        hud.panel(panel, style.THEME.banner)
        self._draw_controls(hud, panel)
        hud.opacity = 1
        if self._notice_left > 0:
            hud.banner(self._notice, panel.center[0], panel.y - 44, width, style.STRONG)
        if failure := player.source.failure:
            hud.banner(f"Stopped: {failure}.", *hud.area.center, width)

    def _draw_controls(self, hud: Hud, panel: Rect) -> None:
        player, gap = self.player, 4
        line, row = panel.inset(6).split_y(-TOUCH, 2)
        hold, row = row.split_x(64, gap)
        if player.ended:
            hud.button("Done", hold, self._leave, key="hold")
        else:
            hud.button("Play" if player.held else "Hold", hold, self._toggle, key="hold")
        speed, row = row.split_x(min(108, row.width - 4 * (TOUCH + gap)), gap)
        hud.button(f"Speed {player.speed:g}×", speed, self._next_speed, key="speed")
        between, row = row.split_x(-4 * TOUCH - 3 * gap)
        moves = (
            ("Back", -1, self._jump),
            ("Step back", -1, self._step),
            ("Step", 1, self._step),
            ("Forward", 1, self._jump),
        )
        for (name, way, move), area in zip(moves, row.columns(4, gap), strict=True):
            stepping = move == self._step
            face = hud.button(name, area, partial(move, way), text="", repeat=stepping)
            icon = hud.cards.atlas.once(("replay", stepping), partial(_icon, hud, stepping))
            hud.cards.add(icon, *face.area.center, flip=way < 0, tint=fade(WHITE, hud.opacity))
        line, clock = (between if panel.width >= _ONE_ROW else line).split_x(-144)
        hud.label(f"Replay {_time(player.tick)} / {_time(player.length)}", clock, _CLOCK_FONT)
        self._draw_timeline(hud, line)

    def _draw_timeline(self, hud: Hud, area: Rect) -> None:
        player, track = self.player, Rect.around(*area.center, area.width - 20, 6)
        per_tick = track.width / max(1, player.length)

        def stretch(start: int, stop: int) -> Rect:
            return Rect(track.x + start * per_tick, track.y, (stop - start) * per_tick, 6)

        face = hud.button("Timeline", area, self._seek_pointed, bare=True)
        if hud.buttons.focus == "Timeline" and hud.controls.hardware.device != "pointer":
            hud.ring(area.inset(2, 8), 10)
        hud.box(track, Box(WHITE, radius=3), fade(WHITE, 0.28))
        hud.box(stretch(0, player.tick), Box(WHITE, radius=3), style.GOLD)
        for idle in player.timeline.idle:
            shade = fade(style.THEME.banner.fill, 0.62 * hud.opacity)
            hud.cards.rect(stretch(idle.start, idle.stop), shade)
        for x in {round(track.x + mark.tick * per_tick) for mark in player.timeline.highlights}:
            hud.cards.rect(Rect(x - 1, track.y - 9, 2, 7), fade(style.INK, hud.opacity))

        pointer, before, self._pointed = hud.controls.pointer, self._pointed, None
        if pointer and (face.held or face.hovered or self._dragging):
            tick = round(clamp((pointer[0] - track.x) / track.width) * player.length)
            mark = self._highlight_near(tick, _SNAP / per_tick)
            self._pointed = tick = mark.tick if mark else tick
            text = f"{_time(tick)}  {mark.text if mark else ''}".strip()
            middle = clamp(track.x + tick * per_tick, 130, hud.area.width - 130)
            hud.banner(text, middle, area.y - 40, 250, _CLOCK_FONT)
        self._rested = self._rested + hud.dt if face.held and self._pointed == before else 0
        let_go, self._dragging = self._dragging and not face.held, face.held
        if (let_go or self._rested >= _DRAG_REST) and self._pointed not in (None, self._sought):
            self._seek_pointed()
        if not face.held:
            self._sought = None
        knob = self._pointed if face.held and self._pointed is not None else player.tick
        knob_area = Rect.around(track.x + knob * per_tick, track.center[1], 16, 16)
        hud.box(knob_area, Box(style.INK, radius=8, border=style.GOLD, border_width=2))

    def _highlight_near(self, tick: int, reach: float) -> Highlight | None:
        near = (mark for mark in self.player.timeline.highlights if abs(mark.tick - tick) <= reach)
        return min(near, key=lambda mark: abs(mark.tick - tick), default=None)

    def _seek_pointed(self) -> None:
        """Pressed by a key or the pad, the timeline goes forward."""
        if self._pointed is None:
            self._jump(1)
        else:
            self._sought = self._pointed
            self.player.seek(self._pointed)

    def _jump(self, way: int) -> None:
        player = self.player
        player.timeline.load(player.tick + MAX_JUMP)
        # Going back, the highlight that has only just passed is left out, or it would be a wall.
        least = 1 if way > 0 or player.held else ticks(1.5)
        ahead = [
            mark
            for mark in player.timeline.highlights[::way]
            if least <= (mark.tick - player.tick) * way <= MAX_JUMP
        ]
        player.seek(ahead[0].tick if ahead else player.tick + way * MAX_JUMP)
        if ahead:
            self._notice, self._notice_left = ahead[0].text, _NOTICE_SECONDS

    def _step(self, way: int) -> None:
        self.player.set_pace(self.player.speed, held=True)
        self.player.step(way)

    def _toggle(self) -> None:
        self.player.set_pace(self.player.speed, held=not self.player.held)

    def _next_speed(self) -> None:
        speed = SPEEDS[(SPEEDS.index(self.player.speed) + 1) % len(SPEEDS)]
        self.player.set_pace(speed, held=self.player.held)


def _time(tick: int) -> str:
    return minutes_and_seconds(tick / TICK_RATE)


def _draw_sign(hud: Hud) -> None:
    """It never fades: a gold frame round the window, with a tab in its corner."""
    hud.box(hud.area, Box(radius=0, border=style.GOLD, border_width=3))
    tab = Rect(0, hud.area.bottom - 19, 78, 19)
    hud.panel(tab, _SIGN, solid=False)
    hud.label("REPLAY", tab, _SIGN_FONT)


def _icon(hud: Hud, stepping: bool) -> Sprite:
    """Pointing right: a bar and a triangle for a step, two triangles for a jump."""
    first = paint.box(3.5, 4, 3, 12) if stepping else paint.polygon([(2, 4), (10, 10), (2, 16)])
    second = paint.polygon([(9, 4), (18, 10), (9, 16)])
    canvas = paint.Canvas(20, 20, hud.cards.zoom).fill(first, style.INK).fill(second, style.INK)
    return hud.cards.atlas.add(canvas)
