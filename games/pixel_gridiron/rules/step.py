"""A new game, and one tick of it."""

from collections.abc import Sequence

from games.core.codec import clone
from games.core.sim.rng import Rng
from games.core.sim.rules import Event
from games.pixel_gridiron.rules import actions as a
from games.pixel_gridiron.rules import downs, huddle, lineups, playbook
from games.pixel_gridiron.rules import events as e
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league import offseason, standings
from games.pixel_gridiron.rules.league.standings import Career, League
from games.pixel_gridiron.rules.motion import move
from games.pixel_gridiron.rules.plays import coach, kicking, live, passing, running, steering
from games.pixel_gridiron.rules.rulesets import RULESETS
from games.pixel_gridiron.rules.season import MAX_COUNT, Season
from games.pixel_gridiron.rules.state import (
    BREAKS,
    LONGEST_PHASE,
    RECEIVERS,
    STOPS,
    Game,
    Outcome,
    Phase,
    PlayKind,
    Side,
    Summary,
)
from games.pixel_gridiron.rules.tuning import Scheme

_STOPPING = 24
"""Ticks that players take to come to rest after the whistle."""
_LONG_RESULTS = Outcome.TOUCHDOWN, Outcome.HALFTIME, Outcome.OVERTIME


def new_game(seed: int, career: Career, rules: str) -> Game:
    ruleset = RULESETS[rules]
    league = _league_this_week(career, seed) if ruleset.league else None
    so_far = Season() if ruleset.drill else league or career
    season = clone(Season(so_far.year, so_far.results, so_far.stats))
    drive = downs.first_down(Side.HOME, t.START_SPOT)
    game = Game(Rng.seeded(seed), season, drive, playbook.line_up(drive, Scheme.BASE), rules=rules)
    game.league, game.timeouts = league, (ruleset.timeouts, ruleset.timeouts)
    if league:
        game.visitor = standings.title_rival(league)
        game.phase = Phase.DRAFT if league.picks else Phase.CALL
    if ruleset.drill:
        game.quarter, game.clock, game.timeouts = 4, t.DRILL, (ruleset.timeouts, 0)
        game.visitor = seed % len(t.OPPONENTS)
    lineups.take_the_field(game)
    return game


def _league_this_week(career: Career, seed: int) -> League:
    league = clone(career.league) if career.league else standings.found(career, seed)
    if league.title_game:
        offseason.begin_next_season(league)
    return league


def step(game: Game, actions: Sequence[a.AnyAction]) -> list[Event]:
    events: list[Event] = []
    for action in actions:
        _apply(game, action, events)
    if game.season_open:
        return events
    if game.age < LONGEST_PHASE:
        game.age += 1
    if game.runoff:
        huddle.run_off(game, events)
    _PHASES[game.phase](game, events)
    return events


def _apply(game: Game, action: a.AnyAction, events: list[Event]) -> None:
    match action:
        case a.Steer(x, y):
            # A fresh push snaps at once. A key still down from the last play waits a moment.
            if (x or y) and game.steer == (0, 0) and not game.season_open:
                huddle.ask_for_snap(game)
            game.steer = x, y
        case a.ToggleSeason():
            game.season_open = not game.season_open and not game.is_drill
            game.play.aim = None
            events.append(e.SeasonToggled())
        case _ if game.season_open:
            pass
        case a.Aim(x, y) if game.is_passing:
            game.play.aim = x, y
        case a.Press():
            _press(game, events)
        case a.Call(kind) if huddle.can_call(game):
            huddle.call_for_boars(game, kind, events)
        case a.Throw(x, y) if game.is_passing:
            passing.throw_at(game, x, y, events)
        case a.ThrowTo(receiver) if game.is_passing:
            passing.throw_to(game, RECEIVERS[receiver], events)
        case a.CallDefense(scheme) if scheme in STOPS and huddle.can_call_defense(game):
            huddle.call_defense(game, scheme, events)
        case a.Switch() if can_switch(game):
            steering.switch(game.play, events)
        case a.SimDrive() if can_simulate(game):
            _simulate_drive(game, events)
        case a.Timeout() if huddle.can_call_timeout(game, Side.HOME):
            huddle.call_timeout(game, Side.HOME, events)
        case a.Onside() if huddle.can_call(game) and kicking.can_kick_onside(game):
            huddle.call_onside(game, events)
        case a.Draft(prospect) if game.league and game.phase is Phase.DRAFT:
            _draft(game, game.league, prospect, events)


