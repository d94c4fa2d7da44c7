"""The games that have recorded their fixtures. Until one has, only the contract suite holds it."""

from games.catalog import GAMES
from tests.faults.formats import folder_of

RECORDED = [game for game in GAMES if folder_of(game).exists()]
