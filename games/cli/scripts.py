"""`fivefold run` and `fivefold record`: running a tester's script, and writing one."""

import re
import secrets
import sys
import time
import traceback
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from games.catalog import GAMES
from games.cli.running import BY_ID, USUAL_SIZE, closing_on_signals, write
from games.core.errors import FivefoldError
from games.core.sim.rules import TICK
from games.host.app import open_app
from games.host.platform.engine import Engine


def run(chosen: Namespace) -> None:
    """As `python SCRIPT` would, but in this interpreter, which a packaged build carries."""
    path: Path = chosen.script
    try:
        source = path.read_bytes()
    except OSError as error:
        raise FivefoldError(f"cannot read {path}: {error.strerror}") from error
    script, before = ModuleType("__main__"), sys.modules["__main__"]
    script.__file__ = str(path.resolve())
    sys.modules["__main__"], sys.argv = script, [str(path), *chosen.arguments]
    sys.path.insert(0, str(path.resolve().parent))
    try:
        # A packaged build is optimised, which would drop the script's asserts.
        exec(compile(source, script.__file__, "exec", optimize=0), vars(script))
    except Exception as error:
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, own_frames)
        raise SystemExit(1) from None
    finally:
        sys.modules["__main__"] = before


def record(chosen: Namespace) -> None:
    """With the default settings and a new player's progress, which is what the test will have."""
    from games.testing.recorder import Recorder

    path: Path = chosen.output
    if path.exists() and not chosen.force:
        raise FivefoldError(f"{path} exists; choose another name, or add --force")
    if path.is_dir() or not path.parent.is_dir():
        raise FivefoldError(f"cannot write {path}: it is a folder, or its folder does not exist")
    seed = secrets.randbits(16) if chosen.seed is None else chosen.seed
    engine = Engine(chosen.size or USUAL_SIZE, offscreen=False, audio=not chosen.mute)
    now = time.time()  # It stands still, or a pause would count as time away.
    with (
        TemporaryDirectory() as home,
        closing_on_signals(open_app(engine, GAMES, Path(home), lambda: now)) as app,
    ):
        recorder = Recorder(app, BY_ID[chosen.game], seed, chosen.rules)
        app.start_devices()
        app.start_devices()
        app.overlay.toast("Recording. Close the window to finish.")
        due = time.perf_counter()
        try:
            while not (app.quitting or recorder.finished):
                recorder.frame()
                due = max(due + TICK, time.perf_counter() - TICK)
                time.sleep(max(0, due - time.perf_counter()))
        finally:
            name = re.sub(r"\W", "_", path.stem.removeprefix("test_"), flags=re.ASCII)
            write(path, recorder.test(f"test_{name}").encode())
    print(f"wrote {path}: {recorder.ticks * TICK:.1f} s of {chosen.game}, seed {seed}")
