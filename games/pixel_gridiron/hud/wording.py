"""What the scoreboard and the results say."""

from typing import NamedTuple

from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE
from games.pixel_gridiron.rules import lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league.names import surname
from games.pixel_gridiron.rules.motion import gap
from games.pixel_gridiron.rules.plays import kicking
from games.pixel_gridiron.rules.plays.kicking import Kick
from games.pixel_gridiron.rules.state import (
    RECEIVERS,
    Drive,
    Game,
    Outcome,
    Play,
    Player,
    Result,
    Side,
    Summary,
)

HOME_NAME = "Pixel City Boars"
_ORDINALS = "1st", "2nd", "3rd", "4th"
TITLES = {
    Outcome.TACKLED: "TACKLED",
    Outcome.SACKED: "SACKED!",
    Outcome.COMPLETE: "COMPLETE!",
    Outcome.OUT_OF_BOUNDS: "OUT OF BOUNDS",
    Outcome.INCOMPLETE: "INCOMPLETE!",
    Outcome.FIRST_DOWN: "FIRST DOWN!",
    Outcome.TURNOVER: "TURNOVER ON DOWNS",
    Outcome.INTERCEPTED: "INTERCEPTED!",
    Outcome.TOUCHDOWN: "TOUCHDOWN!",
    Outcome.SAFETY: "SAFETY!",
    Outcome.TWO_POINTS: "TWO POINTS!",
    Outcome.TRY_FAILED: "TRY FAILED",
    Outcome.EXTRA_POINT: "EXTRA POINT!",
    Outcome.FIELD_GOAL: "FIELD GOAL!",
    Outcome.NO_GOOD: "NO GOOD",
    Outcome.PUNT: "PUNT",
    Outcome.TOUCHBACK: "TOUCHBACK",
    Outcome.HALFTIME: "HALFTIME",
    Outcome.OVERTIME: "OVERTIME",
    Outcome.FUMBLE: "FUMBLE LOST!",
    Outcome.RECOVERED: "FUMBLE RECOVERED",
    Outcome.KICKOFF: "KICKOFF",
    Outcome.ONSIDE: "ONSIDE KICK WORKS!",
    Outcome.ONSIDE_FAILED: "ONSIDE KICK FAILS",
}
DEFENSE_NAMES = {
    t.Scheme.VS_RUN: "VS RUN",
    t.Scheme.VS_SLANTS: "VS SLANTS",
    t.Scheme.VS_BOMB: "VS BOMB",
    t.Scheme.ALL_OUT: "BLITZ",
}
_LOST_BALL = Outcome.INTERCEPTED, Outcome.TURNOVER, Outcome.NO_GOOD, Outcome.PUNT, Outcome.TOUCHBACK


class Message(NamedTuple):
    title: str
    detail: str = ""
    warns: bool = False
    """Whether the detail is a warning."""
    cheers: bool = False


def name_of(game: Game, side: Side) -> str:
    return "Boars" if side is Side.HOME else game.opponent.name


