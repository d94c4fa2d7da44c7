"""Renaming, moving, disbanding and leaving a clan, and which of its files were skipped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.core.background import BackgroundTask
from games.core.names import chosen_name, sentence
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Choice, Dialog, Question
from games.kit.menus.folder_dialog import FolderDialog, Offer, tail_of
from games.kit.menus.long_list import long_list
from games.kit.menus.name_dialog import NameDialog
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.parts import Banner
from games.social.clans.client import Membership
from games.social.clans.folder import Skipped, find_clans, place_for_new_clan
from games.social.community import Community
from games.social.ui.look_dialog import LookDialog

_TRUST = (
    "Whoever can write to the folder can post under any name, or delete files. "
    "A replay proves that a run is legal, not that a person played it."
)


class DetailsDialog(Dialog):
    def __init__(
        self, community: Community, membership: Membership, changed: Callable[[Membership], None]
    ) -> None:
        self._community, self._overlay = community, community.overlay
        self._client, self._membership, self._changed = community.client, membership, changed
        self._task: BackgroundTask[Membership] | None = None
        self._banner: Banner | None = None

    def draw(self, hud: Hud) -> None:
        self._finish_change()
        wide = self.fitted_width(hud, 600) > 480
        rows = 2 if wide else 3
        content = self.frame(hud, "Clan details", 600, 170 + rows * (ROW + 8) + 50 * (not wide))
        words, buttons = content.split_y(8 - rows * (ROW + 8), GAP)
        where, note = words.split_y(words.height * 0.55, 6)
        hud.panel(where, style.WELL)
        how, path = where.inset(12, 8).split_y(-24)
        if self._membership.folder:
            text = "Others join from their own copy of this folder, under Clan."
        else:
            text = "Other profiles on this computer can join it, under Clan."
        hud.label(text, how, style.BODY, wrap=True)
        folder = self._client.folder(self._membership).path
        hud.label(tail_of(folder, int(path.width / 8)), path, style.SMALL.colored(style.GOLD))
        if self._task and self._task.problem:
            hud.label(
                sentence(self._task.problem), note, style.SMALL.colored(style.WARNING), wrap=True
            )
        else:
            hud.label(
                "Waiting for the folder…" if self.busy else _TRUST, note, style.SMALL, wrap=True
            )
        disbanded = self._membership.clan.disbanded
        choices: list[Choice] = [
            ("Rename", self._ask_name, None),
            ("Banner", self._design, None),
            ("Move", self._ask_place, None),
            ("Find its folder", self._find, None),
            ("Reopen", partial(self._change, disbanded=False), None)
            if disbanded
            else ("Disband", self._ask_disband, style.DANGER),
            ("Leave the clan", self._ask_leave, style.DANGER),
        ]
        places = [place for row in buttons.rows(rows, 8) for place in row.columns(6 // rows, 8)]
        for (name, act, look), place in zip(choices, places, strict=True):
            hud.button(name, place, act, look=look, enabled=not self.busy or look is style.DANGER)

    def _begin(self, work: Callable[[], Membership]) -> None:
        self._task, self.busy = BackgroundTask(lambda _: work()), True

    def _change(self, **changes: object) -> None:
        self._begin(partial(self._client.change, self._membership, **changes))

    def _finish_change(self) -> None:
        if banner := self._banner:  # Once, when its dialog has closed.
            self._banner = None
            self._change(banner=banner)
        if self._task and self._task.done:
            self.busy = False
            if self._task.result:
                self._membership, self._task = self._task.result, None
                self._changed(self._membership)

    def _ask_name(self) -> None:
        def rename(text: str) -> None:
            self._change(name=chosen_name(text))

        name = self._membership.clan.name
        self._overlay.open(NameDialog(self._overlay.hardware, "Clan name", rename, name))

    def _design(self) -> None:
        def choose(banner: Banner) -> None:
            self._banner = banner

        banner, wardrobe = self._membership.clan.banner, self._community.wardrobe()
        self._overlay.open(LookDialog("Banner", banner, choose, wardrobe))

    def _ask_place(self) -> None:
        def move(path: Path) -> None:
            self._begin(partial(self._client.move, self._membership, path))

        def offer(path: Path) -> Offer:
            return Offer("Move it here", place_for_new_clan(path))

        self._overlay.open(FolderDialog(self._overlay, "Move the clan", move, offer))

    def _find(self) -> None:
        def follow(path: Path) -> None:
            self._begin(partial(self._client.join, path))

        def offer(path: Path) -> Offer:
            own = [place for place, clan in find_clans(path) if clan.id == self._membership.clan.id]
            return Offer("It is here", own[0]) if own else Offer("It is not in here", None)

        self._overlay.open(FolderDialog(self._overlay, "Clan folder", follow, offer))

    def _ask_disband(self) -> None:
        text = "It closes for every member. Its files stay, and any member can reopen it here."
        disband = partial(self._change, disbanded=True)
        self._overlay.open(Question("Disband the clan?", text, "Disband", disband))

    def _ask_leave(self) -> None:
        text = "Your runs leave its table. They are kept, and return if you join again."
        self._overlay.open(Question("Leave the clan?", text, "Leave", self._leave))

    def _leave(self) -> None:
        self._community.leave_clan()
        self._overlay.close_dialogs()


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
