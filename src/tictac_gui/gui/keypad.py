"""One player's nine buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ..rules import SIZE, SQUARES, Position, Side, Square
from .theme import Theme


class Keypad(ttk.Frame):
    """Its buttons are never disabled: an illegal press has to reach the error window."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, side: Side, on_press: Callable[[Square, Side], object]
    ) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._theme, self._side = theme, side
        self.buttons: dict[Square, ttk.Button] = {}
        for square in SQUARES:
            key = ttk.Button(self, command=partial(on_press, square, side))
            key.grid(row=square[0], column=square[1], sticky="nsew")
            self.buttons[square] = key
        self.rowconfigure(tuple(range(SIZE)), weight=1, uniform="key")
        self.columnconfigure(tuple(range(SIZE)), weight=1, uniform="key")

    def render(self, position: Position, symbol: str, is_live: bool) -> None:
        for square, key in self.buttons.items():
            state = "Taken" if position.at(square) else "Live" if is_live else "Idle"
            key.configure(text=symbol, style=f"{self._side.name}{state}.Key.TButton")
