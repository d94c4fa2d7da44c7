"""All there is to know about a run. `tiles.py` explains cells and positions.

The board always shows where the present phase will leave things, and the phase's own fields say
where they came from, so a picture needs nothing but the state and `State.progress`.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from games.core.added import Added
from games.core.sim.rng import Rng
from games.core.sim.rulesets import CLASSIC, RulesetName
from games.tower_swap.rules import tuning
from games.tower_swap.rules.actions import Order, Swap
from games.tower_swap.rules.hints import BREED_HINTS, NIGHT_HINTS, Hint
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.rulesets import RULESETS, TowerRuleset
from games.tower_swap.rules.tiles import (
    CELLS,
    CRAG,
    SIZE,
    TOP_TIER,
    Board,
    Cell,
    Kind,
    Line,
    Side,
    Tile,
    adjacent,
)
from games.tower_swap.rules.tuning import Breed

MAX_TALLY = 10**9
"""Where tallies and clocks stop."""
MAX_MOVES = tuning.MOVES_A_DAY + tuning.BONUS_MOVES_A_DAY
MAX_HEARTS = tuning.TROWEL_HEARTS
MAX_DRAGONS = 300
MAX_FLIGHTS = SIZE
LONG_AGO = 600
"""Where the `since_` clocks stop."""

Tally = Annotated[int, Meta(ge=0, le=MAX_TALLY)]
Since = Annotated[int, Meta(ge=0, le=LONG_AGO)]
Day = Annotated[int, Meta(ge=1, le=tuning.LAST_DAY)]
Days = Annotated[list[Day], Meta(max_length=tuning.LAST_DAY)]
Hints = Annotated[list[Hint], Meta(max_length=len(Hint))]
Items = Annotated[int, Meta(ge=0, le=tuning.MAX_ITEMS)]
Position = Annotated[float, Meta(ge=-4, le=SIZE + 4)]
Offset = Annotated[float, Meta(ge=-2 * SIZE, le=2 * SIZE)]
Health = Annotated[float, Meta(ge=0, le=1e18)]
Power = Annotated[float, Meta(ge=0, le=100)]
FlightNumber = Annotated[int, Meta(ge=0, lt=MAX_FLIGHTS)]
Relics = Annotated[tuple[Relic, ...], Meta(max_length=len(Relic))]


class Phase(StrEnum):
    READY = "ready"
    """The board is still, and waits for the player."""
    SWAP = "swap"
    """The two tiles of `State.swap` slide past each other."""
    MERGE = "merge"
    """The tiles of each of `State.merges` slide together."""
    CLEAR = "clear"
    """The tiles of `State.cleared` leave the board."""
    FALL = "fall"
    """Each tile comes down from `State.drops[cell]` rows higher."""
    COUNTDOWN = "countdown"
    """The moves have run out. Undo still works, and stops it."""
    FIGHT = "fight"
    DAWN = "dawn"
    """A wave was survived. The day, moves and walls are already the new day's."""
    OVER = "over"
    """The castle has fallen. Its dragons hang where they were."""
    WON = "won"
    """The last day of a short run was survived."""


_ENDED = Phase.OVER, Phase.WON


class Item(StrEnum):
    TNT = "tnt"
    ANVIL = "anvil"


class Merge(Struct, frozen=True):
    """Equal tiles that become one. An anvil's work is a merge of a single cell."""

    cells: Annotated[tuple[Cell, ...], Meta(min_length=1, max_length=len(CELLS))]
    into: Cell
    tile: Tile
    """What each of the cells held."""
    leaps: Added[bool] = False
    """Whether resources go straight to tier 2."""

    def __post_init__(self) -> None:
        if self.into not in self.cells or self.tile.tier == TOP_TIER or self.tile == CRAG:
            raise ValueError("these tiles cannot merge")

    @property
    def made(self) -> Tile:
        return Tile(self.tile.kind, 2) if self.leaps else self.tile.upgraded()

    @property
    def bonus_moves(self) -> int:
        if len(self.cells) > 4:
            return tuning.BIG_MATCH_MOVES
        return tuning.LINE_OF_FOUR_MOVES if len(self.cells) == 4 else 0


class Cleared(Struct, frozen=True):
    """A tile on its way out: into the water if it has a side, else opened (a chest) or blown up."""

    cell: Cell
    tile: Tile
    side: Side | None = None


