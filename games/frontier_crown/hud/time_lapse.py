"""The run again, in a few seconds, on a map of the country that it crossed."""

import numpy as np

from games.core.sim.rules import TICK_RATE
from games.frontier_crown.art import details, people, widgets
from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.art.scenery import scenery_of
from games.frontier_crown.rules.ghosts import Ghost, place_on
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.rules.tuning import ROUTE_TICKS, Resource
from games.frontier_crown.view.villagers import facing_of
from games.kit.color import WHITE, fade
from games.kit.rects import Point, Rect
from games.kit.ui.hud import Hud

SECONDS, _HOLD = 8, 3
"""For the run, and for its last picture before it starts over."""
_FRAME_RATE = 30
_MARGIN = 170


class TimeLapse:
    def __init__(
        self, hud: Hud, area: Rect, dot: float, state: Frontier, ghost: Ghost | None
    ) -> None:
        self._hud, self._ghost = hud, ghost
        self._size = width, height = int(area.width / dot), int(area.height / dot)
        self._area = Rect.around(*area.center, width * dot, height * dot)
        self._last_tick = state.crowned_at or state.tick
        self._houses = [house for house in state.houses if house.built_at <= self._last_tick]
        places = np.array([state.land.start, *state.route, *(it.spot for it in self._houses)])
        low, high = places.min(axis=0) - _MARGIN, places.max(axis=0) + _MARGIN
        world = np.array((state.land.width, state.land.height))
        self._scale = max((self._size / (high - low)).min(), (self._size / world).max())
        span = self._size / self._scale
        self._corner = ((low + high - span) / 2).clip(0, np.maximum(world - span, 0))
        self._terrain = widgets.terrain(scenery_of(state), Rect(*self._corner, *span), self._size)
        self._picture = hud.cards.atlas.add_editable(width, height)
        self._frame = -1

    def draw(self, state: Frontier, age: float) -> float:
        """Returns the time of the run that is showing, in seconds."""
        frame = int(min(age % (SECONDS + _HOLD), SECONDS) * _FRAME_RATE)
        tick = self._last_tick * frame / (SECONDS * _FRAME_RATE)
        if frame != self._frame:
            self._frame = frame
            self._picture.paste(0, 0, self._paint(state, tick).image())
        self._hud.cards.stretch(self._picture.sprite, self._area, fade(WHITE, self._hud.opacity))
        return tick / TICK_RATE

    def _paint(self, state: Frontier, tick: float) -> Canvas:
        canvas = Canvas.of(self._terrain.pixels)
        if self._ghost:
            self._trace(canvas, self._ghost.route, tick, "I")
        self._trace(canvas, state.route, tick, "WW WW gg")
        for resource in Resource:
            live, spent = widgets.marker(resource), Canvas.parse("YY XX")
            for deposit in (it for it in state.deposits if it.resource is resource):
                gone = not deposit.left and (deposit.spent_at or 0) <= tick
                canvas.place(spent if gone else live, *self._on_map(deposit.spot))
        for house in sorted(self._houses, key=lambda house: house.y):
            if (age := tick - house.built_at) >= 0:
                x, y = self._on_map(house.spot)
                drop = max(0, 1 - age / (self._last_tick * 0.03)) ** 2 * 12
                canvas.place(details.house_icon(), x, y - 3 - drop)
        if state.route:
            (x0, y0), (x, y) = place_on(state.route, tick - 60), place_on(state.route, tick)
            facing = facing_of(x - x0, y - y0) if (x, y) != (x0, y0) else "down"
            figure = people.adventurer(state.player.tool, facing, self._frame // 2 % people.STEPS)
            canvas.place(figure, *self._on_map((x, y)))
        return canvas

    def _trace(self, canvas: Canvas, route: list[tuple[int, int]], tick: float, mark: str) -> None:
        walked = np.array(route[: int(tick / ROUTE_TICKS) + 1]).reshape(-1, 2)
        dots = ((walked - self._corner) * self._scale).astype(np.int64)
        dots = dots[((dots >= 0) & (dots < np.subtract(self._size, 3))).all(axis=1)]
        canvas.strew(Canvas.parse(mark), dots[:, 0], dots[:, 1])

    def _on_map(self, spot: Point) -> Point:
        return (spot[0] - self._corner[0]) * self._scale, (spot[1] - self._corner[1]) * self._scale
