"""Standard input and output, whether they are a keyboard and a screen or pipes."""

import codecs
import io
import re
import sys
from contextlib import suppress
from typing import Protocol

from ..system.desktop import user_locales
from ..words import console, languages
from ..words.common import TAGLINE
from ..words.languages import Language, number
from .layout import columns

UNREADABLE = "\N{REPLACEMENT CHARACTER}"
LONGEST_LINE = 10_000
_MOST_PIECES = 50_000  # a line of half a gigabyte is not going to end, so that is an OSError


class Terminal(Protocol):
    def ask(self, question: str, /) -> str:
        """One line of answer. Raises EOFError when there will be no more."""

    def say(self, text: str, /) -> None: ...


class StandardTerminal:
    def __init__(self) -> None:
        self._has_read = False

    def say(self, text: str) -> None:
        print(printable(text), flush=True)

    def ask(self, question: str) -> str:
        if sys.stdin is None or sys.stdout is None:
            raise EOFError
        print(printable(question), end="", flush=True)
        if not self._has_read:
            self._has_read = True
            _forgive_input()
        try:
            answer = _read_line()
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not sys.stdin.isatty():
            print()  # a pipe does not echo the end of the line
        return answer


def terminals_language() -> Language:
    """The system's language, if a terminal can print it. A pipe is English: programs read it."""
    if sys.stdout is None or sys.stdout.isatty():
        language = languages.first_known(user_locales())
        with languages.using(language):
            if can_print(language.name + TAGLINE()):
                return language
    return languages.ENGLISH


def can_print(text: str) -> bool:
    return printable(text) == text


def _read_line() -> str:
    """Read a line. Of one that is too long, only the start is kept."""
    line = piece = sys.stdin.readline(LONGEST_LINE + 1)
    if not line:
        raise EOFError
    for _ in range(_MOST_PIECES):
        if piece.endswith("\n") or len(piece) <= LONGEST_LINE:
            break
        piece = sys.stdin.readline(LONGEST_LINE + 1)
    else:
        raise OSError(console.TOO_LONG(most=number(LONGEST_LINE)))
    return line.removesuffix("\n")


def _forgive_input() -> None:
    """Take any line end, and turn bytes that are not text into UNREADABLE."""
    stream = sys.stdin
    if not isinstance(stream, io.TextIOWrapper):
        return
    encoding = stream.encoding if stream.isatty() else "utf-8"
    if not stream.isatty() and isinstance(stream.buffer, io.BufferedReader):
        utf16_marks = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE  # as PowerShell's ">" writes
        if stream.buffer.peek(2).startswith(utf16_marks):
            encoding = "utf-16"
    with suppress(io.UnsupportedOperation):  # the calling program has read from it already
        stream.reconfigure(encoding=encoding, errors="replace", newline=None)


def printable(text: str) -> str:
    """Turn what the terminal cannot print, or would obey, into question marks as wide."""
    text = re.sub("[\0-\t\v-\x1f\x7f-\x9f]", "?", text)  # as in the name of a pupil's file
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return "".join(
        sign if sign.encode(encoding, "ignore") else "?" * columns(sign) for sign in text
    )
