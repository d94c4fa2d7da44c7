"""Blockers find a man, lock on to him for a while, and drive him out of the way."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Blocked
from games.pixel_gridiron.rules.motion import gap, halt, head, run_to
from games.pixel_gridiron.rules.state import Game, Play, Player, PlayKind


def block(game: Game, slot: int, events: list[Event]) -> None:
    play = game.play
    blocker = play.offense[slot]
    man = _assignment(play, slot)
    if man is None:
        halt(blocker)
    elif gap(blocker, man) <= t.BLOCK_REACH and _can_be_blocked(play, man):
        _engage(game, blocker, man)
        events.append(Blocked((blocker.x + man.x) / 2, (blocker.y + man.y) / 2))
    elif play.can_pass and (man.x - play.line) * play.forward > 0:
        run_to(blocker, play.line - 14 * play.forward, man.y, t.BLOCKER_SPEED / 2)
    else:
        run_to(blocker, man.x + man.vx * 0.25, man.y + man.vy * 0.25, t.BLOCKER_SPEED)


def _can_be_blocked(play: Play, man: Player) -> bool:
    """Not twice in a row on a run; in the pocket, a second blocker may pick him up at once."""
    rest = 0 if play.can_pass else t.BLOCK_RECOVERY
    return not man.blocked_until or play.age >= man.blocked_until + rest


def _assignment(play: Play, slot: int) -> Player | None:
    defense = play.defense
    if play.returning:
        blocker = play.offense[slot]
        free = (man for man in defense if _can_be_blocked(play, man))
        return min(free, key=lambda man: gap(man, blocker), default=None)
    if slot == s.QUARTERBACK or play.flight:
        return None
    if slot != s.CENTRE:
        return defense[slot]
    if play.kind is PlayKind.RUN:
        backers = defense[s.COVER_BACKER], defense[s.FREE_BACKER]
        return min(backers, key=lambda backer: abs(backer.y - play.lane))
    loose = (man for man in defense[s.FREE_BACKER :] if man.blocked_until <= play.age + 12)
    carrier = play.offense[play.carrier]
    return min(loose, key=lambda man: gap(man, carrier), default=None)


def _engage(game: Game, blocker: Player, man: Player) -> None:
    play = game.play
    stance = t.STANCES[play.scheme]
    hold = game.rng.between(*t.BLOCK_HOLD) * (1 + t.BLOCK_EDGE * (blocker.power - man.power))
    hold *= stance.pass_hold if play.can_pass else stance.run_hold
    if play.can_pass and game.ruleset.pass_rush:
        if game.rng.chance(t.QUICK_WIN):
            hold *= t.QUICK_HOLD
        elif play.kind is PlayKind.BOMB:
            hold *= t.DEEP_PROTECTION
    blocker.blocked_until = man.blocked_until = play.age + round(hold)
    blocker.reacts_at = blocker.blocked_until + t.BLOCK_RECOVERY
    if play.can_pass:
        head(man, -play.forward, 0, t.POCKET_SQUEEZE)
        man.reacts_at = man.blocked_until + t.RUSH_STUMBLE
    else:
        head(man, play.forward * 0.3, 1 if man.y > play.lane else -1, t.LANE_DRIVE)
    blocker.vx = blocker.want_x = man.vx = man.want_x
    blocker.vy = blocker.want_y = man.vy = man.want_y
