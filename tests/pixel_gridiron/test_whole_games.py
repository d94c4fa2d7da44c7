import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.codec import clone, digest, plain, restore
from games.core.sim.playout import play_out
from games.pixel_gridiron.bots import BOTS
from games.pixel_gridiron.bots.scenes import crowded
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules.state import Game, Side
from tests.pixel_gridiron.helpers import league_situation, points, situation, step


@pytest.mark.parametrize("rules", RULES.rulesets)
@settings(max_examples=15)
@given(
    seed=st.integers(0, 2**32),
    side=st.sampled_from(Side),
    spot=st.integers(1, 99),
    down=st.integers(1, 4),
    to_go=st.integers(1, 40),
    quarter=st.integers(1, 4),
    clock=st.integers(1, 900),
    score=st.tuples(st.integers(0, 9), st.integers(0, 9)),
    bot_name=st.sampled_from(["random", "competent", "sim-drives"]),
)
def test_from_any_situation_the_game_ends_with_a_legal_down_spot_and_score(
    rules, bot_name, **start
):
    if rules == "drill":
        start |= {"side": Side.HOME, "quarter": 4}
    game, bot = league_situation(rules=rules, **start), BOTS[bot_name](start["seed"])
    for tick in range(200_000):
        before = points(game)
        events = step(game, bot.act(game))
        game.clock = min(game.clock, 900)
        if game.age == 1 or tick % 97 == 0:
            assert clone(game) == game  # Loading checks every bound.
        simulated = events and (game.summary or game.is_over) and rules == "league"
        if points(game) != before and not simulated:
            assert sorted(a - b for a, b in zip(points(game), before, strict=True)) in (
                [0, scored] for scored in (1, 2, 3, 6)
            )
        if game.is_over:
            break
    assert game.is_over
    assert game.score.home != game.score.away or rules == "drill"


@pytest.mark.parametrize("seconds", [1.0, 1.6, 30.3])
@pytest.mark.parametrize("rules", ["classic", "league"])
def test_a_game_resumes_in_mid_drive(rules, seconds):
    game, bot = RULES.start(1, rules), BOTS["competent"](1)
    play_out(RULES, bot, game, seconds)
    resumed = clone(game)
    for _ in range(900):
        actions = bot.act(game)
        assert step(game, actions) == step(resumed, actions)
    assert digest(game) == digest(resumed)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["drive"].update(marker=20),
        lambda data: data["drive"].update(down=5),
        lambda data: data["play"].update(forward=0),
        lambda data: data["play"]["defense"].pop(),
        lambda data: data.update(phase="result"),
        lambda data: data.update(phase="live"),
        lambda data: data.update(phase="final"),
    ],
)
def test_an_impossible_game_does_not_load(damage):
    data = plain(situation())
    damage(data)
    with pytest.raises(msgspec.ValidationError):
        restore(msgspec.json.encode(data), Game)


@pytest.mark.parametrize("seed", range(4))
def test_the_crowded_scene_stays_a_deep_pass(seed):
    game = crowded(seed)
    play_out(RULES, BOTS["competent"](seed), game, 15)
    assert game.is_passing
    assert game.play.aim
    assert sum(bool(player.route) for player in game.play.offense) == 3
    assert clone(game) == game
