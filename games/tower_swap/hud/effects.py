"""What each event looks, sounds and feels like."""

from collections.abc import Sequence

from games.core.sim.rules import TICK, Event
from games.kit.audio.player import pan_at
from games.kit.color import Color
from games.kit.screen import Context
from games.kit.ui.effects import FloatingText, Notice, Shake
from games.tower_swap.art import theme
from games.tower_swap.art.dragons import LOOKS
from games.tower_swap.hud.messages import Herald
from games.tower_swap.rules import events as happened
from games.tower_swap.rules import tuning
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.relics import RELICS
from games.tower_swap.rules.state import State
from games.tower_swap.rules.tiles import SIZE, Kind, Tile, place
from games.tower_swap.rules.tuning import BREEDS, Breed
from games.tower_swap.view.board import GATHERING
from games.tower_swap.view.camera import CameraMove
from games.tower_swap.view.fight import in_the_air
from games.tower_swap.view.framing import BOARD_MIDDLE, CELL_WIDTH, SEA_LEVEL, Place, world
from games.tower_swap.view.scene import View
from games.tower_swap.view.sparks import Burst, palette

RUMBLE_SECONDS = 0.05
HITS_SHOWN_A_TICK = 3
"""A blast can strike hundreds at once, and their numbers would only hide each other."""

NUMBER_SECONDS = 0.45
"""Hits on one dragon are added up, and shown together at most this often."""
LOUD_WHEN_SKIPPING = (happened.CastleHit, happened.CastleFell, happened.Dawned, happened.TrophyWon)

CASTLE = 0, 2 * BOARD_MIDDLE + 12
FALL_MOVE = CameraMove(CASTLE, zoom=1.7, swing=17, dip=11, seconds=2.6)
TROPHY_MOVE = CameraMove((0, 2 * BOARD_MIDDLE - 8), zoom=1.35, swing=20, dip=9, seconds=3.2)

MATERIALS = {
    Kind.LOGS: palette("#f6d49a", "#b4763c", "#ffffff"),
    Kind.STONE: palette("#d8dce6", "#7e849a", "#ffffff"),
    Kind.ICE: palette("#c8f6ff", "#52aeea", "#ffffff"),
    Kind.GUNPOWDER: palette("#ffb030", "#4a4e62", "#ffe860"),
    Kind.GOLD: palette("#ffee7a", "#ffc92e", "#ffffff"),
}
SCALES = {breed: palette(look.hide, look.skin, look.trim) for breed, look in LOOKS.items()}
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


def over(column: float, row: float, height: float = 5) -> Place:
    return (*world(column, row), height)


def pan_of(column: float) -> float:
    return pan_at(column + 0.5, SIZE)


def pan_of_cell(cell: int) -> float:
    return pan_of(place(cell)[0])


def moves_won(moves: int) -> str:
    return f"+{moves} MOVE" + "S" * (moves > 1)


