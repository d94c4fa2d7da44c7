"""What the commands share: opening the app, and writing results."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from games.catalog import GAMES
from games.core.errors import FivefoldError
from games.core.files import data_folder
from games.core.storage.lock import check_lock
from games.core.storage.placement import read_placement
from games.core.storage.settings import read_settings
from games.host.app import SETTINGS_FILE, App, open_app
from games.host.platform.engine import Engine
from games.host.platform.x11_loss import on_display_lost

BY_ID = {game.id: game for game in GAMES}
USUAL_SIZE = (1280, 720)


@contextmanager
def running_app(chosen: Namespace, *, saves: bool = False) -> Iterator[App]:
    """If it `saves`, it refuses to be a second copy, before any window opens."""
    home = data_folder()
    if saves:
        with suppress(OSError):  # Play goes on, and the app says that it cannot save.
            check_lock(home)
    placement = None
    if not (chosen.size or chosen.offscreen):
        placement = read_placement(home, read_settings(home / SETTINGS_FILE))
    engine = Engine(
        placement.window_size if placement else chosen.size or USUAL_SIZE,
        position=placement.window_position if placement else None,
        zoomed=bool(placement and placement.is_first),
        offscreen=chosen.offscreen,
        audio=not (chosen.mute or chosen.offscreen),
    )
    with closing_on_signals(open_app(engine, GAMES, home, placement=placement)) as app:
        yield app


@contextmanager
def closing_on_signals(app: App) -> Iterator[App]:
    """Asked to stop, it finishes the frame and saves."""
    if app.window:
        for name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"} & {*dir(signal)}:
            signal.signal(getattr(signal, name), lambda *_: app.exit())
        if sys.platform == "linux":
            on_display_lost(app.save_now)
    try:
        yield app
    finally:
        app.close()
    if app.writer.failure:
        print(f"fivefold: not everything was saved: {app.writer.failure}", file=sys.stderr)
    for conflict in app.writer.conflicts.values():
        text = f"something else changed {conflict.path}, so this version is in {conflict.own_copy}"
        print(f"fivefold: {text}", file=sys.stderr)


def run_window(app: App, until: Callable[[], bool] = lambda: False) -> None:
    if app.window:
        app.window.run(until)


def print_json(value: object) -> None:
    """In ASCII, so that it reads the same whatever the terminal's encoding."""
    print(json.dumps(msgspec.to_builtins(value)), flush=True)


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise FivefoldError(f"cannot write {path}: {error.strerror}") from error
