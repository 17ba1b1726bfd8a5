"""Find Ultimate's lessons and puzzles in seeded games, and write engine/ultimate/puzzle_data.py.

Every win and every hold is proved by the exact solver, so this needs a C++ compiler.
"""

import argparse
import math
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from typing import NamedTuple

import exact
from players import PROJECT, UltimatePosition, play

from tictac_gui.engine.classic.rules import SQUARES
from tictac_gui.engine.course import Puzzle
from tictac_gui.engine.history import History
from tictac_gui.engine.thinking import finish
from tictac_gui.engine.ultimate import facts, marking
from tictac_gui.engine.ultimate.analysis import analyse_with, quickest_win
from tictac_gui.engine.ultimate.nodes import node_of, ranked_moves, square_of
from tictac_gui.engine.ultimate.puzzles import name_of, puzzles_of
from tictac_gui.engine.ultimate.reasons import Goal, Topic
from tictac_gui.engine.ultimate.rules import split
from tictac_gui.engine.ultimate.solver import Solver

DATA_FILE = PROJECT / "src/tictac_gui/engine/ultimate/puzzle_data.py"
HEADER = '''"""Ultimate's puzzles, by topic. `tools/ultimate/make_puzzles.py` writes this file."""

PUZZLES = {
'''
FIRST_SEED = 1_000_000
MOST_OPEN_SQUARES = 27
QUICKLY_MARKED = 15_000  # positions, in which the game's own solver must settle every answer
WANTED = {2: 240, 3: 220, 4: 180, 5: 140, 0: 220}  # by the moves to a win; 0 is for a hold


def moves_of_game(seed):
    rng = random.Random(seed)
    game = play(rng.choice("4567"), rng.choice("4567"), seed, random_moves=1)
    return History.replay(UltimatePosition(), game.moves).moves[:-1]


def endgame_puzzle(move):
    """The position after `move` as a puzzle, with its right answers; or None if it is no good."""
    position = move.after
    squares = position.legal_moves
    if position.open_squares > MOST_OPEN_SQUARES or len(squares) < 3:
        return None
    moves = exact.moves_to_win(position, most=5)
    result = exact.result(position)
    if moves == 1 or result == 0 or (result == 1 and not moves):
        return None
    right = [square for square in squares if exact.result_of_move(position, square) == result]
    if moves and 3 * len(right) > len(squares):
        return None
    if not moves:  # only one move holds, and the others lose soon enough to be shown
        wrong = [position.play(square) for square in squares if square not in right]
        if len(right) > 1 or not all(exact.moves_to_win(after, most=4) for after in wrong):
            return None
    if not is_quickly_marked(position, moves):
        return None
    return Puzzle(position, Goal.FORCE_WIN if moves else Goal.HOLD, moves, move.square), right


def is_quickly_marked(position, moves):
    solver = Solver()
    for after in [position, *map(position.play, position.legal_moves)]:
        if not (after.outcome or finish(analyse_with(solver, after, 1, QUICKLY_MARKED)).is_certain):
            return False
    return finish(quickest_win(solver, position)).moves == moves


def difficulty(puzzle, right):
    """Longer is harder, and so are more squares to choose from, and an answer that looks poor."""
    position = puzzle.position
    length = puzzle.moves
    if puzzle.goal is Goal.HOLD:
        wrong = [square for square in position.legal_moves if square not in right]
        length = 0.7 + max(exact.moves_to_win(position.play(square), 4) for square in wrong)
    looks_best = square_of(ranked_moves(node_of(position))[0])
    guessing = math.log(len(position.legal_moves) / len(right))
    return length + 0.4 * guessing + (0 if looks_best in right else 0.6)


def puzzle_in_game(seed):
    """One at most, so that no two are steps of the same line."""
    found = list(filter(None, map(endgame_puzzle, moves_of_game(seed))))
    if not found:
        return None
    puzzle, right = random.Random(seed).choice(found)
    return puzzle, difficulty(puzzle, right)