class Effects:
    def __init__(self, context: Context[Progress], view: View) -> None:
        self.shake = Shake(context.settings)
        self.numbers, self.words = FloatingText(14), FloatingText(6)
        self.notice, self.herald = Notice(), Herald()
        self._unshown: dict[int, tuple[float, float]] = {}
        """For each dragon: damage that has yet to be shown, and when some last was."""
        self._context, self._view = context, view
        self._play, self._burst = context.speaker.play, view.sparks.burst

    def react(self, state: State, events: Sequence[Event]) -> None:
        if state.skipping:
            events = [event for event in events if isinstance(event, LOUD_WHEN_SKIPPING)]
        hits = [event for event in events if isinstance(event, happened.Hit)]
        for hit in hits[:HITS_SHOWN_A_TICK]:
            self._hit(state, hit)
        for event in events:
            if not isinstance(event, happened.Hit):
                self._on_the_board(event)
                self._in_the_fight(state, event)
                self._at_the_turn_of_the_day(state, event)

    def _on_the_board(self, event: Event) -> None:
        match event:
            case happened.Swapped():
                self._play("whoosh", pitch=0.8 if event.undone else 1, pan=pan_of_cell(event.b))
            case happened.Queued():
                self._play("tick")
            case happened.Refused(reason, cells):
                self._play("refuse")
                self._view.board.shake(cells)
                self.notice.show(reason, 1.6)
            case happened.Merged(merge, moves, chain):
                pitch = 2 ** (min(chain - 1, 5) / 6)
                sound = "super" if merge.made.is_super else "power-up"
                self._play(sound, pitch=pitch, pan=pan_of_cell(merge.into))
                self._made(merge.into, merge.made)
                if moves:
                    self._say(moves_won(moves), *place(merge.into), theme.GREEN, lift=26)
            case happened.Forged(cell, tile):
                self._play("anvil", pan=pan_of_cell(cell))
                self._made(cell, tile)
            case happened.Settled():
                self._play("land")
            case happened.Discarded(cell, _, side):
                self._play("splash", pan=pan_of_cell(cell))
                at = (*self._view.board.splash_place(cell, side), SEA_LEVEL)
                for burst in (FOUNTAIN, RING._replace(outward=60)):
                    self._burst(at, burst, SPRAY, tuning.CLEAR_TICKS * TICK * 0.75)
            case happened.ChestOpened(cell, tier, moves, _, items):
                self._play("chest", pan=pan_of_cell(cell))
                coins = FOUNTAIN._replace(cubes=20 + 10 * tier)
                self._burst(over(*place(cell)), coins, MATERIALS[Kind.GOLD])
                self._say(moves_won(moves), *place(cell), theme.GREEN)
                for line, item in enumerate(sorted(set(items)), 1):
                    found = f"+{items.count(item)} {item.upper()}"
                    self._say(found, *place(cell), theme.GOLD, lift=26 * line)
            case happened.Blasted(cell):
                self._explode(*place(cell), radius=2.2)
                self._burst(over(*place(cell)), CHUNKS._replace(cubes=30, outward=95), RUBBLE)
                self._jolt(4, 0.8)
            case happened.Counted(seconds):
                self._play("count", pitch=1 + (3 - seconds) * 0.12)
            case happened.RelicTaken(relic):
                self._play("super")
                self._burst(over(2.5, 2.5), RING._replace(cubes=40, outward=220), CONFETTI)
                self._say(RELICS[relic].name, 2.5, 2.5, theme.GOLD)
            case happened.Bought():
                self._play("super")

    def _in_the_fight(self, state: State, event: Event) -> None:
        match event:
            case happened.Appeared(breed, x, _) if breed.is_boss:
                self._play("roar", pitch=0.8 if breed is Breed.KING else 1, pan=pan_of(x))
                self.herald.announce("BOSS!", BREEDS[breed].name, theme.RED, 1.6)
                self.shake.add(9)
                self._move_camera(CameraMove((world(x, 0)[0] * 0.8, 26), 1.35, 16, 10, 2.4))
            case happened.Enraged():
                self._play("roar", pitch=1.3)
                self.herald.announce("FURY!", "Nothing holds them back now", theme.RED, 1.6)
            case happened.Burnt(cell):
                self._play("burn", pan=pan_of_cell(cell))
                self._burst(over(*place(cell)), FOUNTAIN._replace(cubes=14), FIRE)
            case happened.Fired(cell, tile):
                self._play(
                    SHOT_SOUNDS[tile.kind], pitch=1.1 - 0.1 * tile.tier, pan=pan_of_cell(cell)
                )
                if tile.kind is Kind.GUNPOWDER:
                    self._burst(over(*place(cell), 10), PUFF._replace(size=2.6), SMOKE)
            case happened.Exploded(x, y, radius):
                self._explode(x, y, radius)
            case happened.Slain(breed, x, y, gold):
                self._play("slain", pitch=0.5 if breed.is_boss else 1, pan=pan_of(x))
                self._burst(in_the_air(x, y), CHUNKS, SCALES[breed])
                self._burst(in_the_air(x, y), PUFF, SMOKE)
                self._number(state, f"●{gold}", x, y, theme.GOLD)
                if breed.is_boss:
                    self._explode(x, y, 2.2)
                    self._jolt(6, 1)
                    if mended := state.ruleset.boss_mends:
                        self._say(f"+{mended}♥", 2.5, -0.6, theme.GREEN)
            case happened.WallBroke(cell):
                self._play("shatter", pan=pan_of_cell(cell))
                self._burst(over(*place(cell)), CHUNKS._replace(cubes=24), MATERIALS[Kind.ICE])
            case happened.CastleHit(_, x, hearts):
                self._play("crumble", pan=pan_of(x))
                self._burst(over(x, -0.8, 10), CHUNKS._replace(cubes=26, upward=55), RUBBLE)
                self._burst(over(x, -0.8, 10), PUFF._replace(cubes=16, size=3.6, outward=55), FIRE)
                self._say(f"-{hearts}♥", x, -0.6, theme.RED)
                self._jolt(4 + 1.5 * hearts, 1)
                if self._context.settings.flashes:
                    self._view.scenery.hurt()

    def _at_the_turn_of_the_day(self, state: State, event: Event) -> None:
        match event:
            case happened.FightBegan():
                self._play("horn")
                self._unshown.clear()
                news = "Undo calls it off" * (state.may_call_off and state.moves > 0)
                self.herald.announce("DEFEND!", news, theme.RED, 2.0 if news else 1.0)
            case happened.CalledOff():
                self._play("whoosh", pitch=0.7)
                self.herald.announce("", "", theme.RED, 0)
            case happened.MovesSold(moves, gold):
                self._play("chest", volume=0.6)
                self.notice.show(f"{moves} spare move{'s' * (moves > 1)}: +●{gold}", 1.6)
            case happened.Mended():
                self._say("+1♥", 2.5, -0.6, theme.GREEN)
            case happened.CastleFell():
                self._view.director.move = None
                self._move_camera(FALL_MOVE)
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
                self.herald.announce(
                    "VICTORY!", f"🏆 Day {state.days_survived} held", theme.GOLD, 3.2
                )
                self._move_camera(TROPHY_MOVE)
                for column in range(6):
                    shower = FOUNTAIN._replace(cubes=50, life=2, gravity=70, outward=35)
                    self._burst(over(column, 1 + column % 2, 30), shower, CONFETTI, column * 0.25)
            case happened.Dawned(day, bounty) if day != tuning.TROPHY_DAY + 1:
                self._play("dawn")
                news = "The boss is coming" if day % tuning.BOSS_EVERY == 0 else "The castle stands"
                if bounty:
                    self._say(f"+●{bounty}", 2.5, 2, theme.GOLD)
                if debut := state.ruleset.debuts.get(day):
                    news = f"New tonight: {BREEDS[debut].name}s"
                self.herald.announce(f"DAY {day}", news, theme.GOLD, 1.5)

    def _made(self, cell: int, tile: Tile) -> None:
        at, delay = over(*place(cell), 3), tuning.MERGE_TICKS * TICK * GATHERING
        self._view.sparks.flare(at, 0.8 + 0.25 * tile.tier, FIRE[0], delay)
        self._burst(at, RING._replace(outward=110 + 25 * tile.tier), CONFETTI[::4], delay)
        self._burst(at, CHUNKS._replace(cubes=10 + 6 * tile.tier), MATERIALS[tile.kind], delay)
        self._say(tile.name, *place(cell), theme.GOLD if tile.is_super else theme.CREAM)
        self._jolt(tile.tier - 1, 0.6)

    def _move_camera(self, move: CameraMove) -> None:
        if self._context.settings.shake:
            self._view.director.begin(move)

    def _hit(self, state: State, hit: happened.Hit) -> None:
        self._play("hit", pan=pan_of(hit.x))
        self._burst(in_the_air(hit.x, hit.y), NICK, FIRE)
        damage, shown_at = self._unshown.get(hit.dragon, (0, -1))
        damage += hit.damage
        if self._view.clock - shown_at >= NUMBER_SECONDS and self._number(
            state, theme.short(damage), hit.x, hit.y, theme.CREAM
        ):
            damage, shown_at = 0, self._view.clock
        self._unshown[hit.dragon] = damage, shown_at

    def _explode(self, x: float, y: float, radius: float) -> None:
        self._play("explosion", volume=min(1, radius * 0.6), pan=pan_of(x))
        self._view.sparks.flare(over(x, y), radius, FIRE[1])
        reach = radius * CELL_WIDTH * 5
        self._burst(over(x, y), Burst(8, reach * 0.8, 14, 0.3, 2 + radius, drag=7), FIRE)
        self._burst(over(x, y), Burst(14, reach * 1.2, 0, 0.34, 2.2, drag=6), FIRE[1:])
        self._burst(over(x, y), PUFF._replace(cubes=4), SMOKE, 0.15)

    def _jolt(self, pixels: float, strength: float) -> None:
        self.shake.add(pixels)
        self._context.controls.hardware.rumble(strength, RUMBLE_SECONDS)

    def _number(self, state: State, text: str, x: float, y: float, colour: Color) -> bool:
        """Beside a place, on a side where it covers no dragon. Returns whether there was one."""
        outwards = 1 if x > 2.5 else -1
        for column in (
            x + outwards * 0.9,
            x - outwards * 0.9,
            x + outwards * 1.6,
            x - outwards * 1.6,
        ):
            if -0.6 < column < 5.6 and not any(
                abs(dragon.x - column) < (1.5 if dragon.breed.is_boss else 0.8)
                and abs(dragon.y - y) < 1.6
                for dragon in state.dragons
            ):
                at = self._view.framing.locate(column, y, 5)
                self.numbers.add(
                    text, *at, theme.SHOUT.colored(colour), rise=28, life=0.65, width=40
                )
                return True
        return False

    def _say(self, text: str, column: float, row: float, colour: Color, lift: float = 0) -> None:
        x, y = self._view.framing.locate(column, row, 14)
        font, hud = theme.SHOUT.colored(colour), self._context.hud
        margin = hud.type.width(text, font) / 2 + 8
        x = min(max(x, margin), hud.area.width - margin)
        self.words.add(text, x, y - lift, font, rise=34, life=1.1)
