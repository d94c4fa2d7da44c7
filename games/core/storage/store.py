"""One profile's folder: a save for each game, its backups, and the replays that are kept."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from games.core import codec
from games.core.codec import Unreadable
from games.core.names import printable
from games.core.sim import replay
from games.core.sim.banking import bank
from games.core.sim.replay import Replay
from games.core.sim.rules import Action, Progress, Rules, State, ticks
from games.core.sim.rulesets import CLASSIC
from games.core.storage import saves
from games.core.storage.saves import PARTS, Save, SaveReader, TooNew
from games.core.storage.writer import SET_ASIDE, FileWriter

Kept = Literal["last", "best"]

# Each minute of play renews the backup with the longest period that divides it, and no other, so
# their ages stay spread out. Time played is the measure because no clock can upset it.
BACKUP_MINUTES = (1, 4, 16, 64, 256)
_BACKUPS = ("previous", *(f"every-{period}-min" for period in BACKUP_MINUTES))
_MINUTE = ticks(60)


@dataclass
class _Latest:
    data: bytes
    minute: int


class Store:
    """Once it has found or written a game's save, it serves that from memory."""

    def __init__(
        self,
        folder: Path,
        writer: FileWriter,
        notify: Callable[[str], None],
        titles: Mapping[str, str],
    ) -> None:
        """`titles` is what its messages call each game, by id."""
        self.folder = folder
        self._writer = writer
        self._notify = notify
        self._titles = titles
        self._latest: dict[str, _Latest] = {}
        self._apart: dict[str, Store] = {}
        self._too_new: set[str] = set()
        self._told: set[str] = set()

    def apart(self, name: str) -> "Store":
        """Saves in a subfolder, for play that must leave the player's own game alone."""
        if name not in self._apart:
            self._apart[name] = Store(self.folder / name, self._writer, self._notify, self._titles)
        return self._apart[name]

    def load(self, game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
        """The game's save, mended from its backups, or else a new one. Each call makes a copy."""
        if game not in self._latest:
            found = self._find(game, rules)
            if found is None:
                return saves.new_save(game, rules)
            self._remember(found)
        kind: type[Save[State, Action, Progress]] = saves.save_type(rules)
        return codec.restore(self._latest[game].data, kind)

    def write(self, save: Save[Any, Any, Any]) -> None:
        """Replace the save that `load` gave."""
        game, path = save.game, self.save_path(save.game)
        before, now = self._latest.get(game), self._remember(save)
        if game in self._too_new or now == before:
            return
        self._writer.write(path, now.data)
        if before:
            self._writer.write(self._backup(game, "previous"), before.data, owner=path)
        if now.minute > (before.minute if before else 0):
            period = max(period for period in BACKUP_MINUTES if now.minute % period == 0)
            self._writer.write(self._backup(game, f"every-{period}-min"), now.data, owner=path)

    def abandon_run(self, game: str, rules: Rules[Any, Any], slot: str) -> None:
        """The way out of a run that a bug has made unplayable. The save as it was is set aside."""
        save = self.load(game, rules)
        run = save.runs.pop(slot, None)
        if run is None:
            return
        if run.over_at is None:
            bank(rules, save.progress, run.state, run.banked)
        saves.check_round_trip(save, rules)
        self._writer.set_aside_on_write(self.save_path(game), self.folder / SET_ASIDE)
        self.write(save)

    def keep_replay(self, recording: Replay[Action], which: Kept) -> None:
        game = recording.game
        if game not in self._too_new:
            path = self.replay_path(game, which, recording.rules)
            self._writer.write(path, msgspec.json.encode(recording), owner=self.save_path(game))

    def has_replay(self, game: str, which: Kept, ruleset: str = CLASSIC) -> bool:
        return self._writer.exists(self.replay_path(game, which, ruleset))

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

    def _remember(self, save: Save[Any, Any, Any]) -> _Latest:
        minute = save.records.ticks_played // _MINUTE
        self._latest[save.game] = _Latest(msgspec.json.encode(save), minute)
        return self._latest[save.game]

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._notify(text)

    def _find(self, game: str, rules: Rules[Any, Any]) -> Save[Any, Any, Any] | None:
        title = self._titles[game]
        self._too_new.discard(game)
        try:
            save = self._mend(game, rules, title)
        except TooNew:
            self._too_new.add(game)
            self._tell(
                f"Your {title} save is from a newer version of Fivefold, and is left untouched. "
                f"Update Fivefold to go on with it. Until then, {title} is not saved."
            )
            return None
        except OSError as error:
            self._writer.forget(self.save_path(game))
            self._tell(
                f"Your {title} save cannot be opened just now: {error.strerror}. It is left "
                "untouched, and tried again each time that you come to this game."
            )
            return None
        if save:
            bests = (self.replay_path(game, "best", ruleset) for ruleset in rules.rulesets)
            backups = (self._backup(game, name) for name in _BACKUPS)
            for path in (self.replay_path(game, "last"), *bests, *backups):
                self._writer.note(path)
        return save

    def _mend(self, game: str, rules: Rules[Any, Any], title: str) -> Save[Any, Any, Any] | None:
        """Each part that the save has lost comes from the newest backup that has it."""
        path, aside = self.save_path(game), self.folder / SET_ASIDE
        found = self._read(path, game, rules)
        reader = found or SaveReader(game, rules)
        lost = dict(reader.lost)
        backups = self._read_backups(game, rules) if lost else {}
        if not (found or backups):
            return None
        for backup in backups.values():
            reader.fill_from(backup)
        damaged = [each for each, backup in backups.items() if backup.lost]
        damaged += [path] if found and lost else []
        for each in damaged:
            self._writer.set_aside(each, aside)
        if lost:
            self._writer.write(path, msgspec.json.encode(reader.save))
            kept = f" What was damaged is kept in {aside}." if damaged else ""
            self._tell(_describe_loss(title, lost, reader.lost) + kept)
        elif reader.unknown_fields:
            self._writer.set_aside_on_write(path, aside)
            self._tell(
                f"Your {title} save holds something that this version of Fivefold does not know "
                f"({printable(reader.unknown_fields[0], 60)}). The rest is loaded, and the whole "
                f"will be kept in {aside}."
            )
        for ruleset in reader.unknown_rulesets:
            self._tell(
                f"Your {title} run has rules that this version of Fivefold lacks "
                f"({printable(ruleset)}). It is kept for a version that has them."
            )
        return reader.save

    def _read_backups(self, game: str, rules: Rules[Any, Any]) -> dict[Path, SaveReader]:
        """The newest first."""
        previous, *spaced = (self._backup(game, name) for name in _BACKUPS)
        found = {path: r for path in (previous, *spaced) if (r := self._read(path, game, rules))}
        order = sorted(found, key=lambda p: (p != previous, -found[p].save.records.ticks_played))
        return {path: found[path] for path in order}

    def _read(self, path: Path, game: str, rules: Rules[Any, Any]) -> SaveReader | None:
        """None if there is no such file. Raises TooNew or OSError."""
        reader = SaveReader(game, rules)
        try:
            data = self._writer.read(path)
            reader.read(data)
        except FileNotFoundError:
            return None
        except Unreadable as error:
            reader.lost = dict.fromkeys(PARTS, str(error))
        if reader.upgrade.needed and not reader.lost:  # In case a migration proves wrong.
            name = f"version-{reader.upgrade.version}.{reader.upgrade.game_version}"
            self._writer.write(self._backup(game, name), data, owner=self.save_path(game))
        return reader


def _describe_loss(title: str, lost: dict[str, str], still_lost: dict[str, str]) -> str:
    def listed(parts: dict[str, str]) -> str:
        return ", ".join(dict.fromkeys(PARTS.get(part, "run") for part in parts))

    reason = next(iter(lost.values()))
    if lost.keys() == PARTS.keys():
        text = f"Your {title} save could not be loaded: {reason}."
    else:
        text = f"Part of your {title} save could not be loaded ({listed(lost)}): {reason}."
        text += " The rest is safe."
    if not still_lost:
        return f"{text} The newest good backup has taken its place."
    if still_lost.keys() == PARTS.keys():
        return f"{text} No backup is good, so a new game has taken its place."
    return f"{text} No backup has a good copy of this, which starts afresh: {listed(still_lost)}."
