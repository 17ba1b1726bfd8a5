"""Runs a program in a child process, and asks it for moves."""

import json
import math
import pickle
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..engine.history import History
from ..system.processes import name_of_status
from .answers import Answer, answer_in, fault_in
from .asking import Message
from .child import Child, Ended, Overrun, Printed
from .faults import Cause, Fault
from .program import Program
from .rules import Rules


class Stopped(Exception):
    """The runner has been retired, perhaps while its program was thinking."""


class Runner(ABC):
    """Runs one program, in a child that starts when it is needed and again after a bad fault."""

    def __init__(self, program: Program, rules: Rules, printed: Printed) -> None:
        self.program = program
        self.printed_at_start = ""
        self._rules = rules
        self._printed = printed
        self._child: Child | None = None
        self._is_retired = False
        self._starting = threading.Lock()

    def move(self, history: History[Any], throw: str) -> Answer:
        """Ask for a legal move after those. Raises Fault, AdaptersFault and Stopped."""
        if self.program.fault:
            raise self.program.fault
        try:
            return self._move(history, throw)
        except Fault:
            if self._is_retired:
                raise Stopped from None
            raise

    def restart(self) -> None:
        """End its process. Another starts when it is next asked."""
        child = self._child
        self._child = None
        if child:
            child.end()

    def retire(self) -> None:
        """End its process for good. Any thread may call this."""
        with self._starting:
            self._is_retired = True
            child = self._child
        if child:
            child.end()

    @abstractmethod
    def _move(self, history: History[Any], throw: str) -> Answer: ...

    def _start(self, prepare: Callable[[Path], list[str]], printed: Printed | None = None) -> Child:
        with self._starting:
            if self._is_retired:
                raise Stopped
            try:
                self._child = Child(prepare, printed or self._printed)
            except OSError as error:
                raise Fault(Cause.CANNOT_START, error=error.strerror) from None
            return self._child

    def _time_for(self, history: History[Any]) -> float:
        return self._rules.time_to_move(is_its_first=history.position.marks < 2)

    def _fault_at_the_end_of(self, child: Child, last_lines: int = 0) -> Fault:
        """Why a program has ended by itself."""
        status = child.status()
        self.restart()
        last_words = "\n".join(child.last_words().splitlines()[-last_lines:] if last_lines else [])
        if "java.lang.OutOfMemoryError" in child.last_words():
            return Fault(Cause.OUT_OF_MEMORY)
        if status:
            return Fault(Cause.CRASHED, last_words=last_words, status=name_of_status(status))
        return Fault(Cause.ENDED, last_words=last_words)


class FunctionRunner(Runner):
    """A Python file's function, or a level. One process serves many games."""

    def _move(self, history: History[Any], throw: str) -> Answer:
        child = self._child or self._load()
        child.working_at = b""
        child.send(pickle.dumps((history.position, throw)))
        try:
            reply = self._reply_of(child, self._time_for(history))
            return answer_in(reply, throw, self.program.adapter.function)
        except Fault as fault:
            fault.position = history.position
            if fault.cause is Cause.OUT_OF_MEMORY:  # which it may still be holding
                self.restart()
            raise

    def _load(self) -> Child:
        child = self._start(self._prepare)
        reply = self._reply_of(child, self._rules.time_to_start)
        if "cause" in reply:
            self.restart()
            raise fault_in(reply, self.program.adapter.function)
        self.printed_at_start = reply["printed"]
        return child

    def _prepare(self, home: Path) -> list[str]:
        program = self.program
        if program.level:
            return ["level", self._rules.game.key, program.level.key]
        folder = program.copy_into(home / "files")
        adapter = str(program.adapter.path or "")
        return ["function", str(program.path), str(folder), program.adapter.function, adapter]

    def _reply_of(self, child: Child, seconds: float) -> Message:
        try:
            reply: Message = json.loads(child.receive(math.inf if self.program.level else seconds))
        except Overrun:
            self.restart()
            reply = json.loads(child.working_at or "{}")
            reply |= {
                "cause": "TOO_SLOW",
                "place": reply.get("working at"),
                "seconds": f"{seconds:g}",
            }
        except (Ended, ValueError):
            raise self._fault_at_the_end_of(child) from None
        return reply
