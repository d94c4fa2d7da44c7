"""The panels, the messages and the on-screen controls."""

from functools import lru_cache
from math import ceil, hypot

from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE
from games.frontier_crown.art import details, people, style, widgets
from games.frontier_crown.controls import Joystick
from games.frontier_crown.hud.layout import Layout
from games.frontier_crown.hud.minimap import Minimap
from games.frontier_crown.hud.panels import Panels
from games.frontier_crown.hud.pixel_widgets import PixelWidgets
from games.frontier_crown.rules import queries, tuning
from games.frontier_crown.rules.ghosts import Ghost, Progress, place_on
from games.frontier_crown.rules.goals import seconds_to_fifth_house, with_tenths
from games.frontier_crown.rules.notices import NEEDS, Notice
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.rules.tuning import Resource
from games.frontier_crown.view.ghost import is_running
from games.kit.easing import clamp, ease_out, ease_to
from games.kit.rects import Point, Rect
from games.kit.screen import Context
from games.kit.ui.hud import TOUCH

COST = " ".join(f"{cost}{style.SIGNS[resource]}" for resource, cost in tuning.HOUSE_COST.items())
NO_GOLD = "No gold is left on this map."
_BUMP_TICKS = 14


class FrontierHud:
    def __init__(
        self,
        context: Context[Progress],
        layout: Layout,
        pixels: PixelWidgets,
        joystick: Joystick,
        state: Frontier,
        ghost: Ghost | None,
    ) -> None:
        self._hud, self._watching = context.hud, context.watching
        self._layout, self._pixels, self._joystick, self._ghost = layout, pixels, joystick, ghost
        self._joystick_size = int(layout.joystick.width / pixels.dot / 2) * 2
        self._counts = {resource: (count, -_BUMP_TICKS) for resource, count in state.stock.items()}
        self._has_gold_left = queries.has_gold_left(state)
        self._knob: Point = (0, 0)
        self._message_shown = 0.0
        self._message_area = layout.message
        self._padding = 10 if layout.roomy else 7
        headers = {
            area: area.inset(self._padding).rows(4)[0].bottom - area.y - 2
            for area in (layout.status, layout.options)
        }
        self._panels = Panels(context.stage, pixels.dot, headers | {layout.minimap: 0})
        self.minimap = Minimap(context.stage, layout.minimap)

    @property
    def shows_controls(self) -> bool:
        return self._hud.controls.hardware.on_screen_controls

    def hide(self) -> None:
        self._panels.hide()
        self.minimap.hide()

    def draw(self, state: Frontier, view: Rect, player: Point, playing_on: bool) -> None:
        """`view` is the camera's, and `player` is where the figure is on the stage."""
        hud, layout, ghost = self._hud, self._layout, self._ghost
        self._panels.update(player, hud.dt)
        self._status(state, self._panel(layout.status))
        self._options(state, self._panel(layout.options))
        self._panel(layout.minimap)
        hud.label("MAP", layout.minimap.split_y(layout.minimap.width - 4)[1], style.HEADING)
        hud.opacity = 1
        covered = state.notice and self._message_area.overlap(layout.progress)
        if not (playing_on or covered):
            self._progress(state)
        elif playing_on and not self._watching:
            area = layout.progress._replace(y=layout.progress.y + 8, width=184, height=TOUCH)
            self._pixels.button("END THE DAY", area, "ending", icon=(details.great_crown,))
        if self.shows_controls:
            self._buttons(state, player)
            self._draw_joystick(state)
        elif not self._watching:
            self._prompts(state)
        runner = (
            place_on(ghost.route, state.tick) if ghost and is_running(ghost, state.tick) else None
        )
        self.minimap.draw(state, view, self._panels.opacities[layout.minimap], runner)
        self._message(state, player)

    def _panel(self, area: Rect) -> Rect:
        """Start writing on one. Returns the room inside it."""
        self._hud.opacity = self._panels.opacities[area]
        self._hud.frame(area)
        return area.inset(12, self._padding)

    def _status(self, state: Frontier, area: Rect) -> None:
        hud = self._hud
        name, clock, rank, stock, tool = _divide_status(area, self._layout.pause)
        self._pixels.picture((details.great_crown,), name.x - 25, name.center[1])
        hud.label("FRONTIER CROWN", name, style.TITLE, align="left")
        hud.label(_clock(state), clock, align="right")
        standing = f"Rank: {state.rank}   Population: {state.population}/{state.capacity}"
        hud.label(standing, rank, align="left")
        for (resource, sign), cell in zip(style.SIGNS.items(), stock, strict=True):
            count, (shown, changed_at) = state.stock[resource], self._counts[resource]
            if count != shown:
                self._counts[resource] = count, (changed_at := state.tick)
                if resource is Resource.GOLD:
                    self._has_gold_left = queries.has_gold_left(state)
            bump = clamp(1 - (state.tick - changed_at) / _BUMP_TICKS)
            enough = count >= tuning.HOUSE_COST[resource]
            font = style.HEADING if bump else style.ENOUGH if enough else style.TEXT
            hud.label(
                f"{sign} {count}", cell.moved(0, -3 * bump) if bump else cell, font, align="left"
            )
        gather, build = hud.controls.prompt("gather"), hud.controls.prompt("build")
        hint = f"Tool: {state.player.tool.name} | [{gather}] gather [{build}] build"
        hud.label(hint, tool, style.QUIET, align="left")

    def _options(self, state: Frontier, area: Rect) -> None:
        hud = self._hud
        heading, name, price, effect = area.rows(4)
        hud.label("BUILD OPTIONS", heading.moved(0, -3), style.HEADING, align="left")
        hud.label("Wooden house", name, align="left")
        self._pixels.picture((details.house_icon,), area.right - 12, name.center[1] + 2)
        if queries.can_afford_house(state):
            hud.label("READY", price, style.READY, align="left")
        else:
            hud.label(COST, price, align="left")
        if self._has_gold_left or state.stock[Resource.GOLD] >= tuning.HOUSE_COST[Resource.GOLD]:
            gain = f"Each house: +{tuning.HOUSE_CAPACITY} capacity"
            hud.label(gain, effect, style.QUIET, align="left")
        else:
            hud.label("No gold left to mine", effect, style.WARNING, align="left")

    def _progress(self, state: Frontier) -> None:
        hud, area, ghost = self._hud, self._layout.progress, self._ghost
        fifth = seconds_to_fifth_house(state)
        cells = [(f"Houses {len(state.houses)}/{tuning.HOUSES_TO_WIN}", style.TEXT)]
        if fifth is not None:
            cells = [(f"5 houses {with_tenths(fifth)}", style.HEADING)]
        elif state.is_out_of_time:
            cells = [("Time is up", style.WARNING)]
        elif ghost:
            built = sum(house.built_at <= state.tick for house in ghost.houses)
            cells.append((f"Ghost {built}/{tuning.HOUSES_TO_WIN}", style.GHOST))
        if queries.has_room_for_a_villager(state) and (len(cells) == 1 or area.width > 340):
            wait = ceil((tuning.ARRIVAL_TICKS - state.tick % tuning.ARRIVAL_TICKS) / TICK_RATE)
            cells.append((f"Villager {wait}s", style.QUIET))
        elif len(cells) == 1 and fifth is None:
            cells.append((f"Goal: {tuning.FULL_POPULATION} people", style.QUIET))
        width = sum(hud.type.width(text, font) + 18 for text, font in cells) + 6
        hud.panel(
            area._replace(width=min(ceil(width / 12) * 12, area.width)), style.STRIP, solid=False
        )
        x = area.x + 12
        for text, font in cells:
            room = area._replace(x=x, width=area.right - 4 - x)
            x += hud.label(text, room, font, align="left").width + 16

    def _message(self, state: Frontier, player: Point) -> None:
        hud, area = self._hud, self._layout.message
        text, advice = state.message, self._advice(state)
        self._message_shown = self._message_shown + hud.dt if text or advice else 0
        if not (text or advice):
            return
        entered = ease_out(0.2 + self._message_shown / 0.2)
        most = 0.7 if self._message_area.contains(player) else 1  # In the smallest windows.
        hud.opacity = min(most, entered, clamp((state.notice_left + 1) / 15) if text else 1)
        top, below = area.y - 6 * (1 - entered), self._layout.advice
        if text:
            self._message_area = hud.banner(text, area.center[0], top, area.width)
        if advice:
            place = below if text or below.y > hud.area.center[1] else area
            y = max(place.y, self._message_area.bottom + 2) if text else place.y
            hud.banner(advice, place.center[0], y, place.width, style.HEADING, style.STRIP)
        hud.opacity = 1

    def _advice(self, state: Frontier) -> str:
        """What to do about the message, or how to begin, for the device in use."""
        controls = self._hud.controls
        by_pointer = self.shows_controls and controls.hardware.device == "pointer"
        if state.notice in (Notice.GOT_GOLD, Notice.TOO_POOR) and not self._has_gold_left:
            return NO_GOLD
        if self._watching:
            return ""
        if state.notice is Notice.BUILT and len(state.houses) == tuning.HOUSES_TO_WIN:
            return "" if state.mode.race_ticks else "Room for ten. They are on their way."
        if state.notice in NEEDS.values() or _needs_swap_ahead(state):
            return (
                "Click SWAP TOOL." if by_pointer else f"Press [{controls.prompt('swap')}] to swap."
            )
        untouched = not state.houses and state.stock == tuning.STARTING_STOCK
        if untouched and by_pointer and not state.notice:
            return "Click the ground to walk, or a deposit to gather."
        return ""

    def _prompts(self, state: Frontier) -> None:
        """Each lights up while it is the thing to do."""
        hud, area, controls = self._hud, self._layout.prompts, self._hud.controls
        ways = [controls.prompts(way) for way in ("up", "left", "down", "right")]
        walk = "Stick" if controls.hardware.pad_in_use else "".join(way[-1] for way in ways if way)
        wanted = _wanted(state)
        prompts = [(f"[{walk if len(walk) < 6 else 'Keys'}] walk", "walk")] + [
            (f"[{controls.prompt(name)}] {words}", name)
            for name, words in (("gather", "gather"), ("swap", "swap tool"), ("build", "build"))
        ]
        hud.panel(area, style.STRIP, solid=False)
        cells = [cell for row in area.inset(12, 4).rows(2) for cell in row.columns(2)]
        for (text, name), cell in zip(prompts, cells, strict=True):
            hud.label(text, cell, style.HEADING if name in wanted else style.QUIET, align="left")

    def _buttons(self, state: Frontier, player: Point) -> None:
        layout, tool = self._layout, (people.tool_icon, state.player.tool)
        target, wanted = queries.target(state), _wanted(state)
        for name, binding, area, icon in (
            ("SWAP TOOL (AXE/PICK)", "swap", layout.swap, tool),
            (
                "GATHER",
                "gather",
                layout.gather,
                (details.icon, target.resource) if target else tool,
            ),
            ("BUILD HOUSE", "build", layout.build, (details.house_icon,)),
        ):
            self._hud.opacity = 0.55 if area.inset(-10).contains(player) else 1
            self._pixels.button(name, area, binding, icon=icon, lit=binding in wanted)
        self._hud.opacity = 1

    def _draw_joystick(self, state: Frontier) -> None:
        area, held, dt = self._joystick.area, self._joystick.held, self._hud.dt
        across, down = state.player.heading
        throw = area.width * 0.27 / max(1, hypot(across, down))
        x, y = self._knob
        self._knob = x, y = ease_to(x, across * throw, 30, dt), ease_to(y, down * throw, 30, dt)
        self._pixels.picture((widgets.joystick_base, self._joystick_size), *area.center)
        knob = widgets.joystick_knob, int(self._joystick_size * 0.2) * 2, held
        self._pixels.picture(knob, area.center[0] + x, area.center[1] + y)


