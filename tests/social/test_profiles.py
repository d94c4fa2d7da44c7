from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.errors import FivefoldError
from games.core.names import LONGEST_NAME, chosen_name, shown_name
from games.social.avatars.parts import Avatar
from tests.core.desk import profiles_in


def names(home):
    return [profile.name for profile in profiles_in(home).all]


def test_the_first_profile_is_silent_and_writes_nothing(tmp_path):
    assert profiles_in(tmp_path).current.folder == tmp_path / "profiles" / "1"
    assert not list(tmp_path.iterdir())


def test_profiles_are_created_renamed_and_switched_for_good(tmp_path):
    profiles = profiles_in(tmp_path)
    second = profiles.create("Red")
    profiles.rename(second, "  Blue   Fox ")
    profiles.switch(second)
    assert names(tmp_path) == ["Player", "Blue Fox"]
    assert profiles_in(tmp_path).current == second
    assert second.avatar != Avatar()


def test_a_deleted_profile_comes_back_whole_when_its_folder_is_moved_back(tmp_path):
    profiles = profiles_in(tmp_path)
    doomed = profiles.create("Red")
    (doomed.folder / "tower-swap.json").write_text("a save")
    folder = doomed.folder
    profiles.delete(doomed)
    assert profiles.create("Blue").folder != folder
    assert names(tmp_path) == ["Player", "Blue"]
    doomed.folder.rename(folder)
    assert replace(doomed, folder=folder) in profiles_in(tmp_path).all
    assert (folder / "tower-swap.json").read_text() == "a save"


def test_the_profile_in_use_cannot_be_deleted(tmp_path):
    profiles = profiles_in(tmp_path)
    with pytest.raises(FivefoldError, match="switch to another"):
        profiles.delete(profiles.current)


@pytest.mark.parametrize(
    ("name", "why"), [("\x07 \u200b", "at least one"), ("x" * 21, "at most"), ("PLAYER", "already")]
)
def test_a_name_that_will_not_do_is_refused_with_the_reason(tmp_path, name, why):
    with pytest.raises(FivefoldError, match=why):
        profiles_in(tmp_path).create(name)


def test_a_name_never_becomes_a_path(tmp_path):
    profile = profiles_in(tmp_path / "home").create("../../C:\\nul")
    assert (profile.name, profile.folder.name) == ("../../C:\\nul", "2")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


def test_a_damaged_profile_is_set_aside_and_keeps_its_saves(tmp_path):
    folder = profiles_in(tmp_path).create("Red").folder
    (folder / "profile.json").write_text("{")
    (folder / "backups" / "profile.json").unlink()
    told = []
    profile = profiles_in(tmp_path, told.append).all[1]
    profile.writer.flush()
    assert profile.folder == folder and "set aside" in told[0]
    assert [path.read_text() for path in folder.glob("set-aside/*")] == ["{"]


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_shows_as_one_short_printable_line(text):
    name = shown_name(text)
    assert name.isprintable()
    assert 0 < len(name) <= LONGEST_NAME
    assert shown_name(name) == name


def test_escapes_are_dropped_and_other_scripts_are_kept():
    assert chosen_name("\x1b[2J\x01A\ud800\u202e\nB") == "[2JA B"
    assert chosen_name("竜 Ünal") == "竜 Ünal"
