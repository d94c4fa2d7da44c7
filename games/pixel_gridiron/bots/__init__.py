"""Pixel Gridiron's bots, best first."""

from functools import partial

from games.core.sim.rules import BotMaker, ticks
from games.pixel_gridiron.bots import tricks
from games.pixel_gridiron.bots.player import Competent, Person
from games.pixel_gridiron.rules.state import Game, PlayKind

TRICKS: dict[str, BotMaker[Game]] = {
    "runs-only": partial(tricks.OneCall, PlayKind.RUN),
    "slants-only": partial(tricks.OneCall, PlayKind.SLANTS),
    "bombs-only": partial(tricks.OneCall, PlayKind.BOMB),
    "juke-spam": tricks.JukeSpammer,
    "sideline": tricks.SidelineHugger,
    "scrambler": tricks.Scrambler,
    "clock-burner": tricks.ClockBurner,
}
BOTS: dict[str, BotMaker[Game]] = {
    "competent": Competent,
    "no-calls": partial(Competent, calls=False),
    "hands-off": partial(Competent, steers=False, calls=False),
    "sim-drives": partial(Competent, steers=False, calls=False, simulates=True),
    "person": Person,
    "rookie": partial(Person, late=ticks(0.5), blunders=0.4),
    **TRICKS,
    "idle": tricks.Idle,
    "random": tricks.Masher,
}