@lru_cache(4)
def _divide_status(area: Rect, pause: Rect) -> tuple[Rect, Rect, Rect, list[Rect], Rect]:
    """The title, the clock, the rank, each count and the tool."""
    title, rank, stock, tool = area.rows(4)
    if area.overlap(pause):
        stock, tool = (row._replace(width=pause.x - 4 - row.x) for row in (stock, tool))
    name, clock = title.moved(0, -3).split_x(40)[1].split_x(228)
    return name, clock, rank, stock.columns(4), tool


def _clock(state: Frontier) -> str:
    minutes = state.tick // (60 * TICK_RATE)
    return (
        minutes_and_seconds(state.tick / TICK_RATE)
        if minutes < 100
        else f"{min(minutes // 60, 999)}h"
    )


def _needs_swap_ahead(state: Frontier) -> bool:
    """Whether a click is taking the player to a deposit that the tool does not suit."""
    goal = state.player.goal if state.player.works_at_goal else None
    deposit = goal and queries.nearest_deposit(state, goal, tuning.REACH)
    return bool(deposit and queries.missing_tool(state, deposit))


def _wanted(state: Frontier) -> set[str]:
    """The bindings that would do some good now."""
    wanted = {"swap"} if _needs_swap_ahead(state) else set()
    if target := queries.target(state):
        wanted.add("swap" if queries.missing_tool(state, target) else "gather")
    if queries.can_afford_house(state) and queries.is_clear_grass(state, state.player.spot):
        wanted.add("build")
    return wanted
