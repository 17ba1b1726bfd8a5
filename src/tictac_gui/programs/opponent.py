"""A program as a person's opponent, in either front end."""

import os
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from random import Random
from typing import Any

from ..engine.game import Game
from ..engine.history import History
from ..engine.opponents import Forfeit, Opponent
from ..engine.rules import Square
from ..engine.thinking import Thinking
from .faults import Fault
from .finding import Kind, program_in
from .runners import MOVE_TIME, ChoseOtherwise, Runner, Stopped, runner_for

PAUSE = 0.002  # seconds between two looks for its answer


def opponent_in(path: str, game: Game, move_time: float | None = None, name: str = "") -> Opponent:
    """The program in that file. It runs when it has to move, and is read again at each game."""
    program = program_in(Path(os.path.abspath(path)))
    seated = _SeatedProgram(program.path, game, move_time or MOVE_TIME)
    allows_undo = program.kind is not Kind.PROTOCOL
    return Opponent(
        "program", name or program.name, seated.think, leave=seated.leave, allows_undo=allows_undo
    )


class _SeatedProgram:
    def __init__(self, path: Path, game: Game, move_time: float) -> None:
        self._path = path
        self._game = game
        self._move_time = move_time
        self._runner: Runner | None = None

    def think(self, history: History[Any], rng: Random) -> Thinking[Square]:
        """Get the program's move, which a thread waits for. Raises Forfeit."""
        if not self._runner:
            seed = str(rng.random())
            self._runner = runner_for(program_in(self._path), self._game, self._move_time, seed)
            self._thread = ThreadPoolExecutor(max_workers=1)
        answer = self._thread.submit(self._runner.move, history)
        while not wait([answer], timeout=PAUSE).done:
            yield
        try:
            square = answer.result()
        except (Fault, Stopped, ChoseOtherwise) as fault:
            lines = fault.lines() if isinstance(fault, Fault) else []
            self.leave()
            raise Forfeit("\n".join(lines)) from None
        return square

    def leave(self) -> None:
        if self._runner:
            self._runner.retire()
            self._thread.shutdown()
        self._runner = None
