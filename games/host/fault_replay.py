"""The replay that a fault leaves: an ordinary one, with a `fault` section added."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from games.core import codec
from games.core.files import read_at_most
from games.core.sim.replay import Playback, Replay, ReplayError
from games.core.sim.rules import Action, Rules
from games.host.input_log import RecentInput


class Fault(Struct):
    error: str
    input: RecentInput | None = None
    """Kept if the rules alone play through, so that the fault must lie in the screen."""


class _File(Struct):
    fault: Fault | None = None


def seal(rules: Rules[Any, Any], log: Replay[Action]) -> tuple[Replay[Action], bool]:
    """The log with a hash of the last tick that finishes, and whether all of its ticks do.

    The live state may be half way through a tick, so the log is played again to find that hash.
    """
    hashes, finished = list(log.hashes), False
    with suppress(Exception):
        playback = Playback(rules, log)
        for _ in playback:
            if playback.tick >= log.ticks - 1:
                hashes.append((playback.tick, codec.digest(playback.state)))
        finished = True
    return structs.replace(log, hashes=sorted(set(hashes))), finished


def encode(replay: Replay[Action], fault: Fault) -> bytes:
    return msgspec.json.encode({**structs.asdict(replay), "fault": fault})


def read_fault(path: Path) -> Fault | None:
    """None for a replay that no fault left."""
    try:
        data = codec.check_limits(read_at_most(path, codec.MAX_BYTES))
        with codec.reading("its fault section is damaged"):
            return codec.restore(data, _File).fault
    except (OSError, codec.Unreadable) as error:
        raise ReplayError(f"cannot read the replay {path}: {error}") from error
