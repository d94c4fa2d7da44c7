"""Markdown tables, and their places on the page."""

import math
import re

from tests.real_window import ROOT

PAGE = ROOT / "docs/performance.md"


def cell(value):
    return f"{value:,.{0 if value >= 30 else 1}f}" if isinstance(value, float) else str(value)


def goal(value, least=0, most=math.inf):
    return cell(value) if least <= value <= most else f"**{cell(value)}, missed**"


def table(head, rows):
    return "".join(
        f"| {' | '.join(map(cell, row))} |\n" for row in (head, ["---"] * len(head), *rows)
    )


def record(name, text):
    """Put a table in place of the one that follows the page's comment with this name."""
    place = re.compile(rf"(<!-- {name} -->\n)(\|.*\n)*")
    page, found = place.subn(lambda match: match[1] + text, PAGE.read_text(encoding="utf-8"))
    assert found == 1, f"{PAGE.name} has no place for {name}"
    PAGE.write_text(page, encoding="utf-8")
    return text
