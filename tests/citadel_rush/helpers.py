from games.citadel_rush.rules.step import enlist, new_battle, step
from games.citadel_rush.rules.tuning import FIELD
from games.core.sim.rules import ticks


def staged(wave=1, seed=1, rules="classic"):
    """A battle in which nothing arrives unless the test puts it there."""
    battle = new_battle(seed, rules)
    battle.raiders = []
    battle.wave = wave
    battle.unspawned, battle.next_spawn_in = 1, 10**9
    return battle


def place(battle, kind, x, lane=1, hp=None):
    """Put a fighter at `x` from your gate."""
    fighter = enlist(battle, kind, lane)
    fighter.marched = float(FIELD - x if fighter.is_enemy else x)
    fighter.hp = hp or fighter.hp
    column = battle.lanes[lane].enemies if fighter.is_enemy else battle.lanes[lane].units
    column.sort(key=lambda other: -other.marched)
    return fighter


def run(battle, seconds):
    """Every event of so many seconds, each with its tick."""
    return [(battle.tick, event) for _ in range(ticks(seconds)) for event in step(battle, ())]


def ticks_of(timeline, kind, **fields):
    return [
        tick
        for tick, event in timeline
        if isinstance(event, kind) and all(getattr(event, k) is v for k, v in fields.items())
    ]
