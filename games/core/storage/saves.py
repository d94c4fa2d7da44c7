"""What a save holds, and how it is read, part by part."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Raw, Struct, field, structs

from games.core import codec
from games.core.added import without_unused_additions
from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.sim.clock import Clock
from games.core.sim.records import Key, Records
from games.core.sim.replay import Act
from games.core.sim.rules import Action, Progress, Rules, State
from games.core.sim.rulesets import CLASSIC, RulesetName
from games.core.sim.run import Count, SavedRun
from games.core.storage.migrations import VERSION, Upgrade

MAIN_SLOT = "main"
MAX_SLOTS = 8
PARTS = {
    "progress": "progress",
    "records": "records",
    "runs": "runs",
    "replaced": "replaced runs",
    "chosen_ruleset": "choice of rules",
    "clock": "time away",
}
"""The fields of a save that are read separately, with what a message calls each."""


class TooNew(FivefoldError):
    """The save is from a later version, so there is no telling whether it is sound."""


class ReplacedRun(Struct, kw_only=True):
    """A run that lost its slot before its end. It stays JSON until it is wanted again."""

    slot: Key
    ruleset: RulesetName
    tick: Count
    run: Raw
    progress: Raw
    """As it was before the run was banked, or null if the run has not been."""


class Save(Struct, Generic[State, Act, Progress], kw_only=True):
    version: int = VERSION
    game: str
    game_version: int = 0
    """How many of the game's migrations it has been through."""
    progress: Progress
    records: Records = field(default_factory=Records)
    runs: Annotated[dict[Key, SavedRun[State, Act]], Meta(max_length=MAX_SLOTS)] = {}
    replaced: list[ReplacedRun] = []
    """The newest first."""
    chosen_ruleset: RulesetName | None = None
    """That of the player's next run. None follows the game's default."""
    clock: Clock = field(default_factory=Clock)


class _Header(Struct):
    """All that every later version has to keep."""

    version: Annotated[int, Meta(ge=1)]


class _TimePlayed(Struct):
    ticks_played: Count


class _RecordsHeader(Struct):
    records: _TimePlayed


class _StateHeader(Struct):
    rules: RulesetName = CLASSIC


class _RunHeader(Struct):
    state: _StateHeader
    tick: Count


