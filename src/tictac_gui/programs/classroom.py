"""What is open in the Programs window, and all that has been found. It outlasts the window."""

import os
from contextlib import suppress

from ..words import programs as words
from .adapters import Adapter, adapter_in
from .checking import Checking
from .entrants import Entrant, notes_on
from .faults import AdaptersFault
from .finding import check_their_number, find_programs
from .report import Report, Section, forfeits_section, meeting_section, report_on
from .rules import Rules
from .standings import Meeting, Standing
from .tables import in_order
from .tournament import Tournament
from .work import Work

WORTH_SAVING = 60  # seconds that a tournament has taken


class Classroom:
    def __init__(self, rules: Rules, adapters_file: str | None) -> None:
        self.rules = rules
        self.adapters_file = adapters_file
        self.adapter: Adapter | None = None
        self.entries: list[str] = []
        self.entrants: list[Entrant] = []  # the pupils'
        self.checking: Checking | None = None
        self.tournament: Tournament | None = None
        self.is_saved = False  # or else given up, which comes to the same
        self.complaint = ""  # why there is no table
        self._levels: list[Entrant] = []  # which join a tournament, to be measured against
        self._versions: dict[str, object] = {}  # of the files that are watched

    @property
    def work(self) -> Work | None:
        return self.tournament or self.checking

    @property
    def is_running(self) -> bool:
        return self.work is not None and self.work.is_running

    @property
    def is_checked(self) -> bool:
        checking = self.checking
        return checking is not None and not (checking.is_running or checking.was_stopped)

    @property
    def can_play(self) -> bool:
        has_a_player = any(not entrant.fault_that_bars_it for entrant in self.entrants)
        return self.is_checked and has_a_player and not self.is_running

    @property
    def has_results_to_lose(self) -> bool:
        tournament = self.tournament
        return tournament is not None and tournament.seconds > WORTH_SAVING and not self.is_saved

    @property
    def watched_file(self) -> str:
        """The one file that is open, if that is all."""
        return self.entries[0] if self._versions else ""

    def open(self, entries: list[str]) -> None:
        self.entries = [os.path.abspath(entry) for entry in entries]
        self.check()

    def check(self) -> None:
        """Read the files again, and start afresh."""
        self.stop()
        self._clear()
        game = self.rules.game
        try:
            self.adapter = adapter_in(self.adapters_file) if self.adapters_file else None
            programs = find_programs([*self.entries, *game.yardsticks], game, self.adapter)
            check_their_number(
                [each for each in programs if not each.level], for_a_tournament=False
            )
        except ValueError as error:
            self.complaint = str(error)
            return
        self.entrants = [Entrant(each, game) for each in programs if not each.level]
        self._levels = [Entrant(each, game) for each in programs if each.level]
        self.checking = Checking(self.entrants, self.rules)
        self.checking.start()

        program = self.entrants[0].program
        if self.entries == [str(program.path)]:
            files = {*self.entries, *map(str, program.files.paths)}
            self._versions = {file: _version_of(file) for file in files}

    def play_tournament(self) -> None:
        self.is_saved = False
        self.tournament = Tournament(
            [*self.entrants, *self._levels], self.rules, checks_first=False
        )
        self.tournament.start()

    def stop(self) -> None:
        if self.work:
            self.work.stop()

    def poll(self) -> None:
        """Notice a fault of the adapter's, and check again if the watched file has been saved."""
        try:
            if self.work:
                self.work.wait(0)
        except AdaptersFault as fault:
            self._clear()
            self.complaint = str(fault)
        # A file is gone for a moment while some editors save it.
        if any(_version_of(file) not in (old, None) for file, old in self._versions.items()):
            self.check()

    def rows(self) -> list[Entrant]:
        """The table's, from the top."""
        if self.tournament:
            return [line.standing.entrant for line in self.tournament.table()]
        return in_order(self.entrants)

    def standing_of(self, entrant: Entrant) -> Standing | None:
        return self.tournament.standings[entrant] if self.tournament else None

    def report_on(self, entrant: Entrant) -> Report:
        """Its card, and under that its games, once the tournament has ended."""
        report = report_on(entrant, notes_on(entrant, self.entrants))
        standing = self.standing_of(entrant)
        if not standing or self.is_running:
            return report
        games: list[Section] = [
            forfeits_section(each, entrant.program) for each in standing.forfeits()
        ]
        if standing.is_withdrawn:
            report.footnotes.append(words.WITHDRAWN())
        else:
            games += _games_of(standing)
        return report._replace(sections=report.sections + games)

    def _clear(self) -> None:
        self.entrants = []
        self.checking = self.tournament = None
        self.complaint = ""
        self._versions = {}


def _games_of(standing: Standing) -> list[Section]:
    """The lost ones first. A game that was played several times is listed once."""
    alike: dict[object, list[Meeting]] = {}
    for meeting in sorted(standing.meetings, key=lambda meeting: meeting.points):
        alike.setdefault((meeting.rival, meeting.side, meeting.played.squares), []).append(meeting)
    sections = []
    for meetings in alike.values():
        section = meeting_section(meetings[0], standing.entrant.program)
        times = f" × {len(meetings)}" if meetings[1:] else ""
        sections.append(section._replace(remark=section.remark + times))
    return sections


def _version_of(file: str) -> object:
    with suppress(OSError):
        facts = os.stat(file)
        return facts.st_mtime_ns, facts.st_size
    return None
