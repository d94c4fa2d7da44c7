"""Past the limits a file is refused in little memory, and below them the cost is linear."""

import gc
import json
import os
import time
import tracemalloc
from itertools import pairwise

import msgspec
import pytest

from games.catalog import GAMES
from games.core import codec
from games.core.codec import DEEPEST, MAX_BYTES, MAX_VALUES
from games.core.errors import FivefoldError
from games.core.files import read_at_most
from games.core.sim import replay
from games.core.sim.replay import MAX_MOVES
from games.core.storage import saves
from games.kit.menus.folder_dialog import subfolders
from tests.core.desk import Desk
from tests.faults import formats
from tests.faults.helpers import every_game
from tests.sample_game import GAME

MIB = 1 << 20
OVER_A_LIMIT = {
    "a gigabyte": lambda file: file.truncate(1 << 30),
    "too many values": lambda file: file.write(b"[" + b"{}," * (MAX_BYTES // 4) + b"{}]"),
    "too deep": lambda file: file.write(b"[" * (MAX_VALUES - 1)),
}


def cost(work):
    """Seconds of CPU at best, and the most memory that was in use."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    gc.collect()  # It empties the pools of spare tuples, whose reuse would go uncounted.
    tracemalloc.start()
    try:
        work()
        return min(times), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", OVER_A_LIMIT)
def test_a_file_over_a_limit_is_refused_in_little_memory(kind, tmp_path):
    def refuse():
        with pytest.raises(replay.ReplayError, match="limit"):
            replay.read(desk.path, {})

    with Desk(tmp_path, GAME) as desk:
        desk.path.parent.mkdir(parents=True)
        with desk.path.open("wb") as file:
            OVER_A_LIMIT[kind](file)
        assert cost(refuse)[1] < 4 * MAX_BYTES
        assert desk.load().runs == {}
    assert "limit" in desk.told[0]


def with_moves(game, count):
    """A late save whose log has so many of the game's longest action."""
    save = json.loads(formats.late_save(game))
    log = codec.plain(formats.played(game, 30, encore=False).run.replay())
    longest = max((move for _, move in log["moves"]), key=lambda move: len(json.dumps(move)))
    log |= {"ticks": count, "hashes": [], "moves": [[tick, longest] for tick in range(count)]}
    save["runs"]["main"]["log"] = log
    return msgspec.json.encode(save), msgspec.json.encode(log)


@every_game
def test_the_fullest_save_that_can_be_written_is_within_the_limits(game):
    save, log = with_moves(game, MAX_MOVES // 100)
    # Two slots, each with a full log.
    assert len(save) + 2 * 100 * len(log.split(b'"moves"')[1]) < MAX_BYTES
    assert sum(map((save + 2 * 100 * log.split(b'"moves"')[1]).count, b"[{,")) < MAX_VALUES
    assert codec.check_limits(b"[" * (DEEPEST // 2) + save + b"]" * (DEEPEST // 2))


@pytest.mark.soak
@every_game
def test_time_and_memory_grow_linearly(game):
    rows = []
    for count in (1_000, 10_000, MAX_MOVES):
        save, log = with_moves(game, count)
        rows.append(
            (
                *cost(lambda save=save: saves.decode(save, game.id, game.rules)),
                *cost(lambda log=log: replay.decode(log, {game.id: game.rules})),
            )
        )
        print(
            f"\n{game.id}, {count:,} actions, {len(save) >> 10} KiB:",
            "save {:.1f} ms, {:.2f} MiB; replay {:.1f} ms, {:.2f} MiB".format(
                *(figure * unit for figure, unit in zip(rows[-1], (1e3, 1 / MIB) * 2, strict=True))
            ),
            end="",
        )
    assert all(most[1] < 12 * fewer[1] for fewer, most in pairwise(rows))


@pytest.mark.soak
def test_what_the_worst_files_cost(tmp_path):
    def refuse():
        with pytest.raises(FivefoldError):
            saves.decode(read_at_most(path, MAX_BYTES), game.id, game.rules)

    path, game = tmp_path / "save.json", next(g for g in GAMES if g.id == "citadel-rush")
    lanes = (
        b'{"version":1,"game":"citadel-rush","runs":{"a":{"tick":0,"state":{"lanes":[%s{}]}}}}'
        % (b"{}," * (MAX_VALUES // 2 - 9))
    )
    for kind, write in (OVER_A_LIMIT | {"just within": lambda file: file.write(lanes)}).items():
        with path.open("wb") as file:
            write(file)
        seconds, memory = cost(refuse)
        print(f"\n{kind}: refused in {seconds * 1e3:.0f} ms and {memory / MIB:.0f} MiB", end="")
        assert memory < 160 * MIB


def test_the_folder_browser_finds_every_folder_among_many_files(tmp_path):
    for number in range(20):
        (tmp_path / f"folder {number:02}").mkdir()
    (tmp_path / "file").touch()
    for number in range(20_000):
        os.link(tmp_path / "file", tmp_path / str(number))
    assert [path.name for path in subfolders(tmp_path)] == [f"folder {n:02}" for n in range(20)]
