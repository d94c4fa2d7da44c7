import os
import resource
import subprocess

from tests.real_window import FROM_SOURCE


def test_a_picture_too_large_for_the_memory_gets_one_line(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1_500_000_000,) * 2)

    command = (*FROM_SOURCE, "demo", "tower-swap", "--offscreen", "--size", "8192x8192")
    env = {**os.environ, "FIVEFOLD_HOME": str(tmp_path)}
    done = subprocess.run(command, env=env, preexec_fn=cap, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith("fivefold: not enough memory for a picture of 8192x8192")
