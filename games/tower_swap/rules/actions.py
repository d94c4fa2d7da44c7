"""What a player can ask for.

Orders that arrive while the board is moving, or at dawn, wait in `State.queue` and are carried out
in turn once it has settled. Whatever cannot be done is answered with a `Refused` event.
"""

from games.core.sim.rules import Action
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.tiles import Cell, Side


class Swap(Action, frozen=True):
    """Exchange two adjacent tiles, for a move. `a` is the one that was picked up."""

    a: Cell
    b: Cell


class Discard(Action, frozen=True):
    """Throw any tile into the water on one side, for a move."""

    cell: Cell
    side: Side


class OpenChest(Action, frozen=True):
    cell: Cell


class UseTnt(Action, frozen=True):
    """Clear the resources in the 3x3 around a cell. It takes no move."""

    cell: Cell


class UseAnvil(Action, frozen=True):
    """Raise one tile by a tier. It takes no move."""

    cell: Cell


class Undo(Action, frozen=True):
    """Take back the last swap, and its move, if it merged nothing, or call off a young fight."""


class Fight(Action, frozen=True):
    """Let the dragons come, giving up any moves that are left. It is ignored at dawn."""


class SetSpeed(Action, frozen=True):
    """Play fights at double speed, or not. It acts at once in any phase, and changes no outcome."""

    fast: bool


class Skip(Action, frozen=True):
    """Rush through the rest of this fight. It changes no outcome."""


class TakeRelic(Action, frozen=True):
    """Take one of the relics on offer. An offer waits, for days if need be."""

    relic: Relic


Order = Swap | Discard | OpenChest | UseTnt | UseAnvil | Undo | Fight | TakeRelic
AnyAction = Order | SetSpeed | Skip
