"""What a program has printed for its last move. It covers the keypad on the program's card."""

import tkinter as tk

from ..look.scale import Box, Scale
from ..look.theme import Theme
from ..look.updating import update

MARGIN = 5


class PrintedText(tk.Label):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, borderwidth=0, anchor="nw", justify="left")
        self._theme = theme

    def render(self, text: str, box: Box, scale: Scale) -> None:
        if not text:
            self.place_forget()
            return
        colours = self._theme.colours
        font = scale.fonts.fixed(scale.px(12))
        inside = Box(0, 0, box.width - 2 * MARGIN, box.height - 2 * MARGIN)
        update(self, **scale.wrapped(scale.cut_to(text, inside, font), inside.width, font))
        update(self, background=colours.draw, foreground=colours.ink)
        update(self, padx=scale.px(MARGIN), pady=scale.px(MARGIN))
        scale.put(self, box)
