"""What every game has in common, and all that the other layers may assume of one."""

from __future__ import annotations

from collections.abc import Generator
from enum import Enum
from typing import NamedTuple, Protocol, TypeVar

Square = tuple[int, int]  # row and column, from 0
Line = tuple[Square, ...]
T = TypeVar("T")
P = TypeVar("P", bound="AnyPosition")
# Work that pauses every millisecond or so, so that a window can do it between its events.
Thinking = Generator[None, None, T]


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

    @property
    def winner(self) -> Side | None:
        return {Outcome.X_WINS: Side.X, Outcome.O_WINS: Side.O}.get(self)


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"

    @classmethod
    def _missing_(cls, value: object) -> Level:
        for level in cls:
            if isinstance(value, str) and value.strip().lower() == level.value:
                return level
        raise ValueError(f"There is no level {value!r}. Pass one of {', '.join(map(str, cls))}.")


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
    is_winning: bool = False


class Advice(NamedTuple):
    """A move, and the one idea behind it. The board shows that, and `words` says it."""

    square: Square
    reason: Enum  # of a kind that is the game's own
    lines: tuple[Line, ...] = ()  # those that the reason speaks of
    owner: Side | None = None  # whose lines they are


class AnyPosition(Protocol):
    """Immutable and hashable. A move makes a new one."""

    def __hash__(self) -> int: ...

    @property
    def size(self) -> int: ...

    @property
    def turn(self) -> Side: ...

    @property
    def marks(self) -> int: ...

    @property
    def legal_moves(self) -> list[Square]: ...

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @property
    def winner(self) -> Side | None: ...

    @property
    def winning_squares(self) -> set[Square]: ...

    def at(self, square: Square) -> Side | None: ...

    def play(self: P, square: Square, side: Side | None = None) -> P:
        """Move for `side`, or else the side on turn. Raises IllegalMove."""

    def keypad(self, picked: Square | None = None) -> dict[Square, PadKey]:
        """`picked` is the key before, if that one picked a part of the board."""


def check_turn(position: AnyPosition, side: Side | None) -> None:
    """The faults that come before any fault of the square."""
    if side is not None and not isinstance(side, Side):
        raise OffBoard("Pass the square as one (row, col) pair, such as play((0, 2)).")
    if position.outcome:
        raise GameOver
    if side is position.turn.other:
        raise OutOfTurn


def index_of(square: object, size: int) -> int:
    """A square's place, counting along the rows from 0."""
    match square:
        case (int(row), int(col)) if 0 <= row < size and 0 <= col < size:
            return row * size + col
    raise OffBoard(
        f"There is no square {square!r}: pass a (row, col) pair, each from 0 to {size - 1}."
    )


def finish(thinking: Thinking[T]) -> T:
    try:
        while True:
            next(thinking)
    except StopIteration as end:
        result: T = end.value
        return result
