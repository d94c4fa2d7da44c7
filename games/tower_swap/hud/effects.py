"""What each event looks, sounds and feels like."""

from collections.abc import Sequence
from itertools import cycle

from games.core.sim.rules import TICK, Event
from games.kit.color import Color
from games.kit.screen import Context
from games.kit.ui.effects import FloatingText, Notice, Shake
from games.tower_swap.art import theme
from games.tower_swap.hud.messages import Herald
from games.tower_swap.rules import events as happened
from games.tower_swap.rules import tuning
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.tiles import Kind, Tile, place
from games.tower_swap.rules.tuning import Breed
from games.tower_swap.view.board import GATHERING
from games.tower_swap.view.fight import ALTITUDE
from games.tower_swap.view.framing import CELL_WIDTH, SEA_LEVEL, Place, world
from games.tower_swap.view.scene import View
from games.tower_swap.view.sparks import Burst, palette

RUMBLE_SECONDS = 0.05
HITS_SHOWN_A_TICK = 3
"""A blast can strike hundreds at once, and their numbers would only hide each other."""

SCATTER = (-0.4, 0.0), (0.4, 0.1), (0.0, -0.3), (-0.2, 0.35), (0.3, -0.2)
"""Where one damage number after another starts, in tiles from the hit."""

MATERIALS = {
    Kind.LOGS: palette("#f6d49a", "#b4763c", "#ffffff"),
    Kind.STONE: palette("#d8dce6", "#7e849a", "#ffffff"),
    Kind.ICE: palette("#c8f6ff", "#52aeea", "#ffffff"),
    Kind.GUNPOWDER: palette("#ffb030", "#4a4e62", "#ffe860"),
    Kind.GOLD: palette("#ffee7a", "#ffc92e", "#ffffff"),
}
SCALES = {
    Breed.RED: palette("#e8352e", "#ff9448", "#8e1626"),
    Breed.GREEN: palette("#45c83c", "#c6f55c", "#14672f"),
    Breed.BOSS: palette("#7a4ac2", "#f0484a", "#ffc93a"),
    Breed.WHELP: palette("#7a4ac2", "#f0484a"),
}
FIRE = palette("#fff6c0", "#ffd84a", "#ff9a2a", "#f0542c")
SMOKE = palette("#e8e4ec", "#b4aec0", "#8a8498")
RUBBLE = palette("#f0e4d0", "#b8ae9e", "#74798f", "#3f74d8")
SPRAY = palette("#ffffff", "#c8f6ff", "#7de0e8")
CONFETTI = palette("#ffd84a", "#ff6a5c", "#7db8ff", "#9af070", "#ffffff")

RING = Burst(22, outward=120, upward=6, life=0.55, size=2.4, drag=4)
CHUNKS = Burst(16, outward=62, upward=90, life=0.9, size=2.4, gravity=190, drag=1.5)
FOUNTAIN = Burst(24, outward=30, upward=105, life=1, size=2, gravity=190, drag=1)
PUFF = Burst(6, outward=36, upward=26, life=0.45, size=3.4)
NICK = Burst(4, outward=70, upward=20, life=0.25, size=1.6)
SHOT_SOUNDS = {Kind.LOGS: "bolt", Kind.STONE: "arrow", Kind.GUNPOWDER: "cannon"}


def over(column: float, row: float, height: float = ALTITUDE) -> Place:
    return (*world(column, row), height)


def moves_won(moves: int) -> str:
    return f"+{moves} MOVE" + "S" * (moves > 1)


