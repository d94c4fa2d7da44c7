"""Remakes what follows from the games' looks and data: python -m scripts.refresh

That is docs/states.md, our own snapshots, and the README's GIF.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from games.testing import Sim
from scripts import state_reference

ROOT = Path(__file__).parents[1]
GAME, SEED, SECONDS = "tower-swap", 3, 5


def python(*arguments: object) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], cwd=ROOT, check=True)


def make_gif() -> None:
    sim = Sim(GAME, SEED)
    if not sim.autoplay(until=lambda state: state["day"] >= 10 and len(state["dragons"]) >= 3):
        sys.exit("The bot never reaches the GIF's fight: choose another seed.")
    start = sim.seconds
    sim.autoplay(seconds=SECONDS)
    with TemporaryDirectory() as folder:
        os.environ["FIVEFOLD_HOME"] = folder  # Or it would show your own avatar and settings.
        sim.save_replay(replay := Path(folder, "replay.json"))
        options = "--from", start, "--size", "768x432", "--video", "docs/pictures/play.gif"
        python("main.py", "replay", replay, *options)


if __name__ == "__main__":
    state_reference.PAGE.write_text(state_reference.page(), encoding="utf-8")
    python("-m", "pytest", "-q", "tests/test_looks.py", "--fivefold-update")
    make_gif()
