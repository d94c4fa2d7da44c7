"""Profiles and avatars, through real input."""

from itertools import product

import numpy as np
import pytest

from games.social.avatars.avatar_art import avatar_image, banner_image
from games.social.avatars.parts import PARTS, Avatar, Banner, slots, wearing
from games.testing import Driver
from games.tower_swap.rules import RULES
from tests.core.desk import profiles_in
from tests.social.clan_driving import back_to_games, enter
from tests.tower_swap.driving import changed


def stored(driver):
    driver.app.writer.flush()
    return profiles_in(driver.home)


def bank(driver, **progress):
    save = driver.app.store.load("tower-swap", RULES)
    for name, value in progress.items():
        setattr(save.progress, name, value)
    driver.app.store.write(save)


def new_profile(driver, name):
    driver.click("Profile")
    driver.click("New profile")
    enter(driver, name)


def test_someone_who_ignores_profiles_and_clans_gets_no_file_of_them(tmp_path):
    with Driver(home=tmp_path) as driver:
        driver.open("tower-swap")
        driver.advance(1)
    written = {path.name for path in tmp_path.rglob("*")}
    assert "tower-swap.json" in written
    assert not written & {"profile.json", "current-profile.txt", "clan.json", "clans"}


def test_each_profile_has_its_own_saves_and_the_last_one_is_remembered(tmp_path):
    with Driver(home=tmp_path) as driver:
        driver.open("tower-swap", seed=1)
        driver.advance(0.2)
        first = driver.state()["board"]
        back_to_games(driver)
        assert "Continue" in driver.texts()
        new_profile(driver, "Red")
        driver.click("Back")
        assert "Continue" not in driver.texts()
        driver.open("tower-swap", seed=2)
        second = driver.state()["board"]
    with Driver(home=tmp_path) as driver:
        assert "Red" in driver.texts()
        driver.open("tower-swap")
        assert driver.state()["board"] == second != first
        back_to_games(driver)
        driver.click("Profile")
        driver.click("Player")
        driver.open("tower-swap")
        assert driver.state()["board"] == first


def test_deleting_asks_first_and_moves_the_folder_aside(driver):
    new_profile(driver, "Red")
    driver.click("Delete Player")
    driver.click("Cancel")
    assert len(stored(driver).all) == 2
    driver.click("Delete Player")
    driver.click("Delete")
    assert [profile.name for profile in stored(driver).all] == ["Red"]
    assert (driver.home / "deleted-profiles" / "1" / "profile.json").exists()


def test_a_name_is_entered_by_pointer_alone(driver):
    for button in "Profile", "Rename", "J", "o", "x", "Erase", "Space", "Shift", "2", "OK":
        driver.click(button)
    assert stored(driver).current.name == "Jo 2"


def test_a_name_is_entered_by_pad_alone(driver):
    driver.click("Profile")
    presses = "dpad_right face_a  face_a dpad_right face_a face_a face_x" + " dpad_down" * 3
    for button in (presses + " dpad_right" * 3 + " face_a").split():
        driver.pad(button)
    assert stored(driver).current.name == "Ab"


def test_keys_that_write_do_not_steer_and_a_bad_name_says_why(driver):
    new_profile(driver, "player")
    assert "There is already a profile called player." in driver.texts()
    driver.press("backspace")
    for key, character in ("space", " "), ("w", "w"), ("a", "\x1b竜"):
        driver.key_down(key)
        driver.type(character)
        driver.key_up(key)
    driver.press("enter")
    assert stored(driver).current.name == "playe w竜"
    assert driver.screenshot().any()


def test_a_part_is_tried_on_bought_and_worn_and_a_boss_part_must_be_earned(driver):
    bank(driver, gold=240, bosses_beaten=[10])
    for button in "Profile", "Avatar", "Hat", "Wizard", "Buy for 350", "Crown":
        driver.click(button)
    assert any("boss of day 20" in text for text in driver.texts())
    assert stored(driver).current.avatar.hat == "None"
    driver.click("Helmet")
    driver.click("Buy for 200")
    assert stored(driver).current.avatar.hat == "Helmet"
    for hat in "Horns", "Helmet":
        driver.click(hat)
        assert stored(driver).current.avatar.hat == hat
    assert driver.app.store.load("tower-swap", RULES).progress.gold == 40


def test_the_avatar_flies_on_the_castles_banner(driver):
    def castle():
        driver.open("tower-swap", seed=1)
        driver.advance(0.5)
        picture = driver.screenshot().astype(int)
        back_to_games(driver)
        return picture[:240, 500:780]

    castle()  # The first run also shows a hint.
    before, again = castle(), castle()
    for button in "Profile", "Avatar", "Hat", "Hood", "Cloth", "Snow":
        driver.click(button)
    assert changed(before, castle()) > changed(before, again) + 0.001


@pytest.mark.parametrize(("look", "paint"), [(Avatar(), avatar_image), (Banner(), banner_image)])
def test_every_part_makes_a_picture_of_its_own(look, paint):
    for slot in slots(look):
        pictures = {paint(wearing(look, slot, part)).tobytes() for part in PARTS[slot]}
        assert len(pictures) == len(PARTS[slot])


def test_any_hair_goes_under_any_hat_and_an_unknown_part_is_drawn_too():
    for hair, hat in product(PARTS["hair"], PARTS["hat"]):
        assert avatar_image(Avatar(hair=hair.name, hat=hat.name)).shape == (16, 16, 4)
    assert np.array_equal(avatar_image(Avatar(hat="From the future")), avatar_image(Avatar()))
