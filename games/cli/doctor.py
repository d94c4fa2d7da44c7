"""`fivefold doctor`: what this computer offers in graphics, audio, gamepads and room for saves."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from panda3d.core import PandaSystem

from games import __version__
from games.cli.running import print_json
from games.core.errors import FivefoldError
from games.core.files import data_folder
from games.core.storage.lock import AlreadyRunning, FolderLock, check_lock
from games.host.platform.engine import Engine, has_display
from games.host.platform.pads import Pads


def doctor(chosen: Namespace) -> None:
    home, problems = data_folder(), []
    report = {"version": f"Fivefold {__version__} on Panda3D {PandaSystem.get_version_string()}"}
    try:
        report |= _devices(Engine((320, 180), offscreen=not has_display()))
    except FivefoldError as error:
        problems.append(str(error))
        report |= {"graphics": str(error), "audio": "not checked", "gamepads": "not checked"}
    report["save folder"] = str(home)
    if obstacle := _obstacle_to_saving(home):
        problems.append("progress cannot be saved")
        report["save folder"] += f" cannot be written: {obstacle}"
    if chosen.json:
        facts = {key.replace(" ", "_"): value for key, value in report.items()}
        print_json({**facts, "ok": not problems, "problems": problems})
    else:
        print("\n".join(f"{key}: {value}" for key, value in report.items()), flush=True)
    if problems:
        raise FivefoldError(problems[0])


def _devices(engine: Engine) -> dict[str, str]:
    version = engine.win.get_gsg().get_driver_version()
    kind = "GPU" if engine.has_gpu else "software"
    where = "; no display, so offscreen only" if engine.offscreen else ""
    return {
        "graphics": f"OpenGL {version}, {engine.renderer} ({kind}){where}",
        "audio": "ready" if engine.sfxManagerList[0].is_valid() else "no device, so play is silent",
        "gamepads": ", ".join(Pads().names) or "none",
    }


def _obstacle_to_saving(home: Path) -> str | None:
    """Running once as another user, as with sudo, leaves a lock or folders that only it can use."""
    tried = home
    try:
        home.mkdir(parents=True, exist_ok=True)
        for tried in (home, *home.glob("profiles"), *home.glob("profiles/*/")):
            TemporaryFile(dir=tried).close()
        tried = FolderLock(home).path
        with suppress(AlreadyRunning):  # That copy can save, so the folder is sound.
            check_lock(home)
    except OSError as error:
        return f"{error.strerror}{'' if tried == home else f' ({tried.relative_to(home)})'}"
    return None
