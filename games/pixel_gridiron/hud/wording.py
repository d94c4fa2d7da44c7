"""What the scoreboard and the cards say."""

from typing import NamedTuple

from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE, ticks
from games.kit.input.controls import Controls
from games.pixel_gridiron.rules import habits, huddle, lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league.names import surname
from games.pixel_gridiron.rules.plays import kicking
from games.pixel_gridiron.rules.plays.kicking import Kick
from games.pixel_gridiron.rules.state import (
    STOPS,
    Drive,
    Game,
    Outcome,
    Phase,
    PlayKind,
    Result,
    Side,
    Summary,
)

HOME_NAME = "Pixel City Boars"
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
_HABITS = "run", "throw slants", "go deep"
_LOST_BALL = Outcome.INTERCEPTED, Outcome.TURNOVER, Outcome.NO_GOOD, Outcome.PUNT, Outcome.TOUCHBACK
_VERDICT = ticks(1.2)
_READS = {
    t.Scheme.STOP_RUN: "They stack the box!",
    t.Scheme.STOP_SLANTS: "They sit on the slants!",
    t.Scheme.STOP_BOMB: "They drop deep and blitz!",
}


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


def _summary(game: Game, summary: Summary) -> Message:
    ending = summary.ending
    title = "THEY MUST PUNT" if ending is Outcome.PUNT else _TITLES[ending] if ending else "TIME UP"
    if ending is Outcome.TOUCHDOWN:
        title = f"{name_of(game, game.drive.side).upper()} TOUCHDOWN"
    plays = f"{summary.plays} play{'s' * (summary.plays != 1)}"
    time = minutes_and_seconds(summary.ticks / TICK_RATE)
    return Message(title, f"{game.opponent.name}: {plays}, {summary.yards} yd, {time}")


def result(game: Game, shown: Result) -> Message:
    if game.summary:
        return _summary(game, game.summary)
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
            detail = down_and_distance(game.drive)
        case _:
            detail = f"{'Gain' if yards > 0 else 'Loss'} of {_yards(yards)}" if yards else "No gain"
            if play.side is Side.AWAY and play.stopper is not None and yards < 3:
                carrier = _boar(game, play.stopper)
            detail = f"{carrier}: {detail.lower()}" if carrier else detail
    return Message(_TITLES[outcome], detail)


def instruction(game: Game, controls: Controls) -> Message | None:
    """What to do now. It stays for as long as it applies."""
    if game.runoff > 1 and game.phase is Phase.RESULT:
        return Message("The clock is running!", _timeout_hint(game, controls), warns=True)
    if game.phase in (Phase.RESULT, Phase.FINAL, Phase.DRAFT):
        return None
    if game.phase is Phase.LIVE and (news := _news(game)):
        return news
    message = (_on_offense if game.play.side is Side.HOME else _on_defense)(game, controls)
    if game.runoff > 1 and message:
        return message._replace(detail=_timeout_hint(game, controls) or "Lining up", warns=True)
    return message


def _timeout_hint(game: Game, controls: Controls) -> str:
    can_stop = huddle.can_call_timeout(game, Side.HOME)
    return f"{controls.prompt('timeout')} stops the clock" if can_stop else ""


def _news(game: Game) -> Message | None:
    """Of a ball that has been caught, dropped or taken away."""
    play = game.play
    ours = play.side is Side.HOME
    if play.flight and play.flight.is_fumble:
        return Message("FUMBLE!", cheers=not ours)
    if play.caught_at is None:
        return None
    fresh = play.age - play.caught_at < t.JUST_CAUGHT
    if play.returning:
        if fresh and play.returning in (Outcome.INTERCEPTED, Outcome.FUMBLE):
            return Message(_TITLES[play.returning], cheers=ours)
        return Message("RUN IT BACK!" if ours else "STOP THE RETURN!")
    return Message("COMPLETE!") if fresh else Message("RUN! Find a lane") if ours else None


def _scouting_report(game: Game) -> Message:
    formation = game.play.formation
    habit = habits.habit(game, formation)
    first, second, _ = sorted(range(3), key=lambda play: -habit[play])
    likes = f"mostly {_HABITS[first]}"
    if habit[second] > habit[first] / 3:
        likes = f"{_HABITS[first]} or {_HABITS[second]}"
    title = f"{formation.upper()}: they {likes}"
    if (expected := habits.expected_call(game)) in STOPS:
        return Message(title, f"They expect {DEFENSE_NAMES[expected]} again", warns=True)
    drive = game.drive
    if drive.down >= 3 and drive.to_go >= 6:
        return Message(title, "But this is a passing down")
    return Message(title, "Short yardage: watch the run" if drive.to_go <= 2 else "Call a defense")


