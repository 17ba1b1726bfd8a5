"""One player's nine buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ..engine.rules import SIZE, SQUARES, Position, Side, Square
from .input.key_names import BLOCKS
from .look.ttk_styles import SMALL

CENTRE = (1, 1)


class Key(ttk.Button):
    """A button has only one font, so its caption is a label that acts as part of it."""

    def __init__(self, parent: tk.Misc, caption: str, command: Callable[[], object]) -> None:
        super().__init__(parent, command=command, takefocus=False)
        self._drawn = "", ""
        self._caption = ttk.Label(self, text=caption, font=SMALL)
        self._caption.place(relx=0.9, rely=0.91, anchor="se")
        for widget in (self, self._caption):
            widget.bind("<Enter>", lambda _: self._set_state("active"))
            widget.bind("<Leave>", lambda _: self._set_state("!active"))
            widget.bind("<ButtonPress-1>", lambda _: self.focus_set())
        self._caption.bind("<ButtonRelease-1>", self._on_caption_release)

    def render(self, symbol: str, style: str) -> None:
        if (symbol, style) != self._drawn:
            self._drawn = symbol, style
            self.configure(text=symbol, style=f"{style}.TButton")
            self._caption.configure(style=f"{style}.TLabel")

    def _set_state(self, state: str) -> None:
        self.state([state])
        self._caption.state([state])

    def _on_caption_release(self, event: tk.Event[ttk.Label]) -> None:
        x, y = event.x_root - self.winfo_rootx(), event.y_root - self.winfo_rooty()
        if 0 <= x < self.winfo_width() and 0 <= y < self.winfo_height():
            self.invoke()


class Keypad(ttk.Frame):
    """Its buttons are never disabled: an illegal press has to reach the error window."""

    def __init__(
        self, parent: tk.Misc, side: Side, on_press: Callable[[Square, Side], object]
    ) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._side = side
        self._keys: dict[Square, Key] = {}
        for square, caption in zip(SQUARES, BLOCKS[side], strict=True):
            self._keys[square] = key = Key(self, caption, partial(on_press, square, side))
            key.grid(row=square[0], column=square[1], sticky="nsew")
            key.bind("<FocusIn>", partial(self._make_tab_stop, square))
        self.rowconfigure(tuple(range(SIZE)), weight=1, uniform="key")
        self.columnconfigure(tuple(range(SIZE)), weight=1, uniform="key")
        self._tab_stop = CENTRE
        self._make_tab_stop(CENTRE)

    @property
    def focused_square(self) -> Square | None:
        focus = str(self.tk.call("focus"))  # focus_get raises while a menu is posted
        return next((square for square, key in self._keys.items() if str(key) == focus), None)

    def focus_on(self, square: Square | None = None) -> None:
        """Squares beyond the edge are ignored. With none given, go back to the last one."""
        if key := self._keys.get(square or self._tab_stop):
            key.focus_set()

    def render(self, position: Position, symbol: str, is_live: bool) -> None:
        for square, key in self._keys.items():
            state = "Taken" if position.at(square) else "Live" if is_live else "Idle"
            key.render(symbol, f"{self._side.name}{state}.Key")

    def _make_tab_stop(self, square: Square, _event: object = None) -> None:
        """Tab stops once on each keypad; the arrows move within it."""
        self._keys[self._tab_stop].configure(takefocus=False)
        self._keys[square].configure(takefocus=True)
        self._tab_stop = square
