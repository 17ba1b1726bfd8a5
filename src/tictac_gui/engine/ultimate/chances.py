"""Each side's chance of winning a small board, by weights that `tools/fit_ultimate.py` fits.

A set of a small board's squares is the bits of an int.
"""

from functools import cache
from math import exp

from ..classic.solver import LINE_BITS, has_line

FULL = 0b111_111_111
_CORNERS, _EDGES, _CENTRE = 0b101_000_101, 0b010_101_010, 0b000_010_000

# What each of `features` adds to a side's odds: first its own, then the other side's.
OWN_WEIGHTS = (-2.467, 0.18, 0.244, 0.145, 0.689, 0.542, 0.093, 0.017, 0.14)
RIVAL_WEIGHTS = (0.347, 0.18, -0.02, -0.14, -0.015, 0.345, 0.216, 0.064, 0.359)
# A position's value is in lines of three boards won. These are in the same unit.
BOARD_WEIGHTS = (0.005, 0.012, -0.009)
TURN, FREE_CHOICE, FREE_CHOICE_PER_CLOSED_BOARD = 0.032, 0.235, -0.026


def features(mine: int, theirs: int) -> tuple[int, ...] | None:
    """What counts towards winning an open board; None if no line is left to win it with."""
    lines = [line for line in LINE_BITS if not line & theirs]
    filled = [(line & mine).bit_count() for line in lines]
    threats = len({line & ~mine for line in lines if (line & mine).bit_count() == 2})
    places = ((mine & kind).bit_count() for kind in (_CORNERS, _EDGES, _CENTRE))
    return (1, *map(filled.count, range(3)), threats > 0, threats > 1, *places) if lines else None


@cache
def chances(mine: int, theirs: int) -> tuple[float, float]:
    """Rounded, so that every machine's `exp` gives the same moves."""
    if has_line(mine) or has_line(theirs):
        return float(has_line(mine)), float(has_line(theirs))
    own, rivals = features(mine, theirs), features(theirs, mine)
    odds = _odds(own, rivals), _odds(rivals, own)
    total = odds[0] + odds[1] + 1  # the 1 is for a draw
    return round(odds[0] / total, 3), round(odds[1] / total, 3)


def _odds(own: tuple[int, ...] | None, rivals: tuple[int, ...] | None) -> float:
    if not own:
        return 0.0
    terms = *zip(OWN_WEIGHTS, own, strict=True), *zip(RIVAL_WEIGHTS, rivals or (), strict=False)
    return exp(sum(weight * count for weight, count in terms))
