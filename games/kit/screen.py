"""The contract between the host and a game's presentation."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from games.core.sim.records import Records
from games.core.sim.rules import Action, BotMaker, Event, Progress, Rules, State
from games.core.storage.settings import Settings
from games.kit.audio.player import Soundtrack, Speaker
from games.kit.color import Color
from games.kit.draw2d.paint import Image
from games.kit.input.bindings import Binding
from games.kit.input.controls import Controls
from games.kit.rects import Point, Rect
from games.kit.stage import Stage, StageSize
from games.kit.text.typesetter import Icons
from games.kit.ui.hud import Hud
from games.kit.ui.theme import Theme


@dataclass(frozen=True, kw_only=True)
class Context(Generic[Progress]):
    """All that a screen is given. The host frees whatever was made from it."""

    stage: Stage
    hud: Hud
    controls: Controls
    speaker: Speaker
    send: Callable[[Action], None]
    """Hand an action to the next tick, as a button's callback does."""
    progress: Progress
    records: Records
    settings: Settings
    """Live: read `flashes` before each bright flash, and hand it to `Shake`."""
    high_quality: bool
    """Whether there is a GPU's worth of time for extras, such as multisampling."""
    memory: dict[str, Any]
    """Outlives the screen while the game is open: for a cursor or an open tab."""
    avatar: Image | None
    contest: str
    """The name of one that is being played on equal terms, where nothing bought counts."""
    watching: bool
    """A bot or a replay is playing, and `poll` is never called."""


class Screen(ABC, Generic[State]):
    """Shows one run at one size. A resize or a new run builds a new one, from the state alone."""

    pause_button: Rect
    """Where the host draws it, on top of the HUD: leave a touch target's room there."""

    toast_top: float = 16
    """Where the host's toasts appear, clear of the game's own messages."""

    @abstractmethod
    def poll(self, state: State) -> Sequence[Action]:
        """Before each tick: what the controls ask for."""

    @abstractmethod
    def react(self, state: State, events: Sequence[Event]) -> None:
        """After each tick that had events: start effects and sounds."""

    @abstractmethod
    def draw(self, state: State, blend: float, dt: float) -> None:
        """Each frame: the scene.

        `blend` is the way from the last tick's places to this one's. `dt`, from 0 to 0.2 s, is
        the only clock that a screen may use.
        """

    @abstractmethod
    def draw_hud(self, state: State) -> None:
        """Each frame, after the scene: declare the whole HUD."""

    @abstractmethod
    def locate(self, state: State, x: float, y: float) -> Point:
        """From game coordinates to the stage's points."""


@dataclass(frozen=True)
class Piece:
    """An entry in the reference of a game's How to play: a unit, a tower, a foe or a tool."""

    group: str
    name: str
    text: str
    """What it does, in a sentence or two."""
    picture: Callable[[int], Image]
    """Paints it on a clear square with so many pixels to a side."""


@dataclass(frozen=True)
class Lesson(Generic[State]):
    """A short scene in How to play, which a bot plays again and again."""

    title: str
    text: str
    start: Callable[[], State]
    seconds: float
    bot: BotMaker[State] | None = None
    """By default the game's best."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Progress]):
    """The one declaration that a game makes."""

    id: str
    title: str
    pitch: str
    """One line for the launcher's card."""
    how_to_play: str
    """The goal, in two or three sentences that name no key."""
    pointer_help: Sequence[tuple[str, str]]
    """What the pointer does, as ("Click a lane", "Select it")."""
    lessons: Sequence[Lesson[State]] = ()
    pieces: Sequence[Piece] = ()
    restart_warning: str = "This run ends and a new one begins. Your records are kept."
    """What the pause menu's Restart says before it acts."""
    runs_unfocused: bool = False
    """For an idle game: an endless run goes on without the focus, silent and at few frames."""
    accent: Color
    cover: Callable[[int, int], Image]
    """Paints the launcher's card art, with no title, at so many pixels wide and high."""

    rules: Rules[State, Progress]
    bots: dict[str, BotMaker[State]]
    """The best first. One is named random."""
    crowded: Callable[[int], State]
    """The hardest scene to draw, from a seed, for benchmarks."""
    preview_from: float = 0
    """Seconds that the bot has already played when the launcher's preview begins."""

    screen: Callable[[Context[Progress], State], Screen[State]]
    preload_steps: Callable[[State, StageSize], Iterable[object]] = lambda *_: ()
    """Fills the screen's slowest caches, one at each step. A preview takes a step a frame."""
    bindings: Sequence[Binding]
    soundtrack: Soundtrack
    theme: Theme
    icons: Icons | None = None


AnyGame = Game[Any, Any]
