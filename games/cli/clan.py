"""The `fivefold clan` commands. They act for the profile that was last in use."""

import argparse
import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable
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
from games.social.clans.client import ClanClient, Membership
from games.social.clans.siege import GAME, Siege, Week
from games.social.clans.standings import CHESTS, LeaderboardScan, Standings
from games.social.profiles import Profiles


def add_to(choices: "argparse._SubParsersAction[Any]") -> None:
    summary = "found or join a clan, and see its weekly siege"
    parser = choices.add_parser("clan", help=summary, description=summary)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[ClanClient, Namespace], None], summary: str) -> Any:
        added = commands.add_parser(run.__name__, help=summary, description=summary)
        added.set_defaults(run=partial(_run, run))
        if run in (standings, claim, replay):
            added.add_argument("--last-week", action="store_true")
        return added

    founding = command(create, "found a clan")
    founding.add_argument("name", metavar="NAME", type=_name)
    founding.add_argument(
        "--folder", metavar="DIR", type=Path, help="a shared one; by default in the data folder"
    )
    command(join, "join the clan in a folder").add_argument("folder", metavar="DIR", type=Path)
    command(standings, "check and rank the week's runs").add_argument("--json", action="store_true")
    command(claim, "take the gold of every chest that the clan has unlocked")
    saving = command(replay, "save a member's checked run, for `fivefold replay`")
    saving.add_argument("member", metavar="MEMBER", help="a name, or an id from standings --json")
    saving.add_argument("file", metavar="FILE", type=Path)
    command(leave, "leave the clan")


def create(client: ClanClient, chosen: Namespace) -> None:
    membership = client.found(chosen.name, Banner(), chosen.folder)
    print(f"Founded {membership.clan.name} in {client.folder(membership).shown}")


def join(client: ClanClient, chosen: Namespace) -> None:
    print(f"{client.profile.name} has joined {client.join(chosen.folder).clan.name}")


def leave(client: ClanClient, _: Namespace) -> None:
    name = _membership(client).clan.name
    client.leave()
    print(f"{client.profile.name} has left {name}")
    try:
        client.withdraw()
    except (FivefoldError, OSError) as error:
        _warn(f"its files leave the clan's table when the folder is back: {explain(error)}")


def standings(client: ClanClient, chosen: Namespace) -> None:
    name, (_, table) = _membership(client).clan.name, _scan(client, chosen)
    if chosen.json:
        print(json.dumps(_as_data(name, table)))
        return
    print(f"{name}, siege of {table.week}\n{'rank':>4}  {'days':>4}  {'kills':>5}  member")
    for row in table.rows:
        days, kills = (row.score.days, row.score.kills) if row.score else ("-", "-")
        you = " (you)" * (row.member == client.profile.member)
        print(f"{row.rank or '-':>4}  {days:>4}  {kills:>5}  {row.name}{you}")
    unlocked = sum(table.days >= chest.days for chest in CHESTS)
    print(f"Days together: {table.days}. Chests unlocked: {unlocked} of {len(CHESTS)}.")
    for skipped in table.skipped:
        print(f"Skipped {skipped.file}: {skipped.reason}")


def claim(client: ClanClient, chosen: Namespace) -> None:
    _, table = _scan(client, chosen)
    # Whatever a save has to say, such as that it is damaged, is a reason not to go on.
    troubles: list[str] = []
    with closing(FileWriter(troubles.append, data_folder())) as writer:
        writer.claim()
        store = Store(client.profile.folder, writer, troubles.append)
        save = store.load(GAME, client.siege.rules)
        gold = sum(chest.gold for chest in CHESTS if table.claim(chest, save.progress))
        if gold and not troubles:
            store.write(save)
    if troubles:
        raise FivefoldError(f"nothing was claimed. {troubles[0]}")
    print(
        f"Claimed {gold} gold." if gold else "No chest to claim.", f"Banked: {save.progress.gold}"
    )


def replay(client: ClanClient, chosen: Namespace) -> None:
    scan, table = _scan(client, chosen)
    found = [row for row in table.rows if row.score and chosen.member in (row.name, row.member)]
    if len(found) > 1:
        raise FivefoldError(f"several have that name; ids: {', '.join(r.member for r in found)}")
    if not found:
        raise FivefoldError(f"no member {chosen.member!r} has a checked run in {table.week}")
    chosen.file.write_bytes(msgspec.json.encode(scan.replay_of(found[0].member)))


def _run(run: Callable[[ClanClient, Namespace], None], chosen: Namespace) -> None:
    if hasattr(sys.stdout, "reconfigure"):  # A name may be in a script that the terminal lacks.
        sys.stdout.reconfigure(errors="replace")
    home, rules = data_folder(), next(game.rules for game in GAMES if game.id == GAME)
    writer = FileWriter(lambda _: None)  # It takes no lock, so these work beside a running app.
    try:
        with closing(writer):
            client = ClanClient(home, Profiles(home, writer, _warn).current, Siege(GAME, rules))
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


def _scan(client: ClanClient, chosen: Namespace) -> tuple[LeaderboardScan, Standings]:
    membership = _membership(client)
    if trouble := client.post_if_possible(membership):
        _warn(f"your own run is not posted yet: {trouble}")
    scan = client.scan(membership, Week.at(time.time()).shifted(-chosen.last_week))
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


def _as_data(clan: str, table: Standings) -> dict[str, object]:
    return {
        "clan": clan,
        "week": str(table.week),
        "seed": table.week.seed,
        "members": [
            {
                "rank": row.rank,
                "name": row.name,
                "id": row.member,
                "days": row.score and row.score.days,
                "kills": row.score and row.score.kills,
            }
            for row in table.rows
        ],
        "days": table.days,
        "chests": [chest._asdict() | {"unlocked": table.days >= chest.days} for chest in CHESTS],
        "skipped": [skipped._asdict() for skipped in table.skipped],
    }
