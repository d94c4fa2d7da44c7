"""The whole 3D scene, drawn from the state."""

from games.kit.draw2d.paint import Image
from games.tower_swap.rules.state import State
from games.tower_swap.view.batches import Batches
from games.tower_swap.view.board import BoardView
from games.tower_swap.view.camera import Director
from games.tower_swap.view.fight import FightView
from games.tower_swap.view.framing import Framing
from games.tower_swap.view.hand import Hand
from games.tower_swap.view.markers import Markers
from games.tower_swap.view.outlook import Outlooks
from games.tower_swap.view.scenery import Scenery
from games.tower_swap.view.sparks import Sparks


class View:
    def __init__(
        self, framing: Framing, state: State, avatar: Image | None, *, high_quality: bool
    ) -> None:
        self.framing = framing
        scene = framing.scene
        sea, board, land = (
            scene.attach_new_node(name) if high_quality else framing.viewport.group()
            for name in ("sea", "board", "land")
        )
        self._batches = Batches(scene, board, live_shadows=high_quality)
        self.scenery = Scenery(
            scene, sea, land, framing.expanse, avatar, state, high_quality=high_quality
        )
        self.board = BoardView(self._batches)
        self.sparks = Sparks()
        self._markers = Markers(self._batches, self.board)
        self._fight = FightView(scene, self._batches)
        self.outlooks, self.director = Outlooks(), Director()
        self.clock = 0.0

    def draw(self, state: State, hand: Hand, blend: float, dt: float, *, flashes: bool) -> None:
        self.clock += dt
        clock, batches = self.clock, self._batches
        if self.director.move:
            pose = self.director.advance(dt)
            self.framing.aim(*pose or ())
            self.scenery.widen(pose is not None)
        self.outlooks.update(state, hand)
        self.scenery.draw(state, batches, clock, dt)
        self.board.draw(state, hand, blend, clock, dt, self.scenery.dusk)
        self._markers.draw(state, hand, self.outlooks.shown, clock)
        self._fight.draw(state, blend, clock, flashes=flashes)
        self.sparks.draw(batches, dt, flashes=flashes)
        batches.flush()
