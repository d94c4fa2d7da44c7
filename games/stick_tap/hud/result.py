"""The end of a sprint."""

from functools import partial

from games.core.sim.rules import Restart
from games.kit.color import fade
from games.kit.easing import ease_out
from games.kit.rects import Rect
from games.kit.screen import Context
from games.stick_tap.art import style
from games.stick_tap.rules import economy
from games.stick_tap.rules.goals import TIME_TO_CROWN
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.tuning import LANDMARKS

DELAY_SECONDS = 1.2


def draw_result(context: Context[Keepsakes], run: Run, age: float) -> None:
    hud = context.hud
    hud.cover(fade(style.NIGHT, 0.5 * ease_out(age - DELAY_SECONDS)))
    if age < DELAY_SECONDS:
        return
    panel = Rect.around(*hud.area.center, 340, 190)
    hud.panel(panel, style.SOLID_GLASS)
    title, note, button = panel.inset(24, 14).rows(3)
    seconds = TIME_TO_CROWN.measure(run)
    built = f"{economy.landmarks(run.levels)} of {LANDMARKS} landmarks built"
    hud.label("Crowned!" if seconds else "Time's up", title, style.TITLE.sized(28))
    hud.label(
        f"in {TIME_TO_CROWN.show(seconds)}" if seconds else built, note, style.FIGURES.sized(20)
    )
    hud.button("Sprint again", button, partial(context.send, Restart(same_seed=True)))
