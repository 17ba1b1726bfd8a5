"""Checks a stored game by the rules, many times as fast as playing it would."""

from collections.abc import Sequence

from ..rules import IllegalMove, Outcome, Side, Square
from .bits import ALL_SQUARES, BIT_OF, has_line

# `has_line` as a set, which spares a call at each move of each stored game.
WITH_A_LINE = {squares for squares in range(ALL_SQUARES + 1) if has_line(squares)}
_WINS = {Side.X: Outcome.X_WINS, Side.O: Outcome.O_WINS}


def outcome_of(opener: Side, squares: Sequence[Square]) -> Outcome | None:
    """What those moves come to. Raises IllegalMove."""
    mine = theirs = 0  # "mine" is for the side on turn
    for square in squares:
        bit = BIT_OF[square]
        if bit & (mine | theirs) or theirs in WITH_A_LINE:
            raise IllegalMove
        mine, theirs = theirs, mine | bit

    if theirs in WITH_A_LINE:
        return win_of_last_mover(opener, len(squares))
    return Outcome.DRAW if mine | theirs == ALL_SQUARES else None


def win_of_last_mover(opener: Side, moves: int) -> Outcome:
    return _WINS[opener if moves % 2 else opener.other]
