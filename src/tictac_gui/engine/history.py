"""A game so far: its positions in order, and a cursor on the one in play."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from .classic.rules import SQUARES, Position, Side, Square


class Move(NamedTuple):
    before: Position
    square: Square
    after: Position

    @classmethod
    def of(cls, position: Position, square: Square) -> "Move":
        """Raises IllegalMove."""
        return cls(position, square, position.play(square))

    @property
    def side(self) -> Side:
        return self.after.turn.other


class History(NamedTuple):
    """Positions past the cursor were undone, and can be redone."""

    positions: tuple[Position, ...] = (Position(),)
    cursor: int = 0

    @classmethod
    def replay(cls, opener: Side, squares: Iterable[Square] = ()) -> "History":
        """Play `squares` from an empty board by the full rules. Raises IllegalMove."""
        history = cls((Position(turn=opener),))
        for square in squares:
            history = history.then(history.position.play(square))
        return history

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def opener(self) -> Side:
        return self.positions[0].turn

    @property
    def moves(self) -> list[Move]:
        """Every move, the undone ones too."""
        return [
            Move(before, square, after)
            for before, after in pairwise(self.positions)
            for square, was, now in zip(SQUARES, before.grid, after.grid, strict=True)
            if was is not now
        ]

    @property
    def played(self) -> list[Move]:
        return self.moves[: self.cursor]

    def then(self, position: Position) -> "History":
        """Go on to `position`, dropping whatever was undone."""
        return History((*self.positions[: self.cursor + 1], position), self.cursor + 1)

    def seek(self, cursor: int) -> "History":
        if not 0 <= cursor < len(self.positions):
            raise ValueError(f"The game has no move {cursor}.")
        return History(self.positions, cursor)
