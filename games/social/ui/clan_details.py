"""Where a clan lives and how to leave it, and which of its files were skipped."""

from games.core.names import sentence
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog, Question
from games.kit.menus.folder_dialog import tail_of
from games.kit.menus.long_list import long_list
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll
from games.social.clans.client import Membership
from games.social.clans.folder import Skipped
from games.social.community import Community

_TRUST = (
    "Whoever can write to the folder can post under any name, or delete files. "
    "A replay proves that a run is legal, not that a person played it."
)


class DetailsDialog(Dialog):
    def __init__(self, community: Community, membership: Membership) -> None:
        self._community, self._membership = community, membership

    def draw(self, hud: Hud) -> None:
        content = self.frame(hud, "Clan details", 480, 200 + GAP + ROW)
        words, leave = content.split_y(-ROW, GAP)
        where, trust = words.split_y(110, GAP)
        hud.panel(where, style.WELL)
        how, path = where.inset(12, 8).split_y(-24)
        if self._membership.folder:
            text = "Others join from their own copy of this folder, under Clan."
        else:
            text = "Other profiles on this computer can join it, under Clan."
        hud.label(text, how, style.BODY, wrap=True)
        folder = self._community.client.folder(self._membership).path
        hud.label(tail_of(folder, int(path.width / 8)), path, style.SMALL.colored(style.GOLD))
        hud.label(_TRUST, trust, style.SMALL, wrap=True)
        hud.button("Leave the clan", leave, self._ask_leave, look=style.DANGER)

    def _ask_leave(self) -> None:
        text = "Your runs leave its table. They are kept, and return if you join again."
        self._community.overlay.open(Question("Leave the clan?", text, "Leave", self._leave))

    def _leave(self) -> None:
        self._community.leave_clan()
        self._community.overlay.close_dialogs()


class SkippedDialog(Dialog):
    def __init__(self, skipped: list[Skipped]) -> None:
        self._skipped = skipped
        self._scroll = Scroll()

    def draw(self, hud: Hud) -> None:
        pitch = 76 if hud.area.width > 600 else 100
        area = self.frame(hud, "Skipped files", 640, min(len(self._skipped), 6) * pitch + 8)
        for number, row in long_list(
            hud, self._scroll, area.inset(-6, 0), len(self._skipped), pitch
        ):
            file, reason = self._skipped[number]
            # A row is a button only so that keys and pads can scroll through them.
            hud.button(file, row, lambda: None, text="", look=style.WELL, key=("file", number % 32))
            name, why = row.inset(12, 6).split_y(22)
            hud.label(file, name, style.SMALL, align="left")
            hud.label(sentence(reason), why, style.BODY.sized(15), align="left", wrap=True)
