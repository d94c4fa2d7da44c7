"""The referee: spots, downs, scores, possession and the clock."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Announced, GameEnded
from games.pixel_gridiron.rules.league import roster, standings
from games.pixel_gridiron.rules.league.roster import Stat
from games.pixel_gridiron.rules.motion import clamp, halt
from games.pixel_gridiron.rules.season import MAX_COUNT, MAX_POINTS, Stats
from games.pixel_gridiron.rules.state import Drive, Game, Outcome, Phase, Result, Side


def first_down(side: Side, spot: int, y: float = t.MIDDLE) -> Drive:
    spot = max(1, min(99, spot))
    return Drive(side, spot, min(100, spot + t.FIRST_DOWN_YARDS), y=y)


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
        if game.league:
            game.worst_deficit = max(game.worst_deficit, game.lead(Side.AWAY))


def hand_over(game: Game, spot: int) -> None:
    if game.is_drill:
        game.clock = max(0, game.clock - t.DRILL_PENALTY)
        game.drive = first_down(Side.HOME, t.START_SPOT)
    else:
        game.drive = first_down(game.drive.side.other, spot)


def kick_off(game: Game, side: Side) -> None:
    """Where there are no kickoffs, the other side starts from its 25."""
    if game.ruleset.returns:
        game.drive = first_down(side, t.KICKOFF_SPOT)
        game.drive.is_kickoff = True
    else:
        game.drive = first_down(Side.HOME if game.is_drill else side.other, t.START_SPOT)


def _touchdown(game: Game, side: Side, yards: int, events: list[Event]) -> None:
    award(game, side, t.TOUCHDOWN)
    game.drive = Drive(side, t.TRY_SPOT, 100, is_try=True)
    announce(game, Outcome.TOUCHDOWN, events, yards)


def _credit_players(game: Game, gain: int, scored: bool) -> None:
    play = game.play
    places = [lineups.roster_place(play, play.carrier)]
    if play.caught_at is None:
        lineups.credit(game, places[0], Stat.RUSH_YARDS, gain)
    else:
        lineups.credit(game, places[0], Stat.CATCHES)
        lineups.credit(game, places[0], Stat.CATCH_YARDS, gain)
        lineups.credit(game, roster.PASSER, Stat.PASS_YARDS, gain)
        places.append(roster.PASSER)
    for place in places if scored else ():
        lineups.credit(game, place, Stat.TOUCHDOWNS)


def _end_return(game: Game, x: float, how: Outcome, events: list[Event]) -> None:
    play, side = game.play, game.play.side
    began, reached = side.yards_at(play.line), side.yards_at(x)
    yards = round(min(reached, 100) - began)
    if side is Side.HOME:
        place = lineups.roster_place(play, play.carrier)
        lineups.credit(game, place, Stat.RETURN_YARDS, yards)
        game.longest_play = max(game.longest_play, min(yards, 100))
        if reached >= 100:
            lineups.credit(game, place, Stat.RETURN_TOUCHDOWNS)
            game.stats += Stats(touchdowns=1)
    if reached >= 100:
        _touchdown(game, side, yards, events)
    else:
        hand_over(game, t.TOUCHBACK_SPOT if began <= 0 and reached <= 0 else round(reached))
        announce(game, how, events, yards)


def ball_down(game: Game, x: float, y: float, how: Outcome, events: list[Event]) -> None:
    """The carrier was stopped here, or reached the end zone."""
    if game.play.returning:
        _end_return(game, x, game.play.returning, events)
        return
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
        _credit_players(game, gain, spot == 100)
        if game.is_drill and gain > 0 and not drive.is_try:
            game.drill_yards = min(MAX_COUNT, game.drill_yards + gain)

    if drive.is_try:
        _end_try(game, spot == 100, events)
    elif spot == 100:
        credit(game, Stats(touchdowns=1))
        _touchdown(game, drive.side, gain, events)
    elif spot == 0:
        award(game, drive.side.other, t.SAFETY)
        kick_off(game, drive.side)
        announce(game, Outcome.SAFETY, events, gain)
    else:
        drive.y = clamp(y, t.MIDDLE - t.HASH, t.MIDDLE + t.HASH)
        outcome = _next_down(game, spot) or how
        if (
            game.is_hurry_up
            and how is not Outcome.OUT_OF_BOUNDS
            and outcome is not Outcome.TURNOVER
        ):
            game.runoff = t.RUNOFF
        announce(game, outcome, events, gain)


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
    kick_off(game, game.drive.side)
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
        kick_off(game, game.drive.side)
    else:
        hand_over(game, t.TOUCHBACK_SPOT if theirs <= 0 else round(theirs))
    announce(game, Outcome.INTERCEPTED, events)


def play_on(game: Game, events: list[Event]) -> None:
    """After a result: the next snap, the next quarter or the end. A try is played even at 0:00."""
    tied = game.score.home == game.score.away
    time_is_up = game.clock == 0 and not game.drive.is_try and game.quarter < t.OVERTIME
    decided = not tied or game.is_drill
    if decided and (game.quarter == t.OVERTIME or (game.quarter == 4 and time_is_up)):
        game.enter(Phase.FINAL)
        if game.league:
            standings.end_week(game.league, game.score, game.stats, game.box_score)
        events.append(GameEnded(game.is_won))
    elif time_is_up:
        _next_quarter(game, events)
    else:
        lineups.take_the_field(game)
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
            kick_off(game, Side.HOME)
            game.timeouts, outcome = (game.ruleset.timeouts,) * 2, Outcome.HALFTIME
    lineups.take_the_field(game)
    announce(game, outcome, events)
