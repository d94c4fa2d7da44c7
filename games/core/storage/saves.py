"""What a save holds, and how it is read."""

from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Struct, field, structs

from games.core import codec
from games.core.added import without_unused_additions
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.sim.clock import Clock
from games.core.sim.records import Key, Records
from games.core.sim.replay import Act
from games.core.sim.rules import Action, Progress, Rules, State
from games.core.sim.run import SavedRun
from games.core.storage.migrations import current_version, migrate

MAIN_SLOT = "main"
MAX_SLOTS = 8


class TooNew(FivefoldError):
    """The save is from a later version, so there is no telling whether it is sound."""


class _Header(Struct):
    """All that every later version has to keep."""

    version: Annotated[int, Meta(ge=1)]


class Save(Struct, Generic[State, Act, Progress], kw_only=True):
    version: int = field(default_factory=current_version)
    game: str
    progress: Progress
    records: Records = field(default_factory=Records)
    runs: Annotated[dict[Key, SavedRun[State, Act]], Meta(max_length=MAX_SLOTS)] = {}
    clock: Clock = field(default_factory=Clock)


def new_save(game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
    return Save(game=game, progress=rules.progress_type())


def save_type(rules: Rules[Any, Any]) -> Any:
    generic: Any = Save
    return generic[rules.state_type, rules.action_type, rules.progress_type]


def version_of(data: bytes) -> int:
    return codec.restore(codec.check_limits(data), _Header).version


def decode(data: bytes, game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
    """Read a file that may hold anything. Raises Unreadable or TooNew."""
    data = codec.check_limits(data)
    with codec.reading("it is damaged"):
        version = codec.restore(data, _Header).version
        if version > current_version():
            raise TooNew(f"it has version {version}, and this Fivefold reads {current_version()}")
        if version < current_version():
            data = _upgraded(data, rules)
        save: Save[State, Action, Progress] = codec.restore(data, save_type(rules))
        if msgspec.json.encode(save) != data:
            _compare_fields(
                msgspec.json.decode(data),
                codec.plain(save),
                codec.plain(without_unused_additions(save)),
                "$",
            )
        _check_sense(save, game, rules)
    return save


def check_round_trip(save: Save[Any, Any, Any], rules: Rules[Any, Any]) -> None:
    """Raise if a bug has led to a save that would not load, before it replaces one that does.

    The logs, which can be long, are left out: each action was checked as it went in.
    """
    runs = {slot: structs.replace(run, log=None) for slot, run in save.runs.items()}
    codec.restore(codec.snapshot(structs.replace(save, runs=runs)), save_type(rules))
    _check_sense(save, save.game, rules)


def _upgraded(data: bytes, rules: Rules[Any, Any]) -> bytes:
    save = msgspec.json.decode(data)
    migrate(save)
    return msgspec.json.encode(save)


def _compare_fields(found: Any, understood: Any, required: Any, where: str) -> None:
    """Every field is always written. Taking a default for a lost one would lose progress unseen."""
    if found == understood:
        return
    if isinstance(found, dict):
        for name in [*understood, *found]:
            if name not in required and (name in understood or name == "revision"):
                continue
            if name not in found or name not in understood:
                raise ValueError(f"`{where}.{name}` is {'unknown' if name in found else 'missing'}")
            _compare_fields(found[name], understood[name], required[name], f"{where}.{name}")
    elif isinstance(found, list):
        for index, pair in enumerate(zip(found, understood, strict=True)):
            _compare_fields(pair[0], pair[1], required[index], f"{where}[{index}]")


def _check_sense(save: Save[Any, Any, Any], game: str, rules: Rules[Any, Any]) -> None:
    runs = save.runs.values()
    if save.game != game or any(run.log and run.log.game != game for run in runs):
        raise Unreadable("it is another game's save")
    records = save.records
    if not records.bests.keys() <= {record.key for record in rules.records}:
        raise ValueError("a record is unknown")
    if not set(records.goals) <= {goal.key for goal in rules.goals}:
        raise ValueError("a goal is unknown")
    for run in runs:
        if run.over_at is not None and not rules.is_over(run.state):
            raise ValueError("a run that goes on is marked as over")
