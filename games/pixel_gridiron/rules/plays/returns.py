"""A live ball that changes hands: fumbles, and the start of every return."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import downs
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Fumbled, ReturnBegan
from games.pixel_gridiron.rules.motion import clamp, gap, halt
from games.pixel_gridiron.rules.plays import steering
from games.pixel_gridiron.rules.state import Flight, Game, Outcome, Play, Player
from games.pixel_gridiron.rules.tuning import Scheme

_TURNING = 0, 14
"""Ticks that those who have lost the ball take to give chase."""
_GOAL_MARGIN = 2 * t.YARD


def _let_go(play: Play) -> None:
    """Every block and route is off."""
    play.can_pass, play.aim = False, None
    for player in play.offense + play.defense:
        player.route, player.blocked_until, player.reacts_at = [], 0, 0


def begin(game: Game, slot: int, how: Outcome, events: list[Event]) -> None:
    """A defender has the ball, and the play turns round."""
    play = game.play
    returner = play.defense[slot]
    returner.x = clamp(returner.x, 4.0, t.WIDTH - 4.0)
    returner.y = clamp(returner.y, t.TOP + 4.0, t.BOTTOM - 4.0)
    _let_go(play)
    if how is Outcome.INTERCEPTED:
        for player in play.offense:
            player.reacts_at = play.age + game.rng.between(*_TURNING)
            if gap(player, returner) < 2 * t.TACKLE_REACH:  # Beaten to the ball, and off balance.
                player.stunned_until = play.age + _TURNING[1]
                halt(player)
    returner.stunned_until = 0
    play.offense, play.defense = play.defense, play.offense
    play.side, play.forward, play.scheme = play.side.other, -play.forward, Scheme.BASE
    play.returning, play.line, play.lane = how, returner.x, returner.y
    play.carrier, play.flight, play.caught_at = slot, None, play.age
    play.steered = play.hustling = False
    play.switched_at, play.juke_ready_at, play.dive_ready_at = play.age, 0, 0
    steering.follow_ball(game, events)
    events.append(ReturnBegan(how, play.side, returner.x, returner.y))


def can_fumble(game: Game, x: float) -> bool:
    """Only on an ordinary down, and between the goal lines."""
    in_the_field = t.END_ZONE + _GOAL_MARGIN < x < t.WIDTH - t.END_ZONE - _GOAL_MARGIN
    return game.ruleset.returns and in_the_field and not (game.play.returning or game.drive.is_try)


def fumble(game: Game, tackler: Player, events: list[Event]) -> None:
    play, rng = game.play, game.rng
    carrier = play.offense[play.carrier]
    _let_go(play)
    for player in (carrier, tackler):
        player.stunned_until = play.age + t.FUMBLE_BOUNCE
        halt(player)
    x = carrier.x + rng.uniform(-t.FUMBLE_ROLL, t.FUMBLE_ROLL)
    y = carrier.y + rng.choice((-1, 1)) * rng.uniform(t.FUMBLE_ROLL / 2, t.FUMBLE_ROLL)
    end = (
        clamp(x, t.END_ZONE + t.YARD, t.WIDTH - t.END_ZONE - t.YARD),
        clamp(y, t.TOP + 8.0, t.BOTTOM - 8.0),
    )
    play.flight = Flight((carrier.x, carrier.y), end, t.FUMBLE_BOUNCE, is_fumble=True)
    steering.follow_ball(game, events)
    events.append(Fumbled(carrier.x, carrier.y))


def scoop_up(game: Game, flight: Flight, events: list[Event]) -> None:
    """The ball lies until someone reaches it. The side that dropped it cannot gain by that."""
    play, ball = game.play, Player(*flight.end)
    players = play.offense + play.defense
    near = [n for n, player in enumerate(players) if gap(player, ball) <= t.SCOOP_REACH]
    if not near and play.age < t.WHISTLE:
        return
    is_defender, slot = divmod(game.rng.choice(near or [play.carrier]), 7)
    if is_defender:
        begin(game, slot, Outcome.FUMBLE, events)
    else:
        x = min(ball.x, flight.start[0], key=lambda x: x * play.forward)
        downs.ball_down(game, x, ball.y, Outcome.RECOVERED, events)
        play.flight, play.carrier = None, slot
