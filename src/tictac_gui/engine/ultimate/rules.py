"""The rules of Ultimate, as an immutable position made of nine classic ones."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..classic.rules import ROWS, SQUARES, Grid, Position
from ..rules import IllegalMove, Outcome, PadKey, Side, Square, check_turn, index_of


class WrongBoard(IllegalMove):
    def __init__(self) -> None:
        super().__init__("The last move sent you to another board.")


class BoardClosed(IllegalMove):
    def __init__(self) -> None:
        super().__init__("That board is won or full.")


class UltimatePosition(NamedTuple):
    """Squares are (row, col) from 0 to 8. A board is named as a classic square is."""

    grids: tuple[Grid, ...] = (Position().grid,) * 9
    turn: Side = Side.X
    sent_to: Square | None = None  # None: the choice of board is free
    outcomes: tuple[Outcome | None, ...] = (None,) * 9  # of the boards, so as not to look again

    def __str__(self) -> str:
        def line(row: int) -> str:
            marks = [side.name if (side := self.at((row, col))) else "." for col in range(9)]
            return " | ".join(" ".join(marks[at : at + 3]) for at in (0, 3, 6))

        bands = ("\n".join(map(line, range(top, top + 3))) for top in (0, 3, 6))
        return "\n------+-------+------\n".join(bands)

    @property
    def size(self) -> int:
        return 9

    @property
    def marks(self) -> int:
        return sum(9 - grid.count(None) for grid in self.grids)

    def board(self, board: Square) -> Position:
        return Position._make((self.grids[SQUARES.index(board)], self.turn))

    def outcome_of(self, board: Square) -> Outcome | None:
        return self.outcomes[SQUARES.index(board)]

    @property
    def overview(self) -> Position:
        """The large game, in which each board that is won is a mark. A drawn one is blank."""
        return _overview(self.outcomes)

    @property
    def winner(self) -> Side | None:
        return self.overview.winner

    @property
    def outcome(self) -> Outcome | None:
        return self.overview.outcome or (Outcome.DRAW if all(self.outcomes) else None)

    @property
    def winning_squares(self) -> set[Square]:
        boards = self.overview.winning_squares
        return {joined(board, it) for board in boards for it in self.board(board).winning_squares}

    @property
    def open_boards(self) -> list[Square]:
        """Where the next move may be made."""
        if self.winner:
            return []
        return [self.sent_to] if self.sent_to else [it for it in SQUARES if not self.outcome_of(it)]

    @property
    def legal_moves(self) -> list[Square]:
        boards = self.open_boards
        return sorted(joined(board, it) for board in boards for it in self.board(board).legal_moves)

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
        at, after = SQUARES.index(board), self.board(board).place(within, self.turn)
        grids = (*self.grids[:at], after.grid, *self.grids[at + 1 :])
        outcomes = (*self.outcomes[:at], after.outcome, *self.outcomes[at + 1 :])
        sent_to = None if outcomes[SQUARES.index(within)] else within
        return UltimatePosition(grids, self.turn.other, sent_to, outcomes)

    def keypad(self, picked: Square | None = None) -> dict[Square, PadKey]:
        """The board in play; or on a free choice, and at the end, the nine boards."""
        if (board := self.sent_to or picked) and not self.outcome:
            keys = self.board(board).keypad().items()
            return {key: it._replace(square=joined(board, key)) for key, it in keys}
        return {
            key: it._replace(square=joined(key, key), is_free=False)  # for `play` to refuse
            if self.outcome_of(key)
            else it._replace(square=None)
            for key, it in self.overview.keypad().items()
        }


def split(square: Square) -> tuple[Square, Square]:
    """A square's board, and its place in that board. Raises OffBoard."""
    row, col = divmod(index_of(square, 9), 9)
    return ROWS[row // 3][col // 3], ROWS[row % 3][col % 3]


def joined(board: Square, within: Square) -> Square:
    return 3 * board[0] + within[0], 3 * board[1] + within[1]


@lru_cache(1024)
def _overview(outcomes: tuple[Outcome | None, ...]) -> Position:
    return Position(outcome and outcome.winner for outcome in outcomes)
