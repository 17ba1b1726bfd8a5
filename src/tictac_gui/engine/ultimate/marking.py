"""How the answer to an Ultimate puzzle is marked, and how play goes on from it."""

import math
from enum import Enum
from functools import partial

from ..analysis import WIN, Analysis, Finding, best_line
from ..course import Grade, Marking, Puzzle
from ..history import Move
from ..rules import Square
from ..thinking import Thinking
from . import coach, facts, review
from .analysis import SOLVING_EFFORT, analyse_with, quickest_win
from .levels import HARD_EFFORT
from .puzzles import position_of
from .reasons import Goal, Point, Remark, Verdict
from .rules import UltimatePosition, split
from .solver import Solver

ENDGAME_EFFORT = HARD_EFFORT // 4  # of the search. A puzzle's solver then runs until it is sure.
Replies = tuple[Move[UltimatePosition], ...]


def answers(puzzle: Puzzle) -> list[Square]:
    """The moves that meet a goal which is a rule of the lessons."""
    position = position_of(puzzle)
    moves = position.legal_moves
    if puzzle.goal is Goal.SEND:
        return [move for move in moves if split(move)[1] == puzzle.target]
    if puzzle.goal is Goal.WIN_BOARD:
        return facts.board_winning_moves(position)
    if puzzle.goal is Goal.WIN_GAME:
        return facts.game_winning_moves(position)
    if puzzle.goal is Goal.SEND_SAFELY:
        return [move for move in moves if not facts.hands_over_board(position, move)]
    return [move for move in moves if facts.gives_nothing(position, move)]


def is_a_rule(goal: Enum) -> bool:
    return goal not in (Goal.FORCE_WIN, Goal.HOLD)


def solve(puzzle: Puzzle) -> Thinking[Marking]:
    """An answer and the reason for it; and where it takes more than one move, the rest."""
    position = position_of(puzzle)
    solver = Solver()
    if is_a_rule(puzzle.goal):
        best = yield from analyse_with(solver, position, HARD_EFFORT, SOLVING_EFFORT)
        right = answers(puzzle)
        return Marking(
            Grade.RIGHT, _why_right(puzzle, best.move if best.move in right else right[0])
        )
    best = yield from _analyse(solver, position)
    finding = yield from coach.explain(solver, position, best, effort=SOLVING_EFFORT)
    return Marking(Grade.RIGHT, finding, (yield from _best_play(solver, position.play(best.move))))


def mark(puzzle: Puzzle, square: Square) -> Thinking[Marking]:
    move = Move(position_of(puzzle), square)
    if is_a_rule(puzzle.goal):
        if square in answers(puzzle):
            return Marking(Grade.RIGHT, _why_right(puzzle, square))
        return _why_wrong(puzzle, move)

    # The rest are judged as Review judges a move.
    solver = Solver()
    best = yield from _analyse(solver, move.before)
    reply = None if move.after.outcome else (yield from _analyse(solver, move.after))
    judgement = yield from review.judge(solver, 1, move, best, reply)
    if judgement.is_mistake:
        replies = yield from _best_play(solver, move.after)
        return Marking(Grade.WRONG, judgement.finding, replies)
    if puzzle.goal is Goal.FORCE_WIN and reply:
        return (yield from _defend(solver, move, reply))
    played = review.worth_of(move, reply)
    if played.proves(WIN) and reply and square != best.move:
        return Marking(Grade.RIGHT, Finding(square, Point.FORCES_WIN))  # perhaps more slowly
    if square == best.move or played.is_certain:
        return Marking(
            Grade.RIGHT, (yield from coach.explain(solver, move.before, played, SOLVING_EFFORT))
        )
    return Marking(Grade.RIGHT, Finding(square, Verdict.GOOD))


def _analyse(solver: Solver, position: UltimatePosition) -> Thinking[Analysis]:
    return analyse_with(solver, position, ENDGAME_EFFORT, math.inf)


def _defend(solver: Solver, move: Move[UltimatePosition], reply: Analysis) -> Thinking[Marking]:
    """The move still wins, so the best defence is played, and the learner goes on."""
    defence = Move(move.after, reply.move)
    win = yield from quickest_win(solver, defence.after)
    rest = Puzzle(defence.after, Goal.FORCE_WIN, win.moves, last_move=defence.square)
    return Marking(Grade.RIGHT, Finding(move.square, Remark.STILL_WINNING), (defence,), rest)


def _best_play(solver: Solver, position: UltimatePosition) -> Thinking[Replies]:
    replies = []
    for step in best_line(partial(_analyse, solver), position):
        if step:
            replies.append(step)
        yield
    return tuple(replies)


def _why_right(puzzle: Puzzle, square: Square) -> Finding:
    position = position_of(puzzle)
    if puzzle.goal is Goal.SEND:
        return _where_it_sends(Move(position, square))
    if puzzle.goal is Goal.SEND_SAFELY:
        return Finding(square, Point.SENDS_SAFELY)
    if puzzle.goal is Goal.NO_GIFT:
        return Finding(square, Point.GIVES_NO_FREE_MOVE)
    point = Point.WINS_GAME if position.play(square).winner else Point.WINS_BOARD
    return Finding(
        square, point, facts.line_through(position, square, position.turn), position.turn
    )


def _why_wrong(puzzle: Puzzle, move: Move[UltimatePosition]) -> Marking:
    square = move.square
    if puzzle.goal is Goal.SEND:
        return Marking(Grade.WRONG, _where_it_sends(move))
    if puzzle.goal is Goal.WIN_BOARD:
        return Marking(Grade.WRONG, Finding(square, Remark.NOT_A_BOARD))
    if puzzle.goal is Goal.WIN_GAME:
        return Marking(Grade.WRONG, Finding(square, Remark.NOT_THE_GAME))

    reasons: list[Enum] = []
    if facts.gives_free_move(move.before, square):
        reasons.append(Verdict.GAVE_FREE_MOVE)
    takers = [Move(move.after, taker) for taker in facts.board_winning_moves(move.after)]
    winners = [taker for taker in takers if taker.after.winner]
    if takers:
        reasons.append(Remark.THEY_TAKE_GAME if winners else Remark.THEY_TAKE_BOARD)
    finding = Finding(square, reasons[0], asides=tuple(reasons[1:]))
    return Marking(Grade.WRONG, finding, tuple((winners or takers)[:1]))


def _where_it_sends(move: Move[UltimatePosition]) -> Finding:
    if move.after.sent_to:
        return Finding(move.square, Remark.SENDS_TO)
    return Finding(move.square, Verdict.GAVE_FREE_MOVE)
