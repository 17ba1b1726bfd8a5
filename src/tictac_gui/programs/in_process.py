"""Checks a function in the process that it lives in, where `print` and a debugger work."""

import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any, TextIO

from ..engine.game import Game
from ..engine.history import History
from ..engine.opponents import Opponent
from ..engine.thinking import finish
from ..words import cards as words
from .adapters import NO_ADAPTER, Adapter
from .answers import Answer, answer_in
from .asking import Asker, Tap
from .climbing import Climb
from .dice import Dice
from .entrants import Entrant
from .every_line import EveryLine
from .faults import Fault
from .neighbours import used_by
from .program import Kind, Program
from .rules import Rules
from .source import Source
from .traits import traits_of

MOST_LINES_SHOWN = 100  # of what it prints. A check calls it some 3,000 times, and IDLE is slow.


def checked(function: Callable[..., Any], game: Game) -> Entrant:
    entrant = Entrant(_program_of(function), game)
    tap = Tap(_Valve(sys.stdout))  # type: ignore[arg-type]
    answerer = _Function(function, tap)
    chance_before = random.getstate()
    try:
        with redirect_stdout(tap):
            if game.checks_of:
                entrant.card = EveryLine(entrant.player, answerer, Rules(game), is_full=True).run()
            else:
                entrant.card = Climb(entrant.player, answerer, Rules(game), _Level).run()
    finally:
        random.setstate(chance_before)
    return entrant


def _program_of(function: Callable[..., Any]) -> Program:
    name = getattr(function, "__name__", "")
    code = getattr(function, "__code__", None)
    called = name if name.isidentifier() else NO_ADAPTER.function
    program = Program(Kind.FUNCTION, name=called, adapter=Adapter(called, is_direct=True))
    if code and name == NO_ADAPTER.function:  # so its file is a player's, and not a test's
        with suppress(Fault):  # it was typed at a prompt
            source = Source(Path(code.co_filename))
            return program._replace(path=source.path, traits=traits_of(used_by(source).sources))
    return program


class _Function:
    def __init__(self, function: Callable[..., Any], tap: Tap) -> None:
        self._function = function
        self._asker = Asker(tap)
        self._dice = Dice()

    def move(self, history: History[Any], throw: str) -> Answer:
        self._dice.throw(throw)
        reply = self._asker.ask(self._function, history.position)
        try:
            return answer_in(reply | {"used chance": self._dice.were_ever_used()}, throw, "")
        except Fault as fault:
            fault.position = history.position
            raise

    def restart(self) -> None:
        """Whatever it keeps is the pupil's own, and is left alone."""


class _Level:
    def __init__(self, level: Opponent) -> None:
        self._level = level

    def move(self, history: History[Any], throw: str) -> Answer:
        return Answer(finish(self._level.think(history, random.Random(throw))), throw)

    def restart(self) -> None:
        """A level keeps nothing."""


class _Valve:
    """Stands in for a stream, and lets only so many lines through, unless a debugger is at work."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self._lines = 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        is_debugging = sys.gettrace() is not None or "pdb" in sys.modules
        if self._stream and (is_debugging or self._lines < MOST_LINES_SHOWN):
            self._stream.write(text)
            self._lines += text.count("\n")
            if self._lines >= MOST_LINES_SHOWN and not is_debugging:
                self._stream.write(f"{words.PRINTING_HELD_BACK()}\n\n")
        return len(text)
