"""The moves of a game, and how far along them it stands."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Generic

from .rules import P, Side, Square


class Move(Generic[P]):
    """A square that was played, with the positions on either side of it."""

    def __init__(self, before: P, square: Square, after: P | None = None) -> None:
        """Make the move, by the full rules unless `after` is given. Raises IllegalMove."""
        self.before = before
        self.after = after or before.play(square)
        self.square = square[0], square[1]  # a tuple, even if a list was given

    @property
    def side(self) -> Side:
        return self.after.turn.other


class History(Generic[P]):
    """A start, the moves from it, and a cursor. It is never changed.

    Moves past the cursor were undone, and can be redone.

    >>> history = History.replay(Position(), [(1, 1), (0, 0)])
    >>> history.position.text, history.seek(1).position.text
    ('o...x....', '....x....')
    """

    def __init__(self, start: P, moves: tuple[Move[P], ...] = (), cursor: int = 0) -> None:
        self.start = start
        self.moves = moves
        self.cursor = cursor

    @classmethod
    def replay(cls, start: P, squares: Iterable[Square]) -> History[P]:
        """Play the squares in turn. Raises IllegalMove."""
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

    @property
    def last_square(self) -> Square | None:
        return self.moves[self.cursor - 1].square if self.cursor else None

    def then(self, *moves: Move[P]) -> History[P]:
        """Go on with these, dropping whatever was undone."""
        return History(self.start, self.played + moves, self.cursor + len(moves))

    def seek(self, cursor: int) -> History[P]:
        return History(self.start, self.moves, min(cursor, len(self.moves)))

    def undone(self, people: Collection[Side]) -> History[P] | None:
        """Go back to before a person's last move, so past the computer's reply too."""
        earlier = [turn for turn in self._turns_of(people) if turn < self.cursor]
        return self.seek(earlier[-1]) if earlier else None

    def redone(self, people: Collection[Side]) -> History[P] | None:
        """Go on to a person's next turn."""
        end = len(self.moves)
        if self.cursor == end:
            return None
        later = [turn for turn in self._turns_of(people) if turn > self.cursor]
        return self.seek(min(later, default=end))

    def _turns_of(self, sides: Collection[Side]) -> list[int]:
        return [index for index, move in enumerate(self.moves) if move.side in sides]