def _on_defense(game: Game, controls: Controls) -> Message | None:
    play = game.play
    if play.kind is PlayKind.KICK and not play.returning:
        return Message(f"{game.opponent.name.upper()} {kick(game).partition(':')[0]}")
    if game.phase is Phase.CALL and huddle.can_call_defense(game):
        return _scouting_report(game)
    if game.phase is Phase.LIVE and play.scheme in STOPS and play.age < _VERDICT:
        return Message("GOOD CALL!", cheers=True) if play.guessed_right else Message("WRONG CALL!")
    dive = controls.prompt("juke")
    if game.ruleset.active_defense:
        if game.phase is not Phase.SET:
            return None
        return Message(
            "DEFEND! Steer at the ball", f"{dive} dives, {switch_key(controls)} switches"
        )
    new_series = game.phase in (Phase.CALL, Phase.SET) and game.drive.down == 1
    return Message(f"DEFEND! Move to steer, {dive} to dive") if new_series else None


def switch_key(controls: Controls) -> str:
    """On a pad, the buttons that throw also switch, and are easier to reach."""
    return controls.prompt(THROWS[-1] if controls.hardware.pad_in_use else "switch")


def _on_offense(game: Game, controls: Controls) -> Message | None:
    play, drive = game.play, game.drive
    if game.phase is Phase.CALL:
        if drive.is_kickoff:
            return Message(
                "Kick off, or try an onside kick" if kicking.can_kick_onside(game) else "Kickoff"
            )
        if drive.is_try:
            return Message("KICK for 1 point, or run or pass for 2")
        if drive.down == 4:
            punts = kicking.kind(game) is Kick.PUNT
            other = "punt" if punts else f"kick from {kicking.distance(drive)}"
            return Message(f"4th down! Go for it, or {other}")
        return Message("Choose a play")
    if play.kind is PlayKind.KICK:
        return Message(kick(game)) if game.phase is Phase.SET else None
    if play.flight:
        return Message("Ball in the air!")
    detail = warning = _READS.get(play.scheme, "")
    if game.phase is Phase.SET and game.ruleset.play_clock and not warning:
        detail = f"Move, click or press {controls.prompt('juke')} to snap"
    if play.kind is PlayKind.RUN or not (play.can_pass or game.phase is Phase.SET):
        title = "RUN! Find a lane"
    elif controls.hardware.pad_in_use:
        title = "PASS! Press a receiver's button to throw"
    else:
        title = "PASS! Drag/click the field to aim, release to throw"
    return Message(title, detail, warns=bool(warning))


def one_button(game: Game) -> str:
    """What the round button does now."""
    ours, kicks = game.play.side is Side.HOME, game.play.kind is PlayKind.KICK
    match game.phase:
        case Phase.RESULT:
            return "SKIP"
        case Phase.CALL if game.drive.is_kickoff:
            return "KICK" if ours else "WAIT"
        case Phase.CALL if huddle.can_call_defense(game):
            return "GO"
        case Phase.SET | Phase.METER | Phase.KICK if kicks:
            return "KICK" if ours else "WAIT"
        case Phase.SET if ours and game.ruleset.play_clock:
            return "SNAP"
        case _:
            return "JUKE" if ours else "DIVE"


def hints(game: Game, controls: Controls) -> list[tuple[str, ...]]:
    """The parts of the hint line: in full, and then for a narrow window."""
    prompt = controls.prompt
    juke, season = prompt("juke"), f"{prompt('season')}: season"
    throws = "/".join(prompt(kind) for kind in THROWS)
    defending = game.drive.side is Side.AWAY and game.ruleset.active_defense
    verb = "dive" if game.drive.side is Side.AWAY else "juke"
    switch = f"{switch_key(controls)}: switch"
    if controls.hardware.pad_in_use:
        return [
            ("Stick: move", f"{juke}: {verb}", switch if defending else f"{throws}: pass", season)
        ]
    ways = [controls.prompts(way) or ["-"] for way in ("up", "left", "down", "right")]
    moves = ["".join(keys).replace("↑←↓→", "Arrows") for keys in zip(*ways, strict=False)][::-1]
    juke = f"{juke}/click: {verb}"
    if defending:
        sim = f"{prompt('sim')}: sim"
        return [
            (f"{'/'.join(moves)}: move", juke, switch, sim, season),
            (f"{moves[0]}: move", juke, switch, season),
        ]
    return [
        (f"{'/'.join(moves)}: move", juke, f"Drag or {throws}: pass", season),
        (f"{moves[0]}: move", juke, "Drag: pass", season),
    ]
