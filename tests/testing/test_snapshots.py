import numpy as np
import pytest
from PIL import Image

from games.testing import DriverError, expect, snapshots


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "snapshots" / "test_looks"


@pytest.fixture
def match(stars, tmp_path, monkeypatch):
    """Calls to_match_snapshot from a file in the temporary folder."""
    call = compile("expect(d).to_match_snapshot(name, **o)", tmp_path / "test_looks.py", "exec")

    def check(name="start", *, update=False, **options):
        monkeypatch.setenv(snapshots.UPDATE, str(int(update)))
        exec(call, {"expect": expect, "d": stars, "name": name, "o": options})

    return check


def read(path):
    return np.asarray(Image.open(path).convert("RGB"))


def change_one_digit(driver):
    driver.load({**driver.state(), "caught": 8})


def test_a_missing_snapshot_fails_until_it_is_accepted(stars, match, folder):
    for _ in range(2):
        with pytest.raises(AssertionError, match=r"(?s)does not exist yet.*--fivefold-update"):
            match()
    match(update=True)
    match()
    assert [path.name for path in folder.iterdir()] == ["start.png"]
    assert (read(folder / "start.png") == stars.screenshot()).all()


def test_one_changed_digit_fails_and_is_red_in_the_difference(stars, match, folder):
    match(update=True)
    change_one_digit(stars)
    with pytest.raises(AssertionError, match=r"(?s)differs in \d+ pixels.*start\.diff\.png"):
        match()
    ys, xs = np.nonzero((read(folder / "start.diff.png") == (255, 0, 0)).all(axis=2))
    assert stars.get("Caught").box.inset(-2).contains((xs.mean(), ys.mean()))
    assert (read(folder / "start.actual.png") == stars.screenshot()).all()
    match(tolerance=0.01)
    match(mask=[stars.get("Caught")])
    match(mask=[(0, 0, 260, 60)])
    with pytest.raises(AssertionError):
        match(mask=[stars.get("Left")])


def test_a_masked_label_may_grow_or_shrink(stars, match):
    stars.load({**stars.state(), "caught": 28, "stars_left": 10})
    match(update=True, mask=[stars.get("Caught")])
    stars.load({**stars.state(), "caught": 1, "stars_left": 39})
    match(mask=[stars.get("Caught")])


def test_rounding_passes_and_edges_may_move_only_for_another_driver(stars, match, monkeypatch):
    picture = stars.screenshot()
    with monkeypatch.context() as patch:
        patch.setattr(type(stars.app.engine), "renderer", "Another GPU")
        match("theirs", update=True)
    match("ours", update=True)
    monkeypatch.setattr(stars, "screenshot", lambda: picture | 3)
    match("ours")
    picture[100] = 255
    match("theirs")
    for name, options in (("ours", {}), ("theirs", {"tolerance": 0})):
        with pytest.raises(AssertionError, match="differs in"):
            match(name, **options)


def test_another_size_a_broken_file_and_a_path_as_a_name(stars, match, folder):
    match(update=True)
    stars.resize(700, 400)
    with pytest.raises(AssertionError, match="is 640x390, but the window is 700x400"):
        match()
    (folder / "start.png").write_text("not a picture")
    with pytest.raises(AssertionError, match="is no picture"):
        match()
    with pytest.raises(DriverError, match="a snapshot's name"):
        match("../start", update=True)
