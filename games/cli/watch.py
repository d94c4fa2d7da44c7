"""`fivefold demo` and `fivefold replay`: games that nobody is playing."""

import secrets
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from games.cli import video
from games.cli.running import BY_ID, print_json, run_window, running_app, write
from games.core.durations import minutes_and_seconds
from games.core.errors import FivefoldError
from games.core.sim import replay as replays
from games.core.sim.rules import TICK, TICK_RATE, Action, ticks
from games.host.app import App
from games.host.fault_replay import read_fault
from games.host.platform import capture
from games.host.replay_player import ReplayPlayer
from games.host.tick_sources import BotSource, ReplaySource, TickSource
from games.kit.screen import AnyGame

# Offscreen, only the end is drawn, for as long as an effect can linger in the picture.
_DRAWN_TICKS = ticks(3)


def demo(chosen: Namespace) -> None:
    game = BY_ID[chosen.game]
    seed = secrets.randbits(32) if chosen.seed is None else chosen.seed
    seconds = 60 if chosen.seconds is None and chosen.offscreen else chosen.seconds
    source = BotSource(game, seed, chosen.bot, ruleset=chosen.rules)
    run = source.session.run
    run.log_limit = replays.MAX_TICKS
    last = source.last_tick = None if seconds is None else ticks(seconds)
    if chosen.offscreen and last is not None:
        while run.tick < last - _DRAWN_TICKS:
            source.advance()
    with running_app(chosen) as app:
        _present(app, game, source)
        _play(app, lambda: run.tick == last)
        _save_screenshot(app, chosen)
    if chosen.record:
        write(chosen.record, msgspec.json.encode(run.replay()))
    if chosen.json:
        bot = chosen.bot or next(iter(game.bots))
        print_json({**_outcome(game, seed, run.tick, run.state), "bot": bot})
        return
    figures = (
        f"{record.label} {record.show(value)}"
        for record in game.rules.records
        if (value := record.measure(run.state)) is not None
    )
    ending = "" if run.over_at is None else f", over at {minutes_and_seconds(run.over_at * TICK)}"
    print("; ".join([f"{game.id}, seed {seed}: {run.tick / TICK_RATE:g} s{ending}", *figures]))


def replay(chosen: Namespace) -> None:
    recording = replays.read(chosen.file, {game.id: game.rules for game in BY_ID.values()})
    game, fault = BY_ID[recording.game], read_fault(chosen.file)
    if ticks(chosen.start or 0) > recording.ticks:
        raise FivefoldError(f"--from is past the end, at {recording.ticks / TICK_RATE:g} s")
    checking, whole = chosen.verify or chosen.json, chosen.start is None and chosen.end is None
    chosen.offscreen |= bool(checking or chosen.video)
    if chosen.video:
        video.check(chosen.video)
        chosen.size = chosen.size or video.SIZES[chosen.video.suffix.lower()]
    if fault and fault.input and chosen.offscreen and whole and not (checking or chosen.video):
        _reproduce(chosen)
    elif chosen.screenshot or chosen.video or not checking:
        with running_app(chosen) as app:
            _show(app, game, recording, chosen)
    if checking:
        _verify(game, recording, as_json=chosen.json, of_fault=fault is not None)


def _verify(
    game: AnyGame, recording: replays.Replay[Action], *, as_json: bool, of_fault: bool
) -> None:
    try:
        state = replays.verify(game.rules, recording, of_fault=of_fault)
    except replays.ReplayError as error:
        if as_json:
            print_json({"game": game.id, "verified": False, "error": str(error)})
        raise
    hashed = recording.hashes[-1][0] if recording.hashes else 0
    if as_json:
        outcome = _outcome(game, recording.seed, recording.ticks, state)
        checked = {"verified": True, "verified_ticks": hashed}
        print_json({**outcome, "actions": len(recording.moves), **checked})
    else:
        short = f"; a fault cut it short, so its hashes end at tick {hashed}"
        counts = f"{recording.ticks} ticks, {len(recording.moves)} actions"
        print(f"verified: {game.id}, {counts}{short * (hashed < recording.ticks)}")


def _outcome(game: AnyGame, seed: int, played: int, state: Any) -> dict[str, object]:
    return {
        "game": game.id,
        "rules": state.rules,
        "seed": seed,
        "ticks": played,
        "seconds": played / TICK_RATE,
        "over": game.rules.is_over(state),
        "won": game.rules.is_won(state),
        "records": {record.key: record.measure(state) for record in game.rules.records},
    }


def _show(app: App, game: AnyGame, recording: replays.Replay[Action], chosen: Namespace) -> None:
    source = ReplaySource(game, recording)
    first = ticks(chosen.start or 0)
    last = recording.ticks if chosen.end is None else min(ticks(chosen.end), recording.ticks)
    if chosen.offscreen and not chosen.video:
        source.timeline.load(last)  # It stops short at a fault, which is then the end to draw.
        source.seek(min(last, source.timeline.loaded_ticks) - _DRAWN_TICKS)
    player = _present(app, game, source)
    if player is None:
        return
    if first and (chosen.video or not chosen.offscreen):
        player.seek(first)
    try:
        if chosen.video:
            whole = chosen.start is None and chosen.end is None
            video.export(app, player, last, chosen.video, skip_idle=whole)
        elif chosen.offscreen or chosen.screenshot or chosen.end is not None:
            _play(app, lambda: player.ended or player.tick >= last)
        if not (chosen.offscreen or chosen.screenshot or app.quitting):
            if chosen.end is not None and app.replay_bar:
                player.set_pace(player.speed, held=True)
                player.seek(last)
            run_window(app)
    except FivefoldError:
        raise
    except Exception:
        with suppress(Exception):  # The frame that raised is half drawn, so take the one before.
            player.seek(player.tick - 1)
        _save_screenshot(app, chosen)
        raise
    _save_screenshot(app, chosen)
    if source.failure:
        raise source.failure


def _reproduce(chosen: Namespace) -> None:
    from games.testing import Driver, reproduce

    with Driver(games=list(BY_ID.values())) as driver:
        try:
            reproduce(driver, chosen.file)
        finally:
            _save_screenshot(driver.app, chosen)


def _present(app: App, game: AnyGame, source: TickSource) -> ReplayPlayer | None:
    """Offscreen, nothing of the host's lies over the picture."""
    app.present(game, source)
    player = app.replay_bar.player if app.replay_bar else None
    if not app.window:
        app.visible, app.replay_bar = False, None
        app.overlay.skip_fade()
    app.step(0)
    return player


def _play(app: App, until: Callable[[], bool]) -> None:
    run_window(app, until)
    while not app.window and not until():
        app.step(TICK)


def _save_screenshot(app: App, chosen: Namespace) -> None:
    if chosen.screenshot:
        app.picture()  # Mesa rounds some colours otherwise in a process's first frame.
        write(chosen.screenshot, capture.png(app.picture()))
