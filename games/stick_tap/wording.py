"""What the shop and the status panel say."""

from dataclasses import dataclass
from functools import cache

from games.core.sim.rules import Event
from games.stick_tap.rules import economy, events
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.step import away_limit, can_ascend
from games.stick_tap.rules.tuning import COSMETICS, FIRST_LANDMARK, UPGRADES, Upgrade
from games.stick_tap.rules.worlds import ERUPTION_FACTOR, world

CRITICAL = "Critical bonk!"
IMPORTANT_SECONDS = 4
NUDGE_FROM_TAPS = 30
READING_SECONDS = 0.3


@cache
def effect_lines(upgrade: Upgrade) -> list[str]:
    """A lone effect is spelled out, which teaches the short words of the later upgrades."""
    effects = [
        (upgrade.power, " tap", " per tap"),
        (upgrade.auto, " auto", " auto tap" + "s" * (upgrade.auto > 1) + " a second"),
        (upgrade.bonus, " bonus", " bonus on your own taps"),
        (upgrade.value, " value", " value multiplier"),
        (upgrade.crit_multiplier, "× crit", "× crit multiplier"),
        (upgrade.crit_percent, "% crit", f"% crit chance, up to {upgrade.crit_percent_cap}%"),
    ]
    effects = [effect for effect in effects if effect[0]]
    terms = [f"+{short(size)}{brief if effects[1:] else full}" for size, brief, full in effects]
    return [" · ".join(line) for line in ((terms[:3], terms[3:]) if terms[4:] else (terms,))]


def describe(upgrade: Upgrade) -> str:
    landmark = " Its first level builds a landmark." * (UPGRADES.index(upgrade) >= FIRST_LANDMARK)
    return f"{' · '.join(effect_lines(upgrade))}.{landmark}"


def _news(run: Run, event: Event) -> str | None:
    """The important message that an event calls for, if any."""
    match event:
        case events.Returned(seconds, gain):
            away = (
                f"{seconds // 3600}h or more" if seconds >= away_limit(run) else duration(seconds)
            )
            return f"Away for {away}: helpers earned {short(gain)}"
        case events.Built(upgrade):
            factor = economy.landmark_factor(run.world, run.classic_prices)
            return f"{UPGRADES[upgrade].name} built: all gains ×{factor}"
        case events.Crowned():
            return "The Trillion Crown is yours!" + " Ready to Ascend?" * can_ascend(run)
        case events.Ascended() if not RULESETS[run.rules].worlds:
            return f"Ascended! All gains are now ×{short(economy.gain_factor(run.ascensions))}"
        case events.Ascended() | events.Arrived():
            return f"Welcome to {world(run.world).name}"
        case events.CometAppeared() if run.journey.tally.comets < 3:
            return "A golden comet! Catch it"
        case events.CometCaught(gain, netted):
            return f"{'Your net caught a comet' if netted else 'Comet caught'}: +{short(gain)}"
        case events.Erupted():
            return f"Eruption! Helpers earn ×{ERUPTION_FACTOR}"
    return None


@dataclass
class Status:
    """The message under the totals. Everyday ones wait until an important one has been read."""

    text: str = "Tap the stick man to earn points"
    age: float = 0
    important: bool = False

    @classmethod
    def at_first(cls, run: Run) -> "Status":
        return cls(f"Welcome to {world(run.world).name}") if run.world else cls()

    def hear(self, run: Run, event: Event) -> None:
        if news := _news(run, event):
            self._say(news, important=True)
            return
        match event:
            case events.StarsEarned(count) if self.age == 0 and not can_ascend(run):
                self._say(f"{self.text} · +{count} ★", important=True)
            case events.Tapped(crit=True):
                self._say(CRITICAL)
            case events.Tapped() if self.text != CRITICAL or self.age > 0.5:
                stuck = run.journey.tally.taps >= NUDGE_FROM_TAPS and not any(run.levels)
                self._say(
                    "Nice! Now buy an upgrade in the shop" if stuck else "Nice tap. Keep going"
                )
            case events.HelpersTapped() if self.age > 1.5 and can_ascend(run):
                self._say("The Crown is yours: Ascend when you like")
            case events.HelpersTapped() if self.age > 1.5:
                self._say("Your helper taps for you.")
            case events.Bought(upgrade, by_helper) if self.age > READING_SECONDS:
                name, level = UPGRADES[upgrade].name, short(run.levels[upgrade])
                self._say(
                    f"A helper bought {name}" if by_helper else f"{name} is now level {level}"
                )
            case events.Dressed(key):
                self._say(f"{COSMETICS[key].name} equipped")
            case events.Learned(key):
                self._say(f"{PERKS[key].name} learned")
            case events.Refused():
                self._say("You can't buy that right now")

    def _say(self, text: str, *, important: bool = False) -> None:
        if important or not self.important or self.age > IMPORTANT_SECONDS:
            self.text, self.age, self.important = text, 0, important
