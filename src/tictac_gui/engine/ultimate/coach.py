"""The reason for a good move in Ultimate, which is whatever sets it apart from the others."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..analysis import DRAW, LOSS, WIN, Analysis, Finding
from ..classic.rules import CENTRE, LINES, ROWS
from ..rules import Square
from ..thinking import Thinking
from . import facts
from .analysis import SOLVABLE, SOLVING_EFFORT, analyse_with, quickest_win
from .effort import OutOfEffort
from .levels import HARD_EFFORT
from .nodes import node_of
from .reasons import Point, Price
from .rules import UltimatePosition, split
from .solver import Solver

PLAIN_LOSS = 3  # moves. A loss that comes as soon as this can be proved at any stage of a game.


def advise(position: UltimatePosition) -> Thinking[Finding]:
    """The analysis's move, and the reason for it."""
    solver = Solver()
    analysis = yield from analyse_with(solver, position, HARD_EFFORT, SOLVING_EFFORT)
    return (yield from explain(solver, position, analysis, effort=2 * HARD_EFFORT))


def explain(
    solver: Solver, position: UltimatePosition, analysis: Analysis, effort: int
) -> Thinking[Finding]:
    """The reason for the analysis's move. `effort` is for proving that other moves lose."""
    square = analysis.move
    others = [other for other in position.legal_moves if other != square]
    own_line = facts.line_through(position, square, position.turn)
    if position.play(square).winner:
        return Finding(square, Point.WINS_GAME, own_line, position.turn)
    if analysis.proves(LOSS):
        return Finding(square, Point.GAME_IS_LOST)
    if position.is_dead:
        return Finding(square, Point.NOBODY_CAN_WIN)
    if analysis.proves(WIN):
        gives_something = _passes_up(position, square) or facts.hands_over_board(position, square)
        asides = (Price.WIN_IS_WORTH_IT,) if gives_something else ()
        win = yield from quickest_win(solver, position)
        return Finding(square, Point.FORCES_WIN, asides=asides, moves=win.moves)
    if not others:
        return Finding(square, Point.ONLY_MOVE)

    solver.allow(effort)
    if (yield from _all_lose(solver, position, others)):
        finding = Finding(square, Point.ONLY_SAFE_MOVE)
    elif analysis.proves(DRAW):
        finding = Finding(square, Point.HOLDS_DRAW)
    else:
        finding = _what_sets_it_apart(position, square, others)

    prices = []
    if _passes_up(position, square):
        solver.allow(effort)
        prices.append((yield from _why_not_take(solver, position)))
    if facts.hands_over_board(position, square):
        prices.append(_why_give(position, square, others))
    return finding._replace(asides=tuple(prices))


def _what_sets_it_apart(
    position: UltimatePosition, square: Square, others: list[Square]
) -> Finding:
    """The first plain fact that is true of this move, and not of all the others."""

    def sets_it_apart(fact: Callable[[UltimatePosition, Square], object]) -> bool:
        return bool(fact(position, square)) and not all(fact(position, other) for other in others)

    def about_where_it_sends(point: Point) -> Finding:
        return Finding(square, point, facts.board_sent_to(position, square), me.other)

    me = position.turn
    blocked_line = partial(facts.line_through, side=me.other)
    spoilt_line = partial(facts.begun_line, side=me.other)
    gives_nothing = partial(facts.gives_nothing, position)

    if sets_it_apart(facts.wins_board):
        return Finding(square, Point.WINS_BOARD, facts.line_through(position, square, me), me)
    if gives_nothing(square) and not any(map(gives_nothing, others)):
        return about_where_it_sends(Point.ONLY_ONE_TO_GIVE_NOTHING)
    if sets_it_apart(blocked_line):
        is_saved = not facts.leaves_a_threat(position, square)
        point = Point.BLOCKS_BOARD if is_saved else Point.BLOCKS_ONE_LINE
        return Finding(square, point, blocked_line(position, square), me.other)
    if sets_it_apart(facts.two_in_a_row):
        return Finding(square, Point.MAKES_TWO, facts.two_in_a_row(position, square), me)
    if sets_it_apart(facts.sends_where_every_move_gives):
        return about_where_it_sends(Point.SENDS_INTO_A_TRAP)
    if sets_it_apart(lambda before, move: not facts.hands_over_board(before, move)):
        return about_where_it_sends(Point.SENDS_SAFELY)
    if sets_it_apart(lambda before, move: not facts.gives_free_move(before, move)):
        return about_where_it_sends(Point.GIVES_NO_FREE_MOVE)
    if sets_it_apart(facts.sends_where_they_have_nothing):
        return about_where_it_sends(Point.SENDS_WHERE_THEY_HAVE_NOTHING)
    if sets_it_apart(facts.sends_where_they_make_no_two):
        return about_where_it_sends(Point.SENDS_WHERE_THEY_MAKE_NO_TWO)
    if sets_it_apart(spoilt_line):
        return Finding(square, Point.SPOILS_A_LINE, spoilt_line(position, square), me.other)
    if sets_it_apart(facts.line_of_boards):
        boards = facts.line_of_boards(position, square) or ()
        rows = tuple(facts.in_board(board, row) for board in boards for row in ROWS)
        return Finding(square, Point.WORKS_ON_A_LINE_OF_BOARDS, rows, me)
    if sets_it_apart(lambda _, move: split(move)[1] == CENTRE):
        return Finding(square, Point.TAKES_CENTRE)
    return Finding(square, Point.AS_GOOD_AS_OTHERS)


def _passes_up(position: UltimatePosition, square: Square) -> bool:
    return bool(facts.board_winning_moves(position)) and not facts.wins_board(position, square)


def _why_not_take(solver: Solver, position: UltimatePosition) -> Thinking[Price]:
    takers = facts.board_winning_moves(position)
    if (yield from _all_lose(solver, position, takers)):
        return Price.TAKING_LOSES
    if all(facts.gives_free_move(position, taker) for taker in takers):
        return Price.TAKING_GIVES_FREE_MOVE
    if all(facts.hands_over_board(position, taker) for taker in takers):
        return Price.TAKING_HANDS_OVER
    return Price.TAKING_IS_WORTH_LESS


def _why_give(position: UltimatePosition, square: Square, others: list[Square]) -> Price:
    if all(facts.hands_over_board(position, other) for other in others):
        return Price.EVERY_MOVE_GIVES
    after = position.play(square)
    takers = facts.board_winning_moves(after)
    if not any(_is_in_a_live_line(after, taker) for taker in takers):
        return Price.GIVES_A_USELESS_BOARD
    if not any(facts.gives_nothing(after, taker) for taker in takers):
        return Price.GIVES_AND_GETS
    return Price.GIVING_IS_WORTH_IT


def _is_in_a_live_line(position: UltimatePosition, square: Square) -> bool:
    """Whether the square's board is in a line of boards that the side on turn could still get."""
    board, _ = split(square)
    lines = [line for line in LINES if board in line]
    return any(all(position.could_have(other, position.turn) for other in line) for line in lines)


def _all_lose(solver: Solver, position: UltimatePosition, squares: list[Square]) -> Thinking[bool]:
    """Whether it can be proved that each of those moves loses."""
    with suppress(OutOfEffort):
        for square in squares:
            after = position.play(square)
            if after.outcome:
                return False
            if (yield from solver.quickest_win(node_of(after), PLAIN_LOSS)):
                continue
            if after.open_squares > SOLVABLE:
                return False
            if not (yield from solver.can_force(WIN, node_of(after))):
                return False
        return True
    return False
