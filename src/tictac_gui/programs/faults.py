"""Why a program gave no legal move, and how that is put into words."""

import re
from enum import Enum
from typing import NamedTuple

from ..engine.games import game_of
from ..engine.rules import AnyPosition, IllegalMove, OffBoard, Square
from ..words import programs as words
from ..words.games import WORDS
from ..words.languages import Text, paragraph


class Cause(Enum):
    """Each is its sentence. A child process sends the name."""

    ERROR = None  # which Python has put into words
    NOT_A_MOVE = words.NOT_A_MOVE
    NOT_LEGAL = words.NOT_LEGAL
    ENDED = words.ENDED
    CRASHED = words.CRASHED
    TOO_SLOW = words.TOO_SLOW
    OUT_OF_MEMORY = words.OUT_OF_MEMORY
    ASKED_FOR_INPUT = words.ASKED_FOR_INPUT
    CANNOT_START = words.CANNOT_START
    NO_JAVA = words.NO_JAVA
    NO_JDK = words.NO_JDK
    DOES_NOT_COMPILE = words.DOES_NOT_COMPILE
    NO_MAIN = words.NO_MAIN
    MISFIT = words.MISFIT  # of a function and the adapter, so it may be either's fault

    # These show without running anything.
    NO_FUNCTION = words.NO_FUNCTION
    NEAR_MISS = words.NEAR_MISS
    IS_A_METHOD = words.IS_A_METHOD
    WRONG_ENDING = words.WRONG_ENDING
    IS_A_NOTEBOOK = words.IS_A_NOTEBOOK
    IS_EMPTY = words.IS_EMPTY
    OTHER_LANGUAGE = words.OTHER_LANGUAGE
    NOT_A_PROGRAM = words.NOT_A_PROGRAM
    NEEDS_COMPILING = words.NEEDS_COMPILING
    NEEDS_NODE = words.NEEDS_NODE
    DAMAGED_ZIP = words.DAMAGED_ZIP
    LOCKED_ZIP = words.LOCKED_ZIP
    TOO_LARGE_ZIP = words.TOO_LARGE_ZIP


def harmless(text: str) -> str:
    """A pupil's text, with "?" for whatever a screen would obey or a file could not hold."""
    return re.sub("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "?", text).expandtabs(4)


class Place(NamedTuple):
    """A line of the pupil's own code."""

    file: str
    line: int
    source: str = ""

    def __str__(self) -> str:
        return harmless(words.PLACE(file=self.file, line=self.line))


class Fault(Exception):
    """A program gave no legal move. Its text says why, in the language in use."""

    def __init__(
        self, cause: Cause, place: Place | None = None, last_words: str = "", **blanks: object
    ) -> None:
        self.cause = cause
        self.place = place
        self.last_words = last_words  # of a compiler, or of a program in another language
        self.blanks = blanks  # for the cause's sentence
        # These are known if it happened at a move.
        self.position: AnyPosition | None = None
        self.square: Square | None = None  # the answer, if that was a row and a column
        self.call = ""  # see Answer
        self.printed = ""

    def __str__(self) -> str:
        sentence: Text | None = self.cause.value
        if not sentence:
            return harmless(str(self.blanks["error"]))
        return harmless(paragraph(sentence(**self.blanks), self._why_illegal()))

    @property
    def identity(self) -> object:
        """What is equal for the same fault in another position."""
        kind_of_error = str(self.blanks.get("error", "")).partition(":")[0]
        # A program that is out of time is stopped on any line of its loop.
        return self.cause, kind_of_error, None if self.cause is Cause.TOO_SLOW else self.place

    def lines(self) -> list[str]:
        """The place, its code and the error, as far as there are any."""
        where = [str(self.place), self.place.source] if self.place else []
        return [
            harmless(line) for line in (*where, str(self), *self.last_words.splitlines()) if line
        ]

    def in_one_line(self) -> str:
        said = f"{self.place}: {self}" if self.place else str(self)
        return harmless(" ".join([*said.splitlines(), *self.last_words.splitlines()[:1]]))

    def _why_illegal(self) -> str:
        if not (self.position and self.square):
            return ""
        try:
            self.position.play(self.square)
        except OffBoard:
            return words.OFF_THE_BOARD(last=self.position.size - 1)
        except IllegalMove as error:
            return WORDS[game_of(self.position)].why_illegal(error)
        return ""


class AdaptersFault(Exception):
    """The teacher's adapter is wrong, so that no program can be judged through it."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault

    def __str__(self) -> str:
        return "\n".join([words.ADAPTERS_FAULT(), *self.fault.lines()])
