"""Measures every table of docs/performance.md, and writes it there.

python -m tests.benchmarks.compare [PART ...]
python -m tests.benchmarks.compare --against OTHER_CHECKOUT [SCENE ...]
"""

import argparse
import compileall
import os
import re
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from games.catalog import GAMES
from tests.benchmarks import features, window_loop
from tests.benchmarks.against import against
from tests.benchmarks.plot import plot
from tests.benchmarks.processes import PROBE, run
from tests.benchmarks.tables import PAGE, goal, record, table
from tests.real_window import ROOT, desktop

IDS = [game.id for game in GAMES]
SCENES = ["launcher", *IDS]
CROWDED = [f"{game}:crowded" for game in IDS]
PEERS = Path(__file__).with_name("peers")
PYTHON_ENGINE = (window_loop.PEER_PYTHON, PEERS / "python_engines.py")
SEEDS = (77, 402, 9001)
"""One for each round."""


def bench(*arguments, frames=150, quality="low"):
    return {found["scene"]: found for found in run(*PROBE, "scenes", frames, quality, *arguments)}


def median_of(rounds, name, key="median_ms"):
    return statistics.median(each[name][key] for each in rounds)


def canvas(count):
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = (
            *("chromium", f"--app={(PEERS / 'canvas.html').as_uri()}#{count}"),
            *(f"--user-data-dir={profile}", "--window-size=1280,760", "--enable-logging=stderr"),
            *("--disable-gpu", "--disable-gpu-vsync", "--disable-frame-rate-limit"),
            *("--no-first-run", "--disable-background-networking", "--disable-component-update"),
            "--host-resolver-rules=MAP * ~NOTFOUND",
            *["--no-sandbox"] * (os.geteuid() == 0),  # Chromium refuses root its sandbox.
        )
        limited = ("timeout", "60", *command)
        with subprocess.Popen(limited, stderr=subprocess.PIPE, text=True) as browser:
            logged = (re.search(r"mean_ms=([\d.]+)", line) for line in browser.stderr)
            found = next(filter(None, logged))
            browser.terminate()
    return {"median_ms": float(found[1])}


def frames():
    rounds = [
        bench("tokens:0", *SCENES, *CROWDED, "--seed", seed)
        | {"ursina": run(*PYTHON_ENGINE, "ursina", 0)[0]}
        for seed in SEEDS
    ]
    empty = median_of(rounds, "ursina")
    bars = {scene: median_of(rounds, scene) for scene in SCENES} | {"empty Ursina window": empty}
    plot(bars, ours=SCENES).save(PAGE.parent / "pictures/performance.png", optimize=True)
    rows = [
        [
            f"`{scene}`",
            *(median_of(rounds, scene, key) for key in ("median_ms", "p99_ms", "draw_calls")),
            goal(100 * median_of(rounds, scene) / empty, most=50 if scene in SCENES else 100),
        ]
        for scene in ("tokens:0", *SCENES, *CROWDED)
    ]
    head = ["Scene", "Median ms", "p99 ms", "Draw calls", "% of an empty Ursina window"]
    return head, [*rows, ["An empty Ursina window", empty, "", "", 100]]


def tokens():
    def python_engine(name, count):
        return run(*PYTHON_ENGINE, name, count)[0]

    engines = {
        "Fivefold": lambda count: bench(f"tokens:{count}")[f"tokens:{count}"],
        "pygame-ce": partial(python_engine, "pygame"),
        "LÖVE": lambda count: run("love", PEERS / "love", count)[0],
        "Chromium's canvas": canvas,
    }
    slower = {"Arcade": "arcade", "Panda3D, a node each": "panda3d", "Ursina": "ursina"}
    jobs = [(name, count) for count in (1000, 10_000) for name in engines]
    rounds = [{job: engines[job[0]](job[1]) for job in jobs} for _ in SEEDS]
    found = {job: median_of(rounds, job) for job in jobs}
    for name, engine in slower.items():
        found[name, 1000] = python_engine(engine, 1000)["median_ms"]

    def cells(name, count):
        if (name, count) not in found:
            return "", ""
        doubled = name != "Fivefold" and (name, count) != ("pygame-ce", 1000)
        return found[name, count], goal(found[name, count] / found["Fivefold", count], 2 * doubled)

    head = ["Engine", "1,000 tokens, ms", "Times ours", "10,000 tokens, ms", "Times ours"]
    return head, [[name, *cells(name, 1000), *cells(name, 10_000)] for name in (*engines, *slower)]


