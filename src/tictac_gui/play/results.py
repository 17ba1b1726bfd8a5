"""How a game ended, and what games add up to."""

from __future__ import annotations

import os
import time
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.history import History
from ..engine.rules import Outcome, Side, Square
from .people import Pair, Who

MATCH_LENGTHS = (3, 5, 7)
_SWAPPED = {
    Outcome.X_WINS: Outcome.O_WINS,
    Outcome.O_WINS: Outcome.X_WINS,
    Outcome.DRAW: Outcome.DRAW,
}

Symbols = tuple[str, str]
Sides = frozenset[Side]


def new_token() -> str:
    return os.urandom(16).hex()


class Score(NamedTuple):
    x_wins: int = 0
    o_wins: int = 0
    draws: int = 0

    def wins(self, side: Side) -> int:
        return self.x_wins if side is Side.X else self.o_wins

    def plus(self, outcome: Outcome, games: int = 1) -> Score:
        """This score with so many more games, or fewer, that ended so."""
        if outcome is Outcome.X_WINS:
            return self._replace(x_wins=max(0, self.x_wins + games))
        if outcome is Outcome.O_WINS:
            return self._replace(o_wins=max(0, self.o_wins + games))
        return self._replace(draws=max(0, self.draws + games))

    def added_to(self, other: Score) -> Score:
        return Score(
            self.x_wins + other.x_wins, self.o_wins + other.o_wins, self.draws + other.draws
        )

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
    revision: int = 0  # grows when the game ends anew, or when one of its players is renamed

    @classmethod
    def of(
        cls, game: Game, history: History[Any], players: Pair, symbols: Symbols, helped: Sides
    ) -> Result:
        """The result of a game that is over, or that is dead and left as a draw."""
        return cls(
            token=new_token(),
            finished_at=time.time(),
            game=game,
            players=players,
            symbols=symbols,
            opener=history.start.turn,
            squares=tuple(move.square for move in history.played),
            outcome=history.position.outcome or Outcome.DRAW,
            helped=helped,
        )

    @property
    def history(self) -> History[Any]:
        return History.replay(self.game.start(self.opener), self.squares)

    @property
    def winner(self) -> Who | None:
        side = self.outcome.winner
        return self.players[side.value] if side else None

    @property
    def is_best_possible(self) -> bool:
        """Whether it is a draw, without help, against an opponent that cannot be beaten."""
        faced_the_best = any(who.opponent and who.opponent.is_flawless for who in self.players)
        return faced_the_best and self.outcome is Outcome.DRAW and not self.helped

    def side_of(self, who: Who) -> Side | None:
        for side in Side:
            if self.players[side.value].key == who.key:
                return side
        return None

    def level_beaten_by(self, who: Who) -> Who | None:
        """The computer, if that person won this against it without help."""
        side = self.side_of(who)
        if not side or side is not self.outcome.winner or side in self.helped:
            return None
        loser = self.players[side.other.value]
        return loser if loser.opponent else None

    def renamed(self, old_key: str, new: Who) -> Result:
        x, o = (new if who.key in (old_key, new.key) else who for who in self.players)
        return self._replace(players=(x, o), revision=self.revision + 1)


class MatchGame(NamedTuple):
    token: str
    outcome: Outcome


class Match(NamedTuple):
    """The best of so many games, in which draws are replayed."""

    length: int
    games: tuple[MatchGame, ...] = ()

    @property
    def score(self) -> Score:
        score = Score()
        for game in self.games:
            score = score.plus(game.outcome)
        return score

    @property
    def winner(self) -> Side | None:
        for side in Side:
            if self.score.wins(side) > self.length // 2:
                return side
        return None

    def including(self, result: Result) -> Match:
        return Match(self.length, (*self.games, MatchGame(result.token, result.outcome)))

    def without(self, token: str) -> Match:
        return Match(self.length, tuple(game for game in self.games if game.token != token))

    def swapped(self) -> Match:
        """The same match, after its players have changed sides."""
        games = [MatchGame(token, _SWAPPED[outcome]) for token, outcome in self.games]
        return Match(self.length, tuple(games))
