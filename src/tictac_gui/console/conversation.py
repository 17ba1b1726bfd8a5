"""A sitting at a terminal from hello to goodbye, with any notice about saving told once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..storage.saved_ledger import SavedLedger
from ..words import console
from .terminal import Terminal


class Conversation:
    def __init__(self, terminal: Terminal, ledger: SavedLedger) -> None:
        self.terminal = terminal
        self.ledger = ledger
        self._told = {""}

    def save(self) -> None:
        self.ledger.saver.save()
        self.tell_any_notice()

    def tell_any_notice(self) -> None:
        notice = self.ledger.saver.notice
        if notice not in self._told:
            self._told.add(notice)
            self.terminal.say(notice)


@contextmanager
def conversing(terminal: Terminal, ledger: SavedLedger, hello: str) -> Iterator[Conversation]:
    """The end of input, or "quit", ends it quietly."""
    conversation = Conversation(terminal, ledger)
    try:
        with suppress(EOFError):
            terminal.say(hello)
            ledger.saver.save(to_both=True)
            conversation.tell_any_notice()
            yield conversation
    finally:  # Ctrl-C too
        ledger.saver.close()
        conversation.tell_any_notice()
        terminal.say(console.GOODBYE())
