"""The main window's size: how it starts, full screen, and what is remembered."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from ...storage.settings import HEIGHT, IS_MAXIMISED, WIDTH, Settings
from ..look.theme import Theme
from .stages import WIDE, stage_for

SMALLEST = 480, 440  # units
# A binding on the window would also be called for each of its fifty widgets.
_WINDOW_ALONE = "MainWindowAlone"


class WindowFrame:
    def __init__(self, root: tk.Tk, theme: Theme, settings: Settings) -> None:
        """Window managers do not keep a size on the screen, so this does."""
        self._root, self._settings, self._is_x11 = root, settings, theme.system == "x11"
        factor = theme.factor_for(WIDE.width, WIDE.height)
        least = [round(length * factor) for length in SMALLEST]
        wanted = settings[WIDTH], settings[HEIGHT]
        if not all(wanted):
            wanted = round(WIDE.width * factor), round(WIDE.height * factor)
        width, height = map(max, least, map(min, wanted, theme.room))
        self.size = self._normal_size = width, height
        root.geometry(f"{width}x{height}")
        root.minsize(*least)
        root.bindtags((_WINDOW_ALONE, *root.bindtags()))
        if settings[IS_MAXIMISED]:
            if self._is_x11:
                root.attributes("-zoomed", True)
            else:
                root.state("zoomed")

    def when_resized(self, action: Callable[[], object]) -> None:
        def on_configure(event: tk.Event[tk.Misc]) -> None:
            if (event.width, event.height) != self.size:
                self.size = event.width, event.height
                action()

        self._root.bind_class(_WINDOW_ALONE, "<Configure>", on_configure)

    def when_focused(self, action: Callable[[], object]) -> None:
        self._root.bind_class(_WINDOW_ALONE, "<FocusIn>", lambda _: action())

    @property
    def factor(self) -> float:
        return stage_for(*self.size).factor_for(*self.size)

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
