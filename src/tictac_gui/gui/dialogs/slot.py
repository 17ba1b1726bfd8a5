"""The one slot that every other window goes through, so that there is never more than one."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from ..clicks import Clicks
from ..keys import KeyPresses, last_focus
from ..look.theme import Theme
from ..window.frame import WindowFrame


class Occupant(Protocol):
    closable: bool

    def take_focus(self) -> None: ...

    def close(self) -> None: ...


class DialogSlot:
    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        keys: KeyPresses,
        clicks: Clicks,
        frame: WindowFrame,
        refresh: Callable[[], None],
    ) -> None:
        self.root, self.theme, self.keys, self.clicks = root, theme, keys, clicks
        self.frame, self.refresh = frame, refresh
        self.current: Occupant | None = None
        self._is_lent = False
        self._waiting: dict[object, Callable[[], object]] = {}
        # A click on the main window during a grab would take the keyboard from the dialog.
        root.protocol("WM_TAKE_FOCUS", self.raise_current)

    @property
    def is_busy(self) -> bool:
        return self._is_lent or self.current is not None

    def when_free(self, name: object, open_it: Callable[[], object]) -> None:
        """What waits under one name opens once."""
        if self.is_busy:
            self._waiting[name] = open_it
        else:
            open_it()

    def raise_current(self) -> None:
        if self.current:
            self._restore_main_window()
            self.current.take_focus()

    def close_what_may_be_closed(self) -> None:
        while self.current and self.current.closable:
            self.current.close()

    @contextmanager
    def lent(self) -> Iterator[None]:
        """To the system's file chooser."""
        self._is_lent = True
        self.theme.take_input_methods(True)
        try:
            yield
        finally:
            self._is_lent = False
            self.theme.take_input_methods(False)

    def occupy(self, dialog: Occupant) -> None:
        if self.current:
            raise RuntimeError("A dialog is already open.")
        self.current = dialog
        self._unpost_menu()
        self._restore_main_window()

    def vacate(self, then: Callable[[], object] | None) -> None:
        self.current = None
        self.theme.take_input_methods(False)
        last_focus(self.root).focus_force()
        if then:
            then()
        self.refresh()
        if self._waiting and not self.current and self.root.children:  # none, after a quit
            self._waiting.pop(next(iter(self._waiting)))()

    def _restore_main_window(self) -> None:
        if self.root.state() == "iconic":  # its dialog would be invisible
            self.root.deiconify()

    def _unpost_menu(self) -> None:
        """A dialog that opens over a posted menu would never get the keyboard."""
        tcl = self.root.tk
        if any("#" in str(holder) for holder in tcl.splitlist(tcl.call("grab", "current"))):
            tcl.call("tk::MenuUnpost", "")  # "#" marks Tk's working copy of the menu bar
