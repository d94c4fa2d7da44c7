"""What the commands share: opening the app, and writing results."""

import json
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from games.catalog import GAMES
from games.core.errors import FivefoldError
from games.core.files import data_folder
from games.core.storage import settings
from games.host.app import SETTINGS_FILE, App, open_app
from games.host.platform.engine import Engine

BY_ID = {game.id: game for game in GAMES}
USUAL_SIZE = (1280, 720)


@contextmanager
def running_app(chosen: Namespace) -> Iterator[App]:
    home = data_folder()
    preferences = settings.read(home / SETTINGS_FILE)
    preferred = preferences[0]
    engine = Engine(
        chosen.size or (USUAL_SIZE if chosen.offscreen else preferred.window_size),
        position=preferred.window_position,
        offscreen=chosen.offscreen,
        audio=not (chosen.mute or chosen.offscreen),
    )
    with closing_on_signals(open_app(engine, GAMES, home, preferences=preferences)) as app:
        yield app


@contextmanager
def closing_on_signals(app: App) -> Iterator[App]:
    """Asked to stop, it finishes the frame and saves."""
    for request in (signal.SIGINT, signal.SIGTERM) if app.window else ():
        signal.signal(request, lambda *_: app.quit())
    try:
        yield app
    finally:
        app.close()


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
