import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.names import is_showable
from games.kit.input.line_editor import EDITING_KEYS, Keystroke, LineEditor


def edited(text, *steps):
    """Steps that start with < are keys, and with <+ keys with Shift. The caret shows as |."""
    copied = []
    line = LineEditor(text, 8, copied.append)
    for step in steps:
        is_key = step.startswith("<")
        key = Keystroke(key=step.lstrip("<+"), shift="+" in step)
        line.apply(key if is_key else Keystroke(step))
    return f"{line.text[: line.caret]}|{line.text[line.caret :]}", copied


@pytest.mark.parametrize(
    ("text", "steps", "result"),
    [
        ("Old", ["N"], "N|"),
        ("Old", ["<backspace"], "|"),
        ("Ana", ["<arrow_right", "<arrow_left", "n"], "Ann|a"),
        ("Ana", ["<home", "<delete", "<backspace"], "|na"),
        ("Anna", ["<end", "<+arrow_left", "<+arrow_left", "y"], "Any|"),
        ("", ["far too long a name"], "far too |"),
        ("abcdefg", ["<home", "123"], "1|abcdefg"),
        ("", [" a\tb\x1b\ud800\r\n"], "a b|"),
        ("नमि", ["<end", "<arrow_left"], "न|मि"),
        ("नमि", ["<end", "<backspace"], "नम|"),
        ("Old", [""], "Old|"),
    ],
)
def test_editing(text, steps, result):
    assert edited(text, *steps) == (result, [])


def test_copy_and_cut_take_the_selection():
    assert edited("Anna", "<copy", "<home", "<+arrow_right", "<cut") == ("|nna", ["Anna", "A"])


KEYS = st.sampled_from([*EDITING_KEYS, "select_all", "cut"])


@given(
    st.lists(st.builds(Keystroke, st.text()) | st.builds(Keystroke, key=KEYS, shift=st.booleans()))
)
def test_the_text_stays_one_short_line_with_the_caret_in_it(keystrokes):
    line = LineEditor("Ana", 8, lambda text: None)
    for keystroke in keystrokes:
        line.apply(keystroke)
        assert 0 <= line.caret <= len(line.text) <= 8
        assert all(map(is_showable, line.text))
