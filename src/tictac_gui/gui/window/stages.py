"""Where each part goes, for a wide window, a square one and a tall one. All are in units."""

from typing import NamedTuple

from ..look.fonts import Box


class Stage(NamedTuple):
    width: int
    height: int
    status: Box
    remark: Box
    board: Box
    cards: tuple[Box, Box]
    # These have room round them for the focus ring.
    switches: tuple[Box, ...]  # the two games, and then the two kinds of opponent
    buttons: tuple[Box, ...]

    def factor_for(self, width: int, height: int) -> float:
        return min(width / self.width, height / self.height)


def _column(x: float, y: float, width: float, height: float, count: int) -> list[Box]:
    return [Box(x, y + index * height, width, height) for index in range(count)]


def _pair(x: float, y: float, width: float) -> list[Box]:
    return [Box(x, y, width / 2, 46), Box(x + width / 2, y, width / 2, 46)]


WIDE = Stage(
    width=1000,
    height=628,
    status=Box(244, 10, 512, 44),
    remark=Box(22, 54, 956, 46),
    board=Box(244, 100, 512, 512),
    cards=(Box(22, 100, 202, 366), Box(776, 100, 202, 366)),
    switches=(*_pair(19, 9, 208), *_pair(773, 9, 208)),
    buttons=(*_column(19, 474, 208, 47, 3), *_column(773, 474, 208, 47, 3)),
)
SQUARE = Stage(
    width=680,
    height=820,
    status=Box(16, 10, 648, 44),
    remark=Box(16, 54, 648, 68),
    board=Box(176, 122, 328, 328),
    cards=(Box(16, 464, 202, 342), Box(462, 464, 202, 342)),
    switches=(*_column(13, 119, 150, 46, 2), *_column(517, 119, 150, 46, 2)),
    buttons=tuple(_column(229, 461, 222, 58, 6)),
)
TALL = Stage(
    width=480,
    height=1076,
    status=Box(24, 58, 432, 44),
    remark=Box(12, 102, 456, 90),
    board=Box(48, 192, 384, 384),
    cards=(Box(24, 588, 210, 342), Box(246, 588, 210, 342)),
    switches=(*_pair(21, 6, 216), *_pair(243, 6, 216)),
    buttons=(*_column(21, 937, 216, 44, 3), *_column(243, 937, 216, 44, 3)),
)


def stage_for(width: int, height: int) -> Stage:
    """The one that gives the largest board, among those whose text is nearly the largest."""
    factors = {stage: stage.factor_for(width, height) for stage in (WIDE, SQUARE, TALL)}
    legible = [it for it in factors if factors[it] >= min(0.85, 0.9 * max(factors.values()))]
    return max(legible, key=lambda stage: stage.board.width * factors[stage])
