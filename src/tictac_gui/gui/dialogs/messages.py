"""Telling something, or asking yes or no, in a small window."""

import sys
from collections.abc import Sequence
from functools import partial
from types import TracebackType
from typing import NamedTuple

from ...engine.opponents import Forfeit
from ...storage.database import Unavailable
from ...words import programs, window
from ...words.common import NO, TITLE, YES
from ...words.languages import plain
from ..look.scale import Box
from ..timers import Action
from .slot import DialogSlot

LONGEST_ERROR = 400  # characters


class Message(NamedTuple):
    title: str
    headline: str
    detail: str


def tell(
    slot: DialogSlot, message: Message, *, closable: bool = True, keep_clear: Sequence[Box] = ()
) -> None:
    """Show a message with OK, as soon as the slot is free."""

    def show() -> None:
        from .message_window import MessageWindow

        dialog = MessageWindow(slot, *message, closable)
        dialog.add_button(window.OK(), dialog.close, default=True)
        dialog.show(keep_clear)

    slot.when_free(message, show)


def tell_of_forfeit(slot: DialogSlot, name: str, forfeit: Forfeit) -> None:
    report = str(forfeit)[:LONGEST_ERROR]
    tell(slot, Message(programs.FORFEIT(), programs.FORFEITS_THE_GAME(name=name), report))


def ask(slot: DialogSlot, question: Message, on_yes: Action, *, closable: bool = True) -> None:
    """Show a question with Yes and No, which their first letters press too."""
    from .message_window import MessageWindow

    dialog = MessageWindow(slot, *question, closable)
    go_on = partial(attempt, slot, question.title, on_yes)
    yes = dialog.add_button(YES(), partial(dialog.close, go_on))
    no = dialog.add_button(NO(), dialog.close, default=True)
    for word, button in ((YES(), yes), (NO(), no), (YES.english, yes), (NO.english, no)):
        dialog.shortcuts[plain(word[0]).upper()] = button.invoke
    dialog.show()


def attempt(slot: DialogSlot, title: str, action: Action) -> None:
    """Do something that needs the saved games, or say why it cannot be done."""
    try:
        action()
    except Unavailable as error:
        tell(slot, Message(title, window.NOT_DONE(), str(error)))


class ErrorReporter:
    """Shows an exception that escaped from a callback.

    It shows the same one only once for each action, or a fault in drawing could never be dismissed.
    """

    def __init__(self, slot: DialogSlot) -> None:
        self._slot = slot
        self._last_report: tuple[int, str] | None = None

    def report(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        this_report = self._slot.actions_taken, repr(error)
        if this_report == self._last_report:
            return
        self._last_report = this_report
        if sys.stderr:  # a double-click on Windows leaves none
            sys.__excepthook__(kind, error, trace)
        detail = f"{kind.__name__}: {error}"[:LONGEST_ERROR]
        tell(self._slot, Message(TITLE(), window.ERROR(), detail), closable=False)
