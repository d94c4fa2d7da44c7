"""Bots with one bad habit each, one that does nothing, and one that presses anything."""

from collections.abc import Sequence

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, ticks
from games.pixel_gridiron.bots.player import Competent
from games.pixel_gridiron.rules import actions as a
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.state import STOPS, Game, Phase, PlayKind, Side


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


class Idle:
    """Passes on the draft, and then touches nothing."""

    def __init__(self, seed: int) -> None:
        pass

    def act(self, game: Game) -> Sequence[Action]:
        return [a.Draft(None)] if game.phase is Phase.DRAFT else ()


class Masher:
    """Sends every kind of action, whether or not it makes sense."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.seeded(seed, stream=1)

    def act(self, game: Game) -> Sequence[Action]:
        rng = self.rng
        if not rng.chance(0.15):
            return ()
        if rng.chance(0.5 if game.season_open else 0.01):
            return [a.ToggleSeason()]
        if rng.chance(0.002):
            return [a.SimDrive()]
        if rng.chance(0.2):
            defense = a.CallDefense(rng.choice(list(STOPS)))
            return [
                rng.choice((defense, a.Switch(), a.Timeout(), a.Onside(), a.Draft(rng.below(4))))
            ]
        x, y = rng.uniform(0, t.WIDTH), rng.uniform(0, t.HEIGHT)
        steers = a.Steer(rng.uniform(-1, 1), rng.uniform(-1, 1)), a.Steer(1, 0)
        passes = a.Aim(x, y), a.Throw(x, y), a.ThrowTo(rng.below(3))
        return [rng.choice((a.Call(rng.choice(list(PlayKind))), a.Press(), *steers, *passes))]
