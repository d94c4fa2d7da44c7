"""Makes the README's GIF from a bot's replay, with `--video`: python -m scripts.readme_gif"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from games.cli.main import main
from games.testing import Sim

GIF = Path(__file__).parents[1] / "docs/pictures/play.gif"
GAME, SEED, SECONDS = "tower-swap", 3, 5


def is_a_good_start(state) -> bool:
    return state["day"] >= 10 and len(state["dragons"]) >= 3


if __name__ == "__main__":
    sim = Sim(GAME, SEED)
    if not sim.autoplay(until=is_a_good_start):
        sys.exit("The bot never gets that far: choose another seed.")
    start = sim.seconds
    sim.autoplay(seconds=SECONDS)
    with TemporaryDirectory() as folder:
        sim.save_replay(replay := Path(folder, "replay.json"))
        arguments = "replay", replay, "--from", start, "--to", start + SECONDS, "--video", GIF
        sys.exit(main([*map(str, arguments), "--size", "768x432"]))
