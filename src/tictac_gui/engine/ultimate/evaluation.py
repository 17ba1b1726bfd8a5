"""How good a position looks without looking ahead. It is a very small neural network.

There are 64 voters. Every fact about every small board (see `features.py`) pushes each voter some
way up or down, and so does the board that the side on turn was sent to. A voter then casts a vote
that grows with its total, up to a limit. The position's value is the sum of the votes. Because of
the limit, one voter can care for something like "two boards of the top row, and a chance in the
third", which no plain sum of boards could.

A move changes one small board, so the search keeps the totals, and only swaps that board's pushes.
To make that quick, the 64 numbers are packed side by side into one long int, 16 bits each. Adding
two such ints adds all 64 pairs at once. It is all whole numbers, so every machine agrees.
"""

from functools import cache
from zlib import adler32

from .features import FEATURE_COUNT, features

VOTERS = 64
REACH = 48  # how far a total's high byte can lean from its middle before the vote stops growing
WEIGHT_UNIT = 32  # what 1 in the file of weights adds to a total

# Each total starts half way up its 16 bits. One more on top, which has no vote, keeps the int
# within its length whatever is carried into it.
STARTING_TOTALS = sum(0x8000 << 16 * voter for voter in range(VOTERS + 1))
_LENGTH_IN_BYTES = 2 * (VOTERS + 1)
_HIGH_BYTES = slice(1, 2 * VOTERS, 2)


def _vote(high_byte: int) -> int:
    """An S-shaped curve from 1 to 255, on which 128 is no opinion."""
    lean = max(-REACH, min(high_byte - 128, REACH))
    return 128 + round(127 * lean * (2 * REACH - abs(lean)) / REACH**2)


_VOTES = bytes(_vote(high_byte) for high_byte in range(256))
_NO_OPINION = 128 * VOTERS


def value_of(totals: int) -> int:
    """The value for the side on turn. At 0 the game is even, and at 240 they score about 73%."""
    high_bytes = totals.to_bytes(_LENGTH_IN_BYTES, "little")[_HIGH_BYTES]
    votes = high_bytes.translate(_VOTES)
    # The low half of this checksum is 1 + sum(votes), and it takes a fifth of the time of `sum`.
    return (adler32(votes) & 0xFFFF) - 1 - _NO_OPINION


class Pushes(dict[int, int]):
    """What one board adds to the totals, by its state. Each is worked out when first asked for."""

    def __init__(self, first_row: int) -> None:
        self._first_row = first_row

    def __missing__(self, state: int) -> int:
        self[state] = sum([_packed_row(self._first_row + feature) for feature in features(state)])
        return self[state]


AS_IT_STANDS = [Pushes(board * FEATURE_COUNT) for board in range(9)]
WHEN_SENT_THERE = [Pushes((9 + board) * FEATURE_COUNT) for board in range(9)]


@cache
def _packed_row(number: int) -> int:
    """One row of weights. Each is read when first needed, as 900 would hold the window up."""
    weights = [int(weight) * WEIGHT_UNIT for weight in _rows()[number].split()]
    return sum(weight << 16 * voter for voter, weight in enumerate(weights))


@cache
def _rows() -> list[str]:
    from .weights import ROWS  # 170 KB, which the classic game does without

    return ROWS.splitlines()
