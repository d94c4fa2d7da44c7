import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from games.core import codec
from games.core.codec import DEEPEST, MAX_BYTES, MAX_VALUES, Unreadable


class Spot(Struct):
    x: float


def test_a_hash_follows_the_value_and_not_how_it_is_held():
    assert codec.digest(Spot(0)) == codec.digest(Spot(0.0)) != codec.digest(Spot(0.1))


def test_a_snapshot_does_not_follow_later_changes():
    spot = Spot(1.5)
    frozen, spot.x = codec.snapshot(spot), 2
    assert codec.restore(frozen, Spot) == Spot(1.5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_any_encoding_that_notepad_offers_is_read(encoding):
    assert codec.check_limits('{"a": "é"}'.encode(encoding)) == '{"a": "é"}'.encode()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: b" \r\n", "empty"),
        (lambda: b'"\xe9"', "not Unicode"),
        (lambda: b" " * MAX_BYTES + b"1", "limit of 16 MiB"),
        (lambda: b"[" + b"0," * MAX_VALUES + b"0]", "limit of 1,500,000 values"),
        (lambda: b'{"a":' * (DEEPEST + 1), "limit of 32 levels"),
    ],
)
def test_what_is_refused_is_named(data, reason):
    with pytest.raises(Unreadable, match=reason):
        codec.check_limits(data())


@given(st.text('[]{}",\\a'), st.integers(DEEPEST - 1, DEEPEST + 1))
def test_depth_is_counted_exactly_whatever_the_strings_hold(text, depth):
    value = text * 40
    for level in range(depth):
        value = [text, value] if level % 2 else {text: value}
    data = json.dumps(value).encode()
    if depth <= DEEPEST:
        assert codec.check_limits(data) == data
    else:
        with pytest.raises(Unreadable, match="nested"):
            codec.check_limits(data)
