"""Exporting a replay as a GIF or an MP4, through the optional `video` extra."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, cast

from games.core.errors import FivefoldError
from games.core.sim.rules import TICK, TICK_RATE
from games.host.app import App
from games.host.replay_player import ReplayPlayer

SIZES = {".gif": (640, 360), ".mp4": (1280, 720)}
"""Unless --size gives another."""
_FPS = {".gif": 20, ".mp4": 30}
# Players need H.264's common pixel format, which needs even sides.
_MP4 = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p"
_MP4 += " -preset veryfast -crf 20 -movflags +faststart"
_LOSSLESS = "-c:v libx264rgb -preset ultrafast -crf 0"
# A fixed dither pattern keeps what stands still the same in each frame, and so the file small.
_GIF = "-lavfi paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle"


def check(path: Path) -> None:
    """Refuse at once what would only fail after all the drawing."""
    try:
        for module in ("imageio_ffmpeg", "tqdm"):
            import_module(module)
    except ImportError as error:
        raise FivefoldError(
            "--video needs Fivefold as a Python package, with its extra: pip install '.[video]'"
        ) from error
    if path.is_dir() or not path.parent.is_dir():
        raise FivefoldError(f"cannot write {path}: it is a folder, or its folder does not exist")


def export(app: App, player: ReplayPlayer, last: int, path: Path, *, skip_idle: bool) -> None:
    """From where the player stands. The file appears only when it is whole."""
    suffix = path.suffix.lower()
    frames = _frames(app, player, last, TICK_RATE // _FPS[suffix], skip_idle)
    source = "-f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i -".format(*app.engine.size, _FPS[suffix])
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".fivefold-") as folder:
            if suffix == ".mp4":
                _ffmpeg(folder, f"{source} {_MP4} out.mp4", frames)
            else:  # Its palette depends on every frame, and a long one would not fit in memory.
                _ffmpeg(folder, f"{source} {_LOSSLESS} all.mkv", frames)
                _ffmpeg(folder, "-i all.mkv -vf palettegen palette.png")
                _ffmpeg(folder, f"-i all.mkv -i palette.png {_GIF} out.gif")
            Path(folder, f"out{suffix}").replace(path)
    except OSError as error:
        raise FivefoldError(f"cannot write {path}: {error.strerror or error}") from error


def _frames(
    app: App, player: ReplayPlayer, last: int, ticks_each: int, skip_idle: bool
) -> Iterator[bytes]:
    player.timeline.load(last)
    if app.runner:
        app.runner.controls.hardware.on_screen_controls = False
    app.step(0)
    app.picture()  # Only an exact one waits for all the shaders.
    layout = "{percentage:3.0f}%|{bar}| {elapsed}, {remaining} left"
    # By name, so that the freezer leaves the extra out of the packaged builds.
    with import_module("tqdm").tqdm(total=max(1, last - player.tick), bar_format=layout) as bar:
        while True:
            yield app.picture(exact=False).tobytes()
            before = player.tick
            if skip_idle:
                player.skip_idle()
            app.step(min(ticks_each, last - player.tick) * TICK)
            bar.update(player.tick - before)
            if player.source.failure:
                raise player.source.failure
            if player.tick >= last:
                return


def _ffmpeg(folder: str, arguments: str, frames: Iterator[bytes] | None = None) -> None:
    command = [import_module("imageio_ffmpeg").get_ffmpeg_exe(), "-v", "error", *arguments.split()]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stderr=pipe) as process:
        with suppress(BrokenPipeError):  # It has given up, and says why below.
            for frame in frames or ():
                cast(BinaryIO, process.stdin).write(frame)
        complaint = process.communicate()[1].decode(errors="replace").strip()
    if process.returncode:
        raise OSError(complaint.rpartition("\n")[2] or "ffmpeg failed")
