"""The console assignment's Player: its Parts A and D, and then what goes beyond them."""

from __future__ import annotations

from typing import Protocol

from ..engine.classic.classic_game import CLASSIC
from ..engine.classic.strategies import Strategy, check_strategy, opponent_of
from ..engine.opponents import Level, Opponent
from ..engine.rules import Side, Square
from ..play import names
from ..play.people import default_name
from ..words.people import COMPUTER, NUMBERED_COMPUTERS, NUMBERED_PLAYERS, PLAYER


class PlayersBoard(Protocol):
    """What a player needs of the TicTac that they sit at."""

    def make_move(self, row: int, col: int, player: Player) -> bool: ...

    def show_to(self, player: Player) -> None: ...

    def ask_for_square(self, player: Player) -> Square | None: ...

    def say_why_not(self, square: Square) -> None: ...

    def move_for_computer(self, player: Player, opponent: Opponent) -> None: ...

    def player(self, side: Side) -> Player: ...


class Player:
    """A person, or with a `level` or a `strategy` the computer. Bad values raise ValueError.

    >>> print(Player(" Ada ", "#"))
    Ada (#)
    """

    # Part A: a name, a symbol, a board and wins.

    def __init__(
        self,
        name: str,
        symbol: str,
        *,
        level: Level | None = None,
        strategy: Strategy | None = None,
    ) -> None:
        self._name = names.valid_name(name)
        self._symbol = names.valid_symbol(symbol)
        self.board: PlayersBoard | None = None
        self.wins = 0
        self._set_up_computer(level, strategy)

    def __str__(self) -> str:
        return f"{self.name} ({self.symbol})"

    def __repr__(self) -> str:
        return f"Player({self.name!r}, {self.symbol!r})"

    @property
    def name(self) -> str:
        return self._name or self._default_name()

    @name.setter
    def name(self, name: str) -> None:
        name = names.valid_name(name)
        if rival := self._rival:
            names.check_names_differ(name, rival.name)
        self._name = name

    @property
    def symbol(self) -> str:
        return self._symbol

    @symbol.setter
    def symbol(self, symbol: str) -> None:
        symbol = names.valid_symbol(symbol)
        if rival := self._rival:
            names.check_symbols_differ(symbol, rival.symbol)
        self._symbol = symbol

    # Part D: a move.

    def user_move(self) -> None:
        """Show the board and ask for a move until one is made. Raises EOFError on "quit"."""
        board = self.board
        if not (board and self._side):
            raise ValueError(f"{self} has no seat at a board.")
        board.show_to(self)
        if self.opponent:
            board.move_for_computer(self, self.opponent)
            return
        while square := board.ask_for_square(self):  # which gives none after "undo"
            row, col = square
            if board.make_move(row, col, self):
                return
            board.say_why_not(square)

    # Beyond the assignment: the computer, and default names.

    def _set_up_computer(self, level: Level | None, strategy: Strategy | None) -> None:
        if strategy is not None:
            check_strategy(strategy)
            if level is not None:
                raise ValueError("Pass a level or a strategy, not both.")
        self.computer: Opponent | None = None  # a level of whichever game is played
        self.level = level
        self.strategy = strategy

    @property
    def level(self) -> Level | None:
        return Level(self.computer.key) if self.computer else None

    @level.setter
    def level(self, level: Level | None) -> None:
        self.computer = None if level is None else CLASSIC.find_opponent(Level(level))

    @property
    def opponent(self) -> Opponent | None:
        """What makes this player's moves, unless a person does."""
        if self.strategy and not self.computer:
            return opponent_of(self.strategy)
        return self.computer

    @property
    def is_person(self) -> bool:
        return self.opponent is None

    @property
    def given_name(self) -> str:
        """The name as it was set: "" while the player goes by a default."""
        return self._name

    @property
    def _side(self) -> Side | None:
        for side in Side:
            if self.board and self.board.player(side) is self:
                return side
        return None

    @property
    def _rival(self) -> Player | None:
        return self.board.player(self._side.other) if self.board and self._side else None

    def _default_name(self) -> str:
        side = self._side
        rival = self._rival
        if not (side and rival):
            return PLAYER() if self.is_person else COMPUTER()
        numbered = NUMBERED_PLAYERS if self.is_person else NUMBERED_COMPUTERS
        name = default_name(side, rival.given_name, [text() for text in numbered])
        is_the_computer = rival.is_person and not self.is_person
        return names.first_free([COMPUTER(), name], rival.given_name) if is_the_computer else name
