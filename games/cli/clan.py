"""The `fivefold clan` commands. They act for the profile that was last in use."""

import argparse
import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from games.catalog import GAMES
from games.core.background import explain
from games.core.errors import FivefoldError
from games.core.files import data_folder
from games.core.names import chosen_name
from games.core.storage.store import Store
from games.core.storage.writer import FileWriter
from games.social.avatars.parts import Banner
from games.social.clans.chests import chests
from games.social.clans.client import ClanClient, Membership
from games.social.clans.folder import place_for_new_clan
from games.social.clans.leaderboard import LeaderboardScan, Row, Standings
from games.social.contests.contest import Contest
from games.social.contests.schedule import DAY, Schedule, Week, day_at, day_of
from games.social.daily.results import DailyResults
from games.social.profiles import Profiles

SCHEDULE = Schedule({game.id: game.rules for game in GAMES})


def add_to(choices: "argparse._SubParsersAction[Any]") -> None:
    summary = "found or join a clan, and see its weekly siege"
    parser = choices.add_parser("clan", help=summary, description=summary)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[ClanClient, Namespace], None], summary: str) -> Any:
        added = commands.add_parser(run.__name__, help=summary, description=summary)
        added.set_defaults(run=partial(_run, run))
        added.set_defaults(daily=None, yesterday=False)
        if run in (standings, league, claim, replay):
            added.add_argument("--last-week", action="store_true")
        if run in (standings, league, replay):
            added.add_argument("--daily", metavar="GAME", choices=SCHEDULE.daily_games)
            added.add_argument("--yesterday", action="store_true", help="with --daily")
        return added

    founding = command(create, "found a clan")
    founding.add_argument("name", metavar="NAME", type=_name)
    founding.add_argument(
        "--folder", metavar="DIR", type=Path, help="a shared one; by default in the data folder"
    )
    command(join, "join the clan in a folder").add_argument("folder", metavar="DIR", type=Path)
    command(standings, "check and rank the week's runs").add_argument("--json", action="store_true")
    command(league, "rank the clans in the shared folder").add_argument(
        "--json", action="store_true"
    )
    command(claim, "take the gold of every chest that the clan has unlocked")
    saving = command(replay, "save a member's checked run, for `fivefold replay`")
    saving.add_argument("member", metavar="MEMBER", help="a name, or an id from standings --json")
    saving.add_argument("file", metavar="FILE", type=Path)
    command(rename, "give the clan another name").add_argument("name", metavar="NAME", type=_name)
    command(move, "move the clan to a folder").add_argument("folder", metavar="DIR", type=Path)
    command(disband, "close the clan for every member; its files stay")
    command(reopen, "undo a disbanding")
    command(leave, "leave the clan")


def create(client: ClanClient, chosen: Namespace) -> None:
    membership = client.found(chosen.name, Banner(), chosen.folder)
    print(f"Founded {membership.clan.name} in {client.folder(membership).shown}")


def join(client: ClanClient, chosen: Namespace) -> None:
    print(f"{client.profile.name} has joined {client.join(chosen.folder).clan.name}")


def rename(client: ClanClient, chosen: Namespace) -> None:
    print(f"Renamed to {client.change(_membership(client), name=chosen.name).clan.name}")


def move(client: ClanClient, chosen: Namespace) -> None:
    moved = client.move(_membership(client), place_for_new_clan(chosen.folder))
    print(f"Moved {moved.clan.name} to {client.folder(moved).shown}")


def disband(client: ClanClient, _: Namespace) -> None:
    print(f"Disbanded {client.change(_membership(client), disbanded=True).clan.name}")


def reopen(client: ClanClient, _: Namespace) -> None:
    print(f"Reopened {client.change(_membership(client), disbanded=False).clan.name}")


def leave(client: ClanClient, _: Namespace) -> None:
    name = _membership(client).clan.name
    client.leave()
    print(f"{client.profile.name} has left {name}")
    try:
        client.withdraw()
    except (FivefoldError, OSError) as error:
        _warn(f"its files leave the clan's table when the folder is back: {explain(error)}")


def standings(client: ClanClient, chosen: Namespace) -> None:
    _, table = _scan(client, chosen)
    name, contest = _membership(client).clan.name, table.contest
    if chosen.json:
        print(json.dumps(_as_data(name, table)))
        return
    columns, widths = (
        (("best", "first"), (9, 9)) if contest.is_daily else (("days", "kills"), (4, 5))
    )

    def line(rank: object, figures: Iterable[object], member: str) -> str:
        cells = (f"{figure:>{width}}" for figure, width in zip(figures, widths, strict=True))
        return "  ".join([f"{rank:>4}", *cells, member])

    print(f"{name}, {'' if contest.is_daily else 'siege of '}{contest.name}")
    print(line("rank", columns, "member"))
    show = contest.records[0].show if contest.is_daily else str
    for row in table.rows:
        figures = (
            "-" if figure is None else show(figure) for figure in _figures(contest, row).values()
        )
        print(
            line(
                row.rank or "-",
                figures,
                row.name + " (you)" * (row.member == client.profile.member),
            )
        )
    if not contest.is_daily:
        unlocked = [chest.unlocked for chest in chests(table)]
        print(f"Days together: {table.total}. Chests unlocked: {sum(unlocked)} of {len(unlocked)}.")
    for skipped in table.skipped:
        print(f"Skipped {skipped.file}: {skipped.reason}")


