"""The games that have recorded their fixtures. Until one has, only the contract suite holds it."""

from pathlib import Path

from games.catalog import GAMES

_FIXTURES = Path(__file__).parent / "fixtures" / "games"
RECORDED = [game for game in GAMES if (_FIXTURES / game.id).exists()]
