"""The exact worth of every move, worked out the first time that one is asked for."""

from enum import IntEnum
from functools import cache
from math import factorial
from typing import NamedTuple

from ..rules import Side, Square
from .rules import LINES, SQUARES, Position

# A set of squares is the bits of an int: the search is many times quicker than on Position.
_BIT = {square: 1 << index for index, square in enumerate(SQUARES)}
LINE_BITS = [sum(_BIT[square] for square in line) for line in LINES]
# Chances are out of 9!, which every run of choices divides, so that ties are exact.
_CERTAIN = factorial(len(SQUARES))


class Value(IntEnum):
    """How the game ends for a side, when both play their best."""

    LOSS = -1
    DRAW = 0
    WIN = 1


class Worth(NamedTuple):
    """What a move does for its maker. The greater is the better, field by field."""

    score: int  # above 0 wins, and higher wins sooner; below 0 loses, and lower loses sooner
    traps: int  # the chance of going on to beat someone who moves at random

    @property
    def value(self) -> Value:
        return Value((self.score > 0) - (self.score < 0))

    def moves_to_end(self, position: Position) -> int:
        """For a win or a loss: how many moves the winner makes, from `position` on."""
        marks_at_end = len(SQUARES) + 1 - abs(self.score)
        return (marks_at_end - position.marks + 1) // 2


def worths(position: Position) -> dict[Square, Worth]:
    """The worth of each legal move, for the side on turn."""
    _solve(0, 0)  # pay for the whole game once, so that no later move waits
    mine, theirs = bits(position, position.turn), bits(position, position.turn.other)
    replies = {square: _solve(theirs, mine | _BIT[square]) for square in position.legal_moves}
    return {square: Worth(-score, risk) for square, (score, _, risk) in replies.items()}


def best_moves(position: Position) -> list[Square]:
    worth = worths(position)
    best = max(worth.values(), default=None)
    return [square for square in worth if worth[square] == best]


def sound_moves(position: Position) -> list[Square]:
    """The moves that keep the result of best play, however slowly."""
    worth = worths(position)
    best = max(worth.values()).value
    return [square for square in worth if worth[square].value is best]


def bits(position: Position, side: Side) -> int:
    return sum(_BIT[square] for square in position.squares_of(side))


@cache
def _solve(mine: int, theirs: int) -> tuple[int, int, int]:
    """For the side on turn: its score and traps, and its risk of losing if it moves at random."""
    taken = mine | theirs
    if has_line(theirs):
        return taken.bit_count() - len(SQUARES) - 1, 0, _CERTAIN
    replies = [_solve(theirs, mine | bit) for bit in _BIT.values() if not bit & taken]
    if not replies:
        return 0, 0, 0
    score, traps = max([(-score, risk) for score, _, risk in replies])
    return score, traps, sum([traps for _, traps, _ in replies]) // len(replies)


@cache
def has_line(squares: int) -> bool:
    return any(squares & line == line for line in LINE_BITS)
