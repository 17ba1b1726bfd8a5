"""A field to type in."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk


class Field(ttk.Entry):
    """An Entry that edits as people expect."""

    def __init__(self, parent: tk.Misc, font: str, style: str = "TEntry") -> None:
        super().__init__(parent, font=font, style=style)
        self.bind("<BackSpace>", lambda _: self._select_whole_emoji())
        for key in ("<Control-a>", "<Control-A>"):  # on X11, Tk would go to the start instead
            self.bind(key, lambda _: self.select_all())

    def select_all(self) -> str:
        self.selection_range(0, "end")
        return "break"

    def _select_whole_emoji(self) -> None:
        """Tk 8 counts an emoji as two characters, and would delete only one of them."""
        text, caret = self.get(), self.index("insert")
        before = text.encode("utf-16-le", "surrogatepass")[: 2 * caret].decode(
            "utf-16-le", "ignore"
        )
        counts_halves = self.index("end") > len(text)
        if counts_halves and before[-1:] > "\uffff" and not self.selection_present():
            self.selection_range(caret - 2, caret)
