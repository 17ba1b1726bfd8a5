"""The computer in Ultimate: an alpha-beta search, whose effort is counted in positions.

A position's value sums, along each line of boards, the product of a side's chances in them. So a
move changes it by that board's stake times the change in its chances, and only that is computed.
"""

from contextlib import suppress
from functools import cache
from math import exp
from random import Random

from ..classic.rules import LINES, SQUARES
from ..classic.solver import LINE_BITS, bits, has_line
from ..rules import Level, Square, Thinking
from .rules import UltimatePosition, joined, split

# A set of a small board's squares is the bits of an int.
FULL = 0b111_111_111
_CORNERS, _EDGES, _CENTRE = 0b101_000_101, 0b010_101_010, 0b000_010_000

# `tools/fit_ultimate.py` fits these weights.
# What each of `features` adds to a side's odds: first its own, then the other side's.
OWN_WEIGHTS = (-2.467, 0.18, 0.244, 0.145, 0.689, 0.542, 0.093, 0.017, 0.14)
RIVAL_WEIGHTS = (0.347, 0.18, -0.02, -0.14, -0.015, 0.345, 0.216, 0.064, 0.359)
# A position's value is in lines of three boards won. These are in the same unit.
BOARD_WEIGHTS = (0.005, 0.012, -0.009)
TURN, FREE_CHOICE, FREE_CHOICE_PER_CLOSED_BOARD = 0.032, 0.235, -0.026

# How many positions a level visits, and the most that luck adds to a move's value.
EFFORTS = {Level.MEDIUM: (200, 0.1), Level.HARD: (32_000, 0.008), Level.PERFECT: (250_000, 0.001)}
WIN = 1000.0  # less one for each move until then
_FREE = 9  # in place of a board
_PAUSE_EVERY = 64  # positions
_HOPELESS = 0.06  # for each move still to be searched: a move so far behind is not tried
_NARROW = 1e-6

_WORTH = [BOARD_WEIGHTS[square.count(1)] for square in SQUARES]
_FREEDOM = [FREE_CHOICE + FREE_CHOICE_PER_CLOSED_BOARD * n for n in range(10)]
# The other two boards of each line through a board.
_PARTNERS = [
    [[SQUARES.index(it) for it in line if it != board] for line in LINES if board in line]
    for board in SQUARES
]

# A small board is 18 bits: nine for the squares of the side that sees it, then the other side's.
# A step in one is its square, the gain in each side's chances, whether it closes the board, and
# what it leaves: the board as each side sees it, and each side's chances.
Step = tuple[int, float, float, bool, tuple[int, int, float, float]]
# The value of a move at a glance, the value without the turn, the closed boards, a board, a step.
Candidate = tuple[float, float, int, int, Step]
# How many moves from the root, the board sent to, the closed boards, the value without the turn.
Node = tuple[int, int, int, float]


class _Steps(dict[int, list[Step]]):
    """Those of each small board that has been met. It is quicker to ask than a cached function."""

    def __init__(self, *, closing_only: bool) -> None:
        self._closing_only = closing_only

    def __missing__(self, board: int) -> list[Step]:
        mine, theirs = board & FULL, board >> 9
        before, steps = chances(mine, theirs), self.setdefault(board, [])
        for square in range(9):
            now = mine | 1 << square
            closes = has_line(now) or now | theirs == FULL
            if not (mine | theirs) >> square & 1 and (closes or not self._closing_only):
                after = chances(now, theirs)
                leaves = now | theirs << 9, theirs | now << 9, *after
                steps.append((square, after[0] - before[0], after[1] - before[1], closes, leaves))
        return steps


