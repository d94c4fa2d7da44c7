"""pytest in a process of its own, in a project outside the checkout."""

import base64
import subprocess
import sys
from html.parser import HTMLParser

from games.core.sim import replay
from games.template.game import GAME as STARS
from tests.real_window import ROOT

TYPED = "<img src=x onerror=alert(1)>&lt;"


def pytest_in(folder, *options):
    env = {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "pytest_fivefold", *options]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text.strip())


def test_a_project_with_its_own_games_package_is_left_alone(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/__init__.py").write_text("OURS = True")
    (tmp_path / "test_it.py").write_text(
        "import sys, games\n"
        "def test_it(): assert games.OURS and not {'panda3d', 'numpy'} & sys.modules.keys()"
    )
    done = pytest_in(tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_update_accepts_a_snapshot_and_only_a_failed_test_leaves_a_trace(tmp_path):
    (tmp_path / "test_it.py").write_text(f"""
from games.template.game import GAME
from games.testing import Driver, expect

def test_passes(driver):
    expect(driver).to_match_snapshot("launcher")

def test_fails():
    with Driver((640, 390), games=[GAME]) as d:
        d.open("template", seed=1)
        d.get("Left").click()
        d.app.overlay.toast({TYPED!r})
        d.advance(0.5)
        expect(d.get({TYPED + "?"!r})).to_be_visible(within=0.5)
""")
    done = pytest_in(tmp_path, "--fivefold-trace", "--fivefold-update")
    assert "1 failed, 1 passed" in done.stdout, done.stdout + done.stderr
    assert (tmp_path / "snapshots/test_it/launcher.png").exists()
    [path] = (tmp_path / "fivefold-traces").iterdir()
    assert str(path) in done.stdout

    page = Page(path)
    steps = [text.split(". ")[1] for text in page.texts if text[:1].isdigit() and ". " in text]
    assert steps[1:4] == ["open('template', seed=1)", "get('Left').click()", "advance(0.5)"]
    assert {"test_it.py:11", "Caught 0 of 0", "2 → 1", TYPED} <= set(page.texts)
    pictures = [attributes["src"] for tag, attributes in page.tags if tag == "img"]
    assert len(pictures) == 4 and all(each.startswith("data:image/jpeg") for each in pictures)
    assert not {"script", "link", "iframe"} & {tag for tag, _ in page.tags}
    [link] = [attributes["href"] for tag, attributes in page.tags if tag == "a"]
    recording = replay.decode(base64.b64decode(link.split(",")[1]), {STARS.id: STARS.rules})
    assert replay.verify(STARS.rules, recording).basket == 1
