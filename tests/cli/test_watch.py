import json
import sys

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image, ImageSequence

from games.template.game import GAME as STARS
from games.testing import Sim

SMALL = "--size", "321x200"


def picture(path):
    return np.asarray(Image.open(path).convert("RGB")).astype(int)


@pytest.fixture
def replay(fivefold, tmp_path):
    """Runs `fivefold replay` on a whole run of the template."""
    sim = Sim(STARS, seed=1)
    sim.autoplay()
    sim.save_replay(tmp_path / "run.json")
    return lambda *options: fivefold("replay", "run.json", *options, games=[STARS])


@pytest.mark.parametrize("contents", [None, b"", b"{", b"[]", b"\xff\xfe", b'{"format": 1}'])
def test_a_broken_replay_gets_one_line_and_status_1(contents, tmp_path, fivefold):
    path = tmp_path / "run.json"
    if contents is not None:
        path.write_bytes(contents)
    done = fivefold("replay", path, "--verify")
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert str(path) in line


def test_a_demo_records_a_replay_that_shows_the_same_picture(fivefold, tmp_path):
    shared = "--offscreen", "--size", "844x390", "--screenshot"
    demo = fivefold("demo", "citadel-rush", "--seed", 7, "--record", "run.json", *shared, "a.png")
    assert (demo.returncode, demo.stderr) == (0, "")
    assert demo.stdout.startswith("citadel-rush, seed 7: 60 s")
    assert fivefold("replay", "run.json", *shared, "b.png").returncode == 0
    played, replayed = (picture(tmp_path / name) for name in ("a.png", "b.png"))
    assert played.shape == (390, 844, 3)
    assert played.std() > 20
    assert (played == replayed).all()
    assert not list(tmp_path.glob("home/**/*.json"))

    recording = json.loads((tmp_path / "run.json").read_bytes())
    assert recording["ticks"] == 3600
    del recording["moves"][:3]
    (tmp_path / "run.json").write_text(json.dumps(recording))
    for how in ("--verify", "--offscreen", "--json"):
        done = fivefold("replay", "run.json", how)
        [line] = done.stderr.splitlines()
        assert done.returncode == 1
        assert "does not verify" in line
    assert json.loads(done.stdout)["verified"] is False


def test_demo_and_replay_tell_the_same_outcome_as_json(fivefold):
    options = "--seed", 2, "--rules", "classic", "--seconds", 4, "--offscreen", *SMALL, "--json"
    played = json.loads(fivefold("demo", "citadel-rush", *options, "--record", "run.json").stdout)
    replayed = json.loads(fivefold("replay", "run.json", "--json").stdout)
    assert (played.pop("bot"), replayed.pop("verified")) == ("thoughtful", True)
    assert replayed.pop("actions") > 0 and replayed.pop("verified_ticks") == 240
    assert played == replayed
    assert (played["rules"], played["seed"], played["seconds"]) == ("classic", 2, 4)
    done = fivefold("demo", "citadel-rush", *options, "--record", "no/such/folder")
    assert done.returncode == 1 and "cannot write" in done.stderr


def test_a_gif_shows_the_range_at_its_real_speed(replay, tmp_path):
    done = replay("--from", 10.5, "--to", 12, "--video", "clip.gif", *SMALL)
    assert done.returncode == 0 and "100%|" in done.stderr
    assert {path.name for path in tmp_path.iterdir()} <= {"run.json", "clip.gif", "home"}
    with Image.open(tmp_path / "clip.gif") as gif:
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) == 1500
    first = picture(tmp_path / "clip.gif")
    errors = []
    for seconds in (10.5, 11.8):
        replay("--to", seconds, "--offscreen", "--screenshot", "still.png", *SMALL)
        errors.append((np.abs(picture(tmp_path / "still.png") - first).max(axis=2) > 40).sum())
    assert errors[0] < errors[1] / 3


def test_an_mp4_takes_any_size(replay, tmp_path):
    assert replay("--from", 39, "--to", 99, "--video", "clip.mp4", *SMALL).returncode == 0
    about, *frames = imageio_ffmpeg.read_frames(str(tmp_path / "clip.mp4"))
    assert (about["codec"], about["size"], about["fps"], len(frames)) == (
        "h264",
        (322, 200),
        30,
        30,
    )
    assert frames[0] != frames[-1]


def test_a_video_that_cannot_be_made_gets_one_line_and_spoils_no_file(
    replay, tmp_path, monkeypatch
):
    (tmp_path / "clip.gif").write_text("earlier")
    path = tmp_path / "run.json"
    path.write_text(path.read_text().replace('[[600,"', '[[600,"x'))
    assert "does not verify" in replay("--from", 9.5, "--video", "clip.gif", *SMALL).stderr
    assert "past the end, at 40 s" in replay("--from", 41, "--video", "clip.gif").stderr
    assert "cannot write" in replay("--video", "no/clip.gif").stderr
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    assert "[video]" in replay("--video", "clip.gif").stderr
    assert [each.read_text() for each in tmp_path.glob("*.gif")] == ["earlier"]
    assert not list(tmp_path.glob(".*"))
