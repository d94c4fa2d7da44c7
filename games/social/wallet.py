"""The banked gold of the game that clans play, as avatars and reward chests see it."""

from typing import Protocol

MAX_GOLD = 10**9


class Wallet(Protocol):
    """That game's progress. A receipt is saved with the gold, so neither outlives the other."""

    gold: int
    receipts: list[str]


def transact(wallet: Wallet, receipt: str, gold: int) -> bool:
    """Add gold, or spend it if negative, at most once for each receipt. Returns whether it did."""
    if receipt in wallet.receipts or wallet.gold + gold < 0:
        return False
    wallet.gold = min(MAX_GOLD, wallet.gold + gold)
    wallet.receipts.append(receipt)
    return True
