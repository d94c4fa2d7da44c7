"""A new map from a seed."""

from games.core.sim.rng import Rng
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import Land, Point, distance
from games.frontier_crown.rules.rulesets import HOMESTEAD
from games.frontier_crown.rules.state import Deposit, Frontier, Player
from games.frontier_crown.rules.tuning import Tool


def new_frontier(seed: int, land: Land, rules: str = HOMESTEAD.name) -> Frontier:
    rng = Rng.seeded(seed)
    player = Player(*land.start, came_from=land.start, tool=rng.choice(list(Tool)))
    stock = dict(tuning.STARTING_STOCK)
    return Frontier(land, player, _scatter(rng, land), houses=[], stock=stock, rules=rules)


def _scatter(rng: Rng, land: Land) -> list[Deposit]:
    """A larger land gets more deposits, so that they lie just as thick."""
    plenty = round(land.columns * land.rows / (tuning.COLUMNS * tuning.ROWS))
    deposits: list[Deposit] = []
    for near in (True, False):
        for resource, kind in tuning.DEPOSITS.items():
            for _ in range(kind.near_start if near else kind.on_map * plenty - kind.near_start):
                spot = _pick_spot(rng, land, near)
                while not _has_room(land, deposits, spot):
                    spot = _pick_spot(rng, land, near)
                deposits.append(Deposit(*spot, resource, kind.gathers))
    return sorted(deposits, key=lambda deposit: deposit.y)


def _pick_spot(rng: Rng, land: Land, near_start: bool) -> Point:
    if near_start:
        # The rectangle that fits in the circle, wide like a window.
        across, down = tuning.NEAR_START * 4 // 5, tuning.NEAR_START * 3 // 5
        x, y = land.start
        return x + rng.between(-across, across), y + rng.between(-down, down)
    edge = tuning.DEPOSIT_FROM_EDGE
    return float(rng.between(edge, land.width - edge)), float(rng.between(edge, land.height - edge))


def _has_room(land: Land, deposits: list[Deposit], spot: Point) -> bool:
    spacing = tuning.DEPOSIT_SPACING
    return (
        distance(spot, land.start) >= tuning.DEPOSIT_FROM_START
        and distance(spot, land.kingdom) >= tuning.DEPOSIT_FROM_KINGDOM
        and not land.is_near_path(spot, tuning.DEPOSIT_FROM_PATH)
        and all(
            distance(spot, other.spot) >= spacing
            for other in deposits
            if abs(other.x - spot[0]) < spacing
        )
    )
