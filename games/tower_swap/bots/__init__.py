"""Bots that play Tower Swap, from one that never moves to one that plans its defences."""

from collections.abc import Iterator, Sequence

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, BotMaker, ticks
from games.tower_swap.bots.matching import PAIRS
from games.tower_swap.bots.strategies import (
    Choice,
    Planner,
    Strategy,
    careless,
    do_nothing,
    take_matches,
)
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    SetSpeed,
    Skip,
    Swap,
    TakeRelic,
    Undo,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.days import begin_fight
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Dragon, Phase, State
from games.tower_swap.rules.step import new_state
from games.tower_swap.rules.tiles import CELLS, SIZE, TOP_TIER, Kind, Side, Tile
from games.tower_swap.rules.tuning import Breed

BOT_STREAM, CARELESS_STREAM = 1, 4
_READY = Phase.READY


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
        if state.phase is not _READY:
            self._choices = None
            return ()
        if self._choices is None:
            self._choices = self._strategy(state)
            self._best = (float("-inf"), Fight())
            self._pause = self._rng.between(ticks(0.35), ticks(0.7))
            self._pause += ticks(1.5) * bool(state.offer)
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


def casual(seed: int, attention: float = 0.5) -> Thinker:
    return Thinker(seed, careless(Planner(), Rng.seeded(seed, CARELESS_STREAM), attention))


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
        if state.ruleset.flights:
            others += [Skip(), *map(TakeRelic, state.offer[:1])]
        return (rng.choice(others),)


BOTS: dict[str, BotMaker[State]] = {
    "planner": lambda seed: Thinker(seed, Planner()),
    "casual": casual,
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
