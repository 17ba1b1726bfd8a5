"""The one slot that every dialog goes through, so that there is never more than one."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..board.board import Board
from ..input.double_clicks import Clicks
from ..input.focus import last_focus
from ..input.key_presses import KeyPresses
from ..look.theme import Theme

if TYPE_CHECKING:
    from .dialog import Dialog


class DialogSlot:
    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        keys: KeyPresses,
        clicks: Clicks,
        board: Board,
        on_close: Callable[[], None],
    ) -> None:
        self.root, self.theme, self.keys, self.clicks = root, theme, keys, clicks
        self.board = board  # which dialogs keep clear of, and take their scale from
        self.current: Dialog | None = None
        self.is_lent = False
        self._on_close = on_close
        self._waiting: list[tuple[str, str, str]] = []
        # A click on the main window during a grab would take the keyboard from the dialog.
        root.protocol("WM_TAKE_FOCUS", self.raise_current)

    def tell(
        self,
        title: str,
        headline: str,
        detail: str,
        *,
        then: Callable[[], object] | None = None,
        closable: bool = False,
    ) -> None:
        """Show a message with OK, as soon as the slot is free."""
        from .message import Message

        if not self.current:
            Message(self, title, headline, detail, closable=closable, on_close=then).show()
        elif (title, headline, detail) not in self._waiting:
            self._waiting.append((title, headline, detail))

    def ask(
        self,
        title: str,
        headline: str,
        question: str,
        on_yes: Callable[[], object],
        *,
        on_no: Callable[[], object] | None = None,
        closable: bool = False,
    ) -> None:
        from .message import Message

        Message(self, title, headline, question, on_yes, closable=closable, on_close=on_no).show()

    def raise_current(self) -> None:
        if self.current and not self.is_lent:
            self._restore_main_window()
            self.current.lift()
            self.current.take_focus()

    @contextmanager
    def lent(self) -> Iterator[None]:
        """While a file chooser is open over the current dialog, and needs the keyboard."""
        self.is_lent = True
        try:
            yield
        finally:
            self.is_lent = False

    def occupy(self, dialog: Dialog) -> None:
        if self.current:
            raise RuntimeError("A dialog is already open.")
        self.current = dialog
        self._unpost_menu()
        self._restore_main_window()

    def vacate(self, then: Callable[[], object] | None) -> None:
        self.current = None
        last_focus(self.root).focus_force()
        if then:
            then()
        self._on_close()
        if self._waiting and not self.current and self.root.children:  # none, after a quit
            self.tell(*self._waiting.pop(0))

    def _restore_main_window(self) -> None:
        if self.root.state() == "iconic":  # its dialog would be invisible
            self.root.deiconify()

    def _unpost_menu(self) -> None:
        """A dialog that opens over a posted menu would never get the keyboard."""
        tcl = self.root.tk
        if any("#" in str(holder) for holder in tcl.splitlist(tcl.call("grab", "current"))):
            tcl.call("tk::MenuUnpost", "")  # "#" marks Tk's working copy of the menu bar
