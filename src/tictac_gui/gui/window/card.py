"""A player's side of the window: their name, wins and keypad."""

import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ...engine.rules import Side, Square
from ...play.ledger import PASSED_TEST
from ...play.sitting import Sitting
from ...words import game, people, window
from ..look.fonts import Font
from ..look.layout import Box, Scale
from ..look.theme import Theme
from .keypad import Keypad

if TYPE_CHECKING:
    from .prize import PrizeOffer

NAME_MIDDLE, WINS_MIDDLE = 23, 46
KEYPAD_TOP, KEYPAD_SIZE, FOOT_TOP, FOOT_HEIGHT, INSET = 62, 171, 232, 98, 8
# The right half of a star whose radius is 1. It is drawn, since a font may not have one.
_HALF_STAR = (0, -1), (0.29, -0.4), (0.95, -0.31), (0.48, 0.15), (0.59, 0.81), (0, 0.5)


class _Face(NamedTuple):
    """All that the card draws round its keypad."""

    name: tuple[str, Font]
    wins: tuple[str, Font]
    turn: str
    has_passed: bool
    colours: tuple[str, str, str]


class PlayerCard(tk.Canvas):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        side: Side,
        on_press: Callable[[Square, Side], object],
        on_point: Callable[[Square | None, Side], object],
        on_symbol: Callable[[str], bool],
    ) -> None:
        super().__init__(parent, highlightthickness=0, borderwidth=0, takefocus=False)
        self._theme, self._side, self._on_symbol = theme, side, on_symbol
        self._face: _Face | None = None
        self.keypad = Keypad(self, side, on_press, on_point)
        self.prize: PrizeOffer | None = None

    def lay_out(self, box: Box, scale: Scale) -> None:
        self._box, self._scale, self._face = box, scale, None
        scale.put(self, box)
        size = 3 * scale.px(KEYPAD_SIZE / 3)
        self.keypad.place(relx=0.5, anchor="n", y=scale.px(KEYPAD_TOP), width=size, height=size)

    def render(self, sitting: Sitting, captions: str) -> None:
        side, scale, fit = self._side, self._scale, self._theme.fonts.fit
        who, position = sitting.seating.who(side), sitting.game.position
        is_live = position.turn is side and not sitting.is_over
        has_passed = not who.level and PASSED_TEST in sitting.ledger.achievements(who)
        room = scale.px(self._box.width - 2 * INSET - 32 * has_passed)
        symbol = sitting.game.player(side).symbol
        name = people.COMPUTER() if who.level else str(who)
        wins = game.WINS(sitting.score.wins(side))
        wins = f"{people.LEVELS[who.level]()} · {wins}" if who.level else wins
        colours = self._theme.colours
        face = _Face(
            name=fit(name, room, [scale.heading, scale.body], lambda it: f"{it} ({symbol})"),
            wins=fit(wins, room, [scale.body, scale.small]),
            turn=(window.THINKING() if who.level else window.YOUR_TURN()) if is_live else "",
            has_passed=has_passed,
            colours=(colours.card, colours.side(side).strong, colours.muted),
        )
        if face != self._face:
            self._face = face
            self._draw(face)
        self.keypad.render(position, captions, is_live and not who.level)
        self._render_prize(sitting)

    def _draw(self, face: _Face) -> None:
        px, (card, strong, muted) = self._scale.px, face.colours
        _, _, width, height = self._scale.pixels(self._box)
        edge, middle = px(3) if face.turn else 1, width // 2
        self.delete("all")
        self.configure(background=strong if face.turn else self._theme.colours.edge)
        self.create_rectangle(edge, edge, width - edge, height - edge, fill=card, width=0)
        name = self.create_text(
            middle, px(NAME_MIDDLE), text=face.name[0], font=face.name[1], fill=strong
        )
        self.create_text(middle, px(WINS_MIDDLE), text=face.wins[0], font=face.wins[1], fill=muted)
        foot = px(FOOT_TOP + FOOT_HEIGHT / 2)
        self.create_text(middle, foot, text=face.turn, font=self._scale.heading, fill=strong)
        if face.has_passed:
            x, y, radius = self.bbox(name)[2] + px(10), px(NAME_MIDDLE), px(8)
            outline = [*_HALF_STAR, *((-across, down) for across, down in reversed(_HALF_STAR))]
            points = [(x + across * radius, y + down * radius) for across, down in outline]
            self.create_polygon(points, fill=strong, tags="star")

    def _render_prize(self, sitting: Sitting) -> None:
        if sitting.prize_winner is self._side:
            if not self.prize:
                from .prize import PrizeOffer

                self.prize = PrizeOffer(self, self._theme, self._on_symbol)
            foot = Box(INSET, FOOT_TOP, self._box.width - 2 * INSET, FOOT_HEIGHT)
            self.prize.offer(foot, self._scale, sitting.game.player(self._side.other).symbol)
        elif self.prize:
            self.prize.withdraw()
