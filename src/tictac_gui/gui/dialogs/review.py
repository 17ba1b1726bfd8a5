"""The Review window: a finished game, move by move, and another try at each mistake."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...engine.classic.coach import explain, judge
from ...engine.classic.puzzles import refutation
from ...engine.classic.rules import SQUARES
from ...engine.history import Move
from ...engine.rules import Square
from ...play.results import Result
from ...words import coaching, lessons, window
from ...words import dialogs as words
from ...words.text import paragraph
from ..board.findings import picture_of, picture_of_answer, pictures_of_try, with_advice
from ..board.picture import Picture, Tone
from ..board.puzzle_board import PuzzleBoard
from ..input.focus import last_focus
from ..input.key_names import Key
from ..look.layout import Box
from ..look.ttk_styles import RING, set_enabled
from .dialog import Dialog
from .slot import DialogSlot
from .table import Column, Table

BOARD_SIZE, GAP, LINES_OF_TEXT = 336, 20, 3
COLUMNS = Column(window.MOVE, 70), Column(words.SQUARE, 160), Column(words.NOTE, 220)
WIDTH = BOARD_SIZE + GAP + sum(column.width for column in COLUMNS)


class Review(Dialog):
    def __init__(
        self, slot: DialogSlot, game: Result, on_close: Callable[[], object] | None = None
    ) -> None:
        super().__init__(slot, window.REVIEW(), on_close=on_close)
        self._game, self._moves = game, game.history.played
        self._judgements = list(map(judge, self._moves))
        px, body = self.scale.px, self.body
        body.configure(padding=(px(RING), 0, 0, 0))

        rows = [self._row(index) for index in range(len(self._moves))]
        self._table = Table(
            body, self.theme.fonts, self.scale, COLUMNS, rows, len(SQUARES), self._show_move
        )
        self._table.grid(row=0, column=1, sticky="nsew")
        self._headline = ttk.Label(body, font=self.scale.heading, width=1)
        self._headline.grid(row=1, columnspan=2, sticky="ew", pady=(px(12), px(4)))
        self._lesson = ttk.Label(body, width=1, anchor="nw", wraplength=px(WIDTH))
        self._lesson.grid(row=2, columnspan=2, sticky="nsew")
        self._board = PuzzleBoard(body, self.theme, self._answer)
        self._board.lay_out(Box(0, RING, BOARD_SIZE, BOARD_SIZE), self.scale)
        body.columnconfigure(0, minsize=px(BOARD_SIZE + GAP))
        body.rowconfigure(0, minsize=px(BOARD_SIZE + 2 * RING))
        line = self.theme.fonts.metric(self.scale.body, "linespace")
        body.rowconfigure(2, minsize=LINES_OF_TEXT * line + px(2))

        self._back = self.add_button(words.BACK(), lambda: self._step(-1), at_left=True)
        self._next = self.add_button(lessons.NEXT(), lambda: self._step(1), at_left=True)
        self._retry = self.add_button(lessons.TRY_AGAIN(), self._try_again)
        self._reveal = self.add_button(lessons.SHOW_ME(), self._show_move)
        self.add_button(window.CLOSE(), self.close, default=True)
        self.first_focus = self._table.view

        self._table.select(next((at for at, it in enumerate(self._judgements) if it.is_mistake), 0))
        self._show_move()  # the table reports a selection only once it is on screen

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        steps = {"Left": -1, "Right": 1, "Home": -len(self._moves), "End": len(self._moves)}
        if self._board.takes(key, has_focus=focus is self._board):
            return True
        if key.chord in steps:
            self._step(steps[key.chord])
            return True
        return super().on_key(key, focus)

    def _row(self, index: int) -> tuple[str, ...]:
        move, note = self._moves[index], words.VERDICTS.get(self._judgements[index].verdict, str)
        symbol = self._game.symbols[move.side.value]
        return f"{index + 1}. {symbol}", coaching.square_name(move.square), note()

    def _step(self, distance: int) -> None:
        self._table.select(self._table.selected + distance)

    def _show_move(self) -> None:
        index = self._table.selected
        move, judgement, symbols = self._moves[index], self._judgements[index], self._game.symbols
        lesson = coaching.verdict(move, judgement)
        if better := judgement.better:
            # The two moves side by side, on the board as it was before either.
            tone = Tone.LOSS if judgement.is_mistake else Tone.POINTED
            caption = coaching.MISTAKE_CAPTION if judgement.is_mistake else coaching.PLAYED_CAPTION
            picture = with_advice(Picture(move.before, symbols), better, coaching.BETTER_CAPTION())
            picture = picture.noting(move.square, tone=tone, caption=caption(), threat=None)
            picture = picture._replace(position=move.after)
            lesson += f"\n{coaching.suggestion(better)}"
        else:
            picture = picture_of(move, symbols)
        self._board.show([picture])
        who, symbol = self._game.players[move.side.value], symbols[move.side.value]
        self._say(words.MOVE_BY(number=index + 1, player=who.label(symbol)), lesson)
        set_enabled(self._back, index > 0)
        set_enabled(self._next, index < len(self._moves) - 1)
        self._offer(retry=judgement.is_mistake, reveal=False)

    def _try_again(self) -> None:
        move, symbols = self._moves[self._table.selected], self._game.symbols
        self._board.show([Picture(move.before, symbols)], is_asking=True)
        self._say(words.FIND_BETTER(symbol=symbols[move.side.value]), "")
        self._board.focus_set()
        self._offer(retry=False, reveal=True)

    def _answer(self, square: Square) -> None:
        move = Move(self._moves[self._table.selected].before, square)
        judgement, symbols = judge(move), self._game.symbols
        if judgement.is_mistake:
            moves = [move, *refutation(move.after)]
            self._board.show(pictures_of_try(moves, symbols))
            self._lesson.configure(text=coaching.verdict(move, judgement))
            self._retry.focus_set()
        else:
            advice = explain(move.before, square)
            self._board.show([picture_of_answer(move, symbols)])
            why = coaching.verdict(move, judgement) if judgement.better else coaching.reason(advice)
            self._lesson.configure(text=paragraph(lessons.RIGHT(), why))
            self._table.view.focus_set()
        self._offer(retry=True, reveal=True)

    def _say(self, headline: str, lesson: str) -> None:
        fitted, _ = self.theme.fonts.fit(headline, self.scale.px(WIDTH), [self.scale.heading])
        self._headline.configure(text=fitted)
        self._lesson.configure(text=lesson)

    def _offer(self, *, retry: bool, reveal: bool) -> None:
        set_enabled(self._retry, retry)
        set_enabled(self._reveal, reveal)
        if isinstance(focus := last_focus(self), ttk.Button) and focus.instate(["disabled"]):
            self._table.view.focus_set()
