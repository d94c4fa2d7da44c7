import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from games.kit.draw2d.stills import covering
from games.kit.rects import Rect

RED, GLASS = (1, 0, 0, 1), (0, 0, 1, 0.5)
corners = st.tuples(*[st.floats(-20, 120)] * 4)


@given(st.lists(corners, max_size=12))
def test_a_covering_takes_in_every_card_once_and_stays_on_the_stage(found):
    edges = np.sort(np.array(found).reshape(-1, 2, 2), axis=1).reshape(-1, 4)
    times = np.zeros((75, 101), int)
    for x, y, width, height in covering(edges, (101, 75)):
        assert Rect(0, 0, 101, 75).overlap(Rect(x, y, width, height)) == (x, y, width, height)
        times[y : y + height, x : x + width] += 1
    assert times.max(initial=0) <= 1
    for left, top, right, bottom in edges.clip(0).astype(int):
        assert times[top:bottom, left:right].all()


def test_a_still_becomes_one_picture_and_shows_a_change_in_the_next_frame(driver):
    stage = driver.app.overlay.stage
    still = stage.still(under_hud=True)
    cards = stage.cards(within=still)
    for y in range(400):
        cards.rect(Rect(100, y, 50, 1), GLASS)
    cards.line((300, 300), (340, 340), 6, RED)
    first, *_, last = (driver.screenshot().astype(int) for _ in range(5))
    assert (cards.path.is_hidden(), still.picture.draw_calls) == (True, 1)
    assert np.abs(last - first).max() <= 6
    assert last[320, 320].tolist() == [255, 0, 0]

    cards.rect(Rect(600, 20, 9, 9), RED)
    assert driver.screenshot()[24, 604].tolist() == [255, 0, 0]
    for _ in range(4):
        driver.screenshot()
    cards.look((100, 0))
    assert driver.screenshot()[24, 704].tolist() == [255, 0, 0]
