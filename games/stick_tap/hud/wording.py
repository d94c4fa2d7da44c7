"""What the shop and the status panel say."""

from dataclasses import dataclass
from functools import cache

from games.core.sim.rules import Event
from games.stick_tap.rules import economy
from games.stick_tap.rules.events import (
    Ascended,
    Bought,
    Crowned,
    Dressed,
    HelpersTapped,
    Refused,
    Returned,
    Tapped,
)
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import AWAY_CAP_SECONDS, COSMETICS, UPGRADES, Upgrade

CRITICAL = "Critical bonk!"
IMPORTANT_SECONDS = 5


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


@dataclass
class Status:
    """The message under the totals. Everyday ones wait until an important one has been read."""

    text: str = "Tap the stick man to earn points"
    age: float = 0
    important: bool = False

    def hear(self, run: Run, event: Event) -> None:
        match event:
            case Returned(seconds, gain):
                away = "8h or more" if seconds >= AWAY_CAP_SECONDS else duration(seconds)
                self._say(f"Away for {away}: helpers earned {short(gain)}", important=True)
            case Crowned():
                self._say("The Trillion Crown is yours! Ready to Ascend?", important=True)
            case Ascended():
                factor = short(economy.gain_factor(run.ascensions))
                self._say(f"Ascended! All gains are now ×{factor}", important=True)
            case Tapped(crit=True):
                self._say(CRITICAL)
            case Tapped() if self.text != CRITICAL or self.age > 0.5:
                self._say("Nice tap. Keep going")
            case HelpersTapped() if self.age > 1.5:
                self._say("Your helper taps for you.")
            case Bought(upgrade):
                self._say(f"{UPGRADES[upgrade].name} is now level {short(run.levels[upgrade])}")
            case Dressed(key):
                self._say(f"{COSMETICS[key].name} equipped")
            case Refused():
                self._say("You can't buy that right now")

    def _say(self, text: str, *, important: bool = False) -> None:
        if important or not self.important or self.age > IMPORTANT_SECONDS:
            self.text, self.age, self.important = text, 0, important
