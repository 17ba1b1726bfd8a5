"""The console assignment's TicTac: a board of the classic game, whose grid can be read and set."""

from collections.abc import Sequence
from random import Random

from ..engine.classic.classic_game import CLASSIC
from ..engine.classic.rules import ROWS, SIZE, Position
from ..engine.history import History, Move
from ..engine.rules import AnyPosition, IllegalMove, Side, Square, SquareTaken
from .board import GameBoard
from .player import Player
from .terminal import Terminal

BLANK = " "


class TicTac(GameBoard):
    """The console assignment's game: a board with two seated players.

    >>> game = TicTac()
    >>> game.make_move(1, 1, game.player1), game.make_move(1, 1, game.player2)
    (True, False)
    """

    def __init__(self, *, terminal: Terminal | None = None, rng: Random | None = None) -> None:
        super().__init__(CLASSIC, terminal=terminal, rng=rng)

    @property
    def position(self) -> Position:
        position: Position = self.history.position
        return position

    @property
    def grid(self) -> list[list[str]]:
        """A copy of the squares, as symbols and spaces."""
        marks = {side: mark for mark, side in self._sides_by_mark().items()}
        return [[marks[self.position.at(square)] for square in row] for row in ROWS]

    @grid.setter
    def grid(self, grid: Sequence[Sequence[str]]) -> None:
        if not (_is_three(grid) and all(map(_is_three, grid))):
            raise ValueError("A grid must be 3 rows of 3 squares.")
        sides = self._sides_by_mark()
        marks = [mark for row in grid for mark in row]
        for mark in marks:
            if not isinstance(mark, str) or mark not in sides:
                raise ValueError(f"A square must be one of {list(sides)}, not {mark!r}.")
        squares = [sides[mark] for mark in marks]
        turn = Side.O if squares.count(Side.X) > squares.count(Side.O) else Side.X
        self.history = History(Position(squares, turn))

    @property
    def moves_left(self) -> int:
        return self.position.grid.count(None)

    def make_move(self, row: int, col: int, player: Player) -> bool:
        """Mark the square if it is on the grid and free, whoever's turn it is."""
        side = self._sides_by_mark().get(player.symbol) if isinstance(player, Player) else None
        if not side:
            raise ValueError(f"{player} is not playing at this board.")
        try:
            position = self.position.place((row, col), side)
        except IllegalMove:
            return False
        self._go_to(self.history.then(Move(self.position, (row, col), position)))
        return True

    def _position_for(self, side: Side) -> Position:
        """The assignment lets either player be asked for a move, whoever's turn it is."""
        return self.position._replace(turn=side)

    def _play(self, position: AnyPosition, square: Square) -> None:
        """Go through `make_move`, which a pupil's subclass may have replaced."""
        if not self.make_move(*square, self.player(position.turn)):
            raise SquareTaken

    def _sides_by_mark(self) -> dict[str, Side | None]:
        return {BLANK: None, self.player1.symbol: Side.X, self.player2.symbol: Side.O}


def _is_three(items: object) -> bool:
    return isinstance(items, Sequence) and len(items) == SIZE
