"""The template, broken in one way for each demand of the contract."""

import itertools
import random
from dataclasses import replace

from panda3d.core import CardMaker

from games.kit.input.bindings import Binding
from games.kit.rects import Rect
from games.template import rules as sky_rules
from games.template.game import GAME
from games.template.rules import Landed, Move
from games.template.screen import SkyScreen

_counter = itertools.count()
_kept = []


def with_rules(**changes):
    return replace(GAME, rules=replace(GAME.rules, **changes))


def after_each_step(meddle):
    def step(sky, actions):
        events = sky_rules.step(sky, actions)
        return meddle(sky, events) or events

    return with_rules(step=step)


def with_screen(**methods):
    """Each function is called, with the screen and its arguments, after the method of its name."""

    def wrap(name, extra):
        def method(screen, *arguments):
            result = getattr(SkyScreen, name)(screen, *arguments)
            return extra(screen, *arguments) or result

        return method

    changed = {name: wrap(name, extra) for name, extra in methods.items()}
    return replace(GAME, screen=type("Sabotaged", (SkyScreen,), changed))


def set_star(choose):
    return after_each_step(lambda sky, _: setattr(sky, "star", choose() % 5))


def label(text, x=20):
    area = Rect(x, 70, 200, 30)
    return with_screen(draw_hud=lambda screen, _: screen._context.hud.label(text(), area))


class Meddler:
    def act(self, sky):
        sky.caught += 1
        return ()


class Wordy(Landed, frozen=True):
    def highlight(self):
        return "word " * 9


def only_count_time(sky, actions):
    sky.rng.word()
    return []


def move_after_frames(screen, sky):
    return [Move(1)] if getattr(screen, "frames", 0) == 20 else None


def add_bare_card(screen, context, sky):
    card = context.stage.root.attach_new_node(CardMaker("bare").generate())
    card.set_shader_off(1)


def leak_a_speaker(screen, context, sky):
    context.speaker.close = lambda: _kept.append(context.speaker)


SABOTAGED = {
    name: replace(game, id=name.replace(" ", "-"))
    for name, game in {
        "no goal": with_rules(goals=[]),
        "lost daily": with_rules(daily=replace(GAME.rules.daily, ruleset="gone")),
        "blank cover": replace(GAME, cover=lambda *size: GAME.cover(*size) * 0),
        "takes escape": replace(GAME, bindings=[*GAME.bindings, Binding("x", "X", ["escape"])]),
        "one ruleset": with_rules(new_state=lambda s, p, _: sky_rules.new_sky(s, p, "classic")),
        "global counter": set_star(lambda: next(_counter)),
        "global chance": set_star(lambda: random.randrange(5)),
        "ignores seed": with_rules(new_state=lambda _, p, rules: sky_rules.new_sky(0, p, rules)),
        "meddling bot": replace(GAME, bots={**GAME.bots, "meddler": lambda seed: Meddler()}),
        "out of bounds": after_each_step(lambda sky, _: setattr(sky, "basket", 9)),
        "frozen": with_rules(step=only_count_time),
        "wordy": after_each_step(lambda sky, events: events and [Wordy(0, True)]),
        "eats presses": with_screen(poll=lambda s, _: s._context.controls.presses.clear()),
        "counts frames": with_screen(
            draw=lambda s, *_: setattr(s, "frames", getattr(s, "frames", 0) + 1),
            poll=move_after_frames,
        ),
        "feels size": with_screen(poll=lambda s, _: s._context.stage.portrait and [Move(-1)]),
        "writes state": with_screen(__init__=lambda s, context, sky: setattr(sky, "fallen", 0)),
        "keeps screens": with_screen(__init__=lambda screen, *_: _kept.append(screen)),
        "no shader": with_screen(__init__=add_bare_card),
        "random label": label(lambda: str(random.random())),
        "label outside": label(lambda: "Far out", x=-100),
        "hash in rules": after_each_step(lambda sky, _: setattr(sky.rng, "a", hash("a") % 999_983)),
        "hash in label": label(lambda: str(hash("text"))),
        "keeps sounds": with_screen(__init__=leak_a_speaker),
    }.items()
}
