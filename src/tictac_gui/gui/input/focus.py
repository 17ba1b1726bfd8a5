"""Asking where the keyboard's focus is, without tkinter's surprises."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress


def last_focus(widget: tk.Misc) -> tk.Misc:
    """What has the focus in `widget`'s window, or would get it back; else that window."""
    with suppress(KeyError):  # tkinter has no object for the menu bar
        if focus := widget.focus_lastfor():
            return focus
    return widget.winfo_toplevel()
