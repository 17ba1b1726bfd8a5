"""What Learn shows at one moment. The window and the console each show it in their own way."""

from enum import Enum, auto
from typing import Any, NamedTuple

from ...engine.analysis import Finding
from ...engine.course import Puzzle
from ...engine.history import Move
from ...engine.rules import AnyPosition
from ...words import lessons
from ...words.languages import Text


class Stage(Enum):
    EXAMPLE = auto()
    ASKING = auto()
    THINKING = auto()
    RIGHT = auto()
    NEARLY = auto()
    WRONG = auto()
    SHOWN = auto()
    NO_OTHER_PUZZLE = auto()
    LESSON_DONE = auto()
    PASSED = auto()


class Step(Enum):
    """What going on from a page does."""

    START = auto()
    NEXT_PUZZLE = auto()
    TRY_AGAIN = auto()
    SHOW_ANSWER = auto()
    TO_THE_LESSON = auto()
    CELEBRATE = auto()
    NEXT_LESSON = auto()


CAPTIONS: dict[Step, Text] = {
    Step.START: lessons.START,
    Step.NEXT_PUZZLE: lessons.NEXT,
    Step.TRY_AGAIN: lessons.TRY_AGAIN,
    Step.SHOW_ANSWER: lessons.SHOW_ME,
    Step.TO_THE_LESSON: lessons.TO_THE_LESSON,
    Step.CELEBRATE: lessons.NEXT,
    Step.NEXT_LESSON: lessons.NEXT_LESSON,
}


class Page(NamedTuple):
    stage: Stage
    heading: str
    remark: str
    puzzle: Puzzle
    next_step: Step | None = None
    moves: tuple[Move[Any], ...] = ()  # played from the puzzle's position, one after another
    finding: Finding | None = None  # about the first of those, or else about a move to make
    lead_in: tuple[Move[Any], ...] = ()  # a right answer and its reply, which led to this puzzle

    @property
    def position(self) -> AnyPosition:
        return self.puzzle.position

    @property
    def last_position(self) -> AnyPosition:
        return self.moves[-1].after if self.moves else self.position
