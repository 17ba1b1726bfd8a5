"""The rules of tic-tac-toe, as an immutable position. A move makes a new one."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

Square = tuple[int, int]  # row and column, from 0
Line = tuple[Square, ...]

SIZE = 3
ROWS = tuple(tuple((row, col) for col in range(SIZE)) for row in range(SIZE))
COLUMNS = tuple(tuple((row, col) for row in range(SIZE)) for col in range(SIZE))
DIAGONALS = (
    tuple((i, i) for i in range(SIZE)),
    tuple((i, SIZE - 1 - i) for i in range(SIZE)),
)
LINES = ROWS + COLUMNS + DIAGONALS
SQUARES = tuple(square for row in ROWS for square in row)


class Side(Enum):
    """A seat at the board, whatever symbol its player uses. X is player 1."""

    X = 0
    O = 1

    @property
    def other(self) -> Side:
        return Side.O if self is Side.X else Side.X


_MARKS = {"x": Side.X, "o": Side.O, ".": None}


class Outcome(Enum):
    X_WINS = "x"
    O_WINS = "o"
    DRAW = "draw"


class IllegalMove(ValueError):
    """A move that the rules refuse. The subclass names the fault."""


class GameOver(IllegalMove):
    def __init__(self) -> None:
        super().__init__("The game is over.")


class OutOfTurn(IllegalMove):
    pass


class OffBoard(IllegalMove):
    pass


class SquareTaken(IllegalMove):
    def __init__(self) -> None:
        super().__init__("That square is already taken.")


class Position(NamedTuple):
    """Nine squares by rows, each a side or None, and the side to move."""

    grid: tuple[Side | None, ...] = (None,) * len(SQUARES)
    turn: Side = Side.X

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
        if position._lines_of(position.turn):
            raise ValueError(f"A move was made after {position.turn.name} had won.")
        return position

    def at(self, square: Square) -> Side | None:
        row, col = square
        if not all(isinstance(index, int) and 0 <= index < SIZE for index in square):
            raise OffBoard(f"There is no square {square!r}: rows and columns run from 0 to 2.")
        return self.grid[row * SIZE + col]

    def squares_of(self, side: Side | None) -> list[Square]:
        return [square for square, owner in zip(SQUARES, self.grid, strict=True) if owner is side]

    def _lines_of(self, side: Side) -> list[Line]:
        owned = set(self.squares_of(side))
        return [line for line in LINES if owned.issuperset(line)]

    @property
    def winner(self) -> Side | None:
        """The side with a line; X, on a made-up grid where both have one."""
        return next((side for side in Side if self._lines_of(side)), None)

    @property
    def winning_lines(self) -> list[Line]:
        winner = self.winner
        return self._lines_of(winner) if winner else []

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if winner := self.winner:
            return Outcome.X_WINS if winner is Side.X else Outcome.O_WINS
        return None if None in self.grid else Outcome.DRAW

    @property
    def legal_moves(self) -> list[Square]:
        return [] if self.outcome else self.squares_of(None)

    def place(self, square: Square, side: Side) -> Position:
        """Put a mark on a free square, whoever's turn it is."""
        if self.at(square):
            raise SquareTaken
        grid = list(self.grid)
        grid[SQUARES.index(square)] = side
        return Position(tuple(grid), side.other)

    def play(self, square: Square, side: Side | None = None) -> Position:
        """Make a move by the full rules, for `side` or else the side on turn."""
        if self.outcome:
            raise GameOver
        if side is self.turn.other:
            raise OutOfTurn("It is the other player's turn.")
        return self.place(square, self.turn)


def winning_squares(position: Position) -> set[Square]:
    return {square for line in position.winning_lines for square in line}


def completing_squares(position: Position, side: Side) -> dict[Square, Line]:
    """Each free square that would give `side` a line, and that line."""
    owned, free = set(position.squares_of(side)), position.squares_of(None)
    lacking = {line: [square for square in line if square not in owned] for line in LINES}
    return {gaps[0]: line for line, gaps in lacking.items() if len(gaps) == 1 and gaps[0] in free}


def characters(position: Position, symbols: Sequence[str] = "XO") -> dict[Square, str]:
    """What each square shows: a space, a lowercase symbol, or uppercase on a winning line."""
    winning = winning_squares(position)
    shown = dict.fromkeys(SQUARES, " ")
    for square in SQUARES:
        if side := position.at(square):
            symbol = symbols[side.value]
            cased = symbol.upper() if square in winning else symbol.lower()
            shown[square] = cased if len(cased) == 1 else symbol  # "ß" would become "SS"
    return shown
