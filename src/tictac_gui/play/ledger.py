"""Each pair's score, and what is noted of each person. Asking it never reads a file."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..engine.games import Game
from .people import Pair, Who
from .results import Result, Score

SYMBOL = "symbol"  # the one note that is not about the lessons
GAMES_REMEMBERED = 200

Notes = Mapping[str, str]


class Ledger:
    """It lasts as long as the process. A subclass can give it a past, and keep what is added."""

    def __init__(self) -> None:
        self._scores: dict[tuple[Game, str, str], Score] = {}
        self._notes: dict[str, Notes] = {}
        self._results: deque[Result] = deque(maxlen=GAMES_REMEMBERED)  # the newest first
        self._noted: dict[str, Who] = {}

    def look_up(self, people: Sequence[Who]) -> None:
        """Call this before asking about these people, or about the score of these two."""

    def score(self, game: Game, players: Pair) -> Score:
        return self._scores.get((game, players[0].key, players[1].key), Score())

    def record(self, result: Result) -> None:
        self._count(result, 1)
        self._results.appendleft(result)

    def withdraw(self, result: Result) -> None:
        self._count(result, -1)
        with suppress(ValueError):
            self._results.remove(result)

    def reset(self, game: Game, players: Pair) -> None:
        self._keep(game, players, Score())

    def notes(self, who: Who) -> Notes:
        return self._notes.get(who.key, {})

    def note(self, who: Who, item: str, value: str | None = "") -> None:
        """None takes the note away."""
        others = {it: was for it, was in self.notes(who).items() if it != item}
        self._notes[who.key] = others if value is None else {**others, item: value}
        self._noted[who.key] = who

    def progress(self, who: Who) -> Notes:
        return {item: value for item, value in self.notes(who).items() if item != SYMBOL}

    def start_over(self, who: Who) -> None:
        for item in self.progress(who):
            self.note(who, item, None)

    def hand_over(self, old: Who, new: Who) -> None:
        """A nameless learner has named themselves, unless that name has lessons of its own."""
        self.look_up((old, new))
        if old.is_nameless and not (new.level or new.is_nameless or self.progress(new)):
            for item, value in self.progress(old).items():
                self.note(new, item, value)
            self.start_over(old)

    # A subclass reads its file for these two.

    def people(self) -> list[Who]:
        """Everyone who has played or learned."""
        players = {who.key: who for it in self._results for who in it.players if not who.level}
        return list((self._noted | players).values())

    def games_of(self, who: Who) -> list[Result]:
        """Their latest classic games, the newest first."""
        theirs = (it for it in self._results if who.key in (one.key for one in it.players))
        return [result for result in theirs if result.game is Game.CLASSIC]

    def _count(self, result: Result, games: int) -> None:
        score = self.score(result.game, result.players)
        self._keep(result.game, result.players, score.plus(result.outcome, games))

    def _keep(self, game: Game, players: Sequence[Who], score: Score) -> None:
        x, o = (who.key for who in players)
        self._scores[game, x, o], self._scores[game, o, x] = score, score.swapped()
