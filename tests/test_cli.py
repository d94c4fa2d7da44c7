import json
import os
import subprocess

import numpy as np
import pytest
from PIL import Image

from games.catalog import GAMES
from games.cli.main import main
from tests.real_window import FROM_SOURCE


@pytest.fixture
def fivefold(tmp_path):
    def run(*arguments, **env):
        env = {**os.environ, "FIVEFOLD_HOME": str(tmp_path / "home"), "DISPLAY": "", **env}
        command = [*FROM_SOURCE, *map(str, arguments)]
        return subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_list_gives_a_game_a_line_id_first(capsys):
    assert main(["list"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == [game.id for game in GAMES]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "unknown game 'chess'"),
        ("play", "GAME"),
        ("dance", "dance"),
        ("play stick-tap --size big", "'big' is not a size"),
        ("play stick-tap --size 0x10", "sides from 1 to 8192"),
        ("play stick-tap --size 99999x10", "sides from 1 to 8192"),
        ("play stick-tap --seed one", "'one' is not a whole number"),
        ("play stick-tap --seed -1", "'-1' is not a whole number"),
        ("demo stick-tap --seconds nan", "'nan' is not a number of seconds"),
        ("demo stick-tap --seconds 1e9", "from 0 to 21600"),
        ("demo stick-tap --bot nobody", "no bot 'nobody'"),
        ("bench tokens:many", "'many' is not a number of tokens"),
        ("bench stick-tap:empty", "unknown scene"),
        ("list \x1b[2J", "\\x1b[2J"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(arguments, cause, capsys):
    with pytest.raises(SystemExit) as exit_:
        main(arguments.split())
    [line] = capsys.readouterr().err.splitlines()
    assert exit_.value.code == 2
    assert cause in line


@pytest.mark.parametrize("contents", [None, b"", b"{", b"[]", b"\xff\xfe", b'{"format": 1}'])
def test_a_broken_replay_gets_one_line_and_status_1(contents, tmp_path, capsys):
    path = tmp_path / "run.json"
    if contents is not None:
        path.write_bytes(contents)
    assert main(["replay", str(path), "--verify"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert str(path) in line


@pytest.mark.parametrize(
    ("arguments", "env", "cause"),
    [
        ("play stick-tap", {}, "there is no display"),
        ("demo stick-tap --offscreen", {"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.2"),
        ("demo stick-tap --offscreen", {"__EGL_VENDOR_LIBRARY_FILENAMES": "none"}, "OpenGL"),
        ("demo stick-tap --offscreen --seconds 0 --record no/such/folder", {}, "cannot write"),
    ],
)
def test_any_other_failure_gets_one_line_and_status_1(fivefold, arguments, env, cause):
    done = fivefold(*arguments.split(), **env)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert cause in line


def test_a_demo_records_a_replay_that_shows_the_same_picture(fivefold, tmp_path):
    shared = "--offscreen", "--size", "844x390", "--screenshot"
    demo = fivefold("demo", "citadel-rush", "--seed", 7, "--record", "run.json", *shared, "a.png")
    assert (demo.returncode, demo.stderr) == (0, "")
    assert demo.stdout.startswith("citadel-rush, seed 7: 60 s")
    assert fivefold("replay", "run.json", *shared, "b.png").returncode == 0
    played, replayed = (np.asarray(Image.open(tmp_path / name)) for name in ("a.png", "b.png"))
    assert played.shape == (390, 844, 3)
    assert played.std() > 20
    assert (played == replayed).all()
    assert not list(tmp_path.glob("home/**/*.json"))

    recording = json.loads((tmp_path / "run.json").read_bytes())
    assert recording["ticks"] == 3600
    del recording["moves"][1]
    (tmp_path / "run.json").write_text(json.dumps(recording))
    for how in ("--verify", "--offscreen"):
        done = fivefold("replay", "run.json", how)
        [line] = done.stderr.splitlines()
        assert done.returncode == 1
        assert "does not verify" in line


def test_bench_prints_an_object_for_each_scene(fivefold):
    scenes = ["tokens:50", "citadel-rush:crowded"]
    done = fivefold("bench", *scenes, "--offscreen", "--json", "--size", "320x200")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line.pop("scene") for line in lines] == scenes
    for line in lines:
        assert list(line) == ["median_ms", "p99_ms", "draw_calls", "peak_mib"]
        assert line["p99_ms"] >= line["median_ms"] > 0
    assert lines[0]["draw_calls"] == 2


def test_doctor_reports_on_a_machine_with_no_display_or_sound_card(fivefold, tmp_path):
    done = fivefold("doctor", ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH="/dev/null")
    report = dict(line.split(": ", 1) for line in done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, "")
    assert list(report) == ["version", "graphics", "audio", "gamepads", "save folder"]
    assert report["graphics"].startswith("OpenGL")
    assert report["audio"] == "no device, so play is silent"
    assert report["save folder"] == str(tmp_path / "home")
