"""The minimap. What seldom changes is one picture, so it costs the same for any world."""

from games.frontier_crown.art import style, widgets
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.view.sprites import Sprites
from games.kit.color import WHITE, fade
from games.kit.rects import Point, Rect
from games.kit.stage import Stage


class Minimap:
    def __init__(self, stage: Stage, area: Rect) -> None:
        """Its markers move in most frames, so it is a layer of the stage and no widget."""
        self._cards = stage.cards()
        # Its pixels are about a point wide, and a whole number of the screen's.
        zoom = stage.scale
        fineness = max(1, round(zoom))
        self._dot = fineness / zoom
        self._side = int((area.width - 8) / self._dot)
        self._square = Rect.around(
            area.center[0], area.y + area.width / 2, *[self._side * self._dot] * 2
        )
        self._sprites = Sprites(stage.atlas, fineness, zoom)
        self._picture = stage.atlas.add_editable(self._side, self._side)
        self._stock: tuple[int, ...] = ()
        self._contents = (-1, -1)

    def draw(self, state: Frontier, view: Rect, opacity: float, ghost: Point | None) -> None:
        self._keep_current(state)
        cards, square, dot = self._cards, self._square, self._dot
        cards.clear()
        cards.stretch(self._picture.sprite, square, fade(WHITE, opacity))
        across, down = square.width / state.land.width, square.height / state.land.height
        width, height = (
            round(side * PIXEL / dot) * dot for side in (view.width * across, view.height * down)
        )
        x, y = square.x + view.x * PIXEL * across, square.y + view.y * PIXEL * down
        for edge in (
            Rect(x, y, width, dot),
            Rect(x, y + height - dot, width, dot),
            Rect(x, y, dot, height),
            Rect(x + width - dot, y, dot, height),
        ):
            cards.rect(edge, fade(style.CREAM, 0.85))
        if ghost:
            place = square.x + ghost[0] * across, square.y + ghost[1] * down
            cards.add(self._sprites[widgets.ghost_marker,], *place)
        marker = self._sprites[widgets.player_marker, state.tick % 60 < 40]
        cards.add(marker, square.x + state.player.x * across, square.y + state.player.y * down)

    def hide(self) -> None:
        self._cards.clear()

    def in_world(self, state: Frontier, point: Point) -> Point:
        x, y, width, height = self._square
        return (point[0] - x) / width * state.land.width, (
            point[1] - y
        ) / height * state.land.height

    def _keep_current(self, state: Frontier) -> None:
        """Nothing comes or goes without a change in the stock, which is far cheaper to watch."""
        stock = tuple(state.stock.values())
        if stock == self._stock:
            return
        contents = len(state.houses), sum(not deposit.left for deposit in state.deposits)
        if contents != self._contents:
            self._picture.paste(0, 0, widgets.minimap(state, self._side).image())
        self._stock, self._contents = stock, contents
