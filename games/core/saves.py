"""What a save holds, and how it is read."""

from typing import Any, Generic

from msgspec import Struct, field

from games.core import codec
from games.core.records import Records
from games.core.replay import Act
from games.core.rules import Action, Progress, Rules, State
from games.core.run import SavedRun

VERSION = 1
MAIN_SLOT = "main"


class Save(Struct, Generic[State, Act, Progress], kw_only=True):
    version: int = VERSION
    game: str
    progress: Progress
    records: Records = field(default_factory=Records)
    runs: dict[str, SavedRun[State, Act]] = {}
    clock: float | None = None
    """The wall-clock time up to which time away has been accounted for."""


def new_save(game: str, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
    return Save(game=game, progress=rules.progress_type())


def decode(data: bytes, rules: Rules[State, Progress]) -> Save[State, Action, Progress]:
    generic: Any = Save
    save: Save[State, Action, Progress] = codec.restore(
        data, generic[rules.state_type, rules.action_type, rules.progress_type]
    )
    return save
