"""The launcher's two ways in: the player's profile, and their clan."""

from collections.abc import Callable

from games.core.scribe import SECOND_COPY
from games.host.clan_sheets import clan_sheet
from games.host.community import Community
from games.host.heraldry import draw_portrait
from games.host.profile_sheet import ProfileSheet
from games.host.sheet import Sheet
from games.kit.hud import Hud
from games.kit.rects import Rect
from games.kit.text import Font


def draw_community_buttons(
    hud: Hud, community: Community, profile_place: Rect, clan_place: Rect, font: Font
) -> None:
    app, profile = community.app, community.profile

    def opener(sheet: Callable[[Community], Sheet]) -> Callable[[], None]:
        if app.scribe.writes:
            return lambda: app.overlay.open(sheet(community))
        return lambda: app.overlay.toast(SECOND_COPY)

    face = hud.button("Profile", profile_place, opener(ProfileSheet), text="")
    if face.visible:
        inside = face.area.inset(5)
        picture, name = inside.split_x(inside.height, 8)
        if name.width < 70:
            picture = Rect.around(*inside.center, inside.height, inside.height)
        else:
            hud.label(profile.name, name.split_x(-2)[0], font, align="left")
        draw_portrait(hud, profile.avatar, picture)
    hud.button("Clan", clan_place, opener(clan_sheet), font=font, enabled=bool(community.siege))
