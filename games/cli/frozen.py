"""Where a packaged build starts: it mends what freezing breaks, then runs the usual command.

The engine is imported late, so that even a library that will not load is reported to the player.
"""

import faulthandler
import io
import os
import sys
import time
import traceback
from contextlib import redirect_stderr, suppress
from typing import TextIO

LOG_FILE = "last-run.log"
_UTF8_LOCALE = "C.UTF-8"


def main() -> int:
    # The frozen interpreter has no UTF-8 mode: in another locale, "é" in its path is fatal, even
    # to importing pathlib.
    foreign = sys.getfilesystemencoding() != "utf-8" and os.environ.get("LC_ALL") != _UTF8_LOCALE
    if sys.platform == "linux" and foreign:
        os.execve("/proc/self/exe", sys.argv, {**os.environ, "LC_ALL": _UTF8_LOCALE})
    _find_bearings()
    if _is_watched():
        from games.cli import main as cli

        return cli.main()
    return _run_and_report()


def _find_bearings() -> None:
    from pathlib import Path

    if sys.platform == "linux":
        # Libraries and assets lie beside the executable, not beside a link to it.
        program = Path("/proc/self/exe").resolve()
        sys.executable, sys.path[:] = str(program), [str(program.parent)]
    elif sys.platform == "darwin":
        sys.executable = os.path.realpath(sys.executable)
        # It starts inside the bundle, where a screenshot would break the signature's seal.
        with suppress(OSError):
            os.chdir(os.environ.get("PWD") or Path.home())
    elif isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe gets the local code page, which cannot hold every name.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def _is_watched() -> bool:
    """Whether someone reads standard error. After a double click, nobody does."""
    return sys.stderr is not None and (len(sys.argv) > 1 or sys.stderr.isatty())


def _run_and_report() -> int:
    log, where = _open_log()
    if sys.stderr is None:  # A Windows program without a console.
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
        sys.stdout = sys.stderr = log
    faulthandler.enable(log)
    with redirect_stderr(io.StringIO()) as complaints:
        status = _run()
    said = complaints.getvalue()
    for stream in {log, sys.stderr}:
        print(said, end="", file=stream, flush=True)
    if status and said.strip():
        reason = said.strip().splitlines()[-1].removeprefix("fivefold: ")
        _alert(f"Fivefold could not run: {reason}\n\n{where}")
    return status


def _run() -> int:
    try:
        from games.cli import main as cli

        return cli.main()
    except SystemExit as request:
        return int(request.code or 0)
    except Exception:
        traceback.print_exc()
        return 1


def _open_log() -> tuple[TextIO, str]:
    """The log, and a sentence that says where it is."""
    from pathlib import Path

    from games import __version__
    from games.core.files import data_folder

    path = data_folder() / LOG_FILE
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        heading = f"Fivefold {__version__} on {sys.platform}, {time.strftime('%Y-%m-%d %H:%M')}\n"
        path.write_text(heading)
        log = path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        nowhere = Path(os.devnull).open("w", errors="replace")  # noqa: SIM115 (open until exit)
        return nowhere, f"No log could be written to {path}: {error.strerror}."
    return log, f"The details are in {path}"


def _alert(text: str) -> None:
    """A dialog of the system's own, since ours need the OpenGL that may be what is missing."""
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, "Fivefold", error_icon)
        return
    import subprocess

    script = 'on run {reason}\ndisplay alert "Fivefold" message reason as critical\nend run'
    for command in (
        ["osascript", "-e", script, text],
        ["zenity", "--error", "--title", "Fivefold", "--no-markup", "--text", text],
        ["kdialog", "--title", "Fivefold", "--error", text],
        ["xmessage", "-center", "-title", "Fivefold", "-default", "okay", text],
    ):
        with suppress(OSError):  # It is not installed, so the next is tried.
            subprocess.run(command, stderr=subprocess.DEVNULL, check=False)
            return


if __name__ == "__main__":
    sys.exit(main())
