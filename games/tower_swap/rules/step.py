"""A new run, and one tick of it."""

from collections.abc import Sequence

from games.core.sim.rng import Rng
from games.core.sim.rules import TICK_RATE, Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.actions import AnyAction, Fight, SetSpeed, Skip, Undo
from games.tower_swap.rules.board import opening_board
from games.tower_swap.rules.cascade import begin_fall, merge_matches
from games.tower_swap.rules.days import begin_day, begin_fight, call_off, fight
from games.tower_swap.rules.events import Counted, Queued, Reason, Refused, Settled
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.orders import carry_out
from games.tower_swap.rules.progress import Progress, Start, is_unlocked
from games.tower_swap.rules.queries import countdown_seconds, has_reserves
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.rulesets import RULESETS
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tiles import Kind, Tile

WAVE_STREAM, RELIC_STREAM = 2, 3
BOUGHT_GARRISON = (
    Tile(Kind.STONE, 2),
    Tile(Kind.LOGS, 2),
    Tile(Kind.GUNPOWDER, 3),
    Tile(Kind.STONE, 3),
)
_STILL = (Phase.READY, Phase.COUNTDOWN)
_READY, _FIGHT = Phase.READY, Phase.FIGHT


def new_state(seed: int, progress: Progress, rules: str) -> State:
    ruleset, rng = RULESETS[rules], Rng.seeded(seed)
    ranks = dict.fromkeys(Start, 0)
    if ruleset.bought_starts and progress.start:
        ranks[progress.start] = progress.starts.get(progress.start, 0)
    garrison = ruleset.garrison + BOUGHT_GARRISON[: tuning.GARRISONS[ranks[Start.GARRISON]]]
    deck = [r for r in Relic if is_unlocked(progress, r) and r not in ruleset.banned_relics]
    Rng.seeded(seed, RELIC_STREAM).shuffle(deck)
    hearts = ruleset.hearts + progress.extra_hearts
    state = State(
        rules=rules,
        rng=rng,
        wave_rng=Rng.seeded(seed, WAVE_STREAM),
        board=opening_board(rng, ruleset, garrison),
        day=ruleset.first_day,
        hearts=hearts,
        full_hearts=hearts,
        anvils=ranks[Start.SMITHY] * tuning.ANVILS_A_RANK,
        picks=ranks[Start.HEIRLOOM],
        funded_moves=ranks[Start.TREASURY],
        relic_deck=tuple(deck) if ruleset.relic_days else (),
        hints_seen=sorted(set(progress.hints_seen)),
    )
    begin_day(state)
    state.teach(Hint.MATCH)
    return state


def step(state: State, actions: Sequence[AnyAction]) -> list[Event]:
    events: list[Event] = []
    if state.hints:
        _age_hint(state)
    if state.phase is _FIGHT:
        fight(state, events)
    elif state.phase is not _READY:
        _pass_time(state, events)
    for action in actions:
        _receive(state, action, events)
    return events


def _receive(state: State, action: AnyAction, events: list[Event]) -> None:
    if isinstance(action, SetSpeed):
        state.fast = action.fast
    elif state.is_over:
        pass
    elif isinstance(action, Skip):
        # A second press of FIGHT, which becomes SKIP, must not use up the time to call it off.
        state.skipping |= state.phase is Phase.FIGHT and not state.may_call_off
    elif isinstance(action, Undo) and state.may_call_off:
        call_off(state, events)
    elif isinstance(action, Fight) and state.phase in (Phase.FIGHT, Phase.DAWN):
        pass  # A press meant for the day before must not throw away the new day's moves.
    elif state.phase is Phase.FIGHT:
        events.append(Refused(Reason.FIGHTING))
    elif state.phase in _STILL:
        carry_out(state, action, events)
    elif len(state.queue) < tuning.QUEUE_LENGTH:
        state.queue.append(action)
        events.append(Queued())
    else:
        events.append(Refused(Reason.TOO_FAST))


def _pass_time(state: State, events: list[Event]) -> None:
    if state.elapsed < state.duration:
        state.elapsed += 1
    if state.elapsed == state.duration:
        _finish_phase(state, events)
        if state.phase is Phase.READY:
            _come_to_rest(state, events)
    if state.phase is Phase.COUNTDOWN and state.elapsed % TICK_RATE == 0:
        events.append(Counted(countdown_seconds(state)))


def _finish_phase(state: State, events: list[Event]) -> None:
    touched = (state.swap.a, state.swap.b) if state.swap else [m.into for m in state.merges]
    state.swap, state.merges, state.cleared, state.drops = None, [], [], []
    match state.phase:
        case Phase.MERGE | Phase.CLEAR if None in state.board:
            begin_fall(state)
        case Phase.SWAP | Phase.MERGE | Phase.CLEAR:
            merge_matches(state, events, touched)
        case Phase.FALL:
            events.append(Settled())
            merge_matches(state, events)
        case Phase.COUNTDOWN:
            begin_fight(state, events)
        case Phase.DAWN:
            state.enter(Phase.READY)


def _come_to_rest(state: State, events: list[Event]) -> None:
    """Waiting orders come first. Then, with no moves and no reserves, the countdown begins."""
    while state.queue and state.phase is Phase.READY:
        carry_out(state, state.queue.pop(0), events)
    if state.phase is Phase.READY and not state.moves:
        if has_reserves(state):
            state.teach(Hint.WAITING)
        else:
            state.enter(Phase.COUNTDOWN, state.ruleset.countdown)


def _age_hint(state: State) -> None:
    """A hint has its time and goes, but the very first stays until the player has done it."""
    showing, alone = state.hints[0], len(state.hints) == 1
    if state.ruleset.prompt_hints and not state.hint_holds(showing):
        state.drop_hint()
    elif state.hint_age < (tuning.HINT_TICKS if alone else tuning.HURRIED_HINT_TICKS):
        state.hint_age += 1
    elif not (alone and showing is Hint.MATCH):
        state.drop_hint()
