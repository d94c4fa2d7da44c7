"""Bots that read the field: a competent player, and slower ones with a keyboard's eight ways."""

from collections import deque
from collections.abc import Sequence

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, ticks
from games.pixel_gridiron.rules import actions as a
from games.pixel_gridiron.rules import habits, huddle
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league import offseason
from games.pixel_gridiron.rules.league.standings import League
from games.pixel_gridiron.rules.motion import clamp, gap, length
from games.pixel_gridiron.rules.plays import coach, kicking, passing, running
from games.pixel_gridiron.rules.state import Game, Phase, PlayKind, Side
from games.pixel_gridiron.rules.step import can_simulate
from games.pixel_gridiron.rules.tuning import Scheme

GLANCE = 9
"""Ticks between a bot's looks at a live play."""
THINKING = ticks(0.7)
LATE = ticks(0.25)
_LIVE, _RESULT, _AWAY = Phase.LIVE, Phase.RESULT, Side.AWAY
_STILL = 0, 0


def eight_ways(x: float, y: float) -> tuple[int, int]:
    """The keys that come nearest to a direction."""
    least = 0.38 * length(x, y)
    return (x > least) - (x < -least), (y > least) - (y < -least)


class Competent:
    """Mixes its calls, follows its blocks, leads its receivers, and is sometimes late.

    Where the rules let it, it also calls the defence, and steers there as a person does.
    """

    def __init__(
        self, seed: int, *, steers: bool = True, calls: bool = True, simulates: bool = False
    ) -> None:
        self.rng = Rng.seeded(seed, stream=1)
        self.steers, self.calls, self.simulates = steers, calls, simulates
        self.late = LATE
        self.watch, self.alertness = float(t.PRESSURE), 0.45
        """How near a rusher is when it sees him, and the chance that it does at each look."""
        self.stop_meter_at = 0
        self.next_steer: a.Steer | None = None
        self.looking_at: int = s.TOP_WIDE
        self.on_the_way: deque[tuple[int, Sequence[Action]]] = deque()
        """What it has decided to do, and the tick of the play at which its hands get there."""

    def act(self, game: Game) -> Sequence[Action]:
        if game.season_open:
            return [a.ToggleSeason()]
        if game.phase is _LIVE:
            if self.on_the_way and self.on_the_way[0][0] <= game.age:
                due = self.on_the_way.popleft()[1]
                return [*due, *self.glance(game)] if game.age % GLANCE == 1 else due
            return self.glance(game) if game.age % GLANCE == 1 else ()
        if game.steer != _STILL:
            return [a.Steer(0, 0)]
        if game.phase is _RESULT and game.age != t.RESULT_GRACE:
            return ()
        return self.between_plays(game)

    def glance(self, game: Game) -> Sequence[Action]:
        play = game.play
        if play.side is _AWAY:
            return self.defend(game)
        if play.flight or (play.returning and game.drive.side is _AWAY and self.is_away(game)):
            return ()
        return self.quarterback(game) if play.can_pass else self.carry(game)

    def is_away(self, game: Game) -> bool:
        """One who lets the defence play itself is not there to run back a turnover either."""
        return not self.steers and game.play.kind is not PlayKind.KICK

    def later(self, game: Game, actions: Sequence[Action]) -> Sequence[Action]:
        self.on_the_way.append((game.age + self.late, actions))
        return ()

    def between_plays(self, game: Game) -> Sequence[Action]:
        phase, age = game.phase, game.age
        if phase is _RESULT:
            self.on_the_way.clear()
            self.next_steer = None
            onside = game.drive.is_kickoff and coach.should_kick_onside(game)
            if self.simulates and can_simulate(game) and not (game.summary or onside):
                return [a.SimDrive()]
            return [a.Timeout()] if self.wants_timeout(game) else ()
        if phase is Phase.METER:
            return [a.Press()] if age >= self.stop_meter_at else ()
        if age < THINKING:
            return ()
        if phase is Phase.DRAFT and game.league:
            return [a.Draft(self.draft(game.league))]
        if game.play.side is _AWAY:
            ready = age == THINKING and self.calls and huddle.can_call_defense(game)
            return [a.CallDefense(self.call_defense(game))] if ready else ()
        if phase is Phase.SET:
            return () if game.play.snap_wanted else [a.Press()]
        return self.call(game) if phase is Phase.CALL else ()

    def wants_timeout(self, game: Game) -> bool:
        attending = self.steers or game.drive.side is Side.HOME
        can = attending and huddle.can_call_timeout(game, Side.HOME)
        return can and coach.wants_timeout(game, Side.HOME)

    def draft(self, league: League) -> int | None:
        """Whoever adds most, counting youth for something."""

        def gain(number: int) -> int:
            prospect = league.prospects[number]
            veteran = league.roster[offseason.replaced_by(league, prospect)]
            return prospect.overall - veteran.overall + 2 * (veteran.age - prospect.age)

        best = max(range(len(league.prospects)), key=gain)
        return best if gain(best) > 0 else None

    def call(self, game: Game) -> Sequence[Action]:
        if game.drive.is_kickoff and not coach.should_kick_onside(game):
            return ()
        self.stop_meter_at = t.METER_SWEEP * 3 // 2 + sum(self.slip() for _ in range(3))
        self.looking_at = self.rng.choice((s.TOP_WIDE, s.BOTTOM_WIDE))
        if game.drive.is_kickoff:
            return [a.Onside()]
        return [a.Call(PlayKind.KICK if self.kicks(game) else self.choose(game))]

    def kicks(self, game: Game) -> bool:
        if game.is_drill and not game.drive.is_try:
            last_down = game.drive.down == 4 or game.time_at_snap < ticks(3)
            return last_down and kicking.distance(game.drive) <= t.FIELD_GOAL_RANGE
        return game.is_drill or coach.should_kick(game)

    def slip(self) -> int:
        return self.rng.between(-3, 3)

    def choose(self, game: Game) -> PlayKind:
        drive = game.drive
        runs, slants, bombs = (6, 3, 0) if drive.to_go <= 3 else (4, 4, 2)
        if drive.down >= 3 and drive.to_go > 5:
            runs, slants, bombs = (0, 1, 3) if drive.to_go > 11 else (0, 4, 1)
        elif game.is_hurry_up and drive.to_go > 3 and (game.is_drill or game.lead(Side.HOME) < 0):
            runs, slants, bombs = 1, 4, 4
        calls = [PlayKind.RUN] * runs + [PlayKind.SLANTS] * slants
        calls += [PlayKind.BOMB] * (bombs if drive.spot < 82 else 0)
        fresh = [kind for kind in calls if game.calls[-2:] != [kind, kind]]
        return self.rng.choice(fresh or [PlayKind.RUN])

    def call_defense(self, game: Game) -> Scheme:
        """Stop the likeliest play, or blitz if it will be a pass of either kind."""
        run, slants, bomb = habits.odds(game, game.play.formation)
        chances = {
            Scheme.VS_RUN: run,
            Scheme.VS_SLANTS: slants,
            Scheme.VS_BOMB: bomb,
            Scheme.ALL_OUT: 0.7 * (slants + bomb),
        }
        return max(chances, key=chances.__getitem__)

    def pick_receiver(self, game: Game) -> int | None:
        """With its eyes down the field, it does not always see the rush."""
        alert = not game.ruleset.pass_rush or self.rng.chance(self.alertness)
        return coach.pick_receiver(game.play, watch=self.watch * alert)

    def quarterback(self, game: Game) -> Sequence[Action]:
        play = game.play
        receiver = self.pick_receiver(game)
        x, y = passing.lead(play, self.looking_at if receiver is None else receiver)
        if receiver is None:
            return [a.Aim(x, y)]
        error = 22 + 0.08 * abs(x - play.offense[play.carrier].x)
        x, y = x + self.rng.uniform(-error, error), y + self.rng.uniform(-error, error)
        return [a.Throw(clamp(x, 0, t.WIDTH), clamp(y, 0, t.HEIGHT))]

    def carry(self, game: Game) -> Sequence[Action]:
        # Like a person's, its hands are a glance behind its eyes.
        steer, self.next_steer = self.next_steer, a.Steer(*self.heading(game))
        moves: list[Action] = [steer] if steer else []
        return [*moves, a.Press()] if self.wants_juke(game) else moves

    def heading(self, game: Game) -> tuple[float, float]:
        return running.daylight(game.play)

    def wants_juke(self, game: Game) -> bool:
        play = game.play
        ready = play.age >= play.juke_ready_at
        return ready and running.threat(play) < t.JUKE_RANGE and self.rng.chance(0.6)

    def defend(self, game: Game) -> Sequence[Action]:
        """Steer straight at the ball, as anyone would, and dive when it is near."""
        play, active = game.play, game.ruleset.active_defense
        if not self.steers or (play.flight and not active):
            return ()
        defender, carrier = play.defense[play.defender], play.offense[play.carrier]
        near = not play.flight and play.age >= play.dive_ready_at and gap(defender, carrier) < 26
        dive: list[Action] = [a.Press()] if near and self.rng.chance(0.3) else []
        if not active:
            return dive
        x, y = play.flight.end if play.flight else (carrier.x, carrier.y)
        return self.later(game, [a.Steer(*eight_ways(x - defender.x, y - defender.y)), *dive])


