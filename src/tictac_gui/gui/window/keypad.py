"""One player's nine buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ...engine.classic.rules import CENTRE, SIZE, SQUARES, Position
from ...engine.rules import Side, Square
from ..look.ttk_styles import LIVE, NO_RING, TAKEN


class Keypad(ttk.Frame):
    """Its buttons are never disabled: an illegal press has to reach the error window."""

    def __init__(
        self,
        parent: tk.Misc,
        side: Side,
        on_press: Callable[[Square, Side], object],
        on_point: Callable[[Square | None, Side], object],
    ) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._keys: dict[Square, ttk.Button] = {}
        self._drawn: dict[Square, tuple[str, bool, bool]] = {}
        for square in SQUARES:
            press, style = partial(on_press, square, side), f"{side.name}.Key.TButton"
            self._keys[square] = key = ttk.Button(self, command=press, style=style, takefocus=False)
            key.state([NO_RING])
            key.grid(row=square[0], column=square[1], sticky="nsew")
            key.bindtags((*key.bindtags(), f"Keys{side.name}"))
        self.rowconfigure(tuple(range(SIZE)), weight=1, uniform="key")
        self.columnconfigure(tuple(range(SIZE)), weight=1, uniform="key")
        listen = partial(self.bind_class, f"Keys{side.name}")
        listen("<Enter>", lambda event: on_point(self.square_of(event.widget), side))
        listen("<Leave>", lambda _: on_point(None, side))
        listen("<FocusIn>", lambda event: self._make_tab_stop(event.widget))
        self._tab_stop = self._keys[CENTRE]
        self._make_tab_stop(self._tab_stop)

    def square_of(self, widget: tk.Misc) -> Square | None:
        return next((square for square, key in self._keys.items() if key is widget), None)

    def focus_on(self, square: Square | None = None) -> None:
        """Squares beyond the edge are ignored. With none given, go back to the last one."""
        if key := self._keys.get(square) if square else self._tab_stop:
            key.focus_set()

    def render(self, position: Position, captions: str, is_live: bool) -> None:
        for (square, key), caption in zip(self._keys.items(), captions, strict=True):
            is_taken = position.at(square) is not None
            face = caption, is_taken, is_live and not is_taken
            if face != self._drawn.get(square):
                if caption != self._drawn.get(square, " ")[0]:
                    key.configure(text=caption)
                key.state([TAKEN if is_taken else f"!{TAKEN}", LIVE if face[2] else f"!{LIVE}"])
                self._drawn[square] = face

    def _make_tab_stop(self, key: tk.Misc) -> None:
        """Tab stops once on each keypad; the arrows move within it."""
        if isinstance(key, ttk.Button) and not (key is self._tab_stop and key["takefocus"]):
            self._tab_stop.configure(takefocus=False)
            key.configure(takefocus=True)
            self._tab_stop = key
