"""Asking at a terminal until the answer is usable."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from ..engine.rules import Square
from ..words import common, console, lessons
from ..words.languages import Text, Wording, number, plain
from ..words.squares import square_named
from .terminal import LONGEST_LINE, UNREADABLE, Terminal

_LONGEST_QUOTE = 20

T = TypeVar("T")


class Prompt(NamedTuple):
    terminal: Terminal
    asides: Mapping[Text, Wording] = {}  # words that get an answer, and then the question again
    describe: Callable[[Square | None], str] | None = None  # for "board", or "board top left"

    def with_help(self, explain: Wording) -> "Prompt":
        return self._replace(asides={**self.asides, common.HELP: explain})

    def ask(self, question: str, use: Callable[[str], T], *, takes_signs: bool = False) -> T:
        """Ask until `use` takes the answer. It refuses with a ValueError, whose message is told.

        With `takes_signs`, one character is always an answer, though "?" usually asks for help.
        """
        while True:
            typed = self.terminal.ask(f"{question} ")
            try:
                answer = _cleaned(typed)
                aside = "" if takes_signs and len(answer) == 1 else self._aside_for(answer)
                if not aside:
                    return use(answer)
                self.terminal.say(aside)
            except ValueError as error:
                self.terminal.say(str(error))

    def ask_yes_or_no(self, question: str) -> bool:
        words = command_words()
        choices = common.YES, common.NO
        by_letter = {plain(choice()[0]): choice for choice in choices}
        by_letter |= {"y": common.YES, "n": common.NO}

        def read(answer: str) -> bool:
            choice = command_in(answer, choices) or by_letter.get(plain(answer))
            if not choice:
                raise refusal(console.NOT_YES_OR_NO, answer, **words)
            return choice is common.YES

        prompt = self.with_help(partial(console.HOW_TO_ANSWER, **words))
        return prompt.ask(f"{question} ({words['yes']}/{words['no']})", read)

    def _aside_for(self, answer: str) -> str:
        if word := _word_in(answer, self.asides):
            return self.asides[word]()
        for spelling in _spellings(console.BOARD):
            if self.describe and plain(answer).startswith(spelling):
                rest = plain(answer).removeprefix(spelling)
                if not rest or square_named(rest.strip()):
                    return self.describe(square_named(rest.strip()))
        return ""


def command_words() -> dict[str, str]:
    """The blanks of a sentence about what can be typed."""
    commands = {
        "hint": common.HINT,
        "undo": common.UNDO,
        "help": common.HELP,
        "quit": common.QUIT,
        "yes": common.YES,
        "no": common.NO,
        "board": console.BOARD,
        "lessons": console.LESSONS,
        "show": lessons.SHOW_ME,
    }
    return {blank: command().lower() for blank, command in commands.items()}


def check_for_quit(answer: str) -> None:
    """Raise EOFError, as at the end of input, if that is what the answer asks for."""
    if plain(answer) in ("q", "exit") or _word_in(answer, [common.QUIT]):
        raise EOFError("The player quit.")


def command_in(answer: str, commands: Iterable[Text]) -> Text | None:
    """The command typed, in English or the language in use. Raises EOFError on "quit"."""
    check_for_quit(answer)
    return _word_in(answer, commands)


def index_in(answer: str, count: int, complaint: Text) -> int:
    """A number from 1 to `count` in any script's digits, less one."""
    digits = "".join(str(unicodedata.decimal(sign, sign)) for sign in answer).lstrip("0")
    if digits not in [str(index + 1) for index in range(count)]:
        raise refusal(complaint, answer, last=str(count))
    return int(digits) - 1


def refusal(complaint: Text, answer: str, **blanks: str) -> ValueError:
    """An error that quotes the person's own words, made short and harmless to a terminal."""
    if not answer:
        return ValueError(console.NO_ANSWER())
    shown = "".join(sign if sign.isprintable() else "?" for sign in answer[:_LONGEST_QUOTE])
    if len(answer) > _LONGEST_QUOTE:
        shown += "..."
    return ValueError(complaint(answer=f'"{shown}"', **blanks))


def _cleaned(typed: str) -> str:
    """A typed line in its plain form. Raises ValueError."""
    if len(typed) > LONGEST_LINE:
        raise ValueError(console.TOO_LONG(most=number(LONGEST_LINE)))
    if UNREADABLE in typed:
        raise ValueError(console.UNREADABLE())
    return typed.replace("\ufeff", "").strip()


def _word_in(answer: str, words: Iterable[Text]) -> Text | None:
    typed = "help" if answer == "?" else plain(answer)
    for word in words:
        if typed in _spellings(word):
            return word
    return None


def _spellings(word: Text) -> list[str]:
    """The ways to type a command: in English, by its first word, or in the language in use."""
    return [plain(word.english), plain(word.english.split()[0]), plain(word())]
