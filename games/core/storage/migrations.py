"""How the parts of a save from an earlier version become today's.

Each part is changed in place as plain JSON, by itself, so that a damaged one spoils no other.
"""

from dataclasses import dataclass
from typing import Any

from games.core.sim.rules import Json, Rules
from games.core.sim.rulesets import CLASSIC

VERSION = 2
"""Of what all games' saves share. Each game counts its own changes in `Rules.migrations`."""


@dataclass(frozen=True)
class Upgrade:
    """What one file needs."""

    rules: Rules[Any, Any]
    version: int
    game_version: int

    @property
    def needed(self) -> bool:
        return self.version < VERSION or self.game_version < len(self.rules.migrations)

    def progress(self, progress: Json) -> None:
        for migration in self.rules.migrations[self.game_version :]:
            if migration.progress:
                migration.progress(progress)

    def records(self, records: Json) -> None:
        if self.version < 2:
            classic = {name: records.pop(name) for name in ("bests", "best_replay")}
            classic["won"] = any(goal in records["goals"] for goal in self.rules.classic_win_goals)
            records.update(rulesets={CLASSIC: classic}, history=[])
        for migration in self.rules.migrations[self.game_version :]:
            if migration.records:
                migration.records(records)

    def run(self, run: Json) -> None:
        if self.version < 2:
            run["banked"] = None
            if run["log"]:
                del run["log"]["revision"]
        for migration in self.rules.migrations[self.game_version :]:
            if migration.state:
                for state in filter(None, (run["state"], run["banked"])):
                    migration.state(state)
                run["log"] = None  # Its hashes are of states in the old form.

    def replaced(self, runs: list[Json]) -> None:
        for replaced in runs:
            self.run(replaced["run"])
            if replaced["progress"] is not None:
                self.progress(replaced["progress"])
