"""Child processes that cannot outlive their parent, and how busy the computer is.

On POSIX a child makes itself the keeper of all that it starts: see `become_keeper`. On Windows the
parent puts it into a job, which ends with its last handle.
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

MEMORY_LIMIT = 2 * 1024**3  # bytes. macOS does not enforce it.
_PIPES = "TICTAC_PIPES"  # the variable that numbers a pipe from the parent, and one to it
_PR_SET_CHILD_SUBREAPER = 36

if sys.platform == "win32":
    from . import windows


class ProcessTree:
    """A child with three pipes, and whatever it starts. Raises OSError if it cannot start."""

    def __init__(self, command: Sequence[str], folder: str, environment: Mapping[str, str]) -> None:
        self.status: int | None = None  # once it has ended. Below zero, it is a signal's number.
        self._has_ended = False
        self._ending = threading.Lock()
        pipe = subprocess.PIPE
        start = partial(subprocess.Popen, command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder)
        self.process: subprocess.Popen[Any]
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | windows.CREATE_SUSPENDED
            self.process = start(env=environment, creationflags=flags)
            self._job = windows.resume_in_a_job(self.process.pid, MEMORY_LIMIT)
        else:
            lifeline, self._lifeline = os.pipe()
            self._status_pipe, status_pipe = os.pipe()
            try:
                self.process = start(
                    env={**environment, _PIPES: f"{lifeline} {status_pipe}"},
                    pass_fds=[lifeline, status_pipe],
                    start_new_session=True,  # so that Ctrl-C is for the parent alone
                )
            except OSError:
                os.close(self._lifeline)
                os.close(self._status_pipe)
                raise
            finally:
                os.close(lifeline)
                os.close(status_pipe)

    def end(self) -> None:
        """End them all, and wait until they have gone. Any thread may call this, at any time."""
        with self._ending:
            if self._has_ended:
                return
            self._has_ended = True
            if sys.platform == "win32":
                self.status = self.process.poll()
                windows.end_job(self._job)
                self.process.kill()
            else:
                os.close(self._lifeline)
                with suppress(subprocess.TimeoutExpired):
                    self.process.wait(timeout=2)
                with suppress(OSError):  # in case the keeper has been stopped or killed
                    os.killpg(self.process.pid, signal.SIGKILL)
                with open(self._status_pipe, "rb") as pipe, suppress(ValueError):
                    self.status = int(pipe.read())
            self.process.wait()


def become_keeper() -> None:
    """Split this child in two, and return in the half that is to play, with its memory limited.

    The other half waits until that one ends, or the parent lets go or is killed. Then it passes on
    the exit status, ends all that is left, and removes the working folder. A thread could not: a
    player can hold it up.
    """
    if sys.platform == "win32":
        return
    import resource

    lifeline, status_pipe = map(int, os.environ.pop(_PIPES).split())
    folder = os.getcwd()
    if sys.platform == "linux":  # so that even a grandchild in a new session falls to the keeper
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    player = os.fork()
    if not player:
        os.close(lifeline)
        os.close(status_pipe)
        with suppress(ValueError, OSError):
            # Not RLIMIT_AS, under which Java cannot even reserve its heap.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        return

    def end_the_player_with_the_parent() -> None:
        os.read(lifeline, 1)
        with suppress(OSError):
            os.kill(player, signal.SIGKILL)

    threading.Thread(target=end_the_player_with_the_parent, daemon=True).start()
    _, status = os.waitpid(player, 0)
    with suppress(OSError):  # the parent may have been killed
        os.write(status_pipe, str(os.waitstatus_to_exitcode(status)).encode())
    while orphans := _children():
        for orphan in orphans:
            with suppress(OSError):
                os.kill(orphan, signal.SIGKILL)
                os.waitpid(orphan, 0)
    shutil.rmtree(folder, ignore_errors=True)
    os.killpg(0, signal.SIGKILL)


def name_of_status(status: int) -> str:
    """Such as "SIGSEGV", "status 3", or on Windows "status 0xC0000005"."""
    with suppress(ValueError):
        return signal.Signals(-status).name
    return f"status 0x{status:X}" if status > 0xFFFF else f"status {status}"


def share_of_a_core(seconds: float) -> float:
    """Compute for so long, and return how much of that time the computer really gave to it."""
    start = time.monotonic()
    used_before = time.thread_time()
    block = bytes(1 << 22)
    while time.monotonic() < start + seconds:
        zlib.crc32(block)  # which lets other threads run meanwhile
    return (time.thread_time() - used_before) / (time.monotonic() - start)


def count_cores() -> int:
    """The number of cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _children() -> list[int]:
    """The numbers of this process's children, on Linux."""
    with suppress(OSError), open(f"/proc/self/task/{os.getpid()}/children") as file:
        return [int(number) for number in file.read().split()]
    return []
