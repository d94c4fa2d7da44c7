"""The `fivefold` command: what it accepts, and how it fails."""

import argparse
import errno
import gc
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

# Our matrices are tiny, and numpy's idle threads would spin on the other cores as we start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.disable()  # Imports make no garbage, yet looking for it takes a tenth of their time.

from games import __version__
from games.catalog import GAMES
from games.cli import clan as clan_commands
from games.cli import commands, daily, doctor, scripts, video, watch
from games.cli.running import BY_ID
from games.core.errors import FivefoldError
from games.core.sim.replay import MAX_TICKS
from games.core.sim.rules import TICK_RATE
from games.host.platform.capture import misnamed

gc.freeze()
gc.enable()

LARGEST_SIDE, MAX_TOKENS, LARGEST_SEED = 8192, 100_000, (1 << 63) - 1
_OUTPUT_ERRORS = {errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF}
_IDS = [game.id for game in GAMES]
SCENES = ["launcher", *_IDS, *(f"{game}:crowded" for game in _IDS), "tokens:1000"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"fivefold: {_one_line(message)}\n")

    def _print_message(self, message: str, file: Any = None) -> None:
        """argparse would hide that its help could not be written."""
        print(message, end="", file=file, flush=True)


def _one_line(message: object) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(message))


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not sides or not all(1 <= int(side) <= LARGEST_SIDE for side in sides.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x720, with sides from 1 to {LARGEST_SIDE}"
        )
    return int(sides[1]), int(sides[2])


def _number(kind: Callable[[str], float], most: int, what: str) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if 0 <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not {what} from 0 to {most}")

    return parse


def _output(suffix: str) -> Callable[[str], Path]:
    def parse(text: str) -> Path:
        if misnamed(Path(text), suffix):
            hint = "; for a video, use `replay --video`" * (Path(text).suffix in video.SIZES)
            raise argparse.ArgumentTypeError(f"it writes a {suffix} file, not {text!r}{hint}")
        return Path(text)

    return parse


def _video(text: str) -> Path:
    if Path(text).suffix.lower() not in video.SIZES:
        raise argparse.ArgumentTypeError(f"{text!r} must end in {' or '.join(video.SIZES)}")
    return Path(text)


def _game(text: str) -> str:
    if text not in _IDS:
        raise argparse.ArgumentTypeError(f"unknown game {text!r}; there are {', '.join(_IDS)}")
    return text


def _scene(text: str) -> str:
    if text.startswith("tokens:"):
        _number(int, MAX_TOKENS, "a number of tokens")(text.removeprefix("tokens:"))
    elif text not in SCENES:
        raise argparse.ArgumentTypeError(
            f"unknown scene {text!r}; there are launcher, tokens:N, and ID or ID:crowded "
            f"for {', '.join(_IDS)}"
        )
    return text