def clock(game: Game) -> str:
    if game.quarter == t.OVERTIME:
        return "OT"
    left = minutes_and_seconds(-(-game.clock // TICK_RATE))
    return left if game.is_drill else f"Q{game.quarter} {left}"


def week(game: Game) -> str:
    if game.is_drill:
        return "Drill"
    return "Title game" if game.is_title_game else f"Week {game.season.week}"


def down_and_distance(drive: Drive) -> str:
    if drive.is_try:
        return "TRY"
    if drive.is_kickoff:
        return "KICKOFF"
    return f"{_ORDINALS[drive.down - 1]} & {'GOAL' if drive.marker == 100 else drive.to_go}"


def ball_on(drive: Drive) -> str:
    """Own and opposite are always as the Boars see them."""
    yard = drive.spot if drive.side is Side.HOME else 100 - drive.spot
    return "MID 50" if yard == 50 else f"OWN {yard}" if yard < 50 else f"OPP {100 - yard}"


def kick(game: Game) -> str:
    match kicking.kind(game):
        case Kick.PUNT:
            return f"PUNT: {kicking.punt_yards(game, 0)}-{kicking.punt_yards(game, 0.5)} YD"
        case Kick.FIELD_GOAL:
            return f"FIELD GOAL: {kicking.distance(game.drive)} YD"
        case Kick.EXTRA_POINT:
            return "EXTRA POINT"
        case Kick.ONSIDE:
            return "ONSIDE KICK"
        case Kick.KICKOFF:
            return "KICKOFF"


def _yards(yards: int) -> str:
    return f"{abs(yards)} yard{'s' * (abs(yards) != 1)}"


def _boar(game: Game, slot: int) -> str:
    """The surname of the Boar in a slot, where there is a roster."""
    league = game.league
    return surname(league.roster[lineups.roster_place(game.play, slot)].name) if league else ""


def _summary(game: Game, summary: Summary, last: Outcome) -> Message:
    ending = summary.ending or last
    title = "THEY MUST PUNT" if ending is Outcome.PUNT else TITLES.get(ending, "")
    if ending is Outcome.TOUCHDOWN:
        title = f"{name_of(game, game.drive.side).upper()} TOUCHDOWN"
    plays = f"{summary.plays} play{'s' * (summary.plays != 1)}"
    time = minutes_and_seconds(summary.ticks / TICK_RATE)
    return Message(title, f"{game.opponent.name}: {plays}, {summary.yards} yd, {time}")


def _why_incomplete(play: Play) -> str:
    if not play.flight:
        return ""
    ball = Player(*play.flight.end)
    if not t.TOP < ball.y < t.BOTTOM:
        return "Out of bounds. "
    if min(gap(play.offense[slot], ball) for slot in RECEIVERS) > t.CATCH_REACH:
        return "Off target. "
    covered = min(gap(man, ball) for man in play.defense) <= t.COVERED_REACH
    return "Covered. " if covered else "Dropped. "


def result(game: Game, shown: Result) -> Message:
    if game.summary:
        return _summary(game, game.summary, shown.outcome)
    play, outcome, yards = game.play, shown.outcome, shown.yards
    ours, next_up = name_of(game, play.side), name_of(game, game.drive.side)
    carrier = _boar(game, play.carrier) if play.side is Side.HOME else ""
    match outcome:
        case Outcome.QUARTER:
            return Message(f"{_ORDINALS[min(game.quarter, 4) - 1].upper()} QUARTER")
        case Outcome.OVERTIME:
            detail = f"Next score wins. {next_up} ball"
        case Outcome.HALFTIME:
            detail = f"{game.opponent.name} ball"
        case Outcome.TOUCHDOWN:
            detail = f"{carrier or ours}, {_yards(yards)}"
        case Outcome.FIELD_GOAL:
            detail = f"{ours}, {_yards(yards)}"
        case Outcome.TWO_POINTS | Outcome.EXTRA_POINT:
            detail = f"{ours} +{t.TWO_POINTS if outcome is Outcome.TWO_POINTS else t.EXTRA_POINT}"
        case Outcome.SAFETY:
            detail = f"{name_of(game, play.side.other)} +{t.SAFETY}"
        case _ if play.returning:
            detail = f"{carrier or ours}: {max(0, yards)}-yard return"
        case _ if game.drive.is_kickoff:
            detail = f"{next_up} to kick off"
        case _ if game.is_drill and outcome in _LOST_BALL:
            detail = "Back to the 25"
        case Outcome.PUNT:
            detail = f"{_yards(yards)}. {next_up} ball"
        case _ if game.drive.side is not play.side or outcome is Outcome.ONSIDE:
            detail = f"{next_up} ball"
        case Outcome.INCOMPLETE:
            detail = f"{_why_incomplete(game.play)}{down_and_distance(game.drive)}"
        case _:
            detail = f"{'Gain' if yards > 0 else 'Loss'} of {_yards(yards)}" if yards else "No gain"
            if play.side is Side.AWAY and play.stopper is not None and yards < 3:
                carrier = _boar(game, play.stopper)
            detail = f"{carrier}: {detail.lower()}" if carrier else detail
    return Message(TITLES[outcome], detail)
