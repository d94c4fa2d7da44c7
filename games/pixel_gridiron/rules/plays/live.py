"""One tick of a live ball."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import downs, lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import BrokeTackle, Snapped, Tackled
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import Stat
from games.pixel_gridiron.rules.motion import halt, move, run_to
from games.pixel_gridiron.rules.plays import (
    blocking,
    coach,
    defending,
    passing,
    returns,
    running,
    steering,
)
from games.pixel_gridiron.rules.state import (
    BACK,
    QUARTERBACK,
    RECEIVERS,
    Game,
    Outcome,
    Phase,
    Play,
    PlayKind,
    Side,
)

_GOALS = {forward: t.WIDTH / 2 + 50 * t.YARD * forward for forward in (-1, 1)}


def snap(game: Game, events: list[Event]) -> None:
    play = game.play
    play.can_pass = play.kind is not PlayKind.RUN
    play.carrier = QUARTERBACK if play.can_pass else BACK
    if not play.can_pass:
        # The quarterback hands off and rolls away from the lane.
        passer = play.offense[QUARTERBACK]
        passer.want_x = -20.0 * play.forward
        passer.want_y = -36.0 if play.lane > passer.y else 36.0
        passer.reacts_at = t.SNAP_DELAY
    defending.read_the_snap(game)
    game.enter(Phase.LIVE)
    events.append(Snapped())
    if not play.can_pass:
        steering.follow_ball(game, events)


def run_play(game: Game, events: list[Event]) -> None:
    play = game.play
    if game.clock and not game.drive.is_try:
        game.clock -= 1
    if play.age < t.WHISTLE:
        play.age += 1

    # One pair thinks each tick, which gives everyone a human's reactions.
    _think(game, play.age % 7, events)
    flight = play.flight
    if play.side is Side.AWAY:
        steering.steer_defender(game, events)
    elif not flight:
        running.steer_carrier(game)
    carrier = play.offense[play.carrier]
    carrier.vx += (carrier.want_x - carrier.vx) * t.CARRIER_EDGE
    carrier.vy += (carrier.want_y - carrier.vy) * t.CARRIER_EDGE
    move(play.offense + play.defense)

    if not flight:
        _officiate(game, events)
    elif flight.flown < flight.length:
        flight.flown += 1
    if flight and flight.flown == flight.length:
        (returns.scoop_up if flight.is_fumble else passing.come_down)(game, flight, events)


def _think(game: Game, slot: int, events: list[Event]) -> None:
    play = game.play
    age = play.age
    defender, attacker = play.defense[slot], play.offense[slot]
    if defender.reacts_at <= age and defender.blocked_until <= age >= defender.stunned_until:
        defending.defend(play, slot)

    if play.flight and play.flight.is_fumble:
        if attacker.stunned_until <= age:
            run_to(attacker, *play.flight.end, t.DEFENDER_SPEED)
    elif slot == play.carrier:
        if not play.flight and (play.side is Side.AWAY or (play.returning and not play.steered)):
            coach.carry(game, events)
    elif slot in RECEIVERS and (play.can_pass or play.flight):
        passing.run_route(game, slot)
    elif attacker.reacts_at <= age:
        blocking.block(game, slot, events)
    elif 0 < attacker.blocked_until <= age:
        halt(attacker)


def _scramble(play: Play) -> None:
    """Past the line there is no pass, and the rushers turn and leave their blockers behind."""
    play.can_pass, play.aim = False, None
    for player in play.offense + play.defense:
        player.route = []
        player.blocked_until = min(player.blocked_until, play.age)
        player.reacts_at = min(player.reacts_at, play.age)


def _officiate(game: Game, events: list[Event]) -> None:
    play = game.play
    carrier = play.offense[play.carrier]
    x, y, forward = carrier.x, carrier.y, play.forward
    if play.can_pass and (x - play.line) * forward > 0:
        _scramble(play)

    if not (t.TOP < y < t.BOTTOM and 0 < x < t.WIDTH):
        downs.ball_down(game, x, y, Outcome.OUT_OF_BOUNDS, events)
    elif (x - _GOALS[forward]) * forward >= 0 or play.age == t.WHISTLE:
        downs.ball_down(game, x, y, Outcome.TACKLED, events)
    elif (tackler := defending.tackler(play)) is not None:
        _tackle(game, tackler, events)


def _tackle(game: Game, slot: int, events: list[Event]) -> None:
    play, rules = game.play, game.ruleset
    carrier, tackler = play.offense[play.carrier], play.defense[slot]
    x, y, is_sack = carrier.x, carrier.y, play.can_pass
    dived = slot == play.defender and defending.is_diving(play)
    if rules.broken_tackles and not (dived or is_sack):
        edge = carrier.power - tackler.power
        if game.rng.chance(t.BREAK_CHANCE + t.BREAK_EDGE * edge):
            running.stun(play, tackler)
            carrier.vx, carrier.vy = carrier.vx / 2, carrier.vy / 2
            events.append(BrokeTackle(x, y))
            return
    events.append(Tackled(x, y, is_sack))
    _credit_tackle(game, slot)
    if returns.can_fumble(game, x):
        chance = t.SACK_FUMBLE if is_sack else t.DIVE_FUMBLE if dived else t.FUMBLE_CHANCE
        if game.rng.chance(chance):
            returns.fumble(game, tackler, events)
            return
    play.stopper = slot
    just_caught = play.caught_at is not None and play.age - play.caught_at < t.JUST_CAUGHT
    how = Outcome.SACKED if is_sack else Outcome.COMPLETE if just_caught else Outcome.TACKLED
    fall = max(0.0, carrier.vx * play.forward) * t.FALL_FORWARD * play.forward
    downs.ball_down(game, x + fall, y, how, events)


def _credit_tackle(game: Game, slot: int) -> None:
    play = game.play
    defending_boars = play.side is Side.AWAY and not play.returning
    if defending_boars:
        lineups.credit(game, roster.DEFENSE[slot], Stat.TACKLES)
    if play.can_pass:
        lineups.credit(
            game, roster.DEFENSE[slot] if defending_boars else roster.LINEMAN, Stat.SACKS
        )
