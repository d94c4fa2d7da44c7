"""What the four play buttons offer: plays, defensive calls, or kickoffs."""

from typing import NamedTuple

from games.core.sim.rules import Action
from games.pixel_gridiron.hud.wording import DEFENSE_NAMES
from games.pixel_gridiron.rules import huddle
from games.pixel_gridiron.rules.actions import Call, CallDefense, Onside
from games.pixel_gridiron.rules.plays import kicking
from games.pixel_gridiron.rules.plays.kicking import Kick
from games.pixel_gridiron.rules.state import Game, PlayKind, Side
from games.pixel_gridiron.rules.step import can_switch

_PLAY_NAMES = {
    PlayKind.RUN: "HB RUN",
    PlayKind.SLANTS: "SLANTS",
    PlayKind.BOMB: "BOMB",
    PlayKind.KICK: "KICK/PUNT",
}


class Offer(NamedTuple):
    name: str
    action: Action | None
    """None while it cannot be called."""
    note: str = ""
    chosen: bool = False


def offers(game: Game) -> list[Offer]:
    drive, play = game.drive, game.play
    if game.ruleset.active_defense and (
        can_switch(game) or (drive.side is Side.AWAY and not drive.is_kickoff)
    ):
        can = huddle.can_call_defense(game)
        return [
            Offer(name, CallDefense(scheme) if can else None, chosen=scheme is play.scheme)
            for scheme, name in DEFENSE_NAMES.items()
        ]
    can, ours = huddle.can_call(game), drive.side is Side.HOME
    if drive.is_kickoff and ours:
        behind = kicking.can_kick_onside(game)
        return [
            Offer(_PLAY_NAMES[PlayKind.RUN], None),
            Offer(_PLAY_NAMES[PlayKind.SLANTS], None),
            Offer(
                "ONSIDE",
                Onside() if can and behind else None,
                "" if behind else "if behind",
                play.is_onside,
            ),
            Offer("KICKOFF", Call(PlayKind.KICK) if can else None),
        ]
    return [
        Offer(
            name,
            Call(kind) if can else None,
            _kick_note(game) if ours and kind is PlayKind.KICK else "",
            chosen=kind is play.kind and not game.result,
        )
        for kind, name in _PLAY_NAMES.items()
    ]


def _kick_note(game: Game) -> str:
    kind = kicking.kind(game)
    if kind is Kick.FIELD_GOAL:
        return f"{kicking.distance(game.drive)} yd FG"
    return "Punt" if kind is Kick.PUNT else "1 point"
