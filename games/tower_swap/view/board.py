"""The tiles and what stands on them, wherever the present phase and the player's hand have them."""

import math
from collections.abc import Iterator, Set
from dataclasses import dataclass

from games.kit.easing import approach, clamp, ease_out, lerp, overshoot, smooth
from games.tower_swap.rules.defences import wall_hp
from games.tower_swap.rules.state import Cleared, Defence, Phase, State
from games.tower_swap.rules.tiles import CELLS, RESOURCES, SIZE, TOP_TIER, Kind, Side, Tile
from games.tower_swap.view.batches import Batches, Pieces, Row
from games.tower_swap.view.framing import CELL_DEPTH, CELL_PLACES, SEA_LEVEL, SHORE, world
from games.tower_swap.view.hand import Hand

PICTURES = {tile.kind: index for index, tile in enumerate(RESOURCES)}
PICTURES[Kind.CRAG] = len(RESOURCES) + TOP_TIER
"""Where each kind is in the tiles' texture. The lawns of the four tiers lie before the crag's."""
STANCE = -4
"""Units stand to the front of their tile, so that they hide nothing of the one behind."""
AT_EASE = {Kind.LOGS: math.pi, Kind.STONE: math.pi, Kind.GUNPOWDER: math.pi * 0.6}
GATHERING = 0.5
"""The share of a merge that passes before the new unit springs up."""
SHAKE_SECONDS = 0.35
RECOIL_TICKS = 10
RESTFUL = Phase.READY, Phase.COUNTDOWN, Phase.FIGHT, Phase.OVER, Phase.WON
"""The phases in which only the hand moves tiles."""


@dataclass(slots=True)
class Pose:
    tile: Tile
    x: float
    y: float
    z: float = 0
    size: float = 1
    roll: float = 0
    flash: float = 0


def _moved_by_phase(state: State) -> set[int]:
    if state.phase is Phase.DAWN:
        return set(CELLS)
    swapped = (state.swap.a, state.swap.b) if state.swap else ()
    fallen = (cell for cell, drop in enumerate(state.drops) if drop)
    return {*swapped, *fallen, *(merge.into for merge in state.merges)}


def _tile_row(pose: Pose, dusk: float) -> Row:
    tier = pose.tile.tier
    picture = len(RESOURCES) + tier - 1 if tier else PICTURES[pose.tile.kind]
    # Resources take no part in a fight, so they fade back and let the dragons show.
    faded = (0.36 if tier else 0.66) * dusk
    return pose.x - 1 / 6, pose.y + 0.5, pose.z, pose.size, picture, pose.roll, pose.flash, faded


