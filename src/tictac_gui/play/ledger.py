"""The results so far, each pair's score, and what is noted of each person."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..engine.game import Game
from ..engine.opponents import Opponent
from .people import Pair, Who
from .results import Result, Score

SYMBOL = "symbol"  # the one note that is not about the lessons
GAMES_REMEMBERED = 200

Notes = Mapping[str, str]


class Rivalry(NamedTuple):
    """Two players at one game, by their keys, as they are seated."""

    game: Game
    x_key: str
    o_key: str

    @classmethod
    def of(cls, game: Game, players: Sequence[Who]) -> "Rivalry":
        x, o = players
        return cls(game, x.key, o.key)

    def swapped(self) -> "Rivalry":
        return Rivalry(self.game, self.o_key, self.x_key)


class Ledger(ABC):
    """The scores and notes of the people at hand. A subclass keeps the past, and answers for it.

    `score` and `notes` never read a file, so drawing may ask for them.
    """

    def __init__(self) -> None:
        self._scores: dict[Rivalry, Score] = {}
        self._notes: dict[str, Notes] = {}  # by a person's key

    @abstractmethod
    def look_up(self, people: Sequence[Who]) -> None:
        """Get ready to be asked about these people, and about their score if they are two."""

    def score(self, game: Game, players: Pair) -> Score:
        return self._scores.get(Rivalry.of(game, players), Score())

    def record(self, result: Result) -> None:
        self._count(result, 1)

    def withdraw(self, result: Result) -> None:
        self._count(result, -1)

    def reset(self, game: Game, players: Pair) -> None:
        self._keep(Rivalry.of(game, players), Score())

    def notes(self, who: Who) -> Notes:
        return self._notes.get(who.key, {})

    def note(self, who: Who, item: str, value: str | None = "") -> None:
        """Note something of a person. None takes the note away."""
        notes = dict(self.notes(who))
        if value is None:
            notes.pop(item, None)
        else:
            notes[item] = value
        self._notes[who.key] = notes

    def start_over(self, who: Who) -> None:
        for item in self.notes(who):
            if item != SYMBOL:
                self.note(who, item, None)

    @abstractmethod
    def rename(self, old: Who, new: Who) -> None:
        """Give all that is `old`'s to `new`."""

    @abstractmethod
    def people(self) -> list[Who]:
        """Everyone who has played or learned, the latest to finish a game first."""

    @abstractmethod
    def games_of(self, who: Who, game: Game, count: int = GAMES_REMEMBERED) -> list[Result]:
        """A person's latest games of that kind, the newest first."""

    @abstractmethod
    def levels_beaten(self, who: Who, game: Game) -> set[Opponent]:
        """The levels that a person has won against without help."""

    def has_a_past(self, who: Who) -> bool:
        """Whether they have any games, prize or lessons."""
        return any(person.key == who.key for person in self.people())

    @abstractmethod
    def is_unused(self, token: str) -> bool:
        """Whether it is sure that no game is recorded under that token."""

    def _count(self, result: Result, games: int) -> None:
        score = self.score(result.game, result.players)
        self._keep(Rivalry.of(result.game, result.players), score.plus(result.outcome, games))

    def _keep(self, rivalry: Rivalry, score: Score) -> None:
        self._scores[rivalry] = score
        self._scores[rivalry.swapped()] = score.swapped()
