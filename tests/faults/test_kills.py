"""The process is killed, with no chance to tidy up."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from games.core.sim.rules import ticks
from tests.core.desk import Desk
from tests.faults.helpers import every_game, ticks_run


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the victims are forked")
@pytest.mark.parametrize("count", [25, pytest.param(1000, marks=pytest.mark.soak)])
def test_the_last_or_the_previous_save_loads_whole(count, tmp_path, pytestconfig):
    command = [sys.executable, "-m", "tests.faults.killer", tmp_path, str(count)]
    printed = subprocess.check_output(command, cwd=pytestconfig.rootpath)
    tally = Counter(json.loads(printed.splitlines()[-1]))
    print(f"\n{count:,} kills while saving: {dict(tally)}")
    assert tally["last"] + tally["previous"] == count


@every_game
@pytest.mark.usefixtures("undrawn")
def test_under_ten_seconds_are_lost_even_at_half_speed(game, playing, tmp_path):
    playing.app.settings.game_speed = 0.5
    playing.advance(11.9)
    playing.app.writer.flush()
    shutil.copytree(playing.home / "profiles", tmp_path / "killed" / "profiles")
    with Desk(tmp_path / "killed", game) as desk:
        assert 0 < ticks_run(playing) - desk.session().run.tick < ticks(10) / 2
