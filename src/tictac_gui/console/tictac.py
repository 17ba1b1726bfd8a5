"""The console assignment's TicTac: its Parts B, C and D, in that order."""

from collections.abc import Sequence
from random import Random

from ..engine.classic.classic_game import CLASSIC
from ..engine.classic.rules import SIZE, Position
from ..engine.history import History, Move
from ..engine.rules import IllegalMove, Side
from ..play import names
from ..words import console
from ..words.common import PLAYER_WINS, WIN_MESSAGES
from ..words.languages import paragraph
from .board import GameBoard
from .player import Player
from .terminal import Terminal

BLANK = " "


class TicTac(GameBoard):
    """A grid with two players. `GameBoard` adds what the assignment does not ask for.

    >>> game = TicTac()
    >>> game.make_move(1, 1, game.player1), game.make_move(1, 1, game.player2)
    (True, False)
    """

    game = CLASSIC

    # Part B: the grid, the players, and a move.

    def __init__(self, *, terminal: Terminal | None = None, rng: Random | None = None) -> None:
        super().__init__(terminal, rng)
        self.win_messages = [message() for message in WIN_MESSAGES]
        self.reset_grid()
        self.seat(Player("", "X"), Player("", "O"))

    @property
    def player1(self) -> Player:
        return self.player(Side.X)

    @player1.setter
    def player1(self, player: Player) -> None:
        _check_newcomer(player, facing=self.player2)
        self.seat(player, self.player2)

    @property
    def player2(self) -> Player:
        return self.player(Side.O)

    @player2.setter
    def player2(self, player: Player) -> None:
        _check_newcomer(player, facing=self.player1)
        self.seat(self.player1, player)

    def reset_grid(self) -> None:
        self.history = History(self.game.start())

    @property
    def grid(self) -> list[list[str]]:
        """A copy of the squares, as symbols and spaces."""
        symbols = {"X": self.player1.symbol, "O": self.player2.symbol, BLANK: BLANK}
        return [[symbols[letter] for letter in row] for row in self.position.rows]

    @grid.setter
    def grid(self, grid: Sequence[Sequence[str]]) -> None:
        if not (_is_three(grid) and all(map(_is_three, grid))):
            raise ValueError("A grid must be 3 rows of 3 squares.")
        sides = {BLANK: None, self.player1.symbol: Side.X, self.player2.symbol: Side.O}
        marks = [mark for row in grid for mark in row]
        for mark in marks:
            if not isinstance(mark, str) or mark not in sides:
                raise ValueError(f"A square must be one of {list(sides)}, not {mark!r}.")

        squares = [sides[mark] for mark in marks]
        turn = Side.O if squares.count(Side.X) > squares.count(Side.O) else Side.X
        self.history = History(Position(squares, turn))

    @property
    def moves_left(self) -> int:
        return sum(row.count(BLANK) for row in self.grid)

    def make_move(self, row: int, col: int, player: Player) -> bool:
        """Mark the square if it is on the grid and free, whoever's turn it is."""
        try:
            after = self.position.place((row, col), self.side_of(player))
        except IllegalMove:
            return False
        self.go_to(self.history.then(Move(self.position, (row, col), after)))
        return True

    def __str__(self) -> str:
        return self.drawing()

    # Part C: who has won. The loop over the lines is `_lines_of`, in engine/classic/rules.py.

    def tic_tac_win(self) -> Player | None:
        winner = self.position.winner
        return self.player(winner) if winner else None

    # Part D: a whole game. `Player.user_move` is its other half.

    def play_game(self) -> Player | None:
        """Play one game at the terminal from an empty grid, and return the winner."""
        self.reset_grid()
        while not self.position.outcome:
            with self.seated(self.position.turn) as player:
                player.user_move()

        self.terminal.say(f"\n{self}")
        winner = self.tic_tac_win()
        if winner:
            congratulation = self.rng.choice(self.win_messages)
            self.terminal.say(paragraph(PLAYER_WINS(player=winner), congratulation))
            self.terminal.say(console.HAS_WON(winner.wins, name=winner.name))
        else:
            self.terminal.say(console.TIE())
        return winner


def _check_newcomer(player: Player, facing: Player) -> None:
    """Someone who joins alone must not take even the default name of whoever is there."""
    if isinstance(player, Player):
        names.check_names_differ(player.given_name, facing.name)


def _is_three(items: object) -> bool:
    return isinstance(items, Sequence) and len(items) == SIZE
