"""The chests of gold that a clan's days in the weekly siege unlock."""

import math
from typing import NamedTuple

from games.social.clans.leaderboard import Standings
from games.social.wallet import Wallet, transact

FULL_CLAN = 6
"""A smaller clan needs fewer days, in proportion."""


class Chest(NamedTuple):
    gold: int
    days: int
    """The clan's combined days that unlock it."""
    unlocked: bool
    receipt: str

    def is_ready(self, wallet: Wallet) -> bool:
        return self.unlocked and self.receipt not in wallet.receipts

    def claim(self, wallet: Wallet) -> bool:
        """Returns whether it paid: it must be unlocked, and not claimed before."""
        return self.unlocked and transact(wallet, self.receipt, self.gold)


def chests(siege: Standings) -> list[Chest]:
    share, found = min(max(len(siege.rows), 1), FULL_CLAN) / FULL_CLAN, []
    for full_days, gold in (10, 50), (30, 100), (60, 200), (120, 400):
        days = math.ceil(full_days * share - 1e-9)
        # A receipt names no clan, so that going from one to the next does not pay twice.
        receipt = f"chest {siege.contest.name} {full_days}"
        found.append(Chest(gold, days, siege.total >= days, receipt))
    return found
