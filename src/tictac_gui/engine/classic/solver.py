"""The exact worth of every move, worked out the first time that one is asked for."""

from functools import cache
from math import factorial
from typing import NamedTuple

from ..analysis import DRAW, LOSS, WIN
from ..game import Prospect
from ..rules import Square
from .bits import BIT_OF, bits_of, has_line
from .rules import SQUARES, Position

# Odds are out of 9!, which every run of choices divides, so that ties are exact.
_CERTAIN = factorial(len(SQUARES))


class Worth(NamedTuple):
    """What a move does for its maker. The greater is the better, field by field."""

    score: int  # above 0 wins, and higher wins sooner; below 0 loses, and lower loses sooner
    traps: int  # the odds of going on to beat someone who moves at random

    @property
    def chance(self) -> float:
        if self.score == 0:
            return DRAW
        return WIN if self.score > 0 else LOSS


class _Solution(NamedTuple):
    """A position, for the side on turn."""

    best: Worth
    risk: int  # the odds of losing, if that side moves at random


def worths(position: Position) -> dict[Square, Worth]:
    """The worth of each legal move, for the side on turn."""
    _solve(0, 0)  # pay for the whole game once, so that no later move waits
    mine = bits_of(position, position.turn)
    theirs = bits_of(position, position.turn.other)
    replies = {square: _solve(theirs, mine | BIT_OF[square]) for square in position.legal_moves}
    return {square: _worth_of_leaving(reply) for square, reply in replies.items()}


def best_moves(position: Position) -> list[Square]:
    """The moves that are worth the most to the side on turn.

    >>> best_moves(Position.parse("x........"))
    [(1, 1)]
    """
    worth = worths(position)
    best = max(worth.values())
    return [square for square in worth if worth[square] == best]


def sound_moves(position: Position) -> list[Square]:
    """The moves that keep the result of best play, however slowly."""
    worth = worths(position)
    best = max(worth.values())
    return [square for square in worth if worth[square].chance == best.chance]


def prospects(position: Position) -> dict[Square, Prospect]:
    found = {}
    for square, worth in worths(position).items():
        marks_at_end = len(SQUARES) + 1 - abs(worth.score)
        found[square] = Prospect(worth.chance, moves=(marks_at_end - position.marks + 1) // 2)
    return found


@cache
def _solve(mine: int, theirs: int) -> _Solution:
    taken = mine | theirs
    if has_line(theirs):
        free_squares = len(SQUARES) - taken.bit_count()
        return _Solution(Worth(score=-1 - free_squares, traps=0), risk=_CERTAIN)
    replies = [_solve(theirs, mine | bit) for bit in BIT_OF.values() if not bit & taken]
    if not replies:
        return _Solution(Worth(score=0, traps=0), risk=0)
    best = max(map(_worth_of_leaving, replies))
    return _Solution(best, risk=sum(reply.best.traps for reply in replies) // len(replies))


def _worth_of_leaving(reply: _Solution) -> Worth:
    """The worth of a move that leaves the other side with that."""
    return Worth(-reply.best.score, reply.risk)
