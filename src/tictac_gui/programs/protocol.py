"""Runs a program that speaks CodinGame's protocol. One process plays one game, from its start."""

import re
import shlex
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from ..engine.history import History
from ..engine.rules import Square
from . import java
from .answers import Answer
from .child import Child, Ended, Overrun, Printed
from .faults import Cause, Fault
from .program import Kind, Program
from .rules import START_TIME, Rules
from .runners import FunctionRunner, Runner
from .source import is_python

COMPILE_TIME = 120  # seconds
LAST_WORDS = 4  # lines


def runner_for(program: Program, rules: Rules, printed: Printed) -> Runner:
    kind = ProtocolRunner if program.kind is Kind.PROTOCOL else FunctionRunner
    return kind(program, rules, printed)


class ProtocolRunner(Runner):
    def _move(self, history: History[Any], throw: str) -> Answer:
        seconds = self._time_for(history)
        if history.position.marks < 2 or not self._child:
            self.restart()
            self._start_it()
            seconds = max(self._rules.time_to_start, START_TIME + (self._rules.move_time or 1))
        child = self._child
        assert child

        legal = history.position.legal_moves
        Random(throw).shuffle(legal)
        lines = [_words(history.last_square or (-1, -1)), str(len(legal)), *map(_words, legal)]
        start = time.perf_counter()
        child.send("".join(f"{line}\n" for line in lines).encode())
        try:
            square = _square_in(self._line_from(child, seconds), legal)
        except Fault as fault:
            self.restart()
            fault.position = history.position
            fault.printed = "" if fault.last_words else child.newly_printed()
            raise
        return Answer(square, throw, time.perf_counter() - start, printed=child.newly_printed())

    def _line_from(self, child: Child, seconds: float) -> str:
        try:
            return child.receive(seconds)
        except Overrun:
            raise Fault(Cause.TOO_SLOW, seconds=f"{seconds:g}") from None
        except Ended:
            raise self._fault_at_the_end_of(child, LAST_WORDS) from None

    def _start_it(self) -> None:
        path = self.program.path
        if is_python(path):
            self._start(
                lambda home: ["script", str(path), str(self.program.copy_into(home / "files"))]
            )
            return
        if path.suffix.lower() == ".java":
            command = self._compiled()
        elif path.suffix.lower() == ".jar":
            command = java.command_for_jar(path)
        else:
            command = [*_interpreter_of(path), str(path)]
        self._start(lambda _home: ["command", *command])

    def _compiled(self) -> list[str]:
        """The command that runs a Java file, which is compiled once for all its games."""
        scratch = self.program.scratch
        assert scratch
        path = self.program.path
        if path not in scratch.commands:
            try:
                build = java.Build(path, scratch.new_folder())
            except OSError as error:
                raise Fault(Cause.CANNOT_START, error=error.strerror) from None
            self._compile(build)
            scratch.commands[path] = build.command_to_run()
        return scratch.commands[path]

    def _compile(self, build: java.Build) -> None:
        compiler = self._start(lambda _home: ["command", *build.command_to_compile()], Printed())
        try:
            while True:  # it says nothing of use on this stream
                compiler.receive(COMPILE_TIME)
        except Overrun:
            raise Fault(Cause.DOES_NOT_COMPILE) from None
        except Ended:
            if compiler.status():
                raise build.fault_in(compiler.newly_printed()) from None
        finally:
            self.restart()


def _words(square: Square) -> str:
    return f"{square[0]} {square[1]}"


def _square_in(line: str, legal: list[Square]) -> Square:
    """The move at the start of a line. A message may follow it. Raises Fault."""
    found = re.match(r"\s*(-?[0-9]{1,9})\s+(-?[0-9]{1,9})(\s|$)", line)
    if not found:
        raise Fault(Cause.NOT_A_MOVE, answer=repr(line.strip()[:60]))
    square = int(found[1]), int(found[2])
    if square not in legal:
        fault = Fault(Cause.NOT_LEGAL, answer=repr(_words(square)))
        fault.square = square
        raise fault
    return square


def _interpreter_of(path: Path) -> list[str]:
    """What a script's "#!" line names. Handing it in may have cost it its "x", or added a CR."""
    with suppress(OSError, ValueError), open(path, "rb") as file:
        line = file.readline(200).decode("utf-8-sig")
        if line.startswith("#!") and sys.platform != "win32":
            return shlex.split(line[2:])
    return []