class Defence(Struct):
    """A unit at its post, for the length of a fight."""

    cell: Cell
    tile: Tile
    hp: Health = 0.0
    """For a wall, out of `defences.wall_hp`. At 0 it is broken until dawn."""
    aim_x: Offset = 0.0
    aim_y: Offset = 1.0
    """From the unit to where it last shot, of any length. At rest it faces down the board."""
    since_shot: Since = LONG_AGO
    power: Added[Power] = 1.0
    """What its place multiplies its damage by."""
    burnt: Added[bool] = False

    def __post_init__(self) -> None:
        most_hp = tuning.WALL_HP * tuning.STRENGTH[self.tile.tier] * (self.tile.kind is Kind.ICE)
        if not self.tile.is_defence or self.hp > most_hp:
            raise ValueError("this is no defence")


class Flight(Struct, frozen=True):
    """Dragons of one breed that come in file: up a column, or first along a row from one side."""

    breed: Breed
    count: Annotated[int, Meta(ge=1, le=tuning.MAX_WAVE)]
    column: Line
    side: Side | None = None
    row: Line = 0


class Arrival(Struct, frozen=True):
    """A dragon yet to come: up its column, or first along a row from one side."""

    tick: Annotated[int, Meta(ge=0, le=(MAX_DRAGONS + 1) * tuning.SPAWN_TICKS)]
    breed: Breed
    column: Line
    side: Side | None = None
    row: Line = 0
    flight: Added[FlightNumber] = 0


class Dragon(Struct, gc=False):  # Untracked, its fields are quicker to set.
    """It flies sideways until it is over its column, and then up to the castle."""

    id: Tally
    breed: Breed
    column: Line
    x: Position
    y: Position
    previous_x: Position
    previous_y: Position
    """Where it was before its last move."""
    hp: Health
    full_hp: Health
    speed: Annotated[float, Meta(ge=0.05, le=2)]
    biting: Cell | None = None
    """The wall that holds it."""
    chilled: bool = False
    since_hit: Since = LONG_AGO
    flight: Added[FlightNumber] = 0

    def __post_init__(self) -> None:
        if not 0 < self.hp <= self.full_hp or self.y < tuning.CASTLE_Y:
            raise ValueError("this dragon cannot be in the air")

    @property
    def cell(self) -> int:
        """The one beneath it, or -1 when it is not over the board."""
        x, y = self.x + 0.5, self.y + 0.5
        return int(y) * SIZE + int(x) if 0 <= x < SIZE and 0 <= y < SIZE else -1

    @property
    def is_iced(self) -> bool:
        return self.chilled or self.biting is not None

    @property
    def heading(self) -> tuple[int, int]:
        if self.x == self.column:
            return 0, -1
        return (1 if self.x < self.column else -1), 0


class Shot(Struct):
    """A bolt, arrow or cannonball, flying from the middle of a cell to a fixed point."""

    cell: Cell
    tile: Tile
    """The unit that fired it."""
    target: Tally
    to_x: Position
    to_y: Position
    flight: Annotated[int, Meta(ge=1, le=120)]
    age: Annotated[int, Meta(ge=0, le=120)] = 0
    power: Added[Power] = 1.0

    def __post_init__(self) -> None:
        if not self.tile.tier or self.tile.kind not in tuning.GUNS or self.age >= self.flight:
            raise ValueError("this shot cannot be in the air")

    def progress(self, ticks_ahead: float = 0.0) -> float:
        """From 0 to 1. To draw between steps, pass `State.ticks_into_step`."""
        return min(1.0, (self.age + ticks_ahead) / self.flight)


