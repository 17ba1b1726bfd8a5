"""Tic-tac-toe for a window and a console, on one small engine."""

__version__ = "1.0.0"
