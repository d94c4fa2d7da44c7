"""A clan's table for the docs. Its members are profiles named after the bots that played."""

import time
from datetime import UTC, datetime

from games.social.avatars.parts import Avatar, Banner
from games.social.clans.client import ClanClient
from games.testing import Driver
from games.tower_swap.bots import BOTS

MOMENT = datetime(2027, 1, 7, 18, tzinfo=UTC).timestamp()
MEMBERS = (
    ("Matcher bot", 0, Avatar("Braids", "Grin", "Horns", "Scales", "Peach", "Ginger", "Teal")),
    ("Planner bot", 0, Avatar("Long", "Smile", "Crown", "Ermine", "Umber", "Black", "Violet")),
    ("Planner bot 2", 1, Avatar("Short", "Beard", "Wizard", "Robe", "Sand", "Silver", "Royal")),
    ("Matcher bot 2", 1, Avatar("Short", "Stern", "Helmet", "Armour", "Honey", "Brown", "Crimson")),
    ("Random bot", 0, Avatar("Spiky", "Eyepatch", "Band", "Scarf", "Moss", "Pink", "Amber")),
    ("Random bot 2", 1, Avatar("Short", "Wink", "Ranger", "Tunic", "Bronze", "Blond", "Forest")),
    ("Idle bot", 0, Avatar("Bun", "Glasses", "None", "Tunic", "Ebony", "Blue", "Rose")),
)


def take(driver: Driver) -> None:
    driver.shift_clock(MOMENT - driver.app.wall_clock())
    community = driver.app.community
    profiles, founder = community.profiles, community.client
    profiles.rename(profiles.current, MEMBERS[0][0])
    siege = community.contests()[0]
    banner = Banner("Dragon", "Chevron", "Crimson", "Amber")
    folder = founder.folder(founder.found("The Bot Brigade", banner)).path
    for number, (name, seed, avatar) in enumerate(MEMBERS):
        profile = profiles.create(name) if number else profiles.current
        profile.avatar = avatar
        run, bot = siege.start(), BOTS[name.split()[0].lower()](seed)
        while run.over_at is None:
            run.advance(bot.act(run.state))
        member = ClanClient(driver.home, profile, community.schedule)
        member.runs.keep(siege, run)
        member.join(folder)
    community.announce()
    driver.click("Clan")
    while sum(name.startswith("Watch") for name in driver.buttons()) < len(MEMBERS):
        time.sleep(0.2)
        driver.advance(0.2)
    driver.click("50 gold chest")
    driver.pointer_move(0, 0)
    driver.advance(6)
