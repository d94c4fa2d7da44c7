import pytest

from games.citadel_rush.sounds import SOUNDTRACK
from games.kit.synth import RATE, peak


@pytest.mark.parametrize("name", SOUNDTRACK.effects)
def test_an_effect_is_short_audible_and_unclipped(name):
    sound = SOUNDTRACK.effects[name]()
    assert 0.05 < peak(sound) <= 1
    assert len(sound) < 4 * RATE


@pytest.mark.parametrize("name", SOUNDTRACK.music)
def test_a_tune_fills_its_loop(name):
    loop = SOUNDTRACK.music[name].render()
    assert min(peak(loop[at : at + RATE]) for at in range(0, len(loop) - RATE, RATE)) > 0.1
