"""One program's side of the Tournament window: its faults on a board, and its games."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import NamedTuple

from ...engine.game import Game
from ...engine.rules import Side, Square
from ...programs.entrants import Entrant, FaultReport, PlayedGame, history_of
from ...programs.faults import Cause, Fault
from ...words import people
from ...words import programs as words
from ...words.languages import number
from ..board.boards import BOARDS
from ..board.picture import Picture
from ..dialogs.row_list import Cell, Row, RowList
from ..look.scale import Box, Scale
from ..look.theme import Theme
from ..look.updating import update
from ..timers import nothing

NAME = Box(600, 100, 320, 30)
HEADING = Box(600, 130, 320, 24)
BOARD = Box(600, 157, 126, 126)
REPORT = Box(736, 155, 184, 132)
LIST_HEADING = Box(600, 290, 320, 26)
LIST = Box(600, 317, 320, 160)
ROW_HEIGHT = 32
INSET = 12


class Item(NamedTuple):
    """A row of the list: a fault, the shortest loss, or a game."""

    label: str
    remark: str
    side: Side
    squares: tuple[Square, ...]
    rival: str
    heading: str
    fault: Fault | None


class Details:
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        scale: Scale,
        game: Game,
        on_choose: Callable[[int], object],
    ) -> None:
        self.items: list[Item] = []
        self._theme = theme
        self._scale = scale
        self._game = game
        self._name = ttk.Label(parent, font=scale.heading)
        self._heading = ttk.Label(parent)
        self._board = BOARDS[game](parent, theme, nothing, nothing)
        self._report = tk.Canvas(parent, background=theme.colours.page, highlightthickness=0)
        list_heading = ttk.Label(
            parent, text=words.GAMES(), font=scale.body._replace(weight="bold")
        )
        self.list = RowList(parent, theme, scale, LIST, ROW_HEIGHT, on_choose)
        self._board.lay_out(BOARD, scale)
        scale.put(self._name, NAME)
        scale.put(self._heading, HEADING)
        scale.put(self._report, REPORT)
        scale.put(list_heading, LIST_HEADING)

    def render(self, entrant: Entrant | None, chosen: int, remark: str) -> None:
        """Show one of its items, or where there is none the remark."""
        scale = self._scale
        self.items = _items_of(entrant) if entrant else []
        item = self.items[chosen] if chosen < len(self.items) else None
        name = scale.fit(entrant.name if entrant else "", NAME.width, scale.heading)
        heading = scale.fit(
            item.heading if item else remark, HEADING.width, scale.body, scale.small
        )
        update(self._name, text=name.text)
        update(self._heading, text=heading.text, font=heading.font)
        history = history_of(self._game, item.squares if item else ())
        self._board.render(Picture(history.position, last_move=history.last_square))
        self._write_report(item.fault if item else None)
        self.list.show([self._row_of(each) for each in self.items], chosen if item else None)

    def _row_of(self, item: Item) -> Row:
        colours = self._theme.colours
        font = self._scale.body
        ink = colours.error if item.fault else colours.muted
        label = Cell(item.label, INSET, 205, colours.ink, font)
        return [label, Cell(item.remark, LIST.width - INSET - 4, 86, ink, font, "e")]

    def _write_report(self, fault: Fault | None) -> None:
        """The place, its code and the error, as far as there is room."""
        scale = self._scale
        colours = self._theme.colours
        self._report.delete("all")
        if not fault:
            return
        parts = [(str(fault), colours.error), (fault.last_words, colours.muted)]
        if fault.place:
            code = scale.fit(fault.place.source, 1.6 * REPORT.width, scale.small).text
            parts = [(str(fault.place), colours.ink), (code, colours.muted), *parts]
        top = 0
        for text, ink in parts:
            if text := self._as_much_as_fits(text, scale.px(REPORT.height) - top):
                item = self._report.create_text(
                    1, top, text=text, font=scale.small, fill=ink, anchor="nw"
                )
                top = self._report.bbox(item)[3] + scale.px(2)

    def _as_much_as_fits(self, text: str, pixels: int) -> str:
        scale = self._scale
        room = max(0, pixels) // self._theme.fonts.metric(scale.small, "linespace")
        width = REPORT.width - 4
        lines = [
            part
            for line in text.splitlines()
            for part in scale.broken(line, width, scale.small).split("\n")
        ]
        return "\n".join(scale.fit(line, width, scale.small).text for line in lines[:room])


def _items_of(entrant: Entrant) -> list[Item]:
    items = [_fault_item(report) for report in entrant.reports]
    if entrant.proof and entrant.proof.loss:
        squares, side, fault = entrant.proof.loss
        label = words.SHORTEST_LOSS()
        heading = words.FAILS_HERE(symbol=side.name) if fault else label
        items.append(
            Item(label, words.MOVES(len(squares)), side, squares, people.PLAYER(), heading, fault)
        )
    return items + [_game_item(played, entrant) for played in list(entrant.games)]


def _fault_item(report: FaultReport) -> Item:
    fault = report.fault
    label = str(fault.place or fault).splitlines()[0]
    heading = words.FORFEIT() if fault.cause is Cause.TOO_OFTEN_SLOW else report.heading()
    remark = f"× {number(report.games)}" if report.games else ""
    return Item(label, remark, report.side, report.squares, people.PLAYER(), heading, fault)


def _game_item(played: PlayedGame, entrant: Entrant) -> Item:
    side = played.side_of(entrant)
    rival = played.players[side.other.value].name
    label = words.AGAINST(name=rival, symbol=side.name)
    if side in played.forfeited_by:
        return Item(label, words.FORFEIT(), side, played.squares, rival, label, played.fault)
    if played.winner is side:
        remark = words.WON()
    else:
        remark = words.LOST() if played.winner else words.DRAWN()
    return Item(label, remark, side, played.squares, rival, label, None)
