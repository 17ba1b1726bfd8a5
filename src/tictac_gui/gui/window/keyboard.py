"""Where the keyboard's focus goes in the main window, and when it shows."""

import tkinter as tk
from collections.abc import Callable, Mapping
from tkinter import ttk

from ...engine.rules import Side, Square
from ..keys import last_focus
from ..look.styles import NO_RING
from .card import Keypad


class KeypadFocus:
    """The focus shows only once someone steers it, so a player with a mouse never sees it."""

    def __init__(
        self,
        root: tk.Tk,
        keypads: Mapping[Side, Keypad],
        side: Side,
        on_change: Callable[[], object],
    ) -> None:
        self._root, self._keypads, self._side, self._on_change = root, keypads, side, on_change
        self.is_showing = False
        root.bind("<ButtonPress-1>", lambda _: self.show(False))
        root.bind("<<TraverseIn>>", lambda _: self.show(True))
        root.bind("<FocusIn>", lambda _: self.show(self.is_showing), add=True)
        self.return_to_game()

    @property
    def key(self) -> tuple[Square, Side] | None:
        """The keypad button that has the focus."""
        focus = last_focus(self._root)
        squares = ((keypad.square_of(focus), side) for side, keypad in self._keypads.items())
        return next(((square, side) for square, side in squares if square), None)

    def show(self, is_showing: bool) -> None:
        self.is_showing = is_showing
        if isinstance(focus := last_focus(self._root), ttk.Button):
            is_key = self.key is not None
            if focus.instate([NO_RING]) != (is_key and not is_showing):
                focus.state([NO_RING if is_key and not is_showing else f"!{NO_RING}"])
        self._on_change()

    def follow(self, side: Side) -> None:
        """When the turn passes, so does the focus, so that two people can share the arrows."""
        if self._root.tk.call("grab", "current"):  # it would take the keyboard from a dialog
            return
        if not last_focus(self._root).winfo_manager():  # the prize has been withdrawn
            self.return_to_game()
        previous, self._side = self._side, side
        if side is not previous and (key := self.key):
            self._keypads[side].focus_on(key[0])

    def return_to_game(self) -> None:
        self._keypads[self._side].focus_on()

    def move(self, rows: int, cols: int) -> None:
        """Move within a keypad, or from anywhere else to the live one."""
        if key := self.key:
            (row, col), side = key
            self._keypads[side].focus_on((row + rows, col + cols))
        else:
            self.return_to_game()
        self.show(True)
