"""Which dragons come each day, and from where."""

from games.core.sim.rng import Rng
from games.tower_swap.rules import tuning
from games.tower_swap.rules.rulesets import TowerRuleset
from games.tower_swap.rules.state import Arrival, Flight, State
from games.tower_swap.rules.tiles import SIZE, Side
from games.tower_swap.rules.tuning import Breed


def dragon_hp(breed: Breed, day: int, rules: TowerRuleset) -> float:
    hp = (tuning.DRAGON_HP + rules.hp_a_day * (day - 1)) * tuning.BREEDS[breed].hp
    # A power of a float differs between platforms; a product does not.
    for _ in range(rules.growth_day, day + 1):
        hp *= rules.hp_growth
    return float(hp * rules.gentle_days[day - 1] if day <= len(rules.gentle_days) else hp)


def hearts_taken(breed: Breed, rules: TowerRuleset) -> int:
    return rules.boss_hearts if breed.is_boss else 1


def plan_night(state: State) -> None:
    if state.ruleset.flights:
        state.flights = plan_flights(state.day, state.ruleset, state.wave_rng)
        state.wave = arrivals(state.flights)
    else:
        state.wave = plan_wave(state.day, state.wave_rng)


def plan_flights(day: int, rules: TowerRuleset, rng: Rng) -> list[Flight]:
    """The day's dragons in a few flights, each of one breed and bound for a column of its own."""
    has_boss = day % tuning.BOSS_EVERY == 0
    dragons = min(tuning.DRAGONS_BEYOND_DAY + day, tuning.MAX_WAVE)
    flights = sum(day >= first for first in tuning.FLIGHT_DAYS)
    if has_boss:  # It takes the place of a flight.
        dragons, flights = dragons - dragons // flights, flights - 1
    known = [Breed.RED, *(breed for first, breed in rules.debuts.items() if first < day)]
    breeds = [rules.debuts[day]] if day in rules.debuts else [Breed.RED, *known]
    # On the first days they keep to the middle, which is easier to cover.
    columns = list(range(SIZE) if day > tuning.MIDDLE_DAYS else range(1, SIZE - 1))
    rows = list(tuning.FLIGHT_ROWS)
    rng.shuffle(breeds)
    rng.shuffle(columns)
    rng.shuffle(rows)

    planned = []
    for number in range(flights):
        breed, count = breeds[number % len(breeds)], (dragons + number) // flights
        flanks = day == rules.side_day or (day > rules.side_day and rng.chance(rules.side_chance))
        if flanks and number:
            side = rng.choice((Side.LEFT, Side.RIGHT))
            planned.append(Flight(breed, count, columns.pop(), side, rows.pop()))
        else:
            planned.append(Flight(breed, count, columns.pop()))
    if has_boss:
        boss = rules.bosses[(day // tuning.BOSS_EVERY - 1) % len(rules.bosses)]
        planned.insert(1, Flight(boss, 1, columns.pop()))
    return planned


def arrivals(flights: list[Flight]) -> list[Arrival]:
    """Each flight sets out after the one before it, or sooner if that one is long."""
    wave, start = [], tuning.FIRST_ARRIVAL
    for number, flight in enumerate(flights):
        for place in range(flight.count):
            tick = start + place * tuning.FLIGHT_SPACING
            wave.append(Arrival(tick, flight.breed, flight.column, flight.side, flight.row, number))
        length = flight.count * tuning.FLIGHT_SPACING
        start += (
            tuning.MAX_FLIGHT_LEAD if flight.breed.is_boss else min(length, tuning.MAX_FLIGHT_LEAD)
        )
    return sorted(wave, key=lambda arrival: arrival.tick)


def plan_wave(day: int, rng: Rng) -> list[Arrival]:
    """The day's dragons singly, one a second. On a boss's day it comes in the middle of them."""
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
