"""The world as the camera sees it, drawn in pixels of the art."""

from collections.abc import Iterator
from math import cos, sin
from operator import itemgetter
from typing import NamedTuple

from games.core.sim.rules import TICK_RATE, Event
from games.frontier_crown.art import buildings, daylight, deposits, details, people
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.art.scenery import scenery_of
from games.frontier_crown.rules import queries, tuning
from games.frontier_crown.rules.events import Arrived, Built, Gathered, Swapped
from games.frontier_crown.rules.ghosts import Ghost
from games.frontier_crown.rules.state import Deposit, Frontier, House
from games.frontier_crown.rules.tuning import Resource
from games.frontier_crown.view import sights
from games.frontier_crown.view.adventurer import Adventurer, place_of
from games.frontier_crown.view.camera import Camera, in_art
from games.frontier_crown.view.effects import Effects
from games.frontier_crown.view.ghost import draw_ghost
from games.frontier_crown.view.ground import Ground
from games.frontier_crown.view.kingdom import Kingdom
from games.frontier_crown.view.sprites import Picture, Sprites, Standing
from games.frontier_crown.view.village_plan import plan_village
from games.frontier_crown.view.villagers import Village
from games.frontier_crown.view.wildlife import Wildlife, breeze
from games.kit.rects import Point, Rect
from games.kit.stage import Stage

_OVERHANG = 72
"""How far a landmark, or a house with its smoke, reaches from its place."""
_RAISING_SECONDS = 0.65
_SHUDDER_SECONDS = 0.22
_DANCE_SECONDS = 2.4
_SHOWS_THROUGH = (1.0, 1.0, 1.0, 0.45)
_SWAYING = (Resource.WOOD, Resource.FOOD)
_LIGHT_PACE = 0.5
"""Steps a second."""
_by_depth = itemgetter(0)


class _Scene(NamedTuple):
    wild: list[Standing]
    lamplit: list[Standing]
    """What stands in the village, and so stays bright at dusk."""
    flying: list[Standing]


def deposit_at(state: Frontier, spot: Point) -> Deposit | None:
    """The live one whose picture is under this place."""
    for deposit in reversed(state.deposits_between(spot[1] - 22, spot[1] + 84)):
        height = 84 if deposit.resource is Resource.WOOD else 54
        if deposit.left and abs(deposit.x - spot[0]) < 36 and deposit.y - spot[1] < height:
            return deposit
    return None


