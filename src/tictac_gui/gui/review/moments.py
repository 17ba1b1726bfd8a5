"""The list of the moves that mattered."""

import tkinter as tk
from collections.abc import Callable

from ...engine.analysis import Judgement
from ...play.review import Review
from ...words import console, window
from ...words import review as words
from ...words.games import WORDS
from ..dialogs.row_list import Cell, Row, RowList
from ..look.scale import Box, Scale
from ..look.theme import Theme

ROW_HEIGHT = 33
INSET = 14
NUMBER_WIDTH = 72


class MomentList(RowList):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        scale: Scale,
        box: Box,
        review: Review,
        on_move: Callable[[int], object],
    ) -> None:
        super().__init__(parent, theme, scale, box, ROW_HEIGHT, self._choose)
        self._review = review
        self._on_move = on_move
        self._label_width = box.width - NUMBER_WIDTH - INSET
        self._numbers: list[int | None] = []  # of each row's move

    def render(self) -> None:
        review = self._review
        moments = review.moves_that_mattered()
        rows = [self._row_of(judgement) for judgement in moments]
        self._numbers = [judgement.number for judgement in moments]
        if not review.verdicts.is_whole:  # the earlier moves are still to come
            self._insert(rows, 0, self._remark(window.THINKING()))
        elif not moments:
            self._insert(rows, 0, self._remark(console.NO_MISTAKE()))

        selected = self._numbers.index(review.number) if review.number in self._numbers else None
        self.show(rows, selected)

    def _insert(self, rows: list[Row], index: int, row: Row) -> None:
        rows.insert(index, row)
        self._numbers.insert(index, None)

    def _row_of(self, judgement: Judgement) -> Row:
        result = self._review.result
        side = judgement.move.side
        label = WORDS[result.game].label(judgement.finding)
        if judgement is self._review.turning_point():
            label = f"{words.TURNING_POINT()} · {label}"
        number = f"{judgement.number}. {result.symbols[side.value]}"
        ink = self._colours.side(side).strong
        bold = self._scale.body._replace(weight="bold")
        return [Cell(number, INSET, NUMBER_WIDTH - INSET, ink, bold), self._label(label)]

    def _label(self, text: str) -> Cell:
        return Cell(text, NUMBER_WIDTH, self._label_width, self._colours.ink, self._scale.body)

    def _remark(self, text: str) -> Row:
        return [Cell(text, INSET, self._label_width, self._colours.muted, self._scale.body)]

    def _choose(self, index: int) -> None:
        if number := self._numbers[index]:
            self._on_move(number)
