"""The navy messages: instructions, results and the kick meter."""

import math

import numpy as np

from games.core.sim.rules import TICK
from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Image, gradient
from games.kit.easing import clamp, ease_out, overshoot
from games.kit.rects import Rect
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art.teams import GREEN, INK, MUTED, RED, VISITORS, YELLOW
from games.pixel_gridiron.hud import instructions, looks, wording
from games.pixel_gridiron.hud.control_panel import is_busy
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.hud.wording import Message
from games.pixel_gridiron.rules import huddle
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.plays import kicking
from games.pixel_gridiron.rules.state import Game, Outcome, Phase, Result, Side
from games.pixel_gridiron.rules.step import result_length
from games.pixel_gridiron.view import staging
from games.pixel_gridiron.view.layout import Layout
from games.pixel_gridiron.view.scene import home_cheers

_METER_STEPS = 400
_NOTICE_SECONDS = 1.4
_LINE = 19


class Messages:
    def __init__(self, hud: Hud, layout: Layout) -> None:
        self._hud, self._layout = hud, layout
        self._font = WIDE if layout.roomy else SLIM
        self._look = looks.MESSAGE if layout.roomy else looks.THIN_MESSAGE
        self._title = ""
        self._shown_for = 0.0
        self._notice: Message | None = None
        self._notice_left = 0.0
        self._said: tuple[Result, Message] | None = None

    def notify(self, notice: Message) -> None:
        """Show this for a moment in place of the instruction."""
        self._notice, self._notice_left = notice, _NOTICE_SECONDS

    def draw(self, game: Game, blend: float, *, replaying: bool) -> None:
        hud = self._hud
        self._notice_left -= hud.dt
        instruction = instructions.instruction(game, hud.controls)
        if replaying:
            instruction = Message(
                "REPLAY", f"{hud.controls.prompt('juke')} or click to skip", cheers=True
            )
        elif self._notice_left > 0 and game.phase is not Phase.LIVE:
            instruction = self._notice
        title = instruction.title if instruction else ""
        self._shown_for = hud.dt + (self._shown_for if title == self._title else 0)
        self._title = title
        slot = self._layout.busy_slot if is_busy(game) else None
        if game.result and not replaying:
            self._result(game, game.result, (game.age + blend) * TICK)
        kicks = game.phase in (Phase.METER, Phase.KICK) and game.play.side is Side.HOME
        if kicks and kicking.kind(game) is not kicking.Kick.KICKOFF:
            self._meter(game, blend, slot if not game.ruleset.play_clock else None)
        elif instruction and slot:
            hud.panel(slot, self._look, solid=False)
            words, warning = slot.inset(14, 10).split_y(
                -22 if instruction.detail else slot.height - 20
            )
            font = (SLIM if instruction.detail else WIDE).colored(_title_color(instruction))
            hud.label(instruction.title, words, font, wrap=True)
            hud.label(
                instruction.detail, warning, SLIM.colored(RED if instruction.warns else MUTED)
            )
        elif instruction:
            self._instruction(_with_countdown(instruction, game))

    def _instruction(self, message: Message) -> None:
        hud, room = self._hud, self._layout.prompt
        font = looks.fitting(hud, message.title, room.width - 28) if self._layout.roomy else SLIM
        lines = hud.type.wrap(message.title, font, room.width - 24)
        width = max(
            hud.type.width(message.detail, SLIM), *(hud.type.width(line, font) for line in lines)
        )
        rows = len(lines) + bool(message.detail)
        height = _LINE * rows + (16 if self._layout.roomy and rows == 1 else 10)
        y = room.bottom - height / 2 - round(6 * (1 - ease_out(self._shown_for / 0.15)))
        area = Rect.around(room.center[0], y, width + 26, height)
        hud.panel(area, looks.THIN_MESSAGE, solid=False)
        title, detail = area.inset(11, 5).split_y(height - 10 - _LINE * bool(message.detail))
        hud.label(message.title, title, font.colored(_title_color(message)), wrap=len(lines) > 1)
        hud.label(message.detail, detail, SLIM.colored(RED if message.warns else MUTED))

    def _headline(self, message: Message, y: float, title: Font, pop: float) -> None:
        hud, pad = self._hud, 13 if self._layout.roomy else 10
        room = hud.area.width - 20 - 4 * pad
        while title.size > WIDE.size and hud.type.width(message.title, title) > room:
            title = title.sized(title.size - 8)
        detail = self._font.colored(MUTED)
        width = max(hud.type.width(message.detail, detail), hud.type.width(message.title, title))
        upper, lower = title.size + 2, detail.size + 8 if message.detail else 0
        area = Rect.around(hud.area.center[0], y, width + 4 * pad + 2, upper + lower + 2 * pad)
        hud.panel(area, self._look, solid=False)
        heading, rest = area.inset(2 * pad - 1, pad).split_y(upper)
        hud.label(message.title, heading, title, scale=pop)
        hud.label(message.detail, rest.moved(0, 3), detail)

    def _clear_of(self, y: float) -> float:
        """The middle of a message that leaves this height of the field in view."""
        layout = self._layout
        if layout.close_up:
            return layout.close_up.y + 56
        return layout.point(0, t.MIDDLE + (-92 if y > t.MIDDLE - 24 else 92))[1]

    def _result(self, game: Game, result: Result, seconds: float) -> None:
        hud, play = self._hud, game.play
        big = result.outcome is Outcome.TOUCHDOWN and play.side is Side.HOME and not game.summary
        spot = play.flight.end[1] if play.flight else play.offense[play.carrier].y
        if result.outcome is Outcome.INTERCEPTED and play.stopper is not None:
            spot = play.defense[play.stopper].y
        color = YELLOW if home_cheers(game) else WHITE
        if play.side is Side.AWAY and staging.scored(game):
            color = VISITORS[game.opponent.name].bright
        size = (48 if big else 24) if self._layout.roomy else (32 if big else 16)
        hud.opacity = clamp((result_length(game) * TICK - seconds) / 0.1, 0.3)
        y = self._clear_of(spot) + 10 * (1 - overshoot(seconds / 0.2))
        title, pop = WIDE.sized(size).colored(color), 0.7 + 0.3 * ease_out(seconds / 0.12)
        self._headline(self._words(game, result), y, title, pop)
        hud.opacity = 1

    def _words(self, game: Game, result: Result) -> Message:
        """Chosen at the whistle, before the players drift from where the play left them."""
        if not self._said or self._said[0] is not result or game.summary:
            self._said = result, wording.result(game, result)
        return self._said[1]

    def _meter(self, game: Game, blend: float, slot: Rect | None) -> None:
        hud, roomy = self._hud, self._layout.roomy
        if game.phase is Phase.KICK and not slot:
            hud.opacity = clamp((40 - game.age) / 10)
            if not hud.opacity:
                hud.opacity = 1
                return
        size = (520, 124) if roomy else (360, 96)
        area = slot or Rect.around(hud.area.center[0], self._clear_of(t.TOP), *size)
        hud.panel(area, self._look, solid=False)
        title, bar, note = area.inset(20, 10).rows(3, 4)
        hud.label(wording.kick(game), title, WIDE.colored(YELLOW))
        key = hud.controls.prompt("juke")
        hud.label(f"{key} or click at the center", note.moved(0, 3), self._font)

        punts = kicking.kind(game) is kicking.Kick.PUNT
        zone = t.ZONE_WIDEST / 2 if punts else kicking.good_zone(game)
        moving = game.phase is Phase.METER and not game.season_open
        share = kicking.meter_at(max(0, game.age - 1 + blend)) if moving else game.play.meter
        atlas, lit = hud.cards.atlas, fade(WHITE, hud.opacity)
        colors = atlas.once(("meter", zone), lambda: atlas.add(_meter_colors(zone)))
        hud.cards.rect(bar.inset(-2), fade(INK, hud.opacity))
        hud.cards.stretch(colors, bar, (0.52, 0.52, 0.56, hud.opacity))
        hud.cards.stretch(colors.part(0, 0, share, 1), bar.split_x(bar.width * share)[0], lit)
        good = Rect.around(*bar.center, 2 * zone * bar.width + 4, bar.height + 8)
        hud.cards.rect(good.inset(2, 4), fade(GREEN, hud.opacity))
        hud.box(good, Box(radius=0, border=WHITE, border_width=2))
        needle = Rect.around(bar.x + bar.width * share, bar.center[1], 4, bar.height + 12)
        hud.cards.rect(needle.inset(-2), fade(INK, hud.opacity))
        hud.cards.rect(needle, lit)
        hud.opacity = 1


def _title_color(message: Message) -> Color:
    return GREEN if message.cheers else WHITE


def _with_countdown(message: Message, game: Game) -> Message:
    """Add the seconds that are left to snap, or to call a defence."""
    limit = None
    if game.phase is Phase.CALL:
        limit = huddle.time_to_call(game)
    elif game.phase is Phase.SET and game.play.side is Side.HOME:
        limit = game.ruleset.play_clock
    if not (limit and message.detail) or game.runoff:
        return message
    return message._replace(detail=f"{message.detail} ({math.ceil((limit - game.age) * TICK)})")


def _meter_colors(zone: float) -> Image:
    """Green within the zone, then yellow shading to red."""
    off_centre = np.abs(np.linspace(-0.5, 0.5, _METER_STEPS))
    ramp = gradient([YELLOW, RED], 8)[:, 0]
    image: Image = ramp[((off_centre - zone) / (0.5 - zone) * 8).clip(0, 7).astype(int)]
    image[off_centre <= zone] = gradient([GREEN, GREEN], 1)[0, 0]
    return image[None]
