import numpy as np
import pytest

from games.kit.audio.player import Speaker
from games.kit.audio.synth import peak
from games.pixel_gridiron.rules.events import Announced
from games.pixel_gridiron.rules.state import Outcome, Phase, PlayKind, Result, Side
from games.pixel_gridiron.rules.tuning import YARD
from games.pixel_gridiron.sounds import SOUNDTRACK
from games.pixel_gridiron.view.stands import Stands
from tests.pixel_gridiron.helpers import situation, snap


def heard(game, *events):
    speaker = Speaker("test", SOUNDTRACK)
    stands = Stands(speaker)
    for event in events:
        stands.react(game, event)
    stands.follow(game, 0.02)
    return speaker


def test_the_roar_grows_with_a_run():
    game, roars = snap(situation(40), PlayKind.RUN), []
    for _ in range(3):
        roars.append(heard(game).loops["roar"])
        game.play.offense[game.play.carrier].x += 15 * YARD
    assert roars[0] < roars[1] < roars[2]


def test_the_crowd_and_the_band_get_behind_the_defense():
    game = situation(40, side=Side.AWAY)
    first = heard(game)
    game.drive.down, game.quarter, game.clock = 3, 4, 600
    third = heard(game)
    assert third.loops["roar"] > 3 * first.loops["roar"]
    assert (first.layers, third.layers) == ({"defense"}, {"defense", "clutch"})


@pytest.mark.parametrize(("side", "sound"), [(Side.HOME, "cheer"), (Side.AWAY, "groan")])
def test_the_crowd_takes_sides(side, sound):
    game = situation(40, side=side)
    game.enter(Phase.RESULT, Result(Outcome.TOUCHDOWN))
    assert list(heard(game, Announced(Outcome.TOUCHDOWN, side, 60)).played) == [sound]


@pytest.mark.parametrize("name", ["left stand", "right stand", "roar"])
def test_a_crowd_loop_has_no_join(name):
    loop = SOUNDTRACK.effects[name]()
    assert abs(loop[0] - loop[-1]) < 3 * np.diff(loop).std()
    assert min(peak(loop[:1000]), peak(loop[-1000:])) > peak(loop) / 4
