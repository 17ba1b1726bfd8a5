"""Opens each of the larger windows. They are imported when first wanted, to spare the start."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ..engine.game import Game
from ..engine.rules import Side
from ..play.results import Result
from ..storage.saved_window import SavedWindow
from ..words.window import NOT_DONE, PASTE_GAME, PROGRAMS
from .desktop import Preferences
from .dialogs.messages import Message, tell
from .dialogs.slot import DialogSlot
from .timers import Action

if TYPE_CHECKING:
    from .programs.commands import ProgramsCommands


class Openers:
    def __init__(self, slot: DialogSlot, saved: SavedWindow, preferences: Preferences) -> None:
        self._slot = slot
        self._saved = saved
        self._sitting = saved.sitting
        self._preferences = preferences
        self._programs: dict[Game, ProgramsCommands] = {}  # which keep their results
        # These are for programs, if a flag gave them.
        self.move_time: float | None = None
        self.adapters_file: str | None = None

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
            result = pasted_game(self._slot.root, self._sitting.table.game)
        except ValueError as error:
            tell(self._slot, Message(PASTE_GAME(), NOT_PASTED(), str(error)))
        else:
            self.review(result)

    def learn(self) -> None:
        from .learn.learner import open_learn

        open_learn(self._slot, self._saved, self._sitting.table.game)

    def rules(self, shortcuts: Mapping[str, Sequence[str]]) -> None:
        from .dialogs.help import Help

        Help(self._slot, self._sitting.table.game, shortcuts, self._preferences)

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

    def programs(self) -> None:
        from .programs.window import ProgramsWindow

        game = self._sitting.table.game
        if game not in self._programs:
            self._programs[game] = self._new_programs()
        ProgramsWindow(self._programs[game])

    def stop_programs(self) -> None:
        for commands in self._programs.values():
            commands.room.stop()

    def unless_results_are_lost(self, go_on: Action) -> None:
        """Ask first if a long tournament has not been saved."""
        unsaved = [each for each in self._programs.values() if each.room.has_results_to_lose]
        if unsaved:
            unsaved[0].unless_results_are_lost(partial(self.unless_results_are_lost, go_on))
        else:
            go_on()

    def seat_program(self, path: str) -> None:
        from ..programs.opponent import opponent_in
        from ..programs.rules import Rules

        game = self._sitting.table.game
        try:
            program = opponent_in(path, Rules(game, move_time=self.move_time), self.adapters_file)
        except ValueError as error:
            tell(self._slot, Message(PROGRAMS(), NOT_DONE(), str(error)))
        else:
            self._sitting.seats.face_program(game, program)

    def _new_programs(self) -> ProgramsCommands:
        from ..programs.classroom import Classroom
        from ..programs.rules import Rules
        from .programs.commands import ProgramsCommands

        room = Classroom(
            Rules(self._sitting.table.game, move_time=self.move_time), self.adapters_file
        )
        return ProgramsCommands(self._slot, self._saved, room, self._preferences.export_language)
