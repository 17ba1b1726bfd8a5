"""The Scores window: who is ahead, and the recent games."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...engine.rules import Side
from ...play.learn.progress import has_passed
from ...play.results import Result, Standing
from ...play.review import Review
from ...storage.database import Unavailable
from ...storage.queries import Scores
from ...storage.saved_window import SavedWindow
from ...words import lessons, saving, window
from ...words.games import WORDS
from ...words.languages import number
from ..keys import Key
from ..look.scale import Size
from ..look.updating import set_states
from ..review.window import ReviewWindow
from ..timers import Action
from .dialog import Dialog
from .messages import Message, ask, tell
from .names import ask_to_rename
from .slot import DialogSlot
from .table_view import Column, TableView

MOST_NAMES = 500
NAME_WIDTH = 170
TABLE_WIDTH = 650
ROWS_SHOWN = 5


class Selection(NamedTuple):
    """A row of each table."""

    person: int = 0
    game: int = 0


def open_scores(slot: DialogSlot, saved: SavedWindow, selection: Selection | None = None) -> None:
    try:
        scores = saved.ledger.scores(saved.sitting.table.game)
    except Unavailable as error:
        tell(slot, Message(window.SCORES(), saving.NO_SCORES(), str(error)))
    else:
        ScoresWindow(slot, saved, scores, selection or Selection())


class ScoresWindow(Dialog):
    def __init__(
        self, slot: DialogSlot, saved: SavedWindow, scores: Scores, selection: Selection
    ) -> None:
        super().__init__(slot, window.SCORES(), Size(760, 610))
        self._saved = saved
        self._recent = scores.recent
        self._add_standings(scores)
        self._add_recent_games()
        self._rename = self.add_button(f"{window.RENAME()}...", self._ask_for_name, at_left=True)
        review = self.add_button(window.REVIEW(), self._review, at_left=True)
        delete = self.add_button(f"{window.DELETE_GAME()}...", self._ask_to_delete, at_left=True)
        set_states(self._rename, disabled=not self._people)
        set_states(review, disabled=not self._recent)
        set_states(delete, disabled=not self._recent)
        self._standings.select(selection.person)
        self._games.select(selection.game)
        self.show_with_close(self._games.view if self._recent else None)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        actions = {"Enter": self._review, "Delete": self._ask_to_delete}
        if focus is self._games.view and key.chord in actions and self._recent:
            actions[key.chord]()
            return True
        return super().on_key(key, focus)

    def _add_standings(self, scores: Scores) -> None:
        """Whoever has passed this game's test has a row, even if they have not played."""
        game = self._saved.sitting.table.game
        passed = {
            who.key: who for who, notes in scores.notes.items() if has_passed(notes, game.course)
        }
        played = {standing.who.key for standing in scores.standings}
        only_passed = [Standing(who, 0, 0, 0) for key, who in passed.items() if key not in played]
        self._people = (scores.standings + only_passed)[:MOST_NAMES]
        rows = []
        for who, wins, draws, losses in self._people:
            badge = lessons.BADGE() if who.key in passed else ""
            rows.append([str(who), number(wins), number(draws), number(losses), badge])
        columns = [
            Column(saving.NAME(), 250),
            Column(saving.WINS(), 76, "center"),
            Column(saving.DRAWS(), 76, "center"),
            Column(saving.LOSSES(), 76, "center"),
            Column("", 172, "center"),
        ]
        self._standings = self._add_table(f"{window.STANDINGS()} · {WORDS[game].name()}", columns)
        self._standings.fill(rows, ROWS_SHOWN, is_large=True)

    def _add_recent_games(self) -> None:
        columns = [
            Column(saving.WHEN(), 160),
            Column(window.RESULT(), 360),
            Column(saving.WITH_HELP(), 130),
        ]
        rows = [[_when(game), self._result(game), _helped(game)] for game in self._recent]
        self._games = self._add_table(window.RECENT_GAMES(), columns, gap=12)
        self._games.fill(rows, ROWS_SHOWN)
        if rows:
            self._games.view.bind("<Double-Button-1>", self._on_double_click)
        else:
            empty = ttk.Label(self._games, text=saving.NO_GAMES(), style="Card.TLabel")
            empty.place(relx=0.5, rely=0.55, anchor="center")

    def _add_table(self, title: str, columns: Sequence[Column], gap: int = 0) -> TableView:
        self.add_label(title, self.scale.heading, TABLE_WIDTH, above=gap, below=4)
        table = TableView(self, columns, self._on_select)
        table.pack(fill="x")
        return table

    def _on_select(self) -> None:
        set_states(self._rename, disabled=self._people[self._standings.selected].who.opponent)

    def _result(self, result: Result) -> str:
        x, o = (
            self.scale.fit(str(who), NAME_WIDTH, self.scale.body).text for who in result.players
        )
        if result.outcome.winner is Side.X:
            return window.BEAT(winner=x, loser=o)
        if result.outcome.winner is Side.O:
            return window.BEAT(winner=o, loser=x)
        return window.DREW(first=x, second=o)

    def _on_double_click(self, event: tk.Event[ttk.Treeview]) -> str:
        if event.widget.identify_region(event.x, event.y) == "cell":
            self._review()
        return "break"

    def _step_aside(self, open_other: Action) -> None:
        """Let another window take its place, and come back afterwards."""
        selection = Selection(self._standings.selected, self._games.selected)
        self.slot.when_free(ScoresWindow, partial(open_scores, self.slot, self._saved, selection))
        self.close(open_other)

    def _review(self) -> None:
        result = self._recent[self._games.selected]
        self._step_aside(partial(ReviewWindow, self.slot, self._saved, Review(result)))

    def _ask_to_delete(self) -> None:
        game = self._recent[self._games.selected]
        detail = f"{self._result(game)}\n{_when(game)}"
        question = Message(window.DELETE_GAME(), window.ASK_DELETE(), detail)
        delete = partial(self._saved.delete_game, game.token)
        self._step_aside(partial(ask, self.slot, question, delete))

    def _ask_for_name(self) -> None:
        old = self._people[self._standings.selected].who
        self._step_aside(partial(ask_to_rename, self.slot, self._saved.sitting, old))


def _when(result: Result) -> str:
    then = time.localtime(result.finished_at)
    year, month, day, clock = time.strftime("%Y %m %d %H:%M", then).split()
    return window.DATE(year=year, month=month, day=day, time=clock)


def _helped(result: Result) -> str:
    return ", ".join(str(result.players[side.value]) for side in Side if side in result.helped)
