"""Each game's board."""

from ...engine.classic.classic_game import CLASSIC
from ...engine.game import Game
from ...engine.ultimate.ultimate_game import ULTIMATE
from .board import Board
from .ultimate import UltimateBoard

AnyBoard = Board | UltimateBoard
BOARDS: dict[Game, type[AnyBoard]] = {CLASSIC: Board, ULTIMATE: UltimateBoard}
