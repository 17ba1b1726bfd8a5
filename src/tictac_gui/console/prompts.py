"""Talking at a terminal, and asking until the answer is usable."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

from ..engine.rules import Square, T
from ..words import console, game, lessons
from ..words.languages import Text, Wording, number, plain
from .layout import columns

UNREADABLE = "\N{REPLACEMENT CHARACTER}"
LONGEST_LINE = 10_000
_MOST_PIECES = 50_000  # a line of half a gigabyte is not going to end
_SEPARATORS = r"[\s,;/،、]+"
_LONGEST_QUOTE = 20


class Terminal(Protocol):
    def ask(self, question: str, /) -> str:
        """One line of answer. Raises EOFError when there will be no more."""

    def say(self, text: str, /) -> None: ...


class StandardTerminal:
    """Standard input and output, whether a keyboard and screen or pipes."""

    def __init__(self) -> None:
        self._has_read = False

    def say(self, text: str) -> None:
        print(_printable(text), flush=True)

    def ask(self, question: str) -> str:
        if sys.stdin is None or sys.stdout is None:
            raise EOFError
        print(_printable(question), end="", flush=True)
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


def can_print(text: str) -> bool:
    return _printable(text) == text


def _read_line() -> str:
    """Of a line that is too long, the start is returned and the rest is read but not kept."""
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
        encoding = "utf-16" if stream.buffer.peek(2).startswith(utf16_marks) else encoding
    with suppress(io.UnsupportedOperation):  # the calling program has read from it already
        stream.reconfigure(encoding=encoding, errors="replace", newline=None)


def _printable(text: str) -> str:
    """What the terminal cannot print, or would obey, becomes question marks of the same width."""
    text = re.sub("[\0-\t\v-\x1f\x7f-\x9f]", "?", text)  # as in the name of a pupil's file
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return "".join(c if c.encode(encoding, "ignore") else "?" * columns(c) for c in text)


def coordinates(square: Square) -> dict[str, int]:
    """The blanks of a sentence about a square. People count from 1."""
    return {"row": square[0] + 1, "column": square[1] + 1}


def command_words() -> dict[str, str]:
    """The blanks of a sentence about what can be typed."""
    commands = [game.HINT, game.UNDO, game.HELP, game.QUIT, game.YES, game.NO]
    commands += console.BOARD, console.LESSONS, lessons.SHOW_ME
    return {command.english.lower().split()[0]: command().lower() for command in commands}


class Prompt(NamedTuple):
    terminal: Terminal
    asides: Mapping[Text, Wording] = {}  # words that get an answer, and then the question again

    def with_help(self, explain: Wording) -> "Prompt":
        return Prompt(self.terminal, {**self.asides, game.HELP: explain})

    def ask(self, question: str, use: Callable[[str], T], *, takes_signs: bool = False) -> T:
        """`use` refuses an answer with a ValueError, whose message the person is told.

        With `takes_signs`, one character is always an answer, though "?" usually asks for help.
        """
        while True:
            answer = self.terminal.ask(f"{question} ")
            try:
                if len(answer) > LONGEST_LINE:
                    raise ValueError(console.TOO_LONG(most=number(LONGEST_LINE)))
                if UNREADABLE in answer:
                    raise ValueError(console.UNREADABLE())
                answer = answer.replace("\ufeff", "").strip()
                aside = _word_in(answer, self.asides)
                if not aside or (takes_signs and len(answer) == 1):
                    return use(answer)
                self.terminal.say(self.asides[aside]())
            except ValueError as error:
                self.terminal.say(str(error))

    def ask_yes_or_no(self, question: str) -> bool:
        words, choices = command_words(), (game.YES, game.NO)
        by_letter = {plain(it()[0]): it for it in choices} | {"y": game.YES, "n": game.NO}

        def read(answer: str) -> bool:
            if not (choice := command_in(answer, choices) or by_letter.get(plain(answer))):
                raise refusal(console.NOT_YES_OR_NO, answer, **words)
            return choice is game.YES

        prompt = self.with_help(partial(console.HOW_TO_ANSWER, **words))
        return prompt.ask(f"{question} ({words['yes']}/{words['no']})", read)

    def ask_move(self, who: str, size: int, commands: Sequence[Text]) -> Square | Text:
        """A square or one of `commands`. Raises EOFError on "quit", as at the end of input."""
        answer: Square | Text | int | None = None
        while answer is None or isinstance(answer, int):
            question = (console.ASK_ROW if answer is None else console.ASK_COLUMN)(player=who)
            answer = self.ask(question, partial(_read_move, answer, size, commands))
        return answer


def command_in(answer: str, commands: Iterable[Text]) -> Text | None:
    """The command typed, in English or the language in use. Raises EOFError on "quit"."""
    if plain(answer) in ("q", "exit") or _word_in(answer, [game.QUIT]):
        raise EOFError("The player quit.")
    return _word_in(answer, commands)


def index_in(answer: str, count: int, complaint: Text) -> int:
    """A number from 1 to `count` in any script's digits, less one."""
    digits = "".join(str(unicodedata.decimal(c, c)) for c in answer).lstrip("0")
    if digits not in [str(index + 1) for index in range(count)]:
        raise refusal(complaint, answer, last=str(count))
    return int(digits) - 1


def refusal(complaint: Text, answer: str, **blanks: str) -> ValueError:
    """Quotes the person's own words, made short and harmless to a terminal."""
    if not answer:
        return ValueError(console.NO_ANSWER())
    shown = "".join(c if c.isprintable() else "?" for c in answer[:_LONGEST_QUOTE])
    quoted = f'"{shown}{"..." if len(answer) > _LONGEST_QUOTE else ""}"'
    return ValueError(complaint(answer=quoted, **blanks))


def _word_in(answer: str, words: Iterable[Text]) -> Text | None:
    typed = game.HELP.english.lower() if answer == "?" else plain(answer)
    spellings = ((it, (it.english, it.english.split()[0], it())) for it in words)
    return next((word for word, names in spellings if typed in map(plain, names)), None)


def _read_move(
    row: int | None, size: int, commands: Iterable[Text], answer: str
) -> Square | Text | int:
    """A command, a whole square, or (while there is no `row` yet) just a row."""
    if command := command_in(answer, commands):
        return command
    # Only digits and punctuation are made plain here: NFKC would also turn "²" into 2.
    text = "".join(c if c.isdigit() else unicodedata.normalize("NFKC", c) for c in answer)
    *rows, last = re.split(_SEPARATORS, text.strip("()[], \t"))
    if len(rows) > 1:
        raise refusal(console.TOO_MANY_NUMBERS, answer)
    if rows:
        typed_row = index_in(rows[0], size, console.NOT_A_ROW)
        if row not in (None, typed_row):
            raise ValueError(console.ROW_IS_CHOSEN())
        row = typed_row
    if row is None:
        return index_in(last, size, console.NOT_A_ROW)
    return row, index_in(last, size, console.NOT_A_COLUMN)
