"""A TicTac for any game but the assignment's own."""

from ..engine.game import Game
from ..engine.history import Move
from ..engine.rules import IllegalMove
from .player import Player
from .terminal import Terminal
from .tictac import TicTac


def board_for(game: Game, terminal: Terminal) -> TicTac:
    return TicTac(terminal=terminal) if game is TicTac.game else _OtherGame(game, terminal)


class _OtherGame(TicTac):
    """Its moves keep to all of its rules, and not only to a free square."""

    def __init__(self, game: Game, terminal: Terminal) -> None:
        self.game = game
        super().__init__(terminal=terminal)

    def make_move(self, row: int, col: int, player: Player) -> bool:
        try:
            move = Move(self.position, (row, col))
        except IllegalMove:
            return False
        self.go_to(self.history.then(move))
        return True
