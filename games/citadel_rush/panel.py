"""The control panel: three buttons that hire, and one that calls a wave."""

import math
from typing import NamedTuple

from games.citadel_rush import art_tokens
from games.citadel_rush.emblems import EMBLEMS, FLAG
from games.citadel_rush.layout import Layout
from games.citadel_rush.palette import CREAM, GOLD, INK, LIVERIES, MIST, ROSE, Livery
from games.citadel_rush.rules import events, tuning
from games.citadel_rush.rules.state import Battle
from games.core.rules import TICK_RATE, Event
from games.kit.atlas import Sprite
from games.kit.boxes import Box
from games.kit.color import WHITE, Color, darken, fade, mix, rgb
from games.kit.fonts import Face
from games.kit.hud import Hud
from games.kit.paint import Shape, gradient
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text import Font

SLATE = rgb("#1e2b52")
CALL = Livery(rgb("#9af5c8"), rgb("#2fc48d"), rgb("#14795c"))
MOTION = 0.35
"""Seconds."""
KEY_CAP = Box(INK, radius=5, border=fade(MIST, 0.4))


class Offer(NamedTuple):
    """What one button says in this frame."""

    binding: str
    icon: Sprite
    livery: Livery
    name: str
    detail: str
    detail_color: Color
    note: str
    ready: bool
    meter: float | None
    """How far along it is, while there is something to wait for."""


class ControlPanel:
    def __init__(self, stage: Stage, hud: Hud, layout: Layout) -> None:
        self._hud = hud
        self._layout = layout
        self._refusals: dict[str, float] = {}
        self._leaps: dict[str, float] = {}
        """By binding, how much is left of a button's shudder or of its icon's leap."""
        button = layout.buttons[0]
        self._pad = min(button.width * 0.055, 16)
        self._icon_side = min(button.height - 28, button.width * 0.27)
        size = min(button.width / 11.5, button.height / 4.3, 24)
        self._name_font = Font(Face.HEAVY, size, CREAM)
        self._detail_font = Font(size=max(size * 0.8, 12))
        self._note_font = Font(Face.REGULAR, 14 if layout.roomy else 12, MIST)

        def badge(emblem: Shape, livery: Livery) -> Sprite:
            image = art_tokens.badge(emblem, livery, round(self._icon_side * stage.scale))
            return stage.atlas.add(image, density=stage.scale)

        self._icons = {kind: badge(EMBLEMS[kind], LIVERIES[kind]) for kind in tuning.COSTS}
        self._call, self._skull = badge(FLAG, CALL), badge(EMBLEMS["scout"], LIVERIES["scout"])
        coin = art_tokens.coin(round(self._detail_font.size * stage.scale))
        self._coin = stage.atlas.add(coin, (0, 0.5), density=stage.scale)
        backing, (lip, rest) = stage.cards(), layout.panel.split_y(2)
        backing.stretch(stage.atlas.add(gradient([rgb("#111a38"), rgb("#080d20")])), rest)
        backing.stretch(stage.atlas.add(gradient([rgb("#3d5590"), INK], height=4)), lip)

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
        cost, stats = tuning.COSTS[kind], tuning.stats_in(battle.wave)[kind]
        ready = battle.gold >= cost
        return Offer(
            binding=kind,
            icon=self._icons[kind],
            livery=LIVERIES[kind],
            name=kind.title(),
            detail=f"{cost}g",
            detail_color=GOLD if ready else ROSE,
            note=f"{stats.hp} HP • {stats.damage} {'damage' if self._layout.roomy else 'dmg'}",
            ready=ready,
            meter=None if ready else battle.gold / cost,
        )

    def _wave(self, battle: Battle) -> Offer:
        if left := battle.enemies_left:
            count = f"{left} {'enemy' if left == 1 else 'enemies'}"
            meter, livery = left / tuning.wave_size(battle.wave), LIVERIES["scout"]
            note = f"+{tuning.WAVE_GOLD}g if cleared"
            return Offer("wave", self._skull, livery, "MARCHING", count, ROSE, note, True, meter)
        wait = tuning.NEXT_WAVE_AFTER if battle.wave else tuning.FIRST_WAVE_AFTER
        note = f"Starts in {math.ceil(battle.next_wave_in / TICK_RATE)}s"
        meter = 1 - battle.next_wave_in / wait
        return Offer(
            "wave", self._call, CALL, "START WAVE", "Send the raid", CALL.light, note, True, meter
        )

    def _draw_button(self, offer: Offer, area: Rect) -> None:
        hud, pad = self._hud, self._pad
        look, dimmed = _look(offer.livery), not offer.ready
        face = hud.button(
            offer.name, area, offer.binding, text="", look=look, dimmed=dimmed, key=offer.binding
        )
        refusal, leap = self._refusals.get(offer.binding, 0), self._leaps.get(offer.binding, 0)
        inner = face.area.inset(pad, 0).moved(math.sin(refusal * 19) * refusal * pad * 0.6, 0)
        opacity, swell = face.opacity, 1 + 0.2 * math.sin(leap * leap * math.pi)
        icon, words = inner.split_x(self._icon_side, gap=pad)
        hud.cards.add(offer.icon, *icon.center, scale=swell, tint=fade(WHITE, opacity))

        words = words.inset(0, max(6, (words.height - self._name_font.size * 3.5) / 2))
        name, detail, note = words.moved(0, -1).rows(3)
        hud.label(offer.name, name, self._name_font, align="left", opacity=opacity)
        if offer.binding != "wave":
            hud.cards.add(self._coin, detail.x, detail.center[1], tint=fade(WHITE, opacity))
            detail = detail.split_x(self._coin.width, gap=5)[1]
        hud.label(offer.detail, detail, self._detail_font.colored(offer.detail_color), align="left")
        hud.label(offer.note, note, self._note_font, align="left", opacity=max(opacity, 0.7))

        if offer.meter is not None:
            track = Rect(inner.x, face.area.bottom - 4 - pad * 0.4, inner.width, 2 + pad * 0.15)
            hud.cards.rect(track, fade(INK, 0.6))
            hud.cards.rect(track.split_x(track.width * min(offer.meter, 1))[0], offer.livery.main)
        self._draw_key(offer.binding, face.area)

    def _draw_key(self, binding: str, button: Rect) -> None:
        """On the button's top edge, where it needs no room of its own."""
        hud, font = self._hud, Font(size=12, color=MIST)
        key = hud.controls.prompt(binding)
        width = max(hud.type.width(key, font) + 12, 20)
        cap = Rect(button.x + 12, button.y - 7, width, 18)
        hud.panel(cap, KEY_CAP, solid=False)
        hud.label(key, cap, font)


def _look(livery: Livery) -> Box:
    top = mix(SLATE, livery.dark, 0.3)
    return Box(
        top, darken(SLATE, 0.2), radius=14, border=mix(SLATE, livery.main, 0.75), border_width=2
    )
