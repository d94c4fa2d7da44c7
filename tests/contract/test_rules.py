import os
import subprocess

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalog import GAMES
from games.core import codec
from games.core.session import Session
from games.core.sim import replay
from games.core.sim.rules import ticks
from games.core.storage import saves
from games.host.tick_sources import BotSource, unsaved_session
from tests.real_window import FROM_SOURCE


def test_the_declaration_is_complete(game):
    assert "random" in game.bots
    assert len(game.rules.goals) == 3
    assert len({goal.key for goal in game.rules.goals}) == 3
    assert game.rules.records
    assert len({binding.name for binding in game.bindings}) == len(game.bindings)
    assert game.cover(200, 110).shape == (110, 200, 4)
    assert game.cover(200, 110)[..., :3].std(axis=(0, 1)).min() > 10, "the cover is blank"


def test_no_default_key_or_button_does_two_things_or_is_the_hosts(game):
    for inputs in (
        [key for binding in game.bindings for key in binding.keys],
        [button for binding in game.bindings for button in binding.pad],
    ):
        assert len(set(inputs)) == len(inputs)
        assert not {"escape", "start", "f3", "f11", "f12"} & set(inputs)


def test_saving_and_loading_midway_equals_uninterrupted_play(game):
    for bot_name in (next(iter(game.bots)), "random"):
        bot = game.bots[bot_name](5)
        steady, interrupted = unsaved_session(game, 5), unsaved_session(game, 5)
        for tick in range(ticks(60)):
            actions = bot.act(steady.run.state)
            assert interrupted.tick(actions) == steady.tick(actions), f"by tick {tick}"
            if tick % 97 == 0:
                interrupted.save.runs["main"] = interrupted.run.saved()
                save = saves.decode(msgspec.json.encode(interrupted.save), game.id, game.rules)
                interrupted = Session(game.rules, save, seed=0)
        assert interrupted.run.state == steady.run.state
        assert interrupted.save.progress == steady.save.progress


def test_a_replay_verifies_under_another_hash_seed(game, tmp_path):
    source = BotSource(game, 3)
    for _ in range(ticks(45)):
        source.advance()
    recording = source.session.run.replay()
    assert len(recording.hashes) >= 5
    assert recording.moves
    path = tmp_path / "run.json"
    path.write_bytes(msgspec.json.encode(recording))
    env = {**os.environ, "PYTHONHASHSEED": "4242", "DISPLAY": ""}
    done = subprocess.run([*FROM_SOURCE, "replay", path, "--verify"], env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"verified")


def test_a_seed_decides_the_run_and_bots_leave_the_state_alone(game):
    def digest(seed):
        source = BotSource(game, seed)
        for _ in range(ticks(15)):
            source.advance()
        before = codec.digest(source.state)
        for make in game.bots.values():
            make(seed).act(source.state)
        assert codec.digest(source.state) == before
        return before

    assert digest(1) == digest(1) != digest(2)


@settings(max_examples=20)
@given(game=st.sampled_from(GAMES), seed=st.integers(0, 2**63 - 1))
def test_random_actions_always_lead_to_a_state_that_saves_and_replays(game, seed):
    source = BotSource(game, seed, "random")
    for _ in range(ticks(40)):
        source.advance()
    assert codec.clone(source.state) == source.state
    run = source.session.run
    recording = replay.decode(msgspec.json.encode(run.replay()), {game.id: game.rules})
    assert run.over_at is not None or replay.verify(game.rules, recording) == source.state


def test_random_play_never_stalls_short_of_an_end(game):
    source = BotSource(game, 9, "random")
    digests = []
    while len(digests) < 12 and source.session.run.over_at is None:
        for _ in range(ticks(15)):
            source.advance()
        digests.append(codec.digest(source.state))
    assert len(set(digests)) == len(digests)
