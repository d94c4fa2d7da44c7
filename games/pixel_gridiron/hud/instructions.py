"""What the player is told to do: instructions, the round button and the hint line."""

from games.core.sim.rules import ticks
from games.kit.input.controls import Controls
from games.pixel_gridiron.hud.wording import DEFENSE_NAMES, TITLES, Message, kick
from games.pixel_gridiron.rules import habits, huddle
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.plays import kicking
from games.pixel_gridiron.rules.plays.kicking import Kick
from games.pixel_gridiron.rules.state import (
    STOPS,
    Game,
    Outcome,
    Phase,
    PlayKind,
    Side,
)

_HABITS = "run", "throw slants", "go deep"
_PLAY_WORDS: dict[PlayKind | None, str] = {
    PlayKind.RUN: "a run",
    PlayKind.SLANTS: "slants",
    PlayKind.BOMB: "a bomb",
}
_LOOKS = {
    t.Scheme.BASE: "They show their usual defense",
    t.Scheme.BLITZ: "They show a blitz",
    t.Scheme.DEEP: "They are playing deep",
    t.Scheme.STACK: "They crowd the line",
}
_VERDICT = ticks(1.2)
_READS = {
    t.Scheme.STOP_RUN: "They stack the box!",
    t.Scheme.STOP_SLANTS: "They sit on the slants!",
    t.Scheme.STOP_BOMB: "They drop deep and blitz!",
}
THROWS = PlayKind.RUN, PlayKind.SLANTS, PlayKind.BOMB
"""While the passer has the ball, these calls' keys throw to his three receivers."""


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
            return Message(TITLES[play.returning], cheers=ours)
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
        return (
            Message("GOOD CALL!", cheers=True)
            if play.guessed_right
            else Message("WRONG CALL!", f"They called {_PLAY_WORDS.get(play.kind, 'a kick')}")
        )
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
        if len(game.calls) > 1 and game.calls[-1] is game.calls[-2]:
            return Message(
                "Choose a play",
                f"They expect {_PLAY_WORDS.get(game.calls[-1], 'that')} again",
                warns=True,
            )
        return Message("Choose a play", _LOOKS.get(play.scheme, ""))
    if play.kind is PlayKind.KICK:
        return Message(kick(game)) if game.phase is Phase.SET else None
    if play.flight:
        return Message("Ball in the air!")
    detail = warning = _READS.get(play.scheme, "")
    if game.phase is Phase.SET and game.ruleset.play_clock and not warning:
        detail = f"Move, click or press {controls.prompt('juke')} to snap"
    elif game.is_passing and not warning and game.quarter == 1 and game.season.week == 1:
        detail = "A white tag marks an open receiver"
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
    juke, last = prompt("juke"), f"{prompt('season')}: season"
    if game.is_drill:
        last = f"{prompt('timeout')}: timeout"
    throws = "/".join(prompt(kind) for kind in THROWS)
    defending = game.drive.side is Side.AWAY and game.ruleset.active_defense
    verb = "dive" if game.drive.side is Side.AWAY else "juke"
    switch = f"{switch_key(controls)}: switch"
    if controls.hardware.pad_in_use:
        return [
            ("Stick: move", f"{juke}: {verb}", switch if defending else f"{throws}: pass", last)
        ]
    ways = [controls.prompts(way) or ["-"] for way in ("up", "left", "down", "right")]
    moves = ["".join(keys).replace("↑←↓→", "Arrows") for keys in zip(*ways, strict=False)][::-1]
    juke = f"{juke}/click: {verb}"
    if defending:
        sim = f"{prompt('sim')}: sim"
        return [
            (f"{'/'.join(moves)}: move", juke, switch, sim, last),
            (f"{moves[0]}: move", juke, switch, last),
        ]
    return [
        (f"{'/'.join(moves)}: move", juke, f"Drag or {throws}: pass", last),
        (f"{moves[0]}: move", juke, "Drag: pass", last),
    ]
