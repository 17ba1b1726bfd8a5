"""The computer in Ultimate: an alpha-beta search, whose effort is counted in positions.

A position's value sums, along each line of boards, the product of a side's chances in them. So a
move changes it by that board's stake times the change in its chances, and only that is computed.
"""

from __future__ import annotations

from functools import cache
from random import Random

from ..classic.rules import LINES, SQUARES
from ..rules import Level, Side, Square, Thinking
from .chances import (
    CENTRE_BOARD,
    CORNER_BOARD,
    EDGE_BOARD,
    FREE_CHOICE,
    FULL,
    TURN,
    chances,
    has_line,
)
from .rules import UltimatePosition, joined, split

# How many positions a level visits, and the most that chance adds to a move's value.
EFFORTS = {Level.MEDIUM: (200, 0.1), Level.HARD: (40_000, 0.004), Level.PERFECT: (280_000, 0.002)}
WIN = 1000.0  # less one for each move until then
_FREE = 9  # in place of a board
_PAUSE_EVERY = 64  # positions
_HOPELESS = 0.06  # for each move still to be searched: a move so far behind is not tried
_NARROW = 1e-6

_WORTH = [(CORNER_BOARD, EDGE_BOARD, CENTRE_BOARD)[square.count(1)] for square in SQUARES]
# The other two boards of each line through a board.
_PARTNERS = [
    [[SQUARES.index(it) for it in line if it != board] for line in LINES if board in line]
    for board in SQUARES
]

# A square, the board after it for each side, what each side's chance gains, and whether it closes.
Step = tuple[int, int, int, float, float, bool]


class _Steps(dict[int, list[Step]]):
    """The moves in each small board that has been met. Quicker to ask than a cached function."""

    def __missing__(self, board: int) -> list[Step]:
        mine, theirs = board & FULL, board >> 9
        before, steps = chances(mine, theirs), []
        for square in range(9):
            if not (mine | theirs) >> square & 1:
                now = mine | 1 << square
                after, closes = chances(now, theirs), has_line(now) or now | theirs == FULL
                gains = after[0] - before[0], after[1] - before[1]
                steps.append((square, now | theirs << 9, theirs | now << 9, *gains, closes))
        self[board] = steps
        _CLOSING[board] = [step for step in steps if step[-1]]
        return steps


class _Closing(dict[int, list[Step]]):
    def __missing__(self, board: int) -> list[Step]:
        return [step for step in _STEPS[board] if step[-1]]


_STEPS, _CLOSING = _Steps(), _Closing()


class _Spent(Exception):
    """The effort has run out."""


def think(position: UltimatePosition, level: Level, rng: Random) -> Thinking[Square]:
    if level is Level.EASY:
        return _take_what_there_is(position, rng)
    return (yield from Search(position, *EFFORTS[level], rng).best_move())


def _take_what_there_is(position: UltimatePosition, rng: Random) -> Square:
    """It never misses three in a row, and never looks where it sends the other side."""
    after = {square: position.play(square) for square in position.legal_moves}
    wins = [square for square in after if after[square].winner]
    boards = [square for square in after if after[square].board(split(square)[0]).winner]
    return rng.choice(wins or boards or list(after))