def graded_puzzles():
    found = {}
    lacking = dict(WANTED)
    first_seed = FIRST_SEED
    with ProcessPoolExecutor() as pool:
        while any(lacking.values()):
            seeds = range(first_seed, first_seed + 100)
            first_seed += len(seeds)
            for puzzle, hardness in filter(None, pool.map(puzzle_in_game, seeds)):
                if lacking[puzzle.moves] and name_of(puzzle.position) not in found:
                    lacking[puzzle.moves] -= 1
                    found[name_of(puzzle.position)] = hardness, puzzle
    return [puzzle for _, puzzle in sorted(found.values(), key=lambda pair: pair[0])]


class Rung(NamedTuple):
    """What one puzzle of a lesson must be like."""

    goal: Goal
    marks: range
    share: tuple[float, float] = (0, 1)  # the least and the most of the moves that are right
    suits: Callable = lambda position, right: True


def is_sent(position, _right):
    return position.sent_to is not None


def is_free(position, _right):
    return len(position.open_boards) > 1


def sends_to_an_open_board(position, right):
    return position.sent_to and position.play(right[0]).sent_to not in (None, position.sent_to)


def sends_to_a_won_board(position, right):
    return position.sent_to and position.winner_of(split(right[0])[1])


def has_another_board_to_win(position, right):
    return len(facts.board_winning_moves(position)) > len(right)


def no_free_moves(position, _right):
    return not any(facts.gives_free_move(position, move) for move in position.legal_moves)


def the_game_is_at_stake(position, right):
    afters = [position.play(move) for move in position.legal_moves]
    replies = [after.play(reply) for after in afters for reply in after.legal_moves]
    return no_free_moves(position, right) and any(reply.winner for reply in replies)


def only_free_moves_are_wrong(position, right):
    wrong = [move for move in position.legal_moves if move not in right]
    return all(facts.gives_free_move(position, move) for move in wrong)


def both_kinds_are_wrong(position, right):
    return not (no_free_moves(position, right) or only_free_moves_are_wrong(position, right))


def gives_a_board(position, right):
    return position.sent_to and all(facts.hands_over_board(position, move) for move in right)


def leaves_a_board(position, right):
    takers = facts.board_winning_moves(position)
    return position.sent_to and takers and not set(takers) & set(right)


EARLY = range(12, 30)
LATE = range(30, 50)
LADDERS = {
    Topic.SEND: [
        Rung(Goal.SEND, range(1, 2), suits=sends_to_an_open_board),
        Rung(Goal.SEND, range(2, 3), suits=sends_to_an_open_board),
        Rung(Goal.SEND, range(7, 8), suits=sends_to_an_open_board),
        Rung(Goal.WIN_BOARD, range(10, 16), suits=is_sent),
        Rung(Goal.SEND, EARLY, suits=sends_to_a_won_board),
        Rung(Goal.WIN_BOARD, EARLY, suits=is_free),
    ],
    Topic.WIN: [
        Rung(Goal.WIN_GAME, range(20, 42), (0, 0.3), is_sent),
        Rung(Goal.WIN_GAME, LATE, (0.25, 0.34), is_sent),
        Rung(Goal.WIN_GAME, LATE, (0, 0.2), is_sent),
        Rung(Goal.WIN_GAME, LATE, (0, 0.1), is_free),
        Rung(Goal.WIN_GAME, LATE, (0.05, 0.1), has_another_board_to_win),
        Rung(Goal.WIN_GAME, LATE, (0, 0.045), has_another_board_to_win),
    ],
    Topic.SEND_SAFELY: [
        Rung(Goal.SEND_SAFELY, EARLY, (0.5, 0.7), no_free_moves),
        Rung(Goal.SEND_SAFELY, EARLY, (0.5, 0.6), no_free_moves),
        Rung(Goal.SEND_SAFELY, EARLY, (0.35, 0.45), no_free_moves),
        Rung(Goal.SEND_SAFELY, range(12, 40), (0.25, 0.34), no_free_moves),
        Rung(Goal.SEND_SAFELY, LATE, (0.2, 0.34), the_game_is_at_stake),
        Rung(Goal.SEND_SAFELY, range(12, 45), (0, 0.2), no_free_moves),
    ],
    Topic.NO_GIFT: [
        Rung(Goal.NO_GIFT, range(12, 36), (0.5, 0.7), only_free_moves_are_wrong),
        Rung(Goal.NO_GIFT, range(12, 36), (0.5, 0.6), only_free_moves_are_wrong),
        Rung(Goal.NO_GIFT, LATE, (0.3, 0.45), only_free_moves_are_wrong),
        Rung(Goal.NO_GIFT, LATE, (0.2, 0.25), only_free_moves_are_wrong),
        Rung(Goal.NO_GIFT, LATE, (0.2, 0.34), both_kinds_are_wrong),
        Rung(Goal.NO_GIFT, LATE, (0, 0.17), both_kinds_are_wrong),
    ],
    Topic.GIVE_UP: [
        Rung(Goal.FORCE_WIN, LATE, (0.25, 0.34), gives_a_board),
        Rung(Goal.FORCE_WIN, LATE, (0.3, 0.34), gives_a_board),
        Rung(Goal.FORCE_WIN, LATE, (0.25, 0.34), leaves_a_board),
        Rung(Goal.FORCE_WIN, LATE, (0.2, 0.25), gives_a_board),
        Rung(Goal.FORCE_WIN, LATE, (0, 0.2), leaves_a_board),
        Rung(Goal.FORCE_WIN, LATE, (0, 0.17), gives_a_board),
    ],
}