def _press(game: Game, events: list[Event]) -> None:
    play = game.play
    match game.phase:
        case Phase.LIVE if play.side is Side.AWAY:
            steering.dive(game, events)
        case Phase.LIVE if not play.flight:
            running.juke(play, game.steer[1], events)
        case Phase.METER if play.side is Side.HOME:
            kicking.kick(game, events)
        case Phase.RESULT if huddle.can_skip(game):
            downs.play_on(game, events)
        case Phase.SET:
            huddle.ask_for_snap(game)
        case Phase.CALL if game.age >= t.HUDDLE:
            huddle.get_on_with_it(game, events)


def _draft(game: Game, league: League, prospect: int | None, events: list[Event]) -> None:
    if prospect is not None:
        if prospect >= len(league.prospects):
            return
        offseason.draft(league, prospect)
        events.append(e.Drafted())
    if prospect is None or not league.picks:
        offseason.end_draft(league)
        lineups.take_the_field(game)
        game.enter(Phase.CALL)


def can_switch(game: Game) -> bool:
    return game.ruleset.active_defense and game.phase is Phase.LIVE and game.play.side is Side.AWAY


def can_simulate(game: Game) -> bool:
    """From the Boars' kickoff until there is a ball for them to run with."""
    drive, play = game.drive, game.play
    if not game.ruleset.active_defense or game.phase in (Phase.FINAL, Phase.DRAFT):
        return False
    if drive.is_kickoff:
        return drive.side is Side.HOME and (game.phase is Phase.RESULT or not play.is_onside)
    if drive.side is Side.HOME or (game.phase is Phase.LIVE and play.side is Side.HOME):
        return False
    calling = game.phase in (Phase.RESULT, Phase.CALL)
    kicks = coach.should_kick(game) if calling else play.kind is PlayKind.KICK
    return not (kicks and kicking.kind(game) is kicking.Kick.PUNT)


def _simulate_drive(game: Game, events: list[Event]) -> None:
    """The very ticks that would pass if the player let go, with their events kept quiet."""
    summary, steer, game.steer = Summary(), game.steer, (0.0, 0.0)
    while not game.is_over:
        clock, drive = game.clock, game.drive
        happened = step(game, ())
        summary.ticks = min(4 * t.QUARTER, summary.ticks + max(0, clock - game.clock))
        events += (event for event in happened if isinstance(event, e.GameEnded))
        if not (happened and game.result):
            continue
        outcome = game.result.outcome
        if outcome in (Outcome.HALFTIME, Outcome.OVERTIME):
            break
        # Besides a result, a timeout may have come, and with it time enough to punt.
        if isinstance(happened[-1], e.Announced) and not (drive.is_try or outcome in BREAKS):
            _add_play(summary, game, outcome, game.result.yards)
        if not can_simulate(game):
            if game.drive.side is Side.AWAY and not game.drive.is_kickoff:
                summary.ending = Outcome.PUNT
            break
    game.steer = steer
    if not game.is_over:
        game.summary = summary
        events.append(e.DriveSimulated())


def _add_play(summary: Summary, game: Game, outcome: Outcome, yards: int) -> None:
    play = game.play
    if play.kind is not PlayKind.KICK:
        summary.plays = min(MAX_COUNT, summary.plays + 1)
        summary.yards += 0 if play.returning else yards
    goes_on = game.drive.side is Side.AWAY and not (game.drive.is_try or game.drive.is_kickoff)
    summary.ending = None if goes_on else outcome


def _show_result(game: Game, events: list[Event]) -> None:
    if game.age < _STOPPING:
        move(game.play.offense + game.play.defense)
    elif game.age >= t.RESULT and game.age >= result_length(game):
        downs.play_on(game, events)


def result_length(game: Game) -> int:
    if game.summary:
        return t.SUMMARY
    if game.has_replay:
        return t.REPLAY_AFTER + t.REPLAY
    return t.CELEBRATION if game.result and game.result.outcome in _LONG_RESULTS else t.RESULT


def _stay(game: Game, events: list[Event]) -> None:
    pass


_PHASES = {
    Phase.CALL: huddle.wait_for_call,
    Phase.SET: huddle.get_set,
    Phase.LIVE: live.run_play,
    Phase.METER: huddle.run_meter,
    Phase.KICK: kicking.follow,
    Phase.RESULT: _show_result,
    Phase.FINAL: _stay,
    Phase.DRAFT: _stay,
}
