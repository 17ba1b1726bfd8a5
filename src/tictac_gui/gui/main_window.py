"""The main window: its layout, and one `render` that draws everything from the session."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from ..engine.rules import Side, Square
from ..engine.solver import Value, worths
from ..words.layout import counted
from . import captions
from .board import Board, Note
from .card import CARD, PlayerCard
from .commands import Command
from .input.double_clicks import guard_clicks
from .look.layout import Box
from .look.theme import Theme
from .look.ttk_styles import BODY, HEADING, SMALL, TITLE
from .sitting import Session

STAGE = Box(0, 0, 924, 604)
MARGIN = 24
TEXT_WIDTH = STAGE.width - 2 * MARGIN
BOARD_TOP, BOARD_SIZE = 104, CARD.height
BUTTON_WIDTH, BUTTON_HEIGHT = 126, 46


class MainWindow:
    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        buttons: Sequence[Command],
        run: Callable[[Command], object],
        on_press: Callable[[Square, Side | None], object],
        on_symbol: Callable[[str], object],
    ) -> None:
        self._theme, self._scale = theme, 0.0
        self._stage = stage = ttk.Frame(root)
        self.status = tk.Entry(
            stage,
            font=TITLE,
            justify="center",
            state="readonly",
            takefocus=False,
            cursor="arrow",
            borderwidth=0,
            highlightthickness=0,
        )
        self.status.bindtags((str(self.status), str(root), "all"))  # no caret or selection
        STAGE.put(self.status, MARGIN, 16, TEXT_WIDTH, 44)
        self.remark = self._add_text("TLabel", BODY, 60, 28)

        self.cards = {side: PlayerCard(stage, theme, side, on_press, on_symbol) for side in Side}
        self.board = Board(stage, theme, lambda square: on_press(square, None))
        self._draws = self._add_text("Muted.TLabel", BODY, BOARD_TOP + BOARD_SIZE + 6, 26)

        self._buttons: list[tuple[ttk.Button, Command]] = []
        left = (STAGE.width - len(buttons) * BUTTON_WIDTH) / 2
        for index, command in enumerate(buttons):
            style = "Primary.TButton" if command is buttons[-1] else "TButton"
            button = ttk.Button(
                stage, text=command.label, command=partial(run, command), style=style
            )
            STAGE.put(button, left + index * BUTTON_WIDTH, 516, BUTTON_WIDTH - 2, BUTTON_HEIGHT)
            self._buttons.append((button, command))
        self._notice = self._add_text("Error.TLabel", SMALL, 570, 26)
        guard_clicks(stage)

    def _add_text(self, style: str, font: str, y: float, height: float) -> ttk.Label:
        label = ttk.Label(self._stage, style=style, font=font, anchor="center", justify="center")
        STAGE.put(label, MARGIN, y, TEXT_WIDTH, height)
        return label

    def _lay_out(self) -> None:
        self._scale, px = self._theme.scale, self._theme.px
        self._stage.place(
            relx=0.5, rely=0.5, anchor="center", width=px(STAGE.width), height=px(STAGE.height)
        )
        # The cards take the board's exact height, so that their edges line up to the pixel.
        size = self.board.resize(px(BOARD_SIZE))
        row = {"y": px(BOARD_TOP), "height": size}
        self.board.place(row, relx=0.5, anchor="n", width=size)
        self.cards[Side.X].place(row, x=px(MARGIN), width=px(CARD.width))
        self.cards[Side.O].place(row, relx=1, x=-px(MARGIN), anchor="ne", width=px(CARD.width))

    def render(self, session: Session) -> None:
        if self._scale != self._theme.scale:
            self._lay_out()
        game, played = session.game, session.game.history.played
        self._render_status(session)
        self.remark.configure(text=captions.remark(session))
        last_move = played[-1].square if played else None
        self.board.render(game.position, game.symbols, last_move, self._notes(session))
        for card in self.cards.values():
            card.render(session)
        self._draws.configure(text=counted(game.draws, "draw"))
        for button, command in self._buttons:
            button.state(["!disabled" if command.is_enabled() else "disabled"])

    def show_notice(self, notice: str) -> None:
        self._notice.configure(text=self._theme.fit(notice, self._theme.px(TEXT_WIDTH), SMALL)[0])

    def _notes(self, session: Session) -> dict[Square, Note]:
        colours, notes = self._theme.colours, {}
        if session.shades_squares:
            fills = {Value.WIN: colours.win, Value.DRAW: colours.draw, Value.LOSS: colours.loss}
            for square, worth in worths(session.game.position).items():
                notes[square] = Note(worth.value.name.lower(), fills[worth.value])
        if hint := session.hint:
            shade = notes.get(hint.square)
            words = f"hint:\n{shade.words}" if shade else "hint"
            notes[hint.square] = Note(words, colours.hint, HEADING)
        return notes

    def _render_status(self, session: Session) -> None:
        theme, position = self._theme, session.game.position
        name, tail = captions.status(session)
        text, font = theme.fit(name, theme.px(TEXT_WIDTH - 8), TITLE, HEADING, tail=tail)
        side = position.winner if session.is_over else position.turn
        self.status.configure(
            state="normal",
            font=font,
            foreground=theme.colours.side(side).strong if side else theme.colours.ink,
            readonlybackground=theme.colours.page,
        )
        self.status.delete(0, "end")
        self.status.insert(0, text)
        self.status.configure(state="readonly")
