"""Ultimate's record. Its search and its puzzles are imported when first used."""

from collections.abc import Sequence

from ..analysis import Analysis, Finding, Judgement, Reviewing
from ..course import Course, Marking, Puzzle
from ..game import Game
from ..history import Move
from ..rules import Square
from ..thinking import Thinking
from .levels import OPPONENTS
from .reasons import LESSONS, Topic
from .rules import UltimatePosition


def _analyse(position: UltimatePosition) -> Thinking[Analysis]:
    from .analysis import analyse

    return analyse(position)


def _advise(position: UltimatePosition) -> Thinking[Finding]:
    from .coach import advise

    return advise(position)


def _review(moves: Sequence[Move[UltimatePosition]]) -> Reviewing:
    from .review import review

    return review(moves)


def _judge(
    move: Move[UltimatePosition], best: Analysis, reply: Analysis | None
) -> Thinking[Judgement]:
    from .review import judge_one

    return judge_one(move, best, reply)


def _puzzles_of(topic: Topic) -> list[Puzzle]:
    from .puzzles import puzzles_of

    return puzzles_of(topic)


def _forms_of(puzzle: Puzzle) -> list[Puzzle]:
    from .puzzles import forms_of

    return forms_of(puzzle)


def _name_of(position: UltimatePosition) -> str:
    from .puzzles import name_of

    return name_of(position)


def _mark(puzzle: Puzzle, square: Square) -> Thinking[Marking]:
    from .marking import mark

    return mark(puzzle, square)


def _solve(puzzle: Puzzle) -> Thinking[Marking]:
    from .marking import solve

    return solve(puzzle)


def _code_of(position: UltimatePosition) -> str:
    return f'UltimatePosition.parse("{position.text}", sent_to={position.sent_to})'


ULTIMATE = Game(
    key="ultimate",
    position_class=UltimatePosition,
    opponents=OPPONENTS,
    analyse=_analyse,
    advise=_advise,
    review=_review,
    judge=_judge,
    code_of=_code_of,
    yardsticks=(OPPONENTS[0], OPPONENTS[2], OPPONENTS[5]),
    is_long=True,
    course=Course(
        lessons=LESSONS,
        graded_puzzles=Topic.PUZZLES,
        own_games=Topic.OWN_GAMES,
        puzzles_of=_puzzles_of,
        forms_of=_forms_of,
        name_of=_name_of,
        mark=_mark,
        solve=_solve,
    ),
)
