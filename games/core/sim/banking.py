"""Adding a run to the progress exactly once, even if it is abandoned and taken up again."""

from contextlib import suppress
from typing import Any

import msgspec

from games.core import codec
from games.core.sim.rules import Progress, Rules, State


def bank(
    rules: Rules[State, Progress], progress: Progress, state: State, counted: State | None
) -> None:
    """`counted` is an earlier state of the same run that the progress already includes."""
    if counted is None:
        rules.bank_run(progress, state)
        return
    then, now = (codec.plain(banked(rules, progress, each)) for each in (counted, state))
    gained = codec.snapshot(_add_difference(codec.plain(progress), then, now))
    with suppress(msgspec.ValidationError):  # A gain that fits no progress is not paid.
        overwrite(progress, codec.restore(gained, rules.progress_type))


def banked(rules: Rules[State, Progress], progress: Progress, state: State) -> Progress:
    """What the progress would be with the run added."""
    copy = codec.clone(progress)
    rules.bank_run(copy, codec.clone(state))
    return copy


def overwrite(progress: Any, other: Any) -> None:
    """In place, since the game's screen holds the same object."""
    for name in progress.__struct_fields__:
        setattr(progress, name, getattr(other, name))


def _add_difference(have: Any, then: Any, now: Any) -> Any:
    if have == then:  # Banking it again changes nothing, as with a best or a set.
        return now
    if all(type(value) in (int, float) for value in (have, then, now)):
        return have + now - then
    if all(isinstance(value, dict) for value in (have, then, now)):
        merged = {key: _add_difference(have.get(key), then.get(key), now[key]) for key in now}
        return have | {key: value for key, value in merged.items() if value is not None}
    return have