class Effects:
    def __init__(self, context: Context[Progress], view: View) -> None:
        self.shake = Shake(context.settings)
        self.numbers, self.words = FloatingText(14), FloatingText(6)
        self.notice, self.herald = Notice(), Herald()
        self._scatter = cycle(SCATTER)
        self._context, self._view = context, view
        self._play, self._burst = context.speaker.play, view.sparks.burst

    def react(self, events: Sequence[Event]) -> None:
        hits = [event for event in events if isinstance(event, happened.Hit)]
        for hit in hits[:HITS_SHOWN_A_TICK]:
            self._hit(hit)
        for event in events:
            if not isinstance(event, happened.Hit):
                self._on_the_board(event)
                self._in_the_fight(event)

    def _on_the_board(self, event: Event) -> None:
        match event:
            case happened.Swapped():
                self._play("whoosh", pitch=0.8 if event.undone else 1)
            case happened.Queued():
                self._play("tick")
            case happened.Refused(reason, cells):
                self._play("refuse")
                self._view.board.shake(cells)
                self.notice.show(reason, 1.6)
            case happened.Merged(merge, moves, chain):
                pitch = 2 ** (min(chain - 1, 5) / 6)
                self._play("super" if merge.made.is_super else "power-up", pitch=pitch)
                self._made(merge.into, merge.made)
                if moves:
                    self._say(moves_won(moves), *place(merge.into), theme.GREEN, lift=26)
            case happened.Forged(cell, tile):
                self._play("anvil")
                self._made(cell, tile)
            case happened.Settled():
                self._play("land")
            case happened.Discarded(cell, _, side):
                self._play("splash")
                at = (*self._view.board.splash_place(cell, side), SEA_LEVEL)
                for burst in (FOUNTAIN, RING._replace(outward=60)):
                    self._burst(at, burst, SPRAY, tuning.CLEAR_TICKS * TICK * 0.75)
            case happened.ChestOpened(cell, tier, moves, _, item):
                self._play("chest")
                coins = FOUNTAIN._replace(cubes=20 + 10 * tier)
                self._burst(over(*place(cell)), coins, MATERIALS[Kind.GOLD])
                self._say(moves_won(moves), *place(cell), theme.GREEN)
                if item:
                    self._say(f"+1 {item.upper()}", *place(cell), theme.GOLD, lift=26)
            case happened.Blasted(cell):
                self._explode(*place(cell), radius=2.2)
                self._burst(over(*place(cell)), CHUNKS._replace(cubes=30, outward=95), RUBBLE)
                self._jolt(4, 0.8)
            case happened.Counted(seconds):
                self._play("count", pitch=1 + (3 - seconds) * 0.12)

    def _in_the_fight(self, event: Event) -> None:
        match event:
            case happened.FightBegan():
                self._play("horn")
                self.herald.announce("DEFEND!", "", theme.RED, 1.0)
            case happened.Appeared(Breed.BOSS):
                self._play("roar")
                self.herald.announce("BOSS!", "", theme.RED, 1.2)
                self.shake.add(9)
            case happened.Fired(cell, tile):
                self._play(SHOT_SOUNDS[tile.kind], pitch=1.1 - 0.1 * tile.tier)
                if tile.kind is Kind.GUNPOWDER:
                    self._burst(over(*place(cell), 10), PUFF._replace(size=2.6), SMOKE)
            case happened.Exploded(x, y, radius):
                self._explode(x, y, radius)
            case happened.Slain(breed, x, y, gold):
                self._play("slain", pitch=0.5 if breed is Breed.BOSS else 1)
                self._burst(over(x, y), CHUNKS, SCALES[breed])
                self._burst(over(x, y), PUFF, SMOKE)
                self._number(f"●{gold}", x, y + 0.3, theme.GOLD)
                if breed is Breed.BOSS:
                    self._explode(x, y, 2.2)
                    self._jolt(6, 1)
            case happened.WallBroke(cell):
                self._play("shatter")
                self._burst(over(*place(cell)), CHUNKS._replace(cubes=24), MATERIALS[Kind.ICE])
            case happened.CastleHit(_, x, hearts):
                self._play("crumble")
                self._burst(over(x, -0.8, 10), CHUNKS._replace(cubes=26, upward=55), RUBBLE)
                self._burst(over(x, -0.8, 10), PUFF._replace(cubes=16, size=3.6, outward=55), FIRE)
                self._say(f"-{hearts}♥", x, -0.6, theme.RED)
                self._jolt(4 + 1.5 * hearts, 1)
                if self._context.settings.flashes:
                    self._view.scenery.hurt()
            case happened.CastleFell():
                self._play("collapse")
                for column in range(6):
                    at, delay = over(column, -1, 16), column * 5 % 6 * 0.1
                    self._burst(at, CHUNKS._replace(size=3.6, life=1), RUBBLE, delay)
                    self._burst(
                        at, PUFF._replace(cubes=14, size=6, life=1.2, outward=36), SMOKE, delay
                    )
                self.shake.add(12)
            case happened.TrophyWon():
                self._play("trophy")
                self.herald.announce("VICTORY!", f"🏆 Day {tuning.TROPHY_DAY} held", theme.GOLD, 4)
                for column in range(6):
                    shower = FOUNTAIN._replace(cubes=50, life=2, gravity=70, outward=35)
                    self._burst(over(column, 1 + column % 2), shower, CONFETTI, column * 0.25)
            case happened.Dawned(day) if day != tuning.TROPHY_DAY + 1:
                self._play("dawn")
                news = "The boss is coming" if day % tuning.BOSS_EVERY == 0 else "The castle stands"
                self.herald.announce(f"DAY {day}", news, theme.GOLD, 1.5)

    def _made(self, cell: int, tile: Tile) -> None:
        at, delay = over(*place(cell), 3), tuning.MERGE_TICKS * TICK * GATHERING
        self._view.sparks.flare(at, 0.8 + 0.25 * tile.tier, FIRE[0], delay)
        self._burst(at, RING._replace(outward=110 + 25 * tile.tier), CONFETTI[::4], delay)
        self._burst(at, CHUNKS._replace(cubes=10 + 6 * tile.tier), MATERIALS[tile.kind], delay)
        self._say(tile.name, *place(cell), theme.GOLD if tile.is_super else theme.CREAM)
        self._jolt(tile.tier - 1, 0.6)

    def _hit(self, hit: happened.Hit) -> None:
        self._play("hit")
        self._burst(over(hit.x, hit.y), NICK, FIRE)
        aside, above = next(self._scatter)
        self._number(theme.short(hit.damage), hit.x + aside, hit.y - above, theme.CREAM)

    def _explode(self, x: float, y: float, radius: float) -> None:
        self._play("explosion", volume=min(1, radius * 0.6))
        self._view.sparks.flare(over(x, y), radius, FIRE[1])
        reach = radius * CELL_WIDTH * 5
        self._burst(over(x, y), Burst(14, reach * 0.6, 14, 0.4, 3 + radius, drag=7), FIRE)
        self._burst(over(x, y), Burst(14, reach * 1.2, 0, 0.34, 2.2, drag=6), FIRE[1:])
        self._burst(over(x, y), PUFF._replace(cubes=4), SMOKE, 0.15)

    def _jolt(self, pixels: float, strength: float) -> None:
        self.shake.add(pixels)
        self._context.controls.hardware.rumble(strength, RUMBLE_SECONDS)

    def _number(self, text: str, column: float, row: float, colour: Color) -> None:
        x, y = self._view.framing.locate(column, row, ALTITUDE + 6)
        self.numbers.add(text, x, y, theme.SHOUT.colored(colour), rise=28, life=0.65)

    def _say(self, text: str, column: float, row: float, colour: Color, lift: float = 0) -> None:
        x, y = self._view.framing.locate(column, row, 14)
        font, hud = theme.SHOUT.colored(colour), self._context.hud
        margin = hud.type.width(text, font) / 2 + 8
        x = min(max(x, margin), hud.area.width - margin)
        self.words.add(text, x, y - lift, font, rise=34, life=1.1)
