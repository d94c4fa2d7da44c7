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


def speed(game, bot):
    """The median over three seeds, in times real time."""
    sims = [Sim(game, seed) for seed in (7, 8, 9)]
    spent = [timed(sim.autoplay, bot, seconds=20 * 60)[0] for sim in sims]
    return median(sim.seconds / seconds for sim, seconds in zip(sims, spent, strict=True))


if __name__ == "__main__":
    for game in GAMES:
        speeds = (f"{bot} {speed(game, bot):,.0f}" for bot in list(game.bots)[:3])
        print(f"{game.id}, times real time:", ", ".join(speeds))
    print(f"{'game':<16}{'run s':>8}{'load s':>8}{'seek ms':>9}{'worst':>7}")
    with TemporaryDirectory() as folder, Driver() as driver:
        for game in GAMES:
            sim, path = Sim(game, seed=1), Path(folder, "run.json")
            sim.autoplay(seconds=20 * 60)
            sim.save_replay(path)
            loading, playback = timed(driver.replay, path)
            places = (Random(n).uniform(0, playback.duration) for n in range(12))
            seeks = [1000 * timed(playback.seek, place)[0] for place in places]
            print(
                f"{game.id:<16}{sim.seconds:>8.0f}{loading:>8.2f}"
                f"{median(seeks):>9.0f}{max(seeks):>7.0f}"
            )