def new_save(game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
    return Save(game=game, game_version=len(rules.migrations), progress=rules.progress_type())


def save_type(rules: Rules[Any, Any]) -> Any:
    generic: Any = Save
    return generic[rules.state_type, rules.action_type, rules.progress_type]


def run_type(rules: Rules[Any, Any]) -> Any:
    generic: Any = SavedRun
    return generic[rules.state_type, rules.action_type]


class SaveReader:
    """Takes all that is sound from a file that may hold anything."""

    def __init__(self, game: str, rules: Rules[Any, Any]) -> None:
        self.save = new_save(game, rules)
        self.lost: dict[str, str] = dict.fromkeys(PARTS, "it is missing")
        """Why each part is not in `save`, by its field, or for one run by `runs.<slot>`."""
        self.unknown_rulesets: list[str] = []
        """Of the runs that had to leave their slots for `save.replaced`."""
        self.unknown_fields: list[str] = []
        """Which `save` does not hold."""
        self.upgrade = Upgrade(rules, VERSION, len(rules.migrations))
        self._rules = rules

    def read(self, data: bytes) -> None:
        """Raises TooNew, or Unreadable if no part can be found."""
        rules = self._rules
        with codec.reading("it is damaged"):
            parts = self._split(codec.check_limits(data))
        self.lost = {name: "it is missing" for name in PARTS if name not in parts}
        kinds: dict[str, tuple[Any, Callable[[Any], None] | None]] = {
            "progress": (rules.progress_type, self.upgrade.progress),
            "records": (Records, self.upgrade.records),
            "replaced": (list[ReplacedRun], self.upgrade.replaced),
            "chosen_ruleset": (RulesetName | None, None),
            "clock": (Clock, None),
        }
        for name, (kind, upgrade) in kinds.items():
            with self._part(name):
                setattr(self.save, name, self._decode(parts[name], kind, upgrade, name))
        with self._part("runs"):
            slots: Any = Annotated[dict[Key, Raw], Meta(max_length=MAX_SLOTS)]
            for slot, run in codec.restore(parts["runs"], slots).items():
                with self._part(f"runs.{slot}"):
                    self._read_run(slot, run)
        self.unknown_fields += parts.keys() - set(Save.__struct_fields__)

    def fill_from(self, backup: "SaveReader") -> None:
        """Take from an earlier save each part that is lost here and sound there."""
        for part in [part for part in self.lost if part not in backup.lost]:
            name, _, slot = part.partition(".")
            if part in PARTS:
                setattr(self.save, name, getattr(backup.save, name))
                self.lost |= {p: why for p, why in backup.lost.items() if p.startswith(f"{name}.")}
            elif slot in backup.save.runs:
                self.save.runs[slot] = backup.save.runs[slot]
            else:
                continue
            del self.lost[part]
        self.save.replaced += [
            run
            for run in backup.save.replaced
            if run.ruleset not in self._rules.rulesets and run not in self.save.replaced
        ]

    @contextmanager
    def _part(self, name: str) -> Iterator[None]:
        """Notes why one part cannot be read, and lets the others go on."""
        try:
            with codec.reading("it is damaged"):
                yield
        except FivefoldError as error:
            self.lost.setdefault(name, str(error))

    def _split(self, data: bytes) -> dict[str, Raw]:
        version = codec.restore(data, _Header).version
        if version > VERSION:
            raise TooNew(f"it has version {version}, and this Fivefold reads {VERSION}")
        parts = codec.restore(data, dict[str, Raw])
        if version < 2:
            parts |= {"game_version": Raw("0"), "replaced": Raw("[]")}
            parts["chosen_ruleset"] = Raw("null")
        if codec.restore(parts["game"], str) != self.save.game:
            raise Unreadable("it is another game's save")
        count: Any = Count
        game_version = codec.restore(parts["game_version"], count)
        if game_version > self.save.game_version:
            raise TooNew(f"it has been through {game_version} of the game's migrations")
        self.upgrade = Upgrade(self._rules, version, game_version)
        return parts

    def _read_run(self, slot: str, data: Raw) -> None:
        header = codec.restore(data, _RunHeader)
        ruleset = header.state.rules
        if ruleset in self._rules.rulesets:
            run = self._decode(data, run_type(self._rules), self.upgrade.run, f"runs.{slot}")
            check_run(run, self.save.game, self._rules)
            self.save.runs[slot] = run
        else:
            data = self._upgraded(data, self.upgrade.run)
            kept = ReplacedRun(
                slot=slot, ruleset=ruleset, tick=header.tick, run=data, progress=Raw("null")
            )
            self.save.replaced.insert(0, kept)
            self.unknown_rulesets.append(ruleset)

    def _decode(
        self, data: Raw, kind: Any, upgrade: Callable[[Any], None] | None, where: str
    ) -> Any:
        data = self._upgraded(data, upgrade)
        value = codec.restore(data, kind)
        if codec.snapshot(value) != data:
            found, understood = msgspec.json.decode(data), codec.plain(value)
            if found != understood:
                self._compare_fields(found, understood, without_unused_additions(value), where)
        return value

    def _upgraded(self, data: Raw, upgrade: Callable[[Any], None] | None) -> Raw:
        if not (upgrade and self.upgrade.needed):
            return data
        plain = msgspec.json.decode(data)
        upgrade(plain)
        return codec.snapshot(plain)

    def _compare_fields(self, found: Any, understood: Any, required: Any, where: str) -> None:
        """Only an `Added` field may be missing: another's default would lose progress unseen."""
        if found == understood:
            return
        if isinstance(found, dict):
            self.unknown_fields += [f"{where}.{name}" for name in found if name not in understood]
            for name in required:
                if name not in found:
                    raise ValueError(f"`{where}.{name}` is missing")
                parts = found[name], understood[name], required[name]
                self._compare_fields(*parts, f"{where}.{name}")
        elif isinstance(found, list):
            for index, items in enumerate(zip(found, understood, required, strict=True)):
                self._compare_fields(*items, f"{where}[{index}]")


def decode(data: bytes, game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
    """A save that is sound in every part. Raises Unreadable or TooNew."""
    reader = SaveReader(game, rules)
    reader.read(data)
    for reason in reader.lost.values():
        raise Unreadable(reason)
    return reader.save


def ticks_played_in(data: bytes) -> int:
    """Of any game's save. Raises Unreadable."""
    return codec.read(data, _RecordsHeader).records.ticks_played


def check_run(run: SavedRun[Any, Any], game: str, rules: Rules[Any, Any]) -> None:
    if run.state.rules not in rules.rulesets:
        raise ValueError("its ruleset is unknown")
    if run.log and run.log.game != game:
        raise ValueError("its log is of another game")
    if run.over_at is not None and not rules.is_over(run.state):
        raise ValueError("a run that goes on is marked as over")


def check_round_trip(save: Save[Any, Any, Any], rules: Rules[Any, Any]) -> None:
    """Raise if a bug has led to a save that would not load, before it replaces one that does.

    The logs, which can be long, are left out: each action was checked as it went in.
    """
    runs = {slot: structs.replace(run, log=None) for slot, run in save.runs.items()}
    codec.restore(codec.snapshot(structs.replace(save, runs=runs, replaced=[])), save_type(rules))
    for run in save.runs.values():
        check_run(run, save.game, rules)
