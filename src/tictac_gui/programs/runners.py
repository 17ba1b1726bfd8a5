"""Asking a program for a move, whichever kind it is."""

import json
import math
import os
import pickle
import re
import shlex
import shutil
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from ..engine.game import Game
from ..engine.history import History
from ..engine.rules import AnyPosition, Square
from .child import Child, Ended, Overrun, Printed
from .faults import Cause, Fault, Place
from .finding import Kind, Program

START_TIME = 10.0  # seconds
MOVE_TIME = 1.0  # seconds, unless another is asked for
LAST_WORDS = 4  # lines


class Stopped(Exception):
    """The player has been retired, perhaps while it was thinking."""


class ChoseOtherwise(Exception):
    """A program that was played up to a position again has made other moves on the way."""


class Runner:
    """Runs one program, in a child that starts when it is needed and again after a bad fault."""

    def __init__(self, program: Program, game: Game, move_time: float, seed: str) -> None:
        self.program = program
        self.printed = Printed()
        self.has_started = False  # so far as to be asked for a move
        self.uses_chance = False  # as far as has been seen
        self._game = game
        self._move_time = move_time
        self._seed = seed
        self._child: Child | None = None
        self._is_retired = False
        self._starting = threading.Lock()

    def begin_game(self, seed: str, *, looks_for_chance: bool = False) -> None:
        """Have what follows depend on that seed."""
        self._seed = seed

    def move(self, history: History[Any]) -> Square:
        """Ask for a legal move after those. Raises Fault, Stopped and ChoseOtherwise."""
        if self.program.fault:
            raise self.program.fault
        try:
            return self._move(history)
        except Fault:
            if self._is_retired:
                raise Stopped from None
            raise

    def rest(self) -> None:
        """End its process, until it is next asked."""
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

    def _move(self, history: History[Any]) -> Square:
        raise NotImplementedError

    def _start(self, arguments: Sequence[str]) -> Child:
        with self._starting:
            if self._is_retired:
                raise Stopped
            try:
                self._child = Child(arguments, self.printed)
            except OSError as error:
                raise Fault(Cause.CANNOT_START, str(error.strerror)) from None
            return self._child


class FunctionRunner(Runner):
    """A Python file's `my_move`, or a level. One process serves all its games."""

    _new_seed: str | None = None
    _looks_for_chance = False

    def begin_game(self, seed: str, *, looks_for_chance: bool = False) -> None:
        self._new_seed = seed
        self._looks_for_chance = looks_for_chance

    def _move(self, history: History[Any]) -> Square:
        level = self.program.level
        child = self._child
        if not child:
            if level:
                child = self._start(["level", self._game.key, level.key])
            else:
                child = self._start(["function", str(self.program.path), self._seed])
            try:
                self._reply_of(child, math.inf if level else START_TIME)
            except Fault:
                self.rest()
                raise
        self.has_started = True
        child.send(pickle.dumps((history.position, self._new_seed, self._looks_for_chance)))
        self._new_seed = None
        reply = self._reply_of(child, math.inf if level else self._move_time)
        self.uses_chance |= reply["used chance"]
        row, col = reply["move"]
        return row, col

    def _reply_of(self, child: Child, seconds: float) -> dict[str, Any]:
        try:
            reply: dict[str, Any] = json.loads(child.receive(seconds))
        except Overrun:
            self.rest()
            place = json.loads(child.working_at)["working at"] if child.working_at else None
            raise Fault(Cause.TOO_SLOW, f"{seconds:g}", _place(place)) from None
        except (Ended, ValueError):
            self.rest()
            raise Fault(Cause.ENDED) from None
        if "cause" not in reply:
            return reply
        fault = Fault(Cause(reply["cause"]), reply.get("detail", ""), _place(reply.get("place")))
        if fault.cause is Cause.OUT_OF_MEMORY:  # which it may still be holding
            self.rest()
        raise fault


