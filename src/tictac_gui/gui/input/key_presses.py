"""Turns key events into chords such as "Ctrl+Z", counting a held key once."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk

from .key_names import ARROWS, chord

LONGEST_REPEAT_DELAY_MS = 1000


def last_focus(widget: tk.Misc) -> tk.Misc:
    """What has the focus in `widget`'s window, or would get it back; else that window."""
    with suppress(KeyError):  # tkinter has no object for the menu bar
        if focus := widget.focus_lastfor():
            return focus
    return widget.winfo_toplevel()


class Keyboard:
    def __init__(self, root: tk.Tk) -> None:
        self.system = str(root.tk.call("tk", "windowingsystem"))
        self._last_release = self._last_press = (0, 0)  # key code and time
        root.bind_all("<KeyRelease>", self._on_release, add=True)
        # Tk's own binding would press a button again for as long as Space is held.
        root.unbind_class("TButton", "<space>")

    def listen(self, window: tk.Misc, on_chord: Callable[[str, tk.Misc], object]) -> None:
        """Space and Enter press the button in focus; `on_chord` gets every other key."""

        def on_press(event: tk.Event[tk.Misc]) -> None:
            pressed = chord(event.keysym, int(event.state), self.system)
            if self._is_repeat(event) and pressed not in ARROWS:
                return
            if pressed in ("Space", "Enter") and isinstance(event.widget, ttk.Button):
                event.widget.invoke()
            elif isinstance(event.widget, tk.Misc):  # Tk's copies of menus are mere names
                on_chord(pressed, event.widget)

        window.bind("<KeyPress>", on_press)

    def _on_release(self, event: tk.Event[tk.Misc]) -> None:
        self._last_release = event.keycode, event.time
        self._last_press = (0, 0)

    def _is_repeat(self, event: tk.Event[tk.Misc]) -> bool:
        # X11 repeats a key as a release and a press at once; other systems as presses alone.
        if self.system == "x11":
            (key, time), within = self._last_release, 1
        else:
            (key, time), within = self._last_press, LONGEST_REPEAT_DELAY_MS
        self._last_press = event.keycode, event.time
        # A generated event has no time.
        return key == event.keycode and time != 0 and 0 <= event.time - time <= within
