"""A tournament's table, and under it the programs that could not play."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...programs import entrants
from ...programs.entrants import Entrant, Line
from ...programs.proof import NeverLoses
from ...words import programs as words
from ..dialogs.row_list import Cell, Row, RowList
from ..look.scale import Box, Scale
from ..look.theme import Theme
from ..look.updating import update
from .desk import TournamentDesk

TABLE = Box(20, 100, 560, 429)
SHORTER_TABLE = Box(20, 100, 560, 330)  # over the list of those who could not play
INVITATION = Box(60, 230, 480, 150)
UNABLE_HEADING = Box(20, 436, 560, 26)
UNABLE = Box(20, 463, 560, 66)
ROW_HEIGHT = 33

# Where each column ends, or for the name where it begins, and how wide it is.
RANK, NAME = (36, 30), (46, 120)
NUMBERS = (214, 44), (266, 46), (328, 56), (398, 64), (462, 58), (546, 78)


class Standings:
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        scale: Scale,
        desk: TournamentDesk,
        on_choose: Callable[[Entrant, RowList], object],
    ) -> None:
        self.lines: list[Line] = []
        self._unable: list[Entrant] = []
        self._theme = theme
        self._scale = scale
        self._desk = desk
        self._on_choose = on_choose
        self.table = RowList(parent, theme, scale, TABLE, ROW_HEIGHT, self._choose_line)
        self._invitation = ttk.Label(parent, style="Card.TLabel", anchor="n", justify="center")
        bold = scale.body._replace(weight="bold")
        self._unable_heading = ttk.Label(parent, text=words.COULD_NOT_PLAY(), font=bold)
        self._unable_list = RowList(parent, theme, scale, UNABLE, ROW_HEIGHT, self._choose_unable)
        for rows in (self.table, self._unable_list):
            rows.configure(takefocus=True)

    def render(self, lines: list[Line]) -> None:
        tournament = self._desk.tournament
        self.lines = lines
        self._unable = tournament.who_could_not_play() if tournament else []
        scale = self._scale
        colours = self._theme.colours
        chosen = self._desk.chosen
        players = [line.entrant for line in self.lines]
        self.table.move_to(SHORTER_TABLE if self._unable else TABLE)
        self.table.heading = self._cells(["", *entrants.titles()[1:]], None) if self.lines else ()
        rows = [self._cells(line.cells(), line.entrant) for line in self.lines]
        self.table.show(rows, players.index(chosen) if chosen in players else None)

        if self.lines:
            self._invitation.place_forget()
        else:
            text = f"{self._desk.complaint or words.INVITATION()}\n\n{words.NO_SANDBOX()}"
            update(self._invitation, **scale.boxed(text, INVITATION))
            scale.put(self._invitation, INVITATION)

        if self._unable:
            scale.put(self._unable_heading, UNABLE_HEADING)
            self._unable_list.move_to(UNABLE)
            causes = [each.why_it_could_not_play() for each in self._unable]
            rows = [
                [Cell(cause, 12, UNABLE.width - 26, colours.error, scale.body)] for cause in causes
            ]
            self._unable_list.show(
                rows, self._unable.index(chosen) if chosen in self._unable else None
            )
        else:
            self._unable_heading.place_forget()
            self._unable_list.place_forget()

    def _cells(self, texts: list[str], entrant: Entrant | None) -> Row:
        """A row of the table, or with no entrant its titles. The levels are pale."""
        colours = self._theme.colours
        scale = self._scale
        is_a_pupils = entrant is not None and not entrant.program.level
        ink = colours.ink if is_a_pupils else colours.muted
        plain = scale.body if entrant else scale.fonts.font(scale.px(12))
        strong = plain._replace(weight="bold") if is_a_pupils else plain
        rank, name, points, wins, draws, losses, forfeits, verdict = texts
        looks = [
            (points, ink, strong),
            (wins, ink, plain),
            (draws, ink, plain),
            (losses, ink, plain),
        ]
        if entrant:
            looks.append((forfeits if entrant.forfeits else "", colours.error, plain))
        else:
            looks.append((forfeits, ink, plain))
        if entrant and entrant.proof and entrant.proof.verdict is not NeverLoses.NO:
            looks.append((verdict, colours.good, plain._replace(weight="bold")))
        elif self._desk.game.prospects:
            looks.append((verdict, ink, plain))
        cells = [Cell(rank, *RANK, colours.muted, plain, "e"), Cell(name, *NAME, ink, strong)]
        for (text, colour, font), column in zip(looks, NUMBERS, strict=False):
            cells.append(Cell(text, *column, colour, font, "e"))
        return cells

    def _choose_line(self, index: int) -> None:
        self._on_choose(self.lines[index].entrant, self.table)

    def _choose_unable(self, index: int) -> None:
        self._on_choose(self._unable[index], self._unable_list)
