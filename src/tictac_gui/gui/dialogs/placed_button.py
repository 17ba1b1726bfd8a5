"""A button that fills a box of its own, and takes smaller letters if its label needs them."""

import tkinter as tk
from tkinter import ttk

from ..look.scale import Box, Scale
from ..look.theme import Theme
from ..look.updating import set_states, update

MARGIN = 16  # on both sides together


class PlacedButton(ttk.Button):
    def __init__(
        self, parent: tk.Misc, theme: Theme, scale: Scale, box: Box, is_primary: bool
    ) -> None:
        self._style = "Placed.Primary.TButton" if is_primary else "Placed.TButton"
        super().__init__(parent, style=self._style)
        self._scale = scale
        self._box = box
        self._room = box.width - MARGIN
        theme.styles.size_to_box(self._style, scale, scale.body)
        theme.styles.size_to_box(f"Small.{self._style}", scale, scale.small)
        scale.put(self, box)

    def show(self, label: str) -> None:
        scale = self._scale
        if scale.fits(label, self._room, scale.body):
            update(self, text=label, style=self._style)
        else:
            text = scale.broken(label, self._room, scale.small)
            update(self, text=text, style=f"Small.{self._style}")

    def set_visible(self, is_wanted: object) -> None:
        if is_wanted:
            self._scale.put(self, self._box)
        else:
            self.place_forget()

    def enable(self, is_usable: object) -> None:
        set_states(self, disabled=not is_usable)
