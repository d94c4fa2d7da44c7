"""Which avatar and banner parts a profile owns: those bought with gold, and goals' rewards."""

from collections.abc import Mapping
from typing import NamedTuple

from games.core.storage.store import Store
from games.kit.screen import AnyGame
from games.social.avatars.parts import Part
from games.social.wallet import Wallet, transact


class Reward(NamedTuple):
    game: str
    goal: str
    """Both are titles."""
    earned: bool


class Wardrobe:
    def __init__(self, games: Mapping[str, AnyGame], store: Store) -> None:
        self._store = store
        self._rewards: dict[str, Reward] = {}
        self.wallet: Wallet | None = None
        """The progress of the game with the weekly siege, if there is one."""
        for game in games.values():
            save = store.load(game.id, game.rules)
            if game.rules.siege:
                self._save, self.wallet = save, save.progress
            # A goal that is newer than the save may be met by its progress alone.
            unplayed = game.rules.start(0)
            for goal in game.rules.goals:
                earned = goal.key in save.records.goals or goal.reached(unplayed, save.progress)
                self._rewards |= dict.fromkeys(goal.rewards, Reward(game.title, goal.title, earned))

    def reward(self, slot: str, part: Part) -> Reward | None:
        return self._rewards.get(f"{slot} {part.name}")

    def owns(self, slot: str, part: Part) -> bool:
        if part.earned:
            reward = self.reward(slot, part)
            return reward is not None and reward.earned
        return not part.price or bool(self.wallet and f"{slot} {part.name}" in self.wallet.receipts)

    def buy(self, slot: str, part: Part) -> bool:
        """Returns whether it was bought. A goal's reward is not for sale."""
        if self.wallet and part.price and transact(self.wallet, f"{slot} {part.name}", -part.price):
            self._store.write(self._save)
            return True
        return False
