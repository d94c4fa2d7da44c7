"""The smallest whole game: a template for a new one, and what the host's own tests play.

Walk a dot about, and score ten points to win.
"""

from typing import Annotated

from msgspec import Meta, Struct

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, Event, Goal, NoProgress, Record, Restart, Rules
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name
from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import tone
from games.kit.color import WHITE, rgb
from games.kit.draw2d import paint
from games.kit.input.bindings import Binding, directions
from games.kit.rects import Rect
from games.kit.screen import Game, Screen
from games.kit.ui.effects import Particles
from games.kit.ui.theme import Theme

BLUE = rgb("#3b82f6")


class Walk(Action, frozen=True):
    step: Annotated[int, Meta(ge=-1, le=1)]


class Score(Action, frozen=True):
    pass


class Scored(Event, frozen=True):
    pass


class Yard(Struct):
    x: int = 100
    score: Annotated[int, Meta(ge=0)] = 0
    tick: int = 0
    rules: str = CLASSIC


def step(yard, actions):
    yard.tick += 1
    events = []
    for action in actions:
        match action:
            case Walk(by):
                yard.x += by
            case Score() if yard.score < 10:
                yard.score += 1
                events.append(Scored())
    return events


class RandomBot:
    def __init__(self, seed):
        self.rng = Rng.seeded(seed, 1)

    def act(self, yard):
        return [self.rng.choice([Walk(-1), Walk(1), Score()])] if self.rng.chance(0.05) else []


class YardScreen(Screen):
    def __init__(self, context, yard):
        self.context = context
        stage = context.stage
        sky = stage.atlas.add(paint.gradient([rgb("#0b1026"), rgb("#1d3b73")]))
        stage.cards().stretch(sky, stage.area)
        self.cards = stage.cards()
        dot = paint.Canvas(24, 24, stage.scale).fill(paint.circle(12, 12, 11), WHITE)
        self.dot = stage.atlas.add(dot)
        self.sparks = Particles(self.dot)
        self.pause_button = Rect(stage.area.right - 54, 10, 44, 44)

    def poll(self, yard):
        controls = self.context.controls
        across = round(controls.direction()[0])
        actions = [Walk(across)] if across else []
        if controls.pressed("score") or controls.pointer_pressed:
            actions.append(Restart() if yard.score == 10 else Score())
        return actions

    def react(self, yard, events):
        for _ in events:
            self.sparks.burst(*self.locate(yard, yard.x, 0), WHITE)
            self.context.speaker.play("score")

    def draw(self, yard, blend, dt):
        self.cards.clear()
        self.cards.add(self.dot, *self.locate(yard, yard.x, 0), tint=BLUE)
        self.sparks.draw(self.cards, dt)

    def draw_hud(self, yard):
        hud = self.context.hud
        panel = Rect(10, 10, 220, 44)
        hud.panel(panel)
        hud.label(f"Score {yard.score} [{self.context.controls.prompt('score')}]", panel.inset(8))
        hud.button("Add one", Rect(10, hud.area.bottom - 60, 160, 50), "score")

    def locate(self, yard, x, y):
        return x, self.context.stage.area.center[1] + y


GAME = Game(
    id="sample",
    title="Sample",
    pitch="Score ten points.",
    how_to_play="Score ten points to win.",
    pointer_help=[("Click", "Score")],
    accent=BLUE,
    cover=lambda width, height: (
        paint.Canvas(width, height).fill(paint.box(0, 0, width, height), BLUE).image()
    ),
    rules=Rules(
        rulesets=by_name(Ruleset(name=CLASSIC, title="Classic", summary="Ten points win.")),
        default_ruleset=CLASSIC,
        is_won=lambda yard: yard.score == 10,
        state_type=Yard,
        action_type=Walk | Score,
        progress_type=NoProgress,
        new_state=lambda seed, progress, rules: Yard(rules=rules),
        step=step,
        is_over=lambda yard: yard.score == 10,
        records=[Record("score", "Best score", lambda yard: yard.score or None)],
        goals=[
            Goal(f"score-{n}", f"Score {n}", lambda yard, _, n=n: yard.score >= n)
            for n in (3, 6, 10)
        ],
    ),
    bots={"random": RandomBot},
    crowded=lambda seed: Yard(),
    screen=YardScreen,
    bindings=[*directions(), Binding("score", "Score", ["space"], ["face_a"])],
    soundtrack=Soundtrack({"score": lambda: tone("A5", 0.1) * 0.3}),
    theme=Theme(),
)
