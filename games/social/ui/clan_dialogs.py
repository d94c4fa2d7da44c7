"""The way into a clan: founding one, or joining one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.core.background import BackgroundTask
from games.core.names import LONGEST_NAME, chosen_name, sentence
from games.kit.menus import style
from games.kit.menus.dialog import GAP, ROW, Dialog
from games.kit.menus.folder_dialog import FolderDialog, Offer, tail_of
from games.kit.menus.long_list import long_list
from games.kit.menus.name_dialog import NameDialog
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll
from games.social.avatars.avatar_art import draw_art
from games.social.avatars.parts import Banner
from games.social.clans.client import Membership
from games.social.clans.folder import Clan, find_clans, place_for_new_clan
from games.social.community import Community
from games.social.contests.contest import Contest
from games.social.profiles import FIRST_NAME
from games.social.ui.clan_table import ClanTableDialog
from games.social.ui.look_dialog import LookDialog

_PITCH = (
    "Every member faces the same siege each week, and the same dailies. "
    "Climb the tables, and add up your days for chests of gold."
)
_PARADE = (
    Banner("Dragon", "Halves", "Violet", "Amber"),
    Banner(),
    Banner("Sword", "Cross", "Royal", "Teal"),
)


def clan_dialog(community: Community, contest: Contest | None = None) -> Dialog:
    membership = community.client.membership()
    return (
        ClanTableDialog(community, membership, contest) if membership else NoClanDialog(community)
    )


def _offer_to_found(path: Path) -> Offer:
    name = "Found a rival clan here" if find_clans(path) else "Use this folder"
    return Offer(name, place_for_new_clan(path))


class _Enlisting(Dialog):
    """Waits for a founding or a joining, and then gives way to the clan's table."""

    def __init__(self, community: Community) -> None:
        self._community = community
        self._overlay = community.overlay
        self._task: BackgroundTask[Membership] | None = None

    @property
    def _busy(self) -> bool:
        return self._task is not None and not self._task.done

    def _begin(self, work: Callable[[], Membership]) -> None:
        """Someone who has never given a name is asked for one first."""
        community = self._community

        def start() -> None:
            self._task = BackgroundTask(lambda _: work())

        def rename(name: str) -> None:
            community.profiles.rename(community.profile, name)
            start()

        if community.profile.name == FIRST_NAME:
            self._overlay.open(NameDialog(self._overlay.hardware, "Your name", rename, FIRST_NAME))
        else:
            start()

    def _draw_news(self, hud: Hud, area: Rect, otherwise: str) -> None:
        task, self.busy = self._task, self._busy
        if task and task.problem:
            hud.label(sentence(task.problem), area, style.SMALL.colored(style.WARNING), wrap=True)
        else:
            text = "Waiting for the folder…" if self._busy else otherwise
            hud.label(text, area, style.SMALL, wrap=True)
        if task and task.result:
            self._overlay.close_dialogs()
            self._overlay.open(ClanTableDialog(self._community, task.result))


