"""The table of programs. With no card beside it, a long one goes on in the card's place."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...programs.card import Verdict
from ...programs.classroom import Classroom
from ...programs.entrants import Entrant
from ...programs.report import SIGNS
from ...programs.tables import check_cells, check_titles, points_text
from ...words import programs as words
from ...words import saving
from ..dialogs.row_list import Cell, Row, RowList
from ..look.palettes import Palette
from ..look.scale import Box, Scale
from ..look.theme import Theme

HEADING_HEIGHT = 42
ROW_HEIGHT = 38
LOWEST_ROW = 25
NAME_AT = 14
LEAST_COLUMN = 40
LEAST_POINTS = 48
COLUMN_GAP = 8
BAR_ROOM = 16
GAP = 16


class Column(NamedTuple):
    title: str
    middle: float
    width: float


def ink_of(verdict: Verdict | None, colours: Palette) -> str:
    if not verdict:
        return colours.muted
    return colours.error if verdict is Verdict.NO else colours.good


class ClassTable:
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        scale: Scale,
        room: Classroom,
        on_choose: Callable[[Entrant], object],
    ) -> None:
        self.entrants: list[Entrant] = []
        self._theme = theme
        self._scale = scale
        self._room = room
        self._on_choose = on_choose
        self._in_the_first = 0  # rows
        anywhere = Box(0, 0, 100, 100)
        self.list = RowList(parent, theme, scale, anywhere, ROW_HEIGHT, self._choose)
        self._second = RowList(
            parent,
            theme,
            scale,
            anywhere,
            ROW_HEIGHT,
            lambda row: self._choose(self._in_the_first + row),
        )
        self.list.configure(takefocus=True)

    @staticmethod
    def has_room_for(count: int, box: Box) -> bool:
        return HEADING_HEIGHT + count * LOWEST_ROW <= box.height

    def render(self, box: Box, chosen: Entrant | None, *, is_in_two: bool) -> None:
        entrants = self.entrants = self._room.rows()
        self._in_the_first = (len(entrants) + 1) // 2 if is_in_two else len(entrants)
        if is_in_two:
            box = box._replace(width=(box.width - GAP) / 2)
            self._fill(
                self._second,
                box._replace(x=box.x + box.width + GAP),
                entrants[self._in_the_first :],
                None,
            )
        else:
            self._second.place_forget()
        self._fill(self.list, box, entrants[: self._in_the_first], chosen)

    def _choose(self, row: int) -> None:
        self._on_choose(self.entrants[row])

    def _fill(
        self, rows: RowList, box: Box, entrants: Sequence[Entrant], chosen: Entrant | None
    ) -> None:
        scale = self._scale
        height = (box.height - HEADING_HEIGHT) / max(self._in_the_first, 1)
        rows.move_to(box, min(max(height, LOWEST_ROW), ROW_HEIGHT), HEADING_HEIGHT)
        columns = self._columns(box.width)
        name_width = columns[0].middle - columns[0].width / 2 - NAME_AT

        muted = self._theme.colours.muted
        font = scale.fonts.font(scale.px(11.5))
        titles = [
            Cell(each.title, each.middle, each.width, muted, font, "center") for each in columns
        ]
        rows.heading = (
            [Cell(saving.NAME(), NAME_AT, name_width, muted, font), *titles] if entrants else []
        )
        cells = [self._row_of(entrant, name_width, columns) for entrant in entrants]
        rows.show(cells, entrants.index(chosen) if chosen in entrants else None)

    def _columns(self, width: float) -> list[Column]:
        """Each is as wide as its title needs, in two lines. The name has what is left."""
        scale = self._scale
        font = scale.fonts.font(scale.px(11.5))
        titles = check_titles(self._room.rules.game) + [words.POINTS()] * bool(
            self._room.tournament
        )
        columns: list[Column] = []
        right = width - BAR_ROOM
        for title in reversed(titles):
            needed = LEAST_COLUMN
            while scale.broken(title, needed, font).count("\n") > 1:
                needed += 4
            lines = scale.broken(title, needed, font).split("\n")
            widest = max(scale.fonts.width(line, font) for line in lines) / scale.factor
            least = LEAST_POINTS if title == words.POINTS() else LEAST_COLUMN
            own = max(least, widest) + COLUMN_GAP * (width / 450) ** 2
            columns.insert(0, Column("\n".join(lines), right - own / 2, own))
            right -= own
        return columns

    def _row_of(self, entrant: Entrant, name_width: float, columns: list[Column]) -> Row:
        """The levels are pale."""
        colours = self._theme.colours
        is_a_level = entrant.program.level is not None
        ink = colours.muted if is_a_level else colours.ink
        font = self._scale.fonts.font(self._scale.px(17), "normal" if is_a_level else "bold")

        signs = self._scale.fonts.signs(self._scale.px(19))

        texts = [(cell, ink, font) for cell in check_cells(entrant, self._room.rules.game)]
        for place, result in enumerate(entrant.card.results.values() if entrant.card else []):
            texts[place] = SIGNS[result.verdict], ink_of(result.verdict, colours), signs
        if self._room.tournament:
            texts.append((points_text(self._room.standing_of(entrant)), ink, font))

        cells = [Cell(entrant.name, NAME_AT, name_width, ink, font)]
        for (text, colour, own_font), column in zip(texts, columns, strict=True):
            cells.append(Cell(text, column.middle, column.width, colour, own_font, "center"))
        return cells
