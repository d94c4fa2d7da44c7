"""The overlay for VICTORY and DEFEAT."""

import math

from games.citadel_rush.art import tokens
from games.citadel_rush.art.emblems import EMBLEMS, FLAG
from games.citadel_rush.art.palette import CREAM, DARK_GOLD, GOLD, INK, MIST, ROSE, SHADES
from games.citadel_rush.rules.rulesets import RULESETS
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.view.fort import COLLAPSE
from games.citadel_rush.view.layout import Layout
from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE, NoProgress
from games.kit.color import CLEAR, WHITE, fade, lighten, rgb
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp, overshoot, smooth
from games.kit.rects import Rect
from games.kit.screen import Context
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.effects import Particles

SHADE = rgb("#050918", 0.87)
BUTTON = Box(lighten(GOLD, 0.2), DARK_GOLD, radius=16, border=lighten(GOLD, 0.6), border_width=2)
CONFETTI_EVERY = 0.45


class Ending:
    def __init__(self, context: Context[NoProgress], layout: Layout, battle: Battle) -> None:
        self._stage = stage = context.stage
        self._hud = context.hud
        self._ranked = not (context.contest or context.watching)
        best = context.records.best(battle.rules, "victory")
        records, name = context.records, battle.rules
        opens = (it for it in RULESETS.values() if name in it.opened_by and not records.is_open(it))
        self._opens = next(opens, None)
        """The level that a victory would open."""
        self._time_to_beat = best.value if best else None
        self._age, self._next_confetti = 2 * COLLAPSE * bool(battle.outcome), COLLAPSE
        area = layout.area
        self._lift = 130 if stage.portrait else 0
        """There the headline is as wide as the field, and waits above the castles."""
        self._size = size = min(area.width / 540, area.height / 540, 1)
        self._block = Rect.around(*area.center, min(area.width - 32, 620), 440 * size).moved(
            0, -0.05 * area.height
        )
        self._confetti = Particles(stage.atlas.add(tokens.sparkle(round(22 * stage.scale))))

    @property
    def shows_result(self) -> bool:
        return self._age >= COLLAPSE + 0.5

    def draw(self, battle: Battle) -> None:
        hud, size, won = self._hud, self._size, battle.outcome == "victory"
        self._age += hud.dt
        # The headline comes at once, and all else waits until the castle has been seen to fall.
        hud.opacity = shown = smooth((self._age - COLLAPSE) / 0.5)
        hud.cover(SHADE if shown else CLEAR, solid=False)
        if won:
            self._celebrate()

        def row(top: float, height: float) -> Rect:
            block = self._block
            return Rect(block.x, block.y + top * size, block.width, height * size)

        self._draw_crest(won, row(0, 104), 0.7 + 0.3 * overshoot((self._age - COLLAPSE) / 0.45))
        hud.opacity = clamp(0.1 + self._age / 0.3)
        headline = Font(Face.HEAVY, 100 * size, GOLD if won else ROSE, outline=INK, spacing=0.03)
        pop = 0.7 + 0.3 * overshoot(self._age / 0.45)
        hud.label(
            "VICTORY" if won else "DEFEAT",
            row(116 - self._lift * (1 - shown), 110),
            headline,
            scale=pop,
        )
        hud.opacity = shown
        tally = f"Score {battle.score} • Wave {battle.wave}"
        hud.label(tally, row(232, 40), Font(size=28 * size, color=CREAM))
        small = Font(size=max(20 * size, 14), color=MIST)
        text, is_best = self._time_line(battle)
        hud.label(text, row(276, 30), small.colored(GOLD) if is_best else small)

        button = Rect.around(*row(330, 70).center, 320 * size, 70 * size)
        font = Font(Face.HEAVY, 24 * size, INK, spacing=0.03)
        hud.button("TAP TO RESTART", button, "restart", look=BUTTON, font=font, focused=False)
        key = hud.controls.prompt("wave" if hud.controls.hardware.pad_in_use else "restart")
        hud.label(f"or press {key}", row(410, 30), small._replace(face=Face.REGULAR))
        if won and self._ranked and self._opens:
            news = f"{self._opens.title} is now open, under Rules on the launcher"
            hud.label(news, row(446, 30), small.colored(GOLD))

    def _time_line(self, battle: Battle) -> tuple[str, bool]:
        """And whether it tells of a new record."""
        seconds, best = battle.tick / TICK_RATE, self._time_to_beat
        time = f"Time {minutes_and_seconds(seconds)}"
        if battle.outcome == "defeat":
            return f"{time} • {_cause(battle)}", False
        if not self._ranked:
            return time, False
        if best is None or seconds <= best:
            return f"{time} • Your fastest victory!", True
        return f"{time} • Best {minutes_and_seconds(best)}", False

    def _draw_crest(self, won: bool, area: Rect, scale: float) -> None:
        emblem, shades = (FLAG, SHADES["knight"]) if won else (EMBLEMS["scout"], SHADES["scout"])
        atlas, density = self._stage.atlas, self._stage.scale
        image = tokens.badge(emblem, shades, round(area.height * density))
        crest = atlas.once("crest", lambda: atlas.add(image, density=density))
        self._hud.cards.add(crest, *area.center, scale=scale, tint=fade(WHITE, self._hud.opacity))

    def _celebrate(self) -> None:
        if self._age >= self._next_confetti:
            self._next_confetti = self._age + CONFETTI_EVERY
            turn, (x, y), area = self._age * 5.3, self._block.center, self._hud.area
            self._confetti.burst(
                x + math.cos(turn) * area.width * 0.33,
                y + math.sin(turn) * area.height * 0.3 - 40,
                [GOLD, CREAM, SHADES["guard"].light, SHADES["archer"].light],
                count=34,
                speed=(60 * self._size, 330 * self._size),
                life=(1.0, 1.7),
                size=(10, 22),
                gravity=70,
            )
        self._confetti.draw(self._hud.cards, self._hud.dt)


def _cause(battle: Battle) -> str:
    besiegers = [sum(it.doing == "siege" for it in lane.enemies) for lane in battle.lanes]
    return f"They broke through in lane {besiegers.index(max(besiegers)) + 1}"
