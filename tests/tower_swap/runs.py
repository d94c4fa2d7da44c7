"""Whole runs by bots, with what the balance tests measure in them."""

from copy import copy
from dataclasses import dataclass, field
from functools import cache
from statistics import median

from games.core.sim.rng import Rng
from games.core.sim.rules import TICK
from games.tower_swap.bots import BOTS, Thinker, casual
from games.tower_swap.bots.matching import PAIRS
from games.tower_swap.bots.strategies import Planner, do_nothing
from games.tower_swap.rules import RULES, Progress, defences, step, tuning
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    Skip,
    Swap,
    TakeRelic,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.events import CastleHit, Slain
from games.tower_swap.rules.queries import merge_preview
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tiles import CELLS, SIZE, Kind, Side


@dataclass
class Run:
    state: State
    kill_rows: list[float] = field(default_factory=list)
    fight_seconds: list[float] = field(default_factory=list)
    early_losses: int = 0
    """Hearts lost on days 1 to 3."""


def play(bot, seed, rules=None, progress=None, at_dawn=None):
    state = RULES.new_state(seed, progress or Progress(), rules or RULES.default_ruleset)
    run, day = Run(state), None
    while not state.is_over:
        if at_dawn and state.day != day:
            day = state.day
            at_dawn(state)
        if state.phase is not Phase.FIGHT:
            step(state, bot.act(state))
            continue
        state.skipping, early = True, state.day <= 3
        while state.phase is Phase.FIGHT:
            elapsed = state.elapsed + state.speed
            for event in step(state, [Skip()]):
                if isinstance(event, Slain):
                    run.kill_rows.append(event.y)
                elif early and isinstance(event, CastleHit):
                    run.early_losses += event.hearts
        run.fight_seconds.append(elapsed * TICK)
    return run


def stopping_after(day):
    def make(seed):
        planner = Planner()
        return Thinker(seed, lambda state: (planner if state.day <= day else do_nothing)(state))

    return make


PLAYERS = {
    **BOTS,
    "blind": lambda seed: Thinker(seed, Planner(reads_forecast=False)),
    "stop5": stopping_after(5),
    "stop12": stopping_after(12),
    "careless": lambda seed: casual(seed, 0.25),
    "careful": lambda seed: casual(seed, 0.8),
}


class Lazy:
    """Never looks at the board: it repeats a few orders, and may stop doing even that."""

    def __init__(self, number):
        rng = Rng.seeded(number, 9)
        discards = rng.random()
        self._cycle = [
            Discard(rng.choice(CELLS), Side.LEFT)
            if rng.chance(discards)
            else Swap(*rng.choice(PAIRS))
            for _ in range(rng.between(1, SIZE))
        ]
        self._last_day, self._next, self._tries = rng.choice((5, 10, 99, 99)), 0, 0

    def act(self, state):
        if state.phase is not Phase.READY:
            self._tries = 0
            return ()
        if state.offer:
            return (TakeRelic(state.offer[0]),)
        self._next, self._tries = self._next + 1, self._tries + 1
        if state.day > self._last_day or self._tries > len(CELLS) + SIZE:
            return (Fight(),)
        if state.moves:
            return (self._cycle[self._next % len(self._cycle)],)
        return (OpenChest(self._next % len(CELLS)),)


INVITATIONS = {
    "relics": lambda state, order: isinstance(order, TakeRelic),
    "chests": lambda state, order: isinstance(order, OpenChest),
    "items": lambda state, order: isinstance(order, UseTnt | UseAnvil),
    "merging defences": lambda state, order: (
        isinstance(order, Swap)
        and any(merge.tile.is_defence for merge in merge_preview(state, order.a, order.b))
    ),
}


def ignoring(invitation, seed):
    """A planner that never gives one kind of order."""
    planner, ignores = Planner(), INVITATIONS[invitation]

    def choices(state):
        seen = copy(state)
        if invitation == "relics":
            seen.offer = ()
        return (choice for choice in planner(seen) if not ignores(state, choice[1]))

    return Thinker(seed, choices)


def dealing(hand):
    def at_dawn(state):
        state.offer, state.relic_deck = (), ()
        if state.day == 3:
            state.relics = tuple(hand)
            state.anvils += Relic.HAMMER in hand

    return at_dawn


def disarm(kind, monkeypatch):
    """The planner sees that the kind is useless, as it would if the rules said so."""
    if kind is Kind.ICE:
        monkeypatch.setattr(tuning, "WALL_HP", 0)
    else:
        monkeypatch.setitem(RULES.ruleset().dps, kind, 0)
        monkeypatch.setattr(defences, "_weapons", cache(defences._weapons.__wrapped__))


def runs(player, seeds, rules=None, progress=None):
    return [play(PLAYERS[player](seed), seed, rules, progress) for seed in seeds]


def median_day(played):
    return median(run.state.day for run in played)


def trophies(played):
    return sum(RULES.is_won(run.state) for run in played) / len(played)


def low_kills(played):
    rows = [row for run in played for row in run.kill_rows]
    return sum(row >= SIZE - 1.5 for row in rows) / max(1, len(rows))
