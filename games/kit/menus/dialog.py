"""A menu that lies over the launcher or a paused game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial

from games.kit.draw2d.boxes import Box
from games.kit.input.controls import InputEvent
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll

MARGIN, PADDING, GAP, ROW = 10, 20, 10, 48
HEADER = 64


class Dialog(ABC):
    """Only the top one is drawn. Like a HUD, it declares itself anew each frame."""

    focus: Hashable = None
    """The key of the button that has the focus, kept while another dialog lies on top."""
    busy = False
    """Whether it is changing by itself, so that the app must not doze."""
    is_page = False
    """Whether it takes the launcher's place, which spares a large dialog a panel and a shade."""
    has_text_field = False
    close: Callable[[], None]
    """Set when the dialog is opened."""

    @abstractmethod
    def draw(self, hud: Hud) -> None: ...

    def back(self) -> None:
        """Esc or the pad's B."""
        self.close()

    def intercept(self, signal: InputEvent) -> bool:
        """Whether the dialog takes this key or button for itself, as when it listens for one."""
        return False

    def fitted_width(self, hud: Hud, width: float) -> float:
        return min(width, hud.area.width - 2 * (MARGIN + PADDING))

    def scroll_by_keys(self, hud: Hud, scroll: Scroll) -> None:
        """For a list with no buttons, which the focus would otherwise bring into view."""
        scroll.target += (hud.controls.held("down") - hud.controls.held("up")) * 900 * hud.dt

    def frame(
        self, hud: Hud, title: str, width: float, height: float, *, closable: bool = True
    ) -> Rect:
        """Draw the panel and its title around content of this size, or as near as fits."""
        room = hud.area.inset(MARGIN)
        panel = Rect.around(
            *room.center,
            min(room.width, width + 2 * PADDING),
            min(room.height, height + HEADER + PADDING),
        )
        if not self.is_page:
            hud.panel(panel)
        header, content = panel.inset(PADDING, 0).split_y(HEADER)
        if closable:
            header, corner = header.split_x(-76, GAP)
            hud.button("Back", Rect(corner.x, corner.y + 10, corner.width, TOUCH), self.back)
        hud.label(title, header, style.TITLE, align="left" if closable else "center")
        return content.split_y(-PADDING)[0]


class Question(Dialog):
    """Asks before something that cannot be undone. The safe answer has the focus."""

    focus = "Cancel"

    def __init__(self, title: str, text: str, answer: str, act: Callable[[], None]) -> None:
        self._title, self._text, self._answer, self._act = title, text, answer, act

    def draw(self, hud: Hud) -> None:
        content = self.frame(hud, self._title, 400, 76 + ROW, closable=False)
        text, row = content.split_y(-ROW, GAP)
        hud.label(self._text, text.moved(0, -6), style.BODY, wrap=True)
        cancel, confirm = row.columns(2, GAP)
        hud.button("Cancel", cancel, self.close)
        hud.button(self._answer, confirm, self._confirm, look=style.DANGER)

    def _confirm(self) -> None:
        self.close()
        self._act()


class Message(Dialog):
    """Something that the player must not miss."""

    def __init__(self, title: str, text: str) -> None:
        self._title, self._text = title, text

    def draw(self, hud: Hud) -> None:
        width = self.fitted_width(hud, 520)
        lines = len(hud.type.wrap(self._text, style.BODY, width))
        content = self.frame(hud, self._title, width, lines * 22 + 2 * GAP + ROW, closable=False)
        text, row = content.split_y(-ROW, 2 * GAP)
        hud.label(self._text, text, style.BODY, wrap=True)
        hud.button("OK", row, self.close, look=style.PRIMARY, font=style.ON_GOLD)


Choice = tuple[str, Callable[[], None], Box | None]


class ChoiceDialog(Dialog):
    """A column of buttons, or two where the window is low."""

    def __init__(
        self, title: str, choices: Sequence[Choice], back: Callable[[], None] | None = None
    ) -> None:
        """With `back` it has no Back button: one of the choices is expected to do the same."""
        self._title, self._choices, self._back = title, choices, back
        self._scroll = Scroll()
        self.focus = choices[0][0]

    def draw(self, hud: Hud) -> None:
        count, pitch = len(self._choices), ROW + GAP
        fits = count * pitch + HEADER + PADDING <= hud.area.height - MARGIN
        across = 1 if fits or hud.area.width < 600 else 2
        height = -(-count // across) * pitch - GAP
        area = self.frame(hud, self._title, 280 * across, height, closable=self._back is None)
        with hud.scrolling(self._scroll, area.inset(-8), height + 16) as top:
            for number, (name, act, look) in enumerate(self._choices):
                row = Rect(area.x, top + 8 + number // across * pitch, area.width, ROW)
                font = style.ON_GOLD if look is style.PRIMARY else None
                hud.button(
                    name, row.columns(across, GAP)[number % across], act, look=look, font=font
                )

    def back(self) -> None:
        (self._back or self.close)()


def draw_tabs(
    hud: Hud, area: Rect, names: Sequence[str], chosen: str, choose: Callable[[str], None]
) -> None:
    for name, place in zip(names, area.columns(len(names), 6), strict=True):
        look, font = (style.PRIMARY, style.ON_GOLD) if name == chosen else (None, style.STRONG)
        hud.button(name, place, partial(choose, name), look=look, font=font.sized(15))
