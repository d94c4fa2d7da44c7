"""The ground under the camera: a few chunks from one texture, so one draw call."""

from itertools import product

from games.frontier_crown.art import ground
from games.frontier_crown.art.ground import CHUNK, MEADOW_COLUMNS, MEADOW_ROWS
from games.frontier_crown.rules.land import Land
from games.kit.draw2d.atlas import TOP_LEFT
from games.kit.rects import Rect
from games.kit.stage import Stage


def chunks_under(area: Rect) -> list[tuple[int, int]]:
    columns = range(max(0, int(area.x // CHUNK)), int(area.right // CHUNK) + 1)
    rows = range(max(0, int(area.y // CHUNK)), int(area.bottom // CHUNK) + 1)
    return list(product(columns, rows))


class Ground:
    def __init__(self, stage: Stage, land: Land) -> None:
        atlas = stage.new_atlas(smooth=False, side=9 * (CHUNK + 2))
        self.cards = stage.cards(atlas, opaque=True)
        self._meadow = {
            place: atlas.add(ground.meadow_chunk(*place).image(), TOP_LEFT)
            for place in product(range(MEADOW_COLUMNS), range(MEADOW_ROWS))
        }
        self._landmarks = {
            place: atlas.add(chunk.image(), TOP_LEFT)
            for place, chunk in ground.landmark_chunks(land).items()
        }
        self._meadow[0, 0].texture.set_keep_ram_image(False)  # The page is complete.
        self._shown: list[tuple[int, int]] = []

    def show(self, view: Rect) -> None:
        chunks = chunks_under(view)
        if chunks == self._shown:
            return
        self._shown = chunks
        self.cards.clear()
        for column, row in chunks:
            meadow = self._meadow[column % MEADOW_COLUMNS, row % MEADOW_ROWS]
            self.cards.add(self._landmarks.get((column, row), meadow), column * CHUNK, row * CHUNK)
