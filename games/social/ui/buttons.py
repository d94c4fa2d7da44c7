"""The launcher's ways in: to the dailies, the player's clan and their profile."""

from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.social.avatars.avatar_art import draw_art, draw_portrait
from games.social.community import Community
from games.social.ui.clan_dialogs import clan_dialog
from games.social.ui.daily_dialog import DailyDialog
from games.social.ui.profile_dialog import ProfileDialog


def draw_daily_button(hud: Hud, community: Community, area: Rect, font: Font) -> None:
    """It shines until every one of today's challenges has been played."""
    count = len(community.schedule.daily_games)
    played = sum(result.finished for result in community.results.on(community.today).values())
    fresh = played < count
    hud.button(
        "Daily",
        area,
        lambda: community.overlay.open(DailyDialog(community)),
        text=f"Daily · {played} of {count}" if played and area.width > 150 else None,
        look=style.PRIMARY if fresh else None,
        font=style.ON_GOLD.sized(font.size) if fresh else font,
        enabled=count > 0,
    )


def draw_clan_button(hud: Hud, community: Community, area: Rect, font: Font) -> None:
    ready, roomy = community.chests.ready, area.width > 150
    face = hud.button(
        "Clan",
        area,
        lambda: community.overlay.open(clan_dialog(community)),
        text="" if ready else None,
        look=style.CHOSEN if ready else None,
        font=font,
        enabled=bool(community.schedule.siege_game or community.schedule.daily_games),
    )
    if ready:
        inside = face.area.inset(8, 3)
        chest, words = inside.split_x(32, 2) if roomy else inside.split_y(22)
        draw_art(hud, "chest", chest)
        hud.label("Clan · chest ready" if roomy else "Clan", words, font.colored(style.GOLD))


def draw_profile_button(hud: Hud, community: Community, area: Rect, font: Font) -> None:
    face = hud.button(
        "Profile", area, lambda: community.overlay.open(ProfileDialog(community)), text=""
    )
    if face.visible:
        inside = face.area.inset(5)
        picture, name = inside.split_x(inside.height, 8)
        if name.width < 70:
            picture = Rect.around(*inside.center, inside.height, inside.height)
        else:
            hud.label(community.profile.name, name.split_x(-2)[0], font, align="left")
        draw_portrait(hud, community.profile.avatar, picture)
