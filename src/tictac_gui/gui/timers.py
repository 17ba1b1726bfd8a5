"""Named timers, so that none fires twice or outlives its window."""

from __future__ import annotations

import contextvars
import sys
import time
import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

POLL_MS = 50
THINKING_STARTS_MS = 20  # once whatever led to it has been painted
THINKING_SLICE = 0.005  # seconds, between which Tk has its turn

T = TypeVar("T")
Action = Callable[[], object]


def nothing(*_: object) -> None:
    pass


def always() -> bool:
    return True


def shorten_thread_switches() -> None:
    """Beside a busy thread, each of a repaint's many calls into Tk would else wait for 5 ms."""
    sys.setswitchinterval(0.0002)


class Timers:
    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._ids: dict[str, str] = {}

    def start(self, name: str, delay_ms: int, action: Action, when: Action = always) -> None:
        """Start the timer, or start it again. After its delay it waits until `when` is true."""

        def fire() -> None:
            del self._ids[name]
            if when():
                action()
            else:
                self.start(name, POLL_MS, action, when)

        self.cancel(name)
        self._ids[name] = self._window.after(delay_ms, fire)

    def think(self, name: str, step: Callable[[], bool], after_each_slice: Action) -> None:
        """Call `step` between events, for as long as it says that there is more to do.

        A thread would be simpler, but beside one that computes, every call into Tk has to wait.
        """

        def run_a_slice() -> None:
            until = time.monotonic() + THINKING_SLICE
            while step():
                if time.monotonic() > until:
                    self.start(name, 1, run_a_slice)
                    break
            after_each_slice()

        self.start(name, THINKING_STARTS_MS, run_a_slice)

    def in_background(self, job: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        """Run `job` on another thread, which must not touch Tk, and then `then` on this one."""
        from concurrent.futures import ThreadPoolExecutor  # 14 ms, which the start is spared

        pool = ThreadPoolExecutor(max_workers=1)
        future = pool.submit(contextvars.copy_context().run, job)  # in the same language
        pool.shutdown(wait=False)
        self.start(repr(job), POLL_MS, lambda: then(future), when=future.done)

    def is_running(self, name: str) -> bool:
        return name in self._ids

    def cancel(self, name: str) -> None:
        if name in self._ids:
            self._window.after_cancel(self._ids.pop(name))

    def cancel_all(self, prefix: str = "") -> None:
        """Cancel those whose names begin with `prefix`."""
        for name in list(self._ids):
            if name.startswith(prefix):
                self.cancel(name)
