"""Who played, and how it ended. Every score is counted from these."""

import os
import time
from typing import NamedTuple

from ..console.tictac import Player, TicTac
from ..engine.classic.rules import Position
from ..engine.history import History
from ..engine.rules import Level, Outcome, Side, Square
from ..words import people
from .people import name_key


class Who(NamedTuple):
    """A person, by their stored name, or one level of the computer."""

    name: str = ""
    level: Level | None = None

    def __str__(self) -> str:
        return people.COMPUTERS[self.level]() if self.level else people.shown_name(self.name)

    @classmethod
    def of(cls, player: Player) -> "Who":
        return cls(level=player.level) if player.level else cls(people.stored_name(player.name))

    @property
    def key(self) -> str:
        """Equal for the same player. A person's has no capitals, so it is never a level's."""
        return self.level.name if self.level else name_key(self.name)

    def label(self, symbol: str) -> str:
        return f"{people.COMPUTER() if self.level else self} ({symbol})"


Pair = tuple[Who, Who]  # X, then O


class Score(NamedTuple):
    x_wins: int = 0
    o_wins: int = 0
    draws: int = 0

    def wins(self, side: Side) -> int:
        return self[side.value]

    def plus(self, outcome: Outcome, games: int = 1) -> "Score":
        counts = zip(self, Outcome, strict=True)
        return Score(*(max(0, count + games * (it is outcome)) for count, it in counts))

    def swapped(self) -> "Score":
        return Score(self.o_wins, self.x_wins, self.draws)


class Standing(NamedTuple):
    who: Who
    wins: int
    draws: int
    losses: int


class Result(NamedTuple):
    """A finished game."""

    token: str  # names it, uniquely among all copies of the program
    finished_at: int
    players: Pair
    symbols: tuple[str, str]
    opener: Side
    squares: tuple[Square, ...]
    outcome: Outcome
    helped: frozenset[Side]

    @classmethod
    def of(cls, game: TicTac, players: Pair) -> "Result":
        if not (outcome := game.position.outcome):
            raise ValueError("The game is not over.")
        history, token, now = game.history, os.urandom(16).hex(), int(time.time())
        squares = tuple(move.square for move in history.played)
        return cls(
            token, now, players, game.symbols, history.start.turn, squares, outcome, game.helped
        )

    @property
    def history(self) -> History:
        return History.replay(Position(turn=self.opener), self.squares)

    @property
    def winner(self) -> Who | None:
        side = self.outcome.winner
        return self.players[side.value] if side else None

    @property
    def is_best_possible(self) -> bool:
        """A draw against Perfect, without help."""
        faced_perfect = any(who.level is Level.PERFECT for who in self.players)
        return self.outcome is Outcome.DRAW and faced_perfect and not self.helped
