"""What went wrong when a program was asked for a move, and how that is put into words."""

from enum import Enum
from typing import NamedTuple

from ..words import programs as words
from ..words.languages import Text


class Cause(Enum):
    """The values are what a child process sends."""

    ERROR = "error"  # in Python's own words
    NOT_A_MOVE = "not a move"
    NOT_LEGAL = "not legal"
    ENDED = "ended"
    TOO_SLOW = "too slow"
    TOO_OFTEN_SLOW = "too often slow"
    OUT_OF_MEMORY = "out of memory"
    ASKED_FOR_INPUT = "asked for input"
    NO_MY_MOVE = "no my_move"
    NO_JAVA = "no Java"
    CANNOT_START = "cannot start"


_SENTENCES: dict[Cause, Text] = {
    Cause.NOT_A_MOVE: words.NOT_A_MOVE,
    Cause.NOT_LEGAL: words.NOT_LEGAL,
    Cause.ENDED: words.ENDED,
    Cause.TOO_SLOW: words.TOO_SLOW,
    Cause.TOO_OFTEN_SLOW: words.TOO_OFTEN_SLOW,
    Cause.OUT_OF_MEMORY: words.OUT_OF_MEMORY,
    Cause.ASKED_FOR_INPUT: words.ASKED_FOR_INPUT,
    Cause.NO_MY_MOVE: words.NO_MY_MOVE,
    Cause.NO_JAVA: words.NO_JAVA,
    Cause.CANNOT_START: words.CANNOT_START,
}


class Place(NamedTuple):
    """A line of the pupil's own code."""

    file: str
    line: int
    source: str = ""

    def __str__(self) -> str:
        return words.PLACE(file=self.file, line=self.line)


class Fault(Exception):
    """A program gave no legal move. Its text says why, in the language in use."""

    def __init__(
        self, cause: Cause, detail: str = "", place: Place | None = None, last_words: str = ""
    ) -> None:
        self.cause = cause
        self.detail = detail  # the error, the answer or the limit
        self.place = place
        self.last_words = last_words  # what a program in another language wrote as it failed

    def __str__(self) -> str:
        if self.cause is Cause.ERROR:
            return self.detail
        return _SENTENCES[self.cause](answer=self.detail, seconds=self.detail, error=self.detail)

    @property
    def identity(self) -> object:
        """What is equal for the same fault in another position."""
        kind_of_error = self.detail.partition(":")[0] if self.cause is Cause.ERROR else ""
        # A program that is out of time is stopped on any line of its loop.
        return self.cause, kind_of_error, None if self.cause is Cause.TOO_SLOW else self.place

    def lines(self) -> list[str]:
        """The place, its code and the error, as far as there are any."""
        where = [str(self.place), self.place.source] if self.place else []
        return list(filter(None, [*where, str(self), *self.last_words.splitlines()]))

    def in_one_line(self) -> str:
        said = f"{self.place}: {self}" if self.place else str(self)
        return " ".join([said, *self.last_words.splitlines()[:1]])
