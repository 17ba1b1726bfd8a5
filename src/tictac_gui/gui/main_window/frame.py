"""The main window's size: how it starts, full screen, and what is remembered."""

from __future__ import annotations

import tkinter as tk

from ...storage.settings import HEIGHT, IS_MAXIMISED, WIDTH, Settings
from ..look.theme import Theme
from .stages import WIDE

SMALLEST = 480, 440  # units


class WindowFrame:
    def __init__(self, root: tk.Tk, theme: Theme, settings: Settings) -> None:
        """Window managers do not keep a size on the screen, so this does."""
        self._root, self._settings, self._is_x11 = root, settings, theme.system == "x11"
        factor = theme.natural_factor(WIDE.width, WIDE.height)
        least = [round(length * factor) for length in SMALLEST]
        wanted = settings[WIDTH], settings[HEIGHT]
        if not all(wanted):
            wanted = round(WIDE.width * factor), round(WIDE.height * factor)
        width, height = map(max, least, map(min, wanted, theme.room))
        self.size = self._normal_size = width, height
        root.geometry(f"{width}x{height}")
        root.minsize(*least)
        if settings[IS_MAXIMISED]:
            if self._is_x11:
                root.attributes("-zoomed", True)
            else:
                root.state("zoomed")

    @property
    def is_full_screen(self) -> bool:
        return bool(self._root.attributes("-fullscreen"))

    def set_full_screen(self, is_wanted: bool) -> None:
        if is_wanted != self.is_full_screen:
            self.remember()
            self._root.attributes("-fullscreen", is_wanted)

    def remember(self) -> None:
        """Call this once a change of size has settled. The size to go back to is kept as it was."""
        if self.is_full_screen or self._root.state() not in ("normal", "zoomed"):
            return
        is_maximised = bool(
            self._root.attributes("-zoomed") if self._is_x11 else self._root.state() == "zoomed"
        )
        self._settings[IS_MAXIMISED] = is_maximised
        if not is_maximised and self.size != self._normal_size:
            self._settings[WIDTH], self._settings[HEIGHT] = self._normal_size = self.size
