"""Bots: a competent player, players with one trick each, and one that presses anything."""

from collections.abc import Sequence
from functools import partial

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, BotMaker, ticks
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import Aim, Call, Press, Steer, Throw, ThrowTo, ToggleSeason
from games.pixel_gridiron.rules.motion import clamp, gap
from games.pixel_gridiron.rules.plays import coach, passing, running
from games.pixel_gridiron.rules.season import Season
from games.pixel_gridiron.rules.state import Game, Phase, PlayKind, Side

GLANCE = 9
"""Ticks between a bot's looks at a live play."""
THINKING = ticks(0.7)


class Competent:
    """Mixes its calls, follows its blocks, leads its receivers, and is sometimes late."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.seeded(seed, stream=1)
        self.stop_meter_at = 0
        self.next_steer: Steer | None = None
        self.looking_at: int = s.TOP_WIDE

    def act(self, game: Game) -> Sequence[Action]:
        if game.phase is Phase.LIVE and not game.season_open:
            if game.age % GLANCE != 1 or game.play.flight:
                return ()
            if game.play.side is Side.AWAY:
                return self.defend(game)
            return self.quarterback(game) if game.play.can_pass else self.carry(game)
        if game.season_open:
            return [ToggleSeason()]
        if game.steer != (0, 0):
            return [Steer(0, 0)]
        if game.phase is Phase.CALL and game.age >= THINKING and game.play.side is Side.HOME:
            self.stop_meter_at = t.METER_SWEEP * 3 // 2 + sum(self._slip() for _ in range(3))
            self.next_steer = None
            self.looking_at = self.rng.choice((s.TOP_WIDE, s.BOTTOM_WIDE))
            return [Call(PlayKind.KICK if coach.should_kick(game) else self.choose(game))]
        if game.phase is Phase.METER and game.age >= self.stop_meter_at:
            return [Press()]
        return ()

    def _slip(self) -> int:
        return self.rng.between(-3, 3)

    def choose(self, game: Game) -> PlayKind:
        drive = game.drive
        runs, slants, bombs = (6, 3, 0) if drive.to_go <= 3 else (4, 4, 2)
        if drive.down >= 3 and drive.to_go > 5:
            runs, slants, bombs = (0, 1, 3) if drive.to_go > 11 else (0, 4, 1)
        calls = [PlayKind.RUN] * runs + [PlayKind.SLANTS] * slants
        calls += [PlayKind.BOMB] * (bombs if drive.spot < 82 else 0)
        fresh = [kind for kind in calls if game.calls[-2:] != [kind, kind]]
        return self.rng.choice(fresh or [PlayKind.RUN])

    def quarterback(self, game: Game) -> Sequence[Action]:
        play = game.play
        receiver = coach.pick_receiver(play)
        x, y = passing.lead(play, self.looking_at if receiver is None else receiver)
        if receiver is None:
            return [Aim(x, y)]
        error = 22 + 0.08 * abs(x - play.offense[play.carrier].x)
        x, y = x + self.rng.uniform(-error, error), y + self.rng.uniform(-error, error)
        return [Throw(clamp(x, 0, t.WIDTH), clamp(y, 0, t.HEIGHT))]

    def carry(self, game: Game) -> Sequence[Action]:
        # Like a person's, its hands are a glance behind its eyes.
        steer, self.next_steer = self.next_steer, Steer(*self.heading(game))
        moves: list[Action] = [steer] if steer else []
        return [*moves, Press()] if self.wants_juke(game) else moves

    def heading(self, game: Game) -> tuple[float, float]:
        return running.daylight(game.play)

    def wants_juke(self, game: Game) -> bool:
        play = game.play
        ready = play.age >= play.juke_ready_at
        return ready and running.threat(play) < t.JUKE_RANGE and self.rng.chance(0.6)

    def defend(self, game: Game) -> Sequence[Action]:
        play = game.play
        reach = gap(play.defense[play.defender], play.offense[play.carrier])
        ready = play.age >= play.dive_ready_at
        return [Press()] if ready and reach < 26 and self.rng.chance(0.3) else ()


class OneCall(Competent):
    def __init__(self, kind: PlayKind, seed: int) -> None:
        super().__init__(seed)
        self.kind = kind

    def choose(self, game: Game) -> PlayKind:
        return self.kind


class JukeSpammer(Competent):
    def wants_juke(self, game: Game) -> bool:
        return True


class SidelineHugger(Competent):
    def heading(self, game: Game) -> tuple[float, float]:
        y = game.play.offense[game.play.carrier].y
        if t.TOP + 20 < y < t.BOTTOM - 20:
            return 0.5, -0.87 if y < t.MIDDLE else 0.87
        return 1.0, 0.0


class Scrambler(Competent):
    """Calls passes to clear the field, and then runs with the quarterback."""

    def choose(self, game: Game) -> PlayKind:
        return PlayKind.SLANTS if game.calls[-2:] == [PlayKind.BOMB] * 2 else PlayKind.BOMB

    def quarterback(self, game: Game) -> Sequence[Action]:
        return self.carry(game) if game.age > ticks(0.5) else ()


class ClockBurner(Competent):
    """Once ahead, runs away from everybody for as long as it can."""

    def choose(self, game: Game) -> PlayKind:
        return PlayKind.RUN if game.lead(Side.HOME) > 0 else super().choose(game)

    def heading(self, game: Game) -> tuple[float, float]:
        carrier = game.play.offense[game.play.carrier]
        if game.lead(Side.HOME) <= 0 or carrier.x < t.END_ZONE + 40:
            return super().heading(game)
        return -0.8, -0.6 if game.play.lane < t.MIDDLE else 0.6


class Masher:
    """Sends every kind of action, whether or not it makes sense."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.seeded(seed, stream=1)

    def act(self, game: Game) -> Sequence[Action]:
        rng = self.rng
        if not rng.chance(0.15):
            return ()
        if rng.chance(0.5 if game.season_open else 0.01):
            return [ToggleSeason()]
        x, y = rng.uniform(0, t.WIDTH), rng.uniform(0, t.HEIGHT)
        steer = Steer(rng.uniform(-1, 1), rng.uniform(-1, 1))
        call = Call(rng.choice(list(PlayKind)))
        actions = (call, steer, Steer(1, 0), Press(), Aim(x, y), Throw(x, y), ThrowTo(rng.below(3)))
        return [rng.choice(actions)]


TRICKS: dict[str, BotMaker[Game]] = {
    "runs-only": partial(OneCall, PlayKind.RUN),
    "slants-only": partial(OneCall, PlayKind.SLANTS),
    "bombs-only": partial(OneCall, PlayKind.BOMB),
    "juke-spam": JukeSpammer,
    "sideline": SidelineHugger,
    "scrambler": Scrambler,
    "clock-burner": ClockBurner,
}
BOTS: dict[str, BotMaker[Game]] = {"competent": Competent, **TRICKS, "random": Masher}


def crowded(seed: int) -> Game:
    """A deep pass that never develops: long zigzag routes, an aim line, and a pocket that holds."""
    game = RULES.new_state(seed, Season(), "classic")
    RULES.step(game, [Call(PlayKind.BOMB)])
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
