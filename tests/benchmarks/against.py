"""Frames of two checkouts, side by side: `make bench AGAINST=OTHER_CHECKOUT`.

A machine's speed drifts within seconds, so the two programs take turns of a fifth of a second. The
one frame in each turn that is interrupted does not move the median.
"""

import json
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.tables import goal
from tests.real_window import ROOT, desktop, on

TURN_SECONDS = 0.2


def in_turns(displays, scene, seed):
    """The median frame of each checkout. Each has a display, so that no window covers another."""
    command = sys.executable, "main.py", "bench", scene, "--seed", str(seed), "--json"
    with ExitStack() as exits:
        programs = []
        for checkout, display in displays.items():
            env = on(display) | {"FIVEFOLD_HOME": exits.enter_context(TemporaryDirectory())}
            program = subprocess.Popen(command, cwd=checkout, env=env, stdout=subprocess.PIPE)
            programs.append(exits.enter_context(program))
            exits.callback(program.kill)
            program.send_signal(signal.SIGSTOP)
        while unfinished := [program for program in programs if program.poll() is None]:
            for program in unfinished:
                program.send_signal(signal.SIGCONT)
                time.sleep(TURN_SECONDS)
                if len(unfinished) > 1:
                    program.send_signal(signal.SIGSTOP)
        return [json.load(program.stdout)["median_ms"] for program in programs]


def against(other, scenes, seeds):
    rows = []
    with desktop() as theirs, desktop() as ours:
        for scene in scenes:
            rounds = [in_turns({other: theirs, ROOT: ours}, scene, seed) for seed in seeds]
            share = median(100 * here / there for there, here in rounds)
            medians = map(median, zip(*rounds, strict=True))
            rows.append([f"`{scene}`", *medians, goal(share, most=120)])
    return ["Median ms", other.name, "This checkout", "%"], rows
