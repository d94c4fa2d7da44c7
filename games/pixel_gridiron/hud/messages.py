"""The navy message cards: instructions, results, the kick meter and the final score."""

import numpy as np

from games.core.sim.rules import TICK
from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Image, gradient
from games.kit.easing import clamp, ease_out, overshoot
from games.kit.rects import Rect
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import BOARS, GREEN, INK, MUTED, NAVY, RED, VISITORS, YELLOW
from games.pixel_gridiron.hud import looks, wording
from games.pixel_gridiron.hud.control_panel import bevel, is_busy
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.hud.wording import Message
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.plays import kicking
from games.pixel_gridiron.rules.state import Game, Outcome, Phase, Result, Side
from games.pixel_gridiron.rules.step import result_length
from games.pixel_gridiron.view import staging
from games.pixel_gridiron.view.layout import Layout
from games.pixel_gridiron.view.scene import home_cheers

_METER_STEPS = 400


class Messages:
    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout
        self._font = WIDE if layout.roomy else SLIM
        self._look = looks.MESSAGE if layout.roomy else looks.THIN_MESSAGE
        self._instruction: Message | None = None
        self._shown_for = 0.0

    def draw(self, game: Game, blend: float) -> None:
        hud = self._hud
        instruction = (
            None if game.result or game.is_over else wording.instruction(game, hud.controls)
        )
        self._shown_for = self._shown_for + hud.dt if instruction == self._instruction else hud.dt
        self._instruction = instruction
        slot = self._layout.busy_slot if is_busy(game) else None
        if game.result:
            self._result(game, game.result, (game.age + blend) * TICK)
        elif game.phase in (Phase.METER, Phase.KICK) and game.play.side is Side.HOME:
            self._meter(game, blend, slot)
        elif instruction and slot:
            hud.panel(slot, self._look, solid=False)
            words, warning = slot.inset(14, 10).split_y(
                -22 if instruction.detail else slot.height - 20
            )
            hud.label(instruction.title, words, SLIM if instruction.detail else WIDE, wrap=True)
            hud.label(instruction.detail, warning, SLIM.colored(RED))
        elif instruction:
            y = self._layout.prompt_y - 8 * (1 - ease_out(self._shown_for / 0.15))
            self._card(
                instruction, y, self._font, self._font.colored(RED), 7 if self._layout.roomy else 5
            )

    def _card(
        self, message: Message, y: float, title: Font, detail: Font, pad: float, pop: float = 1
    ) -> None:
        hud = self._hud
        pad += 3 * self._layout.roomy
        room = hud.area.width - 20 - 4 * pad
        while title.size > WIDE.size and hud.type.width(message.title, title) > room:
            title = title.sized(title.size - 8)
        lines = hud.type.wrap(message.title, title, room)
        width = max(
            hud.type.width(message.detail, detail), *(hud.type.width(line, title) for line in lines)
        )
        upper = title.size * (1 + title.line_height * (len(lines) - 1)) + 2
        lower = detail.size + 8 if message.detail else 0
        area = Rect.around(hud.area.center[0], y, width + 4 * pad + 2, upper + lower + 2 * pad)
        hud.panel(area, self._look, solid=False)
        heading, rest = area.inset(2 * pad - 1, pad).split_y(upper)
        hud.label(message.title, heading, title, wrap=len(lines) > 1, scale=pop)
        hud.label(message.detail, rest.moved(0, 3), detail)

    def _clear_of(self, y: float) -> float:
        """The middle of a card that leaves this height of the field in view."""
        layout = self._layout
        if layout.close_up:
            return layout.prompt_y - 16
        return layout.point(0, t.MIDDLE + (-92 if y > t.MIDDLE - 24 else 92))[1]

    def _result(self, game: Game, card: Result, seconds: float) -> None:
        hud, play = self._hud, game.play
        big = card.outcome is Outcome.TOUCHDOWN and play.side is Side.HOME
        spot = play.flight.end[1] if play.flight else play.offense[play.carrier].y
        if card.outcome is Outcome.INTERCEPTED and play.stopper is not None:
            spot = play.defense[play.stopper].y
        color = YELLOW if home_cheers(game) else WHITE
        if play.side is Side.AWAY and staging.scored(game):
            color = VISITORS[game.season.opponent.name].bright
        size = (48 if big else 24) if self._layout.roomy else (32 if big else 16)
        hud.opacity = clamp((result_length(game) * TICK - seconds) / 0.1, 0.3)
        y = self._clear_of(spot) + 10 * (1 - overshoot(seconds / 0.2))
        title, pop = WIDE.sized(size).colored(color), 0.7 + 0.3 * ease_out(seconds / 0.12)
        self._card(wording.result(game, card), y, title, self._font.colored(MUTED), 10, pop)
        hud.opacity = 1

    def _meter(self, game: Game, blend: float, slot: Rect | None) -> None:
        hud, drive, roomy = self._hud, game.drive, self._layout.roomy
        if game.phase is Phase.KICK and not slot:
            hud.opacity = clamp((40 - game.age) / 10)
            if not hud.opacity:
                hud.opacity = 1
                return
        size = (520, 124) if roomy else (360, 96)
        area = slot or Rect.around(hud.area.center[0], self._clear_of(t.TOP), *size)
        hud.panel(area, self._look, solid=False)
        title, bar, note = area.inset(20, 10).rows(3, 4)
        hud.label(wording.kick(drive), title, WIDE.colored(YELLOW))
        key = hud.controls.prompt("juke")
        hud.label(f"{key} or click at the center", note.moved(0, 3), self._font)

        zone = t.ZONE_WIDEST / 2 if kicking.is_punt(drive) else kicking.good_zone(drive)
        moving = game.phase is Phase.METER and not game.season_open
        share = kicking.meter_at(max(0, game.age - 1 + blend)) if moving else game.play.meter
        atlas, lit = hud.cards.atlas, fade(WHITE, hud.opacity)
        colors = atlas.once(("meter", zone), lambda: atlas.add(_meter_colors(zone)))
        hud.cards.rect(bar.inset(-2), fade(INK, hud.opacity))
        hud.cards.stretch(colors, bar, (0.52, 0.52, 0.56, hud.opacity))
        hud.cards.stretch(colors.part(0, 0, share, 1), bar.split_x(bar.width * share)[0], lit)
        good = Rect.around(*bar.center, 2 * zone * bar.width + 4, bar.height + 8)
        hud.box(good, Box(radius=0, border=WHITE, border_width=2))
        needle = Rect.around(bar.x + bar.width * share, bar.center[1], 4, bar.height + 12)
        hud.cards.rect(needle.inset(-2), fade(INK, hud.opacity))
        hud.cards.rect(needle, lit)
        hud.opacity = 1


