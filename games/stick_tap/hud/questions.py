"""What the player is asked before a step that cannot be taken back."""

from typing import NamedTuple

from games.core.sim.rules import Action
from games.stick_tap.rules import economy, prices
from games.stick_tap.rules.actions import Ascend, ClimbAgain
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import TRILLION_CROWN
from games.stick_tap.rules.worlds import TWIST_TEXTS, WORLDS, world


class Question(NamedTuple):
    title: str
    headline: str
    terms: str
    yes: str
    action: Action


def ascend(run: Run) -> Question:
    after = run.ascensions + 1
    if RULESETS[run.rules].worlds:
        here, there = world(run.world), world(after)
        headline = f"Open {there.name}, world {after + 1}"
        terms = (
            f"{TWIST_TEXTS[there.twist]} You start a new climb there, with a score of its "
            f"own{', in a new outfit' * (after < len(WORLDS))}. {here.name} keeps all that it has, "
            "goes on earning, and can be visited. Stars and perks go with you."
        )
    else:
        now, then = (short(economy.gain_factor(count)) for count in (run.ascensions, after))
        headline = f"All gains ×{now} → ×{then}, for good"
        terms = (
            "Your score and upgrades start again, at far steeper prices: the Crown will cost "
            f"{short(prices.classic_price(TRILLION_CROWN, 0, after))}. "
            "Skins, hats and accessories stay, and the figure earns a gold star."
        )
    return Question("Ascend?", headline, terms, "Ascend now", Ascend())


def climb_again(run: Run) -> Question:
    terms = (
        f"{WORLDS[0].name}'s score and upgrades start from nothing, and the clock runs until its "
        "Crown. No perk counts on the way. Your other worlds, your stars and the bonus of your "
        "spare Crowns all stay."
    )
    return Question("Climb again?", "For your best time", terms, "Start the clock", ClimbAgain())
