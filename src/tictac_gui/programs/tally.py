"""Counts what a program's trials have shown, and makes its card of that."""

from collections import defaultdict
from functools import lru_cache

from ..engine.analysis import Judgement
from ..engine.checks import Check
from ..engine.game import Game
from ..engine.history import Move
from ..engine.rules import AnyPosition, Square
from .card import Card, Example, Result, Trial, Verdict
from .faults import Cause, Fault
from .games import Player
from .program import Kind
from .slips import Slip, slip_in_answer

MOST_FAULTS_SHOWN = 3
MOST_OVERRUNS = 3


def checks_in(game: Game) -> list[Check]:
    return list(Check) if game.checks_of else [Check.RUNS]


class Tally:
    def __init__(self, player: Player, game: Game) -> None:
        self.games = 0
        self.has_moved = False
        self.has_recalled = False
        self.is_cut_short = False
        self.is_hopeless = False  # more games would show nothing, or only cost more time
        self._player = player
        self._game = game
        self._came_up = {Check.RUNS}
        self._failures: dict[Check, dict[AnyPosition, Example]] = defaultdict(dict)
        self._losses: list[Example] = []  # the last losing move of each lost game
        self._overruns = 0
        self._may_count_from_one = True

    @property
    def has_lost(self) -> bool:
        return bool(self._failures[Check.NEVER_LOSES] or self._failures[Check.RUNS])

    def add(self, trial: Trial) -> None:
        self.games += 1
        self.has_moved |= bool(trial.answers)
        self.has_recalled |= trial.has_recalled
        history = trial.played.history
        losing_move = None
        for number in range(trial.side.value, history.cursor, 2):
            for check, example in self._add_move(trial, number).items():
                self._failures[check].setdefault(example.position, example)
                if check is Check.NEVER_LOSES:
                    losing_move = example
        if losing_move and history.position.winner is trial.side.other:
            self._losses.append(losing_move)
        if trial.played.fault:
            self._add_fault(trial, trial.played.fault)

    def examples(self) -> list[Example]:
        """All those that the card would show."""
        return [example for check in Check for example in self._examples_of(check)]

    def card(self) -> Card:
        player = self._player
        traits = player.program.traits
        varies = player.memory.varies or traits.has_unseeded_chance
        # A player that keeps state may answer otherwise for having missed a call.
        is_cut_short = self.is_cut_short or (self.has_recalled and traits.keeps_state)
        is_proved = self._game.checks_of and not (varies or is_cut_short)

        results = {}
        for check in checks_in(self._game):
            examples = self._examples_of(check)
            if examples or (check is Check.NEVER_LOSES and self.has_lost and self.has_moved):
                results[check] = Result(Verdict.NO, len(self._failures[check]), examples)
            elif check in self._came_up and self.has_moved:
                results[check] = Result(Verdict.YES if is_proved else Verdict.PROBABLY)
            else:
                results[check] = Result()
        counts = self.games, len(self._losses), player.slowest
        return Card(results, self.has_moved, *counts, varies, self._slips())

    def _add_move(self, trial: Trial, number: int) -> dict[Check, Example]:
        """Note which checks came up, and return those that were failed."""
        move = trial.played.history.moves[number]
        self._note_answer(move.before, move.square)
        if not self._game.checks_of:
            return {}
        judgement, passes = _judged(self._game, move.before, move.square)
        self._came_up.update(passes)
        return {check: Example(trial, number, judgement) for check in passes if not passes[check]}

    def _add_fault(self, trial: Trial, fault: Fault) -> None:
        example = Example(trial, trial.played.history.cursor)
        self._failures[Check.RUNS].setdefault(example.position, example)
        if fault.square:
            self._note_answer(example.position, fault.square)
        self._overruns += fault.cause is Cause.TOO_SLOW
        could_not_start = fault.position is None
        if could_not_start or self._overruns >= (MOST_OVERRUNS if self.has_moved else 1):
            self.is_hopeless = self.is_cut_short = True

    def _note_answer(self, position: AnyPosition, square: Square) -> None:
        if self._may_count_from_one:
            self._may_count_from_one = (square[0] - 1, square[1] - 1) in position.legal_moves

    def _examples_of(self, check: Check) -> list[Example]:
        examples = sorted(self._failures[check].values(), key=lambda example: example.moves)
        if check is Check.NEVER_LOSES and self._losses:
            return [
                min(self._losses, key=lambda loss: (len(loss.trial.played.squares), loss.moves))
            ]
        if check is not Check.RUNS:
            return examples[:1]
        by_fault: dict[object, Example] = {}
        for example in examples:
            by_fault.setdefault(example.fault and example.fault.identity, example)
        return list(by_fault.values())[:MOST_FAULTS_SHOWN]

    def _slips(self) -> list[Slip]:
        program = self._player.program
        faults = [example.fault for example in self._examples_of(Check.RUNS) if example.fault]
        slips = [program.traits.slip]
        for fault in faults:
            if fault.square and self._may_count_from_one:
                slips.append(Slip.COUNTS_FROM_ONE)
            if program.kind is Kind.PROTOCOL and fault.cause is Cause.TOO_SLOW:
                slips.append(None if self.has_moved else Slip.NO_FLUSH)
            slips.append(slip_in_answer(fault))
        if program.adapter.path:  # its course has its own way to answer
            return []
        return list(dict.fromkeys(filter(None, slips)))


@lru_cache(20_000)
def _judged(
    game: Game, position: AnyPosition, square: Square
) -> tuple[Judgement, dict[Check, bool]]:
    """Review's judgement of a move, and the checks that it passes and fails."""
    assert game.checks_of
    judgement = next(filter(None, game.review([Move(position, square)])))
    return judgement, game.checks_of(judgement)
