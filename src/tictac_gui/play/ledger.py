"""Each pair's score, and what each person has learned."""

from typing import NamedTuple

from .results import Pair, Result, Score, Who

PASSED_TEST = "test"  # an achievement. The others each name a puzzle.


class Recorded(NamedTuple):
    result: Result


class Withdrawn(NamedTuple):
    token: str


class ScoreSet(NamedTuple):
    players: Pair
    score: Score


class Learned(NamedTuple):
    learner: Who
    achievement: str


Entry = Recorded | Withdrawn | ScoreSet | Learned


class Ledger:
    """It lasts as long as the process. A subclass can give it a past, and keep its entries."""

    def __init__(self) -> None:
        self._scores: dict[tuple[str, str], Score] = {}
        self._achievements: dict[str, frozenset[str]] = {}
        self._people: dict[str, Who] = {}

    def score(self, players: Pair) -> Score:
        keys = players[0].key, players[1].key
        if keys not in self._scores:
            self._keep(players, self._earlier_score(players))
        return self._scores[keys]

    def record(self, result: Result) -> None:
        self._keep(result.players, self.score(result.players).plus(result.outcome))
        self._people.update({who.key: who for who in result.players if not who.level})
        self._enter(Recorded(result))

    def withdraw(self, result: Result) -> None:
        self._keep(result.players, self.score(result.players).plus(result.outcome, -1))
        self._enter(Withdrawn(result.token))

    def reset(self, players: Pair) -> None:
        self._keep(players, Score())
        self._enter(ScoreSet(players, Score()))

    def achievements(self, learner: Who) -> frozenset[str]:
        if learner.key not in self._achievements:
            self._achievements[learner.key] = self._earlier_achievements(learner)
        return self._achievements[learner.key]

    def achieve(self, learner: Who, achievement: str) -> None:
        self._achievements[learner.key] = self.achievements(learner) | {achievement}
        self._enter(Learned(learner, achievement))

    def people(self) -> list[Who]:
        """Everyone who has played."""
        return list(self._people.values())

    def forget(self) -> None:
        """The past has been edited, and must be looked up again."""
        for known in (self._scores, self._achievements, self._people):
            known.clear()

    def _keep(self, players: Pair, score: Score) -> None:
        x, o = (who.key for who in players)
        self._scores[x, o], self._scores[o, x] = score, score.swapped()

    def _earlier_score(self, players: Pair) -> Score:
        return Score()

    def _earlier_achievements(self, learner: Who) -> frozenset[str]:
        return frozenset()

    def _enter(self, entry: Entry) -> None:
        pass
