"""Everything that the window shows, and every change to it, with no Tk."""

from __future__ import annotations

from .game import TicTac
from .rules import Side, Square


class Session:
    def __init__(self) -> None:
        self.game = TicTac()

    @property
    def is_over(self) -> bool:
        return self.game.position.outcome is not None

    @property
    def symbols(self) -> tuple[str, str]:
        return self.game.player(Side.X).symbol, self.game.player(Side.O).symbol

    def press(self, square: Square, side: Side | None = None) -> None:
        """A person's move on `side`'s keypad, or with no side on the board. Raises IllegalMove."""
        self.game.play(*square, side)

    def new_game(self) -> None:
        self.game.reset_grid()
