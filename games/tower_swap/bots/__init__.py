"""Bots that play Tower Swap, from one that never moves to one that plans its defences."""

from collections.abc import Callable, Iterator, Sequence

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, BotMaker, ticks
from games.tower_swap.bots.appraisal import (
    PAIRS,
    foresee,
    is_match,
    matches,
    sets_up_match,
    useful_swaps,
    worth,
)
from games.tower_swap.rules import tuning
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    Order,
    SetSpeed,
    Swap,
    Undo,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.board import fall, swapped
from games.tower_swap.rules.cascade import room_for_moves
from games.tower_swap.rules.days import begin_fight
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.queries import blast_cells, boss_column, merge_preview
from games.tower_swap.rules.state import Dragon, Phase, State
from games.tower_swap.rules.step import new_state
from games.tower_swap.rules.tiles import CELLS, SIZE, TOP_TIER, Kind, Side, Tile
from games.tower_swap.rules.tuning import Breed

BOT_STREAM = 1
SET_UP_WORTH = 0.5

Choice = tuple[float, Order]
Strategy = Callable[[State], Iterator[Choice]]
"""Names the orders that it would consider on a still board, each with its merit."""


class Thinker:
    """Pauses like a person before each order, and weighs a few choices a tick meanwhile."""

    CHOICES_A_TICK = 4

    def __init__(self, seed: int, strategy: Strategy) -> None:
        self._rng = Rng.seeded(seed, BOT_STREAM)
        self._strategy = strategy
        self._choices: Iterator[Choice] | None = None
        self._best: Choice = (0.0, Fight())
        self._pause = 0

    def act(self, state: State) -> Sequence[Action]:
        if state.phase is not Phase.READY:
            self._choices = None
            return ()
        if self._choices is None:
            self._choices = self._strategy(state)
            self._best = (float("-inf"), Fight())
            self._pause = self._rng.between(ticks(0.35), ticks(0.7))
        self._pause -= 1
        for _ in range(self.CHOICES_A_TICK):
            choice = next(self._choices, None)
            if choice is None:
                return () if self._pause > 0 else self._decide()
            merit = choice[0] + self._rng.random() / 1000  # Ties go to chance.
            if merit > self._best[0]:
                self._best = merit, choice[1]
        return ()

    def _decide(self) -> Sequence[Action]:
        self._choices = None
        return (self._best[1],)


def do_nothing(state: State) -> Iterator[Choice]:
    yield 0, Fight()


def take_matches(state: State) -> Iterator[Choice]:
    """Spends chests and items at once, and takes the biggest match or, with none, any swap."""
    board = state.board
    for cell, tile in enumerate(board):
        if tile and tile.is_chest and _fits(state, tile):
            yield 100, OpenChest(cell)
        if tile and state.anvils and tile.tier < TOP_TIER:
            yield 50, UseAnvil(cell)
        if state.tnt and (resources := blast_cells(state, cell)):
            yield 20 + len(resources), UseTnt(cell)
    if state.moves:
        for a, b in matches(board) or useful_swaps(board):
            yield sum(len(merge.cells) for merge in merge_preview(state, a, b)), Swap(a, b)


def plan_defence(state: State) -> Iterator[Choice]:
    """Spreads its fire over the columns, walks equal units together and guards against the boss."""
    board, boss = state.board, boss_column(state)
    now = worth(board, boss)
    for cell, tile in enumerate(board):
        if tile and tile.is_chest and _fits(state, tile) and not state.moves:
            yield 100 + tile.tier, OpenChest(cell)
        if tile and state.anvils and tile.is_defence and 1 < tile.tier < TOP_TIER:
            after = board.copy()
            after[cell] = tile.upgraded()
            yield 50 + foresee(after, (cell,)) + worth(after, boss) - now, UseAnvil(cell)
        if state.tnt and (resources := blast_cells(state, cell)):
            after = [None if near in resources else board[near] for near in CELLS]
            fall(after)
            yield foresee(after) + worth(after, boss) - now + len(resources) / 9, UseTnt(cell)
    if not state.moves:
        return
    for a, b in useful_swaps(board):
        after = swapped(board, a, b)
        if is_match(board, a, b):
            gain = foresee(after, (a, b)) + worth(after, boss) - now
        else:
            moves_a_unit = any(tile and tile.tier for tile in (board[a], board[b]))
            gain = worth(after, boss) - now if moves_a_unit else 0.0
            gain += SET_UP_WORTH * sets_up_match(board, a, b)
        if gain > 0:
            yield gain, Swap(a, b)
    for cell in CELLS[-SIZE:]:
        if (tile := board[cell]) and not tile.tier:
            yield 0, Discard(cell, Side.LEFT if cell % SIZE < SIZE // 2 else Side.RIGHT)


def _fits(state: State, chest: Tile) -> bool:
    return tuning.CHEST_MOVES[chest.tier] <= room_for_moves(state)


class RandomBot:
    """Sends any action at any time, whether or not it can be done."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng.seeded(seed, BOT_STREAM)

    def act(self, state: State) -> Sequence[Action]:
        rng = self._rng
        if not rng.chance(0.06):
            return ()
        if rng.chance(0.6):
            return (Swap(*rng.choice(PAIRS)),)
        cell = rng.choice(CELLS)
        others: list[Action] = [
            Swap(cell, rng.choice(CELLS)),
            Discard(cell, rng.choice(list(Side))),
            OpenChest(cell),
            UseTnt(cell),
            UseAnvil(cell),
            Undo(),
            Fight(),
            SetSpeed(rng.chance(0.5)),
        ]
        return (rng.choice(others),)


BOTS: dict[str, BotMaker[State]] = {
    "planner": lambda seed: Thinker(seed, plan_defence),
    "matcher": lambda seed: Thinker(seed, take_matches),
    "random": RandomBot,
    "idle": lambda seed: Thinker(seed, do_nothing),
}

CROWD = 200


def crowded(seed: int) -> State:
    """A late fight in which 200 slow, tough dragons hang over a board that is half defences."""
    state = new_state(seed, Progress(), "classic")
    state.day, state.wave, state.hints = 19, [], []
    kinds = (Kind.LOGS, Kind.STONE, Kind.GUNPOWDER, Kind.STONE, Kind.ICE, Kind.LOGS, Kind.GUNPOWDER)
    posts = [cell for cell in CELLS if (cell + cell // SIZE) % 2]
    for number, cell in enumerate(posts):
        state.board[cell] = Tile(kinds[number % len(kinds)], 1 + number % TOP_TIER)
    begin_fight(state, [])
    rng = state.wave_rng
    for number in range(CROWD):
        breed = Breed.BOSS if number == 0 else rng.choice((Breed.RED, Breed.RED, Breed.GREEN))
        column, y, hp = rng.below(SIZE), rng.uniform(1.5, SIZE + 0.5), 50_000.0
        x = column + rng.uniform(-0.5, 0.5)
        speed = rng.uniform(0.05, 0.08)
        state.dragons.append(Dragon(number, breed, column, x, y, x, y, hp, hp, speed))
    state.dragons_sent = CROWD
    return state
