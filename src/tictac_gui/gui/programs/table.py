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
SLANTED_HEADING_HEIGHT = 56
SLANT = -27  # degrees
LONGEST_SLANTED = 94
SHORT_WORD = 62
LEAST_NAME = 120
ROW_HEIGHT = 38
LOWEST_ROW = 22  # in a table that shows all its rows
SCROLLING_ROW = 28
NAME_AT = 14
LEAST_COLUMN = 38
LEAST_POINTS = 50
COLUMN_GAP = 9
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


def _room_for_names(columns: list[Column]) -> float:
    return columns[0].middle - columns[0].width / 2 - NAME_AT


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
        self._title_font = scale.fonts.font(scale.px(11.5))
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
        return SLANTED_HEADING_HEIGHT + count * LOWEST_ROW <= box.height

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
        """The titles slant if they would otherwise leave the names too little room."""
        columns = self._columns(box.width, is_slanted=False)
        is_slanted = _room_for_names(columns) < LEAST_NAME
        if is_slanted:
            columns = self._columns(box.width, is_slanted=True)
        name_width = _room_for_names(columns)

        top = SLANTED_HEADING_HEIGHT if is_slanted else HEADING_HEIGHT
        height = (box.height - top) / max(self._in_the_first, 1)
        rows.move_to(box, min(height, ROW_HEIGHT) if height >= LOWEST_ROW else SCROLLING_ROW, top)
        rows.heading = self._heading(columns, is_slanted) if entrants else []
        cells = [self._row_of(entrant, name_width, columns) for entrant in entrants]
        rows.show(cells, entrants.index(chosen) if chosen in entrants else None)

    def _heading(self, columns: list[Column], is_slanted: bool) -> Row:
        muted = self._theme.colours.muted
        font = self._title_font
        cells = [Cell(saving.NAME(), NAME_AT, _room_for_names(columns), muted, font)]
        for title, middle, width in columns:
            if is_slanted:
                cells.append(Cell(title, middle + 4, LONGEST_SLANTED, muted, font, "e", SLANT))
            else:
                cells.append(Cell(title, middle, width, muted, font, "center"))
        return cells

    def _columns(self, width: float, is_slanted: bool) -> list[Column]:
        """Each is as wide as its title needs. The name has what is left."""
        scale = self._scale
        titles = check_titles(self._room.rules.game)
        titles += [words.POINTS()] * bool(self._room.tournament)
        columns: list[Column] = []
        right = width - BAR_ROOM
        for title in reversed(titles):
            own: float = LEAST_POINTS if title == words.POINTS() else LEAST_COLUMN
            if not is_slanted:
                title = self._in_two_lines(title)
                pixels = max(
                    scale.fonts.width(line, self._title_font) for line in title.split("\n")
                )
                own = max(own, pixels / scale.factor) + COLUMN_GAP
            columns.insert(0, Column(title, right - own / 2, own))
            right -= own
        return columns

    def _in_two_lines(self, title: str) -> str:
        """As narrow as two lines can be. A short word stays whole, even one of Japanese."""
        scale = self._scale
        if " " not in title and scale.fits(title, SHORT_WORD, self._title_font):
            return title
        width = LEAST_COLUMN
        while scale.broken(title, width, self._title_font).count("\n") > 1:
            width += 4
        return scale.broken(title, width, self._title_font)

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
