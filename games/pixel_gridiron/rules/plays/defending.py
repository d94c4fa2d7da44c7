"""Defenders read the play, cover their men, break on the ball and take pursuit angles."""

from math import sqrt

from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.motion import clamp, gap, head, run_to
from games.pixel_gridiron.rules.state import Game, Play, Player, PlayKind


def read_the_snap(game: Game) -> None:
    """Those behind the line need a moment to find the runner, and meanwhile guess at a gap."""
    play = game.play
    if play.kind is PlayKind.RUN:
        for defender in play.defense[: s.TOP_END]:
            defender.reacts_at = game.rng.between(*t.STANCES[play.scheme].run_read)
        for slot in (s.SAFETY, s.COVER_BACKER, s.FREE_BACKER):
            guess = game.rng.uniform(-t.GAP_GUESS, t.GAP_GUESS)
            speed = t.GUESS_SPEED * (t.SAFETY_GAMBLE if slot == s.SAFETY else 1)
            head(play.defense[slot], -play.forward, guess, speed)


def defend(play: Play, slot: int) -> None:
    defender = play.defense[slot]
    if play.flight:
        run_to(defender, *play.flight.end, chase_speed(play, defender, play.flight.end[0]))
    elif not play.can_pass or slot >= s.TOP_END or (slot <= s.COVER_BACKER and _scrambles(play)):
        pursue(play, defender)
    elif slot == s.SAFETY:
        _guard_deep(play, defender)
    elif slot != s.FREE_BACKER:
        _cover(play, defender, play.offense[slot])
    elif t.STANCES[play.scheme].blitz or _scrambles(play):
        pursue(play, defender)
    else:
        passer = play.offense[s.QUARTERBACK]
        run_to(defender, play.line + t.SPY_DEPTH * play.forward, passer.y, t.DEFENDER_SPEED)


def _scrambles(play: Play) -> bool:
    passer = play.offense[s.QUARTERBACK]
    return passer.vx * play.forward > 0 and (play.line - passer.x) * play.forward < t.POCKET_FRONT


def chase_speed(play: Play, defender: Player, x: float) -> float:
    """A defender is faster when chasing from behind."""
    return t.CHASE_SPEED if (x - defender.x) * play.forward > 0 else t.DEFENDER_SPEED


def pursue(play: Play, defender: Player) -> None:
    """Run to where the carrier can be met, not to where he is."""
    carrier = play.offense[play.carrier]
    speed = chase_speed(play, defender, carrier.x)
    x, y = carrier.x - defender.x, carrier.y - defender.y
    vx, vy = carrier.vx, carrier.vy
    # The time t at which |offset + velocity * t| = speed * t.
    apart = x * x + y * y
    opening = x * vx + y * vy
    root = opening * opening + (speed * speed - vx * vx - vy * vy) * apart
    closing = sqrt(root) - opening if root > 0 else 0.0
    lead = apart / closing if closing > 0 else sqrt(apart) / speed
    lead = lead if lead < t.PURSUIT_LEAD else t.PURSUIT_LEAD
    meet_y = clamp(carrier.y + vy * lead, t.TOP, t.BOTTOM)
    head(defender, x + vx * lead, meet_y - defender.y, speed)


def _cover(play: Play, defender: Player, man: Player) -> None:
    x = man.x + man.vx * 0.25 + t.STANCES[play.scheme].cushion * play.forward
    if (x - defender.x) * play.forward < 0 and len(man.route) > 1:
        x = defender.x + 3 * play.forward  # He backpedals until his man breaks.
    if (x - play.line) * play.forward < 12:
        x = play.line + 12 * play.forward
    run_to(defender, x, man.y + man.vy * 0.45, chase_speed(play, defender, man.x))


def _guard_deep(play: Play, safety: Player) -> None:
    top, bottom = play.offense[s.TOP_WIDE], play.offense[s.BOTTOM_WIDE]
    deepest = max(top.x * play.forward, bottom.x * play.forward)
    x = max(deepest + 44, safety.x * play.forward) * play.forward
    run_to(safety, clamp(x, 24, t.WIDTH - 24), (top.y + bottom.y) / 2, t.DEFENDER_SPEED)


def tackler(play: Play) -> int | None:
    carrier = play.offense[play.carrier]
    x, age, farthest = carrier.x, play.age, float(t.TACKLE_REACH)
    for slot, defender in enumerate(play.defense):
        if abs(defender.x - x) <= farthest and (
            defender.stunned_until <= age or (slot == play.defender and is_diving(play))
        ):
            reach = t.ARM_REACH if defender.blocked_until > age else t.TACKLE_REACH
            if gap(defender, carrier) <= reach:
                return slot
    return None


def is_diving(play: Play) -> bool:
    return play.age < play.dive_ready_at - t.JUKE_COOLDOWN + t.DIVE
