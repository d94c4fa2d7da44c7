"""Staged battles: the lessons of How to play, and the benchmark's crowd."""

from collections.abc import Sequence

from games.citadel_rush.rules.state import Battle, Raider
from games.citadel_rush.rules.step import enlist, new_battle
from games.citadel_rush.rules.tuning import FIELD, LANES, Kind, wave_size

Cast = Sequence[tuple[Kind, float]]
"""Fighters, the foremost of each side first, with their distances from your gate."""


def staged(wave: int, lanes: Sequence[Cast], gathering: Sequence[int], gold: int) -> Battle:
    """`gathering` counts the scouts at each gate. With none in the lanes, a wave is awaited."""
    battle = new_battle(1)
    battle.wave, battle.gold = wave, gold
    battle.raiders = [Raider(n, "scout") for n, count in enumerate(gathering) for _ in range(count)]
    battle.rng.shuffle(battle.raiders)
    for lane, cast in enumerate(lanes):
        for kind, x in cast:
            fighter = enlist(battle, kind, lane)
            fighter.marched = FIELD - x if fighter.is_enemy else x
    if battle.enemies_left:
        battle.unspawned = len(battle.raiders)
    else:
        battle.next_wave_in = battle.level.next_wave_after
    return battle


def reading() -> Battle:
    return staged(2, [[], [], []], (0, 1, wave_size(3) - 1), gold=270)


def files() -> Battle:
    line: Cast = [("guard", 170), ("knight", 165), ("guard", 140), ("archer", 100)]
    raid: Cast = [("scout", 270), ("scout", 285), ("scout", 310), ("elite", 320), ("scout", 340)]
    return staged(3, [[], [*line, *raid], []], (0, 0, 0), gold=0)


def siege() -> Battle:
    archers: Cast = [("archer", 330 - 28 * place) for place in range(4)]
    line: Cast = [("guard", 420), ("knight", 400), *archers]
    battle = staged(5, [line, line, archers], (0, wave_size(6), 0), gold=0)
    battle.enemy_citadel = 8.0
    return battle


def crowded(seed: int) -> Battle:
    """Over 300 fighters, packed from gate to gate, far into a battle that nobody could reach."""
    battle = new_battle(seed)
    battle.wave, battle.unspawned, battle.gold = 90, 20, 900
    battle.raiders = [Raider(place % LANES, "scout") for place in range(20)]
    yours: Sequence[Kind] = ("knight", "guard", "archer")
    theirs: Sequence[Kind] = ("scout", "scout", "scout", "elite")
    for lane in range(LANES):
        for kinds in yours, theirs:
            for place in range(54):
                enlist(battle, battle.rng.choice(kinds), lane).marched = 220 - place * 4.0
    return battle
