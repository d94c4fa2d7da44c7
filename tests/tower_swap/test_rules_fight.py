"""The defence phase: waves, defences, walls, the boss, dawn and defeat."""

from itertools import pairwise

import pytest
from pytest import approx

from games.core.codec import clone
from games.core.sim.rng import Rng
from games.tower_swap.rules import RULES, queries, step
from games.tower_swap.rules.actions import Fight, SetSpeed, Swap
from games.tower_swap.rules.events import (
    Appeared,
    CastleFell,
    CastleHit,
    Fired,
    Reason,
    Refused,
    TrophyWon,
    WallBroke,
)
from games.tower_swap.rules.state import Arrival, Phase
from games.tower_swap.rules.tiles import CELLS, Kind, Side, Tile, place
from games.tower_swap.rules.tiles import cell_at as at
from games.tower_swap.rules.tuning import Breed
from games.tower_swap.rules.waves import dragon_hp, plan_wave
from tests.tower_swap.boards import (
    CANNON,
    CHEST,
    TOWER,
    TURRET,
    WALL,
    battle,
    fight_out,
    harm,
    hover,
    only,
    play,
    release,
    run_while,
    staged,
    wait,
)

CLASSIC = RULES.ruleset("classic")


@pytest.mark.parametrize("day", range(1, 32))
def test_a_wave_is_two_plus_day_dragons_one_a_second(day):
    wave = plan_wave(day, Rng.seeded(day))
    ordinary = [arrival for arrival in wave if arrival.breed is not Breed.BOSS]
    assert len(ordinary) == 2 + day
    assert len(wave) - len(ordinary) == (day in (10, 20, 30))
    assert {later.tick - earlier.tick for earlier, later in pairwise(wave)} == {60}
    assert sum(arrival.side is not None for arrival in wave) == (len(ordinary) // 4) * (day >= 5)
    assert dragon_hp(Breed.RED, day, CLASSIC) == approx(6 * 1.18 ** (day - 1))


def test_one_seed_sends_the_same_dragons_however_it_is_played():
    idle, busy = staged(), staged((CHEST, (0, 0)), tnt=1)
    busy.rng.word()
    fight_out(idle)
    fight_out(busy)
    assert idle.wave == busy.wave


def test_a_dragon_flies_up_its_column_at_a_tile_a_second_and_costs_a_heart():
    state = battle()
    dragon = release(state, 2, 5)
    wait(state, 2)
    assert (dragon.x, dragon.y, dragon.previous_y) == (2, approx(3), approx(3 + 1 / 60))
    assert only(wait(state, 4.1), CastleHit) == [CastleHit(Breed.RED, 2, 1)]
    assert (state.hearts, state.dragons, state.kills) == (9, [], 0)


def test_green_dragons_are_faster_and_frailer():
    state = staged(wave=[Arrival(0, Breed.RED, 0), Arrival(0, Breed.GREEN, 1)])
    step(state, [Fight()])
    wait(state, 2)
    red, green = state.dragons
    assert green.y < red.y
    assert green.hp < red.hp


@pytest.mark.parametrize("side", Side)
def test_a_dragon_from_the_side_follows_its_row_and_then_turns_up_its_column(side):
    state = staged(wave=[Arrival(0, Breed.RED, 2, side, 4)])
    step(state, [Fight()])
    wait(state, 1)
    (dragon,) = state.dragons
    assert (dragon.x, dragon.y) == (approx(-1 if side is Side.LEFT else 6), 4)
    wait(state, 5)
    assert (dragon.x, dragon.heading) == (2, (0, -1))
    assert dragon.y < 4


@pytest.mark.parametrize(("kind", "dps"), [(Kind.LOGS, 4), (Kind.STONE, 6), (Kind.GUNPOWDER, 8)])
@pytest.mark.parametrize("tier", [1, 2, 3, 4])
def test_each_tier_deals_three_and_a_half_times_the_damage(kind, dps, tier):
    state = battle((Tile(kind, tier), (2, 2)))
    dragon = hover(state, 2, 2.2)
    wait(state, 10)
    assert harm(dragon) == approx(10 * dps * 3.5 ** (tier - 1))


@pytest.mark.parametrize("tile", [TURRET, TOWER, CANNON])
def test_a_defence_reaches_exactly_the_cells_that_it_shows(tile):
    reached = []
    for cell in CELLS:
        state = battle((tile, (2, 3)))
        dragon = hover(state, *place(cell))
        wait(state, 0.6)
        if harm(dragon):
            reached.append(cell)
    assert reached == queries.range_cells(state, tile, at(2, 3))
    assert len(reached) == (9 if tile == TOWER else 6)


@pytest.mark.parametrize(("distance", "hit"), [(1.59, True), (1.61, False)])
def test_a_tower_reaches_one_point_six_tiles(distance, hit):
    state = battle((TOWER, (2, 2)))
    dragon = hover(state, 2, 2 + distance)
    wait(state, 1)
    assert bool(harm(dragon)) == hit


@pytest.mark.parametrize(("tier", "hit"), [(1, [1, 1, 0, 0]), (2, [1, 1, 1, 0])])
def test_a_cannon_splashes_one_tile_and_a_bombard_further(tier, hit):
    state = battle((Tile(Kind.GUNPOWDER, tier), (0, 2)))
    dragons = [hover(state, 4, y) for y in (2, 2.95, 3.4, 3.6)]
    wait(state, 0.9)
    assert [bool(harm(dragon)) for dragon in dragons] == hit


@pytest.mark.parametrize(("tier", "hit"), [(1, [1, 0, 0, 0]), (2, [1, 1, 1, 0])])
def test_a_ballista_pierces_its_column(tier, hit):
    state = battle((Tile(Kind.LOGS, tier), (1, 0)))
    dragons = [hover(state, x, y) for x, y in ((1, 2), (1, 3), (1, 5), (2, 3))]
    wait(state, 1)
    assert [bool(harm(dragon)) for dragon in dragons] == hit


@pytest.mark.parametrize(("tier", "hit"), [(1, [0, 0, 1]), (2, [0, 1, 1])])
def test_a_twin_keep_hits_the_two_nearest_to_the_castle(tier, hit):
    state = battle((Tile(Kind.STONE, tier), (2, 2)))
    dragons = [hover(state, 3, y) for y in (3, 2, 1)]
    wait(state, 1)
    assert [bool(harm(dragon)) for dragon in dragons] == hit


def test_a_defence_aims_at_its_target_and_wastes_no_shot_on_a_doomed_one():
    state = battle((TOWER, (2, 2), (4, 2)))
    hover(state, 3, 2, hp=1)
    events = step(state, ())
    first = state.defences[0]
    assert (first.aim_x, first.aim_y, first.since_shot) == (1, approx(0, abs=1e-3), 0)
    assert len(only(events + wait(state, 1), Fired)) == 1
    assert (state.kills, state.gold) == (1, 1)


@pytest.mark.parametrize(("tier", "biters", "seconds"), [(1, 1, 2), (1, 2, 1), (2, 1, 7)])
def test_a_wall_holds_until_it_is_bitten_through(tier, biters, seconds):
    state = battle((Tile(Kind.ICE, tier), (2, 2)))
    dragons = [release(state, 2, 2.75) for _ in range(biters)]
    assert not only(wait(state, seconds - 0.05), WallBroke)
    assert [(dragon.y, dragon.biting) for dragon in dragons] == [(2.75, at(2, 2))] * biters
    assert only(wait(state, 0.1), WallBroke) == [WallBroke(at(2, 2))]
    assert all(dragon.y < 2.75 for dragon in dragons)


@pytest.mark.parametrize(("x", "column"), [(-1, 5), (6, 0)])
def test_a_wall_blocks_a_dragon_from_the_side(x, column):
    state = battle((WALL, (2, 4)))
    dragon = release(state, x, 4, column=column)
    wait(state, 3.5)
    assert dragon.biting == at(2, 4)
    assert abs(dragon.x - 2) == approx(0.8, abs=0.02)


@pytest.mark.parametrize(("tier", "x", "slowed"), [(1, 3, False), (2, 3, True), (2, 4, False)])
def test_a_frost_wall_slows_its_neighbours(tier, x, slowed):
    state = battle((Tile(Kind.ICE, tier), (2, 2)))
    dragon = release(state, x, 3)
    wait(state, 1)
    assert (dragon.chilled, dragon.y) == (slowed, approx(2.3 if slowed else 2))


def test_dawn_restores_walls_and_gives_five_moves_with_none_carried_over():
    state = staged((WALL, (2, 2)), wave=[Arrival(0, Breed.RED, 2)], moves=4)
    assert only(fight_out(state), WallBroke)
    assert (state.phase, state.day, state.moves) == (Phase.DAWN, 2, 5)
    play(state)
    step(state, [Fight()])
    assert [(wall.cell, wall.hp) for wall in state.defences] == [(at(2, 2), 20)]


def test_orders_are_refused_in_a_fight_and_wait_at_dawn_but_for_fight_itself():
    state = staged()
    step(state, [Fight()])
    assert only(step(state, [Swap(0, 1)]), Refused) == [Refused(Reason.FIGHTING)]
    fight_out(state)
    play(state, Swap(0, 1), Fight())
    assert (state.phase, state.moves) == (Phase.READY, 4)


def test_arrows_show_all_day_where_the_boss_then_appears():
    state = staged(day=9, wave=[])
    assert queries.boss_column(state) is None
    fight_out(state)
    column = queries.boss_column(state)
    play(state, Swap(0, 1))
    assert queries.boss_column(state) == column
    events = run_while(state, lambda state: queries.boss_column(state) is not None, Fight())
    assert only(events, Appeared)[-1] == Appeared(Breed.BOSS, column, 7)
    boss = state.dragons[-1]
    assert (boss.hp, boss.speed) == (approx(8 * dragon_hp(Breed.RED, 10, CLASSIC)), 0.5)


def test_a_boss_that_lands_costs_three_hearts():
    state = battle(day=10)
    release(state, 1, -0.9, breed=Breed.BOSS)
    wait(state, 1)
    assert (state.hearts, state.bosses_beaten, state.dragons) == (7, [], [])


@pytest.mark.parametrize("column", [0, 3, 5])
def test_a_slain_boss_bursts_into_six_whelps(column):
    state = battle((TURRET, (column, 0)), day=10)
    release(state, column, 3, hp=1, breed=Breed.BOSS)
    run_while(state, lambda state: not state.kills)
    assert [whelp.breed for whelp in state.dragons] == [Breed.WHELP] * 6
    assert [whelp.hp for whelp in state.dragons] == approx(
        [dragon_hp(Breed.RED, 10, CLASSIC) / 4] * 6
    )
    assert (state.bosses_beaten, state.gold) == ([10], 50)
    clone(state)


def test_day_twenty_is_the_trophy_and_play_goes_on():
    state = staged(day=20, wave=[])
    assert not queries.has_trophy(state)
    assert only(fight_out(state), TrophyWon)
    assert (state.day, queries.has_trophy(state), RULES.is_over(state)) == (21, True, False)


def test_the_run_is_over_when_the_hearts_are_gone_and_then_nothing_changes():
    state = staged(hearts=2)
    assert only(fight_out(state), CastleFell) == [CastleFell(1)]
    assert (RULES.is_over(state), state.hearts) == (True, 0)
    wait(state, 3)
    before = clone(state)
    assert not step(state, [Swap(0, 1), Fight()])
    assert state == before


def test_double_speed_halves_the_wait_and_changes_nothing_else():
    units = (TOWER, (1, 3), (4, 3)), (CANNON, (0, 2)), (WALL, (3, 1))
    slow, fast = (staged(*units, day=6, wave=plan_wave(6, Rng.seeded(3))) for _ in range(2))
    step(slow, [Fight()])
    step(fast, [SetSpeed(True), Fight()])
    wait(slow, 6)
    wait(fast, 3)
    assert [(d.y, d.hp) for d in fast.dragons] == [(d.y, d.hp) for d in slow.dragons] != []
    assert fight_out(fast) == fight_out(slow)