class BoardView:
    def __init__(self, batches: Batches) -> None:
        self._batches = batches
        self._clock = 0.0
        self._shaken: dict[int, float] = {}
        self._headings: dict[int, float] = {}
        self._offsets: dict[int, tuple[float, float]] = {}
        """How far the hand has pulled tiles from their cells. They glide back when let go."""
        self._at_rest: tuple[object, ...] | None = None
        self._resting_tiles: list[Row] = []
        self._units: list[tuple[int, Pose, Pieces]] = []

    def shake(self, cells: tuple[int, ...]) -> None:
        self._shaken.update(dict.fromkeys(cells, self._clock))

    @property
    def bob(self) -> float:
        """The height of a selected tile."""
        return 3 + 1.2 * math.sin(self._clock * 7)

    def splash_place(self, cell: int, side: Side) -> tuple[float, float]:
        """Where it was let go, if it was dragged over the water."""
        x, y = self._start(cell)
        if abs(x) > SHORE or y < 0:
            return x, y
        return (SHORE + 6) * (-1 if side is Side.LEFT else 1), y

    def draw(
        self, state: State, hand: Hand, alpha: float, clock: float, dt: float, dusk: float
    ) -> None:
        self._clock = clock
        self._follow_hand(state, hand, dt)
        self._shaken = {cell: at for cell, at in self._shaken.items() if clock - at < SHAKE_SECONDS}
        handled = {*self._offsets, *self._shaken, hand.selected, hand.pressed} - {None}
        at_rest = (*state.board, dusk) if state.phase in RESTFUL and not handled else None
        if at_rest is None or at_rest != self._at_rest:
            self._at_rest = at_rest
            self._pose(state, hand, alpha, dusk, _moved_by_phase(state) | handled)
        self._batches.resting_tiles.add_all(self._resting_tiles)
        posts = {defence.cell: defence for defence in state.defences}
        for cell, pose, batch in self._units:
            self._draw_unit(pose, batch, posts.get(cell), cell, dt * min(state.speed, 2))

    def _pose(
        self, state: State, hand: Hand, alpha: float, dusk: float, moving: Set[int | None]
    ) -> None:
        poses = {
            cell: Pose(tile, *CELL_PLACES[cell]) for cell, tile in enumerate(state.board) if tile
        }
        leaving = list(self._play_phase(state, poses, state.progress(alpha)))
        if state.phase in (Phase.READY, Phase.COUNTDOWN):
            for cell, (dx, dy) in self._offsets.items():
                poses[cell].x += dx
                poses[cell].y += dy
        if hand.selected in poses:
            held = poses[hand.selected]
            held.z += 5 if hand.carried_to else self.bob
            held.flash = 0.12
        elif hand.pressed in poses:
            poses[hand.pressed].flash = 0.25
        for cell, began in self._shaken.items():
            if cell in poses:
                age = self._clock - began
                poses[cell].x += math.sin(age * 55) * 2 * (1 - age / SHAKE_SECONDS)
                poses[cell].z += 0.5

        batches, self._resting_tiles, self._units = self._batches, [], []
        for cell, pose in reversed(poses.items()):
            moves = cell in moving
            (batches.tiles.add if moves else self._resting_tiles.append)(_tile_row(pose, dusk))
            if not pose.tile.is_resource:
                self._units.append(
                    (cell, pose, batches.pieces if moves else batches.resting_pieces)
                )
        for pose in leaving:
            self.draw_loose(pose)

    def _follow_hand(self, state: State, hand: Hand, dt: float) -> None:
        if state.phase in (Phase.SWAP, Phase.CLEAR):
            return  # The phase takes the tiles on from where they were let go.
        offsets = {}
        if hand.selected is not None and hand.carried_to:
            (x, y), (to_x, to_y) = CELL_PLACES[hand.selected], world(*hand.carried_to)
            offsets[hand.selected] = to_x - x, to_y - y
        pulls = dict.fromkeys(self._offsets, (0.0, 0.0))
        if hand.selected is not None and hand.target is not None:
            (x, y), (from_x, from_y) = CELL_PLACES[hand.selected], CELL_PLACES[hand.target]
            pulls[hand.target] = x - from_x, y - from_y
        for cell, (pull_x, pull_y) in pulls.items():
            dx, dy = self._offsets.get(cell, (0, 0))
            dx, dy = approach(dx, pull_x, 22, dt), approach(dy, pull_y, 22, dt)
            if pull_x or pull_y or abs(dx) + abs(dy) > 0.1:
                offsets.setdefault(cell, (dx, dy))
        self._offsets = offsets if state.phase in (Phase.READY, Phase.COUNTDOWN) else {}

    def _start(self, cell: int) -> tuple[float, float]:
        (x, y), (dx, dy) = CELL_PLACES[cell], self._offsets.get(cell, (0, 0))
        return x + dx, y + dy

    def _play_phase(self, state: State, poses: dict[int, Pose], done: float) -> Iterator[Pose]:
        """Move the board's poses back along their way, and yield the tiles that are leaving it."""
        if state.swap:
            a, b, slid = state.swap.a, state.swap.b, smooth(done)
            for start, end in ((a, b), (b, a)):
                (x, y), pose = self._start(start), poses[end]
                pose.x, pose.y = lerp(x, pose.x, slid), lerp(y, pose.y, slid)
            poses[b].z = 5 * (1 - done if a in self._offsets else math.sin(done * math.pi))
        for merge in state.merges:
            gathered, (x, y) = clamp(done / GATHERING) ** 2, CELL_PLACES[merge.into]
            if made := poses.get(merge.into):
                grown = (done - GATHERING) / (1 - GATHERING)
                made.size = 0 if grown < 0 else 0.6 + 0.4 * overshoot(grown)
                made.z, made.flash = 4 * math.sin(clamp(grown) * math.pi), clamp(1 - grown)
            for cell in merge.cells if done < GATHERING else ():
                from_x, from_y = CELL_PLACES[cell]
                at = lerp(from_x, x, gathered), lerp(from_y, y, gathered)
                yield Pose(merge.tile, *at, 1 + 0.1 * cell % 1, 1 - 0.2 * gathered, 0, done * 1.4)
        for cleared in state.cleared:
            yield self._leaving(cleared, done)
        for cell, drop in enumerate(state.drops):
            if drop:
                self._fall(poses[cell], drop, max(state.drops), done)
        if state.phase is Phase.DAWN:
            for cell, pose in poses.items():
                pose.z = 2.5 * math.sin(
                    clamp(done * 4 - (cell // SIZE + cell % SIZE) / 5) * math.pi
                )

    def _leaving(self, cleared: Cleared, done: float) -> Pose:
        x, y = self._start(cleared.cell)
        if not cleared.side:
            size = (1 + done * 0.6) * (1 - smooth(done * 2.5 - 1.5))
            return Pose(cleared.tile, x, y, 6 * ease_out(done), size, 0, done)
        to_x, to_y = self.splash_place(cleared.cell, cleared.side)
        z = lerp(5, SEA_LEVEL - 8, done * done) + 0.25 * abs(to_x - x) * math.sin(done * math.pi)
        x, y, roll = lerp(x, to_x, ease_out(done)), lerp(y, to_y, done), -math.copysign(done, to_x)
        return Pose(cleared.tile, x, y, z, 1 - 0.5 * done, roll)

    @staticmethod
    def _fall(pose: Pose, drop: int, longest: int, done: float) -> None:
        """All tiles gather speed alike, and a new one slides out from under the castle."""
        arrival = 0.8 * math.sqrt(drop / longest)
        pose.y += CELL_DEPTH * drop * (1 - clamp(done / arrival) ** 2)
        pose.y += 1.5 * math.sin(clamp((done - arrival) / 0.2) * math.pi)
        if pose.y > (SIZE + 0.6) * CELL_DEPTH:
            pose.size = 0

    def draw_loose(self, pose: Pose) -> None:
        """A tile that has no cell, with its unit at ease."""
        self._batches.tiles.add(_tile_row(pose, 0))
        if pose.tile.is_resource:
            return
        kind, name = pose.tile.kind, f"{pose.tile.kind}{pose.tile.tier}"
        place, add = (pose.x, pose.y + STANCE * pose.size, pose.z), self._batches.pieces.add
        add(name, place, pose.size, None, pose.roll, pose.flash)
        if kind in AT_EASE or kind is Kind.GOLD:
            add(f"{name}_head", place, pose.size, AT_EASE.get(kind, 0), pose.roll, pose.flash)

    def _draw_unit(
        self, pose: Pose, batch: Pieces, post: Defence | None, cell: int, dt: float
    ) -> None:
        kind, add = pose.tile.kind, self._batches.pieces.add
        name, (x, y, z) = f"{kind}{pose.tile.tier}", (pose.x, pose.y + STANCE, pose.z)
        if kind is Kind.ICE and post and post.hp < wall_hp(pose.tile) / 2:
            name = f"{name}_cracked" if post.hp else f"{name}_broken"
        flash = -0.6 if post and post.burnt else pose.flash
        batch.add(name, (x, y, z), pose.size, None, pose.roll, flash)
        if kind is Kind.GOLD:
            z += max(0.0, math.sin(self._clock * 3 + cell) * 8 - 6.5)  # A hop, to be noticed.
            add(f"{name}_head", (x, y, z), pose.size, 0, pose.roll, flash)
        if kind not in AT_EASE:
            return

        wanted, recoil = AT_EASE[kind], 0.0
        if kind is Kind.GUNPOWDER and x < 0:
            wanted = -wanted
        if post and post.since_shot < 90:
            wanted = math.atan2(-post.aim_x, -post.aim_y)
            recoil = max(0.0, 1 - post.since_shot / RECOIL_TICKS)
        heading = self._headings.get(cell, wanted) if post else wanted
        turn = (wanted - heading + math.pi) % math.tau - math.pi
        self._headings[cell] = heading = heading + approach(0, turn, 40 if recoil else 8, dt)
        kick = recoil * (1 if kind is Kind.STONE else 2.5)
        place = x + math.sin(heading) * kick, y - math.cos(heading) * kick, z
        add = add if post else batch.add  # It turns only in a fight.
        add(f"{name}_head", place, pose.size, heading, pose.roll, flash or max(0, recoil - 0.7))
