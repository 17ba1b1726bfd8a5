"""The rules of Ultimate, as an immutable position made of nine classic ones."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..classic.bits import BIT_OF, bits_of, has_line
from ..classic.rules import ROWS, SQUARES, Grid, Position, read_squares
from ..rules import (
    IllegalMove,
    Outcome,
    PadKey,
    Side,
    Square,
    check_side,
    check_turn,
    index_of,
    rows_in,
)
from .small import has_room_for_line

SIZE = 9
ALL_SQUARES = tuple(product(range(SIZE), range(SIZE)))  # by rows
_EMPTY_GRIDS = (Position().grid,) * 9


class WrongBoard(IllegalMove):
    def __init__(self) -> None:
        super().__init__("The last move sent you to another board.")


class BoardClosed(IllegalMove):
    def __init__(self) -> None:
        super().__init__("That board is won or full.")


class _Fields(NamedTuple):
    grids: tuple[Grid, ...]
    turn: Side
    sent_to: Square | None  # None: the choice of board is free
    outcomes: tuple[Outcome | None, ...]  # of the boards, so as not to look again


class UltimatePosition(_Fields):
    """Nine small boards, the side to move, and the board that it was sent to.

    Squares are (row, col) from 0 to 8. A board is named as a classic square is.

    >>> position = UltimatePosition().play((3, 5))  # the top right of the middle board
    >>> position.sent_to, position.legal_moves[:3]
    ((0, 2), [(0, 6), (0, 7), (0, 8)])
    """

    __slots__ = ()
    size = SIZE

    def __new__(
        cls,
        grids: Iterable[Grid] = _EMPTY_GRIDS,
        turn: Side = Side.X,
        sent_to: Square | None = None,
    ) -> UltimatePosition:
        check_side(turn)
        boards = [Position(grid) for grid in grids] if isinstance(grids, Iterable) else []
        if len(boards) != len(SQUARES):
            raise ValueError("Pass nine grids, or use UltimatePosition.parse.")
        outcomes = tuple(board.outcome for board in boards)
        if sent_to is not None:
            place = index_of(sent_to, 3)
            sent_to = None if outcomes[place] else SQUARES[place]
        return super().__new__(cls, tuple(board.grid for board in boards), turn, sent_to, outcomes)

    def __getnewargs__(self) -> tuple[object, ...]:
        """What `pickle` and `copy` pass to the constructor."""
        return self.grids, self.turn, self.sent_to

    def __str__(self) -> str:
        marks = self.text.upper()
        lines = []
        for row in range(SIZE):
            if row in (3, 6):
                lines.append("------+-------+------")
            starts = range(row * SIZE, (row + 1) * SIZE, 3)
            lines.append(" | ".join(" ".join(marks[start : start + 3]) for start in starts))
        return "\n".join(lines)

    @classmethod
    def parse(cls, text: str, sent_to: Square | None = None) -> UltimatePosition:
        """Read the printed form. `sent_to` is the board to play in, or None for any open one.

        It is O's turn if X has one mark more, and otherwise X's.
        """
        if not isinstance(text, str):
            raise ValueError("A position must be text, such as a position prints.")
        squares = read_squares(text, count=len(ALL_SQUARES), ignored="/|,-+")
        owners = dict(zip(ALL_SQUARES, squares, strict=True))
        lead = squares.count(Side.X) - squares.count(Side.O)
        if abs(lead) > 1:
            raise ValueError("The sides take turns, so neither can have two marks more.")
        grids = [tuple(owners[joined(board, within)] for within in SQUARES) for board in SQUARES]
        position = cls(grids, Side.O if lead == 1 else Side.X, sent_to)
        for board in [*map(position.board, SQUARES), position.overview]:
            if all(has_line(bits_of(board, side)) for side in Side):
                raise ValueError("Both sides have a line in one board, or a line of boards.")
        return position

    @property
    def text(self) -> str:
        """The 81 squares by rows, as `parse` reads them."""
        owners = map(self.at, ALL_SQUARES)
        return "".join(owner.name.lower() if owner else "." for owner in owners)

    @property
    def rows(self) -> list[list[str]]:
        """A fresh list of the nine rows, each a list of "X", "O" and " "."""
        return rows_in(self.text, SIZE)

    @property
    def marks(self) -> int:
        return sum(9 - grid.count(None) for grid in self.grids)

    @property
    def open_squares(self) -> int:
        """How many free squares there are in boards that are not closed."""
        boards = zip(self.grids, self.outcomes, strict=True)
        return sum(grid.count(None) for grid, outcome in boards if not outcome)

    def board(self, board: Square) -> Position:
        return Position._make((self.grids[index_of(board, 3)], self.turn))

    def outcome_of(self, board: Square) -> Outcome | None:
        return self.outcomes[index_of(board, 3)]

    def winner_of(self, board: Square) -> Side | None:
        """Who has won a small board."""
        return self.overview.at(board)

    @property
    def overview(self) -> Position:
        """The large game, in which each board that is won is a mark. A drawn one is blank."""
        return _overview(self.outcomes)

    @property
    def winner(self) -> Side | None:
        return self.overview.winner

    @property
    def outcome(self) -> Outcome | None:
        if self.winner:
            return self.overview.outcome
        return Outcome.DRAW if all(self.outcomes) else None

    @property
    def winning_squares(self) -> set[Square]:
        found = set()
        for board in self.overview.winning_squares:
            found |= {joined(board, within) for within in self.board(board).winning_squares}
        return found

    @property
    def is_dead(self) -> bool:
        return not (self.outcome or any(map(self._has_a_line_left, Side)))

    def could_have(self, board: Square, side: Side) -> bool:
        """Whether `side` has won that board, or still has room for a line in it."""
        if self.outcome_of(board):
            return self.winner_of(board) is side
        return has_room_for_line(bits_of(self.board(board), side.other))

    def _has_a_line_left(self, side: Side) -> bool:
        out_of_reach = sum(BIT_OF[board] for board in SQUARES if not self.could_have(board, side))
        return has_room_for_line(out_of_reach)

    @property
    def open_boards(self) -> list[Square]:
        """The small boards in which the next move may be made."""
        if self.winner:
            return []
        if self.sent_to:
            return [self.sent_to]
        return [board for board in SQUARES if not self.outcome_of(board)]

    @property
    def legal_moves(self) -> list[Square]:
        moves = []
        for board in self.open_boards:
            moves += [joined(board, within) for within in self.board(board).legal_moves]
        return sorted(moves)

    def at(self, square: Square) -> Side | None:
        board, within = split(square)
        return self.board(board).at(within)

    def play(self, square: Square, side: Side | None = None) -> UltimatePosition:
        check_turn(self, side)
        board, within = split(square)
        if self.sent_to not in (None, board):
            raise WrongBoard
        if self.outcome_of(board):
            raise BoardClosed
        place = SQUARES.index(board)
        after = self.board(board).place(within, self.turn)
        grids = (*self.grids[:place], after.grid, *self.grids[place + 1 :])
        outcomes = (*self.outcomes[:place], after.outcome, *self.outcomes[place + 1 :])
        sent_to = None if outcomes[SQUARES.index(within)] else within
        return UltimatePosition._make((grids, self.turn.other, sent_to, outcomes))

    def keypad(self, picked: Square | None = None) -> dict[Square, PadKey]:
        """The keys are the board in play; or on a free choice, and at the end, the nine boards."""
        board = self.sent_to or picked
        keys = {}
        if board and not self.outcome:
            for within, key in self.board(board).keypad().items():
                keys[within] = key._replace(square=joined(board, within))
            return keys
        for board, key in self.overview.keypad().items():
            if self.outcome_of(board):  # any of its squares will do, for `play` to refuse
                keys[board] = key._replace(square=joined(board, board), is_free=False)
            else:
                keys[board] = key._replace(square=None)
        return keys


def split(square: Square) -> tuple[Square, Square]:
    """A square's board, and its place in that board. Raises OffBoard."""
    row, col = divmod(index_of(square, SIZE), SIZE)
    return ROWS[row // 3][col // 3], ROWS[row % 3][col % 3]


def joined(board: Square, within: Square) -> Square:
    return 3 * board[0] + within[0], 3 * board[1] + within[1]


@lru_cache(1024)
def _overview(outcomes: tuple[Outcome | None, ...]) -> Position:
    return Position(outcome.winner if outcome else None for outcome in outcomes)
