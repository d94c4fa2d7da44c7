"""Mutated files are refused with a reason, or else they play and draw."""

import faulthandler
from collections import Counter
from contextlib import contextmanager, suppress

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, given
from hypothesis import settings as examples

from games.catalog import GAMES
from games.core import codec
from games.core.errors import FivefoldError
from games.core.session import Session
from games.core.sim import replay
from games.core.sim.rules import ticks
from games.core.sim.run import Run, SavedRun
from games.core.storage import saves, settings
from games.host.notices import drop_unknown_remaps
from games.host.tick_sources import BotSource, PlayerSource
from games.testing import Driver
from tests.faults import formats
from tests.faults.helpers import SMALL, alone, every_game, scale
from tests.faults.mutations import Mutator

HANG_SECONDS = 120


def counts(quick, long):
    return pytest.mark.parametrize(
        "count", [quick, pytest.param(scale(long), marks=pytest.mark.soak)]
    )


def attack(title, mutator, count, check):
    tally = Counter()

    @examples(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(mutator.mutants())
    def survives(data):
        with no_hang():
            tally[check(data)] += 1

    survives()
    print(f"\n{tally.total():,} mutated {title}: {dict(tally)}")
    assert tally.total() == count and len(tally) > 1


@contextmanager
def no_hang():
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def moments(game, count):
    """Sessions from all through a game, by a good bot and a random one, and its worst crowd."""
    for bot in (None, "random"):
        source = BotSource(game, 2, bot)
        for _ in range(min(count // 10, 16)):
            for _ in range(ticks(11.3 if count < 100 else 23.7)):
                source.advance()
            yield source.session
    source.session.run = Run(game.id, game.rules, SavedRun(seed=1, state=game.crowded(1)))
    yield source.session


def brief(session):
    """The session with a fresh log of its next second, which keeps each file small."""
    rules, save = (
        session.rules,
        codec.restore(codec.snapshot(formats.save_of(session)), saves.save_type(session.rules)),
    )
    save.runs["main"].log = None
    session, bot = Session(rules, save, seed=1), GAMES_BY_ID[save.game].bots["random"](1)
    for _ in range(ticks(1)):
        session.tick(bot.act(session.run.state))
    return session


def with_a_replaced_run(session):
    session.restart()
    session.tick([])
    if session.replaced:
        session.bring_back(session.replaced[0])
    return session


GAMES_BY_ID = {game.id: game for game in GAMES}


def is_new(seen, *parts):
    """Many mutants differ only where no picture could tell. Each picture is drawn once."""
    known = len(seen)
    seen.add(hash(msgspec.json.encode(parts)))
    return len(seen) > known


@every_game
@counts(quick=15, long=12_000)
def test_saves(game, count):
    late = formats.late_save(game)
    files = [
        msgspec.json.encode(formats.save_of(with_a_replaced_run(brief(session))))
        for group in (
            moments(game, count),
            [Session(game.rules, saves.decode(late, game.id, game.rules), seed=1)],
        )
        for session in group
    ]
    seen = set()

    def check(data):
        reader = saves.SaveReader(game.id, game.rules)
        try:
            reader.read(data)
        except FivefoldError:
            return "refused"
        app, save = driver.app, reader.save
        if reader.lost:
            saves.decode(msgspec.json.encode(save), game.id, game.rules)
            return "read in part"
        if is_new(seen, save.records):
            app.store.write(save)
            app.leave()
            app.menus.open_records(game, save, app.store)
            driver.advance(0.02)
        session, bot = Session(game.rules, save, seed=1), game.bots["random"](len(seen))
        if is_new(seen, session.run.state, save.progress):
            app.present(game, PlayerSource(session))
            driver.advance(0.02)
            driver.screenshot()
        for _ in range(ticks(2)):
            session.tick(bot.act(session.run.state))
        session.keep_time(2e9, 0)
        if app.session is session:
            driver.advance(0.02)
        for _ in ("as it is", "restarted"):
            saves.decode(msgspec.json.encode(formats.save_of(session)), game.id, game.rules)
            session.restart()
        for replaced in session.replaced[-1:]:
            with suppress(codec.Unreadable):
                session.bring_back(replaced)
            session.tick([])
        app.session = None
        return "accepted"

    with alone(game) as driver:
        attack(f"saves of {game.id}", Mutator(files, formats.save_shape(game)), count, check)


@every_game
@counts(quick=15, long=3_000)
def test_replays(game, count):
    files = [
        msgspec.json.encode(brief(session).run.latest_play()) for session in moments(game, count)
    ]
    seen = set()

    def check(data):
        try:
            recording = replay.decode(data, {game.id: game.rules})
        except replay.ReplayError:
            return "refused"
        recording.ticks = min(recording.ticks, ticks(5))  # It may now claim to go on for hours.
        if is_new(seen, recording.start):
            driver.app.watch(recording)
            driver.advance(0.02)
            driver.screenshot()
        try:
            replay.verify(game.rules, recording)
        except replay.ReplayError:
            return "played, and found altered"
        return "verified"

    with alone(game) as driver:
        attack(f"replays of {game.id}", Mutator(files, formats.replay_shape(game)), count, check)


@counts(quick=15, long=25_000)
def test_settings(count):
    files = []
    for game in GAMES:
        remaps = {b.name: settings.Remap([*b.keys], [*b.pad]) for b in game.bindings[:2]}
        chosen = settings.Settings(window_position=(40, 40), bindings={game.id: remaps})
        files.append(settings.encode(chosen))
    seen = set()

    def check(data):
        chosen, complaints = settings.decode(data)
        complaints += drop_unknown_remaps(chosen, GAMES)
        assert all(complaint.isprintable() for complaint in complaints)
        assert settings.decode(settings.encode(chosen)) == (chosen, [])
        if is_new(seen, chosen):
            app = driver.app
            for name, value in msgspec.structs.asdict(chosen).items():
                setattr(app.settings, name, value)
            app.apply_settings()
            driver.open(next(iter(chosen.bindings), GAMES[-1].id))
            driver.press("escape")
            app.menus.open_settings(GAMES)
            driver.advance(0.02)
            driver.screenshot()
        return "with a message" if complaints else "accepted"

    with Driver(SMALL) as driver:
        attack("settings", Mutator(files, formats.shape(settings.Settings)), count, check)
