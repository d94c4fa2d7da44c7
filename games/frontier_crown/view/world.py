"""The world as the camera sees it, drawn in pixels of the art."""

from collections.abc import Iterator
from math import cos, sin
from operator import itemgetter

from games.core.sim.rules import TICK_RATE, Event
from games.frontier_crown.art import buildings, deposits, details, people
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.rules import queries, tuning
from games.frontier_crown.rules.events import Arrived, Built, Gathered, Swapped
from games.frontier_crown.rules.state import Deposit, Frontier, House
from games.frontier_crown.rules.tuning import Resource
from games.frontier_crown.view.adventurer import Adventurer, place_of
from games.frontier_crown.view.camera import Camera, in_art
from games.frontier_crown.view.effects import Effects
from games.frontier_crown.view.ground import Ground
from games.frontier_crown.view.kingdom import Kingdom
from games.frontier_crown.view.sprites import Sprites, Standing
from games.frontier_crown.view.villagers import Village
from games.frontier_crown.view.wildlife import Wildlife, breeze
from games.kit.rects import Point, Rect
from games.kit.stage import Stage

_OVERHANG = 56
"""How far a deposit or a house, with its smoke, reaches from its place."""
_RAISING_SECONDS = 0.65
_SHUDDER_SECONDS = 0.22
_DANCE_SECONDS = 6
_SHOWS_THROUGH = (1.0, 1.0, 1.0, 0.45)
_SWAYING = (Resource.WOOD, Resource.FOOD)
_by_depth = itemgetter(0)


class WorldView:
    def __init__(self, stage: Stage, state: Frontier) -> None:
        self.camera = Camera(stage.pixels, state.land)
        self.camera.follow(place_of(state.player, 1))
        self.adventurer = Adventurer()
        self.ground = Ground(stage, state.land)
        self._sprites = Sprites(stage.new_atlas(smooth=False, side=1024))
        self._wildlife = Wildlife(self._sprites, stage.cards(self._sprites.atlas))
        self._kingdom = Kingdom(state.land, self._sprites, lettering=stage.cards())
        self._cards = stage.cards(self._sprites.atlas)
        self._ghost = stage.cards(self._sprites.atlas)
        self.effects = Effects(self._sprites)
        self.village = Village()
        self._struck: tuple[Point, float] | None = None
        self._time = 0.0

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

    def draw(self, state: Frontier, alpha: float, dt: float) -> None:
        camera, cards = self.camera, self._cards
        self._time = (state.tick + alpha) / TICK_RATE
        here = camera.snapped(*place_of(state.player, alpha))
        camera.follow(here)
        for layer in (self.ground.cards, self._wildlife.undergrowth, cards, self._ghost):
            layer.look(camera.origin, camera.zoom)
        self.ground.show(camera.view)
        self._kingdom.letter(camera)
        self.village.update(state, dt)
        near = camera.view.inset(-_OVERHANG)
        standing, flying = self._wildlife.visit(state, near, here, self._time)

        # What lies flat is added as it is met; what stands or flies is collected first.
        cards.clear()
        for index, house in enumerate(state.houses):
            if near.contains(in_art(house.spot)):
                standing += self._house(house, variant=index % buildings.HOUSE_VARIANTS)
                flying += self._smoke(house)
        standing += self._deposits(state, near, flying)
        standing += self._kingdom.standing(near, self._time, flying)
        standing += self._villagers(state, near, flying)
        standing += self._player(state, here, dt, flying)
        standing.sort(key=_by_depth)
        for y, x, sprite in standing + flying:
            cards.add(sprite, x, y)
        self.effects.draw(cards, dt)

    def _house(self, house: House, variant: int) -> Iterator[Standing]:
        sprites, (x, y) = self._sprites, in_art(house.spot)
        raised = (self._time - house.built_at / TICK_RATE) / _RAISING_SECONDS
        stage = int(min(raised, 1) * buildings.RAISING_STAGES)
        self._cards.add(sprites[details.yard,], x, y)
        # A little behind its place, so that the builder stands on the doorstep.
        yield y - 2, x, sprites[buildings.house, variant, stage]
        if raised >= 1:
            side = -1 if variant == 1 else 1
            yield y - 1, x + side * 17, sprites[details.yard_prop, variant]
            yield y - 3, x - side * 20, sprites[details.fence,]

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
                self._cards.add(sprite, x, y)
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
        cheering = crowned_for is not None and crowned_for < _DANCE_SECONDS
        for index, villager in enumerate(self.village.villagers):
            if not near.contains(villager.spot):
                continue
            x, y = self.camera.snapped(*villager.spot)
            hop = round(abs(sin(self._time * 8 + index)) * 4) if cheering else 0
            self._cards.add(sprites[details.shadow, 7], x, y)
            sprite = sprites[people.villager, villager.look, villager.facing, villager.step]
            left, top, right, bottom = sprite.edges
            yield y, x, sprite._replace(edges=(left, top - hop, right, bottom - hop))
            if villager.greeting > 0 or cheering:
                flying.append((y - 22 - hop, x, sprites[details.heart_bubble,]))

    def _player(
        self, state: Frontier, here: Point, dt: float, flying: list[Standing]
    ) -> Iterator[Standing]:
        sprites, (x, y) = self._sprites, here
        if queries.can_afford_house(state):
            fits = queries.is_clear_grass(state, state.player.spot)
            self._cards.add(sprites[details.footprint, fits], x, y - 2)
        if target := queries.target(state):
            flying += self._highlight(state, target)
        self._cards.add(sprites[details.shadow, 7], x, y)
        if ripple := self.adventurer.ripple:
            self._cards.add(sprites[ripple], x, y)
        figure = sprites[self.adventurer.picture(state.player, dt)]
        yield y, x, figure
        # Drawn again on top, faintly, so that no tree or tower ever hides the player.
        self._ghost.clear()
        self._ghost.add(figure, x, y, tint=_SHOWS_THROUGH)
        if state.crowned_at is not None:
            flying.append((y - 17 - self.adventurer.step % 2, x, sprites[details.crown,]))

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
