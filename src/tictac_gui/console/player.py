"""The console assignment's Player."""

from __future__ import annotations

from typing import Protocol

from ..engine.classic.classic_game import CLASSIC
from ..engine.classic.strategies import Strategy, check_strategy, opponent_of
from ..engine.opponents import Level, Opponent
from ..engine.rules import Side
from ..play import names
from ..play.people import default_name
from ..words.people import COMPUTER, NUMBERED_COMPUTERS, NUMBERED_PLAYERS, PLAYER


class PlayersBoard(Protocol):
    """What a player needs of the board that they sit at."""

    def player(self, side: Side) -> Player: ...

    def take_turn(self, side: Side) -> None: ...


class Player:
    """A person, or with a `level` or a `strategy` the computer. Bad values raise ValueError.

    >>> print(Player(" Ada ", "#"))
    Ada (#)
    """

    def __init__(
        self,
        name: str,
        symbol: str,
        *,
        level: Level | None = None,
        strategy: Strategy | None = None,
    ) -> None:
        if strategy is not None:
            check_strategy(strategy)
            if level is not None:
                raise ValueError("Pass a level or a strategy, not both.")
        self.computer: Opponent | None = None  # a level of whichever game is played
        self.level = level
        self.strategy = strategy
        self.board: PlayersBoard | None = None
        self.wins = 0
        self._name = names.valid_name(name)
        self._symbol = names.valid_symbol(symbol)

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
    def given_name(self) -> str:
        """The name as it was set: "" while the player goes by a default."""
        return self._name

    @property
    def symbol(self) -> str:
        return self._symbol

    @symbol.setter
    def symbol(self, symbol: str) -> None:
        symbol = names.valid_symbol(symbol)
        if rival := self._rival:
            names.check_symbols_differ(symbol, rival.symbol)
        self._symbol = symbol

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

    def user_move(self) -> None:
        """Show the board and ask for a move until one is made. Raises EOFError on "quit"."""
        if not (self.board and self._side):
            raise ValueError(f"{self} has no seat at a board.")
        self.board.take_turn(self._side)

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
