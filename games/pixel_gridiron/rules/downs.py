"""The referee: spots, downs, scores, possession and the clock."""

from games.core.sim.rng import Rng
from games.core.sim.rules import Event
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Announced, GameEnded
from games.pixel_gridiron.rules.motion import clamp, halt
from games.pixel_gridiron.rules.playbook import line_up
from games.pixel_gridiron.rules.season import MAX_POINTS, Season, Stats
from games.pixel_gridiron.rules.state import Drive, Game, Outcome, Phase, Play, Result, Side


def first_down(side: Side, spot: int, y: float = t.MIDDLE) -> Drive:
    spot = max(1, min(99, spot))
    return Drive(side, spot, min(100, spot + t.FIRST_DOWN_YARDS), y=y)


def next_play(drive: Drive, season: Season, rng: Rng) -> Play:
    leaning = (season.opponent.favourite,) * 2 if drive.side is Side.HOME else ()
    return line_up(drive, rng.choice(t.USUAL_SCHEMES + leaning))


def announce(game: Game, outcome: Outcome, events: list[Event], yards: int = 0) -> None:
    play = game.play
    for player in play.offense + play.defense:
        halt(player)
    play.aim, play.can_pass = None, False
    game.enter(Phase.RESULT, Result(outcome, yards))
    events.append(Announced(outcome, play.side, yards))


def credit(game: Game, stats: Stats) -> None:
    """Only the Boars' figures are kept, and a try adds nothing to them."""
    if game.drive.side is Side.HOME and not game.drive.is_try:
        game.stats += stats


def award(game: Game, side: Side, points: int) -> None:
    if side is Side.HOME:
        game.score.home = min(MAX_POINTS, game.score.home + points)
    else:
        game.score.away = min(MAX_POINTS, game.score.away + points)


def hand_over(game: Game, spot: int = t.START_SPOT) -> None:
    game.drive = first_down(game.drive.side.other, spot)


def ball_down(game: Game, x: float, y: float, how: Outcome, events: list[Event]) -> None:
    """The carrier was stopped here, or reached the end zone."""
    drive = game.drive
    reached = drive.side.yards_at(x)
    # The nearest yard, except that neither a goal line nor the marker is reached by rounding.
    spot = 100 if reached >= 100 else 0 if reached <= 0 else max(1, round(reached))
    if reached < drive.marker:
        spot = min(spot, drive.marker - 1)
    elif reached < 100:
        spot = min(spot, 99)
    gain = spot - drive.spot
    credit(game, Stats(rush_yards=gain) if game.play.caught_at is None else Stats(pass_yards=gain))
    if drive.side is Side.HOME:
        game.longest_play = max(game.longest_play, gain)

    if drive.is_try:
        _end_try(game, spot == 100, events)
    elif spot == 100:
        credit(game, Stats(touchdowns=1))
        award(game, drive.side, t.TOUCHDOWN)
        game.drive = Drive(drive.side, t.TRY_SPOT, 100, is_try=True)
        announce(game, Outcome.TOUCHDOWN, events, gain)
    elif spot == 0:
        award(game, drive.side.other, t.SAFETY)
        hand_over(game)
        announce(game, Outcome.SAFETY, events, gain)
    else:
        drive.y = clamp(y, t.MIDDLE - t.HASH, t.MIDDLE + t.HASH)
        announce(game, _next_down(game, spot) or how, events, gain)


def _next_down(game: Game, spot: int) -> Outcome | None:
    drive = game.drive
    if spot >= drive.marker:
        game.drive = first_down(drive.side, spot, drive.y)
        return Outcome.FIRST_DOWN
    if drive.down == 4:
        hand_over(game, 100 - spot)
        return Outcome.TURNOVER
    drive.spot, drive.down = spot, drive.down + 1
    return None


def _end_try(game: Game, good: bool, events: list[Event]) -> None:
    if good:
        award(game, game.drive.side, t.TWO_POINTS)
    hand_over(game)
    announce(game, Outcome.TWO_POINTS if good else Outcome.TRY_FAILED, events)


def incomplete(game: Game, events: list[Event]) -> None:
    if game.drive.is_try:
        _end_try(game, False, events)
    else:
        announce(game, _next_down(game, game.drive.spot) or Outcome.INCOMPLETE, events)


def intercepted(game: Game, x: float, events: list[Event]) -> None:
    """The ball changes hands where it was caught, or at the 20 if that was in the end zone."""
    credit(game, Stats(interceptions=1))
    theirs = game.drive.side.other.yards_at(x)
    if game.drive.is_try:
        hand_over(game)
    else:
        hand_over(game, t.TOUCHBACK_SPOT if theirs <= 0 else round(theirs))
    announce(game, Outcome.INTERCEPTED, events)


def play_on(game: Game, events: list[Event]) -> None:
    """After a card: the next snap, the next quarter or the end. A try is played even at 0:00."""
    tied = game.score.home == game.score.away
    time_is_up = game.clock == 0 and not game.drive.is_try and game.quarter < t.OVERTIME
    if not tied and (game.quarter == t.OVERTIME or (game.quarter == 4 and time_is_up)):
        game.enter(Phase.FINAL)
        events.append(GameEnded(game.is_won))
    elif time_is_up:
        _next_quarter(game, events)
    else:
        game.play = next_play(game.drive, game.season, game.rng)
        game.enter(Phase.CALL)


def _next_quarter(game: Game, events: list[Event]) -> None:
    game.quarter += 1
    outcome = Outcome.QUARTER
    if game.quarter == t.OVERTIME:
        toss = game.rng.choice((Side.HOME, Side.AWAY))
        game.drive, outcome = first_down(toss, t.START_SPOT), Outcome.OVERTIME
    else:
        game.clock = t.QUARTER
        if game.quarter == 3:
            game.drive, outcome = first_down(Side.AWAY, t.START_SPOT), Outcome.HALFTIME
    game.play = next_play(game.drive, game.season, game.rng)
    announce(game, outcome, events)