_STEPS, _CLOSING = _Steps(closing_only=False), _Steps(closing_only=True)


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
    """Boards and squares are numbered from 0 to 8. Side 0 is the one that is to move."""

    def __init__(self, position: UltimatePosition, effort: int, luck: float, rng: Random) -> None:
        small = map(position.board, SQUARES)
        pairs = [(bits(it, position.turn), bits(it, position.turn.other)) for it in small]
        boards = [a | b << 9 for a, b in pairs], [b | a << 9 for a, b in pairs]
        odds = [[chances(*pair)[side] for pair in pairs] for side in (0, 1)]
        self._views = [(boards[me], boards[1 - me], odds[me], odds[1 - me]) for me in (0, 1)]
        self._closed = sum(1 << at for at, outcome in enumerate(position.outcomes) if outcome)
        self._sent_to = SQUARES.index(position.sent_to) if position.sent_to else _FREE
        self._effort, self._visited = effort, 0
        self._luck = {
            (SQUARES.index(board), SQUARES.index(within)): rng.random() * luck
            for board, within in map(split, position.legal_moves)
        }
        self._favourites: dict[tuple[int, ...], Candidate] = {}  # the best move when last here
        self._best = next(iter(self._luck))

    def best_move(self) -> Thinking[Square]:
        """One move deeper each time, until the effort is spent or the end is certain."""
        _, _, mine, theirs = self._views[0]
        root = 0, self._sent_to, self._closed, _value(mine) - _value(theirs)
        with suppress(_Spent):
            for depth in range(1, 82 if len(self._luck) > 1 else 0):
                if abs((yield from self._search(root, depth, -WIN, WIN))) > WIN / 2:
                    break
        return joined(SQUARES[self._best[0]], SQUARES[self._best[1]])

    def _search(self, node: Node, depth: int, alpha: float, beta: float) -> Thinking[float]:
        """The value for the side on turn. Past its depth, only closing a board is tried."""
        ply, sent_to, closed, value = node
        self._visited += 1
        if not self._visited % _PAUSE_EVERY:
            if self._visited > self._effort:
                raise _Spent
            yield
        best = -WIN
        if depth <= 0:
            best = value + TURN + (_FREEDOM[closed.bit_count()] if sent_to == _FREE else 0)
            alpha = max(alpha, best)
        boards, their_boards, mine, theirs = self._views[ply & 1]
        moves = self._candidates(node, _STEPS if depth > 0 else _CLOSING)
        if depth > 1 and (favourite := self._favourites.get(key := (sent_to, *boards))):
            moves.sort(key=lambda it: it[3:] != favourite[3:])
        margin = _HOPELESS * (depth - 1) if depth > 1 else 0
        for rank, move in enumerate(moves):
            score, after, now_closed, board, step = move
            if ply and score + margin <= alpha and depth <= 4 and (rank or depth <= 1):
                return max(best, score)
            luck = 0.0 if ply else self._luck[board, step[0]]
            to = _FREE if now_closed >> step[0] & 1 else step[0]
            is_quiet = depth <= 1 and to != _FREE and to != board and not _CLOSING[their_boards[to]]
            if not (is_quiet or now_closed == FULL or score > WIN / 2):
                was = boards[board], their_boards[board], mine[board], theirs[board]
                boards[board], their_boards[board], mine[board], theirs[board] = step[4]
                child, floor, score = (ply + 1, to, now_closed, -after), alpha - luck, WIN
                if rank and depth > 1:  # a later move is probably worse: see that cheaply
                    left = depth - (2 if depth > 2 and rank > 1 and not step[3] else 1)
                    score = -(yield from self._search(child, left, -floor - _NARROW, -floor))
                if score > floor:
                    score = -(yield from self._search(child, depth - 1, luck - beta, -floor))
                boards[board], their_boards[board], mine[board], theirs[board] = was
            if score + luck > best:
                best = score + luck
                if best > alpha:
                    alpha = best
                    if depth > 1:
                        self._favourites[key] = move
                    if not ply:
                        self._best = board, step[0]
                    if alpha >= beta:
                        break
        return best

    def _candidates(self, node: Node, steps_in: _Steps) -> list[Candidate]:
        """The best at a glance come first. A move that wins the game comes alone."""
        ply, sent_to, closed, value = node
        boards, _, mine, theirs = self._views[ply & 1]
        found, freedom = [], _FREEDOM[closed.bit_count()]
        for board in _open_boards(closed) if sent_to == _FREE else (sent_to,):
            if not (steps := steps_in[boards[board]]):
                continue
            my_stake = their_stake = _WORTH[board]
            for a, b in (lines := _PARTNERS[board]):
                my_stake += mine[a] * mine[b]
                their_stake += theirs[a] * theirs[b]
            for step in steps:
                after, now_closed = value + my_stake * step[1] - their_stake * step[2], closed
                glance = after - TURN
                if step[3]:
                    now_closed |= 1 << board
                    if step[4][2] == 1 and any(mine[a] == mine[b] == 1 for a, b in lines):
                        return [(WIN - ply, after, now_closed, board, step)]
                if now_closed >> step[0] & 1:
                    glance = 0.0 if now_closed == FULL else glance - freedom
                found.append((glance, after, now_closed, board, step))
        found.sort(reverse=True)
        return found


def features(mine: int, theirs: int) -> tuple[int, ...] | None:
    """What counts towards winning an open board; None if no line is left to win it with."""
    lines = [line for line in LINE_BITS if not line & theirs]
    filled = [(line & mine).bit_count() for line in lines]
    threats = len({line & ~mine for line in lines if (line & mine).bit_count() == 2})
    places = ((mine & kind).bit_count() for kind in (_CORNERS, _EDGES, _CENTRE))
    return (1, *map(filled.count, range(3)), threats > 0, threats > 1, *places) if lines else None


@cache
def chances(mine: int, theirs: int) -> tuple[float, float]:
    """Each side's, of winning a small board. Rounded, so that every machine plays alike."""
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


def _value(odds: list[float]) -> float:
    """What one side's chances in the nine boards are worth."""
    value = 0.0  # not by `sum`, whose rounding differs between versions of Python
    for board, chance in enumerate(odds):
        for a, b in _PARTNERS[board]:
            value += chance * odds[a] * odds[b] / 3  # each line comes up three times
        value += chance * _WORTH[board]
    return value


@cache
def _open_boards(closed: int) -> list[int]:
    return [board for board in range(9) if not closed >> board & 1]
