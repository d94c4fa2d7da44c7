"""A data folder with no window in front of it."""

import pytest

from games.catalog import GAMES
from games.core import codec
from games.core.session import Session
from games.core.storage.store import Store
from games.core.storage.writer import FileWriter
from games.social.profiles import Profiles


class Desk:
    """What one running copy of Fivefold holds of a data folder."""

    def __init__(self, home, game):
        self.game, self.told = game, []
        self.writer = FileWriter(self.told.append, home)
        self.writer.claim()
        titles = {each.id: each.title for each in (*GAMES, game)}
        self.store = Store(home / "profiles" / "1", self.writer, self.told.append, titles)
        self.path = self.store.save_path(game.id)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.writer.close()

    def load(self):
        return self.store.load(self.game.id, self.game.rules)

    def session(self, seed=1):
        return Session(self.game.rules, self.load(), seed=seed, store=self.store)

    def play(self, ticks):
        """The best bot plays and saves. Returns the save as plain data."""
        session, bot = self.session(), next(iter(self.game.bots.values()))(1)
        for _ in range(ticks):
            session.tick(bot.act(session.run.state))
        session.write()
        self.writer.flush()
        return codec.plain(session.save)

    def backups(self):
        return sorted((self.store.folder / "backups").glob(f"{self.game.id}.*"))

    def set_aside(self):
        self.writer.flush()
        return sorted(path.read_bytes() for path in (self.store.folder / "set-aside").glob("*"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class PromptWriter(FileWriter):
    """Each file is on disk by the time that the call returns, and no thread waits for more."""

    def __init__(self):
        super().__init__(pytest.fail)

    def _serve(self):
        pass

    def _enqueue(self, path, change):
        super()._enqueue(path, change)
        self.flush()


def profiles_in(home, notify=pytest.fail):
    return Profiles(home, PromptWriter(), notify)
