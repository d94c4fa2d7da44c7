"""Each contract test must fail on a game that breaks its subject."""

import inspect

import pytest

from tests.contract import (
    test_declaration,
    test_input,
    test_other_processes,
    test_rules,
    test_screens,
)
from tests.contract.sabotage import SABOTAGED
from tests.contract.subjects import SMALL

TESTS = {
    name.removeprefix("test_"): test
    for module in (test_declaration, test_input, test_other_processes, test_rules, test_screens)
    for name, test in vars(module).items()
    if name.startswith("test_")
}
# The test, the game that must fail it, and some words of the advice that it must give.
CASES = [
    ("it_has_bots_a_record_and_a_goal", "no goal", "at least one Goal"),
    ("every_name_of_a_ruleset_or_a_bot_leads_somewhere", "lost daily", "name rulesets"),
    ("its_cover_is_a_picture", "blank cover", "cover is blank"),
    ("each_default_key_and_pad_button_does_one_thing", "takes escape", "the host keeps"),
    ("a_run_names_its_ruleset", "one ruleset", "set state.rules"),
    ("saving_and_loading_midway_equals_uninterrupted_play", "global counter", "in the state"),
    ("the_same_seed_gives_the_same_run", "global chance", "an Rng of their own"),
    ("another_seed_gives_another_run", "ignores seed", "Rng.seeded"),
    ("bots_leave_the_state_alone", "meddling bot", "meddler must only return"),
    ("random_actions_always_lead_to_a_state_that_saves_and_replays", "out of bounds", "bounds"),
    ("random_play_never_stalls_short_of_an_end", "frozen", "no event"),
    ("its_events_are_plain_data_and_its_highlights_short", "wordy", "at most 32"),
    ("each_key_press_is_heard_once_and_the_speed_is_the_same", "eats presses", "must not change"),
    ("keys_reach_the_rules_alike_at_any_frame_rate", "counts frames", "draw's clock"),
    ("the_windows_size_never_changes_the_outcome", "feels size", "the layout"),
    ("random_real_input_never_crashes_or_stalls_it", "frozen", "no event"),
    ("it_resumes_exactly_after_quitting", "writes state", "only read the state"),
    ("opening_and_closing_it_leaks_nothing", "keeps screens", "the host frees"),
    ("a_bot_is_drawn_with_no_shader_error", "no shader", "no shader"),
    ("a_picture_depends_on_nothing_but_the_play", "random label", "seed a screen's chance"),
    ("everything_fits_at_each_size", "label outside", "more room"),
    ("each_ruleset_is_drawn_and_fits", "label outside", "more room"),
    ("a_replay_verifies_under_another_hash_seed", "hash in rules", "order of a set"),
    ("pictures_are_the_same_in_a_new_process_and_in_another_order", "hash in label", "hash"),
    ("opening_and_closing_leaks_no_sound", "keeps sounds", "context.speaker"),
]


def test_every_contract_test_has_a_case():
    assert {name for name, *_ in CASES} == TESTS.keys()


@pytest.mark.parametrize(("name", "flaw", "advice"), CASES, ids=[case[0] for case in CASES])
def test_it_fails_and_says_what_to_do(name, flaw, advice, tmp_path, capfd):
    game, test = SABOTAGED[flaw], TESTS[name]
    available = {
        **{"game": game, "games": [game], "ruleset": "shower", "tmp_path": tmp_path},
        **{"capfd": capfd, "fps": 60, "quality": "low", "size": SMALL, "ui_scale": 1},
    }
    with pytest.raises(AssertionError, match=advice):
        test(*(available[parameter] for parameter in inspect.signature(test).parameters))
