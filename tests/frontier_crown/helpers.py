from games.frontier_crown.rules import RULES
from games.frontier_crown.rules.land import Land
from games.frontier_crown.rules.scatter import new_frontier
from games.frontier_crown.rules.state import Deposit
from games.frontier_crown.rules.tuning import DEPOSITS, HOUSE_COST, Tool


def bare(*deposits, tool=Tool.AXE, houses_paid_for=0, rules="classic"):
    """A map with nothing on it but these deposits, each a (resource, x, y) from the player."""
    state = new_frontier(1, Land(), rules)
    x, y = state.player.spot
    placed = [Deposit(x + dx, y + dy, kind, DEPOSITS[kind].gathers) for kind, dx, dy in deposits]
    state.deposits = sorted(placed, key=lambda deposit: deposit.y)
    state.player.tool = tool
    if houses_paid_for:
        state.stock = {kind: cost * houses_paid_for for kind, cost in HOUSE_COST.items()}
    return state


def play(state, *actions, ticks=1):
    """Send the actions in the first of so many ticks, and return all the events."""
    events = list(RULES.step(state, actions))
    for _ in range(ticks - 1):
        events += RULES.step(state, ())
    return events


def put_player(state, x, y):
    state.player.x, state.player.y = state.player.came_from = (float(x), float(y))


def stage(driver, state):
    """Open the game on this state, and wait for it to fade in."""
    driver.open("frontier-crown", seed=1)
    driver.load(state)
    driver.advance(0.3)


def place(driver):
    player = driver.state()["player"]
    return player["x"], player["y"]