class State(Struct, kw_only=True):
    rng: Rng
    wave_rng: Rng
    """Apart from the tiles' luck, so that one seed sends the same dragons however it is played."""
    board: Annotated[Board, Meta(min_length=len(CELLS), max_length=len(CELLS))]
    day: Day = 1
    hearts: Annotated[int, Meta(ge=0, le=MAX_HEARTS)]
    full_hearts: Annotated[int, Meta(ge=1, le=MAX_HEARTS)]
    moves: Annotated[int, Meta(ge=0, le=MAX_MOVES)] = tuning.MOVES_A_DAY
    bonus_moves: Annotated[int, Meta(ge=0, le=tuning.BONUS_MOVES_A_DAY)] = 0
    """Earned so far today."""
    tnt: Items = 0
    anvils: Items = 0
    gold: Tally = 0
    """Won in this run. It is banked when the run ends."""
    kills: Tally = 0
    best_tier: Annotated[int, Meta(ge=0, le=TOP_TIER)] = 0
    """Of any defence built in this run."""
    bosses_beaten: Days = []
    fast: bool = False

    phase: Phase = Phase.READY
    elapsed: Tally = 0
    """Ticks into a timed phase, or into the fight."""
    duration: Annotated[int, Meta(ge=0, le=600)] = 0
    """Of a timed phase. READY and FIGHT have none."""
    swap: Swap | None = None
    merges: Annotated[list[Merge], Meta(max_length=len(CELLS))] = []
    cleared: Annotated[list[Cleared], Meta(max_length=9)] = []
    drops: Annotated[list[Annotated[int, Meta(ge=0, le=SIZE)]], Meta(max_length=len(CELLS))] = []
    """A tile whose row minus its drop is negative is a new one, from above the board."""
    chain: Tally = 0
    """Rounds of merging since the last order."""
    queue: Annotated[list[Order], Meta(max_length=tuning.QUEUE_LENGTH)] = []
    undoable: Annotated[list[Swap], Meta(max_length=MAX_MOVES)] = []

    wave: Annotated[list[Arrival], Meta(max_length=MAX_DRAGONS)] = []
    """Today's dragons that have not appeared yet, in order."""
    defences: Annotated[list[Defence], Meta(max_length=len(CELLS))] = []
    """Filled from the board as a fight begins, and emptied at dawn."""
    dragons: Annotated[list[Dragon], Meta(max_length=MAX_DRAGONS)] = []
    shots: Annotated[list[Shot], Meta(max_length=MAX_DRAGONS)] = []
    dragons_sent: Tally = 0

    hints: Hints = []
    """The first is showing, and the others wait."""
    hint_age: Annotated[int, Meta(ge=0, le=tuning.HINT_TICKS)] = 0
    hints_seen: Hints = []
    rules: Added[RulesetName] = CLASSIC

    flights: Added[Annotated[list[Flight], Meta(max_length=MAX_FLIGHTS)]] = []
    """Tonight's wave as the player is shown it, in the rulesets that show it."""
    skipping: Added[bool] = False
    breached: Added[bool] = False
    """Whether a dragon has landed tonight."""
    clean_nights: Added[Annotated[int, Meta(ge=0, le=tuning.LAST_DAY)]] = 0
    """In a row, with no dragon landing."""
    relics: Added[Relics] = ()
    offer: Added[Relics] = ()
    picks: Added[Annotated[int, Meta(ge=0, le=len(Relic))]] = 0
    """Offers that follow the present one."""
    relic_deck: Added[Relics] = ()
    """Those yet to be offered, in order. Players do not see it."""
    used_today: Added[Relics] = ()
    """An entry for each use of a relic that works only so often a day."""
    moves_kept: Added[Annotated[int, Meta(ge=0, le=tuning.HOURGLASS_MOVES)]] = 0
    """For tomorrow."""
    funded_moves: Added[Annotated[int, Meta(ge=0, le=len(tuning.START_PRICES))]] = 0
    """What the treasury adds to each of the first days."""
    built: Added[Tally] = 0
    """Merges so far, in the rulesets that score them."""

    def __post_init__(self) -> None:
        if self.rules not in RULESETS:
            raise ValueError(f"no ruleset {self.rules!r}")
        relics = self.relics + self.offer + self.relic_deck
        crags = {cell for cell, tile in enumerate(self.board) if tile == CRAG}
        phase = self.phase
        swaps = [*self.undoable, self.swap] if self.swap else self.undoable
        faults = {
            "more hearts than the castle has": self.hearts > self.full_hearts,
            "the hearts do not fit the phase": (self.hearts == 0) != (phase is Phase.OVER),
            "more moves than the day has given": (
                self.moves + len(self.undoable) > tuning.MOVES_A_DAY + self.bonus_moves
            ),
            "gaps in a settled board": (
                None in self.board and phase not in (Phase.MERGE, Phase.CLEAR)
            ),
            "the swap does not fit the phase": (self.swap is not None) != (phase is Phase.SWAP),
            "a swap of cells that are apart": not all(adjacent(s.a, s.b) for s in swaps),
            "the merges do not fit the phase": bool(self.merges) != (phase is Phase.MERGE),
            "cleared tiles do not fit the phase": bool(self.cleared) != (phase is Phase.CLEAR),
            "the drops do not fit the phase": (
                len(self.drops) != (len(CELLS) if phase is Phase.FALL else 0)
            ),
            "the duration does not fit the phase": (
                (self.duration == 0) != (phase in (Phase.READY, Phase.FIGHT))
                or 0 < self.duration < self.elapsed
            ),
            "a battle outside a fight": (
                bool(self.dragons or self.shots or self.defences) and not self.is_night
            ),
            "swaps to undo in a fight": (
                bool(self.undoable) and self.is_night and not self.may_call_off
            ),
            "a relic twice": len(set(relics)) < len(relics),
            "crags where the island has none": crags != set(self.ruleset.crags),
            "a swap of a crag": any(crags & {s.a, s.b} for s in swaps),
            "flights in rules that have none": bool(self.flights) and not self.ruleset.flights,
            "a hint that waits twice": len(set(self.hints)) < len(self.hints),
            "a defence that is not on the board": any(
                self.board[defence.cell] != defence.tile for defence in self.defences
            ),
        }
        for fault, found in faults.items():
            if found:
                raise ValueError(fault)

    def enter(self, phase: Phase, duration: int = 0) -> None:
        self.phase, self.elapsed, self.duration = phase, 0, duration

    def progress(self, alpha: float = 0.0) -> float:
        """How far a timed phase has come, from 0 to 1, at `alpha` of the way to the next tick."""
        return min(1.0, (self.elapsed + alpha) / self.duration) if self.duration else 1.0

    def teach(self, hint: Hint) -> None:
        if hint in self.hints_seen or hint in self.hints:
            return
        if self.ruleset.prompt_hints and self.hints:
            showing = self.hints[0]
            fresh = self.hint_age < tuning.HINT_READING_TICKS and showing is not Hint.MATCH
            if fresh and self.hint_holds(showing):
                return
            self.drop_hint()
        self.hints.append(hint)

    def hint_holds(self, hint: Hint) -> bool:
        """Whether what it says is true at this moment."""
        if hint is Hint.WAITING:
            return self.phase is Phase.READY and not self.moves
        if hint is Hint.UNDO:
            return bool(self.undoable) and not self.is_night
        return hint in BREED_HINTS.values() or (hint in NIGHT_HINTS) == self.is_night

    def drop_hint(self) -> None:
        """One that went too soon to be read will come again."""
        hint = self.hints.pop(0)
        if self.hint_age >= tuning.HINT_READING_TICKS or hint is Hint.MATCH:
            self.hints_seen = sorted({*self.hints_seen, hint})
        self.hint_age = 0

    def earn(self, gold: int) -> None:
        self.gold = min(MAX_TALLY, self.gold + gold)

    def is_ready(self, relic: Relic, times: int = 1) -> bool:
        """Whether a relic that works so many times a day is held, and can work again."""
        return relic in self.relics and self.used_today.count(relic) < times

    @property
    def ruleset(self) -> TowerRuleset:
        return RULESETS[self.rules]

    @property
    def is_night(self) -> bool:
        return self.phase in (Phase.FIGHT, Phase.OVER)

    @property
    def is_over(self) -> bool:
        return self.phase in _ENDED

    @property
    def may_call_off(self) -> bool:
        return self.phase is Phase.FIGHT and self.elapsed < self.ruleset.call_off

    @property
    def is_furious(self) -> bool:
        fury = self.ruleset.fury
        return fury is not None and self.elapsed >= fury

    @property
    def speed(self) -> int:
        """Ticks of the fight in one tick of the game. The time to call it off is never hurried."""
        if self.skipping:
            return tuning.SKIP_SPEED
        return 2 if self.fast and not self.may_call_off else 1

    def ticks_into_step(self, alpha: float) -> float:
        """Ticks of the fight since its last step, at `alpha` of the way to the game's next tick."""
        whole = (self.elapsed - 1) % self.ruleset.fight_step + 1
        return max(0, whole - self.speed) + alpha * self.speed

    @property
    def days_survived(self) -> int:
        return self.day - 1
