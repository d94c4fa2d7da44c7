"""Words that several of the contests' dialogs share."""

from collections.abc import Sequence
from datetime import date

from games.social.clans.leaderboard import Row
from games.social.community import Community
from games.social.contests.contest import Contest
from games.social.daily.dailies import share_line


def time_left(seconds: float) -> str:
    hours = int(seconds // 3600)
    if seconds <= 0:
        return "over"
    if hours >= 24:
        return f"{hours // 24} d {hours % 24} h left"
    return f"{hours} h {int(seconds % 3600 // 60)} min left"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def streak_text(days: int) -> str:
    return f"{days:,}-day streak" if days else "Start a streak"


def standing(contest: Contest, rows: Sequence[Row], member: str) -> tuple[str, str]:
    """A member's rank, and their nearest rival: the one just ahead, or else just behind."""
    own = next((row for row in rows if row.member == member and row.rank), None)
    if own is None or own.rank is None:
        return "Not in the clan's table yet", ""
    others = [row for row in rows if row.rank and row is not own]
    ahead = [row for row in others if (row.rank or 0) < own.rank]
    rival = ahead[-1] if ahead else next(iter(others), None)
    rank = f"Rank {own.rank} of {len(rows)} in your clan"
    if rival is None or rival.score is None:
        return rank, "No one else has played yet."
    figure = contest.records[0].show(rival.score.figures[0])
    return rank, f"{'Next to beat' if ahead else 'Closest rival'}: {rival.name}, with {figure}"


def copy_result(community: Community, day: date) -> None:
    line = share_line(day, community.games, community.schedule, community.results)
    community.overlay.hardware.copy(line)
    community.overlay.toast(f"Copied: {line}")
