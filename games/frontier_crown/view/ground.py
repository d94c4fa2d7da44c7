"""The ground under the camera: a few chunks in one texture, so one draw call.

The village's paths and the light are painted into it. With no GPU, that is several times cheaper
than blending them over it in every frame.
"""

from itertools import product
from math import ceil

from games.frontier_crown.art import daylight, ground
from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.art.ground import CHUNK
from games.frontier_crown.art.scenery import Scenery
from games.frontier_crown.view.village_plan import VillagePlan
from games.kit.rects import Rect
from games.kit.stage import Stage

Chunk = tuple[int, int]


def chunks_under(area: Rect) -> list[Chunk]:
    columns = range(max(0, int(area.x // CHUNK)), int(area.right // CHUNK) + 1)
    rows = range(max(0, int(area.y // CHUNK)), int(area.bottom // CHUNK) + 1)
    return list(product(columns, rows))


class Ground:
    def __init__(self, stage: Stage, scenery: Scenery, view: Rect) -> None:
        self._scenery = scenery
        self._slots = columns, rows = ceil(view.width / CHUNK) + 1, ceil(view.height / CHUNK) + 1
        """The texture wraps round: a chunk takes the slot of one that has left the view."""
        self._picture = stage.atlas.add_editable(columns * CHUNK, rows * CHUNK)
        self.cards = stage.cards(opaque=True)
        self._shown: list[Chunk] = []
        self._look: tuple[VillagePlan, int] | None = None
        self._unlit: dict[Chunk, Canvas] = {}
        """The chunks in view, with the village on them and no light yet."""
        self._ahead: list[Chunk] = []

    def show(self, view: Rect, plan: VillagePlan, light: int) -> None:
        chunks = chunks_under(view)
        if (plan, light) != self._look:
            if not self._look or plan != self._look[0]:
                self._unlit = {}
            self._look, self._shown = (plan, light), []
        if chunks == self._shown:
            if self._ahead:  # One a frame, so that walking never has to paint a whole column.
                ground.wild_chunk(self._scenery, *self._ahead.pop())
            return
        self._unlit = {at: self._unlit.get(at) or self._paint(at, plan) for at in chunks}
        self.cards.clear()
        (columns, rows), lamps = self._slots, plan.lamps
        for column, row in chunks:
            across, down, left, top = column % columns, row % rows, column * CHUNK, row * CHUNK
            if (column, row) not in self._shown:
                area = Rect(left, top, CHUNK, CHUNK)
                near = [
                    (x - left, y - top, r) for x, y, r in lamps if area.inset(-r).contains((x, y))
                ]
                image = daylight.lit(self._unlit[column, row], light, near)
                self._picture.paste(across * CHUNK, down * CHUNK, image)
            shares = across / columns, down / rows, (across + 1) / columns, (down + 1) / rows
            self.cards.stretch(self._picture.sprite.part(*shares), Rect(left, top, CHUNK, CHUNK))
        self._shown = chunks
        self._ahead = [at for at in chunks_under(view.inset(-CHUNK)) if at not in chunks]

    def _paint(self, chunk: Chunk, plan: VillagePlan) -> Canvas:
        return ground.village_chunk(
            self._scenery, *chunk, plan.houses, plan.footpaths, plan.gardens, plan.square
        )
