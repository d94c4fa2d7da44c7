from itertools import pairwise, product
from math import dist

import numpy as np
import pytest

from games.frontier_crown import scenes
from games.frontier_crown.art import buildings, deposits, ground, people, widgets
from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.art.cover import paint_cover
from games.frontier_crown.art.palette import PALETTE
from games.frontier_crown.art.scenery import REGIONS, scenery_of
from games.frontier_crown.guide import PIECES
from games.frontier_crown.rules import RULES
from games.frontier_crown.rules.state import House
from games.frontier_crown.rules.tuning import DEPOSITS, Resource, Tool
from games.frontier_crown.scenes import crowded
from games.frontier_crown.sounds import SOUNDTRACK
from games.frontier_crown.view.village_plan import plan_village
from tests.frontier_crown.helpers import bare, play, put_player, stage

WOOD, STONE, FOOD, GOLD = Resource
ROUND_THE_PLAYER = np.s_[260:400, 580:700]


def count(picture, ink):
    return int((picture == Canvas(1, 1, ink).image()[0, 0, :3]).all(axis=-1).sum())


def seen(driver, ink):
    return count(driver.screenshot()[ROUND_THE_PLAYER], ink)


@pytest.mark.parametrize(("size", "zoom"), [((1280, 720), 2), ((391, 845), 2), ((1920, 1080), 3)])
def test_the_scrolling_ground_is_the_painted_ground_pixel_for_pixel(driver, size, zoom):
    state = bare()
    driver.resize(*size)
    stage(driver, state)
    rows = [
        np.hstack([ground.wild_chunk(scenery_of(state), x, y).image() for x in range(8)])
        for y in range(8)
    ]
    painted = np.vstack(rows)[..., :3].repeat(zoom, 0).repeat(zoom, 1)
    for layer in driver.app.runner.stage.layers:
        layer.path.hide()
    screen = driver.app.runner.screen
    screen.view.ground.cards.path.show()
    screen.draw_hud = lambda state: None
    screen._layout = screen._layout._replace(pause=screen.pause_button.moved(0, -999))
    driver.stick(0.7, 0.4)
    for _ in range(3):
        driver.advance(0.9, fps=37)
        left, top = (-round(edge) for edge in driver.locate(0, 0))
        assert np.array_equal(
            driver.screenshot(), painted[top : top + size[1], left : left + size[0]]
        )


def test_the_ground_is_one_draw_call_in_a_world_of_any_size(driver):
    for state in (bare(), crowded(1)):
        put_player(state, state.land.kingdom[0] - 300, state.land.kingdom[1] + 200)
        stage(driver, state)
        driver.screenshot()
        ground = driver.app.runner.screen.view.ground.cards
        assert [not mesh.is_hidden() for mesh in ground.path.children] == [True]


def test_a_tree_covers_the_player_only_from_the_front(driver):
    tunic = []
    for down in (-30, 30):
        stage(driver, bare((WOOD, 0, down)))
        tunic.append(seen(driver, "F"))
    assert tunic[0] > 50 and tunic[1] == 0


def test_a_house_rises_and_then_smokes(driver):
    stage(driver, bare(houses_paid_for=1))
    grass = driver.screenshot()[240:270, 640:690]
    driver.press("b")
    timber = []
    for _ in range(3):
        timber.append(seen(driver, "h"))
        driver.advance(0.15)
    assert timber[0] < timber[1] < timber[2]
    driver.advance(4)
    assert driver.screenshot()[240:270, 640:690, 2].max() > grass[..., 2].max() + 20


@pytest.mark.parametrize("flashes", [True, False])
def test_the_player_flashes_only_if_flashes_are_wanted(driver, flashes):
    stage(driver, bare())
    driver.app.settings.flashes = flashes
    driver.press("t")
    assert (seen(driver, "F") == 0) is flashes
    driver.advance(0.3)
    assert seen(driver, "F") > 50


def test_the_footprint_shows_once_a_house_is_affordable_and_warns_of_a_bad_spot(driver):
    marks = []
    for state in (bare(), bare(houses_paid_for=1), bare((STONE, 0, 55), houses_paid_for=1)):
        stage(driver, state)
        over_the_head = driver.screenshot()[284:312, 628:652]
        marks.append((count(over_the_head, "W") > 60, count(over_the_head, "D") > 60))
    assert marks == [(False, False), (True, False), (False, True)]


def test_villagers_stroll_near_their_homes(driver):
    state = bare()
    state.houses.append(House(800, 1200, built_at=0))
    play(state, ticks=1500)
    stage(driver, state)
    spots = []
    for _ in range(10):
        driver.advance(2)
        spots += [it.spot for it in driver.app.runner.screen.view.village.villagers]
    assert len(spots) == 20 and len(set(spots)) > 8
    assert np.abs(np.array(spots) * 2 - (800, 1200)).max() <= 60


