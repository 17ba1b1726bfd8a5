"""Where each part goes, for a wide window, a square one and a tall one. All are in units."""

from typing import NamedTuple

from ..look.layout import Box

CARD_HEIGHT = 336


class Stage(NamedTuple):
    width: int
    height: int
    status: Box
    remark: Box
    board: Box
    cards: tuple[Box, Box]
    tally: Box
    buttons: tuple[Box, ...]  # each has room round it for the focus ring

    def factor_for(self, width: int, height: int) -> float:
        return min(width / self.width, height / self.height)


def _column(x: float, y: float, width: float, count: int, height: float = 43) -> list[Box]:
    return [Box(x, y + index * height, width, height) for index in range(count)]


WIDE = Stage(
    width=1000,
    height=628,
    status=Box(22, 8, 956, 44),
    remark=Box(22, 52, 956, 46),
    board=Box(244, 100, 512, 512),
    cards=(Box(22, 100, 202, CARD_HEIGHT), Box(776, 100, 202, CARD_HEIGHT)),
    tally=Box(766, 436, 222, 50),
    buttons=(*_column(19, 443, 208, 4), *_column(773, 486, 208, 3)),
)
SQUARE = Stage(
    width=680,
    height=800,
    status=Box(16, 6, 648, 44),
    remark=Box(16, 50, 648, 68),
    board=Box(180, 120, 320, 320),
    cards=(Box(16, 452, 202, CARD_HEIGHT), Box(462, 452, 202, CARD_HEIGHT)),
    tally=Box(226, 446, 228, 51),
    buttons=tuple(_column(233, 497, 214, 7, height=42)),
)
TALL = Stage(
    width=480,
    height=1060,
    status=Box(12, 4, 456, 44),
    remark=Box(12, 48, 456, 90),
    board=Box(48, 140, 384, 384),
    cards=(Box(24, 536, 210, CARD_HEIGHT), Box(246, 536, 210, CARD_HEIGHT)),
    tally=Box(240, 872, 222, 50),
    buttons=(*_column(21, 879, 216, 4), *_column(243, 922, 216, 3)),
)


def stage_for(width: int, height: int) -> Stage:
    """The one that gives the largest board, among those whose text is nearly the largest."""
    factors = {stage: stage.factor_for(width, height) for stage in (WIDE, SQUARE, TALL)}
    legible = [it for it in factors if factors[it] >= min(0.85, 0.9 * max(factors.values()))]
    return max(legible, key=lambda stage: stage.board.width * factors[stage])
