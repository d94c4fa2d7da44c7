"""A Sim's speed and a replay's seeks, in CPU time: python -m tests.benchmarks.replays"""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from games.catalog import GAMES
from games.testing import Driver, Sim


def timed(call, *arguments, **options):
    start = process_time()
    result = call(*arguments, **options)
    return process_time() - start, result


if __name__ == "__main__":
    print(f"{'game':<16}{'run s':>8}{'x real time':>13}{'load s':>8}{'seek ms':>9}{'worst':>7}")
    with TemporaryDirectory() as folder, Driver() as driver:
        for game in GAMES:
            sim, path = Sim(game, seed=1), Path(folder, "run.json")
            playing, _ = timed(sim.autoplay, seconds=20 * 60)
            sim.save_replay(path)
            loading, playback = timed(driver.replay, path)
            places = (Random(n).uniform(0, playback.duration) for n in range(12))
            seeks = [1000 * timed(playback.seek, place)[0] for place in places]
            print(
                f"{game.id:<16}{sim.seconds:>8.0f}{sim.seconds / playing:>13,.0f}{loading:>8.2f}"
                f"{median(seeks):>9.0f}{max(seeks):>7.0f}"
            )
