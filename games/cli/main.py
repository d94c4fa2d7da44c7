"""The `fivefold` command: what it accepts, and how it fails."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

# Our matrices are tiny, and numpy's idle threads would spin on the other cores as we start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.disable()  # Imports make no garbage, yet looking for it takes a tenth of their time.

from games import __version__
from games.catalog import GAMES
from games.cli import clan as clan_commands
from games.cli import commands
from games.core.errors import FivefoldError
from games.core.sim.replay import MAX_TICKS
from games.core.sim.rules import TICK_RATE

gc.freeze()
gc.enable()

LARGEST_SIDE, MAX_TOKENS, LARGEST_SEED = 8192, 100_000, (1 << 63) - 1
_IDS = [game.id for game in GAMES]
SCENES = ["launcher", *_IDS, *(f"{game}:crowded" for game in _IDS), "tokens:1000"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"fivefold: {_one_line(message)}\n")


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
        "--seconds": {
            "metavar": "S",
            "type": _number(float, MAX_TICKS // TICK_RATE, "a number of seconds"),
            "help": "of game time; 60 by default when offscreen",
        },
        "--bot": {"metavar": "NAME", "help": "by default the game's best"},
        "--screenshot": {"metavar": "PNG", "type": Path, "help": "save the last frame"},
        "--record": {"metavar": "FILE", "type": Path, "help": "save a replay"},
        "--fullscreen": {"action": "store_true"},
        "--mute": {"action": "store_true"},
        "--offscreen": {"action": "store_true", "help": "with no window, as fast as possible"},
        "--verify": {"action": "store_true", "help": "only check it, with no graphics"},
        "--json": {"action": "store_true", "help": "one object a line"},
    }
    for name, run, summary, accepted in (
        ("list", commands.list_games, "one game a line, id first", ""),
        ("play", commands.play, "play one game", "game --seed --rules --size --fullscreen --mute"),
        (
            "demo",
            commands.demo,
            "let a bot play",
            "game --bot --seed --rules --seconds --size --offscreen --screenshot --record",
        ),
        (
            "replay",
            commands.replay,
            "watch or verify a replay",
            "file --verify --size --offscreen --screenshot",
        ),
        ("bench", commands.bench, "time whole frames", "scenes --seed --size --offscreen --json"),
        ("doctor", commands.doctor, "check graphics, audio, gamepads and the save folder", ""),
    ):
        command = choices.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        for option in accepted.split():
            command.add_argument(option, **options[option])
    clan_commands.add_to(choices)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """A mistake in the command gets one line and status 2; any other failure, status 1."""
    parser = _parser()
    chosen = parser.parse_args(arguments)
    if getattr(chosen, "bot", None) is not None:
        bots = commands.BY_ID[chosen.game].bots
        if chosen.bot not in bots:
            parser.error(f"{chosen.game} has no bot {chosen.bot!r}; it has {', '.join(bots)}")
    if getattr(chosen, "rules", None) is not None:
        try:
            commands.BY_ID[chosen.game].rules.ruleset(chosen.rules)
        except FivefoldError as error:
            parser.error(f"{chosen.game} has {error}")
    try:
        chosen.run(chosen)
    except FivefoldError as error:
        print(f"fivefold: {_one_line(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
