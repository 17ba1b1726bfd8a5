"""A program as a person's opponent, in either front end."""

import os
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from random import Random
from typing import Any

from ..engine.game import Game
from ..engine.history import History, Move
from ..engine.opponents import Forfeit, Opponent
from ..engine.rules import AnyPosition, Square
from ..engine.thinking import Thinking
from .faults import Fault
from .finding import Kind, program_in
from .players import MOVE_TIME, ChoseOtherwise, Runner, Stopped, runner_for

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
        self._history: History[Any] | None = None  # up to its last move

    def think(self, position: AnyPosition, rng: Random) -> Thinking[Square]:
        """Get the program's move, which a thread waits for. Raises Forfeit."""
        if not self._runner:
            seed = str(rng.random())
            self._runner = runner_for(program_in(self._path), self._game, self._move_time, seed)
            self._thread = ThreadPoolExecutor(max_workers=1)
        history = self._history_of(position)
        answer = self._thread.submit(self._runner.move, history)
        while not wait([answer], timeout=PAUSE).done:
            yield
        try:
            square = answer.result()
        except (Fault, Stopped, ChoseOtherwise) as fault:
            lines = fault.lines() if isinstance(fault, Fault) else []
            self.leave()
            raise Forfeit("\n".join(lines)) from None
        self._history = history.then(Move(position, square))
        return square

    def leave(self) -> None:
        if self._runner:
            self._runner.retire()
            self._thread.shutdown()
        self._runner = None
        self._history = None

    def _history_of(self, position: AnyPosition) -> History[Any]:
        """The game so far, which is its own last position and the one move that leads here."""
        known = self._history or History(self._game.start(position.turn.other))
        for square in known.position.legal_moves:
            if known.position.play(square) == position:
                return known.then(Move(known.position, square))
        return History(position)  # it opens, or moves were undone
