"""Keeps Python's garbage collector from slowing the window's start, and from stalling its play."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[Callable[[], None]]:
    """Collect nothing until the function that this gives is called, when all has been loaded.

    Later collections then pass over all that exists at that moment, which halves their pauses.
    """
    was_collecting = gc.isenabled()

    def resume() -> None:
        gc.freeze()
        if was_collecting:
            gc.enable()

    gc.disable()
    try:
        yield resume
    finally:  # as it was, for a program that goes on
        resume()
        gc.unfreeze()
