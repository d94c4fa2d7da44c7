"""The battlefield: drawn from the state each frame, with effects started by events."""

from games.citadel_rush.art.palette import SHADES
from games.citadel_rush.rules.events import Ended, Fell, Hired, Spawned, Struck, WaveStarted
from games.citadel_rush.rules.state import Battle, Fighter
from games.citadel_rush.rules.tuning import KILL_GOLD
from games.citadel_rush.view.backdrop import Backdrop
from games.citadel_rush.view.effects import Effects
from games.citadel_rush.view.fort import Fort
from games.citadel_rush.view.gates import Gates
from games.citadel_rush.view.layout import Layout
from games.citadel_rush.view.markings import LaneSigns, Markings
from games.citadel_rush.view.troops import Troops, siege_beat
from games.core.sim.rules import Event
from games.core.storage.settings import Settings
from games.kit.stage import Stage
from games.kit.ui.effects import Shake

SMOKE_EVERY = 0.22


class Battlefield:
    def __init__(self, stage: Stage, layout: Layout, settings: Settings, battle: Battle) -> None:
        self._stage = stage
        self._layout = layout
        self._settings = settings
        self._shake = Shake(settings)
        self._until_smoke = 0.0
        self._tick = battle.tick

        # From back to front. The walls lie under all that moves, so they can be cached.
        self._backdrop = Backdrop(stage, layout)
        ground = stage.cards()
        self._markings = Markings(stage, layout, settings, battle.selected)
        walls, self._road, self._buildings = stage.cards(), stage.cards(), stage.cards()
        self._troops = Troops(stage, layout, files=battle.level.files)
        self._signs, self._gates = LaneSigns(stage, layout), Gates(stage, layout)
        self._effects = Effects(stage, layout)

        self._home = Fort(stage, layout, battle.citadel, enemy=False)
        self._theirs = Fort(stage, layout, battle.enemy_citadel, enemy=True)
        self._home.build_wall(ground, walls)
        self._theirs.build_wall(ground, walls)

    def react(self, event: Event) -> None:
        troops, effects = self._troops, self._effects
        match event:
            case Struck(attacker, target, lane):
                self._strike(attacker, target, lane)
            case Hired(fighter, lane) | Spawned(fighter, lane):
                troops.arrive(fighter)
                effects.ripple(troops.place(fighter, lane), SHADES[fighter.kind].light)
            case Fell(fighter, lane):
                place, homeward = troops.place(fighter, lane), 1 if fighter.is_enemy else -1
                effects.tumble(place, troops.sprites[fighter.kind], homeward)
                troops.forget(fighter)
                if fighter.is_enemy:
                    effects.bounty(place, KILL_GOLD)
            case WaveStarted(_, gold) if gold:
                button = self._layout.buttons[-1]
                effects.gain((button.center[0], self._layout.panel.y - 16), gold)
            case Ended(outcome):
                fallen = self._theirs if outcome == "victory" else self._home
                effects.collapse(fallen.heart(), fallen.shades)
                self._shake.add(14)

    def blows_on_gates(self, battle: Battle) -> int:
        """Show the besiegers' blows since the last frame. Returns how many there were."""
        passed, self._tick = 0 if battle.outcome else battle.tick - self._tick, battle.tick
        table, blows = battle.stats, 0
        for index, lane in enumerate(battle.lanes):
            for fighter in lane.units + lane.enemies:
                stats = table[fighter.kind]
                if fighter.doing == "siege" and siege_beat(fighter, stats, battle.tick) < passed:
                    blows += 1
                    fort = self._home if fighter.is_enemy else self._theirs
                    self._effects.chips(fort.gate(index), fort.shades)
                    if stats.ranged:
                        self._effects.arrow(
                            self._troops.place(fighter, index), fort.gate(index), lobbed=True
                        )
                    else:
                        fort.jolt(index)
                    if fighter.is_enemy:
                        self._shake.add(2.5)
        return blows

    def draw(self, battle: Battle, blend: float, dt: float) -> None:
        self._backdrop.select(battle.selected)
        self._road.clear()
        self._markings.draw(self._road, battle, dt)
        self._signs.draw(battle)
        self._gates.draw(self._road, battle, dt)
        self._buildings.clear()
        self._until_smoke -= dt
        smoking = self._until_smoke <= 0
        if smoking:
            self._until_smoke = SMOKE_EVERY
        for fort, health in (self._home, battle.citadel), (self._theirs, battle.enemy_citadel):
            fort.draw(self._buildings, health, dt)
            for fire in fort.fires(health) if smoking else ():
                self._effects.smoke(fire)
            if smoking and fort.is_falling:
                self._effects.rubble(fort.foot(), fort.shades)
                self._shake.add(6)
        self._troops.draw(battle, 1 if battle.outcome else blend, dt)
        self._effects.draw(dt)

        x, y = self._shake.offset(dt)
        for layer in self._buildings, self._troops.tokens, self._effects.cards:
            layer.look((x * self._stage.scale, y * self._stage.scale))

    def _strike(self, attacker: Fighter, target: Fighter, lane: int) -> None:
        start, (x, y) = self._troops.place(attacker, lane), self._troops.place(target, lane)
        if attacker.kind == "archer":
            self._effects.arrow(start, (x, y))
        rim = self._layout.radius * (0.8 if attacker.is_enemy else -0.8)
        self._effects.clash((x + rim, y), SHADES[attacker.kind])
        if self._settings.flashes:
            self._troops.flash(target)
