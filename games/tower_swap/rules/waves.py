"""Which dragons come each day, and from where."""

from games.core.sim.rng import Rng
from games.tower_swap.rules import tuning
from games.tower_swap.rules.state import Arrival
from games.tower_swap.rules.tiles import SIZE, Side
from games.tower_swap.rules.tuning import Breed


def dragon_hp(breed: Breed, day: int) -> float:
    hp = tuning.DRAGON_HP * tuning.BREEDS[breed].hp
    for _ in range(day - 1):  # A power of a float differs between platforms; a product does not.
        hp *= tuning.HP_GROWTH
    return float(hp)


def plan_wave(day: int, rng: Rng) -> list[Arrival]:
    """The day's dragons, one a second. On a boss's day it comes in the middle of them."""
    count = tuning.DRAGONS_BEYOND_DAY + day
    flanking = count // tuning.ONE_FROM_THE_SIDE_IN if day >= tuning.SIDE_DAY else 0
    from_the_side = [number < flanking for number in range(count)]
    rng.shuffle(from_the_side)

    wave: list[Arrival] = []
    for number, flanks in enumerate(from_the_side):
        if day % tuning.BOSS_EVERY == 0 and number == count // 2:
            wave.append(Arrival(len(wave) * tuning.SPAWN_TICKS, Breed.BOSS, rng.below(SIZE)))
        green = day >= tuning.GREEN_DAY and rng.chance(tuning.GREEN_CHANCE)
        breed = Breed.GREEN if green else Breed.RED
        tick, column = len(wave) * tuning.SPAWN_TICKS, rng.below(SIZE)
        if flanks:
            side = rng.choice((Side.LEFT, Side.RIGHT))
            wave.append(Arrival(tick, breed, column, side, rng.choice(tuning.SIDE_ROWS)))
        else:
            wave.append(Arrival(tick, breed, column))
    return wave
