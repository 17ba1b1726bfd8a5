"""The winner's offer of a new symbol, which sits under their keypad and blocks nothing."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from itertools import islice
from tkinter import ttk

from ...words import window as words
from ..input.double_clicks import guard_clicks
from ..input.text_field import editable, select_all
from ..look.layout import Box, Scale
from ..look.theme import Theme
from ..look.ttk_styles import set_enabled

CANDIDATES = "★♥♦♣♠#@&$+"  # every font has the last five
READY_SYMBOLS = 5
LABEL_HEIGHT, ROW_HEIGHT = 22, 38


class PrizeOffer(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, on_choose: Callable[[str], bool]) -> None:
        """`on_choose` returns whether it took the symbol."""
        super().__init__(parent, style="Card.TFrame")
        self._theme, self._on_choose = theme, on_choose
        self._offered: tuple[object, ...] = ()
        self._words = ttk.Label(self, style="Card.TLabel", anchor="center")
        button = partial(ttk.Button, self, style="Main.Card.TButton")
        self._ready = {
            symbol: button(text=symbol, command=partial(self._choose, symbol))
            for symbol in islice(filter(theme.fonts.can_draw, CANDIDATES), READY_SYMBOLS)
        }
        field = ttk.Entry(self, style="Main.Card.TEntry", justify="center")
        self.field = editable(field, theme.system)
        self._change = button(command=self._choose)
        for key in ("<Return>", "<KP_Enter>"):
            field.bind(key, self._on_enter)
        guard_clicks(self)

    def offer(self, box: Box, scale: Scale, rivals_symbol: str) -> None:
        offered = box, scale, rivals_symbol, words.PRIZE()
        if offered == self._offered:
            return
        self._offered, share = offered, box.width / READY_SYMBOLS
        text, font = self._theme.fonts.fit(words.PRIZE(), scale.px(box.width), [scale.small])
        self._words.configure(text=text, font=font)
        scale.put(self._words, Box(0, 0, box.width, LABEL_HEIGHT))
        for index, (symbol, button) in enumerate(self._ready.items()):
            scale.put(button, Box(index * share, LABEL_HEIGHT, share, ROW_HEIGHT))
            set_enabled(button, symbol != rivals_symbol)
        top, left = LABEL_HEIGHT + ROW_HEIGHT, 2 * share
        self.field.configure(font=scale.body)
        scale.put(self.field, Box(0, top, left, ROW_HEIGHT))
        self._change.configure(text=words.CHANGE())
        scale.put(self._change, Box(left, top, box.width - left, ROW_HEIGHT))
        scale.put(self, box)

    def withdraw(self) -> None:
        if self._offered:
            self._offered = ()
            self.field.delete(0, "end")
            self.place_forget()

    def _on_enter(self, _event: object) -> str:
        self._choose()
        return "break"  # or the same key would go on to start the next game

    def _choose(self, symbol: str = "") -> None:
        if self._on_choose(symbol or self.field.get().strip()):
            self.field.delete(0, "end")
        else:
            select_all(self.field)
            self.field.focus_set()
