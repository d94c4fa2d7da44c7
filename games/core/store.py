"""One profile's folder: a save for each game, its backup, and the replays that are kept."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec

from games.core import saves
from games.core.files import Scribe
from games.core.replay import Replay
from games.core.rules import Action, Progress, Rules, State
from games.core.saves import Save

Kept = Literal["last", "best"]


class Store:
    def __init__(self, folder: Path, scribe: Scribe, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self._scribe = scribe
        self._notify = notify

    def load(self, game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
        """The game's save, else its backup, else a new one."""
        self._scribe.flush()
        for path in (self._path(game), self._backup(game)):
            if path.exists():
                try:
                    return saves.decode(path.read_bytes(), rules)
                except msgspec.DecodeError as error:
                    self._notify(f"{path.name} is damaged ({error}).")
        return saves.new_save(game, rules)

    def write(self, save: Save[Any, Any, Any]) -> None:
        data = msgspec.json.encode(save)
        self._scribe.write(self._path(save.game), data, backup=self._backup(save.game))

    def keep_replay(self, replay: Replay[Action], which: Kept) -> None:
        self._scribe.write(self.replay_path(replay.game, which), msgspec.json.encode(replay))

    def replay_path(self, game: str, which: Kept) -> Path:
        return self.folder / "replays" / f"{game}-{which}.json"

    def _path(self, game: str) -> Path:
        return self.folder / f"{game}.json"

    def _backup(self, game: str) -> Path:
        return self.folder / "backups" / f"{game}.json"
