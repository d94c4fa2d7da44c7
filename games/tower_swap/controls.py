"""From swipes, taps, keys and pad to the rules' actions."""

import math
from collections.abc import Callable

from games.core.sim.rules import Action, ticks
from games.kit.input.bindings import Binding, directions
from games.kit.input.controls import Controls
from games.kit.rects import Point
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    SetSpeed,
    Skip,
    Swap,
    Undo,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.queries import can_forge
from games.tower_swap.rules.state import Item, Phase, State
from games.tower_swap.rules.tiles import CRAG, SIZE, Side, adjacent, cell_at, place
from games.tower_swap.view.framing import Spot
from games.tower_swap.view.hand import Hand

BINDINGS = (
    *directions("Cursor"),
    Binding("confirm", "Pick up, open or use", ("space", "enter"), ("face_a",)),
    Binding("undo", "Put down or undo", ("z", "backspace"), ("face_b",)),
    Binding("discard", "Throw in the water", ("x",), ("face_x",)),
    Binding("fight", "Fight, or skip the fight", ("f",), ("face_y",)),
    Binding("tnt", "TNT", ("1",), ("lshoulder",)),
    Binding("anvil", "Anvil", ("2",), ("rshoulder",)),
    Binding("speed", "Fight at 2x", ("tab",), ("rtrigger",)),
    Binding("relics", "Relics and dragons", ("r",), ("ltrigger",)),
)
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SWIPE = 0.35
"""In tiles. A shorter drag is a tap."""
FLICK = ticks(0.16)
"""A drag quicker than this is a swipe to the next tile, even if it overshoots into the water."""
FIRST_CURSOR = cell_at(2, 2)


def stock(state: State, item: Item) -> int:
    return state.tnt if item is Item.TNT else state.anvils


def neighbour(cell: int, dx: int, dy: int) -> int | None:
    column, row = place(cell)
    return Spot(column + dx, row + dy).cell


