"""A Hypothesis strategy that damages real files, half in their bytes and half in their values."""

import json
from collections import defaultdict

from hypothesis import strategies as st

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=40),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


def places(value, path=()):
    """Every place in a document, with a kind that is alike for all the items of a list."""
    items = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, item in items:
        here = (*path, key)
        yield tuple(step for step in here if isinstance(step, str)), type(key), here, item
        yield from places(item, here)


def extremes(shape):
    """By the name of a field: its bounds, and the words that it accepts."""
    found = defaultdict(list)
    for _, _, path, item in places(shape):
        names = [path[at + 1] for at, step in enumerate(path[:-1]) if step == "fields"]
        if names and path[-1] in ("ge", "le", "gt", "lt"):
            found[names[-1]].append(item)
        elif names and path[-1] in ("cls", "values") and isinstance(item, list):
            found[names[-1]] += item
    return found


class Mutator:
    def __init__(self, files, shape):
        self.files, self.extremes = files, extremes(shape)
        self.paths, self.seen = [], defaultdict(list)
        for data in files:
            paths = defaultdict(list)
            for names, key_type, path, item in places(json.loads(data)):
                paths[names, key_type].append(path)
                self.seen[names, key_type].append(item)
            self.paths.append(list(paths.items()))

    def mutants(self):
        return st.composite(lambda draw: self._mutant(draw))()

    def _mutant(self, draw):
        def pick(options):
            # Hypothesis favours small numbers, which would favour the top of each file.
            return options[draw(st.integers(0, 1 << 16)) * 2654435761 % 1000003 % len(options)]

        number = pick(range(len(self.files)))
        data = self.files[number]
        if pick([False, True]):
            at = pick(range(len(data)))
            return data[:at] + draw(st.binary(max_size=3)) + data[at + pick([0, 1, 9, len(data)]) :]
        document = json.loads(data)
        edits = [pick(self.paths[number]) for _ in range(pick([1, 1, 2, 3]))]
        edits = {pick(paths): kind for kind, paths in edits}
        # From the deepest and the last, so that no edit moves the place of the next.
        for path in sorted(edits, key=lambda path: (len(path), f"{path[-1]:>9}"), reverse=True):
            holder = document
            for step in path[:-1]:
                holder = holder[step]
            self._edit(draw, pick, holder, path[-1], edits[path])
        return json.dumps(document, separators=(",", ":")).encode()

    def _edit(self, draw, pick, holder, key, kind):
        old, bounds = holder[key], self.extremes.get(kind[0][-1])
        match pick(["borrow", "borrow", "bound", "bound", "stretch", "stretch", "junk", "drop"]):
            case "drop":
                del holder[key]
            case "junk":
                holder[key] = draw(ANYTHING)
            case "bound" if bounds and not isinstance(old, list):
                holder[key] = pick(bounds)
            case "stretch" if type(old) in (int, float):
                holder[key] = pick([0, old + 1, old - 1, -old, old * 2, old * 1000])
            case "stretch" | "bound" if isinstance(old, list):
                holder[key] = pick([[], old[:-1], old[::-1], old * 2, old[:1] * 50])
            case "stretch" | "bound" if isinstance(old, bool):
                holder[key] = not old
            case _:
                holder[key] = pick(self.seen[kind])
