"""What the home crowd and its band make of the game."""

import math

from games.core.sim.rules import Event, ticks
from games.kit.audio.player import Speaker
from games.pixel_gridiron.rules import events as e
from games.pixel_gridiron.rules.state import Game, Outcome, Phase, Side
from games.pixel_gridiron.view import staging
from games.pixel_gridiron.view.scene import good_news_for, home_cheers

_RED_ZONE = 80
_ONE_SCORE = 8
_LATE = ticks(40)
_LONG_RUN = 25
"""Yards past the line at which the crowd is at its loudest."""


class Stands:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._time = 0.0

    def react(self, game: Game, event: Event) -> None:
        play = self._speaker.play
        match event:
            case e.Announced() | e.DriveSimulated() if game.result:
                volume = 1 if staging.scored(game) else 0.55
                if home_cheers(game):
                    play("cheer", volume=volume)
                elif good_news_for(game) is Side.AWAY:
                    play("groan", volume=volume)
                elif game.result.outcome is Outcome.INCOMPLETE and game.play.side is Side.HOME:
                    play("groan", volume=0.35, pitch=1.15)
            case e.Fumbled() | e.BrokeTackle():
                play("gasp")
            case e.GameEnded() if not game.is_drill:
                play("cheer" if game.is_won else "groan")

    def follow(self, game: Game, dt: float) -> None:
        speaker, level = self._speaker, excitement(game)
        if game.is_over:
            speaker.music("fight song" if game.is_won else "long walk")
        else:
            attacking = game.drive.side is Side.HOME
            clutch = _is_clutch(game)
            speaker.music("drumline", offense=attacking, defense=not attacking, clutch=clutch)
        # The pitch wanders, so that the ear cannot learn the loops.
        self._time += dt
        drift, murmur = math.sin(self._time * 0.37) * 0.06, 0.45 + 0.3 * level
        speaker.loop("left stand", volume=murmur, pitch=1 + drift, pan=-1)
        speaker.loop("right stand", volume=murmur, pitch=1 - drift, pan=1)
        speaker.loop("roar", volume=level**1.5, pitch=1 + drift / 2)


def excitement(game: Game) -> float:
    """From 0 to 1. The crowd rises for a big down, and with every yard that the Boars gain."""
    if game.phase in (Phase.RESULT, Phase.FINAL, Phase.DRAFT):
        return 0.6 if home_cheers(game) else 0.0
    drive, play = game.drive, game.play
    level = 0.1 + 0.2 * _is_clutch(game) + 0.15 * (drive.spot >= _RED_ZONE)
    if drive.down >= 3:
        level += 0.35 if drive.side is Side.AWAY else 0.1  # Noise is for the visitors' snaps.
    if game.phase in (Phase.LIVE, Phase.KICK):
        side = play.side
        gain = side.yards_at(ball_x(game)) - side.yards_at(play.line)
        share = min(max(gain / _LONG_RUN, 0), 1)
        level += 0.15 + share * (0.75 if side is Side.HOME else -0.5)
    return min(max(level, 0), 1)


def ball_x(game: Game) -> float:
    play = game.play
    if flight := play.flight:
        return flight.start[0] + (flight.end[0] - flight.start[0]) * flight.flown / flight.length
    return play.offense[play.carrier].x


def _is_clutch(game: Game) -> bool:
    late = game.quarter > 4 or (game.quarter == 4 and game.clock <= _LATE)
    return game.is_drill or (late and abs(game.lead(Side.HOME)) <= _ONE_SCORE)
