import numpy as np
import pytest

from games.kit.audio.synth import peak
from games.tower_swap.sounds import SOUNDTRACK
from tests.kit.real_mix import record


@pytest.mark.parametrize("name", SOUNDTRACK.effects)
def test_an_effect_is_audible_and_ends_without_a_click(name):
    sound = SOUNDTRACK.effects[name]()
    assert 0.08 < peak(sound) <= 1
    assert abs(sound[-1]) < 0.02


def test_the_defence_is_faster_than_the_swapping():
    assert SOUNDTRACK.music["defence"].beat < SOUNDTRACK.music["swap"].beat * 0.8


def uproar(studio):
    speaker = studio.speaker(SOUNDTRACK)
    studio.begin(speaker, "defence")
    for names in ("collapse", "roar", "explosion", "crumble"), SOUNDTRACK.effects:
        studio.wait(0.5, lambda names=names: [speaker.play(name) for name in names])


@pytest.mark.slow
def test_the_real_mix_of_everything_at_once_does_not_clip(tmp_path):
    assert 0.2 < np.abs(record(uproar, tmp_path)).max() < 0.99