class NoClanDialog(_Enlisting):
    focus = "Create a clan"

    def __init__(self, community: Community) -> None:
        super().__init__(community)
        self._clans = community.client.local_clans()
        self._browsed: dict[Path, list[tuple[Path, Clan]]] = {}
        self._scroll = Scroll()

    def draw(self, hud: Hud) -> None:
        listed = min(len(self._clans), 4) * 56 + 8 if self._clans else 0
        content = self.frame(hud, "Clans", 480, 104 + 64 + listed + GAP + ROW)
        top, buttons = content.split_y(-ROW, GAP)
        if top.height >= 104 + 64 + listed:
            parade, top = top.split_y(104)
            places = Rect.around(*parade.center, 264, 88).columns(3)
            for banner, place in zip(_PARADE, places, strict=True):
                draw_art(hud, banner, place.inset(0, 0 if banner is _PARADE[1] else 8))
        news, clans = top.split_y(64)
        if self._clans:
            for number, row in long_list(
                hud, self._scroll, clans.inset(-6, 0), len(self._clans), 56
            ):
                path, clan = self._clans[number]
                name, join = f"Join {clan.name}", partial(self._join, path)
                face = hud.button(name, row, join, text="", key=("clan", number))
                flag, label = face.area.inset(GAP, 4).split_x(40, GAP)
                draw_art(hud, clan.banner, flag)
                hud.label(name, label, align="left")
        create, find = buttons.columns(2, GAP)
        hud.button("Create a clan", create, self._create, look=style.PRIMARY, font=style.ON_GOLD)
        hud.button("Join from a folder", find, self._browse)
        self._draw_news(hud, news, _PITCH)

    def _create(self) -> None:
        self._overlay.open(FoundingDialog(self._community))

    def _browse(self) -> None:
        self._overlay.open(FolderDialog(self._overlay, "Clan folder", self._choose, self._offer))

    def _offer(self, path: Path) -> Offer:
        self._browsed[path] = found = find_clans(path)
        if len(found) > 1:
            return Offer(f"Choose from {len(found)} clans", path)
        return Offer(f"Join {found[0][1].name}", path) if found else Offer("No clan in here", None)

    def _choose(self, path: Path) -> None:
        self._clans = self._browsed[path]
        if len(self._clans) == 1:
            self._join(self._clans[0][0])

    def _join(self, path: Path) -> None:
        self._begin(partial(self._community.client.join, path))


class FoundingDialog(_Enlisting):
    focus = "Create"

    def __init__(self, community: Community) -> None:
        super().__init__(community)
        own = f"Clan {community.profile.name}"
        self._name = own if len(own) <= LONGEST_NAME else community.profile.name
        self._banner = Banner()
        self._folder: Path | None = None

    def draw(self, hud: Hud) -> None:
        content = self.frame(hud, "New clan", 480, 116 + 2 * GAP + TOUCH + 52 + ROW)
        card, rest = content.split_y(116, GAP)
        hud.panel(card, style.WELL)
        flag, beside = card.inset(GAP).split_x(80, 14)
        draw_art(hud, self._banner, flag)
        name, buttons = beside.split_y(-TOUCH, 6)
        hud.label(self._name, name, style.TITLE.sized(22), align="left")
        rename, design = buttons.columns(2, 8)
        hud.button("Name", rename, self._ask_name)
        hud.button("Banner", design, self._design)

        places, rest = rest.split_y(TOUCH)
        news, create = rest.split_y(-ROW)
        here, shared = places.columns(2, 8)
        stay = partial(self._place, None)
        hud.button("This computer", here, stay, look=None if self._folder else style.CHOSEN)
        hud.button(
            "Shared folder", shared, self._browse, look=style.CHOSEN if self._folder else None
        )
        hud.button(
            "Create",
            create,
            self._found,
            look=style.PRIMARY,
            font=style.ON_GOLD,
            enabled=not self._busy,
        )
        where = "It lives in the data folder, for the profiles on this computer."
        if self._folder:
            where = f"Others join from their copy of {tail_of(self._folder, 44)}"
        self._draw_news(hud, news.inset(0, 4), where)

    def _ask_name(self) -> None:
        def rename(text: str) -> None:
            self._name = chosen_name(text)

        self._overlay.open(NameDialog(self._overlay.hardware, "Clan name", rename, self._name))

    def _design(self) -> None:
        def raise_banner(banner: Banner) -> None:
            self._banner = banner

        self._overlay.open(
            LookDialog("Banner", self._banner, raise_banner, self._community.wardrobe())
        )

    def _browse(self) -> None:
        self._overlay.open(FolderDialog(self._overlay, "Clan folder", self._place, _offer_to_found))

    def _place(self, folder: Path | None) -> None:
        self._folder, self._task = folder, None

    def _found(self) -> None:
        self._begin(partial(self._community.client.found, self._name, self._banner, self._folder))
