"""Makes an Entry or a Combobox edit as people expect."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TypeVar

from .key_names import key_of

Field = TypeVar("Field", bound=ttk.Entry)

# Tk binds these by letter, so they are dead on a Russian layout. On X11 it has no Ctrl+A at all.
_EDITS = {
    "Ctrl+A": "<<SelectAll>>",
    "Ctrl+C": "<<Copy>>",
    "Ctrl+V": "<<Paste>>",
    "Ctrl+X": "<<Cut>>",
}


def editable(field: Field, system: str) -> Field:
    def on_key(event: tk.Event[Field]) -> str | None:
        chord = key_of(event.keysym, event.keycode, int(event.state), event.char, system).chord
        if chord == "BackSpace":
            _select_whole_emoji(field)
        if chord not in _EDITS:
            return None
        field.event_generate(_EDITS[chord])
        return "break"

    field.bind("<KeyPress>", on_key)
    return field


def select_all(field: ttk.Entry) -> None:
    field.selection_range(0, "end")
    field.icursor("end")


def _select_whole_emoji(field: ttk.Entry) -> None:
    """Tk 8 counts an emoji as two characters, and would delete only one of them."""
    text, caret = field.get(), field.index("insert")
    before = text.encode("utf-16-le", "surrogatepass")[: 2 * caret].decode("utf-16-le", "ignore")
    counts_halves = field.index("end") > len(text)
    if counts_halves and before[-1:] > "\uffff" and not field.selection_present():
        field.selection_range(caret - 2, caret)
