"""A lock on a folder, by which copies of the game take turns."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

if sys.platform == "win32":
    import msvcrt

    def _open(folder: str) -> int:
        return os.open(os.path.join(folder, "lock"), os.O_RDWR | os.O_CREAT)

    def _try_lock(handle: int) -> bool:
        with suppress(OSError):
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
            return True
        return False

    def _close(handle: int) -> None:
        with suppress(OSError):  # closing alone would release it only some time later
            msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)
        os.close(handle)

else:
    import fcntl

    def _open(folder: str) -> int:
        return os.open(folder, os.O_RDONLY)

    def _try_lock(handle: int) -> bool:
        with suppress(BlockingIOError):
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        return False

    _close = os.close


@contextmanager
def folder_lock(folder: str, deadline: float) -> Iterator[None]:
    """Raises TimeoutError at `deadline`, on the monotonic clock."""
    with ExitStack() as stack:
        is_held_elsewhere = False
        with suppress(OSError):  # no folder yet, a read-only one, or a network drive without locks
            handle = _open(folder)
            stack.callback(_close, handle)
            while (is_held_elsewhere := not _try_lock(handle)) and time.monotonic() < deadline:
                time.sleep(0.002)
        if is_held_elsewhere:
            raise TimeoutError
        yield
