"""The public names, gathered from their layers. `docs/api.md` describes them."""

from .console.check import check as check
from .console.player import Player as Player
from .console.tictac import TicTac as TicTac
from .engine.classic.rules import Position as Position
from .engine.classic.strategies import find_loss as find_loss
from .engine.games import analyse as analyse
from .engine.games import choose_move as choose_move
from .engine.games import review as review
from .engine.opponents import Level as Level
from .engine.rules import Side as Side
from .engine.ultimate.rules import UltimatePosition as UltimatePosition
from .words.coaching import hint as hint
