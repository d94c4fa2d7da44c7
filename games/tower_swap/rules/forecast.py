"""How tonight would go, found by playing the fight through on a copy. It holds no chance."""

from copy import copy
from typing import NamedTuple

from games.core.sim.rules import Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.days import is_decided, step_fight
from games.tower_swap.rules.defences import deploy
from games.tower_swap.rules.events import CastleHit, Slain
from games.tower_swap.rules.state import MAX_TALLY, Flight, State
from games.tower_swap.rules.tiles import CELLS, SIZE, Board, Side, cell_at
from games.tower_swap.rules.waves import arrivals


class Outlook(NamedTuple):
    """What becomes of one flight."""

    flight: Flight
    hearts: int
    """Those that it takes."""
    cover: float
    """The share of its HP that the board destroys."""
    reached: int
    """How many cells of its route its best dragon enters."""


def route(flight: Flight) -> list[int]:
    """The cells that it flies over, in order."""
    if flight.side is None:
        return list(CELLS[flight.column :: SIZE])[::-1]
    from_left = flight.side is Side.LEFT
    along = range(flight.column) if from_left else range(SIZE - 1, flight.column, -1)
    return [cell_at(column, flight.row) for column in along] + [
        cell_at(flight.column, row) for row in range(flight.row, -1, -1)
    ]


def forecast(state: State, board: Board) -> list[Outlook]:
    """Of each of tonight's flights, if the fight began on this board. It may have gaps."""
    trial = copy(state)
    trial.board, trial.wave, trial.elapsed = board, arrivals(state.flights), 0
    trial.dragons, trial.shots, trial.hints = [], [], []
    trial.hearts = trial.full_hearts = MAX_TALLY
    trial.defences = deploy(trial)
    events: list[Event] = []
    while not is_decided(trial):
        step_fight(trial, events)
        trial.elapsed += state.ruleset.fight_step
    ends = [event for event in events if isinstance(event, CastleHit | Slain)]
    return [
        _outlook(flight, [end for end in ends if end.flight == number])
        for number, flight in enumerate(state.flights)
    ]


def _outlook(flight: Flight, ends: list[CastleHit | Slain]) -> Outlook:
    landed, cells = [end for end in ends if isinstance(end, CastleHit)], route(flight)
    whole = sum(tuning.BREEDS[end.breed].hp for end in ends)
    left = sum(tuning.BREEDS[end.breed].hp * end.health for end in landed)
    to_go = min(
        abs(end.x - flight.column) * bool(flight.side) + end.y if isinstance(end, Slain) else 0
        for end in ends
    )
    reached = min(max(len(cells) - round(to_go), 1), len(cells))
    return Outlook(flight, sum(end.hearts for end in landed), 1 - left / whole, reached)
