"""The control panel: three buttons that hire, and one that calls a wave."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from games.citadel_rush.art import tokens
from games.citadel_rush.art.emblems import EMBLEMS, FLAG
from games.citadel_rush.art.palette import CREAM, GOLD, INK, MIST, ROSE, SHADES, Shades
from games.citadel_rush.rules import events, tuning
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.view.layout import Layout
from games.core.sim.rules import TICK_RATE, Event
from games.kit.color import WHITE, Color, darken, fade, mix, rgb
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
    key: str
    ready: bool = True


Metered = tuple[Offer, float | None]
"""With how far along it is, while there is something to wait for."""


class ControlPanel:
    def __init__(self, stage: Stage, hud: Hud, layout: Layout) -> None:
        self._hud = hud
        self._layout = layout
        self._refusals: dict[str, float] = {}
        self._leaps: dict[str, float] = {}
        """By binding, how much is left of a button's shudder or of its icon's leap."""
        self._painted: list[tuple[Offer, Parts, Color]] = []
        self._meters: list[float | None] = []
        size, icon_side = _text_size(layout.buttons[0]), _divide(layout.buttons[0], 0).icon.width
        self._name_font = Font(Face.HEAVY, size, CREAM)
        self._note_font = Font(Face.REGULAR, 14 if layout.roomy else 12, MIST)
        detail_size = max(size * 0.8, 12)
        self._gold, self._rose, self._green = (
            Font(size=detail_size, color=color) for color in (GOLD, ROSE, CALL.light)
        )

        def badge(emblem: Shape, shades: Shades) -> Sprite:
            image = tokens.badge(emblem, shades, round(icon_side * stage.scale))
            return stage.atlas.add(image, density=stage.scale)

        self._icons = {kind: badge(EMBLEMS[kind], SHADES[kind]) for kind in tuning.COSTS}
        self._call, self._skull = badge(FLAG, CALL), badge(EMBLEMS["scout"], SHADES["scout"])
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

    def offers(self, battle: Battle) -> list[tuple[Offer, int]]:
        """Once a frame: each button's offer, and how far it has shuddered aside."""
        for motions in self._refusals, self._leaps:
            for binding, left in motions.items():
                motions[binding] = max(left - self._hud.dt / MOTION, 0)
        offers = [*(self._hire(battle, kind) for kind in tuning.COSTS), self._wave(battle)]
        self._meters = [meter for _, meter in offers]
        refusals = (self._refusals.get(offer.binding, 0) for offer, _ in offers)
        return [
            (offer, round(math.sin(refusal * 19) * refusal * 5))
            for (offer, _), refusal in zip(offers, refusals, strict=True)
        ]

    def paint(self, offers: list[tuple[Offer, int]]) -> None:
        self._painted = [
            (offer, *self._paint_button(offer, shudder, area))
            for (offer, shudder), area in zip(offers, self._layout.buttons, strict=True)
        ]

    def draw(self) -> None:
        """What moves on the painted buttons: their icons and meters."""
        cards = self._hud.cards
        for (offer, parts, tint), meter in zip(self._painted, self._meters, strict=True):
            leap = self._leaps.get(offer.binding, 0)
            swell = 1 + 0.2 * math.sin(leap * leap * math.pi)
            cards.add(offer.icon, *parts.icon.center, scale=swell, tint=tint)
            if meter is not None:
                x, y, width, height = parts.meter
                cards.rect(parts.meter, INK)
                cards.rect(Rect(x, y, width * clamp(meter), height), offer.shades.main)

    def _hire(self, battle: Battle, kind: tuning.UnitKind) -> Metered:
        cost, stats = tuning.COSTS[kind], tuning.stats_in(battle.wave)[kind]
        ready = battle.gold >= cost
        return Offer(
            binding=kind,
            icon=self._icons[kind],
            shades=SHADES[kind],
            name=kind.title(),
            detail=f"{cost}g",
            detail_font=self._gold if ready else self._rose,
            note=f"{stats.hp} HP • {stats.damage} {'damage' if self._layout.roomy else 'dmg'}",
            key=self._hud.controls.prompt(kind),
            ready=ready,
        ), None if ready else battle.gold / cost

    def _wave(self, battle: Battle) -> Metered:
        key = self._hud.controls.prompt("wave")
        if left := battle.enemies_left:
            return Offer(
                binding="wave",
                icon=self._skull,
                shades=SHADES["scout"],
                name="MARCHING",
                detail=f"{left} {'enemy' if left == 1 else 'enemies'}",
                detail_font=self._rose,
                note=f"+{tuning.WAVE_GOLD}g if cleared",
                key=key,
            ), left / tuning.wave_size(battle.wave)
        wait = tuning.NEXT_WAVE_AFTER if battle.wave else tuning.FIRST_WAVE_AFTER
        return Offer(
            binding="wave",
            icon=self._call,
            shades=CALL,
            name="START WAVE",
            detail="Send the raid",
            detail_font=self._green,
            note=f"Starts in {math.ceil(battle.next_wave_in / TICK_RATE)}s",
            key=key,
        ), 1 - battle.next_wave_in / wait

    def _paint_button(self, offer: Offer, shudder: int, area: Rect) -> tuple["Parts", Color]:
        hud, binding, look = self._hud, offer.binding, _look(offer.shades)
        face = hud.button(
            offer.name, area, binding, text="", look=look, dimmed=not offer.ready, key=binding
        )
        coin = 0 if binding == "wave" else self._coin.width + 5
        parts, tint = _divide(face.area.moved(shudder, 0), coin), fade(WHITE, face.opacity)
        if coin:
            hud.cards.add(self._coin, parts.name.x, parts.detail.center[1], tint=tint)
        hud.label(offer.name, parts.name, self._name_font, align="left", opacity=face.opacity)
        hud.label(offer.detail, parts.detail, offer.detail_font, align="left")
        hud.label(offer.note, parts.note, self._note_font, align="left")

        # The key sits on the button's top edge, where it needs no room of its own.
        width = max(hud.type.width(offer.key, KEY_FONT) + 12, 20)
        cap = Rect(area.x + 12, face.area.y - 9, width, 17)
        hud.panel(cap, KEY_CAP, solid=False)
        hud.label(offer.key, cap, KEY_FONT)
        return parts, tint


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
    icon, words = inner.split_x(min(button.height - 28, button.width * 0.27), gap=pad)
    words = words.inset(0, max(8, (words.height - _text_size(button) * 3.5) / 2))
    name, detail, note = words.moved(0, -1).rows(3)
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
