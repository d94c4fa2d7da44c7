"""What the scoreboard and the cards say."""

from typing import NamedTuple

from games.core.sim.rules import TICK_RATE
from games.kit.input.controls import Controls
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.plays import coach, kicking
from games.pixel_gridiron.rules.state import Drive, Game, Outcome, Phase, PlayKind, Result, Side

HOME_NAME = "Pixel City Boars"
PLAY_NAMES = {
    PlayKind.RUN: "HB RUN",
    PlayKind.SLANTS: "SLANTS",
    PlayKind.BOMB: "BOMB",
    PlayKind.KICK: "KICK/PUNT",
}
THROWS = PlayKind.RUN, PlayKind.SLANTS, PlayKind.BOMB
"""While the passer has the ball, these calls' keys throw to his three receivers."""
_ORDINALS = "1st", "2nd", "3rd", "4th"
_TITLES = {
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
}
_READS = {
    t.Scheme.STOP_RUN: "They stack the box!",
    t.Scheme.STOP_SLANTS: "They sit on the slants!",
    t.Scheme.STOP_BOMB: "They drop deep and blitz!",
}


class Message(NamedTuple):
    title: str
    detail: str = ""


def name_of(game: Game, side: Side) -> str:
    return "Boars" if side is Side.HOME else game.season.opponent.name


def clock(game: Game) -> str:
    if game.quarter == t.OVERTIME:
        return "OT"
    minutes, seconds = divmod(-(-game.clock // TICK_RATE), 60)
    return f"Q{game.quarter} {minutes}:{seconds:02}"


def down_and_distance(drive: Drive) -> str:
    if drive.is_try:
        return "TRY"
    return f"{_ORDINALS[drive.down - 1]} & {'GOAL' if drive.marker == 100 else drive.to_go}"


def ball_on(drive: Drive) -> str:
    """Own and opposite are always as the Boars see them."""
    yard = drive.spot if drive.side is Side.HOME else 100 - drive.spot
    return "MID 50" if yard == 50 else f"OWN {yard}" if yard < 50 else f"OPP {100 - yard}"


def kick(drive: Drive) -> str:
    if drive.is_try:
        return "EXTRA POINT"
    if kicking.is_punt(drive):
        return "PUNT: {}-{} YD".format(*t.PUNT_YARDS)
    return f"FIELD GOAL: {kicking.distance(drive)} YD"


def _yards(yards: int) -> str:
    return f"{abs(yards)} yard{'s' * (abs(yards) != 1)}"


def result(game: Game, card: Result) -> Message:
    outcome, yards = card.outcome, card.yards
    ours, next_up = name_of(game, game.play.side), name_of(game, game.drive.side)
    match outcome:
        case Outcome.QUARTER:
            return Message(f"{_ORDINALS[min(game.quarter, 4) - 1].upper()} QUARTER")
        case Outcome.OVERTIME:
            detail = f"Next score wins. {next_up} ball"
        case Outcome.TOUCHDOWN | Outcome.FIELD_GOAL:
            detail = f"{ours}, {_yards(yards)}"
        case Outcome.TWO_POINTS | Outcome.EXTRA_POINT:
            detail = f"{ours} +{t.TWO_POINTS if outcome is Outcome.TWO_POINTS else t.EXTRA_POINT}"
        case Outcome.SAFETY:
            detail = f"{next_up} +{t.SAFETY}"
        case Outcome.PUNT:
            detail = f"{_yards(yards)}. {next_up} ball"
        case _ if game.drive.side is not game.play.side or outcome is Outcome.HALFTIME:
            detail = f"{next_up} ball"
        case Outcome.INCOMPLETE:
            detail = down_and_distance(game.drive)
        case _:
            detail = f"{'Gain' if yards > 0 else 'Loss'} of {_yards(yards)}" if yards else "No gain"
    return Message(_TITLES[outcome], detail)


def instruction(game: Game, controls: Controls) -> Message | None:
    """What to do now. It stays for as long as it applies."""
    play, drive = game.play, game.drive
    if game.phase is Phase.LIVE and play.caught_at is not None:
        if play.age - play.caught_at < t.JUST_CAUGHT:
            return Message("COMPLETE!")
        return Message("RUN! Find a lane") if play.side is Side.HOME else None
    if play.side is Side.AWAY:
        if game.phase in (Phase.METER, Phase.KICK):
            return Message(f"{name_of(game, Side.AWAY).upper()} {kick(drive).partition(':')[0]}")
        new_series = game.phase in (Phase.CALL, Phase.SET) and drive.down == 1
        return (
            Message(f"DEFEND! Move to steer, {controls.prompt('juke')} to dive")
            if new_series
            else None
        )
    if game.phase is Phase.CALL:
        if drive.is_try:
            return Message("KICK for 1 point, or run or pass for 2")
        if drive.down == 4:
            other = "punt" if kicking.is_punt(drive) else f"kick from {kicking.distance(drive)}"
            return Message(f"4th down! Go for it, or {other}")
        return Message("Choose a play")
    if game.phase not in (Phase.SET, Phase.LIVE):
        return None
    if play.flight:
        return Message("Ball in the air!")
    warning = _READS[play.scheme] if play.scheme in coach.COUNTERS.values() else ""
    if play.kind is PlayKind.RUN or not (play.can_pass or game.phase is Phase.SET):
        return Message("RUN! Find a lane", warning)
    if controls.hardware.pad_in_use:
        return Message("PASS! Press a receiver's button to throw", warning)
    return Message("PASS! Drag/click the field to aim, release to throw", warning)


def hints(controls: Controls) -> list[tuple[str, ...]]:
    """The parts of the hint line: in full, and then for a narrow window."""
    prompt = controls.prompt
    juke, season = prompt("juke"), f"{prompt('season')}: season"
    throws = "/".join(prompt(kind) for kind in THROWS)
    if controls.hardware.pad_in_use:
        return [("Stick: move", f"{juke}: juke", f"{throws}: pass", season)]
    ways = [controls.prompts(way) or ["-"] for way in ("up", "left", "down", "right")]
    moves = ["".join(keys).replace("↑←↓→", "Arrows") for keys in zip(*ways, strict=False)][::-1]
    juke = f"{juke}/click: juke"
    return [
        (f"{'/'.join(moves)}: move", juke, f"Drag or {throws}: pass", season),
        (f"{moves[0]}: move", juke, "Drag: pass", season),
    ]
