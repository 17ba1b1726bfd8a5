"""Asking a person at a terminal until the answer is usable."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TypeVar

from ..engine.rules import SIZE, Square
from .terminal import UNREADABLE, Terminal

T = TypeVar("T")

_QUIT = ("quit", "q", "exit")
_YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}
_SEPARATORS = r"[\s,;/،、]+"
_NUMBERS = {str(index + 1): index for index in range(SIZE)}
_LONGEST_QUOTE = 20


class Request(Enum):
    """What a person can type instead of a move."""

    HINT = "hint"
    UNDO = "undo"


def ask_until_usable(terminal: Terminal, question: str, use: Callable[[str], T]) -> T:
    """`use` refuses an answer with a ValueError, whose message the person is told."""
    while True:
        answer = terminal.ask(question).replace("\ufeff", "").strip()
        try:
            if UNREADABLE in answer:
                raise ValueError("That answer has bytes that are not readable text (UTF-8).")
            return use(answer)
        except ValueError as error:
            terminal.say(str(error))


def ask_yes_or_no(terminal: Terminal, question: str) -> bool:
    def read(answer: str) -> bool:
        word = _keyword(answer)
        if word not in _YES_OR_NO:
            raise ValueError(f"{_quoted(answer)} is not yes or no.")
        return _YES_OR_NO[word]

    return ask_until_usable(terminal, f"{question} (yes/no) ", read)


def ask_move(terminal: Terminal, who: str) -> Square | Request:
    """Raises EOFError on "quit", as at the end of input."""
    answer: Square | Request | int | None = None
    while answer is None or isinstance(answer, int):
        question = f"{who}, which {'row' if answer is None else 'column'}? "
        answer = ask_until_usable(terminal, question, partial(_read_move, answer))
    return answer


def _read_move(row: int | None, answer: str) -> Square | Request | int:
    """A request, a whole square, or (while there is no `row` yet) just a row."""
    word = _keyword(answer)
    if any(word == request.value for request in Request):
        return Request(word)
    # Only digits and punctuation are made plain here: NFKC would also turn "²" into 2.
    plain = "".join(c if c.isdigit() else unicodedata.normalize("NFKC", c) for c in answer)
    parts = re.split(_SEPARATORS, plain.strip("()[], \t"))
    if len(parts) > 2:
        raise ValueError(f"{_quoted(answer)} is more than a row and a column.")
    if len(parts) == 2:
        square = _index("row", parts[0]), _index("column", parts[1])
        if row not in (None, square[0]):
            raise ValueError("You have chosen the row already. Type just the column.")
        return square
    return _index("row", parts[0]) if row is None else (row, _index("column", parts[0]))


def _index(what: str, text: str) -> int:
    digits = "".join(str(unicodedata.decimal(c, c)) for c in text).lstrip("0")
    if digits not in _NUMBERS:
        raise ValueError(f"{_quoted(text)} is not a {what}. Type 1, 2 or 3.")
    return _NUMBERS[digits]


def _keyword(answer: str) -> str:
    word = unicodedata.normalize("NFKC", answer).casefold().rstrip(".!")
    if word in _QUIT:
        raise EOFError("The player quit.")
    return word


def _quoted(text: str) -> str:
    """The person's own words, made short and harmless to a terminal."""
    if not text:
        return "An empty answer"
    shown = "".join(c if c.isprintable() else "?" for c in text[:_LONGEST_QUOTE])
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTE else ""}"'
