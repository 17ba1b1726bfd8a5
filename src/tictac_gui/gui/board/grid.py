"""The measurements of a board on the screen, and how large its marks can be."""

from typing import NamedTuple

from ...engine.classic.rules import SIZE, SQUARES
from ...engine.rules import Square
from ..look.fonts import Font, Fonts

# How far the middle of a letter is above its baseline, in ems.
_CAPITAL_MIDDLE, _LOWERCASE_MIDDLE = 0.365, 0.275
_TALL_LOWERCASE = "bdfhikltß"
# These are shares of a square's side.
_LETTER_EM, _WINNING_LETTER_EM, _SIGN_EM, _WINNING_SIGN_EM = 0.8, 0.85, 0.58, 0.72
_NOTE_EM, _WIDEST, _MOST_OFF_CENTRE = 0.26, 0.74, 0.035


class Glyph(NamedTuple):
    font: Font
    baseline: int  # below the top of its square
    ascent: int


class Grid(NamedTuple):
    side: int
    rule: int

    @property
    def size(self) -> int:
        return SIZE * self.side + (SIZE - 1) * self.rule

    def corner(self, square: Square) -> tuple[int, int]:
        return square[1] * (self.side + self.rule), square[0] * (self.side + self.rule)

    def square_at(self, x: int, y: int) -> Square | None:
        pitch = self.side + self.rule
        square = (y + self.rule // 2) // pitch, (x + self.rule // 2) // pitch
        return square if square in SQUARES and min(x, y) >= 0 and max(x, y) < self.size else None

    def sign_font(self, fonts: Fonts) -> Font:
        return fonts.font(self.side * _NOTE_EM, "bold", fonts.mark_family)

    def glyph(self, fonts: Fonts, character: str, *, is_winning: bool) -> Glyph:
        """The largest that fits, near the middle. A line of a Text holds its font's full height."""
        is_short = character.islower() and character not in _TALL_LOWERCASE
        middle = _LOWERCASE_MIDDLE if is_short else _CAPITAL_MIDDLE
        if is_winning:
            em = self.side * (_WINNING_LETTER_EM if character.isupper() else _WINNING_SIGN_EM)
        else:
            em = self.side * (_LETTER_EM if is_short else _SIGN_EM)
        while True:
            font = fonts.font(em, "bold", fonts.mark_family)
            ascent, descent = fonts.metric(font, "ascent"), fonts.metric(font, "descent")
            excess = max(
                (ascent + descent) / self.side,
                (ascent - em * middle) / (self.side * (0.5 + _MOST_OFF_CENTRE)),
                fonts.width(character, font) / (self.side * _WIDEST),
            )
            if excess <= 1 or em < 4:
                centred = round(self.side / 2 + em * middle)
                return Glyph(font, min(max(centred, ascent), self.side - descent), ascent)
            em = min(em / excess, em - 1)
