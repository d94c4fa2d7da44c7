"""Players who never look at the field: each has fixed habits, drawn from a seed."""

from random import Random

from games.pixel_gridiron.rules import actions as a
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.habits import PLAYS
from games.pixel_gridiron.rules.state import STOPS, Phase, PlayKind, Side

WAYS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
# Two that beat an earlier tuning: bomb after bomb, thrown early, and slants and bombs in turn.
_KNOWN = {
    -1: ([PlayKind.BOMB], {PlayKind.BOMB: 70}),
    -2: ([PlayKind.SLANTS, PlayKind.BOMB], {PlayKind.SLANTS: 70, PlayKind.BOMB: 110}),
}
KNOWN = list(_KNOWN)


class Lazy:
    """It knows only the down and whose ball it is. Its kicks are always dead centre."""

    def __init__(self, number):
        rng = Random(number)
        self.plays = rng.choices(PLAYS, k=rng.randint(1, 4))
        self.defenses = rng.choices([*STOPS, None], k=rng.randint(1, 3))
        self.run, self.chase = (
            rng.choice([(0, 0), (1, 0), (1, 0), (1, -1), (1, 1)]),
            rng.choice(WAYS),
        )
        self.juke_every, self.dive_every = (rng.choice((1, 20, 50, 80, 9999)) for _ in range(2))
        self.throw_at = {PlayKind.SLANTS: rng.randint(25, 110), PlayKind.BOMB: rng.randint(60, 190)}
        self.receiver, self.kicks = rng.randrange(3), rng.random() < 0.7
        if number % 2:  # Half of them leave the defence to play itself.
            self.chase, self.dive_every = (0, 0), 9999
        if number in _KNOWN:
            self.plays, self.throw_at = _KNOWN[number]
            self.receiver, self.kicks, self.defenses = 2, False, [None]
            self.run = self.chase = 0, 0
            self.juke_every = self.dive_every = 9999
        self.snaps = 0

    def act(self, game):
        play, age, drive = game.play, game.age, game.drive
        if game.phase is Phase.LIVE:
            ours = play.side is Side.HOME
            if ours and play.can_pass:
                return [a.ThrowTo(self.receiver)] if age >= self.throw_at[play.kind] else ()
            way, every = (self.run, self.juke_every) if ours else (self.chase, self.dive_every)
            steer = [a.Steer(*way)] if way != game.steer else []
            return [*steer, a.Press()] if age % every == 0 else steer
        if game.phase is Phase.METER:
            return [a.Press()] if age == t.METER_SWEEP // 2 else ()
        if game.phase is not Phase.CALL or age != t.HUDDLE:
            return [a.Steer(0, 0), a.Press()] if age == t.RESULT_GRACE else ()
        self.snaps += 1
        if drive.side is Side.AWAY:
            call = self.defenses[self.snaps % len(self.defenses)]
            return [a.CallDefense(call) if call else a.Press()]
        if drive.is_try or drive.is_kickoff or (drive.down == 4 and self.kicks):
            return [a.Call(PlayKind.KICK)]
        return [a.Call(self.plays[self.snaps % len(self.plays)])]
