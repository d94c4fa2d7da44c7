"""The panels, the messages and the on-screen controls."""

from math import hypot
from typing import NamedTuple

from games.core.sim.rules import TICK_RATE
from games.frontier_crown.art import details, people, style, widgets
from games.frontier_crown.controls import Joystick
from games.frontier_crown.hud.layout import Layout
from games.frontier_crown.hud.minimap import Minimap
from games.frontier_crown.hud.panels import Panels
from games.frontier_crown.rules import clock_time, queries, tuning
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.view.sprites import Picture, Sprites
from games.kit.easing import approach, clamp, ease_out, overshoot
from games.kit.rects import Point, Rect
from games.kit.stage import Stage
from games.kit.ui.hud import Hud

COST = " ".join(f"{cost}{style.SIGNS[resource]}" for resource, cost in tuning.HOUSE_COST.items())
_BUMP_TICKS = 14


class Status(NamedTuple):
    standing: str
    stock: list[tuple[str, float]]
    """Each count, and how much is left of the bump with which it changed."""
    hint: str


class Button(NamedTuple):
    name: str
    binding: str
    area: Rect
    icon: Picture
    lit: bool
    opacity: float


class FrontierHud:
    def __init__(
        self, stage: Stage, hud: Hud, layout: Layout, joystick: Joystick, state: Frontier
    ) -> None:
        self._hud = hud
        self._layout = layout
        self._joystick = joystick
        zoom = hud.cards.zoom
        fineness = round(style.TEXT.size * zoom) // 8 if zoom >= 1 else 2 * zoom
        self._dot = fineness / zoom
        """A pixel of the HUD's art and lettering, in points."""
        self._sprites = Sprites(hud.cards.atlas, fineness, zoom)
        self._joystick_size = int(layout.joystick.width / self._dot / 2) * 2
        self._minimap = Minimap(stage, hud, layout.minimap)
        self._counts = {resource: (count, -_BUMP_TICKS) for resource, count in state.stock.items()}
        self._knob: Point = (0, 0)
        self._message_shown = 0.0
        self._message_area = layout.message
        self._padding = 10 if layout.roomy else 7
        headers = {
            area: area.inset(self._padding).rows(4)[0].bottom - area.y - 2
            for area in (layout.status, layout.options)
        }
        self._panels = Panels(stage, self._dot, headers | {layout.minimap: 0})

    def draw(self, state: Frontier, view: Rect, player: Point) -> None:
        """`view` is the camera's, and `player` is where the figure is on the stage."""
        hud, layout = self._hud, self._layout
        self._panels.update(player, hud.dt)
        touch = hud.controls.hardware.on_screen_controls
        self._paint(
            self._panels.opacities,
            self._read_status(state),
            queries.can_afford_house(state),
            self._read_buttons(state, player) if touch else [],
        )
        self._minimap.draw(state, view, self._panels.opacities[layout.minimap])
        if touch:
            self._draw_knob(state)
        if state.crowned_at is not None:
            self._banner(state, state.crowned_at, layout.lifted_banner if touch else layout.banner)
        self._message(state, player)

    def _paint(
        self, opacities: dict[Rect, float], status: Status, affordable: bool, buttons: list[Button]
    ) -> None:
        hud, layout = self._hud, self._layout

        def panel(area: Rect) -> Rect:
            """Start writing on one. Returns the room inside it."""
            hud.opacity = opacities[area]
            hud.frame(area)
            return area.inset(12, self._padding)

        self._status(status, panel(layout.status))
        self._options(affordable, panel(layout.options))
        panel(layout.minimap)
        hud.label("MAP", layout.minimap.split_y(layout.minimap.width - 4)[1], style.HEADING)
        hud.opacity = 1
        if buttons:
            self._picture((widgets.joystick_base, self._joystick_size), *layout.joystick.center)
        for button in buttons:
            self._button(button)
        hud.opacity = 1

    def _picture(self, picture: Picture, x: float, y: float) -> None:
        self._hud.cards.add(self._sprites[picture], x, y, tint=(1, 1, 1, self._hud.opacity))

    def _read_status(self, state: Frontier) -> Status:
        stock = []
        for resource, sign in style.SIGNS.items():
            count, (shown, changed_at) = state.stock[resource], self._counts[resource]
            if count != shown:
                self._counts[resource] = count, (changed_at := state.tick)
            bump = clamp(1 - (state.tick - changed_at) / _BUMP_TICKS)
            stock.append((f"{sign} {count}", bump))
        gather, build = self._hud.controls.prompt("gather"), self._hud.controls.prompt("build")
        return Status(
            f"Rank: {state.rank}   Population: {state.population}/{state.capacity}",
            stock,
            f"Tool: {state.player.tool.name} | [{gather}] gather [{build}] build",
        )

    def _status(self, status: Status, area: Rect) -> None:
        hud = self._hud
        title, rank, stock, tool = area.rows(4)
        if area.overlap(self._layout.pause):
            stock, tool = (
                row._replace(width=self._layout.pause.x - 4 - row.x) for row in (stock, tool)
            )
        self._picture((details.great_crown,), title.x + 15, title.center[1] - 3)
        hud.label("FRONTIER CROWN", title.split_x(40)[1].moved(0, -3), style.TITLE, align="left")
        hud.label(status.standing, rank, align="left")
        for (text, bump), cell in zip(status.stock, stock.columns(4), strict=True):
            font = style.HEADING if bump else style.TEXT
            hud.label(text, cell.moved(0, -3 * bump), font, align="left")
        hud.label(status.hint, tool, style.QUIET, align="left")

    def _options(self, affordable: bool, area: Rect) -> None:
        hud = self._hud
        heading, name, price, effect = area.rows(4)
        hud.label("BUILD OPTIONS", heading.moved(0, -3), style.HEADING, align="left")
        hud.label("Wooden house", name, align="left")
        self._picture((details.house_icon,), area.right - 12, name.center[1] + 2)
        if affordable:
            hud.label("READY", price, style.READY, align="left")
        else:
            hud.label(COST, price, align="left")
        hud.label(
            f"Each house: +{tuning.HOUSE_CAPACITY} capacity", effect, style.QUIET, align="left"
        )

    def _message(self, state: Frontier, player: Point) -> None:
        hud, area = self._hud, self._layout.message
        self._message_shown = self._message_shown + hud.dt if state.notice else 0
        if state.notice:
            entered = ease_out(0.2 + self._message_shown / 0.2)
            most = 0.7 if self._message_area.contains(player) else 1  # In the smallest windows.
            hud.opacity = min(most, entered, clamp((state.notice_left + 1) / 15))
            top = area.y - 6 * (1 - entered)
            self._message_area = hud.banner(state.message, area.center[0], top, area.width)
            hud.opacity = 1

    def _banner(self, state: Frontier, crowned_at: int, area: Rect) -> None:
        hud = self._hud
        age = (state.tick - crowned_at + 1) / TICK_RATE
        area = area.moved(0, 16 * (1 - overshoot(age / 0.5)))
        hud.opacity = clamp(0.2 + age * 4)
        hud.panel(area, style.BANNER, solid=False)
        words, time = area.inset(14, 8).split_y(-18)
        large = area.width > 600
        hud.label("VILLAGE HEAD UNLOCKED", words, style.TITLE.sized(24 if large else 16))
        hud.label(f"Reached in {clock_time(crowned_at / TICK_RATE)}", time)
        for x in (area.x + 36, area.right - 36) if large else ():
            self._picture((details.great_crown,), x, area.center[1])
        hud.opacity = 1

    def _draw_knob(self, state: Frontier) -> None:
        area, held = self._joystick.area, self._joystick.held
        across, down = state.player.heading
        throw = area.width * 0.27 / max(1, hypot(across, down))
        x, y = self._knob
        dt = self._hud.dt
        self._knob = x, y = approach(x, across * throw, 30, dt), approach(y, down * throw, 30, dt)
        knob = widgets.joystick_knob, int(self._joystick_size * 0.2) * 2, held
        self._picture(knob, area.center[0] + x, area.center[1] + y)

    def _read_buttons(self, state: Frontier, player: Point) -> list[Button]:
        """Each lights up while pressing it is the thing to do."""
        layout, tool = self._layout, (people.tool_icon, state.player.tool)
        target = queries.target(state)
        wrong_tool = target is not None and queries.missing_tool(state, target) is not None
        yields = (details.icon, target.resource) if target else tool
        can_build = queries.can_afford_house(state) and queries.is_clear_grass(
            state, state.player.spot
        )
        return [
            Button(name, binding, area, icon, lit, 0.55 if area.inset(-10).contains(player) else 1)
            for name, binding, area, icon, lit in (
                ("SWAP TOOL (AXE/PICK)", "swap", layout.swap, tool, wrong_tool),
                ("GATHER", "gather", layout.gather, yields, bool(target) and not wrong_tool),
                ("BUILD HOUSE", "build", layout.build, (details.house_icon,), can_build),
            )
        ]

    def _button(self, button: Button) -> None:
        hud = self._hud
        name, binding, area, icon, lit, hud.opacity = button
        look = style.LIT_BUTTON if lit else style.BUTTON
        face = hud.button(name, area, binding, text="", look=look, focused=False).area
        inner = face.inset(look.border_width)
        hud.cards.rect(inner._replace(height=self._dot), (1, 1, 1, 0.18))
        hud.cards.rect(inner.split_y(-2 * self._dot)[1], (0, 0, 0, 0.25))
        words = face.inset(4, 2)
        if hud.type.width(name, style.TEXT) + 36 <= words.width:
            slot, words = words.split_x(34)
            self._picture(icon, slot.center[0] + 3, slot.center[1] - 1)
        hud.label(name, words.moved(0, -1))
