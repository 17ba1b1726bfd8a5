"""Player and TicTac: who sits where, the game so far, and the score."""

from __future__ import annotations

from .history import History
from .naming import check_names_differ, check_symbols_differ, name_key, valid_name, valid_symbol
from .rules import Position, Side


class Player:
    """Someone who plays. A refused name or symbol raises ValueError and changes nothing."""

    def __init__(self, name: str, symbol: str) -> None:
        self.board: TicTac | None = None
        self.wins = 0
        self._name = valid_name(name)
        self._symbol = valid_symbol(symbol)

    def __str__(self) -> str:
        return f"{self.name} ({self.symbol})"

    def __repr__(self) -> str:
        return f"Player({self.name!r}, {self.symbol!r})"

    @property
    def name(self) -> str:
        return self._name or self._default_name()

    @name.setter
    def name(self, name: str) -> None:
        name = valid_name(name)
        if rival := self._rival:
            check_names_differ(name, rival.name)
        self._name = name

    @property
    def given_name(self) -> str:
        """The name as it was set: "" while the player goes by a default."""
        return self._name

    @property
    def symbol(self) -> str:
        return self._symbol

    @symbol.setter
    def symbol(self, symbol: str) -> None:
        symbol = valid_symbol(symbol)
        if rival := self._rival:
            check_symbols_differ(symbol, rival.symbol)
        self._symbol = symbol

    @property
    def _side(self) -> Side | None:
        return next((side for side in Side if self.board and self.board.player(side) is self), None)

    @property
    def _rival(self) -> Player | None:
        side = self._side
        return self.board.player(side.other) if self.board and side else None

    def _default_name(self) -> str:
        side, rival = self._side, self._rival
        if not (side and rival):
            return "Player"
        choices = [f"Player {side.value + 1}", f"Player {side.other.value + 1}"]
        return next(name for name in choices if name_key(name) != name_key(rival.given_name))


class TicTac:
    """A board with two seated players."""

    def __init__(self) -> None:
        self.draws = 0
        self._players: dict[Side, Player] = {}
        self.seat(Player("", "X"), Player("", "O"))
        self.reset_grid()

    def player(self, side: Side) -> Player:
        return self._players[side]

    def seat(self, player1: Player, player2: Player) -> None:
        """Fill both seats at once, so that the newcomers need only differ from each other."""
        if not (isinstance(player1, Player) and isinstance(player2, Player)):
            raise ValueError("Only a Player can take a seat.")
        check_symbols_differ(player1.symbol, player2.symbol)
        check_names_differ(player1.given_name, player2.given_name)
        for leaver in self._players.values():
            if leaver.board is self:
                leaver.board = None
        self._players = {Side.X: player1, Side.O: player2}
        player1.board = player2.board = self

    @property
    def position(self) -> Position:
        return self._history.position

    @property
    def history(self) -> History:
        """The game so far. Setting it resumes another game, and never scores."""
        return self._history

    @history.setter
    def history(self, history: History) -> None:
        self._history = history

    def reset_grid(self) -> None:
        self.history = History()

    def tic_tac_win(self) -> Player | None:
        winner = self.position.winner
        return self.player(winner) if winner else None

    def play(self, row: int, col: int, side: Side | None = None) -> None:
        """Move by the full rules, for `side` or else the side on turn. Raises IllegalMove."""
        self._go_to(self._history.then(self.position.play((row, col), side)))

    def _go_to(self, history: History) -> None:
        """Every change of position passes here, so that the score follows it."""
        was_over = self.position.outcome is not None
        self._history = history
        if self.position.outcome and not was_over:
            if winner := self.tic_tac_win():
                winner.wins += 1
            else:
                self.draws += 1
