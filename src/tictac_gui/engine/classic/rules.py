"""The rules of tic-tac-toe, as an immutable position. A move makes a new one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..rules import Line, Outcome, PadKey, Side, Square, SquareTaken, check_turn, index_of

SIZE = 3
ROWS = tuple(tuple((row, col) for col in range(SIZE)) for row in range(SIZE))
COLUMNS = tuple(tuple((row, col) for row in range(SIZE)) for col in range(SIZE))
DIAGONALS = (
    tuple((i, i) for i in range(SIZE)),
    tuple((i, SIZE - 1 - i) for i in range(SIZE)),
)
LINES = ROWS + COLUMNS + DIAGONALS
SQUARES = tuple(square for row in ROWS for square in row)
CENTRE = (1, 1)
CORNERS = tuple(square for square in SQUARES if 1 not in square)


Grid = tuple[Side | None, ...]

_MARKS = {"x": Side.X, "o": Side.O, ".": None}


class _Fields(NamedTuple):
    grid: Grid
    turn: Side


class Position(_Fields):
    """Nine squares by rows, each a side or None, and the side to move."""

    __slots__ = ()
    size = SIZE

    def __new__(cls, grid: Iterable[Side | None] = (None,) * 9, turn: Side = Side.X) -> Position:
        squares = tuple(grid) if isinstance(grid, Iterable) else ()
        if len(squares) != len(SQUARES) or any(it not in _MARKS.values() for it in squares):
            raise ValueError(f"A grid is 9 squares, each Side.X, Side.O or None, not {grid!r}.")
        if not isinstance(turn, Side):
            raise ValueError(f"Pass Side.X or Side.O as the turn, not {turn!r}.")
        return super().__new__(cls, squares, turn)

    def __str__(self) -> str:
        marks = {square: side.name if (side := self.at(square)) else "." for square in SQUARES}
        return "\n".join(" | ".join(marks[square] for square in row) for row in ROWS)

    @classmethod
    def parse(cls, text: str) -> Position:
        """Read nine squares by rows, such as "xx.oo....", of a game that X opened."""
        if not isinstance(text, str):
            raise ValueError('A position must be text, such as "xx.oo....".')
        marks = [mark for mark in text.lower() if not (mark.isspace() or mark in "/|,")]
        for mark in marks:
            if mark not in _MARKS:
                raise ValueError(f'A square must be "x", "o" or ".", not {mark!r}.')
        if len(marks) != len(SQUARES):
            raise ValueError(f"A position has 9 squares, not {len(marks)}.")
        lead = marks.count("x") - marks.count("o")
        if lead not in (0, 1):
            raise ValueError("X opens, so X has as many marks as O, or one more.")
        position = cls(tuple(_MARKS[mark] for mark in marks), Side.O if lead else Side.X)
        if _lines_of(position.grid, position.turn):
            raise ValueError(f"A move was made after {position.turn.name} had won.")
        return position

    @property
    def text(self) -> str:
        """The nine squares as `parse` reads them."""
        return "".join(side.name.lower() if side else "." for side in self.grid)

    @property
    def marks(self) -> int:
        return len(SQUARES) - self.grid.count(None)

    def at(self, square: Square) -> Side | None:
        return self.grid[index_of(square, SIZE)]

    def squares_of(self, side: Side | None) -> list[Square]:
        return [square for square, owner in zip(SQUARES, self.grid, strict=True) if owner is side]

    @property
    def winner(self) -> Side | None:
        """The side with a line; X, on a made-up grid where both have one."""
        return (outcome := _outcome(self.grid)) and outcome.winner

    @property
    def winning_lines(self) -> list[Line]:
        winner = self.winner
        return list(_lines_of(self.grid, winner)) if winner else []

    @property
    def winning_squares(self) -> set[Square]:
        return {square for line in self.winning_lines for square in line}

    @property
    def outcome(self) -> Outcome | None:
        return _outcome(self.grid)

    @property
    def legal_moves(self) -> list[Square]:
        return [] if self.outcome else self.squares_of(None)

    def place(self, square: Square, side: Side) -> Position:
        """Put a mark on a free square, whoever's turn it is."""
        index = index_of(square, SIZE)
        if self.grid[index]:
            raise SquareTaken
        grid = *self.grid[:index], side, *self.grid[index + 1 :]
        return tuple.__new__(Position, (grid, side.other))  # there is no need to check it again

    def play(self, square: Square, side: Side | None = None) -> Position:
        """Make a move by the full rules, for `side` or else the side on turn."""
        check_turn(self, side)
        return self.place(square, self.turn)

    def keypad(self, picked: Square | None = None) -> dict[Square, PadKey]:
        owners, winning = zip(SQUARES, self.grid, strict=True), self.winning_squares
        return {it: PadKey(it, owner, not owner, it in winning) for it, owner in owners}


def threats(position: Position, side: Side) -> dict[Square, tuple[Line, ...]]:
    """Each free square that would give `side` three in a row, and the lines that it completes."""
    found: dict[Square, tuple[Line, ...]] = {}
    for gap, line in _open_lines(position.grid, side):
        found[gap] = (*found.get(gap, ()), line)
    return found


def forks(position: Position, side: Side) -> list[Square]:
    """The free squares that would leave `side` with two threats at once."""
    free = position.legal_moves
    return [square for square in free if len(threats(position.place(square, side), side)) > 1]


@cache
def _outcome(grid: Grid) -> Outcome | None:
    if _lines_of(grid, Side.X) or _lines_of(grid, Side.O):
        return Outcome.X_WINS if _lines_of(grid, Side.X) else Outcome.O_WINS
    return None if None in grid else Outcome.DRAW


@cache
def _lines_of(grid: Grid, side: Side) -> tuple[Line, ...]:
    return tuple(line for line in LINES if all(grid[r * SIZE + c] is side for r, c in line))


@cache
def _open_lines(grid: Grid, side: Side) -> tuple[tuple[Square, Line], ...]:
    owners = dict(zip(SQUARES, grid, strict=True))
    lacking = ((line, [it for it in line if owners[it] is not side]) for line in LINES)
    return tuple(
        (gaps[0], line) for line, gaps in lacking if len(gaps) == 1 and not owners[gaps[0]]
    )