def _meter_colors(zone: float) -> Image:
    """Green within the zone, then yellow shading to red."""
    off_centre = np.abs(np.linspace(-0.5, 0.5, _METER_STEPS))
    ramp = gradient([YELLOW, RED], 8)[:, 0]
    image: Image = ramp[((off_centre - zone) / (0.5 - zone) * 8).clip(0, 7).astype(int)]
    image[off_centre <= zone] = gradient([GREEN, GREEN], 1)[0, 0]
    return image[None]


def verdict(game: Game) -> tuple[str, Color]:
    return ("YOU WIN!", YELLOW) if game.is_won else ("YOU LOSE", RED)


def next_button(hud: Hud, area: Rect, what: str) -> None:
    key = hud.controls.prompt("juke" if hud.controls.hardware.pad_in_use else "next").upper()
    text = f"Press {key} for next {what}."
    font = WIDE if hud.type.width(text, WIDE) <= area.width - 16 else SLIM
    bevel(hud, hud.button(text, area, "next", font=font.colored(NAVY), key="next"))


def draw_final(hud: Hud, layout: Layout, game: Game) -> None:
    roomy, stats = layout.roomy, game.stats
    width, height = (600, 344) if roomy else (min(440, hud.area.width - 24), 250)
    y = layout.close_up.center[1] if layout.close_up else layout.point(0, t.MIDDLE)[1]
    y = max(y, layout.centre.bottom + 6 + height / 2) + 14 * (1 - overshoot(game.age / 14))
    area = Rect.around(hud.area.center[0], y, width, height)
    hud.panel(area, looks.MESSAGE)
    title, rest = area.inset(24 if roomy else 14).split_y(56 if roomy else 40, 8)
    text, color = verdict(game)
    hud.label(text, title, WIDE.sized(48 if roomy else 32).colored(color))
    rest, button = rest.split_y(-52 if roomy else -44, 8)
    scores, summary = rest.split_y(-44, 4)
    teams = (BOARS, game.score.home), (VISITORS[game.season.opponent.name], game.score.away)
    for (team, points), box in zip(teams, scores.columns(2, 12), strict=True):
        hud.cards.rect(box, looks.WELL)
        crest, words = box.inset(10, 8).split_x(76 if roomy else 54, 6)
        looks.draw_badge(hud, team, crest.center, 4 if roomy else 3)
        name, figure = words.split_y(words.height * 0.4)
        hud.label(team.name, name, (WIDE if roomy else SLIM).colored(team.bright))
        hud.label(str(points), figure, WIDE.sized(40 if roomy else 24))
    upper, lower = summary.rows(2)
    hud.label(
        f"Passing {stats.pass_yards} yd, rushing {stats.rush_yards} yd", upper, SLIM.colored(MUTED)
    )
    hud.label("Season record {}-{}".format(*game.record), lower, SLIM.colored(MUTED))
    next_button(hud, button, "week")
