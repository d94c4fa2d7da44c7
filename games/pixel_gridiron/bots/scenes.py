"""Staged situations, for benchmarks and for How to play."""

from games.pixel_gridiron.rules import RULES, lineups
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import Call, Press
from games.pixel_gridiron.rules.plays import passing
from games.pixel_gridiron.rules.state import Drive, Game, Phase, PlayKind, Side


def staged(seed: int, side: Side, spot: int, down: int = 1, to_go: int = 10) -> Game:
    game = RULES.start(seed)
    game.drive = Drive(side, spot, min(100, spot + to_go), down)
    lineups.take_the_field(game)
    return game


def crowded(seed: int) -> Game:
    """A deep pass that never develops: long zigzag routes, an aim line, and a pocket that holds."""
    game = RULES.start(seed)
    RULES.step(game, [Call(PlayKind.BOMB), Press()])
    while game.phase is not Phase.LIVE:
        RULES.step(game, [])
    play = game.play
    for slot, y in zip(s.RECEIVERS, (t.TOP + 50.0, t.MIDDLE + 0.0, t.BOTTOM - 50.0), strict=True):
        play.offense[slot].route = [
            (play.line + 40 * corner, y + (40 if corner % 2 else -40)) for corner in range(1, 17)
        ]
    for player in play.offense[s.CENTRE :] + play.defense[s.FREE_BACKER :]:
        player.blocked_until = player.reacts_at = t.WHISTLE
    play.aim = passing.lead(play, s.TOP_WIDE)
    return game
