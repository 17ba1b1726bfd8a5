"""How each entrant stands in a tournament."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ..engine.rules import Side
from .entrants import Entrant
from .faults import Cause
from .games import Played
from .tally import MOST_OVERRUNS


class Meeting(NamedTuple):
    """One game, as one of its two players had it."""

    rival: Entrant
    side: Side
    played: Played

    @property
    def points(self) -> float:
        return {self.side: 1, None: 0.5, self.side.other: 0}[self.played.winner]

    @property
    def is_forfeited(self) -> bool:
        return self.played.fault is not None and self.points == 0


class Forfeits(NamedTuple):
    """All the games that one fault has cost."""

    simplest: Meeting
    games: int


class Standing:
    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.meetings: list[Meeting] = []
        self._by_points: Counter[float] = Counter()
        self._forfeited: list[Meeting] = []
        self._overruns = 0

    @property
    def is_withdrawn(self) -> bool:
        return self._overruns >= MOST_OVERRUNS

    @property
    def has_a_rank(self) -> bool:
        return not (self.entrant.fault_that_bars_it or self.is_withdrawn)

    @property
    def points(self) -> float:
        return self._by_points[1] + self._by_points[0.5] / 2

    @property
    def counts(self) -> list[int]:
        """Its wins, draws, losses and forfeits. A forfeit is a loss too."""
        return [*(self._by_points[points] for points in (1, 0.5, 0)), len(self._forfeited)]

    def add(self, meeting: Meeting) -> None:
        self.meetings.append(meeting)
        self._by_points[meeting.points] += 1
        if meeting.played.fault and meeting.is_forfeited:
            self._forfeited.append(meeting)
            self._overruns += meeting.played.fault.cause is Cause.TOO_SLOW

    def strike(self, rival: Entrant) -> None:
        """Forget the games against one who has been withdrawn, and any overruns in them."""
        kept = [meeting for meeting in self.meetings if meeting.rival is not rival]
        self.meetings = []
        self._by_points = Counter()
        self._forfeited = []
        self._overruns = 0
        for meeting in kept:
            self.add(meeting)

    def forfeits(self) -> list[Forfeits]:
        """One for each fault, the costliest first."""
        by_fault: dict[object, list[Meeting]] = {}
        for meeting in list(self._forfeited):
            fault = meeting.played.fault
            by_fault.setdefault(fault and fault.identity, []).append(meeting)
        found = [
            Forfeits(min(meetings, key=lambda each: each.played.history.cursor), len(meetings))
            for meetings in by_fault.values()
        ]
        return sorted(found, key=lambda forfeits: -forfeits.games)


class Line(NamedTuple):
    """One line of the table."""

    rank: int | None
    standing: Standing


def table_of(standings: list[Standing]) -> list[Line]:
    """The best first, and last those with no rank. Equal points share a rank."""
    by_name = sorted(standings, key=lambda standing: standing.entrant.name.casefold())
    points = {standing: standing.points for standing in by_name if standing.has_a_rank}
    all_points = sorted(points.values(), reverse=True)
    ranked = sorted(points, key=lambda standing: -points[standing])
    lines = [Line(all_points.index(points[standing]) + 1, standing) for standing in ranked]
    return lines + [Line(None, standing) for standing in by_name if standing not in points]
