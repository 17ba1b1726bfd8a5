"""A player's side of the window: their name, wins and keypad."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ..engine.rules import Side, Square
from ..words.layout import counted
from .keypad import Keypad
from .look.layout import Box
from .look.theme import Theme
from .look.ttk_styles import BODY, HEADING
from .prize import PrizeOffer
from .sitting import Session

CARD = Box(0, 0, 228, 372)
INSET = 12
INNER_WIDTH = CARD.width - 2 * INSET
FOOT = Box(INSET, 278, INNER_WIDTH, 84)


class PlayerCard(tk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        side: Side,
        on_press: Callable[[Square, Side], object],
        on_symbol: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self._theme, self._side, self._on_symbol = theme, side, on_symbol
        self.prize: PrizeOffer | None = None
        in_colour = f"{side.name}.Card.TLabel"
        self._heading = ttk.Label(self, style=in_colour, anchor="center")
        self._wins = ttk.Label(self, style="Card.TLabel", anchor="center")
        self.keypad = Keypad(self, side, on_press)
        self._turn = ttk.Label(self, style=in_colour, font=HEADING, anchor="center")
        CARD.put(self._heading, INSET, 12, INNER_WIDTH, 30)
        CARD.put(self._wins, INSET, 42, INNER_WIDTH, 24)
        CARD.put(self.keypad, INSET, 72, INNER_WIDTH, INNER_WIDTH)
        CARD.put(self._turn, *FOOT)

    def render(self, session: Session) -> None:
        theme, position = self._theme, session.game.position
        player = session.game.player(self._side)
        is_live = position.turn is self._side and not session.is_over
        outline = theme.colours.side(self._side).strong if is_live else theme.colours.card
        self.configure(
            background=theme.colours.card,
            highlightthickness=theme.px(3),
            highlightbackground=outline,
            highlightcolor=outline,
        )
        width = theme.px(INNER_WIDTH - 10)
        heading, font = theme.fit(player.name, width, HEADING, BODY, tail=f" ({player.symbol})")
        self._heading.configure(text=heading, font=font)
        level = f"{player.level.value.title()} · " if player.level else ""
        self._wins.configure(text=level + counted(player.wins, "win"))
        self.keypad.render(position, player.symbol, is_live and not player.level)
        self._turn.configure(
            text=("Thinking..." if player.level else "Your turn") if is_live else ""
        )
        self._render_prize(session.prize_winner is player)

    def _render_prize(self, is_offered: bool) -> None:
        if is_offered:
            if not self.prize:
                self.prize = PrizeOffer(self, self._theme, FOOT, self._on_symbol)
                CARD.put(self.prize, *FOOT)
            self.prize.rewrap()
        elif self.prize:
            self.prize.destroy()
            self.prize = None
