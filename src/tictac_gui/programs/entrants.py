"""What is known of each program in a tournament, and the table that it comes to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.history import History
from ..engine.rules import Side, Square
from ..play.people import Who
from ..play.results import Result, Sides
from ..words import common, lessons, saving
from ..words import programs as words
from .faults import Cause, Fault
from .proof import Loss, NeverLoses, Proof
from .runners import Runner

MOST_OVERRUNS = 3


class PlayedGame(NamedTuple):
    players: tuple[Entrant, Entrant]  # X, then O
    squares: tuple[Square, ...]
    winner: Side | None
    forfeited_by: tuple[Side, ...] = ()
    fault: Fault | None = None

    def side_of(self, entrant: Entrant) -> Side:
        return Side.X if self.players[0] is entrant else Side.O

    def is_lost_by(self, side: Side) -> bool:
        return self.winner is side.other or side in self.forfeited_by


class FaultReport:
    """One fault, where it was first met, and how many games it has cost."""

    def __init__(self, fault: Fault, squares: tuple[Square, ...], side: Side) -> None:
        self.fault = fault
        self.squares = squares
        self.side = side
        self.games = 0

    def heading(self) -> str:
        if self.games:
            return words.FORFEITED_HERE(self.games, symbol=self.side.name)
        return words.FAILS_HERE(symbol=self.side.name)


class Entrant:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.program = runner.program
        self.name = runner.program.name
        self.can_play = True
        self.games: list[PlayedGame] = []
        self.wins = self.draws = self.losses = self.forfeits = 0  # a forfeit is a loss too
        self.proof: Proof | None = None
        self._overruns = 0
        self._reports: dict[object, FaultReport] = {}

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def is_out_of_time(self) -> bool:
        return self._overruns >= MOST_OVERRUNS

    @property
    def reports(self) -> list[FaultReport]:
        """The costliest first."""
        return sorted(self._reports.copy().values(), key=lambda report: -report.games)

    def report_of(self, fault: Fault, squares: tuple[Square, ...], side: Side) -> FaultReport:
        """The report of that fault, which is begun if this is the first time."""
        return self._reports.setdefault(fault.identity, FaultReport(fault, squares, side))

    def why_it_could_not_play(self) -> str:
        """Its name and its fault, on one line."""
        return f"{self.name}: {self.reports[0].fault.in_one_line()}"

    def count(self, played: PlayedGame) -> None:
        side = played.side_of(self)
        self.games.append(played)
        if played.winner is side:
            self.wins += 1
        elif played.is_lost_by(side):
            self.losses += 1
        else:
            self.draws += 1
        if played.fault and side in played.forfeited_by:
            self.forfeits += 1
            self.report_of(played.fault, played.squares, side).games += 1
            if played.fault.cause is Cause.TOO_SLOW:
                self._overruns += 1

    def shortest_loss(self) -> Loss | None:
        """The shortest of the games that it really played and lost."""
        losses = []
        for played in self.games:
            side = played.side_of(self)
            was_played = not (played.fault and played.fault.cause is Cause.TOO_OFTEN_SLOW)
            if played.is_lost_by(side) and was_played:
                losses.append(Loss(played.squares, side, played.fault))
        return min(losses, key=lambda loss: len(loss.squares), default=None)


class Line(NamedTuple):
    """One line of the table."""

    rank: int
    entrant: Entrant

    def cells(self, decimal_point: str = ".") -> list[str]:
        entrant = self.entrant
        points = f"{entrant.points:.1f}".removesuffix(".0").replace(".", decimal_point)
        counts = entrant.wins, entrant.draws, entrant.losses, entrant.forfeits
        return [str(self.rank), entrant.name, points, *map(str, counts), _verdict(entrant.proof)]


def titles() -> list[str]:
    counts = saving.WINS(), saving.DRAWS(), saving.LOSSES(), words.FORFEITS()
    return [words.RANK(), saving.NAME(), words.POINTS(), *counts, lessons.BADGE()]


def table_of(entrants: Sequence[Entrant]) -> list[Line]:
    """The table of those who could play, the best first. Equal points share a rank."""
    points = {entrant: entrant.points for entrant in entrants if entrant.can_play}
    in_order = sorted(points, key=lambda entrant: (-points[entrant], entrant.name.casefold()))
    all_points = [points[entrant] for entrant in in_order]
    return [Line(all_points.index(points[entrant]) + 1, entrant) for entrant in in_order]


def history_of(game: Game, squares: Sequence[Square]) -> History[Any]:
    return History.replay(game.start(), squares)


def result_of(game: Game, names: Sequence[str], squares: Sequence[Square]) -> Result:
    """A tournament's game, as Review takes it."""
    x, o = map(Who, names)
    return Result.of(game, history_of(game, squares), (x, o), ("X", "O"), Sides())


def _verdict(proof: Proof | None) -> str:
    if not proof:
        return ""
    if proof.verdict is NeverLoses.PROBABLY:
        return words.PROBABLY()
    return (common.YES() if proof.verdict is NeverLoses.YES else common.NO()).lower()
