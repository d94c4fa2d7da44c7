"""The whole 3D scene, drawn from the state."""

from games.kit.draw2d.paint import Image
from games.tower_swap.rules.state import State
from games.tower_swap.view.batches import Batches
from games.tower_swap.view.board import BoardView
from games.tower_swap.view.fight import draw_fight
from games.tower_swap.view.framing import Framing
from games.tower_swap.view.hand import Hand
from games.tower_swap.view.markers import Markers
from games.tower_swap.view.scenery import Scenery
from games.tower_swap.view.sparks import Sparks


class View:
    def __init__(
        self, framing: Framing, state: State, avatar: Image | None, *, high_quality: bool
    ) -> None:
        self.framing = framing
        board, land = (framing.viewport.underlay(kept=not high_quality) for _ in range(2))
        self._batches = Batches(framing.scene, board)
        self.scenery = Scenery(framing.scene, land, framing.expanse, avatar, state)
        self.board = BoardView(self._batches)
        self.sparks = Sparks()
        self._markers = Markers(self._batches, self.board)
        self.clock = 0.0

    def draw(self, state: State, hand: Hand, blend: float, dt: float, *, flashes: bool) -> None:
        self.clock += dt
        clock, batches = self.clock, self._batches
        self.scenery.draw(state, batches, clock, dt)
        self.board.draw(state, hand, blend, clock, dt, self.scenery.dusk)
        self._markers.draw(state, hand, clock)
        draw_fight(state, batches, blend, clock, flashes=flashes)
        self.sparks.draw(batches, dt, flashes=flashes)
        batches.flush()