def _parser() -> _Parser:
    parser = _Parser(prog="fivefold", description="Five games. With no command, the launcher.")
    parser.add_argument("--version", action="version", version=f"Fivefold {__version__}")
    parser.set_defaults(run=commands.launch, size=None, offscreen=False, mute=False)
    choices = parser.add_subparsers(title="commands", metavar="COMMAND")
    seconds = {
        "metavar": "S",
        "type": _number(float, MAX_TICKS // TICK_RATE, "a number of seconds"),
    }
    options: dict[str, dict[str, Any]] = {
        "game": {"metavar": "GAME", "type": _game},
        "file": {"metavar": "FILE", "type": Path},
        "scenes": {"metavar": "SCENE", "nargs": "*", "type": _scene, "default": SCENES},
        "--seed": {
            "metavar": "N",
            "type": _number(int, LARGEST_SEED, "a whole number"),
            "help": "a new run from this seed; no save is written",
        },
        "--rules": {"metavar": "NAME", "help": "a ruleset; classic is the first release's"},
        "--size": {"metavar": "WxH", "type": _size},
        "--seconds": {**seconds, "help": "of game time; 60 by default when offscreen"},
        "--from": {**seconds, "dest": "start", "help": "start so many seconds in"},
        "--to": {**seconds, "dest": "end", "help": "stop so many seconds in"},
        "--video": {"metavar": "OUT", "type": _video, "help": "export a .gif or an .mp4"},
        "script": {"metavar": "SCRIPT", "type": Path},
        "arguments": {"metavar": "...", "nargs": argparse.REMAINDER, "help": "for the script"},
        "-o/--output": {"metavar": "TEST", "type": _output(".py"), "default": "test_recorded.py"},
        "--force": {"action": "store_true", "help": "replace the file if it exists"},
        "--bot": {"metavar": "NAME", "help": "by default the game's best"},
        "--screenshot": {"metavar": "PNG", "type": _output(".png"), "help": "save the last frame"},
        "--record": {"metavar": "FILE", "type": _output(".json"), "help": "save a replay"},
        "--fullscreen": {"action": "store_true"},
        "--mute": {"action": "store_true"},
        "--offscreen": {"action": "store_true", "help": "with no window, as fast as possible"},
        "--verify": {"action": "store_true", "help": "only check it, with no graphics"},
        "--json": {"action": "store_true", "help": "one object a line"},
    }
    for name, run, summary, accepted in (
        ("list", commands.list_games, "one game a line, id first", "--json"),
        ("play", commands.play, "play one game", "game --seed --rules --size --fullscreen --mute"),
        (
            "demo",
            watch.demo,
            "let a bot play",
            "game --bot --seed --rules --seconds --size --offscreen --screenshot --record --json",
        ),
        (
            "replay",
            watch.replay,
            "watch, verify or export a replay",
            "file --verify --from --to --size --offscreen --screenshot --video --json",
        ),
        ("run", scripts.run, "run a script that uses Driver or Sim", "script arguments"),
        (
            "record",
            scripts.record,
            "play, and get a pytest file that plays the same",
            "game -o/--output --force --seed --rules --size --mute",
        ),
        ("daily", daily.daily, "the day's challenges, and your results", "--json"),
        ("bench", commands.bench, "time whole frames", "scenes --seed --size --offscreen --json"),
        ("doctor", doctor.doctor, "check graphics, audio, gamepads and the save folder", "--json"),
    ):
        command = choices.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        for option in accepted.split():
            command.add_argument(*option.split("/"), **options[option])
    clan_commands.add_to(choices)
    return parser


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """With the checks that depend on more than one argument."""
    parser = _parser()
    chosen = parser.parse_args(arguments)
    if game := BY_ID.get(getattr(chosen, "game", "")):
        for option, kind, names in (
            ("bot", "bot", game.bots),
            ("rules", "ruleset", game.rules.rulesets),
        ):
            if (name := getattr(chosen, option, None)) not in (None, *names):
                parser.error(f"{game.id} has no {kind} {name!r}; it has {', '.join(names)}")
    if getattr(chosen, "end", None) is not None and chosen.end < (chosen.start or 0):
        parser.error("--to comes before --from")
    return chosen


def _fail(reason: object) -> int:
    with suppress(OSError):  # Then the status alone has to tell.
        print(f"fivefold: {_one_line(reason)}", file=sys.stderr, flush=True)
    return 1


def main(arguments: Sequence[str] | None = None) -> int:
    """A mistake in the command gets one line and status 2; any other failure, status 1."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            chosen = _parse(arguments)
            chosen.run(chosen)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except FivefoldError as error:
        return _fail(error)
    except OSError as error:
        if error.filename or error.errno not in _OUTPUT_ERRORS:
            raise
        # Python flushes again as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:  # The reader has left, as `head` does. End as SIGPIPE would.
            return 141
        return _fail(f"cannot write the output: {error.strerror}")
    except KeyboardInterrupt:
        return 130
    return 0
