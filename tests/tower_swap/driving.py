"""Playing Tower Swap through the Driver."""

from games.tower_swap.rules import step
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    Swap,
    TakeRelic,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.relics import RELICS
from games.tower_swap.rules.tiles import Side, place
from tests.tower_swap.boards import MOVING

LANDSCAPE, PORTRAIT = (1280, 720), (390, 844)


def begin(driver, state=None, size=LANDSCAPE, rules="classic"):
    driver.resize(*size)
    driver.open("tower-swap", seed=1, rules=state.rules if state else rules)
    if state:
        driver.load(state)
    driver.advance(0.3)


def now(driver):
    return driver.app.runner.source.state


def hand(driver):
    return driver.app.runner.screen.hand


def tap(driver, column, row):
    driver.click_at(*driver.locate(column, row))


def swipe(driver, start, end, seconds=0.05):
    driver.drag(driver.locate(*start), driver.locate(*end), seconds)


def settle(driver):
    while now(driver).phase in MOVING:
        driver.advance(0.2)


def lose(driver, state):
    """Let a dragon take the last heart, and wait for the game-over panel."""
    state.hearts = 1
    step(state, [Fight()])
    while state.may_call_off or not state.dragons:
        step(state, ())
    state.dragons[0].y = -0.99
    driver.load(state)
    driver.advance(2.2)


def carry_out(driver, order, by_taps):
    """Give one of a bot's orders with the pointer."""
    match order:
        case Swap(a, b) if by_taps and not now(driver).board[a].is_chest:
            tap(driver, *place(a))
            tap(driver, *place(b))
        case Swap(a, b):
            swipe(driver, place(a), place(b))
        case Discard(cell, side):
            swipe(driver, place(cell), (-0.9 if side is Side.LEFT else 5.9, place(cell)[1]), 0.2)
        case OpenChest(cell):
            tap(driver, *place(cell))
        case UseTnt(cell) | UseAnvil(cell):
            driver.click("TNT" if isinstance(order, UseTnt) else "Anvil")
            tap(driver, *place(cell))
        case TakeRelic(relic):
            driver.advance(0.1)
            driver.click(RELICS[relic].name)
        case Fight():
            driver.click("FIGHT")


def patch(driver, picture, column, row, columns=1, rows=1):
    """The pixels of a block of cells."""
    left, top = driver.locate(column - 0.5, row - 0.5)
    right, bottom = driver.locate(column + columns - 0.5, row + rows - 0.5)
    return picture[max(0, round(top)) : round(bottom), round(left) : round(right)].astype(int)


def changed(before, after):
    """The share of pixels that plainly differ."""
    return (abs(before - after).max(axis=2) > 24).mean()
