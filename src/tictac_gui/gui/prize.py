"""The winner's offer of a new symbol, which sits under their keypad and blocks nothing."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from .input.key_presses import last_focus
from .input.text_field import Field
from .look.layout import Box
from .look.theme import Theme
from .look.ttk_styles import HEADING, SMALL

OFFER = "Your prize: a new symbol, if you would like one."
ROW_HEIGHT = 40


class PrizeOffer(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, theme: Theme, box: Box, on_choose: Callable[[str], object]
    ) -> None:
        """`on_choose` refuses a symbol with a ValueError."""
        super().__init__(parent, name="prize", style="Card.TFrame")  # Tk never frees a name
        self._theme, self._box, self._on_choose = theme, box, on_choose
        self._words = ttk.Label(self, font=SMALL, anchor="center", justify="center")
        self.field = Field(self, HEADING, "Card.TEntry")
        self.field.configure(justify="center")
        button = ttk.Button(self, text="Change", command=self._submit, style="Card.TButton")
        third, row_top = box.width / 3, box.height - ROW_HEIGHT
        box.put(self._words, 0, 0, box.width, row_top)
        box.put(self.field, 0, row_top, third, ROW_HEIGHT)
        box.put(button, third, row_top, 2 * third, ROW_HEIGHT)

        for key in ("<Return>", "<KP_Enter>"):
            self.field.bind(key, lambda _: self._submit())
        self.field.bind("<BackSpace>", lambda _: self.field.delete(0, "end"))
        self._say(OFFER)

    def rewrap(self) -> None:
        self._words.configure(wraplength=self._theme.px(self._box.width - 8))

    def destroy(self) -> None:
        self._release_keyboard()
        super().destroy()

    def _submit(self) -> None:
        try:
            self._on_choose(self.field.get().strip())
        except ValueError as error:
            self._say(str(error), "Error.Card.TLabel")
            self.field.select_all()
            self.field.focus_set()
        else:
            self.field.delete(0, "end")
            self._say("That is your symbol now.")
            self._release_keyboard()

    def _say(self, words: str, style: str = "Card.TLabel") -> None:
        self._words.configure(text=words, style=style)

    def _release_keyboard(self) -> None:
        if last_focus(self).master is self:
            self.winfo_toplevel().focus_set()
