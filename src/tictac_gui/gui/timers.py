"""Named timers, so that none fires twice or outlives the window."""

import tkinter as tk
from collections.abc import Callable


class Timers:
    def __init__(self, root: tk.Misc) -> None:
        self._root = root
        self._ids: dict[str, str] = {}

    def start(self, name: str, delay_ms: int, action: Callable[[], object]) -> None:
        """Start the timer, or start it again."""

        def fire() -> None:
            del self._ids[name]
            action()

        self.cancel(name)
        self._ids[name] = self._root.after(delay_ms, fire)

    def keep_running(self, name: str, delay_ms: int, action: Callable[[], object]) -> None:
        if not self.is_running(name):
            self.start(name, delay_ms, action)

    def is_running(self, name: str) -> bool:
        return name in self._ids

    def cancel(self, name: str) -> None:
        if name in self._ids:
            self._root.after_cancel(self._ids.pop(name))

    def cancel_all(self) -> None:
        for name in list(self._ids):
            self.cancel(name)
