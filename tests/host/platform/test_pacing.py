from itertools import pairwise
from random import Random

import pytest

from games.core.sim.rules import TICK
from games.core.sim.ticker import Ticker
from games.host.platform.engine import Engine
from games.host.platform.pacing import FrameRateCheck, FrameTimeSmoother, frame_period
from games.testing import Driver
from tests.sample_game import GAME


def test_by_default_only_a_computer_with_no_gpu_is_held_to_60():
    assert frame_period("auto", has_gpu=False) == 1 / 60
    assert frame_period("auto", has_gpu=True) < 1 / 360
    assert frame_period(30, has_gpu=True) == 1 / 30
    assert frame_period(0, has_gpu=False) == 0


def jittery_frames(rate, count=3000):
    """Each starts up to a millisecond after it is due, as after a real sleep."""
    random = Random(1)
    starts = [frame / rate + random.uniform(0, 0.001) for frame in range(count)]
    return [after - before for before, after in pairwise(starts)]


@pytest.mark.parametrize("phase", [0, 0.02, 0.5, 0.98])
def test_at_60_frames_a_second_every_frame_has_one_tick(phase):
    smoother, ticker = FrameTimeSmoother(), Ticker()
    ticker.due(phase * TICK)
    assert {ticker.due(smoother.smooth(dt)) for dt in jittery_frames(60)} == {1}


@pytest.mark.parametrize("rate", [30, 55, 59.94, 65, 75, 144, 2000])
def test_smoothing_neither_gains_nor_loses_time(rate):
    frames = jittery_frames(rate)
    smoothed = list(map(FrameTimeSmoother().smooth, frames))
    assert sum(smoothed) == pytest.approx(sum(frames), abs=TICK / 4)
    assert min(smoothed) >= 0


@pytest.mark.parametrize(
    ("intervals", "period", "slow"),
    [
        ([1 / 60] * 600, 1 / 500, False),
        ([1 / 30] * 100, 1 / 500, True),
        ([1 / 30] * 100, 1 / 30, False),
        ([1 / 70] * 600, 1 / 240, False),
        ([4, 0.5] + [1 / 60] * 600, 1 / 60, False),
        ([1] * 10, 1 / 60, True),
    ],
)
def test_a_frame_rate_is_too_slow_only_if_it_stays_low(intervals, period, slow):
    check = FrameRateCheck()
    assert any(check.is_too_slow(interval, period) for interval in intervals) == slow


@pytest.mark.parametrize(("quality", "stays_high"), [("auto", False), ("high", True)])
def test_only_auto_quality_steps_down(monkeypatch, quality, stays_high):
    monkeypatch.setattr(Engine, "has_gpu", True)
    with Driver(games=[GAME]) as driver:
        driver.app.settings.quality = quality
        driver.open("sample", seed=1)
        assert driver.app.services.high_quality()
        driver.app.lower_quality()
        driver.advance(0.5)
        assert driver.app.services.high_quality() == stays_high
        assert any("quality" in text for text in driver.texts()) != stays_high
        assert driver.app.settings.quality == quality
