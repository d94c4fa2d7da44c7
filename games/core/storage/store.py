"""One profile's folder: a save for each game, its backups, and the replays that are kept."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from games.core import codec
from games.core.codec import Unreadable
from games.core.sim import replay
from games.core.sim.banking import bank
from games.core.sim.replay import Replay
from games.core.sim.rules import Action, Progress, Rules, State, ticks
from games.core.sim.rulesets import CLASSIC
from games.core.storage import saves
from games.core.storage.saves import Save, SaveReader, TooNew
from games.core.storage.writer import SET_ASIDE, FileWriter

Kept = Literal["last", "best"]

# Each minute of play renews the backup with the longest period that divides it, and no other, so
# their ages stay spread out. Time played is the measure because no clock can upset it.
BACKUP_MINUTES = (1, 4, 16, 64, 256)
_MINUTE = ticks(60)


@dataclass
class _Latest:
    data: bytes
    minute: int
    stored: bool
    """False for a new player's save that has yet to be written."""


class Store:
    """Reads each game's save from the disk once, and from memory after that."""

    def __init__(self, folder: Path, writer: FileWriter, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self._writer = writer
        self._notify = notify
        self._latest: dict[str, _Latest] = {}
        self._apart: dict[str, Store] = {}
        self._too_new: set[str] = set()

    def apart(self, name: str) -> "Store":
        """Saves in a subfolder, for play that must leave the player's own game alone."""
        if name not in self._apart:
            self._apart[name] = Store(self.folder / name, self._writer, self._notify)
        return self._apart[name]

    def load(self, game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
        """The game's save, else its newest good backup, else a new one. Each call makes a copy."""
        if game not in self._latest:
            found = self._find(game, rules)
            self._remember(found or saves.new_save(game, rules), stored=found is not None)
        kind: type[Save[State, Action, Progress]] = saves.save_type(rules)
        return codec.restore(self._latest[game].data, kind)

    def write(self, save: Save[Any, Any, Any]) -> None:
        """Replace the save that `load` gave."""
        game = save.game
        before, now = self._latest.get(game), self._remember(save, stored=True)
        if game in self._too_new or now == before:
            return
        self._writer.write(self.save_path(game), now.data)
        if before and before.stored:
            self._writer.write(self._backup(game, "previous"), before.data)
        if before and now.minute > before.minute:
            period = max(period for period in BACKUP_MINUTES if now.minute % period == 0)
            self._writer.write(self._backup(game, f"every-{period}-min"), now.data)

    def abandon_run(self, game: str, rules: Rules[Any, Any], slot: str) -> None:
        """The way out of a run that a bug has made unplayable. The save as it was is set aside."""
        save = self.load(game, rules)
        run = save.runs.pop(slot, None)
        if run is None:
            return
        if run.over_at is None:
            bank(rules, save.progress, run.state, run.banked)
        saves.check_round_trip(save, rules)
        self._writer.spare(self.save_path(game), self.folder / SET_ASIDE)
        self.write(save)

    def keep_replay(self, recording: Replay[Action], which: Kept) -> None:
        if recording.game not in self._too_new:
            path = self.replay_path(recording.game, which, recording.rules)
            self._writer.write(path, msgspec.json.encode(recording))

    def has_replay(self, game: str, which: Kept, ruleset: str = CLASSIC) -> bool:
        try:
            self._writer.read(self.replay_path(game, which, ruleset), 0)
        except OSError:
            return False
        return True

    def kept_replay(
        self, game: str, rules: Rules[Any, Any], which: Kept, ruleset: str = CLASSIC
    ) -> Replay[Action]:
        """Also one that has not reached the disk yet. Raises ReplayError."""
        return replay.read(self.replay_path(game, which, ruleset), {game: rules}, self._writer.read)

    def save_path(self, game: str) -> Path:
        return self.folder / f"{game}.json"

    def replay_path(self, game: str, which: Kept, ruleset: str = CLASSIC) -> Path:
        """Each ruleset has its own best run. The last run is the last under any."""
        suffix = f".{ruleset}" if which == "best" and ruleset != CLASSIC else ""
        return self.folder / "replays" / f"{game}-{which}{suffix}.json"

    def _backup(self, game: str, name: str) -> Path:
        return self.folder / "backups" / f"{game}.{name}.json"

    def _remember(self, save: Save[Any, Any, Any], *, stored: bool) -> _Latest:
        minute = save.records.ticks_played // _MINUTE
        self._latest[save.game] = _Latest(msgspec.json.encode(save), minute, stored)
        return self._latest[save.game]

    def _find(self, game: str, rules: Rules[Any, Any]) -> Save[Any, Any, Any] | None:
        title, path = game.replace("-", " ").title(), self.save_path(game)
        self._writer.claim(self._notify)
        try:
            reader = self._read(path, game, rules)
            lost = dict((reader or SaveReader(game, rules)).lost)
            backups = self._backups(game, rules) if lost else []
        except TooNew:
            self._too_new.add(game)
            self._notify(
                f"Your {title} save is from a newer version of Fivefold, and is left untouched. "
                f"Update Fivefold to go on with it. Until then, {title} is not saved."
            )
            return None
        if not (reader or backups):
            return None
        reader = reader or SaveReader(game, rules)
        for backup in backups:
            reader.fill_from(backup)
        if lost or reader.unknown_rulesets:
            self._writer.write(path, msgspec.json.encode(reader.save))
        if lost:
            self._notify(f"Your {title} save could not be loaded: {next(iter(lost.values()))}.")
        return reader.save

    def _backups(self, game: str, rules: Rules[Any, Any]) -> list[SaveReader]:
        names = ["previous", *(f"every-{period}-min" for period in BACKUP_MINUTES)]
        previous, *spaced = (self._read(self._backup(game, name), game, rules) for name in names)
        older = sorted(filter(None, spaced), key=lambda one: -one.save.records.ticks_played)
        return [previous, *older] if previous else older

    def _read(self, path: Path, game: str, rules: Rules[Any, Any]) -> SaveReader | None:
        reader = SaveReader(game, rules)
        try:
            data = self._writer.read(path, codec.MAX_BYTES)
            reader.read(data)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            reader.lost = dict.fromkeys(reader.lost, f"it cannot be opened ({error.strerror})")
        except Unreadable as error:
            reader.lost = dict.fromkeys(reader.lost, str(error))
        if reader.lost:
            self._writer.set_aside(path, self.folder / SET_ASIDE)
        elif reader.upgrade.needed:  # In case a migration proves wrong.
            self._writer.write(self._backup(game, f"version-{reader.upgrade.version}"), data)
        return reader
