"""Running one measurement in a process of its own."""

import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.real_window import ROOT

PROBE = (sys.executable, "-m", "tests.benchmarks.probes")


def run(*command, cwd=ROOT, **env):
    """The JSON objects that the command prints. Each gets a new process and data folder."""
    with TemporaryDirectory() as home:
        env = {**os.environ, "FIVEFOLD_HOME": home, "ALSOFT_DRIVERS": "null", **env}
        done = subprocess.run(
            list(map(str, command)), env=env, cwd=cwd, capture_output=True, text=True
        )
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stderr}")
    return [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
