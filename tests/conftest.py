import gc
import os
from subprocess import CompletedProcess

# As in the app: numpy's idle threads would spin on the cores that the other workers need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import HealthCheck, settings

from games import testing
from games.cli import commands, running
from games.cli.main import main
from games.template.game import GAME as TEMPLATE
from games.testing import Driver

LARGE = (1920, 1080), (3840, 2160)

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=25,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A window larger than 1280x800 has the same layout in more pixels, and takes far longer."""
    for item in items:
        if hasattr(item, "callspec") and item.callspec.params.get("size") in LARGE:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _quick_collections():
    """Building a screen collects garbage, which would else walk all that earlier tests kept."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def fivefold(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, offscreen, which is far cheaper than starting another."""

    def shared_engine(size, **_):
        Driver(size, games=[TEMPLATE]).close()
        return testing.driver._engine()

    def run(*arguments, games=()):
        for game in games:
            monkeypatch.setitem(running.BY_ID, game.id, game)
        try:
            status = main([*map(str, arguments)])
        except SystemExit as request:
            status = request.code
        return CompletedProcess(arguments, status, *capsys.readouterr())

    for module in (running, commands):
        monkeypatch.setattr(module, "Engine", shared_engine)
    monkeypatch.setenv("FIVEFOLD_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return run
