import os
import subprocess

import pytest

from tests.real_window import FROM_SOURCE


@pytest.fixture
def new_process(tmp_path):
    """For what `fivefold` cannot show: the process's own streams, environment and engine."""

    def run(*arguments, stdout=subprocess.PIPE, **env):
        env = {**os.environ, "FIVEFOLD_HOME": str(tmp_path / "home"), "DISPLAY": "", **env}
        command = [*FROM_SOURCE, *map(str, arguments)]
        return subprocess.run(
            command, env=env, cwd=tmp_path, stdout=stdout, stderr=subprocess.PIPE, text=True
        )

    return run
