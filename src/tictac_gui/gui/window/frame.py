"""The main window's size: what it starts with, how it changes, and what is remembered."""

from __future__ import annotations

import tkinter as tk

from ...storage.settings import Settings
from ..look.scale import Size
from ..look.theme import Theme
from ..timers import Action, Timers
from .arrangements import WIDE, arrangement_for

SMALLEST = Size(480, 440)  # units
RESIZE_SETTLES_MS = 300
FOCUS_SETTLES_MS = 100
# A binding on the window would also be called for each of its fifty widgets.
_WINDOW_ALONE = "MainWindowAlone"


class WindowFrame:
    def __init__(self, root: tk.Tk, theme: Theme, settings: Settings) -> None:
        self.root = root
        self.theme = theme
        self.timers = Timers(root)
        self._settings = settings
        self._is_x11 = theme.system == "x11"
        factor = theme.factor_for(WIDE.size)
        least = SMALLEST.times(factor)
        wanted = Size(settings.width, settings.height)
        if not all(wanted):
            wanted = WIDE.size.times(factor)
        # Window managers do not keep a size on the screen, so this does.
        self.size = self._normal_size = Size(
            max(least.width, min(wanted.width, theme.room.width)),
            max(least.height, min(wanted.height, theme.room.height)),
        )
        root.geometry(f"{self.size.width}x{self.size.height}")
        root.minsize(*least)
        root.bindtags((_WINDOW_ALONE, *root.bindtags()))
        if settings.is_maximised:
            if self._is_x11:
                root.attributes("-zoomed", True)
            else:
                root.state("zoomed")

    def watch(self, on_resize: Action, on_settle: Action, on_focus: Action) -> None:
        """Call each of these once for a whole burst of its events."""

        def settle() -> None:
            self.remember()
            on_settle()

        def take_size(size: Size) -> None:
            if size != self.size:
                self.size = size
                self.timers.start("resize", 0, on_resize)
                self.timers.start("settle", RESIZE_SETTLES_MS, settle)

        def on_configure(event: tk.Event[tk.Misc]) -> None:
            take_size(Size(event.width, event.height))

        def on_focus_in(_event: object) -> None:
            self.timers.start("focus", FOCUS_SETTLES_MS, on_focus)

        self.root.bind_class(_WINDOW_ALONE, "<Configure>", on_configure)
        self.root.bind_class(_WINDOW_ALONE, "<FocusIn>", on_focus_in)
        if self.root.winfo_ismapped():  # macOS has shown it already, and perhaps maximised it
            take_size(Size(self.root.winfo_width(), self.root.winfo_height()))

    @property
    def factor(self) -> float:
        return arrangement_for(self.size).size.factor_within(self.size)

    def is_full_screen(self) -> bool:
        return self._has_attribute("-fullscreen")

    def set_full_screen(self, is_wanted: bool) -> None:
        if is_wanted != self.is_full_screen():
            self.remember()
            self.root.attributes("-fullscreen", is_wanted)

    def remember(self) -> None:
        """Note the size, once it has settled. A maximised window keeps the size to go back to."""
        if self.is_full_screen() or self.root.state() not in ("normal", "zoomed"):
            return
        if self._is_x11:
            is_maximised = self._has_attribute("-zoomed")
        else:
            is_maximised = self.root.state() == "zoomed"
        self._settings.is_maximised = is_maximised
        if not is_maximised and self.size != self._normal_size:
            self._settings.width, self._settings.height = self._normal_size = self.size

    def _has_attribute(self, name: str) -> bool:
        """Ask Tcl, since a value may come back as a number, as text or as a Tcl object."""
        return bool(self.root.tk.getboolean(self.root.attributes(name)))
