"""The opponent's decisions: what to call, when to throw, and where to run."""

from games.core.sim.rules import Event, ticks
from games.pixel_gridiron.rules import habits
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.motion import head
from games.pixel_gridiron.rules.plays import kicking, passing, running
from games.pixel_gridiron.rules.state import BACK, RECEIVERS, Game, Play, PlayKind, Side
from games.pixel_gridiron.rules.tuning import Scheme

COUNTERS = {
    PlayKind.RUN: Scheme.STOP_RUN,
    PlayKind.SLANTS: Scheme.STOP_SLANTS,
    PlayKind.BOMB: Scheme.STOP_BOMB,
}
# When a passer first looks to throw, and when he stops waiting for someone to come open.
_WINDOWS = {PlayKind.SLANTS: (ticks(0.9), ticks(1.7)), PlayKind.BOMB: (ticks(2.2), ticks(2.8))}
OPEN = 24
"""A receiver is open if no defender looks like being this near the ball."""


def should_kick(game: Game) -> bool:
    drive = game.drive
    lead, clock = game.lead(drive.side), game.time_at_snap
    if drive.is_try:
        return not (game.quarter == 4 and lead in (-2, -5, -10, 1))
    needs_touchdown = game.quarter == 4 and clock < ticks(25) and lead < -3
    last_play = game.quarter in (2, 4) and clock < ticks(3)
    if kicking.kind(game) is kicking.Kick.PUNT:
        must_keep_ball = game.quarter == 4 and clock < ticks(25) and lead < 0
        worth_a_try = drive.to_go <= 2 and drive.spot >= 45
        return drive.down == 4 and not (must_keep_ball or worth_a_try or last_play)
    if game.quarter == t.OVERTIME and kicking.distance(drive) <= 30:
        return True
    return not needs_touchdown and (last_play or (drive.down == 4 and drive.to_go > 1))


def should_kick_onside(game: Game) -> bool:
    deficit = -game.lead(game.drive.side)
    return game.quarter == 4 and deficit > 0 and game.clock < ticks(20 if deficit <= 8 else 40)


def wants_timeout(game: Game, side: Side) -> bool:
    """To save time for its own drive before the half, or at the end when it is not ahead."""
    has_ball, lead = game.drive.side is side, game.lead(side)
    if game.quarter == 2 or game.is_drill:
        return has_ball and game.clock < ticks(20)
    return lead < 0 or (lead == 0 and has_ball)


def choose_play(game: Game) -> PlayKind:
    if should_kick(game):
        return PlayKind.KICK
    if game.ruleset.active_defense:
        return habits.choose_play(game)
    drive, share = game.drive, game.opponent.pass_share
    if drive.down >= 3 and drive.to_go >= 6:
        share += 0.35
    else:
        share -= 0.02
    if not game.rng.chance(share):
        return PlayKind.RUN
    deep = drive.spot < 80 and game.rng.chance(t.BOMB_SHARE * (2 if drive.to_go > 12 else 1))
    return PlayKind.BOMB if deep else PlayKind.SLANTS


def pick_receiver(play: Play, *, watch: float = t.PRESSURE) -> int | None:
    """Whom to throw to now, or None to keep looking. A rusher within `watch` hurries him."""
    first, last = _WINDOWS.get(play.kind or PlayKind.SLANTS, (0, 0))
    hurried = running.threat(play) < watch
    if play.age < first and not hurried:
        return None
    ready = [slot for slot in RECEIVERS if hurried or len(play.offense[slot].route) <= 1]
    if not ready:
        return None
    # The back is the check-down: he has to be far more open than the others to get the ball.
    room, slot = max((passing.openness(play, slot) - 12 * (slot == BACK), slot) for slot in ready)
    return slot if hurried or room >= OPEN or play.age >= last else None


def carry(game: Game, events: list[Event]) -> None:
    """Play the opponent's carrier, or a returner of the Boars whom nobody has steered yet."""
    play = game.play
    if play.can_pass:
        running.drop_back(play)
        alert = not game.ruleset.pass_rush or game.rng.chance(t.FEELS_PRESSURE)
        receiver = pick_receiver(play, watch=t.PRESSURE * alert)
        if receiver is not None:
            passing.throw_to(game, receiver, events)
        return
    x, y = running.daylight(play)
    can_juke = play.age >= play.juke_ready_at and running.threat(play) < t.JUKE_RANGE
    if can_juke and play.side is Side.AWAY and game.rng.chance(t.OPPONENT_JUKE):
        running.juke(play, y, events)
    head(play.offense[play.carrier], x, y, running.top_speed(play))
