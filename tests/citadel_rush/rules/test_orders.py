import pytest

from games.citadel_rush.rules.actions import Hire, SelectLane, ShiftLane
from games.citadel_rush.rules.events import Hired, LaneFull, LaneSelected, Paid, TooPoor
from games.citadel_rush.rules.step import new_battle, step
from games.citadel_rush.rules.tuning import MAX_IN_A_LANE
from tests.citadel_rush.helpers import run, staged, ticks_of


def test_a_battle_begins_with_120_gold_on_lane_2():
    battle = new_battle(1, "classic")
    assert (battle.gold, battle.wave, battle.score, battle.selected) == (120, 0, 0, 1)
    assert (battle.citadel, battle.enemy_citadel, battle.outcome) == (100, 100, None)
    assert [lane.units + lane.enemies for lane in battle.lanes] == [[], [], []]


def test_selection_stops_at_the_outer_lanes():
    battle = new_battle(1, "classic")
    orders = [ShiftLane(-1), ShiftLane(-1), SelectLane(2), ShiftLane(1), ShiftLane(-1)]
    assert step(battle, orders) == [LaneSelected(lane) for lane in (0, 0, 2, 2, 1)]


@pytest.mark.parametrize(
    ("kind", "cost", "hp"), [("guard", 30, 80), ("archer", 50, 52), ("knight", 80, 150)]
)
def test_a_unit_is_paid_for_and_starts_at_the_gate_of_the_selected_lane(kind, cost, hp):
    battle = new_battle(1, "classic")
    battle.gold = cost
    events = step(battle, [SelectLane(2), Hire(kind)])
    (unit,) = battle.lanes[2].units
    assert events[1] == Hired(unit, lane=2)
    assert (battle.gold, unit.kind, unit.hp, unit.x - unit.stride) == (0, kind, hp, 0)


def test_a_unit_that_costs_too_much_is_refused():
    battle = new_battle(1, "classic")
    battle.gold = 79
    assert step(battle, [Hire("knight")]) == [TooPoor("knight", short=1)]
    assert (battle.gold, battle.lanes[1].units) == (79, [])


def test_a_lane_holds_no_more_than_a_save_can():
    battle = new_battle(1, "classic")
    battle.gold = 30 * (MAX_IN_A_LANE + 1)
    assert step(battle, [Hire("guard")] * (MAX_IN_A_LANE + 1))[-1] == LaneFull(1)
    assert battle.gold == 30


def test_8_gold_arrive_every_two_and_a_half_seconds():
    battle = staged()
    assert ticks_of(run(battle, 10), Paid) == [150, 300, 450, 600]
    assert battle.gold == 120 + 4 * 8
