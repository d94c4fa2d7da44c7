import pytest

from games.citadel_rush.rules.actions import Hire
from games.citadel_rush.rules.step import step
from games.citadel_rush.scenes import crowded
from games.citadel_rush.sounds import SOUNDTRACK
from games.citadel_rush.view.cues import Cues
from games.kit.audio.synth import RATE, peak
from games.kit.input.controls import Hardware
from tests.kit.real_mix import record


@pytest.mark.parametrize("name", SOUNDTRACK.effects)
def test_an_effect_is_short_audible_and_unclipped(name):
    sound = SOUNDTRACK.effects[name]()
    assert 0.05 < peak(sound) <= 1
    assert len(sound) < 4 * RATE


def din_of_battle(studio):
    battle, speaker = crowded(1), studio.speaker(SOUNDTRACK)
    cues = Cues(speaker, Hardware())

    def frame():
        for event in step(battle, [Hire("knight")]):
            cues.react(event)
        cues.follow(battle, blows_on_gates=1)

    studio.wait(1.5, frame)
    speaker.play("victory")
    studio.wait(1, frame)


@pytest.mark.slow
def test_the_real_mix_of_a_crowded_battle_does_not_clip(tmp_path):
    assert 0.2 < peak(record(din_of_battle, tmp_path)) < 0.98