def test_a_spent_deposit_leaves_the_minimap(driver):
    stage(driver, bare((GOLD, 0, 50)))
    driver.key_down("e")
    driver.advance(1)
    driver.key_down("w")
    driver.advance(2)
    spent = driver.screenshot()[150:330, 1070:1250]
    state = bare((GOLD, 0, 50))
    put_player(state, 880, 950)
    stage(driver, state)
    assert (count(spent, "s"), count(driver.screenshot()[150:330, 1070:1250], "s")) == (0, 5)


def test_minimap_markers_differ_by_shape():
    shapes = set()
    for kind in Resource:
        state = bare((kind, 0, -600))
        marked = widgets.minimap(state, 96).pixels
        state.deposits[0].left = 0
        shapes.add((marked != widgets.minimap(state, 96).pixels).tobytes())
    assert len(shapes) == 4


@pytest.mark.parametrize(("resource", "variant"), list(product(Resource, range(deposits.VARIANTS))))
def test_a_deposit_shrinks_with_each_gather(resource, variant):
    lefts = range(DEPOSITS[resource].gathers + 1)
    pictures = [deposits.deposit(resource, left, variant, 0) for left in lefts]
    inks = "pqrs" if resource is FOOD else "".join(PALETTE)
    sizes = [np.isin(picture.pixels, Canvas.inks(inks)).sum() for picture in pictures]
    assert sizes == sorted(set(sizes))


def test_every_pose_is_its_own_picture_in_the_palettes_inks():
    poses = [
        *(
            people.adventurer(*pose)
            for pose in product(Tool, ("up", "down", "left", "right"), (0, 1, 3))
        ),
        *(
            people.adventurer_swinging(*pose)
            for pose in product(Tool, ("left", "right"), ("swoosh", "hit", "rise", "raised"))
        ),
        *(people.villager(look, "down", 0) for look in range(people.VILLAGER_LOOKS)),
        *(buildings.house(0, stage) for stage in range(buildings.RAISING_STAGES + 1) if stage != 6),
    ]
    assert len({pose.pixels.tobytes() for pose in poses}) == len(poses)
    assert {ink for pose in poses for ink in np.unique(pose.pixels)} <= {0, *Canvas.inks(PALETTE)}


@pytest.mark.parametrize("size", [(1, 1), (200, 110), (421, 239), (1260, 720), (100, 900)])
def test_the_cover_fills_any_card(size):
    cover = paint_cover(*size)
    assert cover.shape == (size[1], size[0], 4) and cover[..., 3].min() == 255


def test_every_effect_renders_audibly_and_without_clipping():
    for render in SOUNDTRACK.effects.values():
        assert 0.03 < np.abs(render()).max() <= 0.8


def test_each_map_has_scenery_of_its_own_that_keeps_clear_of_the_deposits():
    maps = [scenery_of(RULES.start(seed)) for seed in range(12)]
    assert len({(tuple(it.regions), tuple(it.landmarks), it.brook_at(600)) for it in maps}) == 12
    for scenery in maps:
        assert set(scenery.regions) == set(range(len(REGIONS)))
        assert len(scenery.landmarks) >= 4
        assert min(scenery.shore_gap(x, y) for x, y in scenery.deposits) > 8
        assert min(dist(it[1:], spot) for it in scenery.landmarks for spot in scenery.deposits) > 40


def test_the_village_gains_paths_gardens_a_well_and_lanterns_as_it_grows():
    def parts(population):
        state = scenes.with_houses(RULES.start(4), 5, population)
        plan = plan_village(state, scenery_of(state))
        assert not any(plan._replace(gardens=()).covers(*garden) for garden in plan.gardens)
        paths = [path[:2] for path in plan.footpaths]
        return [set(it) for it in (plan.gardens, filter(None, [plan.square]), paths, plan.lanterns)]

    stages = [parts(population) for population in (1, 3, 5, 7, 9)]
    assert [sum(map(bool, each)) for each in stages] == [0, 1, 3, 4, 4]
    for before, after in pairwise(stages):
        assert all(old <= new for old, new in zip(before, after, strict=True)), "nothing moves"


def test_the_light_moves_toward_evening_and_the_village_stays_lit(driver):
    def brightness(population):
        stage(driver, state := scenes.with_houses(RULES.start(4), 5, population))
        picture, (x, y) = driver.screenshot(), driver.locate(*state.houses[0].spot)
        return picture[400:700, 290:330].mean(), picture[
            int(y) : int(y) + 16, int(x) - 20 : int(x) + 20
        ].mean()

    (wild_by_day, yard_by_day), (wild_at_dusk, yard_at_dusk) = brightness(2), brightness(9)
    assert wild_at_dusk < wild_by_day * 0.9
    assert yard_at_dusk > yard_by_day * 0.9


def test_the_adventurer_is_whole_behind_the_keep(driver):
    state = bare()
    stage(driver, state)
    in_the_open = seen(driver, "K")
    put_player(state, state.land.kingdom[0], state.land.kingdom[1] - 151)
    stage(driver, state)
    assert seen(driver, "K") == in_the_open > 50


@pytest.mark.parametrize("side", [24, 96])
def test_every_piece_has_a_picture(side):
    for piece in PIECES:
        picture = piece.picture(side)
        assert picture.shape == (side, side, 4) and picture[..., 3].mean() > 20
