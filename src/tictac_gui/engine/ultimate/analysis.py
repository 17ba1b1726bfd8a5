"""The best move and the chance in Ultimate: proved where that is possible, and else estimated."""

from contextlib import suppress
from math import exp
from typing import NamedTuple

from ..analysis import DRAW, LOSS, WIN, Analysis
from ..rules import Square
from ..thinking import Thinking
from .effort import OutOfEffort
from .levels import HARD_EFFORT
from .nodes import node_of, square_of
from .rules import UltimatePosition
from .search import PROVED, Search
from .solver import Solver

SOLVABLE = 36  # open squares. With more, the solver hardly ever finishes.
SOLVING_EFFORT = 6 * HARD_EFFORT
VALUE_PER_LOGIT = 240  # fitted to how games ended: see `tools/ultimate/coaching.py`
LONGEST_COUNTED_WIN = 5  # moves
COUNTING_EFFORT = 4000


def analyse(position: UltimatePosition) -> Thinking[Analysis]:
    return analyse_with(Solver(), position, HARD_EFFORT, SOLVING_EFFORT)


def analyse_with(
    solver: Solver, position: UltimatePosition, effort: int, solving_effort: float
) -> Thinking[Analysis]:
    """Search, and then try to prove the result, each within its effort."""
    analysis = yield from _search_and_solve(solver, position, effort, solving_effort)
    if analysis.is_certain:
        return (yield from with_best_timing(solver, position, analysis))
    return analysis


def _search_and_solve(
    solver: Solver, position: UltimatePosition, effort: int, solving_effort: float
) -> Thinking[Analysis]:
    node = node_of(position)
    move, value = yield from Search(node, effort).choose()
    if abs(value) > PROVED:
        return Analysis(square_of(move), WIN if value > 0 else LOSS, is_certain=True)
    if position.is_dead:
        return Analysis(square_of(move), DRAW, is_certain=True)
    if position.open_squares <= SOLVABLE and solving_effort > 0:
        solver.allow(solving_effort)
        with suppress(OutOfEffort):
            move, result = yield from solver.solve(node, move, looks_good=value > 0)
            return Analysis(square_of(move), result, is_certain=True)
    return Analysis(square_of(move), chance_of(value), is_certain=False)


def chance_of(value: int) -> float:
    """Rounded, so that every machine agrees, and never as sure as a proof."""
    chance = round(1 / (1 + exp(-value / VALUE_PER_LOGIT)), 2)
    return min(max(chance, 0.01), 0.99)


class QuickestWin(NamedTuple):
    square: Square | None
    moves: int  # that the winner makes


def quickest_win(solver: Solver, position: UltimatePosition) -> Thinking[QuickestWin]:
    """The shortest forced win for the side on turn. It has no square if none is soon found."""
    solver.allow(COUNTING_EFFORT)
    with suppress(OutOfEffort):
        if found := (yield from solver.quickest_win(node_of(position), LONGEST_COUNTED_WIN)):
            move, moves = found
            return QuickestWin(square_of(move), moves)
    return QuickestWin(None, 0)


def with_best_timing(
    solver: Solver, position: UltimatePosition, proof: Analysis
) -> Thinking[Analysis]:
    """The same proof, with the quickest of the winning moves or the slowest of the losing."""
    if proof.chance == WIN:
        win = yield from quickest_win(solver, position)
        return proof._replace(move=win.square or proof.move)
    if proof.chance == LOSS:
        lengths = {}
        for square in [proof.move, *position.legal_moves]:
            win = yield from quickest_win(solver, position.play(square))
            if not win.square:
                return proof._replace(move=square)
            lengths[square] = win.moves
        return proof._replace(move=max(lengths, key=lambda square: lengths[square]))
    return proof