def league(client: ClanClient, chosen: Namespace) -> None:
    _, table = _scan(client, chosen)
    rows = client.league(_membership(client), table.contest)
    if chosen.json:
        print(json.dumps([row._asdict() | {"clan": row.clan.name} for row in rows]))
        return
    print(f"rank  points  {'played':>9}  clan")
    for row in rows:
        played = f"{row.played} of {row.members}"
        print(f"{row.rank:>4}  {row.points:>6}  {played:>9}  {row.clan.name}")


def claim(client: ClanClient, chosen: Namespace) -> None:
    _, table = _scan(client, chosen)
    # Whatever a save has to say, such as that it is damaged, is a reason not to go on.
    troubles: list[str] = []
    with closing(FileWriter(troubles.append, data_folder())) as writer:
        writer.claim()
        titles = {game.id: game.title for game in GAMES}
        store = Store(client.profile.folder, writer, troubles.append, titles)
        save = store.load(table.contest.game, table.contest.rules)
        gold = sum(chest.gold for chest in chests(table) if chest.claim(save.progress))
        if gold and not troubles:
            store.write(save)
    if troubles:
        raise FivefoldError(f"nothing was claimed. {troubles[0]}")
    print(
        f"Claimed {gold} gold." if gold else "No chest to claim.", f"Banked: {save.progress.gold}"
    )


def replay(client: ClanClient, chosen: Namespace) -> None:
    scan, table = _scan(client, chosen)
    results = DailyResults(client.profile.folder, client.profile.writer, _warn)
    if not results.may_watch(table.contest, time.time()):
        raise FivefoldError("today's replays open once you have played that daily")
    found = [row for row in table.rows if row.score and chosen.member in (row.name, row.member)]
    if len(found) > 1:
        raise FivefoldError(f"several have that name; ids: {', '.join(r.member for r in found)}")
    if not found:
        raise FivefoldError(
            f"no member {chosen.member!r} has a checked run in {table.contest.name}"
        )
    chosen.file.write_bytes(msgspec.json.encode(scan.replay_of(found[0].member)))


def _run(run: Callable[[ClanClient, Namespace], None], chosen: Namespace) -> None:
    if hasattr(sys.stdout, "reconfigure"):  # A name may be in a script that the terminal lacks.
        sys.stdout.reconfigure(errors="replace")
    home = data_folder()
    writer = FileWriter(lambda _: None)  # It takes no lock, so these work beside a running app.
    try:
        with closing(writer):
            client = ClanClient(home, Profiles(home, writer, _warn).current, SCHEDULE)
            with suppress(FivefoldError, OSError):
                client.withdraw()
            run(client, chosen)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FivefoldError(explain(error)) from error
    if writer.failure:
        raise FivefoldError(f"cannot write to {home}: {writer.failure}")


def _name(text: str) -> str:
    try:
        return chosen_name(text)
    except FivefoldError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _warn(text: str) -> None:
    print(f"fivefold: {text}", file=sys.stderr)


def _membership(client: ClanClient) -> Membership:
    membership = client.membership()
    if membership is None:
        raise FivefoldError(f"{client.profile.name} is in no clan: create or join one first")
    return membership


def _contest(chosen: Namespace) -> Contest:
    if chosen.daily:
        return SCHEDULE.daily(chosen.daily, day_at(time.time()) - chosen.yesterday * DAY)
    return SCHEDULE.siege(Week.at(time.time()).shifted(-chosen.last_week))


def _scan(client: ClanClient, chosen: Namespace) -> tuple[LeaderboardScan, Standings]:
    membership, contest = client.refresh(_membership(client)), _contest(chosen)
    if trouble := client.post_if_possible(membership, contest):
        _warn(f"your own run is not posted yet: {trouble}")
    scan = client.scan(membership, contest)
    shown = ""

    def show_progress() -> None:
        nonlocal shown
        done, total = scan.progress
        line = f"Checking run {int(done) + 1} of {total}" if done < total else ""
        if line != shown and sys.stderr.isatty():
            print(f"\r{line:{len(shown)}}\r", end="", file=sys.stderr, flush=True)
        shown = line

    table = scan.run(show_progress)
    show_progress()
    return scan, table


def _figures(contest: Contest, row: Row) -> dict[str, float | None]:
    if contest.is_daily:
        scores = {"best": row.score, "first": row.first}
        return {name: score.figures[0] if score else None for name, score in scores.items()}
    return dict(
        zip(("days", "kills"), row.score.figures if row.score else (None, None), strict=True)
    )


def _as_data(clan: str, table: Standings) -> dict[str, object]:
    contest = table.contest
    members = [
        {"rank": row.rank, "name": row.name, "id": row.member, **_figures(contest, row)}
        for row in table.rows
    ]
    skipped = [each._asdict() for each in table.skipped]
    data = {"clan": clan, "seed": contest.seed, "members": members, "skipped": skipped}
    if contest.is_daily:
        return data | {"day": str(day_of(contest)), "game": contest.game}
    prizes = [{"days": c.days, "gold": c.gold, "unlocked": c.unlocked} for c in chests(table)]
    return data | {"week": contest.name, "days": table.total, "chests": prizes}
