"""The turn of a day: the fight, and the dawn or the fall that ends it."""

from games.core.sim.rules import Event
from games.tower_swap.rules import defences, dragons, tuning
from games.tower_swap.rules.events import (
    CastleFell,
    Dawned,
    FightBegan,
    Reason,
    Refused,
    TrophyWon,
)
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.state import MOST, Phase, State
from games.tower_swap.rules.tiles import Kind
from games.tower_swap.rules.waves import plan_wave

HINTS_BY_DAY = {2: Hint.NEW_DAY, 3: Hint.ANY_SWAP, 4: Hint.DISCARD, tuning.SIDE_DAY: Hint.SIDES}


def begin_fight(state: State, events: list[Event]) -> None:
    """Moves that are left are lost, and so are orders that were given after this one."""
    events += [Refused(Reason.FIGHTING) for _ in state.queue]
    state.moves, state.queue, state.undoable = 0, [], []
    state.defences = defences.man_the_posts(state.board)
    state.enter(Phase.FIGHT)
    state.teach(Hint.DRAGONS if state.day == 1 else Hint.SPEED)
    events.append(FightBegan(state.day))


def fight(state: State, events: list[Event]) -> None:
    """One tick of the game, which at double speed is two of the fight."""
    for dragon in state.dragons:
        dragon.previous_x, dragon.previous_y = dragon.x, dragon.y
    for _ in range(state.speed):
        while state.wave and state.wave[0].tick <= state.elapsed:
            dragons.appear(state, state.wave.pop(0), events)
        dragons.fly(state, events)
        defences.move_shots(state, events)
        defences.shoot(state, events)
        if state.elapsed < MOST:
            state.elapsed += 1
        if not state.hearts:
            _fall(state, events)
            return
        if not (state.dragons or state.wave or state.shots):
            _dawn(state, events)
            return


def _fall(state: State, events: list[Event]) -> None:
    for dragon in state.dragons:
        dragon.previous_x, dragon.previous_y = dragon.x, dragon.y
    state.shots = []
    state.hints, state.hint_age = [], 0
    state.enter(Phase.OVER, tuning.OVER_TICKS)
    events.append(CastleFell(state.day))


def _dawn(state: State, events: list[Event]) -> None:
    if state.day == tuning.TROPHY_DAY:
        events.append(TrophyWon())
    state.day = min(state.day + 1, tuning.LAST_DAY)
    state.moves, state.bonus_moves = tuning.MOVES_A_DAY, 0
    state.wave = plan_wave(state.day, state.wave_rng)
    if state.day % tuning.BOSS_EVERY == 0:
        state.teach(Hint.BOSS)
    if state.day in HINTS_BY_DAY:
        state.teach(HINTS_BY_DAY[state.day])
    if any(defence.tile.kind is Kind.ICE and not defence.hp for defence in state.defences):
        state.teach(Hint.REPAIR)
    state.defences = []
    state.enter(Phase.DAWN, tuning.DAWN_TICKS)
    events.append(Dawned(state.day))
