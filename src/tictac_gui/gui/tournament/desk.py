"""What was chosen for a tournament, and its latest run. It outlasts the window."""

import os

from ...engine.game import Game
from ...programs.entrants import Entrant
from ...programs.finding import MOST_PLAYERS, check_their_number, find_programs
from ...programs.tournament import Rules, Tournament


class TournamentDesk:
    def __init__(self, game: Game, move_time: float | None) -> None:
        self.game = game
        self.move_time = move_time
        self.entries: list[str] = []
        self.tournament: Tournament | None = None
        self.complaint = ""  # why the entries gave no tournament
        self.chosen: Entrant | None = None
        self.chosen_row = 0  # in the list of that one's faults and games

    @property
    def is_running(self) -> bool:
        return self.tournament is not None and self.tournament.is_running

    @property
    def folder_name(self) -> str:
        folders = [entry for entry in self.entries if os.path.isdir(entry)]
        return os.path.basename(os.path.abspath(folders[0])) if folders else ""

    def run(self, entries: list[str]) -> None:
        """Read the files again, and start afresh. A few levels play too, as yardsticks."""
        self.stop()
        self.entries = [entry for entry in entries if os.path.exists(entry)]
        self.tournament = self.chosen = None
        self.complaint = ""
        try:
            programs = find_programs(self.entries, self.game)
            if 0 < len(programs) <= MOST_PLAYERS - len(self.game.yardsticks):
                programs = find_programs([*self.entries, *self.game.yardsticks], self.game)
            check_their_number(programs)
        except ValueError as error:
            self.complaint = str(error)
            return
        rules = Rules.usual(self.game)
        self.tournament = Tournament(
            programs, rules._replace(move_time=self.move_time or rules.move_time)
        )
        self.tournament.start()

    def stop(self) -> None:
        if self.tournament:
            self.tournament.stop()
