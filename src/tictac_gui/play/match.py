"""A match: best of 3, 5 or 7, in which draws are replayed."""

from typing import NamedTuple

from ..engine.rules import Outcome, Side
from .results import Result, Score

LENGTHS = (3, 5, 7)


class Match(NamedTuple):
    length: int
    first_opener: Side = Side.X
    games: tuple[tuple[str, Outcome], ...] = ()  # each one's token and outcome

    @property
    def score(self) -> Score:
        outcomes = [outcome for _, outcome in self.games]
        return Score(*map(outcomes.count, Outcome))

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.score.wins(side) > self.length // 2), None)

    @property
    def next_opener(self) -> Side:
        return self.first_opener.other if len(self.games) % 2 else self.first_opener

    def including(self, result: Result) -> "Match":
        return self._replace(games=(*self.games, (result.token, result.outcome)))

    def without(self, token: str) -> "Match":
        return self._replace(games=tuple(game for game in self.games if game[0] != token))
