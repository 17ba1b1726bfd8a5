"""Opens each of the larger windows. They are imported when first wanted, to spare the start."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..engine.rules import Side
from ..play.results import Result
from ..storage.saved_window import SavedWindow
from ..words.window import A_PROGRAM, PASTE_GAME
from .desktop import Preferences
from .dialogs.messages import Message, tell
from .dialogs.slot import DialogSlot

if TYPE_CHECKING:
    from .tournament.desk import TournamentDesk


class Openers:
    def __init__(self, slot: DialogSlot, saved: SavedWindow, preferences: Preferences) -> None:
        self._slot = slot
        self._saved = saved
        self._sitting = saved.sitting
        self._preferences = preferences
        self._desk: TournamentDesk | None = None  # which keeps the last tournament
        self.move_time: float | None = None  # for programs, if a flag gave one

    def players(self) -> None:
        from .dialogs.players import PlayersForm

        PlayersForm(self._slot, self._sitting)

    def new_name(self, side: Side) -> None:
        from .dialogs.names import ask_who_sits

        ask_who_sits(self._slot, self._sitting, side)

    def symbol(self) -> None:
        from .dialogs.symbol import SymbolForm

        SymbolForm(self._slot, self._sitting)

    def scores(self) -> None:
        from .dialogs.scores import open_scores

        open_scores(self._slot, self._saved)

    def review(self, result: Result | None = None) -> None:
        """Open it on that game, or else on the one in view."""
        from ..play.review import Review
        from .review.window import ReviewWindow

        ReviewWindow(self._slot, self._saved, Review(result or self._sitting.game_so_far()))

    def pasted_game(self) -> None:
        from ..words.review import NOT_PASTED
        from .clipboard import pasted_game

        try:
            result = pasted_game(self._slot.root, self._sitting.game)
        except ValueError as error:
            tell(self._slot, Message(PASTE_GAME(), NOT_PASTED(), str(error)))
        else:
            self.review(result)

    def learn(self) -> None:
        from .learn.learner import open_learn

        open_learn(self._slot, self._saved, self._sitting.game)

    def rules(self, shortcuts: Mapping[str, Sequence[str]]) -> None:
        from .dialogs.help import Help

        Help(self._slot, self._sitting.game, shortcuts, self._preferences)

    def about(self) -> None:
        from .dialogs.help import About

        About(self._slot)

    def back_up(self) -> None:
        from .dialogs.transfers import ask_to_back_up

        ask_to_back_up(self._slot, self._saved)

    def merge(self) -> None:
        from .dialogs.transfers import ask_to_merge

        ask_to_merge(self._slot, self._saved)

    def export(self) -> None:
        from .dialogs.transfers import ask_to_export

        ask_to_export(self._slot, self._saved, self._preferences.export_language)

    def tournament(self) -> None:
        from .tournament.desk import TournamentDesk
        from .tournament.window import TournamentWindow

        if not self._desk or self._desk.game != self._sitting.game:
            self.stop_any_tournament()
            self._desk = TournamentDesk(self._sitting.game, self.move_time)
        TournamentWindow(self._slot, self._saved, self._desk, self._preferences.export_language)

    def stop_any_tournament(self) -> None:
        if self._desk:
            self._desk.stop()

    def program(self) -> None:
        """Ask for a file, and seat its program."""
        from .dialogs.choosers import choose_file

        if path := choose_file(self._slot, A_PROGRAM()):
            self._slot.put_off_waiting()
            self.seat_program(path)

    def seat_program(self, path: str) -> None:
        from ..programs.opponent import opponent_in

        game = self._sitting.game
        self._sitting.face_program(game, opponent_in(path, game, self.move_time))
