from math import dist

import pytest

from games.core.sim.rules import NoProgress
from games.frontier_crown.rules import RULES, queries
from games.frontier_crown.rules.actions import Build, Gather, KeepGathering, Move, SwapTool
from games.frontier_crown.rules.events import Arrived, Built, Gathered
from games.frontier_crown.rules.ghosts import Progress
from games.frontier_crown.rules.land import PATH
from games.frontier_crown.rules.state import House
from games.frontier_crown.rules.tuning import Resource, Tool
from tests.frontier_crown.helpers import bare, play, put_player

WOOD, STONE, FOOD, GOLD = Resource


def settled(houses):
    state = bare()
    state.houses = [House(100.0 * (n + 1), 100.0, built_at=0) for n in range(houses)]
    return state


def test_a_new_game():
    state = RULES.new_state(3, NoProgress(), "classic")
    assert (state.land.width, state.land.height) == (110 * 32, 78 * 32)
    assert state.land.kingdom == pytest.approx((0.78 * 3520, 0.3 * 2496))
    assert state.player.spot == (880, 1248)
    assert state.stock == {"wood": 0, "stone": 0, "food": 6, "gold": 4}
    assert (state.population, state.capacity, state.rank, state.message) == (1, 1, "Settler", "")


def test_the_first_tool_comes_from_the_seed():
    tools = [
        RULES.new_state(seed, NoProgress(), "classic").player.tool
        for seed in [*range(8), *range(8)]
    ]
    assert set(tools) == set(Tool)
    assert tools[:8] == tools[8:]


@pytest.mark.parametrize(
    ("heading", "pixels"), [((1, 0), 150), ((0, -1), 150), ((-1, 1), 150), ((0.5, 0), 75)]
)
def test_a_second_of_walking(heading, pixels):
    state = bare()
    play(state, Move(*heading), ticks=60)
    play(state, Move(0, 0), ticks=10)
    assert dist(state.player.spot, (880, 1248)) == pytest.approx(pixels)


@pytest.mark.parametrize(("heading", "corner"), [((-1, -1), (16, 48)), ((1, 1), (3504, 2488))])
def test_the_edges_of_the_world_hold(heading, corner):
    state = bare()
    play(state, Move(*heading), ticks=2400)
    assert state.player.spot == corner


def test_the_kingdom_blocks_and_the_player_slides_round_it():
    state = bare()
    x, y = state.land.kingdom
    put_player(state, x - 300, y + 20)
    gaps = []
    for _ in range(420):
        play(state, Move(1, 0))
        gaps.append(dist(state.player.spot, (x, y)))
    assert min(gaps) == pytest.approx(150)
    assert state.player.x > x + 150


def test_houses_and_deposits_do_not_block():
    state = bare((STONE, 40, 0))
    state.houses.append(House(980, 1248, built_at=0))
    play(state, Move(1, 0), ticks=60)
    assert state.player.spot == pytest.approx((1030, 1248))


@pytest.mark.parametrize(
    ("resource", "tool", "amount", "gathers"),
    [
        (WOOD, Tool.AXE, 3, 4),
        (STONE, Tool.PICKAXE, 3, 4),
        *((FOOD, tool, 2, 3) for tool in Tool),
        *((GOLD, tool, 1, 3) for tool in Tool),
    ],
)
def test_a_deposit_yields_until_it_is_spent_and_never_regrows(resource, tool, amount, gathers):
    state = bare((resource, 30, 0), tool=tool)
    before = state.stock[resource]
    for done in range(1, gathers + 1):
        assert play(state, Gather(), ticks=24) == [Gathered(resource, (910, 1248), done == gathers)]
        assert state.stock[resource] == before + amount * done
        assert state.message == f"Gathered {amount} {resource}."
    play(state, ticks=6000)
    play(state, Gather())
    assert state.message == "Move closer to a resource deposit."
    assert state.deposits[0].left == 0


@pytest.mark.parametrize(("x", "y", "wood"), [(62, 0, 3), (0, -62, 3), (63, 0, 0), (45, 45, 0)])
def test_reach_is_62_pixels(x, y, wood):
    state = bare((WOOD, x, y))
    play(state, Gather())
    assert state.stock[WOOD] == wood


@pytest.mark.parametrize(
    ("resource", "tool", "message"),
    [
        (WOOD, Tool.PICKAXE, "Wood requires the AXE."),
        (STONE, Tool.AXE, "Stone requires the PICKAXE."),
    ],
)
def test_the_nearest_deposit_is_the_target_even_with_the_wrong_tool(resource, tool, message):
    state = bare((resource, 50, 0), (FOOD, -60, 0), tool=tool)
    play(state, Gather())
    assert state.message == message
    assert state.stock == bare().stock
    assert queries.target(state).left == 4


def test_a_spent_deposit_is_passed_over():
    state = bare((WOOD, 10, 0), (GOLD, 0, 60))
    state.deposits[0].left = 0
    assert queries.target(state).resource is GOLD


