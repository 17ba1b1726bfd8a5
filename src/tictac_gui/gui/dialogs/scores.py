"""The Scores window: standings, and recent games to review."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from ...engine.rules import Outcome
from ...storage.background import Saver
from ...storage.file import Scores, Unavailable
from ...storage.records import GameRecord
from ..look.ttk_styles import BODY, HEADING, RING
from .dialog import Dialog, Dialogs
from .review import Review
from .table import Column, Table

TITLE = "Scores"
ROWS_IN_VIEW, MOST_NAMES = 10, 100
STANDINGS = (
    Column("Name", 150),
    *(Column(title, 72, "center") for title in ("Wins", "Draws", "Losses")),
)
RECENT = (Column("When", 124), Column("Result", 300))
NAME_WIDTH = 100


def open_scores(slot: Dialogs, saver: Saver, selected: int = 0) -> None:
    try:
        scores = saver.scores()
    except Unavailable as error:
        slot.tell(TITLE, "There are no scores to show.", f"That is because {error}.", closable=True)
        return
    if scores.recent:
        ScoresWindow(slot, saver, scores, selected).show()
    else:
        detail = "Every game that you finish will be listed here."
        slot.tell(TITLE, "No games yet.", detail, closable=True)


class ScoresWindow(Dialog):
    def __init__(self, slot: Dialogs, saver: Saver, scores: Scores, selected: int) -> None:
        super().__init__(slot, TITLE)
        self._saver, self._recent = saver, scores.recent
        standings = self._add_table(0, "Standings", STANDINGS)
        best = scores.standings[:MOST_NAMES]
        standings.fill([(name, *(f"{count:,}" for count in counts)) for name, *counts in best])
        self._games = self._add_table(1, "Recent games", RECENT)
        self._games.fill([(_when(game), self._result(game)) for game in self._recent])
        self._games.select(min(selected, len(self._recent) - 1))
        self._games.view.bind("<Double-Button-1>", self._on_double_click)

        self.add_button("Clear History...", lambda: self.close(self._ask_to_clear), at_left=True)
        self.add_button("Close", self.close)
        self.add_button("Review", self._review, default=True)
        self.first_focus = self._games.view

    def _add_table(self, column: int, title: str, columns: Sequence[Column]) -> Table:
        px = self.theme.px
        gap = px(12) if column else 0
        heading = ttk.Label(self.body, text=title, font=HEADING)
        heading.grid(row=0, column=column, sticky="w", padx=(gap + px(RING), 0), pady=(0, px(6)))
        table = Table(self.body, self.theme, columns, ROWS_IN_VIEW)
        table.grid(row=1, column=column, padx=(gap, 0))
        return table

    def _result(self, game: GameRecord) -> str:
        room = self.theme.px(NAME_WIDTH)
        x, o = (self.theme.fit(name, room, BODY)[0] for name in (game.x_name, game.o_name))
        return {
            Outcome.X_WINS: f"{x} beat {o}",
            Outcome.O_WINS: f"{o} beat {x}",
            Outcome.DRAW: f"{x} and {o} drew",
        }[Outcome(game.outcome)]

    def _on_double_click(self, event: tk.Event[ttk.Treeview]) -> str:
        if event.widget.identify_region(event.x, event.y) == "cell":
            self._review()
        return "break"

    def _review(self) -> None:
        selected = self._games.selected
        come_back = partial(open_scores, self.slot, self._saver, selected)
        self.close(lambda: Review(self.slot, self._recent[selected].restore(), come_back).show())

    def _ask_to_clear(self) -> None:
        self.slot.ask(
            "Clear history",
            "Clear the history?",
            "Every past game, and so the standings, will be deleted for good.",
            on_yes=self._clear,
            on_no=partial(open_scores, self.slot, self._saver),
            closable=True,
        )

    def _clear(self) -> None:
        try:
            self._saver.clear_games()
        except Unavailable as error:
            headline = "The history could not be cleared."
            self.slot.tell(TITLE, headline, f"That is because {error}.", closable=True)
        else:
            open_scores(self.slot, self._saver)


def _when(game: GameRecord) -> str:
    then = time.localtime(game.finished_at)
    is_this_year = then.tm_year == time.localtime().tm_year
    return time.strftime(f"{then.tm_mday} %b {'%H:%M' if is_this_year else '%Y'}", then)
