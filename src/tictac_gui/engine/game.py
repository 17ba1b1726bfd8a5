"""One record for all that is a game's own. Other code asks it, and never which game it is."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .analysis import Analysis, Finding, Judgement, Reviewing
from .course import Course
from .history import Move
from .opponents import Level, Opponent
from .rules import AnyPosition, Side, Square
from .thinking import Thinking


class Prospect(NamedTuple):
    """Where a move leads, with best play."""

    chance: float
    moves: int  # that the winner still makes


class Game(NamedTuple):
    key: str  # stored, and typed after --game
    position_class: type[Any]  # whose `turn=` gives an empty board
    opponents: tuple[Opponent, ...]  # the weakest first
    analyse: Callable[[Any], Thinking[Analysis]]
    advise: Callable[[Any], Thinking[Finding]]
    review: Callable[[Sequence[Move[Any]]], Reviewing]
    # Judges one move by the analyses before and after it. An exact game's `review` does as well.
    judge: Callable[[Move[Any], Analysis, Analysis | None], Thinking[Judgement]] | None = None
    course: Course | None = None
    prospects: Callable[[Any], dict[Square, Prospect]] | None = None  # of a game that is solved
    # Of a game that is small enough to try a program against every line of play.
    checks_of: Callable[[Judgement], dict[Any, bool]] | None = None  # by `checks.Check`
    code_of: Callable[[Any], str] = repr  # a position, as a programmer would write it
    yardsticks: tuple[Opponent, ...] = ()  # quick levels, for a class's programs to be set beside
    is_long: bool = False  # so closing the window keeps it, and asks nothing

    def __hash__(self) -> int:
        return hash(self.key)

    def start(self, opener: Side = Side.X) -> AnyPosition:
        position: AnyPosition = self.position_class(turn=opener)
        return position

    def find_opponent(self, wanted: object) -> Opponent | None:
        """The one that has this key, Level or number."""
        if isinstance(wanted, Level):
            wanted = wanted.value
        elif isinstance(wanted, str):
            wanted = wanted.strip().lower().replace("expert", Level.EXPERT.value)
        for opponent in self.opponents:
            if wanted == opponent.key or (opponent.number and str(wanted) == str(opponent.number)):
                return opponent
        return None