def sizes():
    def offscreen(size, quality="low"):
        options = "--offscreen", "--size", size, "--seed", SEEDS[0]
        return bench("tokens:0", *SCENES, *options, frames=60, quality=quality)

    found = [offscreen("1920x1080"), offscreen("1920x1080", "high"), offscreen("3840x2160")]
    empty = found[-1]["tokens:0"]["median_ms"]
    head = ["Median ms", "1920x1080", "The same on High", "3840x2160", "Empty frames of that size"]
    return head, [
        [
            f"`{scene}`",
            *(each[scene]["median_ms"] for each in found),
            goal(found[-1][scene]["median_ms"] / empty, most=6),
        ]
        for scene in ("tokens:0", *SCENES)
    ]


def opening():
    rows = []
    for game in IDS:
        with TemporaryDirectory() as cache:
            [cold] = run(*PROBE, "opening", game, 0, MESA_SHADER_CACHE_DIR=cache)
        [warm] = run(*PROBE, "opening", game, 8)
        first = cold["open_ms"], goal(cold["open_worst_ms"], most=100)
        rows.append([f"`{game}`", *first, warm["open_ms"], warm["open_worst_ms"], warm["worst_ms"]])
    cold = ["On an empty shader cache, ms", "Its worst frame"]
    return ["Game", *cold, "Later, ms", "Its worst frame", "Worst frame of 8 s of play"], rows


def start():
    def milliseconds(*command, **env):
        began = time.time()
        return 1000 * (run(*command, **env)[0]["first_frame_at"] - began)

    rows = []
    for name, command in {
        "Fivefold's launcher": (*PROBE, "start"),
        "An empty Ursina window": (*PYTHON_ENGINE, "ursina", 0, 0),
        "An empty Arcade window": (*PYTHON_ENGINE, "arcade", 0, 0),
    }.items():
        with TemporaryDirectory() as cache:
            times = [milliseconds(*command, MESA_SHADER_CACHE_DIR=cache) for _ in range(4)]
        rows.append([name, times[0], statistics.median(times[1:])])
    return ["Process start to first frame, ms", "On an empty shader cache", "Later"], rows


def memory():
    [found] = run(*PROBE, "memory")
    return ["Memory", "Peak MiB"], [["After all five games", goal(found["peak_mib"], most=300)]]


PARTS = {part.__name__: part for part in (frames, tokens, sizes, opening, start, memory)}
PARTS |= window_loop.PARTS | features.PARTS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"parts: {' '.join(PARTS)}; or scenes")
    parser.add_argument("--against", type=Path)
    chosen, failed = parser.parse_args(), []
    compileall.compile_dir(ROOT / "games", quiet=1)  # As pip has done for the peers.
    if chosen.against:
        scenes = chosen.names or ("tokens:1000", *SCENES)
        print(table(*against(chosen.against.resolve(), scenes, SEEDS)))
        return
    with desktop() as display:
        os.environ["DISPLAY"] = display
        for name in chosen.names or PARTS:
            began = time.monotonic()
            try:
                print(record(name, table(*PARTS[name]())))
            except Exception as error:  # The other parts are still worth having.
                failed.append(f"{name}: {error!r}")
            print(f"{name} took {time.monotonic() - began:.0f} s\n", flush=True)
    sys.exit("\n".join(failed) or None)


if __name__ == "__main__":
    main()
