"""Features at their usual size and at ten times that, through each interface."""

import shutil
import sys
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.processes import PROBE, run
from tests.packaged.helpers import archive_of, build
from tests.real_window import ROOT

SIZES = 1, 10
HEAD = ["Usual, ms", "Ten times", "Packaged: usual", "Ten times"]
COMMANDS = {
    "`list --json`": lambda times: times == 1 and "list --json",
    "`doctor --json`": lambda times: times == 1 and "doctor --json",
    "`daily --json`, with a year of results": lambda times: "daily --json",
    "`demo --offscreen --json` of 10 minutes": lambda times: (
        f"demo stick-tap --offscreen --json --bot steady --seed 5203 --seconds {600 * times}"
    ),
    "`replay --json` of 20 minutes": lambda times: f"replay replay-{times}.json --json",
    "`replay --offscreen --screenshot` of it": lambda times: (
        f"replay replay-{times}.json --offscreen --screenshot end.png"
    ),
    "`replay --video` of 3 s, as MP4": lambda times: video(times, "mp4"),
    "The same as a GIF": lambda times: video(times, "gif"),
}
"""Each one's arguments at a size, if it has that size."""
MENUS = {
    "Daily, with a year of results, while bots set its medals": ("menu", "Daily"),
    "The list of 2 profiles": ("menu", "Profile"),
    "How to play, with a scene": ("menu", "How to play"),
    "Records": ("menu", "Records"),
    "A replay of 20 minutes, while it loads": ("replay", "{replay}", "0"),
    "12 seeks in it, each with its frame": ("replay", "{replay}", "12"),
}


def video(times, suffix):
    return f"replay replay-1.json --video out.{suffix} --from 100 --to {100 + 3 * times}"


class Workplace:
    """A folder with the script, what that leaves behind, and the packaged build."""

    def __init__(self):
        self._folder = TemporaryDirectory()
        self.path = Path(self._folder.name)
        shutil.copy(Path(__file__).with_name("feature_script.py"), self.path)
        build(ROOT, "--platforms", "manylinux2014_x86_64")
        shutil.unpack_archive(archive_of(ROOT, "linux-x86_64"), self.path / "build")
        (packaged,) = self.path.glob("build/*/fivefold")
        self.programs = (sys.executable, ROOT / "main.py"), (packaged,)
        self.scripts = [
            run(*program, "run", "feature_script.py", cwd=self.path) for program in self.programs
        ]


workplace = cache(Workplace)


def scripts():
    rows = [
        [name, *source[name], *packaged[name]]
        for source, packaged in zip(*workplace().scripts, strict=True)
        for name in source
    ]
    return ["From a script", *HEAD], rows


def commands():
    def milliseconds(program, arguments, times):
        if not arguments or ("--video" in arguments and program != place.programs[0]):
            return ""
        began, home = time.perf_counter(), str(place.path / f"home-{times}")
        run(*program, *arguments.split(), cwd=place.path, FIVEFOLD_HOME=home)
        return 1000 * (time.perf_counter() - began)

    place = workplace()
    return ["A whole command", *HEAD], [
        [
            name,
            *(milliseconds(each, at(times), times) for each in place.programs for times in SIZES),
        ]
        for name, at in COMMANDS.items()
    ]


def menus():
    def frames(arguments, times):
        path = workplace().path
        arguments = (each.format(replay=path / f"replay-{times}.json") for each in arguments)
        [found] = run(*PROBE, *arguments, FIVEFOLD_HOME=str(path / f"home-{times}"))
        return found["median_ms"], found["worst_ms"]

    head = ["Frames in a window", "Usual: median ms", "Worst", "Ten times: median", "Worst"]
    return head, [
        [name, *frames(arguments, 1), *frames(arguments, 10)] for name, arguments in MENUS.items()
    ]


PARTS = {part.__name__: part for part in (scripts, commands, menus)}
