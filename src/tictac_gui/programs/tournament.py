"""Everyone plays everyone, on as many threads as there are cores.

Each program plays its games in one fixed order, and its process starts at fixed points. So a seed
gives the same table on any computer, even for a program that remembers things between games.
"""

import os
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from ..engine.game import Game
from ..engine.history import History, Move
from ..engine.rules import Side
from ..words import languages
from ..words import programs as words
from .entrants import Entrant, Line, PlayedGame, table_of
from .faults import Cause, Fault
from .finding import Kind, Program
from .jobs import Job, do_side_by_side
from .proof import NeverLoses, Proof, prove
from .runners import MOVE_TIME, Stopped, runner_for

GROUP_SIZE = 16  # players. The processes of at most two groups are alive at once.


class Rules(NamedTuple):
    game: Game
    games_a_pair: int
    move_time: float
    seed: str

    @classmethod
    def usual(cls, game: Game) -> "Rules":
        return cls(game, 2 if game.is_long else 10, MOVE_TIME, os.urandom(8).hex())


class Tournament:
    """Plays all the games, on threads of its own. Its results can be read at any time."""

    def __init__(self, programs: Sequence[Program], rules: Rules) -> None:
        self.rules = rules
        self.entrants = [
            Entrant(runner_for(program, rules.game, rules.move_time, f"{rules.seed} {number}"))
            for number, program in enumerate(programs)
        ]
        self.was_stopped = False
        self._error: BaseException | None = None
        self._has_ended = threading.Event()

    @property
    def is_running(self) -> bool:
        return not self._has_ended.is_set()

    @property
    def games_played(self) -> int:
        return sum(len(entrant.games) for entrant in self.entrants) // 2

    @property
    def games_in_all(self) -> int:
        count = len(self._players())
        return count * (count - 1) // 2 * self.rules.games_a_pair

    @property
    def has_proofs(self) -> bool:
        """Whether the game is small enough to try every line of play."""
        return self.rules.game.prospects is not None

    def table(self) -> list[Line]:
        return table_of(self.entrants)

    def who_could_not_play(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.can_play]

    def progress_text(self) -> str:
        played = self.games_played
        text = words.PROGRESS(
            done=languages.number(played), total=languages.number(self.games_in_all)
        )
        if self.was_stopped:
            return f"{text} · {words.STOPPED()}"
        if self.is_running and self.has_proofs and 0 < played == self.games_in_all:
            return f"{text} · {words.CHECKING()}"
        return text

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Wait so long at most, and return whether it has ended. Raises any error of our own."""
        has_ended = self._has_ended.wait(seconds)
        if has_ended and self._error:
            error = self._error
            self._error = None
            raise error
        return has_ended

    def stop(self) -> None:
        """End every process at once. The games that were under way do not count."""
        if self.is_running:
            self.was_stopped = True
            self._retire_everyone()
            self._has_ended.wait()

    def _run(self) -> None:
        try:
            for group in _groups_of(self.entrants):
                self._do([Job((each,), partial(self._try_out, each)) for each in group])
            groups = _groups_of(self._players())
            for number, group in enumerate(groups):
                for pairs in [
                    _pairs_within(group),
                    *map(partial(_pairs_across, group), groups[number + 1 :]),
                ]:
                    self._do([Job(pair, partial(self._meet, *pair)) for pair in pairs])
            for group in groups[::-1] if self.has_proofs else []:
                self._do([Job((each,), partial(self._prove, each)) for each in group])
        except Stopped:
            pass
        finally:
            self._retire_everyone()
            self._has_ended.set()

    def _players(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.can_play]

    def _retire_everyone(self) -> None:
        threads = [threading.Thread(target=entrant.runner.retire) for entrant in self.entrants]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()

    def _do(self, jobs: list[Job]) -> None:
        """Do them side by side, but each entrant's in their order. Raises Stopped."""
        if len(self.entrants) > 2 * GROUP_SIZE:
            needed = {entrant for job in jobs for entrant in job.entrants}
            for entrant in set(self.entrants) - needed:
                entrant.runner.rest()
        do_side_by_side(jobs, self._do_one)
        if self.was_stopped or self._error:
            raise Stopped

    def _do_one(self, job: Job) -> None:
        try:
            if not (self.was_stopped or self._error):
                job.work()
        except Stopped:
            pass
        except Exception as error:  # of our own, which `wait` passes on
            self._error = error

    def _try_out(self, entrant: Entrant) -> None:
        """A program can play if it makes a first move from either side."""
        start = History(self.rules.game.start())
        opened = start.then(Move(start.position, start.position.legal_moves[0]))
        faults = []
        for history in (start, opened):
            try:
                entrant.runner.begin_game(self.rules.seed)
                entrant.runner.move(history)
                return
            except Fault as fault:
                faults.append(fault)
            if not entrant.runner.has_started:  # and another try would only cost as long again
                break
        entrant.report_of(_with_a_likely_cause(faults[0], entrant.program), (), Side.X)
        entrant.can_play = False
        entrant.runner.rest()

    def _meet(self, first: Entrant, second: Entrant) -> None:
        for number in range(self.rules.games_a_pair):
            players = (second, first) if number % 2 else (first, second)
            played = self._play(players, f"{self.rules.seed} {first.name} {second.name} {number}")
            if self.was_stopped:
                return
            first.count(played)
            second.count(played)
        for entrant in (first, second):
            if entrant.program.kind is Kind.PROTOCOL:  # which is never told that a game has ended
                entrant.runner.rest()

    def _play(self, players: tuple[Entrant, Entrant], seed: str) -> PlayedGame:
        if out := tuple(side for side in Side if players[side.value].is_out_of_time):
            winner = out[0].other if len(out) == 1 else None
            return PlayedGame(players, (), winner, out, Fault(Cause.TOO_OFTEN_SLOW))
        for side in Side:
            players[side.value].runner.begin_game(f"{seed} {side.name}")
        history = History(self.rules.game.start())
        squares = []
        while not history.position.outcome:
            side = history.position.turn
            try:
                squares.append(players[side.value].runner.move(history))
            except Fault as fault:
                return PlayedGame(
                    players, tuple(squares), side.other, (side,), fault.with_traceback(None)
                )
            history = history.then(Move(history.position, squares[-1]))
        return PlayedGame(players, tuple(squares), history.position.winner)

    def _prove(self, entrant: Entrant) -> None:
        known = entrant.shortest_loss()
        if entrant.is_out_of_time:
            proof = Proof(NeverLoses.NO, known)
        else:
            proof = prove(
                entrant.runner, self.rules.game, f"{self.rules.seed} {entrant.name}", known
            )
        if proof.loss and proof.loss.fault:
            entrant.report_of(proof.loss.fault, proof.loss.squares, proof.loss.side)
        entrant.proof = proof
        entrant.runner.rest()


