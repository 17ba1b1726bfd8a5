"""Listens to a window's keys, and counts a held key once."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from .key_names import ARROWS, Key, key_of

LONGEST_REPEAT_DELAY_MS = 1000


class KeyPresses:
    def __init__(self, root: tk.Tk, system: str) -> None:
        self._root, self.system = root, system
        self._released_keysym = 0
        self._last_release = self._last_press = (0, 0)  # key code and time
        root.bind_all("<KeyRelease>", self._on_release, add=True)
        # Tk's own binding would press a button again for as long as Space is held.
        root.unbind_class("TButton", "<space>")

    def listen(self, window: tk.Misc, on_key: Callable[[Key, tk.Misc], bool]) -> None:
        """If `on_key` does not take it, Space or Enter presses the button in focus."""

        def on_press(event: tk.Event[tk.Misc]) -> None:
            key = key_of(event.keysym, event.keycode, int(event.state), event.char, self.system)
            focus = event.widget
            if self._is_repeat(event) and key.chord not in ARROWS:
                return
            if not isinstance(focus, tk.Misc) or on_key(key, focus):  # a menu's copy is a mere name
                return
            if key.chord in ("Space", "Enter") and isinstance(focus, ttk.Button):
                focus.invoke()

        window.bind("<KeyPress>", on_press)

    def keysym_of(self, keycode: int) -> int:
        """Tk translates a key only in an event. With the focus elsewhere, the answer is 0."""
        self._released_keysym = 0
        self._root.event_generate("<KeyRelease>", keycode=keycode)
        return self._released_keysym

    def _on_release(self, event: tk.Event[tk.Misc]) -> None:
        self._released_keysym = event.keysym_num
        self._last_release = event.keycode, event.time
        self._last_press = (0, 0)

    def _is_repeat(self, event: tk.Event[tk.Misc]) -> bool:
        # Windows repeats a key as presses alone; X11 and macOS as a release and a press at once.
        if self.system == "win32":
            (key, time), within = self._last_press, LONGEST_REPEAT_DELAY_MS
        else:
            (key, time), within = self._last_release, 1
        self._last_press = event.keycode, event.time
        # A generated event has no time.
        return key == event.keycode and time != 0 and 0 <= event.time - time <= within
