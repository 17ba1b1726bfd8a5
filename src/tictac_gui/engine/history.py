"""A game so far: its moves in order, and a cursor after the last one that stands."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Generic

from .rules import P, Side, Square


class Move(Generic[P]):
    def __init__(self, before: P, square: Square, after: P | None = None) -> None:
        """With no `after`, the move is made by the full rules. Raises IllegalMove."""
        self.before, self.square, self.after = before, square, after or before.play(square)

    @property
    def side(self) -> Side:
        return self.after.turn.other


class History(Generic[P]):
    """It is never changed. Moves past the cursor were undone, and can be redone."""

    def __init__(self, start: P, moves: tuple[Move[P], ...] = (), cursor: int = 0) -> None:
        self.start, self.moves, self.cursor = start, moves, cursor

    @classmethod
    def replay(cls, start: P, squares: Iterable[Square]) -> History[P]:
        """Raises IllegalMove."""
        history = cls(start)
        for square in squares:
            history = history.then(Move(history.position, square))
        return history

    @property
    def position(self) -> P:
        return self.moves[self.cursor - 1].after if self.cursor else self.start

    @property
    def played(self) -> tuple[Move[P], ...]:
        return self.moves[: self.cursor]

    def then(self, *moves: Move[P]) -> History[P]:
        """Go on with these, dropping whatever was undone."""
        return History(self.start, self.played + moves, self.cursor + len(moves))

    def seek(self, cursor: int) -> History[P]:
        return History(self.start, self.moves, min(cursor, len(self.moves)))

    def undone(self, people: Collection[Side]) -> History[P] | None:
        """Back to before a person's last move, so past the computer's reply too."""
        earlier = [turn for turn in self._turns_of(people) if turn < self.cursor]
        return self.seek(earlier[-1]) if earlier else None

    def redone(self, people: Collection[Side]) -> History[P] | None:
        """On to a person's next turn."""
        later = [turn for turn in self._turns_of(people) if turn > self.cursor]
        end = len(self.moves)
        return self.seek(min(later, default=end)) if self.cursor < end else None

    def _turns_of(self, sides: Collection[Side]) -> list[int]:
        return [index for index, move in enumerate(self.moves) if move.side in sides]
