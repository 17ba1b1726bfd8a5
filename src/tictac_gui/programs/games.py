"""One whole game of a program's, from the empty board, as it would be against a person."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.history import History, Move
from ..engine.rules import AnyPosition, Side, Square
from .answers import Answer, Answerer
from .faults import Fault
from .memory import Memory
from .program import Kind, Program


class Recall(Enum):
    """Which remembered answers may stand in for asking."""

    NOTHING = auto()
    EXACT = auto()  # those that it would give for the same throw of the dice
    ANY = auto()


class Player:
    """A program, and what has been learned of how it has to be asked."""

    def __init__(self, program: Program, game: Game) -> None:
        self.program = program
        self.keeps_a_memory = game.checks_of is not None  # in a long game no position comes again
        self.memory = Memory()
        self.starts_anew = program.kind is Kind.PROTOCOL  # for each game, with nothing remembered
        self.slowest = 0.0  # seconds
        self.games = 0

    def start_anew_from_now_on(self) -> None:
        self.starts_anew = True
        self.memory = Memory()


class Seat:
    """A player's part in one game."""

    def __init__(
        self, player: Player, answerer: Answerer, dice: str, recall: Recall = Recall.NOTHING
    ) -> None:
        self.answers: list[Answer] = []
        self.throws: list[str] = []  # one for each answer, and one for a fault
        self.has_recalled = False
        self._player = player
        self._answerer = answerer
        self._dice = dice
        self._recall = Recall.NOTHING if player.starts_anew else recall
        player.games += 1
        if player.starts_anew:
            answerer.restart()

    def move(self, history: History[Any]) -> Square:
        """Raises Fault."""
        player = self._player
        position = history.position
        throw = f"{self._dice} {history.cursor}"
        answer = None
        if self._recall is not Recall.NOTHING:
            answer = player.memory.recall(position, throw, exactly=self._recall is Recall.EXACT)
        self.has_recalled |= answer is not None
        self.throws.append(answer.throw if answer else throw)
        if not answer:
            answer = self._answerer.move(history, throw)
            player.slowest = max(player.slowest, answer.seconds)
            if player.keeps_a_memory:
                player.memory.note(position, answer)
        self.answers.append(answer)
        return answer.square


class Played(NamedTuple):
    history: History[Any]
    fault: Fault | None = None  # of the side on turn, if that is how it ended

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(move.square for move in self.history.played)

    @property
    def winner(self) -> Side | None:
        position: AnyPosition = self.history.position
        return position.turn.other if self.fault else position.winner


def play(game: Game, movers: Mapping[Side, Callable[[History[Any]], Square]]) -> Played:
    history = History(game.start())
    while not history.position.outcome:
        try:
            square = movers[history.position.turn](history)
        except Fault as fault:
            return Played(history, fault.with_traceback(None))
        history = history.then(Move(history.position, square))
    return Played(history)
