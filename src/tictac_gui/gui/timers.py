"""Named timers, so that none fires twice or outlives its window."""

import contextvars
import threading
import tkinter as tk
from collections.abc import Callable

from ..engine.rules import T

POLL_MS = 50

Action = Callable[[], object]


def nothing(*_: object) -> None:
    pass


class Timers:
    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._ids: dict[str, str] = {}

    def start(self, name: str, delay_ms: int, action: Action, when: Action = lambda: True) -> None:
        """Start the timer, or start it again. After its delay it waits until `when` is true."""

        def fire() -> None:
            del self._ids[name]
            if when():
                action()
            else:
                self.start(name, POLL_MS, action, when)

        self.cancel(name)
        self._ids[name] = self._window.after(delay_ms, fire)

    def in_background(self, job: Callable[[], T], then: Callable[[T | Exception], object]) -> None:
        """Another thread must not touch Tk, so it is looked in on."""
        outcome: list[T | Exception] = []

        def run() -> None:
            try:
                outcome.append(job())
            except Exception as error:  # on this thread it would go unseen
                outcome.append(error)

        threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True).start()
        self.start(repr(job), POLL_MS, lambda: then(outcome[0]), when=lambda: outcome)

    def is_running(self, name: str) -> bool:
        return name in self._ids

    def cancel(self, name: str) -> None:
        if name in self._ids:
            self._window.after_cancel(self._ids.pop(name))

    def cancel_all(self) -> None:
        for name in list(self._ids):
            self.cancel(name)
