"""Each game's board."""

from ...engine.classic.classic_game import CLASSIC
from ...engine.game import Game
from ...engine.ultimate.ultimate_game import ULTIMATE
from .text_board import TextBoard
from .ultimate import UltimateBoard

AnyBoard = TextBoard | UltimateBoard
BOARDS: dict[Game, type[AnyBoard]] = {CLASSIC: TextBoard, ULTIMATE: UltimateBoard}
