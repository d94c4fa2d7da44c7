"""Playing a fault's replay again, with the player's own keys and clicks if it holds them."""

from itertools import groupby
from pathlib import Path
from typing import Any

from games.core import codec
from games.core.sim import replay as replays
from games.core.sim.records import Records
from games.core.sim.rules import TICK, TICK_RATE
from games.core.sim.run import Run, SavedRun
from games.host.fault_replay import read_fault
from games.host.input_log import RecentInput
from games.host.tick_sources import PlayerSource, unsaved_session
from games.kit.screen import AnyGame
from games.testing.driver import Driver

_SCREEN_SETTINGS = ("bindings", "ui_scale", "on_screen_controls", "quality", "shake", "flashes")


def reproduce(driver: Driver, path: Path | str) -> None:
    """Raises what the fault raised, for as long as the bug is there. It writes no save."""
    games = driver.app.games
    replay = replays.read(Path(path), {game.id: game.rules for game in games.values()})
    fault = read_fault(Path(path))
    if fault is None or fault.input is None:
        playback = driver.replay(path)
        playback.seek(playback.duration)
        return
    _stage(driver, games[replay.game], fault.input)
    played = 0
    for tick, inputs in groupby(fault.input.inputs, lambda each: each.tick):
        _wait(driver, tick - played)
        with driver.at_once():
            for _, call, arguments in inputs:
                getattr(driver, call)(*arguments)
        played = tick + 1
    _wait(driver, fault.input.ticks + 1 - played)


def _stage(driver: Driver, game: AnyGame, recent: RecentInput) -> None:
    rules = game.rules
    with codec.reading("the fault's starting point is damaged"):
        state = codec.restore(recent.state, rules.state_type)
        session = unsaved_session(game, recent.seed, state.rules)
        session.save.progress = codec.restore(recent.progress, rules.progress_type)
        session.save.records = codec.restore(recent.records, Records)
        saved = SavedRun[Any, Any](
            seed=recent.seed, state=state, tick=recent.tick, over_at=recent.over_at
        )
    session.run = Run(game.id, rules, saved)
    for name in _SCREEN_SETTINGS:
        setattr(driver.app.settings, name, getattr(recent.settings, name))
    driver.resize(*recent.size)
    driver.app.present(game, PlayerSource(session))
    driver.step(0)


def _wait(driver: Driver, ticks: int) -> None:
    """The second before an input passes a tick to the frame, as it did for the player."""
    driver.advance(max(0, ticks - TICK_RATE) * TICK)
    if ticks > 0:
        driver.step(min(ticks, TICK_RATE))
