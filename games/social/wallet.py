"""The banked gold of the game that clans play, as avatars and reward chests see it."""

from typing import Protocol

MOST_GOLD = 10**9


class Purse(Protocol):
    """That game's progress. A receipt is saved with the gold, so neither outlives the other."""

    gold: int
    bosses_beaten: list[int]
    receipts: list[str]


def transact(purse: Purse, receipt: str, gold: int) -> bool:
    """Add gold, or spend it if negative, at most once for each receipt. Returns whether it did."""
    if receipt in purse.receipts or purse.gold + gold < 0:
        return False
    purse.gold = min(MOST_GOLD, purse.gold + gold)
    purse.receipts.append(receipt)
    return True