def _with_a_likely_cause(fault: Fault, program: Program) -> Fault:
    """A Python file that ends without a word has most likely misspelt its function."""
    is_script = program.kind is Kind.PROTOCOL and program.path.suffix.lower() == ".py"
    is_silent = fault.cause is Cause.ENDED and not fault.last_words
    return Fault(Cause.NO_MY_MOVE) if is_script and is_silent else fault


def _groups_of(entrants: list[Entrant]) -> list[list[Entrant]]:
    return [entrants[start : start + GROUP_SIZE] for start in range(0, len(entrants), GROUP_SIZE)]


def _pairs_within(group: list[Entrant]) -> Iterator[tuple[Entrant, Entrant]]:
    """Every pair of a group. Neighbours seldom share a player, so they can play at once."""
    places = sorted(combinations(range(len(group)), 2), key=lambda pair: sum(pair) % len(group))
    return (_seated(group[first], group[second], first + second) for first, second in places)


def _pairs_across(group: list[Entrant], other: list[Entrant]) -> Iterator[tuple[Entrant, Entrant]]:
    places = sorted(
        product(range(len(group)), range(len(other))), key=lambda pair: sum(pair) % len(group)
    )
    return (_seated(group[first], other[second], first + second) for first, second in places)


def _seated(first: Entrant, second: Entrant, number: int) -> tuple[Entrant, Entrant]:
    """The pair, with the opener first. That varies, as the number of games may be odd."""
    return (second, first) if number % 2 == 0 else (first, second)
