"""The forecast, relics, the armoury, camera moves and High quality, through the Driver."""

import numpy as np
import pytest

from games.core.sim.playout import play_out
from games.tower_swap.game import GAME
from games.tower_swap.rules.hints import HINT_TEXTS, Hint
from games.tower_swap.rules.progress import Start
from games.tower_swap.rules.relics import RELICS, Relic
from games.tower_swap.rules.rulesets import ISLANDS
from games.tower_swap.rules.state import Arrival, Flight, Phase
from games.tower_swap.rules.tiles import RESOURCES, Kind, Side, Tile
from games.tower_swap.rules.tuning import BREEDS, Breed
from games.tower_swap.rules.waves import arrivals
from games.tower_swap.view.batches import piece_meshes
from games.tower_swap.view.board import AT_EASE, STANCE
from games.tower_swap.view.framing import CELL_DEPTH
from tests.contract.layout import layout_faults
from tests.tower_swap.boards import CHEST, TOWER, battle, island, release
from tests.tower_swap.driving import (
    LANDSCAPE,
    PORTRAIT,
    begin,
    changed,
    hand,
    lose,
    now,
    patch,
    settle,
    tap,
)

SIZES = [LANDSCAPE, PORTRAIT, (844, 390), (640, 390), (390, 640)]
OFFER = Relic.HOURGLASS, Relic.MIMIC, Relic.MASTERWORK


def facing(*flights, groups=(), **fields):
    return island(*groups, flights=list(flights), wave=arrivals(list(flights)), **fields)


def test_the_forecast_shows_the_loss_and_what_a_swap_would_save(driver):
    begin(driver, facing(Flight(Breed.RED, 3, 4), groups=[(Tile(Kind.LOGS, 2), (3, 3))]))
    assert {"3", "-3♥"} <= set(driver.texts())
    driver.pointer_move(*driver.locate(4, 6.1))
    assert {"Red dragon", "Cover 0%: you lose 3♥"} <= set(driver.texts())
    tap(driver, 3, 3)
    driver.advance(0.1, fps=60)
    assert driver.texts().count("+3♥") == 1
    driver.pointer_move(*driver.locate(4, 3))
    assert "✓Safe" in driver.texts()
    assert now(driver).moves == 5
    tap(driver, 4, 3)
    settle(driver)
    driver.advance(0.1)
    assert "✓Safe" in driver.texts()
    assert "-3♥" not in driver.texts()


@pytest.mark.parametrize("size", SIZES)
def test_the_fullest_hud_fits_and_no_hint_covers_the_board_or_the_forecast(driver, size):
    flights = [
        Flight(Breed.SOARER, 12, 0, Side.LEFT, 4),
        Flight(Breed.KING, 1, 5),
        Flight(Breed.MENDER, 7, 2, Side.RIGHT, 2),
        Flight(Breed.IRONBACK, 14, 4),
    ]
    held = tuple(relic for relic in Relic if relic not in OFFER)[:12]
    state = facing(*flights, day=20, relics=held, relic_deck=(), hints=[Hint.BOSS], tnt=9, anvils=9)
    begin(driver, state, size)
    assert not layout_faults(driver)
    hint = next(label for label in driver.huds()[0].labels if label.text == HINT_TEXTS[Hint.BOSS])
    if size != (640, 390):  # There the board fills all the room between the bars.
        (left, top), (right, bottom) = driver.locate(-0.5, -0.5), driver.locate(5.5, 6.5)
        assert not hint.frame.overlap(type(hint.frame)(left, top, right - left, bottom - top))
    for key in ("space", "r"):
        driver.press(key)
        driver.advance(0.1)
        assert not layout_faults(driver)
    state.offer = OFFER
    driver.load(state)
    driver.advance(0.2)
    assert "Mimic" in driver.buttons()
    assert not layout_faults(driver)
    lose(driver, island(gold=10**9))
    driver.click("Armoury")
    for name in ("Treasury", "Hourglass"):
        driver.click(name)
        driver.click("Buy")
        driver.advance(0.1)
        assert not layout_faults(driver)


def test_an_offer_can_be_put_aside_and_taken_by_pointer(driver):
    begin(driver, island(offer=OFFER, relic_deck=()))
    assert RELICS[Relic.MIMIC].text in driver.texts()
    driver.click("Decide later")
    assert "Mimic" not in driver.buttons()
    tap(driver, 2, 2)
    assert hand(driver).selected is not None
    driver.click("Relics")
    driver.click("Mimic")
    driver.advance(0.1)
    assert (now(driver).relics, hand(driver).reading) == ((Relic.MIMIC,), False)


@pytest.mark.parametrize(
    ("down", "confirm", "notes"), [("s", "space", "r"), ("dpad_down", "face_a", "ltrigger")]
)
def test_keys_and_pad_take_a_relic_and_read_about_tonight(driver, down, confirm, notes):
    begin(driver, facing(Flight(Breed.MENDER, 2, 1), offer=OFFER, relic_deck=()))
    push = driver.press if down == "s" else driver.pad
    for name in (down, confirm):
        push(name)
    driver.advance(0.1)
    assert (now(driver).relics, hand(driver).selected) == ((Relic.MIMIC,), None)
    push(notes)
    for _ in range(2):
        push("d" if down == "s" else "dpad_right")
    assert f"4 HP. {BREEDS[Breed.MENDER].text}" in driver.texts()


def test_the_key_that_closes_a_panel_picks_up_no_tile(driver):
    begin(driver, island(offer=OFFER, relic_deck=()))
    for key in ("s", "s", "s", "space"):
        driver.press(key)
    assert (hand(driver).reading, hand(driver).selected, now(driver).offer) == (False, None, OFFER)


