"""Positions and moves in the form that the search and the solver are quickest with.

Boards and squares are numbered from 0 to 8, and a small board is a state from `small.py`. These
records are plain tuples, since millions are made. They are always unpacked by name.
"""

from ..classic.bits import bits_of, has_line
from ..classic.rules import SQUARES
from ..rules import Square
from .evaluation import AS_IT_STANDS, STARTING_TOTALS, WHEN_SENT_THERE, value_of
from .rules import UltimatePosition, joined
from .small import CLOSED, LOST, WON, can_be_won, flipped, squares_in, state_of

ANYWHERE = 9  # in place of the board that a side is sent to
WINS_THE_GAME = 100_000  # in place of a move's value

# A side's view: the nine boards' states, the evaluation's totals for them, the set of boards
# that it has won, and the set of those that it can never win.
View = tuple[list[int], int, int, int]
# The view of the side on turn, the other side's, and where the side on turn must play.
Node = tuple[View, View, int]
# Its value at a glance for its maker, the board, the square, and the state that the other side
# then sees there.
Candidate = tuple[int, int, int, int]


class _Steps(dict[int, list[tuple[int, int]]]):
    """A table from a board's state to its free squares, and the other side's state after each."""

    def __missing__(self, state: int) -> list[tuple[int, int]]:
        mine, theirs = squares_in(state)
        free = [square for square in range(9) if not (mine | theirs) >> square & 1]
        if state in CLOSED:
            free = []
        self[state] = [(square, state_of(theirs, mine | 1 << square)) for square in free]
        return self[state]


_STEPS = _Steps()


def node_of(position: UltimatePosition) -> Node:
    states = []
    for board in SQUARES:
        small = position.board(board)
        states.append(state_of(bits_of(small, position.turn), bits_of(small, position.turn.other)))
    sent_to = SQUARES.index(position.sent_to) if position.sent_to else ANYWHERE
    return _view_of(states), _view_of([flipped(state) for state in states]), sent_to


def _view_of(states: list[int]) -> View:
    totals = STARTING_TOTALS
    won = out_of_reach = 0
    for board, state in enumerate(states):
        totals += AS_IT_STANDS[board][state]
        if state == WON:
            won |= 1 << board
        if not can_be_won(state):
            out_of_reach |= 1 << board
    return states, totals, won, out_of_reach


def square_of(move: Candidate) -> Square:
    _, board, square, _ = move
    return joined(SQUARES[board], SQUARES[square])


def ranked_moves(node: Node, good_enough: int = WINS_THE_GAME) -> list[Candidate]:
    """The legal moves, the best at a glance first.

    A move that wins the game comes alone, and so does the first whose value is `good_enough`.
    """
    (mine, _, my_boards, _), (theirs, their_totals, _, _), sent_to = node
    moves = []
    for board in range(9) if sent_to == ANYWHERE else (sent_to,):
        steps = _STEPS[mine[board]]
        if not steps:
            continue
        if has_line(my_boards | 1 << board):
            for square, they_see in steps:
                if they_see == LOST:
                    return [(WINS_THE_GAME, board, square, they_see)]
        pushes = AS_IT_STANDS[board]
        other_boards = their_totals - pushes[theirs[board]]
        for square, they_see in steps:
            target = they_see if square == board else theirs[square]
            value = -value_of(other_boards + pushes[they_see] + WHEN_SENT_THERE[square][target])
            if value >= good_enough:
                return [(value, board, square, they_see)]
            moves.append((value, board, square, they_see))
    moves.sort(reverse=True)
    return moves


def after(node: Node, move: Candidate) -> Node:
    (mine, my_totals, my_boards, not_for_me), their_view, _ = node
    theirs, their_totals, their_boards, not_for_them = their_view
    _, board, square, they_see = move
    i_see = flipped(they_see)

    pushes = AS_IT_STANDS[board]
    my_totals += pushes[i_see] - pushes[mine[board]]
    their_totals += pushes[they_see] - pushes[theirs[board]]
    mine = mine.copy()
    mine[board] = i_see
    theirs = theirs.copy()
    theirs[board] = they_see
    if i_see == WON:
        my_boards |= 1 << board
    if not can_be_won(they_see):
        not_for_them |= 1 << board

    my_view = mine, my_totals, my_boards, not_for_me
    their_view = theirs, their_totals, their_boards, not_for_them
    return their_view, my_view, ANYWHERE if theirs[square] in CLOSED else square
