"""What the position of every game offers, which is all that other layers may assume of one."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple, Protocol, TypeVar

Square = tuple[int, int]  # row and column, from 0
Line = tuple[Square, ...]
KEYPAD = tuple((row, col) for row in range(3) for col in range(3))  # its keys, by rows

P = TypeVar("P", bound="AnyPosition")


class Side(Enum):
    """A seat at the board, whatever symbol its player uses. X is player 1."""

    X = 0
    O = 1

    __hash__ = object.__hash__  # Enum's own is slow, and every cache of positions pays for it

    @property
    def other(self) -> Side:
        return Side.O if self is Side.X else Side.X


class Outcome(Enum):
    X_WINS = "x"
    O_WINS = "o"
    DRAW = "draw"

    __hash__ = object.__hash__

    @property
    def winner(self) -> Side | None:
        if self is Outcome.DRAW:
            return None
        return Side.X if self is Outcome.X_WINS else Side.O


class IllegalMove(ValueError):
    """A move that the rules refuse. The subclass names the fault."""


class GameOver(IllegalMove):
    def __init__(self) -> None:
        super().__init__("The game is over.")


class OutOfTurn(IllegalMove):
    def __init__(self) -> None:
        super().__init__("It is the other player's turn.")


class OffBoard(IllegalMove):
    pass


class SquareTaken(IllegalMove):
    def __init__(self) -> None:
        super().__init__("That square is already taken.")


class PadKey(NamedTuple):
    """What one of a keypad's nine keys means just now."""

    square: Square | None  # None: it picks a part of the board, for the next key to play in
    owner: Side | None
    is_free: bool
    is_winning: bool


class AnyPosition(Protocol):
    """A board and the side to move. It is immutable and hashable: a move makes a new one."""

    def __hash__(self) -> int: ...

    @property
    def size(self) -> int:
        """How many rows there are, and columns."""

    @property
    def turn(self) -> Side: ...

    @property
    def rows(self) -> list[list[str]]:
        """A fresh list of the rows, each a list of "X", "O" and " "."""

    @property
    def marks(self) -> int:
        """How many squares are taken."""

    @property
    def legal_moves(self) -> list[Square]: ...

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @property
    def winner(self) -> Side | None: ...

    @property
    def winning_squares(self) -> set[Square]: ...

    @property
    def is_dead(self) -> bool:
        """Whether it goes on though nobody can win, so that it may be left as a draw."""

    def at(self, square: Square) -> Side | None: ...

    def play(self: P, square: Square, side: Side | None = None) -> P:
        """Move for `side`, or else the side on turn. Raises IllegalMove."""

    def keypad(self, picked: Square | None = None) -> dict[Square, PadKey]:
        """What each key means. `picked` is the key before, if that picked a part of the board."""


def rows_in(text: str, size: int) -> list[list[str]]:
    """A position's `rows`, from its `text`."""
    letters = list(text.upper().replace(".", " "))
    return [letters[start : start + size] for start in range(0, len(letters), size)]


def check_side(turn: object) -> None:
    if not isinstance(turn, Side):
        raise ValueError(f"Pass Side.X or Side.O as the turn, not {turn!r}.")


def check_turn(position: AnyPosition, side: Side | None) -> None:
    """Raise those faults of a move that come before any fault of its square."""
    if side is not None and not isinstance(side, Side):
        raise OffBoard("Pass the square as one (row, col) pair, such as play((0, 2)).")
    if position.outcome:
        raise GameOver
    if side is position.turn.other:
        raise OutOfTurn


def index_of(square: object, size: int) -> int:
    """A square's place, counting along the rows from 0. Raises OffBoard."""
    match square:
        case (int(row), int(col)) if 0 <= row < size and 0 <= col < size:
            return row * size + col
    raise OffBoard(
        f"There is no square {square!r}: pass a (row, col) pair, each from 0 to {size - 1}."
    )