def misleads(position, right):
    """Whether the move is free, or an earlier lesson points to a win or a block that is wrong."""
    wrong = [move for move in position.legal_moves if move not in right]
    blocks = [move for move in wrong if facts.line_through(position, move, position.turn.other)]
    return not position.sent_to or facts.board_winning_moves(position) or blocks


def rung_puzzle(rung, move):
    """The position after `move` as a puzzle for that rung, if it is one."""
    position = move.after
    if position.marks not in rung.marks:
        return None
    if rung.goal is Goal.FORCE_WIN:
        found = exact.moves_to_win(position, most=2) == 2 and endgame_puzzle(move)
        if not found:
            return None
        puzzle, right = found
    else:
        _, target = split(random.Random(position.text).choice(position.legal_moves))
        puzzle = Puzzle(position, rung.goal, 0, move.square, target)
        right = marking.answers(puzzle)
    least, most = rung.share
    if not (right and least <= len(right) / len(position.legal_moves) <= most):
        return None
    if rung.goal in (Goal.SEND_SAFELY, Goal.NO_GIFT) and misleads(position, right):
        return None
    if not rung.suits(position, right):
        return None
    # No lesson may teach a move that the coach would not make.
    best = finish(analyse_with(Solver(), position, 20_000, 50_000))
    return puzzle if best.move in right or rung.goal is Goal.SEND else None


def lesson(topic):
    seeds = count(FIRST_SEED - 100_000 * (1 + list(Topic).index(topic)))
    puzzles = []
    for rung in LADDERS[topic]:
        moves = (move for seed in seeds for move in moves_of_game(seed))
        puzzles.append(next(filter(None, (rung_puzzle(rung, move) for move in moves))))
    return puzzles


def line_of(puzzle):
    number = SQUARES.index(puzzle.target) if puzzle.goal is Goal.SEND else puzzle.moves
    row, col = puzzle.last_move
    return f"{puzzle.goal.value} {number} {row}{col} {puzzle.position.text}\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--lessons", action="store_true", help="keep the graded puzzles as they are"
    )
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        topics = dict(zip(LADDERS, pool.map(lesson, LADDERS), strict=True))
    topics[Topic.PUZZLES] = puzzles_of(Topic.PUZZLES) if options.lessons else graded_puzzles()
    entries = [
        f'    "{topic.value}": """\\\n{"".join(map(line_of, puzzles))}""",\n'
        for topic, puzzles in topics.items()
    ]
    DATA_FILE.write_text(HEADER + "".join(entries) + "}\n")


if __name__ == "__main__":
    main()
