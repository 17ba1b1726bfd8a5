"""How games ended, and what that adds up to."""

from __future__ import annotations

import os
import time
from typing import Any, NamedTuple

from ..engine.games import Game, game_of
from ..engine.rules import History, Level, Move, Outcome, Side, Square
from .people import Pair, Who

MATCH_LENGTHS = (3, 5, 7)

Symbols = tuple[str, str]
Sides = frozenset[Side]


class Score(NamedTuple):
    x_wins: int = 0
    o_wins: int = 0
    draws: int = 0

    def wins(self, side: Side) -> int:
        return self[side.value]

    def plus(self, outcome: Outcome, games: int = 1) -> Score:
        counts = zip(self, Outcome, strict=True)
        return Score(*(max(0, count + games * (it is outcome)) for count, it in counts))

    def swapped(self) -> Score:
        return Score(self.o_wins, self.x_wins, self.draws)


class Standing(NamedTuple):
    who: Who
    wins: int
    draws: int
    losses: int


class Result(NamedTuple):
    """A finished game."""

    token: str  # names it among all copies of the program, through every undo, backup and merge
    finished_at: float
    game: Game
    players: Pair
    symbols: Symbols
    opener: Side
    squares: tuple[Square, ...]
    outcome: Outcome
    helped: Sides

    @classmethod
    def of(cls, history: History[Any], players: Pair, symbols: Symbols, helped: Sides) -> Result:
        return cls(
            token=os.urandom(16).hex(),
            finished_at=time.time(),
            game=game_of(history.start),
            players=players,
            symbols=symbols,
            opener=history.start.turn,
            squares=tuple(move.square for move in history.played),
            outcome=history.position.outcome,
            helped=helped,
        )

    @property
    def moves(self) -> tuple[Move[Any], ...]:
        return History.replay(self.game.start(self.opener), self.squares).moves

    @property
    def winner(self) -> Who | None:
        side = self.outcome.winner
        return self.players[side.value] if side else None

    @property
    def is_best_possible(self) -> bool:
        """A draw against Perfect, without help."""
        faced_perfect = any(who.level is Level.PERFECT for who in self.players)
        is_fair_draw = self.outcome is Outcome.DRAW and not self.helped
        return self.game is Game.CLASSIC and faced_perfect and is_fair_draw


class Match(NamedTuple):
    """The best of so many games, in which draws are replayed."""

    length: int
    games: tuple[tuple[str, Outcome], ...] = ()  # each one's token and outcome

    @property
    def score(self) -> Score:
        outcomes = [outcome for _, outcome in self.games]
        return Score(*map(outcomes.count, Outcome))

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.score.wins(side) > self.length // 2), None)

    def including(self, result: Result) -> Match:
        return Match(self.length, (*self.games, (result.token, result.outcome)))

    def without(self, token: str) -> Match:
        return Match(self.length, tuple(game for game in self.games if game[0] != token))
