"""The public names, gathered from their layers."""

from .console.tictac import Player as Player
from .console.tictac import TicTac as TicTac
from .engine.classic.opponents import Level as Level
from .engine.classic.opponents import choose_move as choose_move
from .engine.classic.rules import Position as Position
from .engine.classic.rules import Side as Side
from .engine.classic.strategies import find_loss as find_loss
from .words.coaching import hint as hint
