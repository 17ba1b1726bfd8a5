"""Tic-tac-toe for a window and a console, on one small engine."""

from .game import Player, TicTac

__all__ = ["Player", "TicTac"]
__version__ = "1.0.0"
