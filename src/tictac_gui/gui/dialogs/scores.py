"""The Scores window: the standings, the recent games, and what can be done with them."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from ...engine.rules import Side
from ...play.results import Result, Who
from ...storage.errors import Unavailable
from ...storage.saved_ledger import SavedLedger, Scores
from ...storage.saved_window import SavedWindow
from ...words import dialogs as words
from ...words import saving, window
from ...words.languages import Language
from ...words.text import Text, number
from ..input.key_names import Key
from ..look.ttk_styles import RING, set_enabled
from .dialog import Dialog
from .slot import DialogSlot
from .table import Column, Table

ROWS_IN_VIEW, MOST_NAMES, NAME_WIDTH = 10, 500, 160
STANDINGS = (
    Column(saving.NAME, 196),
    *(Column(title, 60, "center") for title in (saving.WINS, saving.DRAWS, saving.LOSSES)),
)
RECENT = Column(saving.WHEN, 150), Column(words.RESULT, 280), Column(saving.WITH_HELP, 96)


def open_scores(
    slot: DialogSlot, saved: SavedWindow, export_language: Language, rows: tuple[int, int] = (0, 0)
) -> None:
    try:
        scores = saved.ledger.scores()
    except Unavailable as error:
        slot.tell(window.SCORES(), saving.NO_SCORES(), str(error), closable=True)
    else:
        ScoresWindow(slot, saved, export_language, scores, rows).show()


class ScoresWindow(Dialog):
    """Whatever it opens takes its place, and brings it back afterwards."""

    def __init__(
        self,
        slot: DialogSlot,
        saved: SavedWindow,
        export_language: Language,
        scores: Scores,
        rows: tuple[int, int],
    ) -> None:
        super().__init__(slot, window.SCORES())
        self._saved, self._export_language, self._scores = saved, export_language, scores
        self._rows = rows
        self.body.configure(padding=0)
        standings = [(str(who), *map(number, rest)) for who, *rest in scores.standings[:MOST_NAMES]]
        self._standings = self._add_table(0, words.STANDINGS, STANDINGS, standings)
        self._rename = self._add_tools(0, (f"{words.RENAME()}...", self._ask_for_name))[0]
        games = [(_when(it), self._result(it), _helped(it)) for it in scores.recent]
        self._games = self._add_table(1, words.RECENT_GAMES, RECENT, games)
        tools = self._add_tools(
            1,
            (window.REVIEW(), self._review),
            (f"{words.DELETE_GAME()}...", self._ask_to_delete),
            (f"{words.CLEAR_HISTORY()}...", self._ask_to_clear),
        )
        self.add_button(f"{words.BACK_UP()}...", self._back_up, at_left=True)
        self.add_button(f"{words.MERGE()}...", self._merge, at_left=True)
        self.add_button(f"{words.EXPORT()}...", self._export, at_left=True)
        self.add_button(window.CLOSE(), self.close, default=True)
        if games:
            self._standings.select(rows[0])
            self._games.select(rows[1])
            self._games.view.bind("<Double-Button-1>", self._on_double_click)
            self.first_focus = self._games.view
        else:
            empty = ttk.Label(self._games, text=saving.NO_GAMES(), style="Card.TLabel")
            empty.place(relx=0.5, rely=0.5, anchor="center")
            for tool in (self._rename, *tools):
                set_enabled(tool, False)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        actions = {"Enter": self._review, "Delete": self._ask_to_delete}
        if focus is self._games.view and key.chord in actions and self._scores.recent:
            actions[key.chord]()
            return True
        return super().on_key(key, focus)

    def _add_table(
        self, column: int, title: Text, columns: Sequence[Column], rows: Sequence[Sequence[str]]
    ) -> Table:
        px = self.scale.px
        heading = ttk.Label(self.body, text=title(), font=self.scale.heading)
        heading.grid(row=0, column=2 * column, sticky="w", padx=px(RING), pady=(0, px(6)))
        table = Table(
            self.body, self.theme.fonts, self.scale, columns, rows, ROWS_IN_VIEW, self._on_select
        )
        table.grid(row=1, column=2 * column, sticky="ew")
        self.body.columnconfigure(1, minsize=px(12))
        return table

    def _add_tools(self, column: int, *tools: tuple[str, Callable[[], object]]) -> list[ttk.Button]:
        row = ttk.Frame(self.body)
        row.grid(row=2, column=2 * column, sticky="w", pady=(self.scale.px(4), 0))
        buttons = [ttk.Button(row, text=label, command=command) for label, command in tools]
        for button in buttons:
            button.pack(side="left")
        return buttons

    def _on_select(self) -> None:
        self._rows = self._standings.selected, self._games.selected
        set_enabled(self._rename, not self._scores.standings[self._rows[0]].who.level)

    def _result(self, game: Result) -> str:
        fit, room = self.theme.fonts.fit, self.scale.px(NAME_WIDTH)
        x, o = (fit(str(who), room, [self.scale.body])[0] for who in game.players)
        if not game.outcome.winner:
            return words.DREW(first=x, second=o)
        winner, loser = (x, o) if game.outcome.winner is Side.X else (o, x)
        return words.BEAT(winner=winner, loser=loser)

    def _on_double_click(self, event: tk.Event[ttk.Treeview]) -> str:
        if event.widget.identify_region(event.x, event.y) == "cell":
            self._review()
        return "break"

    def _come_back(self) -> None:
        open_scores(self.slot, self._saved, self._export_language, self._rows)

    def _try(self, title: Text, work: Callable[[], str | None]) -> None:
        """`work` may return something to report."""
        try:
            headline, detail = title(), work()
        except Unavailable as error:
            headline, detail = words.NOT_DONE(), str(error)
        if detail:
            self.slot.tell(title(), headline, detail, then=self._come_back, closable=True)
        else:
            self._come_back()

    def _ask(self, title: Text, question: Text, detail: str, work: Callable[[], None]) -> None:
        on_yes = partial(self._try, title, work)
        self.slot.ask(title(), question(), detail, on_yes, on_no=self._come_back, closable=True)

    def _review(self) -> None:
        from .review import Review

        game = self._scores.recent[self._games.selected]
        self.close(lambda: Review(self.slot, game, self._come_back).show())

    def _ask_to_delete(self) -> None:
        game = self._scores.recent[self._games.selected]
        texts = words.DELETE_GAME, words.ASK_DELETE, f"{self._result(game)}\n{_when(game)}"
        self.close(partial(self._ask, *texts, partial(self._saved.delete_game, game.token)))

    def _ask_to_clear(self) -> None:
        texts = words.CLEAR_HISTORY, words.ASK_CLEAR, words.CLEAR_DETAIL()
        self.close(partial(self._ask, *texts, self._saved.clear_games))

    def _ask_for_name(self) -> None:
        from .rename import RenameForm

        old = self._scores.standings[self._standings.selected].who
        self.close(
            lambda: RenameForm(
                self.slot, old, partial(self._give_name, old), self._come_back
            ).show()
        )

    def _give_name(self, old: Who, new: Who) -> None:
        rename, sitting = partial(self._saved.rename, old, new), self._saved.sitting
        known = [*(it.who for it in self._scores.standings), *sitting.seating.people]
        is_known = any(who.key == new.key for who in known) or sitting.ledger.achievements(new)
        if new.key != old.key and is_known:
            detail = words.MERGE_PLAYERS_DETAIL(old=old, new=new)
            self._ask(words.RENAME, words.ASK_MERGE_PLAYERS, detail, rename)
        else:
            self._try(words.RENAME, rename)

    def _back_up(self) -> None:
        from ...storage.transfer import back_up
        from .choose_file import file_to_write

        self._transfer(words.BACK_UP, back_up, file_to_write(self, words.BACK_UP(), ".sqlite3"))

    def _merge(self) -> None:
        from ...storage.transfer import merge
        from .choose_file import file_to_read

        self._transfer(words.MERGE, merge, file_to_read(self, words.MERGE()))

    def _export(self) -> None:
        from ...storage.transfer import export
        from .choose_file import file_to_write

        in_language = partial(export, language=self._export_language)
        self._transfer(words.EXPORT, in_language, file_to_write(self, words.EXPORT(), ".csv"))

    def _transfer(self, title: Text, work: Callable[[SavedLedger, str], str], path: str) -> None:
        if path:
            self.close(partial(self._try, title, partial(work, self._saved.ledger, path)))


def _when(game: Result) -> str:
    then = time.localtime(game.finished_at)
    year, month, day, clock = time.strftime("%Y %m %d %H:%M", then).split()
    return words.DATE(year=year, month=month, day=day, time=clock)


def _helped(game: Result) -> str:
    return ", ".join(str(game.players[side.value]) for side in Side if side in game.helped)
