"""Asking a person at a terminal until the answer is usable."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from ..engine.classic.rules import SIZE
from ..engine.rules import Square
from ..words import console, game
from ..words.text import Text, number
from .terminal import LONGEST_LINE, UNREADABLE, Terminal

T = TypeVar("T")

_SEPARATORS = r"[\s,;/،、]+"
_LONGEST_QUOTE = 20


def coordinates(square: Square) -> dict[str, int]:
    """The blanks of a sentence about a square. People count from 1."""
    return {"row": square[0] + 1, "column": square[1] + 1}


def command_words() -> dict[str, str]:
    """The blanks of a sentence about what can be typed."""
    commands = game.HINT, game.UNDO, game.HELP, game.QUIT, game.YES, game.NO
    return {command.english.lower(): command().lower() for command in commands}


def ask_until_usable(terminal: Terminal, question: str, use: Callable[[str], T]) -> T:
    """`use` refuses an answer with a ValueError, whose message the person is told."""
    while True:
        answer = terminal.ask(f"{question} ")
        try:
            if len(answer) > LONGEST_LINE:
                raise ValueError(console.TOO_LONG(most=number(LONGEST_LINE)))
            if UNREADABLE in answer:
                raise ValueError(console.UNREADABLE())
            return use(answer.replace("\ufeff", "").strip())
        except ValueError as error:
            terminal.say(str(error))


def ask_yes_or_no(terminal: Terminal, question: str) -> bool:
    words = command_words()

    def read(answer: str) -> bool:
        if not (choice := command_in(answer, (game.YES, game.NO)) or yes_or_no_for(answer)):
            raise refusal(console.NOT_YES_OR_NO, answer, **words)
        return choice is game.YES

    return ask_until_usable(terminal, f"{question} ({words['yes']}/{words['no']})", read)


def yes_or_no_for(letter: str) -> Text | None:
    """The answer that starts with this letter, in English or the language in use."""
    choices = [(it.english, it) for it in (game.YES, game.NO)]
    choices += [(it(), it) for it in (game.YES, game.NO)]
    return next((it for word, it in choices if _plain(word[0]) == _plain(letter)), None)


def ask_move(terminal: Terminal, who: str, commands: Iterable[Text]) -> Square | Text:
    """A square or one of `commands`. Raises EOFError on "quit", as at the end of input."""
    answer: Square | Text | int | None = None
    while answer is None or isinstance(answer, int):
        question = (console.ASK_ROW if answer is None else console.ASK_COLUMN)(player=who)
        answer = ask_until_usable(terminal, question, partial(_read_move, answer, commands))
    return answer


def command_in(answer: str, commands: Iterable[Text]) -> Text | None:
    """The command typed, in English or the language in use. Raises EOFError on "quit"."""
    typed = _plain(answer)

    def is_typed(command: Text) -> bool:
        names = command.english, command.english.split()[0], command()
        return typed in map(_plain, names) or (command is game.HELP and typed == "?")

    if typed in ("q", "exit") or is_typed(game.QUIT):
        raise EOFError("The player quit.")
    return next(filter(is_typed, commands), None)


def index_in(answer: str, count: int, complaint: Text) -> int:
    """A number from 1 to `count` in any script's digits, less one."""
    digits = "".join(str(unicodedata.decimal(c, c)) for c in answer).lstrip("0")
    if digits not in [str(index + 1) for index in range(count)]:
        raise refusal(complaint, answer)
    return int(digits) - 1


def refusal(complaint: Text, answer: str, **blanks: str) -> ValueError:
    """Quotes the person's own words, made short and harmless to a terminal."""
    if not answer:
        return ValueError(console.NO_ANSWER())
    shown = "".join(c if c.isprintable() else "?" for c in answer[:_LONGEST_QUOTE])
    quoted = f'"{shown}{"..." if len(answer) > _LONGEST_QUOTE else ""}"'
    return ValueError(complaint(answer=quoted, **blanks))


def _read_move(row: int | None, commands: Iterable[Text], answer: str) -> Square | Text | int:
    """A command, a whole square, or (while there is no `row` yet) just a row."""
    if command := command_in(answer, commands):
        return command
    # Only digits and punctuation are made plain here: NFKC would also turn "²" into 2.
    plain = "".join(c if c.isdigit() else unicodedata.normalize("NFKC", c) for c in answer)
    *rows, last = re.split(_SEPARATORS, plain.strip("()[], \t"))
    if len(rows) > 1:
        raise refusal(console.TOO_MANY_NUMBERS, answer)
    if rows:
        typed_row = index_in(rows[0], SIZE, console.NOT_A_ROW)
        if row not in (None, typed_row):
            raise ValueError(console.ROW_IS_CHOSEN())
        row = typed_row
    if row is None:
        return index_in(last, SIZE, console.NOT_A_ROW)
    return row, index_in(last, SIZE, console.NOT_A_COLUMN)


def _plain(word: str) -> str:
    """Without case, accents, full-width forms or a closing stop."""
    letters = unicodedata.normalize("NFKD", word).casefold().rstrip(".!。")
    return "".join(c for c in letters if not unicodedata.combining(c))
