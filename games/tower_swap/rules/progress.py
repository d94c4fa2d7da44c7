"""What outlives a run: banked gold, the hearts that it bought, beaten bosses and hints seen."""

from typing import Annotated

from msgspec import Meta, Struct

from games.tower_swap.rules import tuning
from games.tower_swap.rules.state import MOST, Days, Hints, State, Tally


class Progress(Struct):
    gold: Tally = 0
    extra_hearts: Annotated[int, Meta(ge=0, le=len(tuning.HEART_PRICES))] = 0
    bosses_beaten: Days = []
    """The days whose boss has ever been slain."""
    hints_seen: Hints = []
    receipts: Annotated[list[str], Meta(max_length=100_000)] = []
    """Avatar parts bought and clan chests claimed. They are saved with the gold, in one write."""


def heart_price(progress: Progress) -> int | None:
    """What the next extra heart costs, or None when all three are bought."""
    prices = tuning.HEART_PRICES[progress.extra_hearts :]
    return prices[0] if prices else None


def buy_heart(progress: Progress) -> bool:
    """Spend banked gold on one more starting heart, for good. Returns whether it was bought."""
    price = heart_price(progress)
    if price is None or progress.gold < price:
        return False
    progress.gold -= price
    progress.extra_hearts += 1
    return True


def bank_run(progress: Progress, state: State) -> None:
    progress.gold = min(MOST, progress.gold + state.gold)
    progress.bosses_beaten = sorted({*progress.bosses_beaten, *state.bosses_beaten})
    progress.hints_seen = sorted({*progress.hints_seen, *state.hints_seen, *state.hints[:1]})
