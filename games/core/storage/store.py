"""One profile's folder: a save for each game, its backups, and the replays that are kept."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from games.core import codec
from games.core.codec import Unreadable
from games.core.sim import replay
from games.core.sim.replay import Replay
from games.core.sim.rules import Action, Progress, Rules, State, ticks
from games.core.storage import saves
from games.core.storage.saves import Save, TooNew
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
        self._too_new: set[str] = set()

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
            rules.bank_run(save.progress, run.state)
        saves.check_round_trip(save, rules)
        self._writer.spare(self.save_path(game), self.folder / SET_ASIDE)
        self.write(save)

    def keep_replay(self, recording: Replay[Action], which: Kept) -> None:
        if recording.game not in self._too_new:
            path = self.replay_path(recording.game, which)
            self._writer.write(path, msgspec.json.encode(recording))

    def has_replay(self, game: str, which: Kept) -> bool:
        try:
            self._writer.read(self.replay_path(game, which), 0)
        except OSError:
            return False
        return True

    def kept_replay(self, game: str, rules: Rules[Any, Any], which: Kept) -> Replay[Action]:
        """Also one that has not reached the disk yet. Raises ReplayError."""
        return replay.read(self.replay_path(game, which), {game: rules}, self._writer.read)

    def save_path(self, game: str) -> Path:
        return self.folder / f"{game}.json"

    def replay_path(self, game: str, which: Kept) -> Path:
        return self.folder / "replays" / f"{game}-{which}.json"

    def _backup(self, game: str, name: str) -> Path:
        return self.folder / "backups" / f"{game}.{name}.json"

    def _remember(self, save: Save[Any, Any, Any], *, stored: bool) -> _Latest:
        minute = save.records.ticks_played // _MINUTE
        self._latest[save.game] = _Latest(msgspec.json.encode(save), minute, stored)
        return self._latest[save.game]

    def _find(self, game: str, rules: Rules[Any, Any]) -> Save[Any, Any, Any] | None:
        title, path = game.replace("-", " ").title(), self.save_path(game)
        faults: dict[Path, str] = {}
        self._writer.claim(self._notify)
        try:
            save = self._read(path, game, rules, faults)
            if save:
                return save
            save = self._newest_backup(game, rules, faults)
        except TooNew:
            self._too_new.add(game)
            self._notify(
                f"Your {title} save is from a newer version of Fivefold, and is left untouched. "
                f"Update Fivefold to go on with it. Until then, {title} is not saved."
            )
            return None
        for unusable in faults:
            self._writer.set_aside(unusable, self.folder / SET_ASIDE)
        if save:
            self._writer.write(path, msgspec.json.encode(save))
        if save or faults:
            self._notify(
                f"Your {title} save could not be loaded: {faults.get(path, 'it is missing')}. "
                + ("The newest good backup" if save else "No backup is good, so a new game")
                + " has taken its place."
                + (f" What was damaged is kept in {self.folder / SET_ASIDE}." if faults else "")
            )
        return save

    def _newest_backup(
        self, game: str, rules: Rules[Any, Any], faults: dict[Path, str]
    ) -> Save[Any, Any, Any] | None:
        names = ["previous", *(f"every-{period}-min" for period in BACKUP_MINUTES)]
        previous, *spaced = (self._read(self._backup(game, n), game, rules, faults) for n in names)
        good = (save for save in spaced if save)
        return previous or max(good, key=lambda save: save.records.ticks_played, default=None)

    def _read(
        self, path: Path, game: str, rules: Rules[Any, Any], faults: dict[Path, str]
    ) -> Save[Any, Any, Any] | None:
        try:
            data = self._writer.read(path, codec.MAX_BYTES)
            save = saves.decode(data, game, rules)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            faults[path] = f"it cannot be opened ({error.strerror})"
            return None
        except Unreadable as error:
            faults[path] = str(error)
            return None
        version = saves.version_of(data)
        if version < save.version:  # In case the migration proves wrong.
            self._writer.write(self._backup(game, f"version-{version}"), data)
        return save
