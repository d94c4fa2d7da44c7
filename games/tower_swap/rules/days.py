"""The turn of a day: the fight, and the dawn or the fall that ends it."""

from games.core.sim.rules import Event
from games.tower_swap.rules import defences, dragons, tuning
from games.tower_swap.rules.cascade import grant_moves
from games.tower_swap.rules.events import (
    CalledOff,
    CastleFell,
    Dawned,
    Enraged,
    FightBegan,
    Mended,
    MovesSold,
    Reason,
    Refused,
    TrophyWon,
)
from games.tower_swap.rules.hints import BREED_HINTS, TERRAIN_HINTS, Hint
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import MAX_TALLY, Phase, State
from games.tower_swap.rules.tiles import Kind
from games.tower_swap.rules.waves import arrivals, plan_night

HINTS_BY_DAY = {2: Hint.NEW_DAY, 3: Hint.ANY_SWAP, 4: Hint.DISCARD}


def begin_fight(state: State, events: list[Event]) -> None:
    """Orders that were given after this one are lost."""
    events += [Refused(Reason.FIGHTING) for _ in state.queue]
    state.queue, state.defences = [], defences.deploy(state)
    state.enter(Phase.FIGHT)
    if not state.ruleset.call_off:
        _give_up_moves(state, events)
    state.teach(Hint.DRAGONS if state.day == 1 else Hint.SPEED)
    events.append(FightBegan(state.day))


def call_off(state: State, events: list[Event]) -> None:
    """Nothing has been shot or spent yet, so the day goes on as it was."""
    wave = arrivals(state.flights)
    # Icicles may have slain the first dragon already, and it comes again.
    slain = max(0, len(wave) - len(state.wave) - len(state.dragons))
    state.kills, state.gold = max(0, state.kills - slain), max(0, state.gold - slain)
    state.defences, state.dragons, state.shots = [], [], []
    state.wave, state.skipping = wave, False
    state.enter(Phase.READY)
    events.append(CalledOff())


def _give_up_moves(state: State, events: list[Event]) -> None:
    if state.moves and Relic.HOURGLASS in state.relics:
        state.moves, state.moves_kept = state.moves - 1, tuning.HOURGLASS_MOVES
    if state.moves and state.ruleset.bounties:
        gold = state.moves * max(1, state.day // tuning.SPARE_MOVE_DAYS)
        state.earn(gold)
        events.append(MovesSold(state.moves, gold))
    state.moves, state.undoable = 0, []


def fight(state: State, events: list[Event]) -> None:
    """One tick of the game, which at a higher speed is several of the fight."""
    rules, moved = state.ruleset, False
    for _ in range(state.speed):
        stepping = state.elapsed % rules.fight_step == 0
        if stepping:
            if not moved:
                _note_places(state)
            moved = True
            step_fight(state, events)
        if state.elapsed < MAX_TALLY:
            state.elapsed += 1
        if state.elapsed == rules.call_off:
            _give_up_moves(state, events)
        elif state.elapsed == rules.fury:
            events.append(Enraged())
        if stepping and not state.hearts:
            _end(state, Phase.OVER)
            events.append(CastleFell(state.day))
            return
        if stepping and is_decided(state):
            _dawn(state, events)
            return


def step_fight(state: State, events: list[Event]) -> None:
    while state.wave and state.wave[0].tick <= state.elapsed:
        dragons.appear(state, state.wave.pop(0), events)
    dragons.fly(state, events)
    defences.move_shots(state, events)
    defences.shoot(state, events)


def is_decided(state: State) -> bool:
    return not (state.dragons or state.wave or state.shots)


def _note_places(state: State) -> None:
    for dragon in state.dragons:
        dragon.previous_x, dragon.previous_y = dragon.x, dragon.y


def _end(state: State, phase: Phase) -> None:
    _note_places(state)
    state.shots, state.undoable, state.skipping = [], [], False
    state.hints, state.hint_age = [], 0
    state.enter(phase, tuning.OVER_TICKS)


def _dawn(state: State, events: list[Event]) -> None:
    rules = state.ruleset
    broken = any(defence.tile.kind is Kind.ICE and not defence.hp for defence in state.defences)
    state.defences, state.undoable, state.skipping = [], [], False
    if rules.flights and not state.breached:
        state.clean_nights = min(state.clean_nights + 1, tuning.LAST_DAY)
        if Relic.TROWEL in state.relics and state.hearts < tuning.TROWEL_HEARTS:
            state.hearts += 1
            state.full_hearts = max(state.full_hearts, state.hearts)
            events.append(Mended())
    bounty = 0
    if rules.bounties and state.day >= tuning.BOUNTY_DAY:
        state.earn(bounty := state.day * state.day // tuning.BOUNTY_DAY)
    if state.day in (tuning.TROPHY_DAY, rules.last_day):
        events.append(TrophyWon())
    ended, state.day = state.day == rules.last_day, min(state.day + 1, tuning.LAST_DAY)
    if ended:
        _end(state, Phase.WON)
        return
    state.enter(Phase.DAWN, tuning.DAWN_TICKS)
    begin_day(state)
    _teach_the_day(state)
    if broken:
        state.teach(Hint.REPAIR)
    events.append(Dawned(state.day, bounty))


def begin_day(state: State) -> None:
    """The day's moves, its wave, and whatever relics bring."""
    rules, relics = state.ruleset, state.relics
    state.moves, state.bonus_moves = rules.moves, 0
    grant_moves(state, state.moves_kept + state.funded_moves * (state.day <= tuning.FUNDED_DAYS))
    state.moves_kept, state.used_today, state.breached = 0, (), False
    plan_night(state)
    if Relic.KEG in relics:
        state.tnt = max(state.tnt, 1)
    if Relic.HAMMER in relics and state.day % tuning.HAMMER_DAYS == 0:
        state.anvils = min(state.anvils + 1, tuning.MAX_ITEMS)
    if rules.relic_days and state.day % rules.relic_days == 0:
        state.picks = min(state.picks + 1, len(Relic))
    offer_relics(state)


def offer_relics(state: State) -> None:
    """An offer stands until it is taken up. Relics that were passed over come round again."""
    if state.picks and not state.offer:
        state.offer = state.relic_deck[: state.ruleset.relic_choices]
        state.relic_deck = state.relic_deck[len(state.offer) :]
        state.picks -= 1


def _teach_the_day(state: State) -> None:
    """The most pressing first: where hints do not queue, only one of them is shown."""
    rules, day = state.ruleset, state.day
    if day in rules.debuts:
        state.teach(BREED_HINTS[rules.debuts[day]])
    if day % tuning.BOSS_EVERY == 0:
        state.teach(Hint.BOSS)
    if day == rules.side_day:
        state.teach(Hint.SIDES)
    if rules.flights:
        state.teach(Hint.FORECAST)
        for terrain in rules.terrain.values():
            state.teach(TERRAIN_HINTS[terrain])
        for hint in (Hint.ANY_SWAP, Hint.SPARE_MOVES, Hint.DISCARD):
            state.teach(hint)
    elif day in HINTS_BY_DAY:
        state.teach(HINTS_BY_DAY[day])
