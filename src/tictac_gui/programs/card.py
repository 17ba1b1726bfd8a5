"""A program's report card, as facts. `report` puts it into words."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ..engine.analysis import Judgement
from ..engine.checks import Check
from ..engine.history import History
from ..engine.opponents import Opponent
from ..engine.rules import AnyPosition, Side
from .answers import Answer
from .faults import Fault
from .games import Played
from .slips import Slip


class Verdict(Enum):
    YES = "yes"  # which is proved
    PROBABLY = "probably"  # no game failed, but its answers vary or not all games were tried
    NO = "no"


class Trial(NamedTuple):
    """A game that was played to check a program."""

    played: Played
    side: Side
    answers: Sequence[Answer] = ()
    throws: Sequence[str] = ()
    has_recalled: bool = False


class Example(NamedTuple):
    """A place in a trial where the program went wrong."""

    trial: Trial
    moves: int  # that had been made before
    judgement: Judgement | None = None  # of its move there. With none, it had a fault.

    @property
    def history(self) -> History[Any]:
        return self.trial.played.history.seek(self.moves)

    @property
    def position(self) -> AnyPosition:
        position: AnyPosition = self.history.position
        return position

    @property
    def answer(self) -> Answer | None:
        return self.trial.answers[self.moves // 2] if self.judgement else None

    @property
    def fault(self) -> Fault | None:
        return None if self.judgement else self.trial.played.fault


class Result(NamedTuple):
    """How one check came out."""

    verdict: Verdict | None = None  # None: it never came up
    positions: int = 0  # in which it was failed
    examples: Sequence[Example] = ()  # the simplest; of Runs, the simplest of each fault


class Match(NamedTuple):
    level: Opponent
    wins: int
    draws: int
    losses: int


class Card(NamedTuple):
    results: Mapping[Check, Result]
    can_play: bool = True  # it has made a legal move
    games: int = 0
    losses: int = 0  # on the board, and not by a fault
    slowest: float = 0  # seconds
    varies: bool = False
    slips: Sequence[Slip] = ()
    # These are for a game that is too large to try every line of.
    level_beaten: Opponent | None = None
    last_match: Match | None = None  # against the level that it did not beat

    @property
    def passed(self) -> int:
        verdicts = [result.verdict for result in self.results.values()]
        return verdicts.count(Verdict.YES) + verdicts.count(Verdict.PROBABLY)

    @property
    def has_passed_all(self) -> bool:
        return self.passed == len(self.results)

    @property
    def first_fault(self) -> Fault | None:
        examples = self.results[Check.RUNS].examples
        return examples[0].fault if examples else None
