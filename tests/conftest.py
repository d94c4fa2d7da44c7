import gc

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=25,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _quick_collections():
    """Building a screen collects garbage, which would else walk all that earlier tests kept."""
    gc.collect()
    gc.freeze()
