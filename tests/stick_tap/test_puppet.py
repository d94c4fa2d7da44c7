from colorsys import rgb_to_hsv

import pytest

from games.stick_tap.art.skins import palette
from games.stick_tap.view.puppet import Puppet


def after_a_crit(seconds, fps):
    puppet = Puppet()
    puppet.bonk(big=True)
    for _ in range(round(seconds * fps)):
        puppet.advance(1 / fps)
    return puppet


def test_a_bonk_moves_alike_at_any_frame_rate():
    slow, fast = after_a_crit(0.2, 5), after_a_crit(0.2, 240)
    assert slow.limbs() == pytest.approx(fast.limbs())
    assert slow.scale == pytest.approx(fast.scale)


def test_a_bonk_lifts_the_hands_and_then_dies_away():
    still = Puppet()
    hand_height = still.limbs()[0, 9]
    assert after_a_crit(0.1, 60).limbs()[0, 9] > hand_height + 0.4
    rested = after_a_crit(3, 60)
    still.advance(3)
    assert rested.limbs() == pytest.approx(still.limbs(), abs=1e-3)
    assert (rested.height, rested.expression) == (0, "calm")


def hues(skin, seconds):
    return [rgb_to_hsv(*palette(skin, step / 10).glow[:3])[0] for step in range(seconds * 10)]


def test_galaxy_starts_blue_and_passes_every_hue():
    assert 0.58 < hues("galaxy", 1)[0] < 0.7
    assert {int(hue * 12) for hue in hues("galaxy", 16)} == set(range(12))


def test_inferno_pulses_between_orange_and_red():
    assert min(hues("inferno", 2)) < 0.03
    assert 0.06 < max(hues("inferno", 2)) < 0.1