class Search:
    def __init__(self, position: UltimatePosition, effort: int, noise: float, rng: Random) -> None:
        def bits(board: Square, side: Side) -> int:
            return sum(1 << SQUARES.index(it) for it in position.board(board).squares_of(side))

        sides = position.turn, position.turn.other
        pairs = [[bits(board, side) for side in sides] for board in SQUARES]
        # Each side has its own view of the boards, and its chances in them. The mover is 0.
        self._boards = [a | b << 9 for a, b in pairs], [b | a << 9 for a, b in pairs]
        self._chances = [[chances(*pair)[side] for pair in pairs] for side in (0, 1)]
        self._closed = sum(1 << at for at, outcome in enumerate(position.outcomes) if outcome)
        self._board = SQUARES.index(position.sent_to) if position.sent_to else _FREE
        self._effort, self._visited = effort, 0
        self._luck = {
            (SQUARES.index(board), SQUARES.index(within)): rng.random() * noise
            for board, within in map(split, position.legal_moves)
        }
        self._favourites: dict[tuple[int, ...], tuple[int, int]] = {}  # best moves found earlier
        self._best = next(iter(self._luck))
        self.value = 0.0

    def best_move(self) -> Thinking[Square]:
        """One move deeper each time, until the effort is spent or the end is certain."""
        start = self._first_value()
        try:
            for depth in range(1, 82 if len(self._luck) > 1 else 0):
                search = self._search(0, self._board, self._closed, start, depth, -WIN, WIN, 0)
                self.value = yield from search
                if abs(self.value) > WIN / 2:
                    break
        except _Spent:
            pass
        return joined(SQUARES[self._best[0]], SQUARES[self._best[1]])

    def _first_value(self) -> float:
        value = 0.0
        for sign, chance in zip((1, -1), self._chances, strict=True):
            for board in range(9):
                for a, b in _PARTNERS[board]:
                    value += sign * chance[board] * chance[a] * chance[b] / 3
                value += sign * chance[board] * _WORTH[board]
        return value

    def _search(
        self,
        side: int,
        sent_to: int,
        closed: int,
        value: float,
        depth: int,
        alpha: float,
        beta: float,
        ply: int,
    ) -> Thinking[float]:
        """The value for `side`. Past its depth, it tries only the moves that close a board."""
        self._visited += 1
        if not self._visited % _PAUSE_EVERY:
            if self._visited > self._effort:
                raise _Spent
            yield
        boards, their_boards = self._boards[side], self._boards[1 - side]
        mine, theirs = self._chances[side], self._chances[1 - side]
        best, steps_in = -WIN, _STEPS
        if depth <= 0:
            best, steps_in = value + TURN + FREE_CHOICE * (sent_to == _FREE), _CLOSING
            alpha = max(alpha, best)

        moves = []  # each starts with its value at a glance
        for board in (sent_to,) if sent_to != _FREE else _open_boards(closed):
            if not (steps := steps_in[boards[board]]):
                continue
            my_stake = their_stake = _WORTH[board]
            is_decisive = False
            for a, b in _PARTNERS[board]:
                both = mine[a] * mine[b]
                my_stake += both
                their_stake += theirs[a] * theirs[b]
                if both == 1:
                    is_decisive = True
            for step in steps:
                after = value + my_stake * step[3] - their_stake * step[4]
                now_closed = closed
                if step[5]:
                    now_closed |= 1 << board
                    if is_decisive and has_line(step[1] & FULL):
                        if not ply:
                            self._best = board, step[0]
                        return WIN - ply
                glance = after - TURN - FREE_CHOICE if now_closed >> step[0] & 1 else after - TURN
                moves.append(
                    (glance if now_closed != FULL else 0.0, after, now_closed, board, step)
                )
        moves.sort(reverse=True)
        if depth > 1 and (favourite := self._favourites.get(key := (sent_to, *boards))):
            moves.sort(key=lambda move: (move[3], move[4][0]) != favourite)

        for rank, (score, after, now_closed, board, step) in enumerate(moves):
            square, luck = step[0], 0.0 if ply else self._luck[board, step[0]]
            if (
                ply
                and depth <= 3
                and score + _HOPELESS * max(depth - 1, 0) <= alpha
                and (rank or depth <= 1)
            ):
                best = max(best, score)
                break
            to = _FREE if now_closed >> square & 1 else square
            is_quiet = depth <= 1 and to not in (_FREE, board) and not _CLOSING[their_boards[to]]
            if not (is_quiet or now_closed == FULL):
                was = boards[board], their_boards[board], mine[board], theirs[board]
                boards[board], their_boards[board] = step[1], step[2]
                mine[board], theirs[board] = chances(step[1] & FULL, step[1] >> 9)
                floor, score = alpha - luck, WIN
                reply = 1 - side, to, now_closed, -after
                if rank and depth > 1:  # a later move is probably worse: see that cheaply
                    less = 1 + (depth > 2 and rank > 1 and not step[5])
                    score = -(
                        yield from self._search(
                            *reply, depth - less, -floor - _NARROW, -floor, ply + 1
                        )
                    )
                if score > floor:
                    score = -(
                        yield from self._search(*reply, depth - 1, luck - beta, -floor, ply + 1)
                    )
                boards[board], their_boards[board], mine[board], theirs[board] = was
            if score + luck > best:
                best = score + luck
                if best > alpha:
                    alpha = best
                    if depth > 1:
                        self._favourites[key] = board, square
                    if not ply:
                        self._best = board, square
                    if alpha >= beta:
                        break
        return best


@cache
def _open_boards(closed: int) -> list[int]:
    return [board for board in range(9) if not closed >> board & 1]