class WorldView:
    def __init__(self, stage: Stage, state: Frontier, ghost: Ghost | None) -> None:
        self.camera = Camera(stage.pixels, state.land)
        self.camera.follow(place_of(state.player, 1))
        self.adventurer = Adventurer()
        self._scenery = scenery = scenery_of(state)
        self.ground = Ground(stage, scenery, self.camera.view)
        self._sprites = Sprites(stage.new_atlas(smooth=False, side=1024))
        self._wildlife = Wildlife(self._sprites, scenery, stage.cards(self._sprites.atlas))
        self._kingdom = Kingdom(state.land, self._sprites, lettering=stage.cards())
        self._cards = stage.cards(self._sprites.atlas)
        self._see_through = stage.cards(self._sprites.atlas)
        self.effects = Effects(self._sprites)
        self.village = Village()
        self.plan = plan_village(state, scenery)
        self._planned = len(state.houses), state.population
        self._ghost = ghost
        self._light = _light_wanted(state)
        self._struck: tuple[Point, float] | None = None
        self._time = self._next_confetti = 0.0

    def react(self, state: Frontier, event: Event, *, flashes: bool) -> None:
        match event:
            case Gathered(resource, spot, spent):
                self.adventurer.turn_to(state.player, spot)
                self.effects.strike(resource, in_art(spot), spent)
                self._struck = spot, state.tick / TICK_RATE
            case Built(spot):
                self.adventurer.face_front()
                self.effects.raise_dust(in_art(spot), reach=14, count=10)
                self.effects.raise_dust(in_art(spot), reach=16, count=12, wait=0.55)
                self.effects.twinkle(in_art(spot), wait=_RAISING_SECONDS)
            case Arrived(tuning.FULL_POPULATION):
                self.effects.celebrate(in_art(state.player.spot))
        if isinstance(event, Gathered | Built | Swapped):
            self.adventurer.act(flashes=flashes)

    def draw(self, state: Frontier, blend: float, dt: float, hovered: Point | None) -> None:
        """`hovered` is the place in the world that is under the pointer."""
        self.camera.close_in(False)
        here = self.camera.snapped(*place_of(state.player, blend))
        self.camera.follow(here)
        self.village.gather(None)
        scene = self._begin(state, blend, dt, here)
        if self._ghost:
            draw_ghost(
                self._ghost, state.tick + blend, self._see_through, self._sprites, self.camera
            )
        self._mark(state, here, hovered, scene)
        self._player(state, here, self.adventurer.picture(state.player, dt), scene)
        self._finish(scene, dt)

    def draw_gathering(self, state: Frontier, blend: float, dt: float, pixel: Point) -> None:
        """The whole village round its Head, at the well, which is shown at this pixel."""
        x, y = well = self.plan.square or in_art(state.player.spot)
        self.camera.close_in(True)
        self.camera.follow((x, y - 26), pixel)
        self._light, rebuilt = daylight.STEPS, not self._time
        scene = self._begin(state, blend, dt, (x, y + 26))
        self.village.gather(well, at_once=rebuilt)
        self._player(state, (x, y + 26), (people.adventurer, state.player.tool, "down", 0), scene)
        if self._time >= self._next_confetti:
            self._next_confetti = self._time + 4.5
            self.effects.celebrate((x, y + 10))
        self._finish(scene, dt)

    def _begin(self, state: Frontier, blend: float, dt: float, here: Point) -> _Scene:
        """What lies flat is added as it is met. What stands or flies is collected first."""
        camera = self.camera
        self._time = (state.tick + blend) / TICK_RATE
        self._light = min(self._light + dt * _LIGHT_PACE, _light_wanted(state))
        self._keep_plan_current(state)
        for layer in self.ground.cards, self._wildlife.undergrowth, self._cards, self._see_through:
            layer.look(camera.origin, camera.zoom)
        self._cards.clear()
        self._see_through.clear()
        light, near = int(self._light), camera.view.inset(-_OVERHANG)
        self.ground.show(camera.view, self.plan, light)
        self._kingdom.letter(camera)
        self.village.update(state, self.plan, dt)
        standing, flying = self._wildlife.visit(self.plan, near, here, self._time, light)
        scene = _Scene(standing, [], flying)
        standing += self._deposits(state, near, flying)
        standing += self._kingdom.standing(near, self._time, flying)
        standing += sights.landmarks(self._scenery, self.plan, near, self._sprites, self._time)
        for y, x, sprite in sights.on_the_water(self._scenery, near, self._sprites, self._time):
            self._cards.add(sprite, x, y, tint=daylight.light(light))
        for index, house in enumerate(state.houses):
            if near.contains(in_art(house.spot)):
                scene.lamplit.extend(self._house(house, index % buildings.HOUSE_VARIANTS))
                flying += self._smoke(house)
        scene.lamplit.extend(sights.furnishings(state, self.plan, near, self._sprites, light))
        scene.lamplit.extend(self._villagers(state, near, flying))
        return scene

    def _finish(self, scene: _Scene, dt: float) -> None:
        cards, light = self._cards, int(self._light)
        wild, lamplit = daylight.light(light, 0.12), daylight.light(light, 0.55)
        things = [(*each, wild) for each in scene.wild] + [(*it, lamplit) for it in scene.lamplit]
        things.sort(key=_by_depth)
        for y, x, sprite, tint in things:
            cards.add(sprite, x, y, tint=tint)
        for y, x, sprite in scene.flying:
            cards.add(sprite, x, y)
        self.effects.draw(cards, dt)

    def _keep_plan_current(self, state: Frontier) -> None:
        """Whatever the village gains arrives in a puff of dust."""
        if self._planned == (now := (len(state.houses), state.population)):
            return
        old, new = self.plan, plan_village(state, self._scenery)
        self._planned, self.plan = now, new
        had = {*old.gardens, *old.lanterns, old.square}
        for spot in *new.gardens, *new.lanterns, new.square:
            if spot and spot not in had:
                self.effects.raise_dust(spot, reach=9, count=8)

    def _house(self, house: House, variant: int) -> Iterator[Standing]:
        sprites, (x, y) = self._sprites, in_art(house.spot)
        raised = (self._time - house.built_at / TICK_RATE) / _RAISING_SECONDS
        picture: Picture = buildings.house, variant, int(min(raised, 1) * buildings.RAISING_STAGES)
        if raised >= 1:
            yield y - 1, x + (-17 if variant == 1 else 17), sprites[details.yard_prop, variant]
            if self._light >= daylight.LAMPS_LIT:
                picture = buildings.lit_house, variant
        yield y - 2, x, sprites[picture]  # A little back, so that the builder is on the doorstep.

    def _smoke(self, house: House) -> Iterator[Standing]:
        x, y = in_art(house.spot)
        x, y = x + buildings.CHIMNEY[0], y - 2 + buildings.CHIMNEY[1]
        burnt = (self._time - house.built_at / TICK_RATE - 1) * (0.33 + x % 7 * 0.01)
        for puff in range(3):
            if (age := burnt - puff / 3) > 0:
                age %= 1
                drift = age * age * 12 + sin(age * 7 + puff * 2) * 1.3
                yield y - age * 24, x + drift, self._sprites[details.smoke, int(age * 10)]

    def _deposits(self, state: Frontier, near: Rect, flying: list[Standing]) -> Iterator[Standing]:
        sprites, time = self._sprites, self._time
        for deposit in state.deposits_between(near.y * PIXEL, near.bottom * PIXEL):
            if not near.x <= deposit.x / PIXEL <= near.right:
                continue
            x, y = in_art(deposit.spot)
            resource, left = deposit.resource, deposit.left
            lean = breeze(time, x, y) if left and resource in _SWAYING else 0
            variant = (x + y) % deposits.VARIANTS
            sprite = sprites[deposits.deposit, resource, left, variant, lean]
            if not left:
                self._cards.add(sprite, x, y, tint=daylight.light(int(self._light)))
                continue
            yield y, x + self._shudder(deposit), sprite
            glint, frame = divmod(int(time * 9) + x, 9)
            if resource is Resource.GOLD and frame < 4:
                place = y - 6 - glint * 7 % (5 * left), x - 6 + glint * 5 % 13
                flying.append((*place, sprites[details.sparkle, frame]))

    def _shudder(self, deposit: Deposit) -> int:
        if self._struck is None or self._struck[0] != deposit.spot:
            return 0
        age = (self._time - self._struck[1]) / _SHUDDER_SECONDS
        return round(cos(age * 14) * 2.4 * (1 - age)) if age < 1 else 0

    def _villagers(self, state: Frontier, near: Rect, flying: list[Standing]) -> Iterator[Standing]:
        sprites = self._sprites
        crowned_for = self._time - state.crowned_at / TICK_RATE if state.crowned_at else None
        dancing = crowned_for is not None and crowned_for < _DANCE_SECONDS
        for index, villager in enumerate(self.village.villagers):
            if not near.contains(villager.spot):
                continue
            x, y = self.camera.snapped(*villager.spot)
            cheering = dancing or villager.cheers
            hop = round(abs(sin(self._time * 6 + index)) * 4) if cheering else 0
            self._cards.add(sprites[details.shadow, 7], x, y)
            sprite = sprites[people.villager, villager.look, villager.facing, villager.step]
            left, top, right, bottom = sprite.edges
            yield y, x, sprite._replace(edges=(left, top - hop, right, bottom - hop))
            if villager.greeting > 0 or dancing:
                flying.append((y - 22 - hop, x, sprites[details.heart_bubble,]))

    def _mark(self, state: Frontier, here: Point, hovered: Point | None, scene: _Scene) -> None:
        """The house's outline, the walk's goal, and the deposits in reach and under the pointer."""
        sprites, player = self._sprites, state.player
        if queries.can_afford_house(state):
            fits = queries.is_clear_grass(state, player.spot)
            self._cards.add(sprites[details.footprint, fits], here[0], here[1] - 2)
        if player.goal:
            self._cards.add(
                sprites[details.goal_mark, int(self._time * 8) % 3], *in_art(player.goal)
            )
        target, pointed = queries.target(state), hovered and deposit_at(state, hovered)
        for deposit in (target, None if pointed is target else pointed):
            if deposit:
                scene.flying.extend(self._highlight(state, deposit))

    def _player(self, state: Frontier, here: Point, picture: Picture, scene: _Scene) -> None:
        sprites, (x, y) = self._sprites, here
        figure = sprites[picture]
        if self._is_wading(x, y):
            self._cards.add(sprites[details.wake, int(self._time * 6) % 3], x, y - 3)
            figure = figure.part(0, 0, 1, 1 - 4 / figure.height)
        else:
            self._cards.add(sprites[details.shadow, 7], x, y)
        if ripple := self.adventurer.ripple:
            self._cards.add(sprites[ripple], x, y)
        scene.lamplit.append((y, x, figure))
        # Drawn again on top, so that nothing ever hides the player: faintly, or boldly at the keep.
        if self._kingdom.hides(here):
            self._see_through.add(sprites[people.ringed, *picture], x, y)
        else:
            self._see_through.add(figure, x, y, tint=_SHOWS_THROUGH)
        if state.crowned_at is not None:
            self._see_through.add(sprites[details.crown,], x, y - 17 - self.adventurer.step % 2)

    def _is_wading(self, x: float, y: float) -> bool:
        scenery = self._scenery
        return (
            scenery.shore_gap(x, y) < -2.5
            and not scenery.land.is_near_path((x * PIXEL, y * PIXEL), tuning.PATH_HALF_WIDTH + 4)
            and not self.plan.covers(x, y)
        )

    def _highlight(self, state: Frontier, target: Deposit) -> Iterator[Standing]:
        """Corners round it, what it still holds, and the tool that it needs if that is missing."""
        sprites, (x, y) = self._sprites, in_art(target.spot)
        picture = (
            deposits.deposit,
            target.resource,
            target.left,
            (x + y) % deposits.VARIANTS,
        )
        left, top, right, _ = sprites[*picture, 0].edges
        pulse = int(self._time * 3) % 2
        half = max(-left, right) + pulse
        top, bottom = y + top - pulse, y + 7 + pulse
        corners = ((top, x - half), (top, x + half), (bottom, x + half), (bottom, x - half))
        for corner, place in enumerate(corners):
            yield *place, sprites[details.bracket, corner]
        full = tuning.DEPOSITS[target.resource].gathers
        self._cards.add(sprites[details.pips, target.left, full], x, y + 10)
        if tool := queries.missing_tool(state, target):
            yield top, x, sprites[details.tool_bubble, tool]


def _light_wanted(state: Frontier) -> float:
    """The day moves on with each villager, so that the ending always comes at dusk."""
    return daylight.STEPS * (state.population - 1) / (tuning.FULL_POPULATION - 1)
