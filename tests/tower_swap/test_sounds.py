import numpy as np
import pytest

from games.kit.audio.music import Tune
from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import RATE, peak
from games.tower_swap.sounds import SOUNDTRACK
from tests.kit.real_mix import MIX_RATE, record

SPEED_UP = 8


def quietest(samples, rate, seconds):
    """The loudness of the quietest stretch of that length."""
    size = round(rate * seconds)
    return np.sqrt((samples[: len(samples) // size * size].reshape(-1, size) ** 2).mean(1)).min()


@pytest.mark.parametrize("name", SOUNDTRACK.effects)
def test_an_effect_is_audible_and_ends_without_a_click(name):
    sound = SOUNDTRACK.effects[name]()
    assert 0.08 < peak(sound) <= 1
    assert abs(sound[-1]) < 0.02


@pytest.mark.parametrize("name", SOUNDTRACK.music)
def test_a_tune_joins_up_with_itself(name):
    loop = SOUNDTRACK.music[name].render()
    assert peak(loop) <= 1
    assert abs(loop[0] - loop[-1]) < np.abs(np.diff(loop)).max() / 2
    assert quietest(np.roll(loop, RATE // 10)[: RATE // 5], RATE, 0.05) > 0.003


def test_the_defence_is_faster_than_the_swapping():
    assert SOUNDTRACK.music["defence"].beat < SOUNDTRACK.music["swap"].beat * 0.8


def uproar(studio):
    speaker = studio.speaker(SOUNDTRACK)
    speaker.music("defence")
    for names in ("collapse", "roar", "explosion", "crumble"), SOUNDTRACK.effects:
        studio.wait(0.5, lambda names=names: [speaker.play(name) for name in names])


def test_the_real_mix_of_everything_at_once_does_not_clip(tmp_path):
    assert 0.2 < np.abs(record(uproar, tmp_path)).max() < 0.99


def twice_round(studio):
    """The defence's tune, hurried so that its loop comes round within a test."""
    tune = SOUNDTRACK.music["defence"]
    hurried = Tune(60 / tune.beat * SPEED_UP, *tune.parts)
    studio.speaker(Soundtrack({}, {"defence": hurried})).music("defence")
    studio.wait(hurried.seconds + 0.8)


def test_the_real_mix_has_no_gap_at_the_loop(tmp_path):
    mix = record(twice_round, tmp_path)
    heard = np.flatnonzero(np.abs(mix) > 0.01)
    music = mix[heard[0] : heard[-1]]
    assert len(music) / MIX_RATE > SOUNDTRACK.music["defence"].seconds / SPEED_UP + 0.3
    assert quietest(music, MIX_RATE, 0.005) > 0.003
