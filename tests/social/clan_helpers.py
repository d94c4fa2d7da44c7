"""Members of a clan on separate computers, and siege runs played by bots."""

import json
from functools import cache

from games.catalog import GAMES
from games.social.avatars.parts import Banner
from games.social.clans.client import ClanClient
from games.social.contests.schedule import Schedule, Week
from games.tower_swap.bots import BOTS
from tests.core.desk import profiles_in

SCHEDULE = Schedule({game.id: game.rules for game in GAMES})
WEEK = Week(2027, 5)
SIEGE = SCHEDULE.siege(WEEK)


def fail(message):
    raise AssertionError(message)


def person(home, name):
    profiles = profiles_in(home)
    profiles.rename(profiles.current, name)
    return ClanClient(home, profiles.current, SCHEDULE)


def clan_of(tmp_path, *names):
    """The shared folder, and its members. The first founded it."""
    shared = tmp_path / "shared"
    members = [person(tmp_path / f"home{number}", name) for number, name in enumerate(names)]
    members[0].found("Night Watch", Banner(), shared)
    for member in members[1:]:
        member.join(shared)
    return shared, members


@cache
def played(days, week=WEEK, bot="matcher", seed=0, ruleset=None):
    """A run of the week's siege, up to the dawn after so many days or to its end."""
    run, player = SCHEDULE.siege(week).start(ruleset), BOTS[bot](seed)
    while run.over_at is None and run.state.days_survived < days:
        run.advance(player.act(run.state))
    return run


def post(member, run):
    member.runs.keep(SCHEDULE.of_run(SIEGE, run.seed), run)
    member.post()


def table(member, week=WEEK):
    return member.scan(member.membership(), SCHEDULE.siege(week)).run()


def ranking(standings):
    return [(row.rank, row.name, row.score and row.score.figures[0]) for row in standings.rows]


def entry_file(shared, member, week=WEEK):
    return shared / str(week) / f"{member.profile.member}.json"


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))
