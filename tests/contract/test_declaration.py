from collections import Counter

from panda3d.core import ButtonHandle, ButtonRegistry

from games.kit.input.bindings import PAD_LABELS
from tests.contract.subjects import keys_of

HOSTS_INPUTS = {"escape", "start", "f3", "f11", "f12"}


def twice(names):
    return [name for name, times in Counter(names).items() if times > 1]


def test_it_has_bots_a_record_and_a_goal(game):
    rules = game.rules
    assert "random" in game.bots, "add a bot named random: the suite fuzzes the rules with it"
    assert rules.records, "add a Record: the first is the figure that the launcher shows"
    assert rules.goals, "add at least one Goal"
    for kind, keys in (
        ("record", [record.key for record in rules.records]),
        ("goal", [goal.key for goal in rules.goals]),
    ):
        assert not twice(keys), f"a save stores each {kind} by its key, so keys must differ"
        assert all(len(key) <= 32 for key in keys), f"a {kind}'s key has at most 32 characters"


def test_every_name_of_a_ruleset_or_a_bot_leads_somewhere(game):
    rules, daily = game.rules, game.rules.daily
    named = {rules.default_ruleset, *([daily.ruleset] if daily else [])}
    named.update(name for ruleset in rules.rulesets.values() for name in ruleset.opened_by)
    assert named <= rules.rulesets.keys(), "default_ruleset, opened_by and daily name rulesets"
    assert not rules.ruleset().opened_by, "a new player must be able to play the default ruleset"
    assert set(daily.medal_bots if daily else ()) <= game.bots.keys(), "medal_bots names bots"


def test_its_cover_is_a_picture(game):
    cover = game.cover(200, 110)
    assert cover.shape == (110, 200, 4), "cover(width, height) returns RGBA rows of that size"
    assert cover[..., :3].std(axis=(0, 1)).min() > 10, "the cover is blank: draw something on it"


def test_each_default_key_and_pad_button_does_one_thing(game):
    keys = [key for binding in game.bindings for key in binding.keys]
    buttons = [button for binding in game.bindings for button in binding.pad]
    assert keys_of(game), "give at least one binding a key"
    assert not twice(binding.name for binding in game.bindings), "bindings' names must differ"
    assert not twice(keys + buttons), "one key or button is in two bindings"
    assert not HOSTS_INPUTS & {*keys, *buttons}, "the host keeps these for itself"
    unknown = [key for key in keys if ButtonRegistry.ptr().find_button(key) == ButtonHandle.none()]
    assert not unknown, "keys have Panda3D's names, such as 'arrow_up'"
    assert set(buttons) <= PAD_LABELS.keys(), "pad buttons have the names in PAD_LABELS"