def test_a_press_during_a_swing_follows_when_the_swing_ends():
    state = bare((WOOD, 30, 0))
    play(state, Gather())
    assert play(state, Gather(), Gather(), ticks=23) == []
    assert len(play(state)) == 1
    assert play(state, ticks=60) == []


def test_holding_repeats_every_24_ticks_and_never_nags():
    state = bare((WOOD, 30, 0))
    heard = [tick for tick in range(200) if play(state, KeepGathering(True))]
    assert heard == [0, 24, 48, 72]


def test_letting_go_stops_the_repeats():
    state = bare((WOOD, 30, 0))
    play(state, Gather(), KeepGathering(True), ticks=30)
    play(state, KeepGathering(False), ticks=100)
    assert state.stock[WOOD] == 6


def test_swapping_tools():
    state = bare()
    for tool in (Tool.PICKAXE, Tool.AXE):
        play(state, SwapTool())
        assert (state.player.tool, state.message) == (tool, f"Equipped the {tool.name}.")


def test_a_message_is_short_lived():
    state = bare()
    play(state, Gather(), ticks=140)
    assert state.message
    play(state, ticks=20)
    assert not state.message


def test_building_a_house():
    state = bare()
    state.stock = {WOOD: 21, STONE: 12, FOOD: 8, GOLD: 6}
    assert play(state, Build()) == [Built((880, 1248))]
    assert state.stock == {WOOD: 1, STONE: 2, FOOD: 3, GOLD: 4}
    assert [house.spot for house in state.houses] == [(880, 1248)]
    assert (state.capacity, state.message) == (3, "Wooden house built. Capacity increased by 2.")


@pytest.mark.parametrize("lacking", Resource)
def test_the_cost_is_checked_before_the_spot(lacking):
    state = bare((WOOD, 5, 0), houses_paid_for=1)
    state.stock[lacking] -= 1
    before = dict(state.stock)
    play(state, Build())
    assert state.message == "House cost: 20 wood, 10 stone, 5 food, 2 gold."
    assert (state.stock, state.houses) == (before, [])


def builds(state):
    before = dict(state.stock), list(state.houses)
    if isinstance(play(state, Build())[0], Built):
        return True
    assert state.message == "Find a clear patch of grass to build."
    assert (state.stock, state.houses) == before
    return False


@pytest.mark.parametrize(("gap", "allowed"), [(63, False), (64, True)])
def test_houses_keep_apart(gap, allowed):
    state = bare(houses_paid_for=1)
    state.houses.append(House(880 + gap, 1248, built_at=0))
    assert builds(state) is allowed


@pytest.mark.parametrize(("gap", "left", "allowed"), [(55, 1, False), (56, 1, True), (0, 0, True)])
def test_houses_keep_clear_of_live_deposits(gap, left, allowed):
    state = bare((STONE, 0, gap), houses_paid_for=1)
    state.deposits[0].left = left
    assert builds(state) is allowed


@pytest.mark.parametrize(
    ("offset", "allowed"),
    [((259, 0), False), ((261, 0), True), *((at, False) for at in PATH[3::8])],
)
def test_houses_keep_off_the_path_and_outside_the_kingdom(offset, allowed):
    state = bare(houses_paid_for=1)
    put_player(state, state.land.kingdom[0] + offset[0], state.land.kingdom[1] + offset[1])
    assert builds(state) is allowed


def test_a_villager_comes_every_12_seconds_while_there_is_room():
    state = settled(houses=1)
    assert [state.tick for _ in range(3000) if play(state)] == [720, 1440]
    assert (state.population, state.capacity) == (3, 3)


def test_the_arrival_timer_runs_freely():
    state = bare(houses_paid_for=1)
    play(state, ticks=1430)
    assert play(state, Build(), ticks=10)[-1] == Arrived(2)
    assert state.message == "A villager has arrived. Population: 2."


def test_ranks_and_playing_on_as_village_head():
    state = settled(houses=5)
    ranks = {}
    for _ in range(12):
        ranks[state.population] = state.rank, RULES.is_over(state)
        play(state, ticks=720)
    assert list(ranks.values()) == (
        [("Settler", False)] * 4 + [("Steward", False)] * 5 + [("Village Head", True)]
    )
    assert (state.population, state.capacity) == (10, 11)
    play(state, Move(1, 0), ticks=60)
    assert state.player.x == pytest.approx(1030)


def test_records_and_goals():
    def standing(state):
        return [
            it.reached(state, Progress())
            for it in RULES.goals
            if it.key in ("house", "crown", "swift")
        ]

    best_time = RULES.records[0]
    assert (standing(bare()), best_time.measure(bare())) == ([False] * 3, None)
    swift, slow = settled(houses=5), settled(houses=5)
    slow.tick = 2 * 720
    for state in (swift, slow):
        play(state, ticks=12 * 720)
    assert (standing(swift), standing(slow)) == ([True] * 3, [True, True, False])
    assert [best_time.show(best_time.measure(state)) for state in (swift, slow)] == ["1:48", "2:12"]
