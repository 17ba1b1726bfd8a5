"""Tic-tac-toe for a window and a console, on one small engine."""

from .coach import hint
from .game import Player, TicTac
from .opponent import Level, choose_move
from .rules import Position, Side

__all__ = ["Level", "Player", "Position", "Side", "TicTac", "choose_move", "hint"]
__version__ = "1.0.0"
