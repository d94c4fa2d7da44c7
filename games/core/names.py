"""Names that people choose, and other text from outside, made safe to show anywhere."""

import re
import unicodedata

from games.core.errors import FivefoldError

LONGEST_NAME = 20
JOINERS = "\u200c\u200d"
"""Unseen themselves, they join or part letters. Persian and Sinhala are spelt with them."""
_IDLE_JOINERS = re.compile(f"(?<![\u0600-\u0dff])[{JOINERS}]")


def is_showable(character: str) -> bool:
    return character.isprintable() or character in JOINERS


def printable(text: str, longest: int = 200) -> str:
    """One line with no controls, escapes, direction marks or lone surrogates."""
    spaced = " ".join(text[: 4 * longest].split())
    line = " ".join(_IDLE_JOINERS.sub("", "".join(filter(is_showable, spaced))).split())
    line = unicodedata.normalize("NFC", line)
    return line if len(line) <= longest else line[: longest - 1] + "…"


def chosen_name(text: str) -> str:
    """A name as it will be stored. It is only ever text: no file is called by it."""
    name = printable(text)
    if not name:
        raise FivefoldError("a name needs at least one letter, digit or sign")
    if len(name) > LONGEST_NAME:
        raise FivefoldError(f"a name can have at most {LONGEST_NAME} characters")
    return name


def shown_name(text: str) -> str:
    """A name that was read from a file, whatever it holds."""
    return printable(text, LONGEST_NAME) or "Nameless"


def sentence(clause: str) -> str:
    """An error's message, as the app shows it."""
    return f"{clause[:1].upper()}{clause[1:]}."
