"""Who is playing: their name and avatar, and the other people who share this computer."""

from functools import partial

from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog, Question
from games.kit.menus.name_dialog import NameDialog
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_portrait
from games.social.avatars.parts import Avatar
from games.social.community import Community
from games.social.profiles import Profile
from games.social.ui.look_dialog import LookDialog

_CARD, _HEADING, _PITCH = 116, 30, 58


class ProfileDialog(Dialog):
    focus = "Avatar"

    def __init__(self, community: Community) -> None:
        self._community = community
        self._overlay = community.overlay
        self._scroll = Scroll()

    def draw(self, hud: Hud) -> None:
        current = self._community.profile
        others = [profile for profile in self._community.profiles.all if profile is not current]
        deleted = self._community.profiles.deleted[::-1]
        height = _CARD + _HEADING + (len(others) + 1) * _PITCH + 6
        height += _HEADING + len(deleted) * _PITCH if deleted else 0
        area = self.frame(hud, "Profiles", 460, min(height, 560)).inset(-8, 0)
        with hud.scrolling(self._scroll, area, height) as top:
            x, width = area.x + 8, area.width - 16
            self._draw_current(hud, current, Rect(x, top, width, _CARD))
            heading = "SWITCH TO" if others else "SHARING THIS COMPUTER?"
            hud.label(heading, Rect(x, top + _CARD + 6, width, 24), style.HEADING, align="left")
            row = Rect(x, top + _CARD + _HEADING + 4, width, _PITCH - 6)
            for other in others:
                self._draw_other(hud, other, row)
                row = row.moved(0, _PITCH)
            hud.button("New profile", row._replace(height=ROW), self._ask_new)
            if deleted:
                row = row.moved(0, _PITCH)
                hud.label("DELETED", row._replace(height=24), style.HEADING, align="left")
                for place, profile in enumerate(deleted):
                    self._draw_deleted(hud, profile, row.moved(0, _HEADING + place * _PITCH))

    def _draw_current(self, hud: Hud, profile: Profile, area: Rect) -> None:
        hud.panel(area, style.WELL, solid=False)
        picture, rest = area.inset(GAP).split_x(96, 14)
        draw_portrait(hud, profile.avatar, picture)
        name, buttons = rest.split_y(-TOUCH, 6)
        hud.label(profile.name, name, style.TITLE.sized(22), align="left")
        avatar, rename = buttons.columns(2, 8)
        hud.button("Avatar", avatar, self._dress)
        hud.button("Rename", rename, self._ask_name)

    def _draw_other(self, hud: Hud, profile: Profile, row: Rect) -> None:
        person, delete = row.split_x(-84, 8)
        key = profile.folder.name
        face = hud.button(
            profile.name, person, partial(self._switch, profile), text="", key=("switch", key)
        )
        picture, name = face.area.inset(8).split_x(36, 12)
        draw_portrait(hud, profile.avatar, picture)
        hud.label(profile.name, name, align="left")
        ask = partial(self._ask_delete, profile)
        hud.button(f"Delete {profile.name}", delete, ask, text="Delete", key=("delete", key))

    def _draw_deleted(self, hud: Hud, profile: Profile, row: Rect) -> None:
        def restore() -> None:
            with self._community.telling_of_failure():
                self._community.restore(profile)

        person, button = row.split_x(-96, 8)
        picture, name = person.inset(8).split_x(36, 12)
        draw_portrait(hud, profile.avatar, picture)
        hud.label(profile.name, name, style.BODY, align="left")
        key = ("restore", profile.folder.name)
        hud.button(f"Restore {profile.name}", button, restore, text="Restore", key=key)

    def _switch(self, profile: Profile) -> None:
        with self._community.telling_of_failure():
            self._community.switch(profile)
            self._scroll = Scroll()

    def _ask_new(self) -> None:
        def create(name: str) -> None:
            self._switch(self._community.profiles.create(name))

        self._overlay.open(NameDialog(self._overlay.hardware, "New profile", create))

    def _ask_name(self) -> None:
        community = self._community

        def rename(name: str) -> None:
            community.profiles.rename(community.profile, name)
            community.announce()

        self._overlay.open(
            NameDialog(self._overlay.hardware, "Rename", rename, community.profile.name)
        )

    def _ask_delete(self, profile: Profile) -> None:
        def delete() -> None:
            with self._community.telling_of_failure():
                self._community.delete(profile)

        text = f"{profile.name}'s saves and records are put away. You can restore them here."
        self._overlay.open(Question("Delete this profile?", text, "Delete", delete))

    def _dress(self) -> None:
        community = self._community

        def wear(avatar: Avatar) -> None:
            community.profile.avatar = avatar
            community.profile.save()
            community.announce()

        self._overlay.open(
            LookDialog("Avatar", community.profile.avatar, wear, community.wardrobe())
        )
