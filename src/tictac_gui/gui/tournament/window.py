"""The Tournament window: a table that fills as the programs play."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from ...engine.rules import Side
from ...play.names import name_key
from ...play.review import Review
from ...programs.entrants import Entrant, result_of
from ...programs.opponent import opponent_in
from ...storage.saved_window import SavedWindow
from ...storage.tournament_export import export_standings
from ...words import programs as words
from ...words import review, window
from ...words.games import WORDS
from ...words.languages import Language
from ..dialogs.choosers import choose_files, choose_folder
from ..dialogs.dialog import TITLE_BAR, Dialog
from ..dialogs.messages import Message, tell
from ..dialogs.row_list import RowList
from ..dialogs.slot import DIALOGS_TIMER, DialogSlot
from ..dialogs.transfers import ExportForm
from ..keys import Key
from ..look.scale import Box, Size
from ..look.updating import update
from ..review.window import ReviewWindow
from ..timers import Action, let_threads_take_short_turns, nothing
from .desk import TournamentDesk
from .details import Details
from .printed import PrintedWindow
from .standings import Standings

UPDATE_MS = 250

SIZE = Size(940, 594)
TITLE = Box(20, 10, 560, 46)
CHOOSE_BUTTONS = Box(597, 10, 326, 46)
BAR = Box(20, 62, 900, 8)
PROGRESS = Box(20, 74, 900, 22)
DETAIL_BUTTONS = Box(597, 486, 326, 46)
RUN_BUTTONS = Box(17, 538, 320, 46)
PLAY_AGAINST = Box(597, 538, 211, 46)
CLOSE = Box(808, 538, 115, 46)


class TournamentWindow(Dialog):
    def __init__(
        self, slot: DialogSlot, saved: SavedWindow, desk: TournamentDesk, export_language: Language
    ) -> None:
        super().__init__(slot, window.TOURNAMENT(), Size(SIZE.width + 4, SIZE.height + TITLE_BAR))
        self.desk = desk
        self._saved = saved
        self._export_language = export_language
        let_threads_take_short_turns()

        self.use_whole_window(SIZE)
        self._add_displays()
        self._add_buttons()
        self._render()
        self.show()

    def _add_displays(self) -> None:
        scale = self.scale
        page = self.theme.colours.page
        self._title = tk.Canvas(self.body, background=page, highlightthickness=0)
        self._bar = tk.Canvas(self.body, background=self.theme.colours.hover, highlightthickness=0)
        self._progress = ttk.Label(self.body, style="Muted.TLabel", font=scale.small)
        self.standings = Standings(self.body, self.theme, scale, self.desk, self._choose)
        self._details = Details(self.body, self.theme, scale, self.desk.game, self._choose_row)
        self._details.list.configure(takefocus=True)
        scale.put(self._title, TITLE)
        scale.put(self._bar, BAR)
        scale.put(self._progress, PROGRESS)

    def _add_buttons(self) -> None:
        place = self.place_button
        folder_box, programs_box = CHOOSE_BUTTONS.columns(2)
        review_box, printed_box = DETAIL_BUTTONS.columns(2)
        run_box, export_box = RUN_BUTTONS.columns(2)
        self._review = place(window.REVIEW(), self._open_review, review_box)
        self._printed = place(words.WHAT_IT_PRINTED(), self._open_printed, printed_box)
        self._run = place("", self._stop_or_run_again, run_box)
        self._export = place(f"{window.EXPORT()}...", self._open_export, export_box)
        self._play = place("", self._play_against, PLAY_AGAINST)
        place(window.CLOSE(), self.close, CLOSE, is_primary=True)
        folder = place(f"{words.CHOOSE_FOLDER()}...", self._choose_folder, folder_box)
        place(f"{words.ADD_PROGRAMS()}...", self._add_programs, programs_box)
        self.first_focus = self.standings.table if self.desk.tournament else folder

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        rows = focus if isinstance(focus, RowList) else self.standings.table
        steps = {"Up": -1, "Down": 1, "Prior": -10, "Next": 10, "Home": -1000, "End": 1000}
        if key.chord in steps:
            rows.step(steps[key.chord])
        elif key.chord == "Enter" and focus is self._details.list:
            self._review.invoke()
        else:
            return super().on_key(key, focus)
        return True

    def close(self, then: Action = nothing) -> None:
        self.desk.stop()
        super().close(then)

    # What the controls do.

    def _step_aside(self, open_other: Action) -> None:
        """Let another window take its place while the programs play on, and then come back."""
        again = partial(TournamentWindow, self.slot, self._saved, self.desk, self._export_language)
        self.slot.when_free(TournamentWindow, again)
        super().close(open_other)

    def _choose_folder(self) -> None:
        def choose() -> None:
            if folder := choose_folder(self.slot, words.CHOOSE_FOLDER()):
                self.desk.run([folder])

        self._step_aside(choose)

    def _add_programs(self) -> None:
        def choose() -> None:
            if files := choose_files(self.slot, words.ADD_PROGRAMS()):
                self.desk.run([*self.desk.entries, *files])

        self._step_aside(choose)

    def _stop_or_run_again(self) -> None:
        if self.slot.events.second_click_in is self:  # the first has changed the button
            return
        if self.desk.is_running:
            self.desk.stop()
        else:
            self.desk.run(self.desk.entries)
        self._render()

    def _choose(self, entrant: Entrant, rows: RowList) -> None:
        self.desk.chosen = entrant
        self.desk.chosen_row = 0
        rows.focus_set()
        self._render()

    def _choose_row(self, index: int) -> None:
        self.desk.chosen_row = index
        self._details.list.focus_set()
        self._render()
        if self.slot.events.second_click_in is self:
            self._review.invoke()

    def _open_review(self) -> None:
        if self.desk.chosen:
            item = self._details.items[self.desk.chosen_row]
            names = [self.desk.chosen.name, item.rival]
            if name_key(item.rival) == name_key(self.desk.chosen.name):
                names[1] = "?"
            result = result_of(
                self.desk.game, names if item.side is Side.X else names[::-1], item.squares
            )
            self._step_aside(partial(ReviewWindow, self.slot, self._saved, Review(result)))

    def _open_printed(self) -> None:
        if self.desk.chosen:
            self._step_aside(partial(PrintedWindow, self.slot, self.desk.chosen))

    def _open_export(self) -> None:
        def write(separator: str, path: str) -> None:
            if self.desk.tournament:
                report = export_standings(
                    self.desk.tournament, path, self._export_language, separator
                )
                tell(self.slot, Message(window.EXPORT(), window.EXPORT(), report.text))

        self._step_aside(partial(ExportForm, self.slot, write))

    def _play_against(self) -> None:
        def seat() -> None:
            self.slot.put_off_waiting()
            self._saved.sitting.face_program(desk.game, program)

        desk = self.desk
        if desk.chosen:
            path = str(desk.chosen.program.path)
            program = opponent_in(path, desk.game, desk.move_time, desk.chosen.name)
            self._step_aside(seat)

    # Drawing.

    def _render(self) -> None:
        desk = self.desk
        tournament = desk.tournament
        if desk.is_running:  # which is asked first, so that the last drawing has everything
            self.slot.frame.timers.start(f"{DIALOGS_TIMER} tournament", UPDATE_MS, self._render)
        has_ended = tournament is not None and tournament.wait(0)
        lines = tournament.table() if tournament else []
        if has_ended and not desk.chosen:
            desk.chosen = next(
                (line.entrant for line in lines if not line.entrant.program.level), None
            )
        self._render_heading()
        self.standings.render(lines)
        remark = words.CHOOSE_A_PLAYER() if lines and not desk.chosen else ""
        self._details.render(desk.chosen, desk.chosen_row, remark)
        self._render_buttons()

    def _render_heading(self) -> None:
        scale = self.scale
        colours = self.theme.colours
        tournament = self.desk.tournament
        facts = [self.desk.folder_name, WORDS[self.desk.game].name()]
        if tournament:
            facts.append(words.GAMES_A_PAIR(tournament.rules.games_a_pair))
        self._title.delete("all")
        middle = scale.px(TITLE.height / 2)
        title = self._title.create_text(1, middle, text=window.TOURNAMENT(), anchor="w")
        self._title.itemconfigure(title, font=scale.title, fill=colours.ink)
        left = self._title.bbox(title)[2] + scale.px(12)
        text, font = scale.fit(
            " · ".join(filter(None, facts)),
            TITLE.width - left / scale.factor - 4,
            scale.body,
            scale.small,
        )
        self._title.create_text(
            left, middle + scale.px(3), text=text, font=font, fill=colours.muted, anchor="w"
        )

        share = tournament.games_played / max(tournament.games_in_all, 1) if tournament else 0
        width, height = scale.pixels(BAR).size
        self._bar.delete("all")
        if share:
            self._bar.create_rectangle(0, 0, width * share, height, fill=colours.good, width=0)
        update(self._progress, text=tournament.progress_text() if tournament else "")

    def _render_buttons(self) -> None:
        desk = self.desk
        chosen = desk.chosen
        is_a_program = chosen is not None and not chosen.program.level
        self._review.enable(chosen and chosen.can_play and self._details.items)
        self._printed.enable(is_a_program)
        self._run.show(review.STOP() if desk.is_running else words.RUN_AGAIN())
        self._run.enable(desk.entries)
        self._export.enable(self.standings.lines and not desk.is_running)
        if chosen and is_a_program:
            scale = self.scale
            room = PLAY_AGAINST.width - 20
            label = scale.fit(
                chosen.name,
                room,
                scale.body,
                scale.small,
                sentence=lambda name: words.PLAY_AGAINST(name=name),
            )
            self._play.show(label.text)
            self._play.enable(not desk.is_running)
            scale.put(self._play, PLAY_AGAINST)
        else:
            self._play.place_forget()
        self.leave_any_dead_button()
