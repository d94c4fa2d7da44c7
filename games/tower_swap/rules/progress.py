"""What outlives a run: banked gold, what it has bought, beaten bosses and hints seen."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from games.core.added import Added
from games.core.sim.rules import Event, ProgressAction
from games.tower_swap.rules import tuning
from games.tower_swap.rules.events import Bought
from games.tower_swap.rules.relics import RELICS, Relic
from games.tower_swap.rules.state import MAX_TALLY, Days, Hints, Relics, State, Tally

TOP_RANK = len(tuning.START_PRICES)


class Start(StrEnum):
    """A head start. Each has three ranks to buy, and a run takes one of them."""

    GARRISON = "garrison"
    TREASURY = "treasury"
    HEIRLOOM = "heirloom"
    SMITHY = "smithy"


class StartInfo(NamedTuple):
    name: str
    ranks: tuple[str, str, str]
    """What a run starts with."""


STARTS = {
    Start.GARRISON: StartInfo(
        "Garrison",
        (
            "two defences of tier 2",
            "two of tier 2 and one of tier 3",
            "two of tier 2 and two of tier 3",
        ),
    ),
    Start.TREASURY: StartInfo(
        "Treasury",
        ("+1 move a day to day 12", "+2 moves a day to day 12", "+3 moves a day to day 12"),
    ),
    Start.HEIRLOOM: StartInfo("Heirloom", ("a relic", "two relics", "three relics")),
    Start.SMITHY: StartInfo("Smithy", ("two anvils", "four anvils", "six anvils")),
}


class Progress(Struct):
    gold: Tally = 0
    extra_hearts: Annotated[int, Meta(ge=0, le=len(tuning.HEART_PRICES))] = 0
    bosses_beaten: Days = []
    """The days whose boss has ever been slain."""
    hints_seen: Hints = []
    receipts: Annotated[list[str], Meta(max_length=100_000)] = []
    """Avatar parts bought and clan chests claimed. They are saved with the gold, in one write."""
    relics: Added[Relics] = ()
    """Those bought, which runs may now offer."""
    starts: Added[dict[Start, Annotated[int, Meta(ge=1, le=TOP_RANK)]]] = {}
    """The rank of each that has been bought."""
    start: Added[Start | None] = None
    """The one that new runs take."""


class BuyHeart(ProgressAction, frozen=True):
    """One more starting heart, for good."""


class BuyRelic(ProgressAction, frozen=True):
    relic: Relic


class BuyStart(ProgressAction, frozen=True):
    """Its next rank. New runs then take it."""

    start: Start


class ChooseStart(ProgressAction, frozen=True):
    start: Start


Purchase = BuyHeart | BuyRelic | BuyStart


def price(progress: Progress, purchase: Purchase) -> int | None:
    """None when there is no more of it to buy."""
    prices: Sequence[int]
    match purchase:
        case BuyRelic(relic):
            prices = () if is_unlocked(progress, relic) else (RELICS[relic].price,)
        case BuyStart(start):
            prices = tuning.START_PRICES[progress.starts.get(start, 0) :]
        case _:
            prices = tuning.HEART_PRICES[progress.extra_hearts :]
    return prices[0] if prices else None


def is_unlocked(progress: Progress, relic: Relic) -> bool:
    return not RELICS[relic].price or relic in progress.relics


def change_progress(progress: Progress, action: Purchase | ChooseStart) -> list[Event]:
    if isinstance(action, ChooseStart):
        if action.start in progress.starts:
            progress.start = action.start
        return []
    cost = price(progress, action)
    if cost is None or progress.gold < cost:
        return []
    progress.gold -= cost
    match action:
        case BuyRelic(relic):
            progress.relics += (relic,)
        case BuyStart(start):
            progress.starts[start], progress.start = progress.starts.get(start, 0) + 1, start
        case _:
            progress.extra_hearts += 1
    return [Bought()]


def bank_run(progress: Progress, state: State) -> None:
    progress.gold = min(MAX_TALLY, progress.gold + state.gold)
    progress.bosses_beaten = sorted({*progress.bosses_beaten, *state.bosses_beaten})
    progress.hints_seen = sorted({*progress.hints_seen, *state.hints_seen, *state.hints[:1]})
