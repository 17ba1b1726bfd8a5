"""Checks a stored game by the rules, some twenty times as fast as playing it would."""

from collections.abc import Sequence

from ..classic.bits import ALL_SQUARES as WHOLE_BOARD
from ..classic.bits import BIT_OF, has_line
from ..classic.referee import WITH_A_LINE, win_of_last_mover
from ..classic.rules import SQUARES
from ..rules import IllegalMove, Outcome, Side, Square
from .rules import joined
from .small import has_room_for_line

# Each square's board, and its place in that board, as bits.
_BITS_OF = {
    joined(board, within): (BIT_OF[board], BIT_OF[within])
    for board in SQUARES
    for within in SQUARES
}


def outcome_of(opener: Side, squares: Sequence[Square]) -> Outcome | None:
    """What those moves come to, with a dead game as a draw. Raises IllegalMove."""
    # "Mine" is for the side on turn. Each dict has that side's squares in each board.
    mine = dict.fromkeys(BIT_OF.values(), 0)
    theirs = mine.copy()
    my_boards = their_boards = closed = 0
    allowed = WHOLE_BOARD  # the boards that may be played in
    for square in squares:
        board, within = _BITS_OF[square]
        taken = mine[board] | theirs[board]
        if not board & allowed or within & taken:
            raise IllegalMove
        mine[board] |= within
        if mine[board] in WITH_A_LINE:
            my_boards |= board
            closed |= WHOLE_BOARD if has_line(my_boards) else board
        elif taken | within == WHOLE_BOARD:
            closed |= board
        allowed = ~closed if within & closed else within
        mine, theirs = theirs, mine
        my_boards, their_boards = their_boards, my_boards

    if has_line(their_boards):
        return win_of_last_mover(opener, len(squares))
    if _has_a_line_left(my_boards, theirs, closed) or _has_a_line_left(their_boards, mine, closed):
        return None
    return Outcome.DRAW


def _has_a_line_left(won: int, obstacles: dict[int, int], closed: int) -> bool:
    blocked = sum(board for board, squares in obstacles.items() if not has_room_for_line(squares))
    return has_room_for_line((closed | blocked) & ~won)
