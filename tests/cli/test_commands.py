import errno
import json
import os
from pathlib import Path

import pytest

from games.catalog import GAMES
from games.cli import bench, doctor
from games.core.storage.lock import FolderLock


def test_list_gives_a_game_a_line_id_first(fivefold):
    ids = [game.id for game in GAMES]
    assert [line.split()[0] for line in fivefold("list").stdout.splitlines()] == ids
    objects = [json.loads(line) for line in fivefold("list", "--json").stdout.splitlines()]
    assert [each["id"] for each in objects] == ids
    assert all("classic" in each["rules"] and "random" in each["bots"] for each in objects)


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
        ("demo stick-tap --rules hard", "no ruleset 'hard'; it has"),
        ("play stick-tap --rules hard", "classic"),
        ("demo stick-tap --record x.mp4", "it writes a .json file, not 'x.mp4'; for a video"),
        ("demo stick-tap --screenshot x.GIF", "it writes a .png file"),
        ("replay x.json --video x.avi", "must end in .gif or .mp4"),
        ("replay x.json --from 9 --to 3", "--to comes before --from"),
        ("record stick-tap -o x.json", "it writes a .py file"),
        ("bench tokens:many", "'many' is not a number of tokens"),
        ("bench stick-tap:empty", "unknown scene"),
        ("list \x1b[2J", "\\x1b[2J"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(arguments, cause, fivefold):
    done = fivefold(*arguments.split())
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert cause in line


@pytest.mark.parametrize(
    ("arguments", "env", "cause"),
    [
        ("play stick-tap", {}, "there is no display"),
        ("demo stick-tap --offscreen --seconds 0", {"MESA_GL_VERSION_OVERRIDE": "2.1"}, "GL 3.2"),
        ("demo stick-tap --offscreen --seconds 0", {"__EGL_VENDOR_LIBRARY_FILENAMES": "no"}, "GL"),
    ],
)
def test_no_graphics_gets_one_line_and_status_1(new_process, arguments, env, cause):
    done = new_process(*arguments.split(), **env)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert cause in line


@pytest.mark.parametrize(("command", "unbuffered"), [("list", ""), ("--help", "1")])
def test_a_full_disk_gets_one_line(new_process, command, unbuffered):
    with Path("/dev/full").open("w") as full:
        done = new_process(command, stdout=full, PYTHONUNBUFFERED=unbuffered)
    assert done.returncode == 1
    assert done.stderr == "fivefold: cannot write the output: No space left on device\n"


def test_a_closed_pipe_ends_it_quietly(new_process):
    reader, writer = os.pipe()
    os.close(reader)
    done = new_process("list", "--json", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


def test_bench_prints_an_object_for_each_scene(fivefold, monkeypatch):
    monkeypatch.setattr(bench, "WARM_UP", 5)
    monkeypatch.setattr(bench, "FRAMES", 20)
    scenes = ["tokens:50", "citadel-rush:crowded"]
    done = fivefold("bench", *scenes, "--offscreen", "--json", "--size", "320x200")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line.pop("scene") for line in lines] == scenes
    for line in lines:
        assert list(line) == ["median_ms", "p99_ms", "draw_calls", "peak_mib"]
        assert line["p99_ms"] >= line["median_ms"] > 0
    assert lines[0]["draw_calls"] == 4, "the tokens, and three labels"


def test_doctor_reports_on_a_machine_with_no_display_or_sound_card(new_process, tmp_path):
    done = new_process("doctor", ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH="/dev/null")
    report = dict(line.split(": ", 1) for line in done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, "")
    assert list(report) == ["version", "graphics", "audio", "gamepads", "save folder"]
    assert report["graphics"].startswith("OpenGL")
    assert report["audio"] == "no device, so play is silent"
    assert report["save folder"] == str(tmp_path / "home")


@pytest.fixture
def diagnose(fivefold, monkeypatch):
    monkeypatch.setattr(doctor, "Engine", lambda *_, **__: None)
    monkeypatch.setattr(doctor, "_devices", lambda _: {})
    return lambda: (done := fivefold("doctor", "--json"), json.loads(done.stdout))


def test_doctor_accepts_a_folder_that_a_running_copy_holds(diagnose, tmp_path):
    lock = FolderLock(tmp_path / "home")
    lock.acquire()
    done, report = diagnose()
    lock.release()
    assert (done.returncode, report["ok"], report["save_folder"]) == (
        0,
        True,
        str(lock.path.parent),
    )


def test_doctor_objects_to_another_users_lock(diagnose, tmp_path, monkeypatch):
    """The tests may run as root, whom no file refuses."""
    path, real_open = FolderLock(tmp_path / "home").path, os.open
    path.parent.mkdir()
    path.touch()

    def refusing(name, *rest, **options):
        if str(name) == str(path):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(name))
        return real_open(name, *rest, **options)

    monkeypatch.setattr(os, "open", refusing)
    done, report = diagnose()
    assert (done.returncode, report["ok"]) == (1, False)
    assert report["save_folder"].endswith("cannot be written: Permission denied (running.lock)")
