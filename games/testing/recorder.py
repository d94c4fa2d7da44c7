"""Watches a game being played, and writes it down as a test."""

import json
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from games.core import codec
from games.core.session import Session
from games.core.sim.rules import TICK, Action, Event
from games.host.app import App
from games.host.input_log import Input
from games.host.tick_sources import PlayerSource, unsaved_session
from games.kit.screen import AnyGame
from games.testing.elements import Element, elements_of
from games.testing.locator import button_name_at

_CLOCK_SHARE = 0.1
"""A key that changes in more than this share of the ticks is a clock, and makes dull checks."""
_MAX_CHECKS = 4
_CLICK_SLACK = 4
"""Pixels that the pointer may slip during a click."""

_FILE = '''"""Recorded with `fivefold record`. Time is in ticks, of which a second has 60."""

from games.testing import Driver


def {name}():
    with Driver(size={size}) as d:
        d.open({game}, seed={seed}, rules={rules})
{steps}
        # Any change to the rules breaks this line. Delete it to check only the values above.
        assert d.state_hash() == {digest}


if __name__ == "__main__":
    {name}()
'''


class _Watched(PlayerSource):
    """Notes each tick's changes to the state's simple keys, and whether it had actions."""

    def __init__(self, session: Session[Any, Any]) -> None:
        super().__init__(session)
        self.changes: list[dict[str, Any]] = []
        self.acted_at: set[int] = set()
        self.last_state = self.state
        self._values = _simple_values(self.state)

    def advance(self, actions: Sequence[Action]) -> Sequence[Event]:
        if actions:
            self.acted_at.add(len(self.changes))
        events = super().advance(actions)
        before, self._values, self.last_state = self._values, _simple_values(self.state), self.state
        self.changes.append({k: v for k, v in self._values.items() if before.get(k, ()) != v})
        return events


class Recorder:
    """Each frame plays exactly one tick, as `Driver.step` does, so the test plays just the same."""

    def __init__(self, app: App, game: AnyGame, seed: int, ruleset: str | None) -> None:
        self._app, self._size = app, app.engine.size
        self._source = _Watched(unsaved_session(game, seed, ruleset))
        self._first_run = self._source.session.run
        self._buttons: dict[int, str | None] = {}
        """The name of the button that was under the pointer before each tick."""
        app.present(game, self._source)
        app.step(0)
        if app.crash_guard.input_log is None:
            raise RuntimeError("the game did not open")
        self._log = app.crash_guard.input_log
        self._log.keeps_all = True

    @property
    def finished(self) -> bool:
        """Leaving the game, or restarting it from the menu, ends the recording."""
        source = self._source
        return self._app.session is not source.session or source.state is not source.last_state

    @property
    def ticks(self) -> int:
        return len(self._source.changes)

    def frame(self) -> None:
        app, tick = self._app, self.ticks
        if app.engine.size != self._size:
            self._size = app.engine.size
            app.lay_out()
        shown: list[Element] = []
        if app.runner:
            app.runner.hud.buttons.drop_guards()  # As the test's clicks and presses will.
            shown += elements_of(app.runner.hud, self._size)
        app.step(TICK)
        if app.devices.stirred and (pointer := app.devices.hardware.pointer):
            place = pointer[0] * self._size[0], pointer[1] * self._size[1]
            self._buttons[tick] = button_name_at(place, shown)

    def test(self, name: str) -> str:
        """The text of a pytest file."""
        recent, run = self._log.recent(), self._first_run
        inputs = [each for each in recent.inputs if each.tick < self.ticks]
        return _FILE.format(
            name=name,
            size=recent.size,
            game=_literal(run.game),
            seed=run.seed,
            rules=_literal(run.state.rules),
            steps="\n".join(f"        {line}" for line in self._lines(inputs)),
            digest=_literal(codec.digest(self._source.last_state)),
        )

    def _lines(self, inputs: Sequence[Input]) -> Iterator[str]:
        changes = self._source.changes
        counts = Counter(key for changed in changes for key in changed)
        clocks = {key for key, count in counts.items() if count > max(5, _CLOCK_SHARE * self.ticks)}
        played = checked = 0

        def checks(most: int | None) -> Iterator[str]:
            nonlocal checked
            news = {k: v for changed in changes[checked:played] for k, v in changed.items()}
            checked = played
            for key in [key for key in reversed(news) if key not in clocks][:most]:
                relation = "is" if isinstance(news[key], bool | None) else "=="
                yield f"assert d.state()[{_literal(key)}] {relation} {_literal(news[key])}"

        groups = deque(
            list(group) for _, group in groupby(self._telling(inputs), lambda each: each.tick)
        )
        while groups:
            first = groups[0][0]
            if first.tick > played:
                yield f"d.step({first.tick - played})"
            lines, played = self._gesture(groups)
            yield from lines
            if first.call not in ("pointer_move", "stick"):
                yield from checks(_MAX_CHECKS)
        if self.ticks > played:
            yield f"d.step({self.ticks - played})"
        played = self.ticks
        yield from checks(None)

    def _telling(self, inputs: Sequence[Input]) -> Iterator[Input]:
        """Less the moves of a pointer that only hovers, unless the game or a key follows them."""
        held = False
        for each, following in zip(inputs, [*inputs[1:], None], strict=False):
            held = each.call == "pointer_down" or (held and each.call != "pointer_up")
            rests = following is not None and following.call in ("key_down", "pad_down")
            if each.call != "pointer_move" or held or rests or each.tick in self._source.acted_at:
                yield each

    def _gesture(self, groups: deque[list[Input]]) -> tuple[list[str], int]:
        """Take the next click, press or tick's inputs. Returns its lines, and the tick after it."""
        first, ahead = groups[0][0], list[Input]()
        name = self._buttons.get(first.tick) if first.call == "pointer_down" else None
        for taken, group in enumerate(groups, 1):
            ahead += [each for each in group if not (name and _slips(first, each))]
            if len(ahead) < 2:
                continue
            last = ahead[1]
            held = last.tick - first.tick
            if len(ahead) == 2 and (first.call, last.call) == ("pointer_down", "pointer_up"):
                ticks = {"ticks": held} if held else {}
                click = _call("click_at", *first.arguments, **ticks)
                line = f"{_call('get', name)}{_call('click', **ticks)[1:]}" if name else click
                end = last.tick + 1
            elif len(ahead) == 2 and first.call == "key_down" and last[1:] == ("key_up", first[2]):
                line = _call("press", *first.arguments, **{"ticks": held} if held > 1 else {})
                end = first.tick + max(1, held)
            else:
                break
            for _ in range(taken):
                groups.popleft()
            return [line], end
        calls = [_call(each.call, *each.arguments) for each in groups.popleft()]
        if len(calls) > 1 or first.call == "resize":
            calls = ["with d.at_once():", *(f"    {call}" for call in calls)]
        return calls, first.tick + 1


def _slips(press: Input, move: Input) -> bool:
    return move.call == "pointer_move" and all(
        abs(float(a) - float(b)) <= _CLICK_SLACK
        for a, b in zip(press.arguments, move.arguments, strict=True)
    )


def _simple_values(state: Any) -> dict[str, Any]:
    return {k: v for k, v in codec.plain(state).items() if isinstance(v, int | str | None)}


def _call(method: str, *arguments: object, **named: object) -> str:
    given = [*map(_literal, arguments), *(f"{key}={value}" for key, value in named.items())]
    return f"d.{method}({', '.join(given)})"


def _literal(value: object) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return repr(value).removesuffix(".0")
