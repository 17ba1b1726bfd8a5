"""What is saved, as plain rows. A game is its moves, replayed through the real rules."""

from __future__ import annotations

import time
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.history import History
from ..engine.opponents import Level
from ..engine.rules import SQUARES, Outcome, Side
from ..play.game import Player, TicTac
from ..play.naming import name_key, valid_name

_LARGEST_NUMBER = 2**34  # as a time, far enough off, yet one that every platform can print


class GameRecord(NamedTuple):
    """A finished game."""

    finished_at: int = 0
    x_name: str = ""
    o_name: str = ""
    x_symbol: str = ""
    o_symbol: str = ""
    opener: str = ""
    moves: str = ""
    outcome: str = ""

    @classmethod
    def of(cls, game: TicTac) -> GameRecord:
        outcome = game.position.outcome
        if not outcome:
            raise ValueError("The game is not over.")
        names = game.player1.name, game.player2.name
        return cls(int(time.time()), *names, *game.symbols, *encode(game.history), outcome.value)

    def restore(self) -> TicTac:
        """The game as it ended. Raises ValueError on whatever the rules reject."""
        game = _restore(self)
        if game.position.outcome is not Outcome(self.outcome):
            raise ValueError("The moves do not lead to the outcome.")
        return game


class WindowRecord(NamedTuple):
    """What the window remembers. The defaults are a first start."""

    x_name: str = ""
    o_name: str = ""
    x_symbol: str = "X"
    o_symbol: str = "O"
    x_wins: int = 0
    o_wins: int = 0
    computer_wins: int = 0
    draws: int = 0
    computer_side: str = ""
    computer_level: str = Level.EASY.value
    opener: str = Side.X.name
    moves: str = ""
    moves_played: int = 0
    takes_turns_opening: int = 0
    shades_squares: int = 0
    look: str = "light"
    width: int = 0
    height: int = 0

    def restore(self) -> TicTac:
        """The two people and their game. Raises ValueError on whatever the rules reject."""
        game = _restore(self)
        game.history = game.history.seek(self.moves_played)
        game.player1.wins, game.player2.wins, game.draws = self.x_wins, self.o_wins, self.draws
        self.computer()
        return game

    def computer(self) -> tuple[Level, Side | None]:
        return Level(self.computer_level), _side(self.computer_side) if self.computer_side else None


class Standing(NamedTuple):
    name: str
    wins: int
    draws: int
    losses: int


def standings(tallies: Iterable[tuple[str, str, str, int]]) -> list[Standing]:
    """Add up (name, side, outcome, games), best first. The spelling given last is kept."""
    totals: dict[str, Standing] = {}
    for name, side, outcome, games in tallies:
        key = name_key(name := valid_name(name))
        _, wins, draws, losses = totals.get(key, (name, 0, 0, 0))
        if Outcome(outcome) is Outcome.DRAW:
            draws += games
        elif (Outcome(outcome) is Outcome.X_WINS) == (_side(side) is Side.X):
            wins += games
        else:
            losses += games
        totals[key] = Standing(name, wins, draws, losses)
    return sorted(totals.values(), key=lambda it: (-it.wins, -it.draws, it.losses, it.name))


def encode(history: History) -> tuple[str, str]:
    """The opener, and the moves as squares 1 to 9 by rows."""
    numbers = (str(SQUARES.index(move.square) + 1) for move in history.moves)
    return history.opener.name, "".join(numbers)


def _restore(record: GameRecord | WindowRecord) -> TicTac:
    for value, default in zip(record, type(record)(), strict=True):
        in_range = not isinstance(value, int) or 0 <= value < _LARGEST_NUMBER
        if type(value) is not type(default) or not in_range:
            raise ValueError(f"{value!r} does not belong in a saved game.")
    symbols = record.x_symbol, record.o_symbol
    if any(unicodedata.category(c) == "Cn" for c in "".join(symbols)):
        symbols = "X", "O"  # saved by a Python that knows a newer Unicode, which is no damage
    game = TicTac()
    game.seat(Player(record.x_name, symbols[0]), Player(record.o_name, symbols[1]))
    squares = [SQUARES["123456789".index(number)] for number in record.moves]
    game.history = History.replay(_side(record.opener), squares)
    return game


def _side(name: str) -> Side:
    if name not in Side.__members__:
        raise ValueError(f"There is no side {name!r}.")
    return Side[name]
