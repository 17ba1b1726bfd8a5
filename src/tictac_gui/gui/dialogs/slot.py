"""The one place for a window over the game, so that there is never more than one."""

import tkinter as tk
from typing import Protocol

from ..events import Events, last_focus
from ..timers import Action
from ..window.frame import WindowFrame

DIALOGS_TIMER = "dialog"  # timers whose names begin so stop when the dialog closes


class Occupant(Protocol):
    closable: bool

    def take_focus(self) -> None: ...

    def close(self) -> None: ...


class DialogSlot:
    def __init__(self, frame: WindowFrame, events: Events, refresh: Action) -> None:
        self.frame = frame
        self.root: tk.Tk = frame.root
        self.theme = frame.theme
        self.events = events
        self.refresh = refresh
        self.current: Occupant | None = None
        self.has_a_chooser = False  # to the system's file chooser
        self.is_working = False  # another thread is using the saved games
        self.actions_taken = 0
        self._waiting: dict[object, Action] = {}
        self._deferred: dict[object, Action] = {}
        # A click on the main window during a grab would take the keyboard from the dialog.
        self.root.protocol("WM_TAKE_FOCUS", self.raise_current)

    @property
    def is_busy(self) -> bool:
        return self.has_a_chooser or self.current is not None

    def act(self, action: Action) -> None:
        """Do something in the main window, unless a dialog is open: a grab lets some events by."""
        self.actions_taken += 1
        if self.is_busy:
            self.raise_current()
        else:
            action()
        self.refresh()

    def when_free(self, name: object, open_dialog: Action) -> None:
        """Open a dialog as soon as there is room for it.

        The last to wait opens first, and takes the place of any other of its name.
        """
        self._waiting[name] = open_dialog
        self._open_next()

    def forget_waiting(self, name: object) -> None:
        self._waiting.pop(name, None)

    def defer_waiting(self, *first: Action) -> None:
        """Keep the waiting dialogs, and these, for `resume_deferred` after a practice game."""
        self._deferred = {**self._waiting, **{action: action for action in first}}
        self._waiting = {}

    def resume_deferred(self) -> None:
        self._waiting |= self._deferred
        self._deferred = {}
        self._open_next()

    def raise_current(self) -> None:
        if self.current:
            self._restore_main_window()
            self.current.take_focus()

    def close_what_may_be_closed(self) -> None:
        while self.current and self.current.closable:
            self.current.close()

    def occupy(self, dialog: Occupant) -> None:
        if self.current:
            raise RuntimeError("A dialog is already open.")
        self.current = dialog
        tcl = self.root.tk
        for holder in tcl.splitlist(tcl.call("grab", "current")):
            if tcl.call("winfo", "class", holder) == "Menu":  # it would keep the keyboard
                tcl.call("tk::MenuUnpost", "")
        self._restore_main_window()

    def vacate(self, then: Action) -> None:
        """Free the slot, do what the dialog was closed for, and open any that is waiting."""
        self.current = None
        self.frame.timers.cancel_all(DIALOGS_TIMER)
        last_focus(self.root).focus_force()
        then()
        self.refresh()
        self._open_next()

    def _open_next(self) -> None:
        has_quit = not self.root.children
        if self._waiting and not (self.is_busy or has_quit):
            _, open_dialog = self._waiting.popitem()
            open_dialog()

    def _restore_main_window(self) -> None:
        if self.root.state() == "iconic":  # its dialog would be invisible
            self.root.deiconify()
