"""Every example in docs/testing.md, as a tester would run it, outside the checkout."""

import os
import re

import pytest

from tests.packaged.helpers import install, on_linux_x86_64, run
from tests.real_window import ROOT

EXAMPLES = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", (ROOT / "docs/testing.md").read_text("utf-8"))
FILES = {code.split()[1]: code for language, code in EXAMPLES if language == "python"}
COMMANDS = [line for language, code in EXAMPLES if language == "sh" for line in code.splitlines()]


def test_no_example_is_left_out():
    assert {language for language, _ in EXAMPLES} == {"python", "sh"}
    assert FILES.keys() <= {word for command in COMMANDS for word in command.split()}


def test_the_tutorial_runs_from_an_installed_wheel(wheel, once, tmp_path):
    def fill(folder):
        install(f"{wheel}[video]", folder)
        install(f"pytest=={pytest.__version__}", folder)

    for name, code in FILES.items():
        (tmp_path / name).write_text(code, encoding="utf-8")
    path = os.pathsep.join([str(once("tutorial", fill) / "bin"), os.defpath])
    env = {"PATH": path, "FIVEFOLD_HOME": str(tmp_path / "home")}
    for command in COMMANDS:
        run("sh", "-c", command, cwd=tmp_path, env=env)
    for made in ("snapshots/*/opening.png", "fivefold-traces/*.html", "clip.gif", "ninety.png"):
        assert list(tmp_path.glob(made)), made


@on_linux_x86_64
def test_the_packaged_build_runs_a_script_with_driver_and_sim(linux_build, tmp_path):
    (tmp_path / "helper.py").write_text("GOLD = 90")
    (tmp_path / "script.py").write_text("""
import json, random
from datetime import UTC, datetime
from games.testing import Driver, Sim, expect
from helper import GOLD

sim = Sim("citadel-rush", seed=1, rules="classic")
sim.autoplay(seconds=30)
sim.save_replay("run.json")
with Driver((640, 390), seed=1, now=datetime(2027, 3, 1, tzinfo=UTC)) as d:
    d.open("citadel-rush", seed=1, rules="classic")
    d.get("Guard").click()
    expect(d).to_have_state(gold=GOLD)
    d.pad("dpad_up")
    expect(d).to_match_snapshot("hired")
    d.replay("run.json").seek(30)
    print(json.dumps(d.state() == sim.state()))
assert GOLD == 0, "asserts are kept"
""")
    env = {"FIVEFOLD_UPDATE": "1"}
    done = run(linux_build / "fivefold", "run", "script.py", status=1, cwd=tmp_path, env=env)
    assert done.stdout == "true\n", done.stderr
    assert done.stderr.endswith("AssertionError: asserts are kept\n")
    assert (tmp_path / "snapshots/script/hired.png").exists()
    done = run(
        linux_build / "fivefold", "replay", "run.json", "--video", "a.gif", status=1, cwd=tmp_path
    )
    assert "--video needs" in done.stderr
