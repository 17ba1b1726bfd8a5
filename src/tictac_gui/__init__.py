"""Tic-tac-toe for a window and a console, on one small engine."""

from .engine.coach import hint
from .engine.opponents import Level, choose_move
from .engine.rules import Position, Side
from .play.game import Player, TicTac

__all__ = ["Level", "Player", "Position", "Side", "TicTac", "choose_move", "hint"]
__version__ = "1.0.0"