class Player:
    """Turns one tick's input into actions, and keeps the hand up to date."""

    def __init__(
        self,
        controls: Controls,
        hand: Hand,
        pick: Callable[[Point], Spot],
        play: Callable[[str], object],
        shake: Callable[[tuple[int, ...]], None],
    ) -> None:
        self._controls, self._hand, self._pick = controls, hand, pick
        self._play, self._shake = play, shake
        self._actions: list[Action] = []
        self._grip: tuple[int, Spot] | None = None
        """The cell and the very place on which the pointer went down."""
        self._gripped_for = 0
        self._last_pointer = controls.pointer
        hand.put_back()
        if controls.hardware.device != "pointer":
            self._wake_cursor()

    def poll(self, state: State) -> list[Action]:
        self._actions = []
        if self._hand.item and (state.is_night or not stock(state, self._hand.item)):
            self._hand.item = None
        if not self._hand.reading:
            self._use_pointer(state)
            self._use_cursor(state)
        elif self._controls.pointer_pressed:  # Beside the panel.
            self._hand.reading = False
        self._use_commands(state)
        return self._actions

    def _do(self, action: Action) -> None:
        self._actions.append(action)
        self._hand.let_go()
        self._grip, self._hand.reading = None, False

    def _use_pointer(self, state: State) -> None:
        controls, hand = self._controls, self._hand
        if controls.pointer != self._last_pointer or controls.pointer_pressed:
            self._last_pointer = pointer = controls.pointer
            if pointer or not hand.by_keys:
                hand.cursor, hand.by_keys = self._pick(pointer).cell if pointer else None, False
        if controls.pointer_pressed:
            self._press(self._pick(controls.pointer_pressed))
        if not self._grip:
            return
        cell, start = self._grip
        self._gripped_for += 1
        if controls.pointer_released:
            self._drag(state, cell, start, self._pick(controls.pointer_released))
            self._release(state, cell)
        elif controls.pointer_held and controls.pointer:
            self._drag(state, cell, start, self._pick(controls.pointer))
        else:  # A pause ended the drag.
            self._grip = None
            hand.put_back()

    def _press(self, spot: Spot) -> None:
        if spot.cell is None:
            self._hand.let_go()
        else:
            self._grip, self._gripped_for = (spot.cell, spot), 0
            self._play("tick")
        self._hand.pressed = spot.cell

    def _drag(self, state: State, cell: int, start: Spot, now: Spot) -> None:
        hand, (column, row) = self._hand, place(cell)
        dx, dy = now.column - start.column, now.row - start.row
        if state.board[cell] == CRAG:
            return
        if hand.item or (not hand.carried_to and max(abs(dx), abs(dy)) < SWIPE):
            return
        # On the board a tile slides along one line, and no farther than the next cell.
        dx, dy = (dx, 0) if abs(dx) >= abs(dy) else (0, dy)
        length = abs(dx + dy)
        hand.selected, hand.water, hand.target = cell, None, None
        hand.carried_to = Spot(column + dx / max(1, length), row + dy / max(1, length))
        if length >= SWIPE:
            hand.target = neighbour(cell, round(dx / length), round(dy / length))
        if now.water and (hand.target is None or self._gripped_for > FLICK):
            hand.carried_to, hand.water, hand.target = now, now.water, None

    def _release(self, state: State, cell: int) -> None:
        hand, self._grip = self._hand, None
        if hand.water:
            self._do(Discard(cell, hand.water))
        elif hand.target is not None:
            self._do(Swap(cell, hand.target))
        elif hand.carried_to:
            if math.dist(hand.carried_to, place(cell)) >= SWIPE:  # Against the castle or the quay.
                self._refuse(cell)
            hand.let_go()
        elif hand.item and hand.cursor is not None:
            self._choose(state, hand.cursor, open_at_once=True)
        elif not hand.item:
            self._choose(state, cell, open_at_once=True)
        hand.pressed = None

    def _choose(self, state: State, cell: int, *, open_at_once: bool) -> None:
        """A tap, or confirm on the cursor's cell."""
        hand, tile = self._hand, state.board[cell]
        if hand.item is Item.ANVIL and tile and not can_forge(state, tile):
            self._actions.append(UseAnvil(cell))  # It will be refused, so it stays in the hand.
        elif hand.item:
            self._do(UseTnt(cell) if hand.item is Item.TNT else UseAnvil(cell))
        elif hand.selected is not None and adjacent(hand.selected, cell) and not state.is_night:
            self._do(Swap(hand.selected, cell))
        elif tile and tile.is_chest and (open_at_once or hand.selected == cell):
            self._do(OpenChest(cell))
        elif tile == CRAG:
            self._refuse(cell)
        else:
            hand.selected = None if hand.selected == cell else cell
            self._play("blip")

    def _refuse(self, cell: int) -> None:
        self._shake((cell,))
        self._play("refuse")

    def _wake_cursor(self) -> int:
        hand = self._hand
        cell = next(c for c in (hand.selected, hand.cursor, FIRST_CURSOR) if c is not None)
        hand.cursor, hand.by_keys = cell, True
        return cell

    def _use_cursor(self, state: State) -> None:
        controls, hand = self._controls, self._hand
        if self._grip:
            return
        for name, step in STEPS.items():
            # A key that is held down must not spend one move after another.
            carrying = hand.selected is not None and not state.is_night
            if not (controls.pressed(name) if carrying else controls.repeated(name)):
                continue
            cell = self._wake_cursor()
            if (other := neighbour(cell, *step)) is None:
                if carrying:
                    self._refuse(cell)
                continue
            hand.cursor, hand.selected = other, None
            self._do(Swap(cell, other)) if carrying else self._play("tick")
        if controls.pressed("confirm"):
            self._choose(state, self._wake_cursor(), open_at_once=not state.moves)
        if controls.pressed("discard"):
            aimed = hand.selected is not None or hand.cursor is not None
            cell = self._wake_cursor()
            if aimed:
                self._do(Discard(cell, Side.LEFT if cell % SIZE < SIZE / 2 else Side.RIGHT))

    def _use_commands(self, state: State) -> None:
        controls, hand = self._controls, self._hand
        if controls.pressed("undo"):
            by_button = controls.hardware.device == "pointer"
            if (hand.selected is not None or hand.item or hand.reading) and not by_button:
                hand.let_go()
                hand.reading = False
                self._play("blip")
            else:
                self._do(Undo())
        for item in Item:
            if controls.pressed(item):
                self._arm(state, item)
        if controls.pressed("speed"):
            self._actions.append(SetSpeed(not state.fast))
            self._play("blip")
        if controls.pressed("fight"):
            self._do(Skip() if state.phase is Phase.FIGHT else Fight())
            self._play("blip")
        if controls.pressed("relics") and state.ruleset.relic_days:
            hand.let_go()
            hand.reading = not hand.reading
            self._play("blip")

    def _arm(self, state: State, item: Item) -> None:
        hand = self._hand
        if state.is_night or not stock(state, item):  # The rules will say why not.
            self._do(UseTnt(FIRST_CURSOR) if item is Item.TNT else UseAnvil(FIRST_CURSOR))
            return
        if self._controls.hardware.device != "pointer":
            self._wake_cursor()
        armed = None if hand.item is item else item
        hand.let_go()
        hand.item, hand.reading = armed, False
        self._play("blip")
