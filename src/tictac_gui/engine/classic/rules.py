"""The rules of tic-tac-toe, as an immutable position. A move makes a new one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..rules import (
    Line,
    Outcome,
    PadKey,
    Side,
    Square,
    SquareTaken,
    check_side,
    check_turn,
    index_of,
    rows_in,
)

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
    """Nine squares by rows, each a side or None, and the side to move.

    >>> position = Position().play((1, 1)).play((0, 2))
    >>> print(position)
    . | . | O
    . | X | .
    . | . | .
    >>> position.turn.name, len(position.legal_moves)
    ('X', 7)
    """

    __slots__ = ()
    size = SIZE
    is_dead = False  # the assignment plays every game out

    def __new__(cls, grid: Iterable[Side | None] = (None,) * 9, turn: Side = Side.X) -> Position:
        squares = tuple(grid) if isinstance(grid, Iterable) else ()
        if len(squares) != len(SQUARES) or any(owner not in _MARKS.values() for owner in squares):
            raise ValueError(f"A grid is 9 squares, each Side.X, Side.O or None, not {grid!r}.")
        check_side(turn)
        return super().__new__(cls, squares, turn)

    def __str__(self) -> str:
        marks = self.text.upper()
        return "\n".join(" | ".join(row) for row in (marks[:3], marks[3:6], marks[6:]))

    @classmethod
    def parse(cls, text: str) -> Position:
        """Read nine squares by rows, such as "xx.oo....", of a game that X opened."""
        if not isinstance(text, str):
            raise ValueError('A position must be text, such as "xx.oo....".')
        grid = read_squares(text, count=len(SQUARES), ignored="/|,")
        lead = grid.count(Side.X) - grid.count(Side.O)
        if lead not in (0, 1):
            raise ValueError("X opens, so X has as many marks as O, or one more.")
        position = cls(grid, Side.O if lead else Side.X)
        if _lines_of(position.grid, position.turn):
            raise ValueError(f"A move was made after {position.turn.name} had won.")
        return position

    @property
    def text(self) -> str:
        """The nine squares as `parse` reads them."""
        return "".join(side.name.lower() if side else "." for side in self.grid)

    @property
    def rows(self) -> list[list[str]]:
        """A fresh list of the rows, each a list of "X", "O" and " "."""
        return rows_in(self.text, SIZE)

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
        outcome = self.outcome
        return outcome.winner if outcome else None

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
        winning = self.winning_squares
        return {
            square: PadKey(square, owner, is_free=not owner, is_winning=square in winning)
            for square, owner in zip(SQUARES, self.grid, strict=True)
        }


def read_squares(text: str, count: int, ignored: str) -> Grid:
    """Read so many squares, passing over white space and those signs. Raises ValueError."""
    marks = [mark for mark in text.lower() if not (mark.isspace() or mark in ignored)]
    for mark in marks:
        if mark not in _MARKS:
            raise ValueError(f'A square must be "x", "o" or ".", not {mark!r}.')
    if len(marks) != count:
        raise ValueError(f"A position has {count} squares, not {len(marks)}.")
    return tuple(_MARKS[mark] for mark in marks)


def threats(position: Position, side: Side) -> dict[Square, tuple[Line, ...]]:
    """Each free square that would give `side` three in a row, and the lines that it completes.

    >>> threats(Position.parse("xx..o...."), Side.X)
    {(0, 2): (((0, 0), (0, 1), (0, 2)),)}
    """
    found: dict[Square, tuple[Line, ...]] = {}
    for gap, line in _open_lines(position.grid, side):
        found[gap] = (*found.get(gap, ()), line)
    return found


def forks(position: Position, side: Side) -> list[Square]:
    """The free squares that would leave `side` with two threats at once.

    >>> forks(Position.parse("x.o.o...x"), Side.X)
    [(2, 0)]
    """
    free = position.legal_moves
    return [square for square in free if len(threats(position.place(square, side), side)) > 1]


@cache
def _outcome(grid: Grid) -> Outcome | None:
    if _lines_of(grid, Side.X):
        return Outcome.X_WINS
    if _lines_of(grid, Side.O):
        return Outcome.O_WINS
    return None if None in grid else Outcome.DRAW


@cache
def _lines_of(grid: Grid, side: Side) -> tuple[Line, ...]:
    owned = {square for square, owner in zip(SQUARES, grid, strict=True) if owner is side}
    return tuple(line for line in LINES if owned.issuperset(line))


@cache
def _open_lines(grid: Grid, side: Side) -> tuple[tuple[Square, Line], ...]:
    """The lines in which `side` lacks just one free square, each with that square."""
    owners = dict(zip(SQUARES, grid, strict=True))
    found = []
    for line in LINES:
        lacking = [square for square in line if owners[square] is not side]
        if len(lacking) == 1 and owners[lacking[0]] is None:
            found.append((lacking[0], line))
    return tuple(found)
