"""Staging situations on the field."""

from games.pixel_gridiron.rules import RULES, downs, lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import Call, Draft, Press
from games.pixel_gridiron.rules.league.standings import Career
from games.pixel_gridiron.rules.playbook import line_up
from games.pixel_gridiron.rules.season import Score, Season
from games.pixel_gridiron.rules.state import Drive, Phase, PlayKind, Side

HOME, AWAY = Side.HOME, Side.AWAY
step = RULES.step


def situation(spot=25, *, side=HOME, down=1, to_go=10, score=(0, 0), is_try=False, seed=1, **game):
    state = RULES.new_state(seed, Season(), "classic")
    state.drive = Drive(side, spot, min(100, spot + to_go), down, is_try=is_try)
    state.play = line_up(state.drive, t.Scheme.BASE)
    state.score = Score(*score)
    for name, value in game.items():
        setattr(state, name, value)
    return state


def league_situation(
    spot=25, *, side=HOME, down=1, to_go=10, score=(0, 0), seed=1, rules="league", **game
):
    """With average players on both sides, so that no rating bends a number."""
    state = RULES.start(seed, rules)
    state.drive, state.score = Drive(side, spot, min(100, spot + to_go), down), Score(*score)
    if state.league:
        state.league.rivals = [(50, 50)] * 4
        for athlete in state.league.roster:
            athlete.ratings = 50, 50
    for name, value in game.items():
        setattr(state, name, value)
    lineups.take_the_field(state)
    return state


def kickoff(side, **how):
    game = league_situation(**how)
    downs.kick_off(game, side)
    lineups.take_the_field(game)
    return game


def finish(career, score, seed=1):
    """Next week's league game, ended at this score and added to the career."""
    game = RULES.new_state(seed, career, "league")
    step(game, [Draft(None)])
    game.quarter, game.clock, game.score = 4, 0, Score(*score)
    downs.play_on(game, [])
    RULES.bank_run(career, game)
    return game


def career_after(*scores):
    career = Career()
    for score in scores:
        finish(career, score)
    return career


def run_until(game, done, limit=3000):
    events = []
    for _ in range(limit):
        if done():
            return events
        events += step(game, [])
    raise AssertionError(f"still in {game.phase} after {limit} ticks")


def until_phase(game, *phases):
    return run_until(game, lambda: game.phase in phases)


def snap(game, kind=PlayKind.RUN):
    if game.drive.side is HOME:
        step(game, [Call(kind), Press()])
    else:
        game.play.kind = kind
        game.enter(Phase.SET)
    until_phase(game, Phase.LIVE)
    return game


def carrier(game):
    return game.play.offense[game.play.carrier]


def clear_the_field(game):
    """The defence stands frozen beyond the far sideline."""
    for man in game.play.defense:
        man.y, man.reacts_at = t.TOP - t.APRON, t.WHISTLE
        man.vx = man.vy = man.want_x = man.want_y = 0.0
    for player in game.play.offense[4:]:
        player.reacts_at = t.WHISTLE
    return game


def tackle_at(game, yards):
    """A run that ends with the carrier standing on this yard line, and a defender upon him."""
    snap(game)
    runner, man = carrier(game), game.play.defense[0]
    runner.x = man.x = game.play.side.x_of(yards)
    runner.y = man.y = t.MIDDLE
    runner.route, game.play.steered, game.play.juke_ready_at = [], True, t.WHISTLE
    step(game, [])
    assert game.phase is Phase.RESULT
    return game.result


def kick_at(game, meter):
    step(game, [Call(PlayKind.KICK)])
    game.play.meter = meter
    step(game, [Press()])
    until_phase(game, Phase.RESULT)
    return game.result


def next_card(game):
    downs.play_on(game, [])
    return game.result


def where(game):
    drive = game.drive
    return drive.side, drive.spot, drive.down, drive.to_go


def points(game):
    return game.score.home, game.score.away
