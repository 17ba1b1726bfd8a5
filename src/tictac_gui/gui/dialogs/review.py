"""The Review window: a finished game, move by move, with its mistakes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...engine.coach import mistake_in, outlook
from ...play.game import TicTac
from ...words.layout import square_name
from ..board import Board, Note
from ..look.ttk_styles import BODY, HEADING, RING
from .dialog import Dialog, Dialogs
from .table import Column, Table

BOARD_SIZE, GAP = 288, 20
COLUMNS = (
    Column("Move", 60, "center"),
    Column("By", 44, "center"),
    Column("Square", 136),
    Column("Mistake", 176),
)
WIDTH = BOARD_SIZE + GAP + sum(column.width for column in COLUMNS)


class Review(Dialog):
    def __init__(
        self, slot: Dialogs, game: TicTac, on_close: Callable[[], object] | None = None
    ) -> None:
        super().__init__(slot, "Review", on_close=on_close)
        self._names, self._symbols = (game.player1.name, game.player2.name), game.symbols
        self._moves = moves = game.history.played
        self._mistakes = [mistake_in(move) for move in moves]
        px, body = self.theme.px, self.body

        self._table = Table(body, self.theme, COLUMNS, height=9, on_select=self._show)
        self._table.grid(row=0, column=1, sticky="nsew")
        self._headline = ttk.Label(body, font=HEADING, width=1)
        self._headline.grid(row=1, columnspan=2, sticky="ew", pady=(px(14), px(4)))
        self._lesson = ttk.Label(body, font=BODY, width=1, anchor="nw", wraplength=px(WIDTH))
        self._lesson.grid(row=2, columnspan=2, sticky="nsew")
        self._board = Board(body, self.theme)
        size = self._board.resize(px(BOARD_SIZE))
        self._board.place(x=0, y=px(RING), width=size, height=size)
        body.columnconfigure(0, minsize=size + px(GAP))
        body.rowconfigure(0, minsize=size + 2 * px(RING))
        body.rowconfigure(2, minsize=3 * self.theme.metric(BODY, "linespace") + px(4))

        self._back = self.add_button("Back", lambda: self._step(-1), at_left=True)
        self._next = self.add_button("Next", lambda: self._step(1), at_left=True)
        self.add_button("Close", self.close, default=True)
        self.first_focus = self._table.view

        self._table.fill([self._row(index) for index in range(len(moves))])
        first = next((i for i, it in enumerate(self._mistakes) if it), 0)
        self._table.select(first)
        self._show(first)  # the table reports a selection only once it is on screen

    def on_chord(self, chord: str, focus: tk.Misc) -> None:
        steps = {"Left": -1, "Right": 1, "Home": -len(self._moves), "End": len(self._moves)}
        if chord in steps:
            self._step(steps[chord])
        else:
            super().on_chord(chord, focus)

    def _row(self, index: int) -> tuple[str, ...]:
        move, mistake = self._moves[index], self._mistakes[index]
        verdict = f"threw away {mistake.thrown_away}" if mistake else ""
        return str(index + 1), self._symbols[move.side.value], square_name(move.square), verdict

    def _step(self, distance: int) -> None:
        self._table.select(max(0, min(self._table.selected + distance, len(self._moves) - 1)))

    def _show(self, index: int) -> None:
        move, mistake, colours = self._moves[index], self._mistakes[index], self.theme.colours
        notes = {}
        if mistake:
            square, reason = mistake.better
            notes[move.square] = Note("mistake", colours.loss)
            notes[square] = Note("better", colours.hint, HEADING)
            deed = f"threw away {mistake.thrown_away}"
            lesson = f"{mistake.consequence}\nBetter was the {square_name(square)}. {reason}"
        else:
            deed = "won" if move.after.winner else f"played the {square_name(move.square)}"
            lesson = outlook(move)
        self._board.render(move.after, self._symbols, move.square, notes)
        seat = move.side.value
        who, tail = f"Move {index + 1}: {self._names[seat]}", f" ({self._symbols[seat]}) {deed}"
        self._headline.configure(
            text=self.theme.fit(who, self.theme.px(WIDTH), HEADING, tail=tail)[0]
        )
        self._lesson.configure(text=lesson)
        self._back.state(["!disabled" if index else "disabled"])
        self._next.state(["disabled" if move is self._moves[-1] else "!disabled"])
