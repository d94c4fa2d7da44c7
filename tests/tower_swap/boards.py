"""Boards and fights set up by hand, for the tests of the rules."""

from games.core.sim.rules import ticks
from games.tower_swap.rules import Progress, new_state, step
from games.tower_swap.rules.actions import Fight
from games.tower_swap.rules.state import Arrival, Dragon, Phase
from games.tower_swap.rules.tiles import CELLS, RESOURCES, Kind, Tile, cell_at, place
from games.tower_swap.rules.tuning import BREEDS, Breed

LOGS, STONE, ICE, POWDER, GOLD = RESOURCES
TURRET, TOWER, WALL, CANNON, CHEST = (tile.upgraded() for tile in RESOURCES)
MOVING = (Phase.SWAP, Phase.MERGE, Phase.CLEAR, Phase.FALL, Phase.DAWN)


def staged(*groups, seed=1, rules="classic", **fields):
    """A run whose board has no two equal tiles near each other, but for `(tile, *places)` groups.

    The filler avoids the groups' tiles, so only what a test lines up can match.
    """
    state = new_state(seed, Progress(), rules)
    filler = [tile for tile in RESOURCES if all(group[0] != tile for group in groups)]
    state.board = [filler[(sum(place(cell)) + place(cell)[1]) % len(filler)] for cell in CELLS]
    for tile, *places in groups:
        for column, row in places:
            state.board[cell_at(column, row)] = tile
    for cell in state.ruleset.crags:
        state.board[cell] = Tile(Kind.CRAG)
    for name, value in fields.items():
        setattr(state, name, value)
    return state


def island(*groups, rules="greenhaven", **fields):
    return staged(*groups, rules=rules, **fields)


def run_while(state, condition, *actions):
    events = list(step(state, actions))
    for _ in range(ticks(600)):
        if not condition(state):
            return events
        events += step(state, ())
    raise AssertionError(f"still in {state.phase}")


def play(state, *actions):
    """Give orders, and wait until the board is still. Returns the events."""
    return run_while(state, lambda state: state.phase in MOVING, *actions)


def fight_out(state):
    return run_while(state, lambda state: state.phase is Phase.FIGHT, Fight())


def wait(state, seconds):
    return [event for _ in range(ticks(seconds)) for event in step(state, ())]


def battle(*groups, **fields):
    """A fight that has begun, and whose only dragon is minutes away."""
    state = staged(*groups, wave=[Arrival(ticks(250), Breed.RED, 0)], **fields)
    step(state, [Fight()])
    while state.may_call_off:
        step(state, ())
    return state


def release(state, x, y, hp=10_000.0, breed=Breed.RED, speed=None, column=None):
    """Put a dragon in the air."""
    column = round(x) if column is None else column
    speed = speed or BREEDS[breed].speed
    dragon = Dragon(state.dragons_sent, breed, column, x, y, x, y, hp, hp, speed)
    state.dragons_sent += 1
    state.dragons.append(dragon)
    return dragon


def hover(state, x, y, **options):
    """A dragon that all but stays where it is."""
    return release(state, x, y, speed=1e-6, **options)


def harm(dragon):
    return dragon.full_hp - dragon.hp


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]
