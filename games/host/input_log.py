"""The player's raw input, tick by tick, in the words of the Driver that can play it again."""

from collections import deque
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from direct.showbase.DirectObject import DirectObject
from msgspec import Meta, Raw, Struct, structs

from games.core import codec
from games.core.session import Session
from games.core.sim.replay import Seed, Tick
from games.core.sim.rules import ticks
from games.core.sim.run import Count
from games.core.storage.settings import Settings, Side
from games.host.platform.devices import Devices
from games.host.platform.engine import Engine
from games.host.runner import GameRunner
from games.kit.input.controls import InputEvent
from games.kit.rects import Point

PART_TICKS = ticks(2 * 60)
"""The log keeps its last two parts, each of about this length."""
MAX_TICKS = 10 * PART_TICKS

Call = Literal[
    "key_down",
    "key_up",
    "pad_down",
    "pad_up",
    "stick",
    "pointer_move",
    "pointer_down",
    "pointer_up",
    "wheel",
    "resize",
]
_HOSTS_OWN = {"escape", "start", "f3", "f11", "f12"}
_RELEASES: dict[Call, Call] = {"key_down": "key_up", "pad_down": "pad_up"}


class Input(NamedTuple):
    tick: Tick
    """How many had been played, from the start of the log."""
    call: Call
    arguments: tuple[str | int | float, ...]


class RecentInput(Struct, kw_only=True):
    """A moment of play, and all that the player did from then on."""

    size: tuple[Side, Side]
    settings: Settings
    seed: Seed
    tick: Count
    over_at: Count | None
    state: Raw
    progress: Raw
    records: Raw
    ticks: Annotated[int, Meta(ge=0, le=MAX_TICKS)] = 0
    inputs: list[Input] = []


class InputLog(DirectObject):
    """It hears nothing while a menu is open, so no name that a player types is in it."""

    def __init__(
        self,
        runner: GameRunner,
        session: Session[Any, Any],
        engine: Engine,
        devices: Devices,
        settings: Settings,
    ) -> None:
        super().__init__()
        self.keeps_all = False
        self._runner, self._session, self._settings = runner, session, settings
        self._engine, self._devices = engine, devices
        self._parts: deque[tuple[int, RecentInput]] = deque(maxlen=2)
        self._held: dict[tuple[Call, tuple[str, ...]], None] = {}
        """The calls that would let go of all that is held, in order."""
        self._clicks: list[bool] = []
        self._size = engine.size
        self._pointer: Point | None = None
        self._stick: Point = (0, 0)
        # The app's own events leave out the clicks that DirectGUI takes.
        self.accept("button-down", self._on_button, [True])
        self.accept("button-up", self._on_button, [False])
        self._begin_part()

    def note(self, events: Sequence[InputEvent], *, playing: bool) -> None:
        """Once a frame, before the game hears of its input."""
        clicks, self._clicks = self._clicks, []
        self._note_size()
        if not playing:
            for call, arguments in self._held:
                self._add(call, *arguments)
            self._held.clear()
            return
        age = self._runner.ticks - self._parts[-1][0]
        # A part that began with a key down would hear that key pressed again.
        if not self.keeps_all and age > PART_TICKS * (4 if self._held else 1):
            self._begin_part()
        self._note_pointer(clicks)
        if self._stick != self._devices.raw_stick:
            self._stick = self._devices.raw_stick
            self._add("stick", *(round(push, 5) for push in self._stick))  # Pads have 16 bits.
        for device, name, down in events:
            if device != "pointer" and name not in _HOSTS_OWN and not name.startswith("lstick_"):
                call = "pad_down" if device == "pad" else "key_down"
                self._change((_RELEASES[call], (name,)), (call, name) if down else None)

    def recent(self) -> RecentInput:
        self._note_size()
        start, first = self._parts[0]
        inputs = [
            Input(tick - start, call, arguments)
            for _, part in self._parts
            for tick, call, arguments in part.inputs
        ]
        return structs.replace(first, ticks=self._runner.ticks - start, inputs=inputs)

    def close(self) -> None:
        self.ignore_all()

    def _begin_part(self) -> None:
        run, save = self._session.run, self._session.save
        part = RecentInput(
            size=self._size,
            settings=codec.clone(self._settings),
            seed=run.seed,
            tick=run.tick,
            over_at=run.over_at,
            state=codec.snapshot(run.state),
            progress=codec.snapshot(save.progress),
            records=codec.snapshot(save.records),
        )
        self._parts.append((self._runner.ticks, part))
        self._pointer, self._stick = None, (0, 0)

    def _note_size(self) -> None:
        if self._size != self._engine.size:
            self._size = self._engine.size
            self._add("resize", *self._size)

    def _note_pointer(self, clicks: Sequence[bool]) -> None:
        hardware, before = self._devices.hardware, self._pointer
        if share := hardware.pointer:
            x, y = (round(part * side, 2) for part, side in zip(share, self._size, strict=True))
            self._pointer = x, y
        if self._pointer is None:
            return
        if self._pointer != before and clicks[:1] != [True]:
            self._add("pointer_move", *self._pointer)
        on_pause = self._runner.screen.pause_button.contains(
            self._runner.controls.pointer or (0, 0)
        )
        for down in clicks:
            if down and on_pause:
                continue
            self._change(("pointer_up", ()), ("pointer_down", *self._pointer) if down else None)
        if hardware.wheel:
            self._add("wheel", *self._pointer, hardware.wheel)

    def _change(self, release: tuple[Call, tuple[str, ...]], press: tuple[Any, ...] | None) -> None:
        if press:
            self._held[release] = None
            self._add(*press)
        elif release in self._held:
            del self._held[release]
            self._add(release[0], *release[1])

    def _add(self, call: Call, *arguments: str | float) -> None:
        self._parts[-1][1].inputs.append(Input(self._runner.ticks, call, arguments))

    def _on_button(self, down: bool, name: str) -> None:
        if name == "mouse1":
            self._clicks.append(down)
