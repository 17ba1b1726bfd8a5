"""What a program is expected to do on macOS."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable

SAME_PRESS = 0.2  # seconds


def join_application_menu(
    root: tk.Tk, on_quit: Callable[[], object], on_about: Callable[[], object]
) -> None:
    """Quit asks nothing and keeps the game: Tk cannot tell Command-Q from a logout."""
    root.createcommand("::tk::mac::Quit", on_quit)
    root.createcommand("::tk::mac::ReopenApplication", root.deiconify)
    root.createcommand("tkAboutDialog", on_about)


class EchoFilter:
    """Some versions of Tk send one shortcut both to its menu entry and to the key's binding."""

    def __init__(self) -> None:
        self._last: tuple[object, str, float] = None, "", 0.0

    def is_echo(self, command: object, route: str) -> bool:
        last_command, last_route, at = self._last
        if command is last_command and route != last_route and time.monotonic() - at < SAME_PRESS:
            self._last = None, "", 0.0
            return True
        self._last = command, route, time.monotonic()
        return False
