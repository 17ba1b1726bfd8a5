"""The computer's levels. Each is a function from a position to the moves it would consider."""

from __future__ import annotations

import random
from enum import Enum

from .rules import GameOver, Position, Square, completing_squares
from .solver import best_moves


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


def choose_move(position: Position, level: Level, rng: random.Random) -> Square:
    """The computer's move, as (row, col) from 0. Raises ValueError on a finished game."""
    if position.outcome:
        raise GameOver
    return rng.choice(_CANDIDATES[Level(level)](position))


def _any_square(position: Position) -> list[Square]:
    return position.legal_moves


def _win_or_block(position: Position) -> list[Square]:
    wins = completing_squares(position, position.turn)
    blocks = completing_squares(position, position.turn.other)
    return list(wins or blocks or position.legal_moves)


_CANDIDATES = {Level.EASY: _any_square, Level.MEDIUM: _win_or_block, Level.PERFECT: best_moves}
