"""The launcher's two ways in: the player's profile, and their clan."""

from collections.abc import Callable

from games.kit.menus.dialog import Dialog
from games.kit.rects import Rect
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.social.avatars.avatar_art import draw_portrait
from games.social.community import Community
from games.social.ui.clan_dialogs import clan_dialog
from games.social.ui.profile_dialog import ProfileDialog


def draw_community_buttons(
    hud: Hud,
    community: Community,
    profile_place: Rect,
    clan_place: Rect,
    font: Font,
) -> None:
    def opener(dialog: Callable[[Community], Dialog]) -> Callable[[], None]:
        return lambda: community.overlay.open(dialog(community))

    face = hud.button("Profile", profile_place, opener(ProfileDialog), text="")
    if face.visible:
        inside = face.area.inset(5)
        picture, name = inside.split_x(inside.height, 8)
        if name.width < 70:
            picture = Rect.around(*inside.center, inside.height, inside.height)
        else:
            hud.label(community.profile.name, name.split_x(-2)[0], font, align="left")
        draw_portrait(hud, community.profile.avatar, picture)
    hud.button("Clan", clan_place, opener(clan_dialog), font=font, enabled=bool(community.siege))