class Person(Competent):
    """Plays by keyboard: eight directions, passes by key, and everything a moment late."""

    def __init__(self, seed: int, late: int = LATE, blunders: float = 0.1) -> None:
        super().__init__(seed)
        self.late, self.blunders = late, blunders
        self.watch, self.alertness = t.PRESSURE + late, 1 - blunders

    def slip(self) -> int:
        return self.rng.between(-self.late // 4, self.late // 4)

    def call_defense(self, game: Game) -> Scheme:
        if self.rng.chance(2 * self.blunders):
            return self.rng.choice(list(s.STOPS))
        return super().call_defense(game)

    def quarterback(self, game: Game) -> Sequence[Action]:
        receiver = self.pick_receiver(game)
        if receiver is None:
            return ()
        blunder = self.rng.chance(self.blunders)
        number = self.rng.below(3) if blunder else s.RECEIVERS.index(receiver)
        return self.later(game, [a.ThrowTo(number)])

    def carry(self, game: Game) -> Sequence[Action]:
        play = game.play
        # It keeps the forward key down, and adds up or down for a sharp cut.
        across = self.heading(game)[1]
        steer = a.Steer(1, (across > 0.5) - (across < -0.5))
        # It sees a tackler coming, and presses early enough to allow for its lateness.
        coming = (
            play.age >= play.juke_ready_at and running.threat(play) < t.JUKE_RANGE + 1.2 * self.late
        )
        return self.later(game, [steer, a.Press()] if coming and self.rng.chance(0.6) else [steer])
