"""What a game offers to Learn."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from .analysis import Finding
from .history import Move
from .rules import AnyPosition, Square
from .thinking import Thinking


class Puzzle(NamedTuple):
    position: AnyPosition
    goal: Enum  # what is asked, of a kind that is the game's own
    moves: int = 0  # in how many it can be won, where that is asked
    last_move: Square | None = None
    target: Square | None = None  # a part of the board that the goal speaks of
    symbols: tuple[str, str] = ("X", "O")  # those that its game was played with


class Grade(Enum):
    RIGHT = auto()
    NEARLY = auto()  # a sound move, but not the one that is being taught
    WRONG = auto()


class Marking(NamedTuple):
    """What an answer was worth, and why."""

    grade: Grade
    finding: Finding
    replies: tuple[Move[Any], ...] = ()  # how play goes on from it
    rest: Puzzle | None = None  # what is left to find after those


class Course(NamedTuple):
    """A game's lessons and puzzles. Its topics are an Enum of its own, whose values are stored."""

    lessons: tuple[Enum, ...]
    own_games: Enum  # which is also the goal of its puzzles
    puzzles_of: Callable[[Any], list[Puzzle]]  # a topic's, easiest first. A lesson's example leads.
    forms_of: Callable[[Puzzle], list[Puzzle]]  # turned and mirrored
    name_of: Callable[[Any], str]  # a position's, which is the same in all its forms
    mark: Callable[[Puzzle, Square], Thinking[Marking]]
    solve: Callable[[Puzzle], Thinking[Marking]]  # an answer, and the play that follows it
    test: Enum | None = None
    new_exam: Callable[[str], Any] | None = None  # the test so far, from its stored text
    graded_puzzles: Enum | None = None

    @property
    def topics(self) -> list[Enum]:
        """The lessons and the other topics, in the order in which they are listed."""
        others = [self.test, self.graded_puzzles, self.own_games]
        return [*self.lessons, *(topic for topic in others if topic)]
