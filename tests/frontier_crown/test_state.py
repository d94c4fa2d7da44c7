import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.codec import clone, digest, plain, restore
from games.frontier_crown.rules import RULES
from games.frontier_crown.rules.actions import Build, Gather, KeepGathering, Move, SwapTool, WalkTo
from games.frontier_crown.rules.ghosts import Progress
from games.frontier_crown.rules.state import Frontier
from tests.frontier_crown.helpers import bare, play

axes = st.floats(-1, 1)
actions = st.one_of(
    st.builds(Move, axes, axes),
    st.builds(WalkTo, st.floats(0, 12800), st.floats(0, 12800), st.booleans()),
    st.builds(KeepGathering, st.booleans()),
    st.sampled_from([Gather(), SwapTool(), Build()]),
)


@settings(max_examples=30)
@given(st.integers(0, 2**32), st.lists(st.tuples(actions, st.integers(1, 90)), max_size=30))
def test_any_play_leaves_a_state_that_loads_and_plays_on_alike(seed, script):
    state = RULES.start(seed, ("classic", "homestead")[seed % 2])
    state.stock = bare(houses_paid_for=3).stock
    for action, ticks in script:
        reloaded = clone(state)
        assert play(state, action, ticks=ticks) == play(reloaded, action, ticks=ticks)
        assert digest(state) == digest(reloaded)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save["stock"].pop("gold"), "lacks a resource"),
        (lambda save: save["stock"].update(wood=-1), "stock"),
        (lambda save: save.update(population=2), "exceeds the capacity"),
        (lambda save: save.update(crowned_at=0), "rank"),
        (lambda save: save["houses"].append({"x": 1, "y": 1, "built_at": 5}), "future"),
        (lambda save: save["player"].update(x=4000), "outside the world"),
        (lambda save: save["player"].update(x=2745.6, y=748.8), "inside the kingdom"),
        (lambda save: save["deposits"].reverse(), "out of order"),
        (lambda save: save["deposits"][0].update(left=5), "more than a full one"),
        (lambda save: save.update(rules="chess"), "no ruleset"),
        (lambda save: save.update(route=[[-1, 0]]), "route"),
        (lambda save: save["land"].update(columns=10**6), "columns"),
    ],
)
def test_an_impossible_save_is_refused_with_its_cause(damage, cause):
    save = plain(RULES.new_state(1, Progress(), "classic"))
    damage(save)
    with pytest.raises(msgspec.ValidationError, match=cause):
        restore(msgspec.json.encode(save), Frontier)
