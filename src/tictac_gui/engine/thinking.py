"""Work that pauses every millisecond or so, so that a window can do it between its events.

It is a generator: each `yield` is a pause, and its `return` gives the result. One piece of
thinking waits for another with `result = yield from other()`.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Thinking = Generator[None, None, T]


def finish(thinking: Thinking[T]) -> T:
    """Think to the end with no pause, and return the result.

    >>> def slow_sum():
    ...     yield
    ...     return 2 + 2
    >>> finish(slow_sum())
    4
    """
    try:
        while True:
            next(thinking)
    except StopIteration as end:
        result: T = end.value
        return result


def advance(thinking: Thinking[None]) -> bool:
    """Think as far as the next pause, and return whether there is more."""
    try:
        next(thinking)
    except StopIteration:
        return False
    return True


def at_once(result: T) -> Thinking[T]:
    """A result that needed no pause."""
    yield from ()
    return result
