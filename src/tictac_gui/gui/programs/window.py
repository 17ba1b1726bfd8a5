"""The Programs window: a table that fills as the programs are checked, and a card beside it."""

import os
import tkinter as tk
from functools import partial
from tkinter import ttk

from ...programs.entrants import Entrant
from ...programs.report import Report, Section
from ...words import programs as words
from ...words import review, window
from ...words.games import WORDS
from ..dialogs.resizable import ResizableDialog
from ..dialogs.slot import DIALOGS_TIMER
from ..events import bind_wheel
from ..keys import Key
from ..look.fonts import Font
from ..look.scale import Box
from ..look.updating import update
from ..timers import Action, shorten_thread_switches
from .card_view import CardView
from .commands import ProgramsCommands
from .layout import LEAST, layout_for
from .table import ClassTable

UPDATE_MS = 250
_STEPS = {"Up": -1, "Down": 1, "Prior": -10, "Next": 10, "Home": -10_000, "End": 10_000}


class ProgramsWindow(ResizableDialog):
    def __init__(self, commands: ProgramsCommands) -> None:
        self.commands = commands
        self.room = commands.room
        self._chosen: Entrant | None = None
        self._report: Report | None = None
        self._drawn: object = None  # all that the last drawing depended on
        shorten_thread_switches()
        super().__init__(commands.slot, window.PROGRAMS(), LEAST, commands.shape)
        bind_wheel(self, lambda step: self.card.scroll(step))  # over a board in the card
        self.show()
        self._poll()

    def build(self, width: float, height: float) -> None:
        scale = self.scale
        page = self.theme.colours.page
        self._layout = layout = layout_for(width, height)
        self._title = tk.Canvas(self.body, background=page, highlightthickness=0)
        self._card_heading = tk.Canvas(self.body, background=page, highlightthickness=0)
        self._bar = ttk.Progressbar(self.body, maximum=1)
        self._progress = ttk.Label(self.body, style="Muted.TLabel", font=scale.small)
        scale.put(self._title, layout.title)
        scale.put(self._bar, layout.bar)
        scale.put(self._progress, layout.progress)

        self._add_top_buttons()
        self.table = ClassTable(self.body, self.theme, scale, self.room, self._choose)
        self._invitation = ttk.Label(
            self.body, style="Card.TLabel", anchor="center", justify="center"
        )
        self.card = CardView(self.body, self.theme, scale, layout.card, self._choose_section)
        self._add_bottom_buttons()
        self.first_focus = self.table.list if self.room.entrants else self._new_player
        self._render()

    def _add_top_buttons(self) -> None:
        commands = self.commands
        new, folder, files, options = self._layout.top_buttons

        def place(label: str, action: Action, box: Box) -> ttk.Button:
            replace = partial(commands.unless_results_are_lost, action)
            return self.place_button(f"{label}...", partial(self._step_aside, replace), box)

        self._new_player = place(words.NEW_PLAYER(), commands.new_player, new)
        place(words.OPEN_FOLDER(), commands.open_folder, folder)
        place(words.OPEN_FILES(), commands.open_files, files)
        self.place_button(
            f"{words.OPTIONS()}...", partial(self._step_aside, commands.options), options
        )

    def _add_bottom_buttons(self) -> None:
        commands = self.commands
        place = self.place_button
        check, play, export, pages = self._layout.class_buttons
        study, face, close = self._layout.card_buttons
        self._check = place("", self._stop_or_check_again, check)
        self._play = place(
            words.PLAY_TOURNAMENT(), partial(self._replace_results, commands.play_tournament), play
        )
        self._export = place(
            f"{window.EXPORT()}...", partial(self._step_aside, commands.export), export
        )
        self._pages = place(
            f"{words.SAVE_PAGES()}...", partial(self._step_aside, commands.save_pages), pages
        )
        self._review = place(window.REVIEW(), self._open_review, study)
        self._face = place(words.PLAY_AGAINST(), self._play_against, face)
        place(window.CLOSE(), self.cancel, close, is_primary=True)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        if key.chord in _STEPS and focus is self.card and self._report:
            place = (self._section_number or 0) + _STEPS[key.chord]
            self._choose_section(min(max(place, 0), len(self._report.sections) - 1))
        elif key.chord in _STEPS:
            self._step_in_table(_STEPS[key.chord])
        elif key.chord == "Enter" and focus is self.card:
            self._review.invoke()
        elif key.chord == "Space" and focus is self.table.list and self._chosen:
            self._choose(self._chosen)
        else:
            return super().on_key(key, focus)
        return True

    def cancel(self) -> None:
        def close_for_good() -> None:
            self.slot.forget_waiting(ProgramsWindow)
            self.room.stop()

        self._step_aside(partial(self.commands.unless_results_are_lost, close_for_good))

    # What the controls do.

    def _step_aside(self, open_other: Action) -> None:
        """Let another window take its place while the programs play on, and then come back."""
        self.slot.when_free(ProgramsWindow, partial(ProgramsWindow, self.commands))
        self.close(open_other)

    def _replace_results(self, action: Action) -> None:
        if self.room.has_results_to_lose:
            self._step_aside(partial(self.commands.unless_results_are_lost, action))
        else:
            action()
            self._render()

    def _stop_or_check_again(self) -> None:
        if self.slot.events.second_click_in is self:  # the first has changed the button
            return
        if self.room.is_running:
            self.room.stop()
            self._render()
        else:
            self._replace_results(self.room.check)

    def _choose(self, entrant: Entrant) -> None:
        """Choosing a row again puts its card away, which gives a long table the whole window."""
        is_again = entrant is self._chosen and self.slot.events.second_click_in is not self
        self.commands.choose(None if is_again else entrant)
        self.table.list.focus_set()
        self._render()

    def _step_in_table(self, distance: int) -> None:
        rows = self.table.entrants
        if rows:
            place = rows.index(self._chosen) + distance if self._chosen in rows else 0
            self.commands.choose(rows[min(max(place, 0), len(rows) - 1)])
            self._render()

    def _choose_section(self, place: int) -> None:
        self.commands.chosen_section = place
        self._render()

    def _open_review(self) -> None:
        if self._chosen and self._section:
            self._step_aside(partial(self.commands.review, self._chosen, self._section))

    def _play_against(self) -> None:
        if self._chosen:
            self._step_aside(partial(self.commands.play_against, self._chosen))

    # Drawing.

    @property
    def _section_number(self) -> int | None:
        sections = self._report.sections if self._report else []
        wanted = self.commands.chosen_section
        if wanted is not None and wanted < len(sections):
            return wanted
        return next(
            (place for place, each in enumerate(sections) if each.parts and not each.rival), None
        )

    @property
    def _section(self) -> Section | None:
        number = self._section_number
        return self._report.sections[number] if self._report and number is not None else None

    def _poll(self) -> None:
        room = self.room
        self.slot.frame.timers.start(f"{DIALOGS_TIMER} programs", UPDATE_MS, self._poll)
        room.poll()
        if room.is_running or self._drawn != (room.work, False):
            self._render()

    def _render(self) -> None:
        room = self.room
        layout = self._layout
        self._drawn = room.work, room.is_running  # asked first, so that the last drawing has all
        rows = room.rows()
        chosen = next((each for each in rows if each.name == self.commands.chosen_name), None)
        is_short = ClassTable.has_room_for(len(rows), layout.table)
        if is_short and not chosen:
            chosen = next((each for each in rows if not each.program.level), None)
        self._chosen = chosen
        self._report = room.report_on(chosen) if chosen else None

        box = layout.table if chosen else layout.both_panes
        self.table.render(box, chosen, is_in_two=not (chosen or is_short))
        self.card.render(self._report, self._section_number)
        self._render_headings()
        self._render_invitation(is_wanted=not rows)
        self._render_buttons()

    def _render_headings(self) -> None:
        scale = self.scale
        room = self.room
        facts = [WORDS[room.rules.game].name()]
        if room.entrants:
            facts.insert(0, os.path.basename(room.entries[0]))
        self._write_heading(self._title, self._layout.title, window.PROGRAMS(), scale.title, "")

        if self._report:
            name, summary, _, _ = self._report
            self._write_heading(
                self._card_heading, self._layout.card_heading, name, scale.heading, summary
            )
        else:
            self._card_heading.place_forget()

        if room.watched_file and room.is_checked and not room.tournament:
            facts = [facts[-1], words.SAVING_CHECKS_IT(file=os.path.basename(room.watched_file))]
        elif room.work:
            facts.append(room.work.progress_text())
        text = scale.fit(" · ".join(facts), self._layout.progress.width, scale.small).text
        update(self._progress, text=text)
        update(self._bar, value=room.work.share_done if room.work else 0)

    def _write_heading(
        self, canvas: tk.Canvas, box: Box, title: str, font: Font, remark: str
    ) -> None:
        """A title on the left, and a remark on the right in the room that is left."""
        scale = self.scale
        colours = self.theme.colours
        scale.put(canvas, box)
        canvas.delete("all")
        middle = scale.px(box.height / 2)
        title = scale.fit(title, box.width * (0.62 if remark else 1), font).text
        canvas.create_text(1, middle, text=title, font=font, fill=colours.ink, anchor="w")
        left = box.width - scale.fonts.width(title, font) / scale.factor - 14
        remark = scale.fit(remark, left, scale.small).text if remark else ""
        canvas.create_text(
            scale.px(box.width) - 1,
            middle,
            text=remark,
            font=scale.small,
            fill=colours.muted,
            anchor="e",
        )

    def _render_invitation(self, is_wanted: bool) -> None:
        box = self._layout.invitation
        if is_wanted:
            invitation = f"{words.FOR_PUPILS(code='my_move(position)')}\n{words.FOR_TEACHERS()}"
            text = self.room.complaint or f"{invitation}\n\n{words.NO_SANDBOX()}"
            ink = self.theme.colours.error if self.room.complaint else self.theme.colours.ink
            font = self.scale.heading._replace(weight="normal")
            update(self._invitation, foreground=ink, **self.scale.wrapped(text, box.width, font))
            self.scale.put(self._invitation, box)
        else:
            self._invitation.place_forget()

    def _render_buttons(self) -> None:
        room = self.room
        chosen = self._chosen
        self._check.show(review.STOP() if room.is_running else words.CHECK_AGAIN())
        self._check.enable(room.entries)
        self._play.enable(room.can_play)
        for button in (self._export, self._pages):
            button.enable(room.is_checked and not room.is_running)
        self._review.enable(self._section and self._section.trial)
        can_move = chosen and not (chosen.program.level or chosen.fault_that_bars_it)
        self._face.enable(can_move and not room.is_running)
        self.move_focus_off_disabled()