class ProtocolRunner(Runner):
    """A program that speaks CodinGame's protocol. One process plays one game, from its start."""

    _known: tuple[Square, ...] = ()  # the moves that the running process has seen or made

    def begin_game(self, seed: str, *, looks_for_chance: bool = False) -> None:
        super().begin_game(seed)
        self.rest()

    def _move(self, history: History[Any]) -> Square:
        squares = tuple(move.square for move in history.played)
        if self._child and self._known == squares[:-1]:
            return self._ask(self._child, history, self._move_time)
        self.rest()
        child = self._start(self._arguments())
        seconds = START_TIME + self._move_time
        for earlier in range(len(squares) % 2, len(squares), 2):  # its own turns so far
            if self._ask(child, history.seek(earlier), seconds) != squares[earlier]:
                self.uses_chance = True
                raise ChoseOtherwise
            seconds = self._move_time
        return self._ask(child, history, seconds)

    def _ask(self, child: Child, history: History[Any], seconds: float) -> Square:
        position: AnyPosition = history.position
        legal = position.legal_moves
        Random(f"{self._seed} {legal}").shuffle(legal)
        lines = [_words(history.last_square or (-1, -1)), str(len(legal)), *map(_words, legal)]
        child.send("".join(f"{line}\n" for line in lines).encode())
        try:
            square = _square_in(child.receive(seconds), legal)
        except Overrun:
            self.rest()
            raise Fault(Cause.TOO_SLOW, f"{seconds:g}") from None
        except Ended:
            self.rest()
            self.has_started = True
            last_words = "\n".join(child.last_words().splitlines()[-LAST_WORDS:])
            raise Fault(Cause.ENDED, last_words=last_words) from None
        except Fault:
            self.has_started = True
            self.rest()
            raise
        self._known = (*(move.square for move in history.played), square)
        return square

    def _arguments(self) -> list[str]:
        path = self.program.path
        ending = path.suffix.lower()
        if ending in (".py", ".pyw"):
            return ["script", str(path)]
        if ending in (".java", ".jar"):
            return ["command", _java(), *(["-jar"] if ending == ".jar" else []), str(path)]
        return ["command", *_interpreter_of(path), str(path)]


def runner_for(program: Program, game: Game, move_time: float, seed: str) -> Runner:
    kind = ProtocolRunner if program.kind is Kind.PROTOCOL else FunctionRunner
    return kind(program, game, move_time, seed)


def _place(fields: list[Any] | None) -> Place | None:
    return Place(*fields) if fields else None


def _words(square: Square) -> str:
    return f"{square[0]} {square[1]}"


def _square_in(line: str, legal: list[Square]) -> Square:
    """The move at the start of a line. A message may follow it. Raises Fault."""
    found = re.match(r"\s*(-?[0-9]{1,9})\s+(-?[0-9]{1,9})(\s|$)", line)
    if not found:
        raise Fault(Cause.NOT_A_MOVE, repr(line.strip()[:60]))
    square = int(found[1]), int(found[2])
    if square not in legal:
        raise Fault(Cause.NOT_LEGAL, repr(_words(square)))
    return square


def _java() -> str:
    """The path of Java. An app that the Finder starts has a bare PATH, so try JAVA_HOME too."""
    in_its_home = os.path.join(os.environ.get("JAVA_HOME", ""), "bin")
    found = shutil.which("java") or (
        os.path.isabs(in_its_home) and shutil.which("java", path=in_its_home)
    )
    if not found:
        raise Fault(Cause.NO_JAVA)
    return os.path.abspath(found)


def _interpreter_of(path: Path) -> list[str]:
    """What a script's "#!" line names. Handing it in may have cost it its "x", or added a CR."""
    with suppress(OSError, ValueError), open(path, "rb") as file:
        line = file.readline(200).decode("utf-8-sig")
        if line.startswith("#!") and sys.platform != "win32":
            return shlex.split(line[2:])
    return []
