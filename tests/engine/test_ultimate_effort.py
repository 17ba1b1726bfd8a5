"""How far each of Ultimate's thinkers looks. `docs/measurements.md` holds for just this much.

A change that fails here has altered how they play, so their matches must be run again.
"""

import math
import random
import zlib

import pytest

from tictac_gui import UltimatePosition, analyse, choose_move, hint, review
from tictac_gui.engine.analysis import Analysis
from tictac_gui.engine.course import Puzzle
from tictac_gui.engine.history import Move
from tictac_gui.engine.thinking import at_once, finish
from tictac_gui.engine.ultimate import analysis, coach, levels, marking, search
from tictac_gui.engine.ultimate.nodes import node_of, square_of
from tictac_gui.engine.ultimate.puzzles import Goal, Topic
from tictac_gui.engine.ultimate.review import judge
from tictac_gui.engine.ultimate.search import Search
from tictac_gui.engine.ultimate.solver import Solver
from ultimate_oracle import endgames, open_squares, positions_of, score


@pytest.fixture
def asked(monkeypatch):
    """What each search and each proof was allowed. The searches then take only a glance."""
    found = []
    allow = Solver.allow

    def glancing_search(node, effort, luck=0, rng=None):
        found.append(("search", effort, luck))
        return Search(node, 0)

    def noting_allow(solver, positions):
        found.append(("prove", positions))
        allow(solver, min(positions, 2000))

    monkeypatch.setattr(levels, "Search", glancing_search)
    monkeypatch.setattr(analysis, "Search", glancing_search)
    monkeypatch.setattr(Solver, "allow", noting_allow)
    return found


@pytest.fixture(scope="module")
def drawn_endgame():
    """It has a choice of moves, and none of them settles the game at once."""

    def is_open(position):
        afters = [position.play(move) for move in position.legal_moves]
        return len(afters) > 1 and not any(after.outcome or after.is_dead for after in afters)

    return next(
        end for end in endgames(games=60, most_open=10) if score(end) == 0.5 and is_open(end)
    )


def test_each_level_looks_further_or_misjudges_less(asked):
    for level in range(1, 11):
        choose_move(UltimatePosition(), level, random.Random())
    assert [effort for _, effort, _ in asked] == [0, 0, 0, 0, 40, 300, 2500, 23_000, 220_000]
    assert [luck for _, _, luck in asked] == [620, 350, 170, 40, 80, 40, 20, 6, 2]


def test_a_level_does_not_think_about_its_only_move(asked):
    forced = next(end for end in endgames(games=60, most_open=10) if len(end.legal_moves) == 1)
    assert [choose_move(forced, 10, random.Random())] == forced.legal_moves
    assert asked == []


def test_a_hint_searches_as_far_as_hard_and_then_tries_to_prove_it(asked, drawn_endgame):
    hint(drawn_endgame)
    assert asked[:3] == [("search", 23_000, 0), ("prove", 138_000), ("prove", 46_000)]


@pytest.mark.parametrize(("squares", "is_tried"), [(35, True), (36, True), (37, False)])
def test_a_proof_is_tried_with_up_to_36_open_squares(asked, squares, is_tried):
    positions = (position for seed in range(40) for position in positions_of(seed))
    analyse(next(position for position in positions if open_squares(position) == squares))
    assert (("prove", 138_000) in asked) == is_tried


def test_a_review_gives_each_proof_half_of_what_is_left(asked, drawn_endgame):
    solver = Solver()
    after = drawn_endgame.play(analyse(drawn_endgame).move)
    finish(analysis.analyse_with(solver, after, 0, math.inf))
    spent = solver.visited
    best = analyse(drawn_endgame).move
    asked.clear()
    review(drawn_endgame, [best])
    assert spent > 0
    assert asked == [
        *(("search", 4600, 0), ("prove", 276_000)),
        *(("search", 4600, 0), ("prove", 276_000 - spent / 2)),
    ]


def test_counting_the_moves_of_a_win_is_soon_given_up(asked):
    assert finish(analysis.quickest_win(Solver(), UltimatePosition())) == (None, 0)
    assert asked == [("prove", 4000)]


@pytest.mark.parametrize(
    ("goal", "searched", "proved"),
    [(Goal.HOLD, 5750, math.inf), (Topic.OWN_GAMES, 23_000, 138_000)],
)
def test_a_set_puzzle_is_always_proved(asked, drawn_endgame, goal, searched, proved):
    puzzle = Puzzle(drawn_endgame, goal)
    square = finish(marking.solve(puzzle)).square
    assert asked[:3] == [("search", searched, 0), ("prove", proved), ("prove", 138_000)]
    asked.clear()
    finish(marking.mark(puzzle, square))
    assert asked[:4] == [("search", searched, 0), ("prove", proved)] * 2


def test_the_search_takes_the_same_course_on_every_machine(monkeypatch):
    """A checksum of each search's move, value and count of positions, as they were recorded."""

    def course(position, effort):
        choice = yield from Search(node_of(position), effort).choose()
        yield square_of(choice.move), choice.value

    monkeypatch.setattr(search, "PAUSE_EVERY", 1)
    courses = []
    lasts = [position for seed in range(6, 16) for position in positions_of(seed)[-15::2]]
    for positions, effort in [(lasts, 40), (lasts, 1500), (positions_of(5)[::5], 9000)]:
        for position in positions:
            *pauses, choice = course(position, effort)
            courses.append(f"{choice} {len(pauses)}")
    assert zlib.crc32(" ".join(courses).encode()) == 3575712552


def test_the_solver_takes_the_same_course_on_every_machine():
    solver = Solver()
    solver.allow(math.inf)
    visited = []
    for position in endgames(games=8, most_open=14)[::-1]:
        finish(analysis.analyse_with(solver, position, effort=0, solving_effort=math.inf))
        visited.append(solver.visited)
    assert (len(visited), visited[-1], sum(visited)) == (46, 1204, 27509)


def test_wins_are_counted_up_to_five_moves_and_plain_losses_up_to_three(monkeypatch):
    longest = []

    def quickest_win(_solver, _node, most):
        longest.append(most)
        return at_once(None)

    monkeypatch.setattr(Solver, "quickest_win", quickest_win)
    finish(analysis.quickest_win(Solver(), UltimatePosition()))
    finish(coach.explain(Solver(), UltimatePosition(), Analysis((4, 4), 0.6, False), effort=1))
    assert longest == [5, 3]


@pytest.mark.parametrize(("squares", "is_tried"), [(35, True), (36, True), (37, False)])
def test_the_other_moves_are_proved_to_lose_with_up_to_36_open_squares(
    monkeypatch, squares, is_tried
):
    def leaves_so_many(position):
        others = position.legal_moves[1:]
        return others and {position.play(move).open_squares for move in others} == {squares}

    monkeypatch.setattr(Solver, "quickest_win", lambda *_: at_once(None))
    monkeypatch.setattr(Solver, "can_force", lambda *_: at_once(True))
    position = next(filter(leaves_so_many, (p for seed in range(40) for p in positions_of(seed))))
    guess = Analysis(position.legal_moves[0], 0.6, is_certain=False)
    finding = finish(coach.explain(Solver(), position, guess, effort=1))
    assert (finding.reason is coach.Point.ONLY_SAFE_MOVE) == is_tried


def test_a_reviews_suggestion_gets_little_effort_for_its_reason(asked):
    move = Move(UltimatePosition(), (0, 1))
    finish(judge(Solver(), 1, move, Analysis((4, 4), 0.6, False), Analysis((0, 3), 0.5, False)))
    assert asked == [("prove", 1150)]
