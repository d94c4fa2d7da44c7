"""The draft: what changed over the summer, and the prospects to choose from."""

from games.kit.color import WHITE
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.pixel_gridiron.art import figures
from games.pixel_gridiron.art.teams import BOARS, GREEN, MUTED, NAVY, RED, YELLOW
from games.pixel_gridiron.hud import looks
from games.pixel_gridiron.hud.looks import SLIM, WIDE
from games.pixel_gridiron.hud.roster_tab import draw_ratings
from games.pixel_gridiron.rules.league import offseason
from games.pixel_gridiron.rules.league.names import surname
from games.pixel_gridiron.rules.league.roster import Athlete
from games.pixel_gridiron.rules.league.standings import PROSPECTS, League
from games.pixel_gridiron.rules.state import PlayKind
from games.pixel_gridiron.view.layout import Layout

_PROSPECT = looks.BUTTON._replace(fill=looks.WELL, border=YELLOW)


def _news(league: League) -> str:
    retired = [f"{athlete.position} {surname(athlete.name)}" for athlete in league.retired]
    if len(retired) > 2:
        retired = [f"{len(retired)} players"]
    news = [f"{' and '.join(retired)} retired."] if retired else []
    if offseason.rivals_answer(league):
        news.append(f"Every rival gains {offseason.RIVALS_ANSWER} after your title.")
    return " ".join([*news, "Players grow until 27, and retire at 34."][:2])


def draw_draft(hud: Hud, layout: Layout, league: League) -> None:
    roomy, upright = layout.roomy, hud.area.height > hud.area.width
    gap = 14 if roomy else 6
    heading, rest = looks.full_panel(hud, layout).split_y(60 if roomy else 40, gap)
    picks = f"{league.picks} pick{'s' * (league.picks != 1)} left"
    looks.draw_heading(hud, heading, f"SEASON {league.year} DRAFT", picks, WHITE, roomy=roomy)
    news, rest = rest.split_y(62 if upright else 22, gap)
    hud.label(_news(league), news, SLIM.colored(MUTED), wrap=upright)
    body, buttons = rest.split_y(-52 if roomy else -44, gap + 2)
    places = body.columns(PROSPECTS, gap)
    if upright:
        places = [cell for row in body.rows(2, gap) for cell in row.columns(2, gap)]
    for prospect, binding, area in zip(league.prospects, PlayKind, places, strict=False):
        veteran = league.roster[offseason.replaced_by(league, prospect)]
        _draw_prospect(hud, area, prospect, veteran, binding, roomy=roomy)
    season, done = buttons.columns(2, gap)
    prompt = hud.controls.prompt
    looks.text_button(hud, f"TEAM ({prompt('season')})", season, "season", key="team")
    looks.text_button(hud, f"END DRAFT ({prompt('sim')})", done, "sim", key="end draft")


def _draw_prospect(
    hud: Hud, area: Rect, prospect: Athlete, veteran: Athlete, binding: str, *, roomy: bool
) -> None:
    face = hud.button(
        prospect.name,
        area,
        binding,
        text="",
        look=_PROSPECT,
        focused=False,
        key=("prospect", binding),
    )
    inner, line = face.area.inset(16 if roomy else 8), 28 if roomy else 21
    top, words = inner.split_y(-6 * line, 2)
    cap = Rect(top.x, top.y, 28, 26)
    hud.cards.rect(cap, YELLOW)
    hud.label(hud.controls.prompt(binding)[:2], cap.moved(1, 0), SLIM.colored(NAVY))
    hud.label(
        prospect.position,
        cap._replace(width=top.width),
        WIDE.sized(24 if roomy else 16).colored(YELLOW),
        align="right",
    )
    skin = len(prospect.name) % len(figures.SKINS)
    size = max(2, min(6, int(top.height // 20)))
    picture = looks.picture(
        hud, ("prospect", skin), lambda: figures.substitute(BOARS, skin, cheering=False), size
    )
    hud.cards.add(picture, *top.center)
    name, summary, first, second, replaces, who = words.rows(6)
    hud.label(prospect.name, name, SLIM.colored(BOARS.bright))
    gain = prospect.overall - veteran.overall
    hud.label(f"Age {prospect.age}", summary, SLIM, align="left")
    color = GREEN if gain > 0 else RED if gain < 0 else WHITE
    hud.label(f"{prospect.overall} ({gain:+})", summary, SLIM.colored(color), align="right")
    draw_ratings(hud, prospect, [first, second])
    hud.label(f"For {surname(veteran.name)}", replaces, SLIM.colored(MUTED))
    hud.label(f"{veteran.overall}, age {veteran.age}", who, SLIM.colored(MUTED))
