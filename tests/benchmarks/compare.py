"""Fivefold beside its peers, as Markdown tables: python -m tests.benchmarks.compare [PART ...]"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from games.catalog import GAMES
from tests.benchmarks.plot import plot
from tests.real_window import FROM_SOURCE, ROOT, RealWindow, desktop

IDS = [game.id for game in GAMES]
SCENES = ["launcher", *IDS, *(f"{game}:crowded" for game in IDS)]
PEERS = {
    "Ursina": "ursina",
    "Panda3D, a node each": "panda3d",
    "Arcade": "arcade",
    "pygame-ce": "pygame",
}
PEER = (ROOT / ".venv-peers/bin/python", ROOT / "tests/benchmarks/peers.py")
PROBE = (sys.executable, "-m", "tests.benchmarks.probes")
COUNTS = (0, 100, 1000, 10_000)
ROUNDS = 3


def measure(*command, **env):
    """The JSON object that the command prints last. Each gets a new process and data folder."""
    with TemporaryDirectory() as home:
        env = {**os.environ, "FIVEFOLD_HOME": home, "ALSOFT_DRIVERS": "null", **env}
        began = time.time()
        done = subprocess.run(
            list(map(str, command)), env=env, cwd=ROOT, capture_output=True, text=True
        )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr}")
    found = json.loads([line for line in done.stdout.splitlines() if line.startswith("{")][-1])
    return found | {"start_s": found.get("first_frame_at", began) - began}


def bench(scene, *options, program=FROM_SOURCE):
    return measure(*program, "bench", scene, "--json", *options)


def interleaved(jobs):
    """Each job's median figures over the rounds, so that a slow spell falls on all alike."""
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(ROUNDS)]
    return {
        name: {
            key: statistics.median(each[name][key] for each in rounds)
            for key in rounds[0][name]
            if key != "scene"
        }
        for name in jobs
    }


def table(head, rows):
    def cell(value):
        return f"{value:,.{0 if value >= 100 else 1}f}" if isinstance(value, float) else str(value)

    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(cell, row)), "|")
    print(flush=True)


def frames():
    jobs = {scene: lambda scene=scene: bench(scene) for scene in SCENES}
    jobs["empty Ursina window"] = lambda: measure(*PEER, "ursina", 0)
    for count in COUNTS:
        jobs["Fivefold", count] = lambda count=count: bench(f"tokens:{count}")
        for name, peer in PEERS.items():
            if count < 10_000 or peer in ("arcade", "pygame"):
                jobs[name, count] = lambda peer=peer, count=count: measure(*PEER, peer, count)
    del jobs["Ursina", 0]
    found = interleaved(jobs)
    found["Ursina", 0] = empty = found["empty Ursina window"]
    table(
        ["Scene", "Median ms", "p99 ms", "Of an empty Ursina window", "Draw calls", "Peak MiB"],
        [
            [
                f"`{s}`",
                *(found[s][key] for key in ("median_ms", "p99_ms")),
                f"{found[s]['median_ms'] / empty['median_ms']:.0%}",
                found[s]["draw_calls"],
                found[s]["peak_mib"],
            ]
            for s in SCENES
        ],
    )
    engines = ["Fivefold", *PEERS]
    table(
        ["Tokens, median ms", *(f"{count:,}" for count in COUNTS)],
        [
            [e, *(found.get((e, n), {}).get("median_ms", "not run") for n in COUNTS)]
            for e in engines
        ],
    )
    panels = {
        "A whole frame": {
            name: found[name]["median_ms"] for name in [*SCENES[:6], "empty Ursina window"]
        },
        "1,000 tokens": {engine: found[engine, 1000]["median_ms"] for engine in engines},
    }
    plot(panels, ours={*SCENES, "Fivefold"}).save(
        ROOT / "docs/pictures/performance.png", optimize=True
    )


def conditions():
    ways = {
        "Offscreen": lambda scene: bench(scene, "--offscreen"),
        "Seed 77": lambda scene: bench(scene, "--seed", 77),
        "1920x1080": lambda scene: bench(scene, "--size", "1920x1080"),
        "390x844": lambda scene: bench(scene, "--size", "390x844"),
        "Late save": lambda scene: measure(*PROBE, "late", scene) if scene in IDS else None,
    }
    if packaged := os.environ.get("PACKAGED"):
        ways["Packaged"] = lambda scene: bench(scene, program=[packaged])
    rows = ((scene, [way(scene) for way in ways.values()]) for scene in ["tokens:0", *SCENES[:6]])
    table(
        ["Median (p99) ms", *ways],
        [
            [
                f"`{scene}`",
                *(f"{f['median_ms']:.1f} ({f['p99_ms']:.1f})" if f else "" for f in found),
            ]
            for scene, found in rows
        ],
    )


def games():
    keys = [
        "python_ms",
        "worst_ms",
        "over_33",
        "first_open_ms",
        "warm_open_ms",
        "bot",
        "verify",
        "advance",
    ]
    found = {game: measure(*PROBE, "play", game) | measure(*PROBE, "speeds", game) for game in IDS}
    table(
        [
            "Game",
            "Python ms",
            "Worst frame ms",
            "Frames over 33 ms",
            "First open ms",
            "Warm open ms",
            "Bot x",
            "Verify x",
            "`advance` x",
        ],
        [[f"`{game}`", *(found[game][key] for key in keys)] for game in IDS],
    )


def previews():
    found = interleaved({game: lambda game=game: measure(*PROBE, "preview", game) for game in IDS})
    table(
        ["A preview's worst frame, ms", *(f"`{game}`" for game in IDS)],
        [
            [name, *(found[game][key] for game in IDS)]
            for name, key in (("The first time", "first_ms"), ("Again", "again_ms"))
        ],
    )


def start():
    def first_run(*command):
        with TemporaryDirectory() as empty:
            return measure(*command, MESA_SHADER_CACHE_DIR=empty)

    commands = {
        "Fivefold's launcher": (*PROBE, "start"),
        "An empty Ursina window": (*PEER, "ursina", 0),
        "An empty Arcade window": (*PEER, "arcade", 0),
    }
    found = interleaved(
        {
            (name, run): lambda run=run, command=command: run(*command)
            for name, command in commands.items()
            for run in (measure, first_run)
        }
    )
    table(
        ["Process start to first frame", "ms", "First run, ms"],
        [
            [name, *(1000 * found[name, run]["start_s"] for run in (measure, first_run))]
            for name in commands
        ],
    )


def footprint():
    def share_of_a_core(window):
        def used():
            fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

        time.sleep(3)
        before = used()
        time.sleep(10)
        return 100 * (used() - before) / 10

    rows = [["Peak MiB after visiting all five", measure(*PROBE, "memory")["peak_mib"]]]
    with TemporaryDirectory() as home, RealWindow(home, "play", "tower-swap") as window:
        window.key("Escape")
        rows.append(["% of a core, paused", share_of_a_core(window)])
        window.run("xdotool", "windowminimize", window.id)
        rows.append(["% of a core, minimised", share_of_a_core(window)])
    table(["Footprint", ""], rows)


if __name__ == "__main__":
    parts = {
        part.__name__: part for part in (frames, conditions, games, previews, start, footprint)
    }
    compileall.compile_dir(ROOT / "games", quiet=1)  # As pip has done for the peers.
    with desktop((2000, 1200)) as display:
        os.environ["DISPLAY"] = display
        for name in sys.argv[1:] or parts:
            parts[name]()
