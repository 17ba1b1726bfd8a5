"""Where each part of the main window goes, in a wide, a square and a tall one."""

from typing import NamedTuple

from ..look.scale import Box, Size


class Arrangement(NamedTuple):
    size: Size
    status: Box
    remark: Box
    board: Box
    cards: tuple[Box, Box]
    # These have room round them for the focus ring.
    games: Box  # for a switch to each
    opponents: Box
    buttons: tuple[Box, ...]


WIDE = Arrangement(
    size=Size(1000, 628),
    status=Box(244, 8, 512, 48),
    remark=Box(22, 56, 956, 44),
    board=Box(244, 100, 512, 512),
    cards=(Box(22, 100, 202, 366), Box(776, 100, 202, 366)),
    games=Box(19, 9, 208, 46),
    opponents=Box(773, 9, 208, 46),
    buttons=(*Box(19, 474, 208, 141).rows(3), *Box(773, 474, 208, 141).rows(3)),
)
SQUARE = Arrangement(
    size=Size(640, 586),
    status=Box(10, 50, 620, 44),
    remark=Box(10, 96, 620, 70),
    board=Box(166, 168, 308, 308),
    cards=(Box(10, 168, 150, 308), Box(480, 168, 150, 308)),
    games=Box(7, 4, 300, 44),
    opponents=Box(333, 4, 300, 44),
    buttons=(*Box(7, 484, 626, 47).columns(3), *Box(7, 531, 626, 47).columns(3)),
)
TALL = Arrangement(
    size=Size(480, 1076),
    status=Box(24, 58, 432, 44),
    remark=Box(12, 102, 456, 90),
    board=Box(48, 192, 384, 384),
    cards=(Box(24, 588, 210, 342), Box(246, 588, 210, 342)),
    games=Box(21, 6, 216, 46),
    opponents=Box(243, 6, 216, 46),
    buttons=(*Box(21, 937, 216, 132).rows(3), *Box(243, 937, 216, 132).rows(3)),
)


def arrangement_for(room: Size) -> Arrangement:
    """The one that gives the largest board, among those whose text is nearly the largest."""
    factors = {stage: stage.size.factor_within(room) for stage in (WIDE, SQUARE, TALL)}
    least_factor = min(0.85, 0.9 * max(factors.values()))
    legible = [stage for stage, factor in factors.items() if factor >= least_factor]
    return max(legible, key=lambda stage: stage.board.width * factors[stage])
