"""What this computer offers: graphics, audio, gamepads and a place for saves."""

from pathlib import Path
from tempfile import TemporaryFile

from panda3d.core import PandaSystem

from games import __version__
from games.host.platform.engine import Engine


def report(engine: Engine | str, home: Path) -> tuple[list[str], bool]:
    """A line for each, and whether the games can run. `engine` may be why none would open."""
    lines = [f"version: Fivefold {__version__} on Panda3D {PandaSystem.get_version_string()}"]
    if isinstance(engine, str):
        lines += [f"graphics: {engine}", "audio: not checked", "gamepads: not checked"]
    else:
        version = engine.win.get_gsg().get_driver_version()
        kind = "GPU" if engine.has_gpu else "software"
        where = "; no display, so offscreen only" if engine.offscreen else ""
        audio = "ready" if engine.sfxManagerList[0].is_valid() else "no device, so play is silent"
        pads = [pad.name for pad in engine.gamepads]
        lines += [
            f"graphics: OpenGL {version}, {engine.renderer} ({kind}){where}",
            f"audio: {audio}",
            f"gamepads: {', '.join(pads) or 'none'}",
        ]
    try:
        home.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=home).close()
    except OSError as error:
        return [*lines, f"save folder: {home} cannot be written: {error.strerror}"], False
    return [*lines, f"save folder: {home}"], not isinstance(engine, str)
