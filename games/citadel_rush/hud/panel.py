"""The control panel: three buttons that hire, and one that calls a wave."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from games.citadel_rush.art import tokens
from games.citadel_rush.art.emblems import EMBLEMS, FLAG
from games.citadel_rush.art.palette import CREAM, GOLD, INK, MIST, ROSE, SHADES, Shades
from games.citadel_rush.rules import events, tuning
from games.citadel_rush.rules.odds import weak_lane
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.view.layout import Layout
from games.core.sim.rules import TICK_RATE, Event
from games.kit.color import WHITE, darken, fade, mix, rgb
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Shape
from games.kit.easing import clamp
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud

SLATE = rgb("#1e2b52")
CALL = Shades(rgb("#9af5c8"), rgb("#2fc48d"), rgb("#14795c"))
WARY = Shades(rgb("#c3d0ee"), rgb("#6f83b5"), rgb("#3a4a7a"))
ROLES = {"guard": "Fast and cheap", "archer": "Best besieger", "knight": "Hits hardest"}
MOTION = 0.35
"""Seconds."""
KEY_FONT = Font(size=12, color=MIST)
KEY_CAP = Box(INK, radius=5, border=fade(MIST, 0.4))


class Offer(NamedTuple):
    """What one button says in this frame."""

    binding: str
    icon: Sprite
    shades: Shades
    name: str
    detail: str
    detail_font: Font
    note: str
    meter: float | None
    """How far along it is, while there is something to wait for."""
    tag: str = ""
    ready: bool = True


class ControlPanel:
    def __init__(self, stage: Stage, hud: Hud, layout: Layout) -> None:
        self._hud = hud
        self._layout = layout
        self._refusals: dict[str, float] = {}
        self._leaps: dict[str, float] = {}
        """By binding, how much is left of a button's shudder or of its icon's leap."""
        size, icon_side = _text_size(layout.buttons[0]), _divide(layout.buttons[0], 0).icon.width
        self._name_font = Font(Face.HEAVY, size, CREAM)
        self._note_font = Font(Face.REGULAR, 16 if layout.roomy else 12, MIST)
        detail_size = max(size * 0.8, 12)
        self._gold, self._rose, self._green = (
            Font(size=detail_size, color=color) for color in (GOLD, ROSE, CALL.light)
        )

        def badge(emblem: Shape, shades: Shades) -> Sprite:
            image = tokens.badge(emblem, shades, round(icon_side * stage.scale))
            return stage.atlas.add(image, density=stage.scale)

        self._icons = {kind: badge(EMBLEMS[kind], SHADES[kind]) for kind in tuning.COSTS}
        self._call, self._skull = badge(FLAG, CALL), badge(EMBLEMS["scout"], SHADES["scout"])
        self._wary = badge(FLAG, WARY)
        coin = tokens.coin(round(detail_size * stage.scale))
        self._coin = stage.atlas.add(coin, (0, 0.5), density=stage.scale)

    def react(self, event: Event) -> None:
        match event:
            case events.TooPoor(kind):
                self._refusals[kind] = 1
            case events.WaveUnderWay():
                self._refusals["wave"] = 1
            case events.Hired(unit):
                self._leaps[unit.kind] = 1
            case events.WaveStarted() | events.WaveCleared():
                self._leaps["wave"] = 1

    def draw(self, battle: Battle) -> None:
        for motions in self._refusals, self._leaps:
            for binding, left in motions.items():
                motions[binding] = max(left - self._hud.dt / MOTION, 0)
        offers = [*(self._hire(battle, kind) for kind in tuning.COSTS), self._wave(battle)]
        for offer, area in zip(offers, self._layout.buttons, strict=True):
            self._draw_button(offer, area)

    def _hire(self, battle: Battle, kind: tuning.UnitKind) -> Offer:
        cost, stats = tuning.COSTS[kind], battle.stats[kind]
        ready = battle.gold >= cost
        return Offer(
            binding=kind,
            icon=self._icons[kind],
            shades=SHADES[kind],
            name=kind.title(),
            detail=f"{cost}g",
            detail_font=self._gold if ready else self._rose,
            note=ROLES[kind] if battle.level.files else f"{stats.hp} HP • {stats.damage} dmg",
            meter=None if ready else battle.gold / cost,
            ready=ready,
        )

    def _wave(self, battle: Battle) -> Offer:
        if left := battle.enemies_left:
            return Offer(
                binding="wave",
                icon=self._skull,
                shades=SHADES["scout"],
                name="MARCHING",
                detail=f"{left} {'enemy' if left == 1 else 'enemies'}",
                detail_font=self._rose,
                note=f"+{tuning.WAVE_GOLD}g if cleared",
                meter=left / tuning.wave_size(battle.wave),
            )
        level, seconds = battle.level, math.ceil(battle.next_wave_in / TICK_RATE)
        weak = weak_lane(battle) if level.lean else None
        note, tag = f"Starts in {seconds}s", ""
        if level.pays_early_calls:
            note = f"+{battle.call_gold}g now" if weak is None else f"Reinforce lane {weak + 1}"
            tag = f"Starts in {seconds}s"
        wait = level.next_wave_after if battle.wave else level.first_wave_after
        return Offer(
            binding="wave",
            icon=self._call if weak is None else self._wary,
            shades=CALL if weak is None else WARY,
            name="START WAVE",
            detail="Send the raid",
            detail_font=self._green if weak is None else self._gold.colored(MIST),
            note=note,
            meter=1 - battle.next_wave_in / wait,
            tag=tag,
        )

    def _draw_button(self, offer: Offer, area: Rect) -> None:
        hud, binding = self._hud, offer.binding
        face = hud.button(
            offer.name,
            area,
            binding,
            text="",
            look=_look(offer.shades),
            dimmed=not offer.ready,
            focused=False,  # Each has its own key, so there is no focus to move.
            key=binding,
        )
        refusal, leap = self._refusals.get(binding, 0), self._leaps.get(binding, 0)
        shudder = round(math.sin(refusal * 19) * refusal * 5)
        coin = 0 if binding == "wave" else self._coin.width + 5
        parts, tint = _divide(face.area.moved(shudder, 0), coin), fade(WHITE, face.opacity)
        hud.label(offer.name, parts.name, self._name_font, align="left", opacity=face.opacity)
        hud.label(offer.detail, parts.detail, offer.detail_font, align="left")
        if parts.note.height:
            warns = offer.shades is WARY
            font = self._note_font.colored(ROSE) if warns else self._note_font
            hud.label(offer.note, parts.note, font, align="left")
        if coin:
            hud.cards.add(self._coin, parts.name.x, parts.detail.center[1], tint=tint)
        swell = 1 + 0.2 * math.sin(leap * leap * math.pi)
        hud.cards.add(offer.icon, *parts.icon.center, scale=swell, tint=tint)
        if offer.meter is not None:
            x, y, width, height = parts.meter
            hud.cards.rect(parts.meter, INK)
            hud.cards.rect(Rect(x, y, width * clamp(offer.meter), height), offer.shades.main)
        self._draw_cap(hud.controls.prompt(binding), face.area, left=True)
        if offer.tag and area.width > 150 and area.height > 72:
            self._draw_cap(offer.tag, face.area, left=False)

    def _draw_cap(self, text: str, button: Rect, *, left: bool) -> None:
        """It sits on the button's top edge, where it needs no room of its own."""
        width = max(self._hud.type.width(text, KEY_FONT) + 12, 20)
        cap = Rect(button.x + 12 if left else button.right - 12 - width, button.y - 9, width, 17)
        self._hud.panel(cap, KEY_CAP, solid=False)
        self._hud.label(text, cap, KEY_FONT)


class Parts(NamedTuple):
    icon: Rect
    name: Rect
    detail: Rect
    note: Rect
    meter: Rect


@lru_cache(32)
def _divide(button: Rect, coin: float) -> Parts:
    pad = min(button.width * 0.055, 16)
    inner = button.inset(pad, 0)
    icon, words = inner.split_x(min(max(button.height - 28, 28), button.width * 0.27), gap=pad)
    words = words.inset(0, max(8, (words.height - _text_size(button) * 3.5) / 2))
    name, detail, note = words.moved(0, -1).rows(3)
    if button.height < 52:  # No room for a note.
        (name, detail), note = words.rows(2), note._replace(height=0)
    meter = Rect(
        inner.x, button.bottom - button.height * 0.085, inner.width, 1 + button.height / 40
    )
    return Parts(icon, name, detail.split_x(coin)[1], note, meter)


def _text_size(button: Rect) -> float:
    return min(button.width / 11.5, button.height / 4.3, 24)


@cache
def _look(shades: Shades) -> Box:
    top, rim = mix(SLATE, shades.dark, 0.3), mix(SLATE, shades.main, 0.75)
    return Box(top, darken(SLATE, 0.2), radius=14, border=rim, border_width=2)
