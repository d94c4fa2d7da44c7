"""The table of all the clans in one shared folder."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from games.social.clans.folder import Clan
from games.social.clans.leaderboard import Standings


class ClanRow(NamedTuple):
    clan: Clan
    members: int
    played: int
    points: int
    rank: int


def rank_clans(tables: Sequence[tuple[Clan, Standings]]) -> list[ClanRow]:
    """A clan's points are its members' average, so its size neither helps nor hurts.

    A member with a run gets the percentage of all runs, in every clan, that theirs beats, with
    ties and their own counting half. A member with no run gets nothing.
    """
    merits = [[t.contest.merit(row.score) for row in t.rows if row.score] for _, t in tables]
    everyone = sorted(merit for of_clan in merits for merit in of_clan)
    rows = []
    for (clan, table), of_clan in zip(tables, merits, strict=True):
        halves = sum(bisect_left(everyone, one) + bisect_right(everyone, one) for one in of_clan)
        points = round(50 * halves / len(everyone) / len(table.rows)) if of_clan else 0
        rows.append(ClanRow(clan, len(table.rows), len(of_clan), points, rank=0))
    rows.sort(key=lambda row: (-row.points, row.clan.name.casefold()))
    return [row._replace(rank=1 + sum(r.points > row.points for r in rows)) for row in rows]
