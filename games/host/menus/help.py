"""How to play one game: short scenes, a reference of its pieces, and its controls."""

from functools import partial
from itertools import groupby

from games.core.storage.settings import Settings
from games.host.menus.controls_table import ControlsTable
from games.host.preview import Preview
from games.kit.draw2d.atlas import TOP_LEFT
from games.kit.draw2d.boxes import Box
from games.kit.menus import style
from games.kit.menus.dialog import GAP, Dialog, draw_tabs
from games.kit.rects import Rect
from games.kit.screen import AnyGame, Piece
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll

BASICS, PIECES, CONTROLS = "Basics", "Pieces", "Controls"
_SIZE = (1000, 520)
_PICTURE, _HEADING, _NAME, _PAD, _ROW_GAP = 72, 32, 20, 7, 6
_PIECE_FONT = style.BODY.sized(14)
# Drawn over the scene's square corners, which rounds them.
_MOUNT = Box(radius=15, border=style.THEME.panel.fill, border_width=5)


class HelpDialog(Dialog):
    def __init__(self, game: AnyGame, settings: Settings, preview: Preview, tab: str) -> None:
        self._game, self._preview = game, preview
        self._controls = ControlsTable(game, settings)
        self._tabs = [BASICS] * bool(game.lessons) + [PIECES] * bool(game.pieces) + [CONTROLS]
        self._lesson = 0
        self._open(tab if tab in self._tabs else CONTROLS)
        self.focus = self._tab

    def draw(self, hud: Hud) -> None:
        wide = hud.area.width > hud.area.height
        content = self.frame(hud, self._game.title, *(_SIZE if wide else (440, 680)))
        tabs, page = content.split_y(TOUCH, GAP)
        draw_tabs(hud, tabs, self._tabs, self._tab, self._open)
        if self._tab == BASICS:
            self._draw_basics(hud, page, wide=wide)
            return
        self.scroll_by_keys(hud, self._scroll)
        if self._tab == PIECES:
            self._draw_pieces(hud, page)
        else:
            self._controls.draw(hud, page, self._scroll)

    def _open(self, tab: str) -> None:
        self._tab, self._scroll, self.busy = tab, Scroll(), tab == BASICS

    def _draw_basics(self, hud: Hud, page: Rect, *, wide: bool) -> None:
        game, lesson = self._game, self._game.lessons[self._lesson]
        if wide:
            scene, words = page.split_x(min(page.width * 0.66, page.height * 1.6), 20)
        else:
            scene, words = page.split_y(page.height - 210, GAP)
        scene = Rect(*map(round, scene))
        hud.cards.rect(scene, style.NIGHT)
        self._preview.draw(hud.cards, scene, hud.dt, game, lesson)
        hud.box(scene.inset(-5), _MOUNT)

        words, steps = words.split_y(-TOUCH, GAP)
        if words.height > 330:
            goal, words = words.split_y(self._text_height(hud, game.how_to_play, words), 24)
            hud.label(
                game.how_to_play, goal, style.BODY.colored(style.MUTED), align="left", wrap=True
            )
        title, words = words.split_y(32, 2)
        hud.label(lesson.title, title, style.TITLE.sized(22).colored(game.accent), align="left")
        text = words.split_y(min(words.height, self._text_height(hud, lesson.text, words)))[0]
        hud.label(lesson.text, text, style.BODY, align="left", wrap=True)
        earlier, count, later = steps.columns(3, GAP)
        hud.button("Previous", earlier, partial(self._turn, -1), text="‹")
        hud.label(f"{self._lesson + 1} of {len(game.lessons)}", count, style.SMALL)
        hud.button("Next", later, partial(self._turn, 1), text="›")

    def _text_height(self, hud: Hud, text: str, area: Rect) -> float:
        return 22 * len(hud.type.wrap(text, style.BODY, area.width))

    def _turn(self, way: int) -> None:
        self._lesson = (self._lesson + way) % len(self._game.lessons)

    def _draw_pieces(self, hud: Hud, page: Rect) -> None:
        across = 2 if page.width > 700 else 1
        columns = page.columns(across, 8)
        groups = [
            (name, self._rows(hud, list(pieces), columns))
            for name, pieces in groupby(self._game.pieces, lambda piece: piece.group)
        ]
        height = sum(_HEADING + sum(row[1] + _ROW_GAP for row in rows) for _, rows in groups)
        with hud.scrolling(self._scroll, page.inset(-8, 0), height) as y:
            for name, rows in groups:
                heading = Rect(page.x, y, page.width, _HEADING)
                hud.label(name.upper(), heading, style.HEADING, align="left")
                y += _HEADING
                for pieces, row_height in rows:
                    for piece, column in zip(pieces, columns, strict=False):
                        if hud.sees(cell := column._replace(y=y, height=row_height)):
                            self._draw_piece(hud, piece, cell)
                    y += row_height + _ROW_GAP

    def _rows(
        self, hud: Hud, pieces: list[Piece], columns: list[Rect]
    ) -> list[tuple[list[Piece], float]]:
        """Each row's pieces, and the height at which the longest of their texts fits."""
        width, rows = columns[0].width - 2 * _PAD - _PICTURE - GAP, []
        for first in range(0, len(pieces), len(columns)):
            row = pieces[first : first + len(columns)]
            lines = max(len(hud.type.wrap(piece.text, _PIECE_FONT, width)) for piece in row)
            text = lines * _PIECE_FONT.size * _PIECE_FONT.line_height
            rows.append((row, 2 * _PAD + max(_PICTURE, _NAME + text)))
        return rows

    def _draw_piece(self, hud: Hud, piece: Piece, cell: Rect) -> None:
        hud.panel(cell, style.WELL, solid=False)
        picture, words = cell.inset(_PAD).split_x(_PICTURE, GAP)
        atlas, zoom = hud.cards.atlas, hud.cards.zoom
        sprite = atlas.once(
            (self._game.id, piece.group, piece.name),
            lambda: atlas.add(piece.picture(round(_PICTURE * zoom)), TOP_LEFT, density=zoom),
        )
        hud.cards.add(sprite, picture.x, picture.y)
        name, text = words.split_y(_NAME)
        hud.label(piece.name, name, style.STRONG.colored(style.GOLD), align="left")
        hud.label(piece.text, text, _PIECE_FONT, align="left", wrap=True)
