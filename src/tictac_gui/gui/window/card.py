"""A player's side of the window: their name, their score and their keypad."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...engine.classic.puzzles import Topic
from ...engine.classic.rules import CENTRE, SIZE, SQUARES
from ...engine.rules import Side, Square
from ...play.sitting import Sitting
from ...words import lessons, window
from ..board.picture import cased
from ..look.fonts import Box, Font, Scale
from ..look.palettes import Palette
from ..look.styles import LIVE, NO_RING, SHOWS_O, TAKEN, WINNING
from ..look.theme import Theme
from . import captions

NAME_MIDDLE, SCORE_MIDDLE, KEYPAD_TOP, KEYPAD_SIZE, INSET = 24, 48, 64, 177, 8
PRIZE_HEIGHT, BADGE_HEIGHT = 54, 22


class Keypad(ttk.Frame):
    """It mirrors the board. Its buttons are never disabled: an illegal press must be told why."""

    def __init__(
        self,
        parent: tk.Misc,
        side: Side,
        on_press: Callable[[Square, Side], object],
        on_point: Callable[[Square | None, Side], object],
    ) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._keys: dict[Square, ttk.Button] = {}
        self._drawn: dict[Square, tuple[str, list[str]]] = {}
        for square in SQUARES:
            press, style = partial(on_press, square, side), f"{side.name}.Key.TButton"
            self._keys[square] = key = ttk.Button(self, command=press, style=style, takefocus=False)
            key.state([NO_RING])
            key.place(
                relx=square[1] / SIZE, rely=square[0] / SIZE, relwidth=1 / SIZE, relheight=1 / SIZE
            )
            key.bindtags((*key.bindtags(), f"Keys{side.name}"))
        listen = partial(self.bind_class, f"Keys{side.name}")
        listen("<Enter>", lambda event: on_point(self.square_of(event.widget), side))
        listen("<Leave>", lambda _: on_point(None, side))
        listen("<FocusIn>", lambda event: self._make_tab_stop(event.widget))
        self._tab_stop = self._keys[CENTRE]
        self._make_tab_stop(self._tab_stop)

    def square_of(self, widget: tk.Misc) -> Square | None:
        return next((square for square, key in self._keys.items() if key is widget), None)

    def focus_on(self, square: Square | None = None) -> None:
        """Squares beyond the edge are ignored. With none given, go back to the last one."""
        if key := self._keys.get(square) if square else self._tab_stop:
            key.focus_set()

    def render(self, sitting: Sitting, letters: str, is_live: bool) -> None:
        meanings, symbols = sitting.position.keypad(sitting.picked), sitting.symbols
        for (square, key), letter in zip(self._keys.items(), letters, strict=True):
            _, owner, is_free, is_winning = meanings[square]
            mark = cased(symbols[owner.value], upper=is_winning) if owner else ""
            flags = {TAKEN: not is_free, LIVE: is_live and is_free}
            flags |= {SHOWS_O: owner is Side.O, WINNING: is_winning}
            text = letter.strip() if is_free else mark
            face = text, [it if is_on else f"!{it}" for it, is_on in flags.items()]
            if face != (was := self._drawn.get(square, ("", []))):
                self._drawn[square] = face
                key.state(face[1])
                if text != was[0]:
                    key.configure(text=text)

    def _make_tab_stop(self, key: tk.Misc) -> None:
        """Tab stops once on each keypad; the arrows move within it."""
        if isinstance(key, ttk.Button) and not (key is self._tab_stop and key["takefocus"]):
            self._tab_stop.configure(takefocus=False)
            key.configure(takefocus=True)
            self._tab_stop = key


class _CardFace(NamedTuple):
    """All that the card draws round its keypad."""

    name: tuple[str, Font]
    score: tuple[str, Font]
    turn: str
    prize: str
    badge: str
    is_framed: bool
    colours: Palette


class PlayerCard(tk.Canvas):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        side: Side,
        on_press: Callable[[Square, Side], object],
        on_point: Callable[[Square | None, Side], object],
        on_prize: Callable[[], object],
    ) -> None:
        super().__init__(parent, highlightthickness=0, borderwidth=0, takefocus=False)
        self._theme, self._side = theme, side
        self._face: _CardFace | None = None
        self.keypad = Keypad(self, side, on_press, on_point)
        self._prize = ttk.Button(self, command=on_prize, style="Prize.Card.TButton")

    def lay_out(self, box: Box, scale: Scale) -> None:
        self._box, self._scale, self._face = box, scale, None
        scale.put(self, box)
        size = 3 * scale.px(KEYPAD_SIZE / 3)
        self.keypad.place(relx=0.5, anchor="n", y=scale.px(KEYPAD_TOP), width=size, height=size)

    def render(self, sitting: Sitting, letters: str) -> None:
        side, scale, fit = self._side, self._scale, self._theme.fonts.fit
        who, symbol = sitting.seating.who(side), sitting.symbols[side.value]
        is_live = sitting.position.turn is side and not sitting.is_over
        room = scale.px(self._box.width - 2 * INSET)
        scores = captions.score(sitting, side)
        fitting = (it for it in scores if self._theme.fonts.width(it, scale.small) <= room)
        face = _CardFace(
            name=fit(
                who.short_name, room, [scale.heading, scale.body], lambda it: f"{it} ({symbol})"
            ),
            score=fit(next(fitting, scores[-1]), room, [scale.body, scale.small]),
            turn=(window.THINKING() if who.level else window.YOUR_TURN()) if is_live else "",
            prize=window.CHOOSE_SYMBOL() if sitting.prize_winner is side else "",
            badge=lessons.BADGE() if Topic.TEST.value in sitting.ledger.notes(who) else "",
            is_framed=is_live or bool(sitting.match and sitting.match.winner is side),
            colours=self._theme.colours,
        )
        if face != self._face:
            self._face = face
            self._draw(face)
        self.keypad.render(sitting, letters, is_live and not who.level)

    def _draw(self, face: _CardFace) -> None:
        scale, px, colours = self._scale, self._scale.px, face.colours
        _, _, width, height = scale.pixels(self._box)
        edge, middle, strong = (
            px(3) if face.is_framed else 1,
            width // 2,
            colours.side(self._side).strong,
        )
        self.delete("all")
        self.configure(background=strong if face.is_framed else colours.edge)
        self.create_rectangle(edge, edge, width - edge, height - edge, fill=colours.card, width=0)
        bottom = self._box.height - (BADGE_HEIGHT + INSET if face.badge else 0)
        foot = (KEYPAD_TOP + KEYPAD_SIZE + bottom) / 2
        for y, (text, font), ink in (
            (NAME_MIDDLE, face.name, strong),
            (SCORE_MIDDLE, face.score, colours.muted),
            (foot, (face.turn, scale.heading), strong),
        ):
            self.create_text(middle, px(y), text=text, font=font, fill=ink)
        if face.badge:
            draw_badge(self, middle, px(bottom + BADGE_HEIGHT / 2 - 2), scale.small, self._theme)
        if face.prize:
            self._prize.configure(text=face.prize)
            length = self._box.width - 2 * INSET - 8
            scale.put(self._prize, Box(INSET + 4, foot - PRIZE_HEIGHT / 2, length, PRIZE_HEIGHT))
        else:
            self._prize.place_forget()


def draw_badge(canvas: tk.Canvas, x: int, y: int, font: Font, theme: Theme) -> None:
    """Words on a ribbon, which nobody can take for a symbol."""
    words, colours = lessons.BADGE(), theme.colours
    down = round(0.6 * theme.fonts.metric(font, "linespace"))
    across = theme.fonts.width(words, font) // 2 + 2 * down
    right = (across, -down), (across - down, 0), (across, down)
    outline = [(x + sign * a, y + sign * b) for sign in (1, -1) for a, b in right]
    canvas.create_polygon(outline, fill=colours.good)
    canvas.create_text(x, y, text=words, font=font, fill=colours.on_strong)
