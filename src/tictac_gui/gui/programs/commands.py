"""What the buttons of the Programs window do, and what it remembers while it is closed."""

import os
from functools import partial
from pathlib import Path

from ...engine.rules import Side
from ...play.names import name_key
from ...play.people import Who
from ...play.results import Result, Sides
from ...play.review import Review
from ...programs.classroom import Classroom
from ...programs.entrants import Entrant
from ...programs.opponent import opponent_of
from ...programs.report import Section
from ...storage import class_files
from ...storage.saved_window import SavedWindow
from ...storage.transfer import Report
from ...words import people, window
from ...words import programs as words
from ...words.languages import Language
from ..dialogs import choosers
from ..dialogs.dialog import Dialog
from ..dialogs.messages import Message, ask, attempt, tell
from ..dialogs.resizable import Shape
from ..dialogs.slot import DialogSlot
from ..dialogs.transfers import ExportForm
from ..review.window import ReviewWindow
from ..timers import Action
from .options import Options, OptionsForm


class ProgramsCommands:
    """Those that open another window need the slot to be free."""

    def __init__(
        self, slot: DialogSlot, saved: SavedWindow, room: Classroom, export_language: Language
    ) -> None:
        self.slot = slot
        self.room = room
        self.chosen_name: str | None = None  # a name, since each check makes new entrants
        self.chosen_section: int | None = None  # None: the first that has something to show
        self.shape = Shape()
        self._saved = saved
        self._export_language = export_language

    def choose(self, entrant: Entrant | None) -> None:
        self.chosen_name = entrant.name if entrant else None
        self.chosen_section = None

    def unless_results_are_lost(self, go_on: Action) -> None:
        def give_them_up() -> None:
            self.room.is_saved = True
            go_on()

        if self.room.has_results_to_lose:
            question = Message(window.PROGRAMS(), words.NOT_SAVED(), words.ASK_DROP_RESULTS())
            ask(self.slot, question, give_them_up)
        else:
            go_on()

    def new_player(self) -> None:
        def write(path: str) -> None:
            self._open([class_files.write_starter(path, self.room.rules.game)])

        if path := choosers.choose_new_file(
            self.slot, words.NEW_PLAYER(), ".py", "my_player", self._folder
        ):
            attempt(self.slot, words.NEW_PLAYER(), partial(write, path))

    def open_folder(self) -> None:
        if folder := choosers.choose_folder(self.slot, words.OPEN_FOLDER(), self._folder):
            self._open([folder])

    def open_files(self) -> None:
        """A program in another language joins the class that is open, as that is how it plays."""
        if files := choosers.choose_files(self.slot, words.OPEN_FILES(), self._folder):
            folders = list(filter(os.path.isdir, self.room.entries))
            is_of_the_class = all(
                _is_within(file, folders) and not file.lower().endswith((".py", ".zip"))
                for file in files
            )
            self._open([*self.room.entries, *files] if is_of_the_class else files)

    def options(self) -> None:
        def choose_file(form: Dialog) -> str:
            return choosers.choose_file(self.slot, words.OPTIONS(), self._folder, over=form)

        OptionsForm(self.slot, self.room, choose_file, self._take_options)

    def play_tournament(self) -> None:
        self.choose(None)
        self.room.play_tournament()

    def export(self) -> None:
        def write(separator: str, path: str) -> None:
            facts = room.entrants, room.rules.game, path, self._export_language, separator
            self._tell_saved(window.EXPORT(), class_files.export_cards(*facts, room.tournament))

        room = self.room
        ExportForm(self.slot, write, self._folder)

    def save_pages(self) -> None:
        def write(folder: str) -> None:
            report = class_files.write_pages(
                folder, room.entrants, room.rules.game, room.tournament
            )
            self._tell_saved(words.SAVE_PAGES(), report)

        room = self.room
        if folder := choosers.choose_folder(
            self.slot, words.SAVE_PAGES(), self._folder, may_be_new=True
        ):
            attempt(self.slot, words.SAVE_PAGES(), partial(write, folder))

    def review(self, entrant: Entrant, section: Section) -> None:
        trial = section.trial
        assert trial
        rival = section.rival or people.PLAYER()
        names = [entrant.name, "?" if name_key(rival) == name_key(entrant.name) else rival]
        x, o = map(Who, names if trial.side is Side.X else names[::-1])
        result = Result.of(self.room.rules.game, trial.played.history, (x, o), ("X", "O"), Sides())
        fault = trial.played.fault
        review = Review(result, "\n".join(fault.lines()) if fault else "")
        if section.move:
            review.go_to(section.move)
        ReviewWindow(self.slot, self._saved, review)

    def play_against(self, entrant: Entrant) -> None:
        room = self.room
        self.slot.defer_waiting()
        program = opponent_of(entrant.program, room.rules, room.adapter)
        self._saved.sitting.seats.face_program(room.rules.game, program)

    @property
    def _folder(self) -> str:
        return self._saved.settings.programs_folder

    def _open(self, entries: list[str]) -> None:
        self._saved.settings.programs_folder = os.path.dirname(entries[-1])
        self.choose(None)
        self.room.open(entries)

    def _take_options(self, options: Options) -> None:
        def take() -> None:
            room.rules, room.adapters_file = options
            if needs_a_check:
                room.check()

        room = self.room
        before = room.rules.move_time, room.adapters_file
        needs_a_check = room.entries and before != (options.rules.move_time, options.adapters_file)
        if needs_a_check:
            self.unless_results_are_lost(take)
        else:
            take()

    def _tell_saved(self, title: str, report: Report) -> None:
        self.room.is_saved = True
        tell(self.slot, Message(title, title, report.text))


def _is_within(file: str, folders: list[str]) -> bool:
    return any(Path(os.path.abspath(file)).is_relative_to(folder) for folder in folders)
