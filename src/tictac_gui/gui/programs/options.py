"""The form for a check's and a tournament's options."""

import os
from collections.abc import Callable
from tkinter import ttk
from typing import NamedTuple

from ...programs.adapters import adapter_in
from ...programs.classroom import Classroom
from ...programs.rules import Rules, read_games, read_seconds
from ...words import programs as words
from ...words import window
from ..dialogs.form import WIDTH, Form, select_all
from ..dialogs.slot import DialogSlot


class Options(NamedTuple):
    rules: Rules
    adapters_file: str | None


class OptionsForm(Form):
    def __init__(
        self,
        slot: DialogSlot,
        room: Classroom,
        choose_file: Callable[[Form], str],
        on_change: Callable[[Options], object],
    ) -> None:
        super().__init__(slot, words.OPTIONS(), height=400)
        self._rules = room.rules
        self._choose_file = choose_file
        self._on_change = on_change
        move_time = room.rules.move_time
        self.seconds = self._add_field(
            words.SECONDS_A_MOVE(), f"{move_time:g}" if move_time else ""
        )
        self.games = self._add_field(words.GAMES_OF_A_PAIR(), str(room.rules.games_a_pair))
        self.adapter = self._add_field(words.ADAPTER(), room.adapters_file or "")
        browse = ttk.Button(self.adapter.master, text=f"{window.OPEN()}...", command=self._browse)
        browse.pack(side="right")
        self.show_with(self._submit, self.seconds, self.games, self.adapter)

    def _add_field(self, label: str, text: str) -> ttk.Entry:
        self.add_label(label, self.scale.body, WIDTH, below=2)
        row = ttk.Frame(self.body)
        row.pack(fill="x", pady=(0, self.scale.px(10)))
        field = ttk.Entry(row, width=8)
        field.insert(0, text)
        field.xview_moveto(1)
        field.pack(side="left", fill="both", expand=True)
        return field

    def _browse(self) -> None:
        if path := self._choose_file(self):
            self.adapter.delete(0, "end")
            self.adapter.insert(0, path)
            self.adapter.xview_moveto(1)
            select_all(self.adapter)

    def _submit(self) -> None:
        """Raises ValueError."""
        seconds, games = self.seconds.get().strip(), self.games.get().strip()
        rules = self._rules._replace(
            move_time=read_seconds(seconds) if seconds else None,
            games=read_games(games) if games else None,
        )
        file = os.path.expanduser(self.adapter.get().strip().strip('"'))
        if file:
            adapter_in(file)
        self.close(lambda: self._on_change(Options(rules, file or None)))
