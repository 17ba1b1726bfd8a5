"""The eight ways to turn and mirror the board, none of which changes the game."""

from collections.abc import Mapping
from functools import cache

from ..rules import Square
from .rules import SIZE, SQUARES, Position

Symmetry = Mapping[Square, Square]  # where each square goes


def _symmetry(quarter_turns: int, mirrored: bool) -> Symmetry:
    moved = [(row, SIZE - 1 - col if mirrored else col) for row, col in SQUARES]
    for _ in range(quarter_turns):
        moved = [(col, SIZE - 1 - row) for row, col in moved]
    return dict(zip(SQUARES, moved, strict=True))


SYMMETRIES = [_symmetry(turns, mirrored) for mirrored in (False, True) for turns in range(4)]


def transformed(position: Position, symmetry: Symmetry) -> Position:
    owners = {symmetry[square]: it for square, it in zip(SQUARES, position.grid, strict=True)}
    return Position(tuple(owners[square] for square in SQUARES), position.turn)


@cache
def canonical(position: Position) -> Position:
    """The one form that stands for all eight."""
    return max((transformed(position, it) for it in SYMMETRIES), key=lambda form: form.text)


@cache
def carried_over(square: Square, source: Position, target: Position) -> Square:
    """The square of `target` that matches `square` of `source`, another form of it."""
    return next(it[square] for it in SYMMETRIES if transformed(source, it) == target)
