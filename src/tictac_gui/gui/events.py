"""Keys and clicks: what a press is called and stands for, and that one gesture counts once."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from tkinter import ttk
from typing import Any, NamedTuple

from ..engine.classic.rules import SQUARES
from ..engine.rules import Side, Square
from ..system.keyboard import place_of
from .look.theme import Theme

ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}
# These are places on the keyboard, so each block is a square on any layout.
BLOCKS = {Side.X: "QWEASDZXC", Side.O: "UIOJKLM,."}
DIGITS = "789456123"

# The square that a key plays, and on whose keypad: a digit is on nobody's.
_MOVES: dict[str, tuple[Square, Side | None]] = {
    key: (square, side)
    for side, block in (*BLOCKS.items(), (None, DIGITS))
    for key, square in zip(block, SQUARES, strict=True)
}
_NAMES = {"Return": "Enter", "space": "Space"}
_PAD = "Home", "Up", "Prior", "Left", "Begin", "Right", "End", "Down", "Next"
_PAD_WITHOUT_NUMLOCK = dict(zip(_PAD, DIGITS, strict=True)) | {"Clear": "5"}
# Bits of an event's state, by windowing system. On macOS, Command does the work of Ctrl.
_SHIFT = 0x1
_CTRL = {"x11": 0x4, "win32": 0x4, "aqua": 0x8}
_OTHER_MODIFIERS = {"x11": 0x8 | 0x40, "win32": 0x20000, "aqua": 0x4 | 0x10}
_WINDOWS_NOT_ON_PAD = 0x40000
# On macOS, Command-H hides a program and F11 shows the desktop.
_MACOS_INSTEAD = {"Ctrl+H": "Ctrl+Shift+H", "F11": "Ctrl+Shift+F"}

LONGEST_REPEAT_DELAY_MS, SECOND_CLICK_MS, SAME_PLACE_PIXELS = 1000, 400, 6
ACROSS_WINDOWS_MS = 500  # a little longer, as nobody means to answer a dialog that they cannot see
_GUARDED = "DoubleClickGuarded"


class Key(NamedTuple):
    chord: str  # such as "Q", "7" or "Ctrl+Shift+Z", whatever the lock keys say
    place: str = ""  # on a US keyboard; blank when a modifier is held
    character: str = ""


def key_of(event: tk.Event[Any], system: str) -> Key:
    """A key that has no Latin letter on this layout is named by its place."""
    keysym, state, character = event.keysym, int(event.state), event.char
    name, place = keysym.removeprefix("KP_"), place_of(event.keycode, system)
    if name != keysym or (system == "win32" and not state & _WINDOWS_NOT_ON_PAD):
        name = _PAD_WITHOUT_NUMLOCK.get(name, name)
    is_latin = len(name) == 1 and name.isascii() and name.isalnum()
    name = name.upper() if is_latin else _NAMES.get(name) or place or name
    if state & _OTHER_MODIFIERS[system]:
        return Key(f"Alt+{name}", character=character)
    if state & _CTRL[system]:
        return Key(f"Ctrl+Shift+{name}" if state & _SHIFT else f"Ctrl+{name}")
    return Key(name, place, character)


def move_for(key: Key) -> tuple[Square, Side | None] | None:
    return _MOVES.get(key.place or key.chord)


def stepped(square: Square, arrow: Key) -> Square:
    """An arrow stops at the edge."""
    down, across = ARROWS[arrow.chord]
    return moved if (moved := (square[0] + down, square[1] + across)) in SQUARES else square


def shortcuts_on(system: str, shortcuts: Sequence[str]) -> list[str]:
    """The chords for a command on this system, the customary one first."""
    if system == "aqua":
        return [_MACOS_INSTEAD.get(it, it) for it in shortcuts]
    return sorted(shortcuts, key=lambda it: not (system == "win32" and it == "Ctrl+Y"))


def shortcut_labels(system: str, shortcuts: Sequence[str]) -> list[str]:
    labels = shortcuts_on(system, shortcuts)
    if system == "aqua":
        return [it.replace("Ctrl", "Command").replace("+", "-") for it in labels]
    return labels


class Events:
    """A held key is one press, and a double-click one gesture.

    A second click that lands in another window, which has just opened or closed, is dropped. One in
    the same window goes through, marked so that it opens no dialog. A click at another spot always
    counts, however quick it is.
    """

    def __init__(self, theme: Theme) -> None:
        self._root = root = theme.root
        self.system = theme.system
        self._released_keysym, self._near = 0, SAME_PLACE_PIXELS * theme.density
        self._last_release = self._last_press = (0, 0)  # key code and time
        self._last_click: tuple[tk.Misc, int, int, int] | None = None
        self._pressed: tk.Misc | None = None
        self.second_click_in: tk.Misc | None = None  # a window, while that click is handled
        root.bind_all("<KeyRelease>", self._on_release, add=True)
        # Tk's own binding would press a button again for as long as Space is held.
        root.unbind_class("TButton", "<space>")
        root.bind_class(_GUARDED, "<ButtonPress-1>", self._on_click)
        root.bind_class(_GUARDED, "<Button1-Enter>", self._on_enter_while_down)
        root.bind_class(_GUARDED, "<KeyPress>", self._end_click)
        root.bind_all("<ButtonRelease-1>", self._end_click, add=True)  # after the button has acted
        if self.system == "x11":
            _keep_input_methods_to_fields(root)

    def listen(self, window: tk.Misc, on_key: Callable[[Key, tk.Misc], bool]) -> None:
        """If `on_key` does not take it, Space or Enter presses the button in focus."""

        def on_press(event: tk.Event[tk.Misc]) -> None:
            key, focus = key_of(event, self.system), event.widget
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

    def _on_click(self, event: tk.Event[tk.Misc]) -> str | None:
        window, self._pressed, self.second_click_in = event.widget.winfo_toplevel(), None, None
        last_window, time, x, y = self._last_click or (window, 0, 0, 0)
        if time and max(abs(event.x_root - x), abs(event.y_root - y)) <= self._near:
            if window is not last_window and 0 <= event.time - time < ACROSS_WINDOWS_MS:
                return "break"
            if 0 <= event.time - time <= SECOND_CLICK_MS:
                self.second_click_in = window
        self._last_click = window, event.time, event.x_root, event.y_root
        self._pressed = event.widget
        return None

    def _end_click(self, _event: object) -> None:
        self.second_click_in = None

    def _on_enter_while_down(self, event: tk.Event[tk.Misc]) -> str | None:
        """Tk takes this for a press, even on a button that has only just appeared there."""
        return None if event.widget is self._pressed else "break"


def last_focus(widget: tk.Misc) -> tk.Misc:
    """What has the focus in `widget`'s window, or would get it back; else that window."""
    with suppress(KeyError):  # tkinter has no object for the menu bar
        if focus := widget.focus_lastfor():
            return focus
    return widget.winfo_toplevel()


def _keep_input_methods_to_fields(root: tk.Tk) -> None:
    """A Korean one keeps the letter keys of any widget that had an event while they were on."""
    use = partial(root.tk.call, "tk", "useinputmethods")

    def on_focus(event: tk.Event[tk.Misc]) -> None:
        if not root.getboolean(use()) and root.getboolean(use(True)):  # false if there is none
            root.tk.call("event", "generate", event.widget, "<FocusIn>")  # which now tells it

    use(False)
    for kind in ("TEntry", "TCombobox"):
        root.bind_class(kind, "<FocusIn>", on_focus, add=True)
        for leaving in ("<FocusOut>", "<Destroy>"):
            root.bind_class(kind, leaving, lambda _: use(False), add=True)


def guard_clicks(widget: tk.Misc) -> None:
    """Put `widget` and all inside it under the guard."""
    if not isinstance(widget, tk.Wm) and _GUARDED not in (tags := widget.bindtags()):
        widget.bindtags((_GUARDED, *tags))
    for child in widget.children.values():
        guard_clicks(child)
