"""Where the keyboard's focus goes in the main window, and when its ring shows."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping
from tkinter import ttk

from ...engine.rules import Side
from ..keypad import Keypad
from ..look.ttk_styles import NO_RING
from .key_presses import last_focus


class KeypadFocus:
    def __init__(self, root: tk.Tk, keypads: Mapping[Side, Keypad], side: Side) -> None:
        self._root, self._keypads, self._side = root, keypads, side
        self._is_mouse_in_use = False
        root.bind("<ButtonPress-1>", lambda _: self._note_device(is_mouse=True))
        root.bind("<KeyPress>", lambda _: self._note_device(is_mouse=False), add=True)
        root.bind("<FocusIn>", lambda _: self._note_device(self._is_mouse_in_use))
        keypads[side].focus_on()

    def follow(self, side: Side) -> None:
        """When the turn passes, so does the focus, so that two people can share the arrows."""
        previous, self._side = self._side, side
        if side is not previous and (square := self._keypads[previous].focused_square):
            self._keypads[side].focus_on(square)

    def move(self, rows: int, cols: int) -> None:
        """Move within a keypad, or from anywhere else to the live one."""
        for keypad in self._keypads.values():
            if square := keypad.focused_square:
                keypad.focus_on((square[0] + rows, square[1] + cols))
                return
        self._keypads[self._side].focus_on()

    def _note_device(self, is_mouse: bool) -> None:
        self._is_mouse_in_use = is_mouse
        if isinstance(focus := last_focus(self._root), ttk.Button):
            focus.state([NO_RING if is_mouse else f"!{NO_RING}"])
