"""Players for demos, previews, tests and the daily challenge's medals."""

from collections.abc import Sequence

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, BotMaker

from .rules import Move, Sky


class Chaser:
    """Steps toward the star, one lane in so many ticks."""

    def __init__(self, every: int) -> None:
        self._every = every

    def act(self, sky: Sky) -> Sequence[Action]:
        if sky.star == sky.basket or (sky.fallen + 1) % self._every:
            return ()
        return [Move(1 if sky.star > sky.basket else -1)]


class Random:
    def __init__(self, seed: int) -> None:
        self._rng = Rng.seeded(seed, 1)

    def act(self, sky: Sky) -> Sequence[Action]:
        return [Move(1 if self._rng.chance(0.5) else -1)] if self._rng.chance(0.05) else ()


BOTS: dict[str, BotMaker[Sky]] = {
    "quick": lambda seed: Chaser(9),
    "steady": lambda seed: Chaser(14),
    "slow": lambda seed: Chaser(25),
    "random": Random,
}
