"""The default ruleset plays for longer than the others, which share its `step`."""

import msgspec
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from games.core import codec
from games.core.session import Session
from games.core.sim import replay
from games.core.sim.rules import ticks
from games.core.storage import saves
from games.host.tick_sources import BotSource, unsaved_session
from tests.contract.subjects import best_bot


def length(game, ruleset, seconds):
    return ticks(seconds if ruleset == game.rules.default_ruleset else seconds / 4)


def events_of(game, ruleset, seed, count):
    """With the same bot each time, so that only the run's own seed can make a difference."""
    state, bot = game.rules.start(seed, ruleset), game.bots[best_bot(game)](0)
    return [codec.snapshot(game.rules.step(state, bot.act(state))) for _ in range(count)], state


def test_a_run_names_its_ruleset(game, ruleset):
    assert game.rules.start(1, ruleset).rules == ruleset, "new_state must set state.rules"


def test_saving_and_loading_midway_equals_uninterrupted_play(game, ruleset):
    hint = "step depends on something that a save does not hold: put it in the state"
    for bot_name in dict.fromkeys((best_bot(game), "random")):
        bot = game.bots[bot_name](5)
        whole, interrupted = unsaved_session(game, 5, ruleset), unsaved_session(game, 5, ruleset)
        for tick in range(length(game, ruleset, 60)):
            actions = bot.act(whole.run.state)
            assert interrupted.tick(actions) == whole.tick(actions), f"by tick {tick}: {hint}"
            if tick % 97 == 0:
                interrupted.save.runs["main"] = interrupted.run.saved()
                save = saves.decode(msgspec.json.encode(interrupted.save), game.id, game.rules)
                interrupted = Session(game.rules, save, seed=0)
        assert interrupted.run.state == whole.run.state, hint
        assert interrupted.save.progress == whole.save.progress, hint


def test_the_same_seed_gives_the_same_run(game, ruleset):
    runs = [events_of(game, ruleset, 1, length(game, ruleset, 16)) for _ in range(2)]
    assert runs[0] == runs[1], "rules and bots take all their chance from an Rng of their own"


def test_another_seed_gives_another_run(game):
    """States always differ, since they hold the Rng. What happens must differ too."""
    rules = game.rules
    for ruleset in {rules.default_ruleset, *([rules.daily.ruleset] if rules.daily else [])}:
        assert any(
            events_of(game, ruleset, 1, count)[0] != events_of(game, ruleset, seed, count)[0]
            for seed, count in ((2, ticks(20)), (3, ticks(300)))
        ), f"{ruleset} has the same events under any seed: use Rng.seeded(seed) in new_state"


def test_bots_leave_the_state_alone(game, ruleset):
    for name, make in game.bots.items():
        state, bot = game.rules.start(1, ruleset), make(1)
        for _ in range(length(game, ruleset, 2)):
            before = codec.snapshot(state)
            actions = bot.act(state)
            assert codec.snapshot(state) == before, f"the bot {name} must only return actions"
            game.rules.step(state, actions)


def test_random_actions_always_lead_to_a_state_that_saves_and_replays(game, ruleset):
    examples = 4 if ruleset == game.rules.default_ruleset else 1

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(seed=st.integers(0, replay.LAST_SEED))
    def play(seed):
        source = BotSource(game, seed, "random", ruleset=ruleset)
        try:
            for _ in range(length(game, ruleset, 40)):
                source.advance()
            assert codec.clone(source.state) == source.state, "a field changes as it is saved"
        except msgspec.ValidationError as error:
            raise AssertionError(f"step left the bounds of the state's type: {error}") from error
        run = source.session.run
        recording = replay.decode(msgspec.json.encode(run.replay()), {game.id: game.rules})
        replayed = replay.verify(game.rules, recording)
        assert run.over_at is not None or replayed == source.state

    play()


def test_random_play_never_stalls_short_of_an_end(game, ruleset):
    """A clock in the state would run on in a stall, so this asks for events."""
    source = BotSource(game, 9, "random", ruleset=ruleset)
    for start in range(0, length(game, ruleset, 180), ticks(45)):
        if source.session.run.over_at is None:
            events = [event for _ in range(ticks(45)) for event in source.advance()]
            assert events, f"no event in the 45 seconds from tick {start}, yet the run is not over"


def test_its_events_are_plain_data_and_its_highlights_short(game):
    source = BotSource(game, 1)
    for _ in range(ticks(60)):
        for event in source.advance():
            assert "type" not in codec.plain(event), "Sim gives an event's class as its 'type'"
            assert len(event.highlight() or "") <= 32, "a highlight has at most 32 characters"
