"""The old name of the pytest plugin."""

from pytest_fivefold import *  # noqa: F403
