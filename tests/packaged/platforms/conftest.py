import pytest

from tests.packaged.helpers import archive_of, build, unpack


@pytest.fixture(scope="session")
def unpacked(checkout, once, tmp_path_factory):
    """unpacked("windows-x64") is a new copy of that build, from one run of `make dist`."""
    once("every-platform", lambda _: build(checkout))
    return lambda system: unpack(archive_of(checkout, system), tmp_path_factory.mktemp(system))
