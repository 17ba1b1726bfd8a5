"""Ultimate's record."""

from ..course import Course
from ..game import Game
from . import analysis, coach, marking, puzzles, review
from .levels import OPPONENTS
from .reasons import LESSONS, Topic
from .rules import UltimatePosition

ULTIMATE = Game(
    key="ultimate",
    position_class=UltimatePosition,
    opponents=OPPONENTS,
    analyse=analysis.analyse,
    advise=coach.advise,
    review=review.review,
    judge=review.judge_one,
    yardsticks=(OPPONENTS[0], OPPONENTS[2], OPPONENTS[5]),
    is_long=True,
    course=Course(
        lessons=LESSONS,
        graded_puzzles=Topic.PUZZLES,
        own_games=Topic.OWN_GAMES,
        puzzles_of=puzzles.puzzles_of,
        forms_of=puzzles.forms_of,
        name_of=puzzles.name_of,
        mark=marking.mark,
        solve=marking.solve,
    ),
)