def test_a_night_that_would_end_the_run_is_called_deadly(driver):
    begin(driver)
    for hearts in (3, 4):
        driver.load(facing(Flight(Breed.RED, 3, 4), hearts=hearts))
        assert ("Deadly night!" in driver.texts()) == (hearts == 3)


def test_a_stray_fight_is_called_off_and_the_same_button_later_skips(driver):
    begin(driver, island((CHEST, (0, 0))))
    driver.press("f")
    driver.press("f")
    driver.advance(1.5)
    assert "Undo calls it off" in driver.texts()
    driver.click("Undo")
    assert (now(driver).phase, now(driver).moves) == (Phase.READY, 5)
    driver.click("FIGHT")
    driver.advance(2.2)
    assert "5 spare moves: +●5" in driver.texts()
    driver.click("SKIP")
    driver.advance(0.4)
    assert now(driver).day == 2


def test_the_armoury_sells_a_start_that_the_next_run_takes(driver):
    begin(driver, rules="greenhaven")
    lose(driver, island(gold=350))
    for name in ("Armoury", "Smithy", "Buy", "Buy", "Back", "PLAY AGAIN"):
        driver.click(name)
        driver.advance(0.1)
    progress = driver.app.session.save.progress
    assert (progress.gold, progress.starts, now(driver).anvils) == (55, {Start.SMITHY: 1}, 2)


@pytest.mark.parametrize("allowed", [True, False])
@pytest.mark.parametrize("cause", ["boss", "trophy", "fall"])
def test_big_moments_move_the_camera_and_bring_it_back(driver, cause, allowed):
    guard = Tile(Kind.STONE, 4), *[(0, 0)] * (cause == "trophy")
    state = battle(guard, rules="greenhaven", day=20, hearts=1)
    if cause == "boss":
        state.wave.insert(0, Arrival(150, Breed.KING, 0))
    else:
        state.wave = []
        release(state, 0, -0.4, hp=1)
    begin(driver)
    driver.app.settings.shake = allowed
    driver.load(state)
    rest = driver.locate(0, 0)
    driver.advance(1.8)
    assert (driver.locate(0, 0) != rest) == allowed
    driver.advance(2.6)
    assert driver.locate(0, 0) == rest


def test_no_unit_rises_out_of_its_cell_so_what_is_seen_is_what_is_picked():
    meshes, _ = piece_meshes()
    for tile in (Tile(resource.kind, tier) for resource in RESOURCES for tier in (1, 2, 3, 4)):
        name = f"{tile.kind}{tile.tier}"
        parts = [meshes[name]]
        if head := meshes.get(f"{name}_head"):
            parts.append(head.turned("z", np.degrees(AT_EASE.get(tile.kind, 0))))
        inside = np.concatenate([part.positions[part.colours[:, 0] > 0] for part in parts])
        top = (inside[:, 1] + inside[:, 2]).max() + STANCE
        assert top <= CELL_DEPTH / 2 + 1, tile


def test_a_units_sign_is_the_same_whatever_stands_in_front(driver):
    begin(driver)
    signs = []
    for tier in (1, 2, 3, 4):
        pair = []
        for in_front in (RESOURCES[0], Tile(Kind.STONE, 4)):
            driver.load(facing(groups=[(Tile(Kind.ICE, tier), (2, 3)), (in_front, (2, 4))]))
            pair.append(patch(driver, driver.screenshot(), 2.05, 3.7, 0.18, 0.22))
        assert changed(*pair) == 0
        signs.append(pair[0].mean(axis=2, keepdims=True))
    assert all(changed(signs[a], signs[b]) > 0.1 for a in range(4) for b in range(a))


def test_numbers_keep_off_the_dragons(driver):
    state = battle((TOWER, (2, 3), (3, 2)), rules="greenhaven")
    for x in (2, 3):
        release(state, x, 2.6, speed=0.05)
    begin(driver, state)
    numbers = driver.app.runner.screen._effects.numbers._floaters
    driver.advance(1, fps=30)
    assert numbers
    left, right = driver.locate(1.4, 0)[0], driver.locate(3.6, 0)[0]
    assert not any(left < number.place[0] < right for number in numbers)


def test_each_island_has_a_look_of_its_own(driver):
    begin(driver, size=(844, 390))
    shores = []
    for rules in ISLANDS:
        driver.load(island(rules=rules.name))
        shores.append(driver.screenshot()[130:300, :200].astype(int))
    assert all(changed(shores[a], shores[b]) > 0.5 for a in range(4) for b in range(a))


def test_high_quality_draws_every_pixel_and_dragons_cast_shadows(driver):
    driver.app.settings.quality = "high"
    state = battle(rules="greenhaven")
    begin(driver, state)
    assert driver.app.runner.stage.viewports[0].pixels == LANDSCAPE
    before = driver.screenshot()
    release(state, 1, 2, breed=Breed.BOSS, speed=0.05)
    driver.load(state)
    driver.screenshot()  # The engine makes a shadow map when a frame first asks for it.
    after = driver.screenshot()
    lit, shadowed = (
        patch(driver, picture, 2.6, 2, 1, 2).sum(axis=2) for picture in (before, after)
    )
    assert (shadowed < 0.8 * lit).mean() > 0.05


@pytest.mark.parametrize("lesson", GAME.lessons, ids=lambda lesson: lesson.title)
def test_each_lesson_shows_its_flight_slain(lesson):
    state, bot = lesson.start(), (lesson.bot or GAME.bots["planner"])(1)
    dragons = len(state.wave)
    play_out(GAME.rules, bot, state, lesson.seconds)
    assert (state.kills, state.hearts) == (dragons, 10)
