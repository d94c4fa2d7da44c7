"""The page of statistics."""

from games.core.sim.rules import TICK
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.stick_tap.art import style
from games.stick_tap.rules import economy, stars
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import LANDMARKS

_NAME = style.DETAIL.sized(14)


def statistics(run: Run) -> dict[str, dict[str, str]]:
    ruleset, stats, tally = RULESETS[run.rules], run.stats, run.journey.tally
    here = {
        "Time climbing": duration(run.climb_ticks * TICK),
        "Helpers' income": f"{short(economy.idle_income(run))} / sec",
        "Tap power": short(stats.power),
        "Manual bonus": short(stats.bonus),
        "Value multiplier": f"×{short(stats.value)}",
        "Crit chance": f"{stats.crit_percent}%",
        "Crit multiplier": f"×{short(stats.crit_multiplier)}",
        "Other multipliers": f"×{short(economy.multiplier(run))}",
    }
    ever = {"Score earned": short(run.earned // 1), "Ascensions": str(run.ascensions)}
    if ruleset.lively:
        here["Landmarks"] = f"{economy.landmarks(run.levels)} / {LANDMARKS}"
        here["A comet pays"] = short(economy.comet_gain(run))
        ever |= {
            "Time played": duration(tally.seconds_played),
            "Taps": short(tally.taps),
            "Critical taps": short(tally.crits),
            "Best tap": short(tally.best_tap),
            "Comets caught": short(tally.comets),
            "Levels bought": short(tally.levels),
        }
    if ruleset.worlds:
        ever["Time away, paid"] = duration(tally.seconds_away)
        ever["Stars earned"] = str(stars.earned(run))
        ever["Perks"] = f"{len(run.journey.perks)} / {len(PERKS)}"
    return {"THIS WORLD": here, "IN ALL": ever}


def draw_stats(hud: Hud, run: Run, area: Rect) -> None:
    area = area.inset(6, 4)
    parts = area.rows(2, 10) if area.height > area.width else area.columns(2, 10)
    for part, (heading, figures) in zip(parts, statistics(run).items(), strict=True):
        hud.panel(part, style.PILL, solid=False)
        first, *lines = part.inset(14, 6).rows(12)
        hud.label(heading, first, style.CAPTION, align="left")
        for line, (name, figure) in zip(lines, figures.items(), strict=False):
            hud.label(name, line, _NAME, align="left")
            hud.label(figure, line, style.TEXT, align="right")
