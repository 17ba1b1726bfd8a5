"""The classic game's record. It is solved in a few milliseconds, so nothing in it has to pause."""

from typing import Any

from ..analysis import Judgement
from ..course import Course
from ..game import Game
from ..thinking import at_once
from . import coach, puzzles, solver
from .opponents import OPPONENTS
from .proof import Exam
from .puzzles import Topic
from .rules import Position


def _checks_of(judgement: Judgement) -> dict[Any, bool]:
    from .checks import checks_of

    return checks_of(judgement)


CLASSIC = Game(
    key="classic",
    position_class=Position,
    opponents=OPPONENTS,
    analyse=lambda position: at_once(coach.analyse(position)),
    advise=lambda position: at_once(coach.advise(position)),
    review=coach.review,
    prospects=solver.prospects,
    checks_of=_checks_of,
    code_of=lambda position: f'Position.parse("{position.text}")',
    yardsticks=(OPPONENTS[0], OPPONENTS[1], OPPONENTS[3]),
    course=Course(
        lessons=puzzles.LESSONS,
        test=Topic.TEST,
        new_exam=Exam.parse,
        own_games=Topic.OWN_GAMES,
        puzzles_of=puzzles.puzzles_of,
        forms_of=puzzles.forms_of,
        name_of=puzzles.name_of,
        mark=lambda puzzle, square: at_once(puzzles.mark(puzzle, square)),
        solve=lambda puzzle: at_once(puzzles.solve(puzzle)),
    ),
)
