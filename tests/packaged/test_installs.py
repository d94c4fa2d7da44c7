"""Fivefold as a Python package, in new environments outside the checkout."""

from zipfile import ZipFile

import pytest

from tests.packaged.helpers import IDS, assert_alike, demo, install, run


@pytest.fixture
def from_git(checkout, once):
    return once("from-git", lambda folder: install(f"git+{checkout.as_uri()}", folder))


def test_the_wheel_has_one_package_with_all_the_code_and_assets_and_the_plugin(wheel, checkout):
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    tracked = run("git", "ls-files", "games", "models", "shaders", cwd=checkout).stdout.split()
    needed = {
        name if name.startswith("games/") else f"games/{name}"
        for name in tracked
        if name.startswith("games/") or not name.endswith(".py")
    }
    assert held == {*needed, "pytest_fivefold.py"}


def cases(install_name, usual_game):
    """One game in every run of the tests, and the other four with the slower ones."""
    return [
        pytest.param(install_name, game, marks=() if game == usual_game else pytest.mark.platforms)
        for game in IDS
    ]


@pytest.mark.parametrize(
    ("installed", "game"), cases("from_wheel", "tower-swap") + cases("from_git", "stick-tap")
)
def test_an_install_plays_as_the_source_does(installed, game, from_source, request, tmp_path):
    command = request.getfixturevalue(installed) / "bin/fivefold"
    env = {"FIVEFOLD_HOME": str(tmp_path)}
    run(command, *demo(game, "shot.png"), "--offscreen", cwd=tmp_path, env=env)
    assert_alike(tmp_path / "shot.png", from_source / "shot.png")
