"""One running program, as lines to send and to wait for. Threads read it, as Windows needs."""

import os
import queue
import shutil
import site
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean

from ..system import this_copy
from ..system.processes import ProcessTree, share_of_a_core
from . import host

MOST_PRINTED = 20_000  # bytes that are kept of all that a player prints
LONGEST_LINE = 50_000  # bytes
MOST_UNREAD = 1000  # lines. A flood of more is dropped.
TICK = 0.1  # seconds
SETTLE = 0.001  # seconds, in which what was printed before an answer is read too
MOST_STRETCH = 20  # times its limit that a program may take, however busy the computer is

_START_HOST = (
    "import sys; sys.path.insert(0, sys.argv[1]); from tictac_gui.programs import host; "
    "del sys.path[:2]; host.main(sys.argv[2:])"
)


class Ended(Exception):
    """The program has ended, or has been ended."""


class Overrun(Exception):
    """The program has used up its time."""


class Printed:
    """The start of all that a player has printed, through all its games."""

    def __init__(self) -> None:
        self._kept = b""

    def __str__(self) -> str:
        return _as_text(self._kept)

    def add(self, data: bytes) -> None:
        room = MOST_PRINTED - len(self._kept)
        self._kept += data[:room]


class Child:
    def __init__(self, prepare: Callable[[Path], list[str]], printed: Printed) -> None:
        """Start `host` in a home and a folder of its own. Raises OSError.

        `prepare` is given that folder to fill, and returns the arguments.
        """
        self._folder = tempfile.mkdtemp(prefix="tictac-player-")
        try:
            command = _command(prepare(Path(self._folder)))
            self._tree = ProcessTree(command, self._folder, _environment(self._folder))
        except OSError:
            shutil.rmtree(self._folder, ignore_errors=True)
            raise
        self.working_at = b""  # the last message about which line a slow player is on
        self._printed = printed
        self._last_printed = b""
        self._newly_printed = Printed()
        self._lines: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._readers = [
            threading.Thread(target=read, daemon=True)
            for read in (self._read_lines, self._read_printed)
        ]
        for reader in self._readers:
            reader.start()

    def send(self, data: bytes) -> None:
        stream = self._tree.process.stdin
        assert stream
        with suppress(OSError, ValueError):  # it has ended, which `receive` will say
            stream.write(data)
            stream.flush()

    def receive(self, seconds: float) -> str:
        """The next line, if it comes in time. Raises Ended and Overrun.

        The seconds are the program's own. They are counted in ticks, so a computer that sleeps
        uses none, and once they have passed they are stretched by how busy the computer is.
        """
        tick = min(TICK, seconds)
        waited = 0.0
        shares: list[float] = []  # of a core, as measured since the seconds have passed
        while True:
            with suppress(queue.Empty):
                return self._next_line(timeout=0 if shares else tick)
            own_seconds = waited * fmean(shares) if shares else 0
            if own_seconds > seconds or waited > MOST_STRETCH * seconds + TICK:
                raise Overrun
            if waited < seconds:
                waited += tick
            else:  # measuring takes a tick, and so does the waiting from now on
                shares.append(share_of_a_core(TICK))
                waited += TICK

    def _next_line(self, timeout: float) -> str:
        """Wait so many seconds at most for a line. Raises queue.Empty and Ended."""
        line = self._lines.get(timeout=timeout)
        if line is None:
            self._lines.put(None)  # for whoever asks next
            raise Ended
        return line.decode("utf-8", "replace")

    def newly_printed(self) -> str:
        """What it has printed since this was last called."""
        time.sleep(SETTLE)
        printed, self._newly_printed = self._newly_printed, Printed()
        return str(printed)

    def status(self) -> int | None:
        """Its exit status, or below zero the signal that ended it. Call it after Ended."""
        with suppress(subprocess.TimeoutExpired):  # its output closes a moment before it ends
            self._tree.process.wait(timeout=1)
        self.end()
        return self._tree.status

    def last_words(self) -> str:
        """The end of what it printed. Call it after `end`."""
        return _as_text(self._last_printed).strip()

    def end(self) -> None:
        """End it and all that it started. Any thread may call this, at any time."""
        self._tree.end()
        for reader in self._readers:
            reader.join(timeout=1)
        stream = self._tree.process.stdin
        assert stream
        with suppress(OSError):
            stream.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _read_lines(self) -> None:
        stream = self._tree.process.stdout
        assert stream
        with stream:
            while line := stream.readline(LONGEST_LINE):
                if line.startswith(host.WORKING_AT):
                    self.working_at = line
                elif self._lines.qsize() < MOST_UNREAD:
                    self._lines.put(line)
        self._lines.put(None)

    def _read_printed(self) -> None:
        stream = self._tree.process.stderr
        assert stream
        with stream:
            while data := os.read(stream.fileno(), 1 << 16):
                self._printed.add(data)
                self._newly_printed.add(data)
                self._last_printed = (self._last_printed + data)[-LONGEST_LINE:]


def _command(arguments: Sequence[str]) -> list[str]:
    kind, *rest = arguments
    if kind == "command" and sys.platform == "win32":  # where a job is keeper enough
        return rest
    python = str(this_copy.executable(console=True))  # under pythonw, its children open windows
    if this_copy.is_frozen():
        return [python, host.FLAG, *arguments]
    return [python, "-c", _START_HOST, str(this_copy.container()), *arguments]


def _environment(folder: str) -> dict[str, str]:
    left_out = "PYTHON", "XDG_", "_PYI"
    kept = {
        name: value
        for name, value in os.environ.items()
        if name == "PYTHONHOME" or not name.startswith(left_out)
    }
    homes = (
        "HOME",
        "USERPROFILE",
        "APPDATA",
        "LOCALAPPDATA",
        "XDG_DATA_HOME",
        "TMPDIR",
        "TEMP",
        "TMP",
    )
    for_python = {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    for_python["PYTHONUSERBASE"] = site.getuserbase()  # or `pip install --user` would be lost
    return kept | dict.fromkeys(homes, folder) | for_python | {"PYTHONHASHSEED": "0"}


def _as_text(data: bytes) -> str:
    return data.decode("utf-8", "replace").replace("\r\n", "\n")
