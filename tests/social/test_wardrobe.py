"""Which parts a profile owns."""

import pytest

from games.catalog import GAMES
from games.social.avatars.parts import PARTS, Avatar, slots, worn
from games.social.avatars.wardrobe import Wardrobe
from tests.core.desk import Desk

BY_ID = {game.id: game for game in GAMES}


def hat(name):
    return "hat", worn(Avatar(hat=name), "hat")


@pytest.fixture
def wardrobe(tmp_path):
    def make(game="tower-swap", goals=(), **progress):
        save = desk.store.load(game, BY_ID[game].rules)
        save.records.goals = list(goals)
        for name, value in progress.items():
            setattr(save.progress, name, value)
        desk.store.write(save)
        return Wardrobe(BY_ID, desk.store)

    with Desk(tmp_path, BY_ID["tower-swap"]) as desk:
        yield make


def test_a_part_is_bought_once_with_banked_gold(wardrobe):
    assert not wardrobe(gold=199).buy(*hat("Helmet"))
    rich = wardrobe(gold=450)
    assert [rich.buy(*hat("Helmet")) for _ in range(2)] == [True, False]
    assert (wardrobe().owns(*hat("Helmet")), wardrobe().wallet.gold) == (True, 250)


def test_a_boss_part_is_earned_and_never_sold(wardrobe):
    own = wardrobe(gold=9999, bosses_beaten=[10])
    assert not own.buy(*hat("Crown"))
    assert (own.owns(*hat("Horns")), own.owns(*hat("Crown"))) == (True, False)


def test_a_newcomer_owns_what_it_wears_and_an_unknown_part_falls_back(wardrobe):
    assert all(wardrobe().owns(slot, worn(Avatar(), slot)) for slot in slots(Avatar()))
    assert worn(Avatar(hat="From the future"), "hat") == PARTS["hat"][0]


def test_every_reward_is_one_goals_and_is_owned_only_once_that_is_earned(wardrobe):
    parts = {f"{slot} {p.name}": (slot, p) for slot in PARTS for p in PARTS[slot] if p.earned}
    given = [(g, goal, name) for g in GAMES for goal in g.rules.goals for name in goal.rewards]
    assert sorted(name for _, _, name in given) == sorted(parts)
    newcomer = wardrobe()
    for game, goal, name in given:
        assert not newcomer.owns(*parts[name])
        assert wardrobe(game.id, [goal.key]).owns(*parts[name])
