"""Calls a pupil's function, in whichever process it is, and says what came of that.

A child process imports this, so it imports little itself. Its messages can be sent as JSON.
"""

import json
import linecache
import operator
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any, TextIO

FUNCTION = "my_move"
LONGEST_DETAIL = 300  # characters
MOST_PRINTED = 2000  # characters that are kept of what is printed for one move

_NOT_THE_PUPILS = (os.path.dirname(os.path.dirname(__file__)), os.path.dirname(os.__file__))

Message = dict[str, Any]
Call = Callable[[Callable[..., Any], Any], Any]  # an adapter's `call`


class AskedForInput(BaseException):
    """It is no Exception, so that a loop which asks again after a bad answer lets it by."""


class Tap:
    """Stands in for a stream, and keeps the start of what passes through."""

    def __init__(self, stream: TextIO) -> None:
        self.kept = ""
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self.kept += text[: MOST_PRINTED - len(self.kept)]
        return self._stream.write(text)


class Asker:
    def __init__(self, tap: Tap, call: Call | None = None, adapters_file: str = "") -> None:
        """With no `call`, the function is given the position itself."""
        self._tap = tap
        self._call = call
        self._adapters_file = adapters_file  # if it is a teacher's own
        self._arguments = ""  # that the adapter passed, as code
        self._was_called = False
        self._answers: list[object] = []  # the function's own, once it has returned
        self._frame: FrameType | None = None

    def ask(self, function: Callable[..., Any], position: Any) -> Message:
        """The move, or else the cause of a fault. Ctrl-C and a debugger's Quit pass through."""

        def watched(*arguments: object, **named: object) -> object:
            if self._call:
                parts = [f"{name}={_as_code(value)}" for name, value in named.items()]
                self._arguments = ", ".join([*map(_as_code, arguments), *parts])
            self._was_called = True
            self._answers = []
            sys.setprofile(self._note_the_frame)
            try:
                self._answers = [function(*arguments, **named)]
            finally:
                sys.setprofile(profiler)
            return self._answers[0]

        profiler = sys.getprofile()
        self._tap.kept = self._arguments = ""
        self._was_called = False
        self._frame = None
        start = time.perf_counter()
        try:
            answer = self._call(watched, position) if self._call else watched(position)
            reply = self._judge(answer, position)
        except (Exception, SystemExit, AskedForInput) as error:
            if type(error).__name__ == "BdbQuit":
                raise
            reply = self._blame(error)
        return reply | self.so_far() | {"seconds": time.perf_counter() - start}

    def so_far(self) -> Message:
        return {"printed": self._tap.kept, "arguments": self._arguments}

    def fault_of(self, error: BaseException) -> Message:
        frames = list(traceback.walk_tb(error.__traceback__))
        place = self.own_place(reversed(frames))
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            place = _place(error.filename, error.lineno)
        causes = {
            MemoryError: "OUT_OF_MEMORY",
            AskedForInput: "ASKED_FOR_INPUT",
            SystemExit: "ENDED",
        }
        return {"cause": causes.get(type(error), "ERROR"), "place": place, "error": _said(error)}

    def adapters_fault(self, error: BaseException, cause: str = "ADAPTER") -> Message:
        place = None
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == self._adapters_file:
                place = _place(self._adapters_file, line)
        return {"cause": cause, "place": place, "error": _said(error)}

    def own_place(self, innermost_first: Iterable[tuple[FrameType, int]]) -> list[Any] | None:
        """The innermost line that is neither a library's nor the adapter's."""
        for frame, line in innermost_first:
            file = frame.f_code.co_filename
            is_foreign = file.startswith(_NOT_THE_PUPILS) or "-packages" in file
            if os.path.isabs(file) and not is_foreign and file != self._adapters_file:
                return _place(file, line or frame.f_code.co_firstlineno)
        return None

    def _judge(self, answer: object, position: Any) -> Message:
        square = _square_in(answer)
        if square in position.legal_moves:
            return {"square": square}
        own = self._answers[0] if self._answers else answer
        if self._adapters_file and not square and own is not None:
            return {"cause": "MISFIT", "error": f"{_short(own)} -> {_short(answer)}"}
        place = self.own_place([(self._frame, self._frame.f_lineno)]) if self._frame else None
        cause = "NOT_LEGAL" if square else "NOT_A_MOVE"
        return {"cause": cause, "square": square, "answer": _short(own), "place": place}

    def _blame(self, error: BaseException) -> Message:
        """Tell the pupil's fault from the adapter's, and from one that may be either's."""
        if not self._adapters_file:
            return self.fault_of(error)
        if not self._was_called:  # the adapter failed before it reached the function
            return self.adapters_fault(error)

        if not self._answers:
            if self._frame is None:  # the function never began: it does not take those arguments
                return self.adapters_fault(error, "MISFIT")
            return self.fault_of(error)

        # The function answered, and the adapter could not make a move of that.
        if self._answers[0] is None:
            return {"cause": "NOT_A_MOVE", "answer": "None"}
        if isinstance(error, TypeError | ValueError | LookupError | AttributeError):
            return self.adapters_fault(error, "MISFIT")
        return self.adapters_fault(error)

    def _note_the_frame(self, frame: FrameType, event: str, _argument: object) -> None:
        """Catch the frame of the next call, which afterwards tells which `return` was taken."""
        if event == "call":
            self._frame = frame
            sys.setprofile(None)


def _place(file: str, line: int) -> list[Any]:
    return [os.path.basename(file), line, linecache.getline(file, line).strip()[:LONGEST_DETAIL]]


def _said(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return traceback.format_exception_only(error)[0].strip()[:LONGEST_DETAIL]


def _short(answer: object) -> str:
    return repr(answer)[:LONGEST_DETAIL]


def _as_code(value: object) -> str:
    """As `repr` has it, but with text in double quotes."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if type(value) is list:
        return f"[{', '.join(map(_as_code, value))}]"
    return repr(value)


def _square_in(answer: object) -> tuple[int, int] | None:
    """The two whole numbers of a tuple or a list, if that is what it is."""
    if not (isinstance(answer, tuple | list) and len(answer) == 2):
        return None
    try:
        return operator.index(answer[0]), operator.index(answer[1])
    except TypeError:
        return None
