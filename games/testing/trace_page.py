"""A trace as one HTML page, which loads nothing and runs no script."""

import json
from base64 import b64encode
from html import escape
from typing import Any

import msgspec

from games.testing.trace import Step, Trace

_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
:root { color-scheme: dark }
body { margin: 0; background: #0b0c1e; color: #f5f3ff; font: 15px/1.45 system-ui, sans-serif }
header, main { padding: 12px 20px }
h1 { margin: 0 0 6px; font-size: 19px; overflow-wrap: anywhere }
h2 { margin: 14px 0 4px; font-size: 13px; color: #aab0d6; text-transform: uppercase }
a { color: #ffcf4a } summary { cursor: pointer } small { color: #aab0d6 }
pre, label, td { font: 13px/1.4 ui-monospace, monospace; overflow-wrap: anywhere }
pre { margin: 6px 0; padding: 8px 10px; white-space: pre-wrap; background: #181a38 }
.error { color: #ff9d8a }
main { display: grid; grid-template-columns: minmax(200px, 24%) 1fr; gap: 0 20px }
input { position: fixed; top: 0; opacity: 0 }
label { grid-column: 1; padding: 5px 10px; border-left: 3px solid #34386e; cursor: pointer }
label:hover, :checked + label { background: #2a2d5c }
:checked + label { border-color: #ffcf4a }
section { display: none; grid-area: 1 / 2 / span 999; position: sticky; top: 8px }
section { align-self: start; min-width: 0; max-height: 98vh; overflow: auto }
:checked + label + section { display: block }
img { display: block; max-width: 100%; max-height: 56vh }
ul { display: flex; flex-wrap: wrap; gap: 5px; margin: 0; padding: 0; list-style: none }
li { padding: 1px 9px; border-radius: 6px; background: #22254f }
td { padding: 1px 14px 1px 0; vertical-align: top } td:first-child { white-space: nowrap }
</style>
"""


def render(trace: Trace, title: str, failure: str) -> bytes:
    """Whatever comes from the test or the game is escaped."""
    about = [f"{trace.steps[-1].number} steps. Choose one, or use the arrow keys."]
    if trace.steps[0].number > 1:
        about.append(f"The last {len(trace.steps)} are kept.")
    if trace.replay:
        link = _data("application/json", msgspec.json.encode(trace.replay))
        about.append(
            f'<a download="replay.json" href="{link}">Save the replay</a>, and watch it with '
            "<code>fivefold replay replay.json</code>."
        )
    parts = [
        f"{_HEAD}<title>{escape(title)}</title><header><h1>{escape(title)}</h1>",
        f'<pre class="error">{escape(failure)}</pre>{" ".join(about)}</header><main>',
    ]
    before = None
    for step in trace.steps:
        parts.append(_step(step, before, chosen=step is trace.steps[-1]))
        before = step.state
    return "\n".join([*parts, "</main></html>"]).encode(errors="replace")


def _step(step: Step, before: Any, *, chosen: bool) -> str:
    parts = [
        f'<input type="radio" name="step" id="step{step.number}"{" checked autofocus" * chosen}>',
        f'<label for="step{step.number}" class="{"error" * bool(step.error)}">',
        f"{step.number}. {escape(step.call)} <small>{escape(step.place)}</small></label><section>",
    ]
    if step.jpeg:
        parts.append(f'<img alt="After this step" src="{_data("image/jpeg", step.jpeg)}">')
    if step.error:
        parts.append(f'<pre class="error">{escape(step.error)}</pre>')
    for heading, texts in (("Buttons", step.buttons), ("Texts", step.texts)):
        items = "".join(f"<li>{escape(text)}</li>" for text in texts)
        parts.append(f"<h2>{heading}</h2><ul>{items}</ul>")
    if step.state is not None:
        rows = "".join(
            f"<tr><td>{escape(key)}<td>{_brief(before[key])} → {_brief(value)}"
            for key, value in step.state.items()
            if before and before.get(key, value) != value
        )
        whole = "\n".join(f"{key}: {_json(value)}" for key, value in step.state.items())
        parts.append(f"<h2>State</h2><table>{rows}</table>")
        parts.append(f"<details><summary>All of it</summary><pre>{escape(whole)}</pre></details>")
    return "".join([*parts, "</section>"])


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _brief(value: object) -> str:
    text = _json(value)
    return escape(text if len(text) <= 50 else f"{text[:49]}…")


def _data(kind: str, contents: bytes) -> str:
    return f"data:{kind};base64,{b64encode(contents).decode()}"
