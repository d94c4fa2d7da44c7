"""Asks before an ascension, since it takes the score and the upgrades away."""

from games.kit.color import fade
from games.kit.easing import ease_out
from games.kit.rects import Rect
from games.kit.screen import Context
from games.stick_tap.art import style
from games.stick_tap.rules import economy
from games.stick_tap.rules.actions import Ascend
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.state import Keepsakes, Run

YES, NO = "Ascend now", "Not yet"


class AscendDialog:
    def __init__(self, context: Context[Keepsakes]) -> None:
        self._context = context
        self._age = 0.0
        if self.showing:
            self.open()

    @property
    def showing(self) -> bool:
        """It is kept in the memory, so that a resize does not dismiss it."""
        return "asking" in self._context.memory

    def open(self) -> None:
        self._context.memory["asking"], self._age = True, 0
        self._context.hud.buttons.focus = NO

    def close(self) -> None:
        self._context.memory.pop("asking", None)

    def accept(self) -> None:
        self._context.send(Ascend())
        self.close()

    def poll(self) -> None:
        controls, buttons = self._context.controls, self._context.hud.buttons
        if controls.pressed("left") or controls.pressed("right"):
            buttons.focus = YES if controls.pressed("right") else NO
        chosen = controls.pressed("confirm") or controls.pressed("tap")
        if chosen and buttons.focus == YES:
            self.accept()
        elif chosen or controls.pressed("ascend"):
            self.close()

    def draw(self, run: Run) -> None:
        hud, controls = self._context.hud, self._context.controls
        self._age += hud.dt
        hud.opacity = ease_out(0.2 + self._age / 0.18)
        hud.cover(fade(style.NIGHT, 0.72))
        hinted = controls.hardware.device != "pointer"
        panel = Rect(
            0, hud.area.center[1] - 140, min(420, hud.area.width - 24), 296 if hinted else 270
        )
        panel = panel.moved((hud.area.width - panel.width) / 2, 0)
        hud.panel(panel, style.SOLID_GLASS)
        title, rest = panel.inset(20, 16).split_y(44)
        hud.label("Ascend?", title, style.TITLE.sized(28))
        now, then = (short(economy.gain_factor(run.ascensions + more)) for more in (0, 1))
        hud.label(
            f"All gains ×{now} → ×{then}, for good", rest.split_y(36)[0], style.FIGURES.sized(20)
        )
        terms = (
            "Your score and upgrades start again, at steeper prices. "
            "Skins, hats and accessories stay, and the figure earns a gold star."
        )
        hud.label(terms, rest.moved(0, 40).split_y(84)[0], style.DETAIL.sized(15), wrap=True)
        choices, hint = rest.split_y(138)[1].split_y(52, 10)
        no, yes = choices.columns(2, 12)
        hud.button(NO, no, self.close, look=style.QUIET_BUTTON)
        hud.button(YES, yes, self.accept, look=style.ASCEND_BUTTON)
        if hinted:
            hud.label(f"{controls.prompt('confirm')} to choose", hint, style.DETAIL)
        hud.opacity = 1
