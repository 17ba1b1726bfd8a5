"""Whether a program never loses: it is tried against every line of play, the shortest first."""

import math
import time
from collections import deque
from enum import Enum, auto
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.history import History, Move
from ..engine.rules import AnyPosition, Side, Square
from .faults import Fault
from .runners import ChoseOtherwise, Runner

ROUNDS_WITH_CHANCE = 8  # so many times all lines are tried, if the answers vary
ASKED_TWICE = 40  # positions, to notice chance that does not come from `random`
# Seconds. A program that has to start again for each line could take an hour.
LONGEST_SEARCH = 60
LONGEST_SEARCH_FOR_A_SHORTER_LOSS = 10


class NeverLoses(Enum):
    YES = auto()
    PROBABLY = auto()  # no loss was found, but it uses chance, or there was no time for all lines
    NO = auto()


class Loss(NamedTuple):
    squares: tuple[Square, ...]
    side: Side
    fault: Fault | None = None  # if that is how it ended


class Proof(NamedTuple):
    verdict: NeverLoses
    loss: Loss | None = None  # the shortest that was found


def prove(runner: Runner, game: Game, seed: str, known: Loss | None) -> Proof:
    """Try a program from both sides. `known` is a game that it has lost. Raises Stopped."""
    level = runner.program.level
    if level and level.is_flawless:
        return Proof(NeverLoses.YES)
    search = _Search(runner, game, LONGEST_SEARCH_FOR_A_SHORTER_LOSS if known else LONGEST_SEARCH)
    for number in range(ROUNDS_WITH_CHANCE):
        runner.begin_game(f"{seed} {number}", looks_for_chance=True)
        loss = search.shortest_loss(shorter_than=len(known.squares) if known else math.inf) or known
        if loss:
            return Proof(NeverLoses.NO, loss)
        if not runner.uses_chance and not search.is_out_of_time:
            return Proof(NeverLoses.YES)
    return Proof(NeverLoses.PROBABLY)


class _Search:
    def __init__(self, runner: Runner, game: Game, seconds: float) -> None:
        self.is_out_of_time = False
        self._runner = runner
        self._game = game
        self._deadline = time.monotonic() + seconds
        self._asked = 0

    def shortest_loss(self, shorter_than: float) -> Loss | None:
        """Go through the games by their length. The other side tries every move."""
        waiting = deque((History(self._game.start()), side) for side in Side)
        seen: set[tuple[AnyPosition, Side]] = set()
        while waiting:
            history, side = waiting.popleft()
            position = history.position
            squares = tuple(move.square for move in history.moves)
            if len(squares) >= shorter_than:
                break
            if position.winner is side.other:
                return Loss(squares, side)
            try:
                moves = self._moves_after(history, side)
            except Fault as fault:
                return Loss(squares, side, fault)
            for square in moves:
                move = Move(position, square)
                if (move.after, side) not in seen:
                    seen.add((move.after, side))
                    waiting.append((history.then(move), side))
        return None

    def _moves_after(self, history: History[Any], side: Side) -> list[Square]:
        position: AnyPosition = history.position
        if position.outcome or position.turn is not side:
            return position.legal_moves
        self.is_out_of_time = time.monotonic() > self._deadline
        if self.is_out_of_time:
            return []
        self._asked += 1
        try:
            square = self._runner.move(history)
            if self._asked <= ASKED_TWICE and not self._runner.uses_chance:
                again = self._runner.move(history)
                self._runner.uses_chance |= again != square
        except ChoseOtherwise:
            return []
        return [square]
