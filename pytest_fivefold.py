"""The pytest plugin: the `driver` fixture, `--fivefold-trace` and `--fivefold-update`.

pytest loads it in every project on a computer that has Fivefold, and another project may have a
`games` package of its own. So it lies outside ours, and imports ours only when it is used.
"""

import re
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

import pytest

if TYPE_CHECKING:
    from games.testing import Driver
    from games.testing.trace import Trace

TRACES = "fivefold-traces"
_TRACE: "pytest.StashKey[Trace]" = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fivefold")
    for option, effect in (
        ("--fivefold-trace", f"leave a page in {TRACES}/ for each failed test that used a Driver"),
        ("--fivefold-update", "accept the present pictures as the new snapshots"),
    ):
        group.addoption(option, action="store_true", help=effect)


def pytest_configure(config: pytest.Config) -> None:
    if config.option.fivefold_update:
        patch = pytest.MonkeyPatch()
        patch.setenv("FIVEFOLD_UPDATE", "1")
        config.add_cleanup(patch.undo)


@pytest.fixture
def driver(tmp_path: Path) -> Iterator["Driver"]:
    """The app on its launcher, at 1280x720, with an empty data folder."""
    from games.testing import Driver

    with Driver(home=tmp_path / "home") as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    if not item.config.option.fivefold_trace:
        return (yield)
    from games.testing.trace import tracing

    _page_of(item).unlink(missing_ok=True)
    with tracing() as item.stash[_TRACE]:
        result = yield
    del item.stash[_TRACE]
    return result


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: "pytest.CallInfo[None]"
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    trace = item.stash.get(_TRACE, None)
    if report.failed and trace and trace.steps:
        from games.testing.trace_page import render

        page = _page_of(item)
        failure = call.excinfo.exconly() if call.excinfo else report.longreprtext
        try:
            page.parent.mkdir(exist_ok=True)
            page.write_bytes(render(trace, item.nodeid, failure))
            report.sections.append(("Fivefold trace", str(page)))
        except OSError as error:
            report.sections.append(("Fivefold trace", f"cannot write {page}: {error.strerror}"))
    return report


def _page_of(item: pytest.Item) -> Path:
    """The checksum tells apart tests whose names differ only in what a file's name cannot hold."""
    name = re.sub(r"[^\w-]+", "-", item.name, flags=re.ASCII).strip("-")[:100]
    checksum = crc32(item.nodeid.encode(errors="replace"))
    return item.config.invocation_params.dir / TRACES / f"{name}-{checksum:08x}.html"
