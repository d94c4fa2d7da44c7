import sys

import pytest


@pytest.fixture
def run(fivefold, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(sys, "argv", [])

    def run(source, *arguments):
        (tmp_path / "script.py").write_text(source)
        return fivefold("run", "script.py", *arguments)

    return run


def test_a_script_runs_as_python_would_run_it(run, tmp_path):
    (tmp_path / "beside_the_script.py").write_text("GAME = 'citadel-rush'")
    done = run(
        "import sys, beside_the_script\n"
        "from games.testing import Sim\n"
        "print(__name__, sys.argv, Sim(beside_the_script.GAME, rules='classic').state()['gold'])\n"
        "sys.exit(3)",
        *("--seed", "5"),
    )
    assert (done.returncode, done.stdout) == (3, "__main__ ['script.py', '--seed', '5'] 120\n")


@pytest.mark.parametrize(
    ("source", "error"), [("\nassert 1 == 2", "AssertionError"), ("\n1 +", "SyntaxError")]
)
def test_a_failure_shows_the_scripts_own_lines_only(run, source, error):
    done = run(source)
    assert done.returncode == 1
    assert error in done.stderr and 'script.py", line 2' in done.stderr
    assert done.stderr.count('File "') == 1


def test_a_missing_script_and_a_test_that_exists_get_one_line(fivefold, tmp_path):
    assert fivefold("run", "gone.py").stderr.startswith("fivefold: cannot read gone.py")
    (tmp_path / "test_it.py").write_text("mine")
    assert "add --force" in fivefold("record", "stick-tap", "-o", "test_it.py").stderr
    assert (tmp_path / "test_it.py").read_text() == "mine"
