"""Ultimate's search, its solver and its levels. How strongly they play is measured elsewhere."""

import math
import random

import pytest

from positions import DEAD_GAME, ultimate_after
from sittings import random_game
from tictac_gui import Level, Side, UltimatePosition, analyse, choose_move
from tictac_gui.engine.thinking import finish
from tictac_gui.engine.ultimate.analysis import analyse_with, chance_of
from tictac_gui.engine.ultimate.effort import OutOfEffort
from tictac_gui.engine.ultimate.nodes import after, node_of, ranked_moves, square_of
from tictac_gui.engine.ultimate.search import PROVED, Search
from tictac_gui.engine.ultimate.solver import Solver
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from ultimate_oracle import (
    can_take_board,
    endgames,
    move_wins_within,
    positions_of,
    score,
    score_of_move,
    takes_board,
    wins_in_exactly,
    wins_within,
)

ENDGAMES = endgames(games=60, most_open=10)


def unlimited_solver():
    solver = Solver()
    solver.allow(10**9)
    return solver


def test_the_named_levels_keep_their_places_and_their_stored_keys():
    assert [ULTIMATE.find_opponent(level).number for level in Level] == [1, 6, 9, 10]
    assert [ULTIMATE.find_opponent(number).key for number in range(1, 11)] == (
        ["easy", "2", "3", "4", "5", "medium", "7", "8", "hard", "perfect"]
    )


@pytest.mark.parametrize("level", [0, 11, -1])
def test_there_are_ten_levels(level):
    with pytest.raises(ValueError, match="Pass 1 to 10"):
        choose_move(UltimatePosition(), level, random.Random())


@pytest.mark.parametrize("level", range(1, 11))
def test_no_level_misses_a_win_in_one(level):
    lasts = [positions_of(seed)[-1] for seed in range(40)]
    winnable = [position for position in lasts if wins_within(position, 1)]
    assert len(winnable) > 20
    for seed, position in enumerate(winnable):
        assert position.play(choose_move(position, level, random.Random(seed))).winner


def test_a_finished_game_has_no_move_and_no_analysis():
    end = ultimate_after(random_game(0))
    with pytest.raises(ValueError, match="over"):
        choose_move(end, 4, random.Random())
    with pytest.raises(ValueError, match="over"):
        analyse(end)


def test_easy_takes_a_board_when_it_can():
    for position in filter(can_take_board, positions_of(1)):
        assert takes_board(position, choose_move(position, 1, random.Random(0)))


def game_between(x_level, o_level, seed):
    rng = random.Random(seed)
    levels = {Side.X: x_level, Side.O: o_level}
    position = UltimatePosition()
    while not position.outcome:
        position = position.play(choose_move(position, levels[position.turn], rng))
    return position


@pytest.mark.parametrize(("weaker", "stronger"), [(1, 4), (2, 5), (4, 7)])
def test_a_level_beats_one_that_is_three_below(weaker, stronger):
    winners = [game_between(weaker, stronger, seed).winner for seed in range(10)]
    assert winners.count(Side.O) >= 8


def fingerprint(level):
    """The rows and columns that it chooses in some positions of a random game."""
    positions = positions_of(2)[4:44:10] if level > 8 else positions_of(2)[:52:2]
    moves = [choose_move(position, level, random.Random(level)) for position in positions]
    return " ".join(f"{row}{col}" for row, col in moves)


@pytest.mark.parametrize(
    ("level", "moves"),
    [
        (1, "18 13 62 65 35 02 34 64 68 67 38 10 38 34 32 13 08 40 14 08 20 77 15 15 08 71"),
        (2, "16 15 70 73 55 11 55 73 76 76 46 12 38 33 32 23 16 50 15 08 55 77 63 03 08 60"),
        (3, "87 14 60 65 34 00 33 75 66 77 47 20 46 35 50 15 16 40 23 08 33 68 08 24 08 81"),
        (4, "34 05 80 64 45 22 45 64 86 66 36 21 38 33 32 23 16 50 15 08 55 77 63 03 08 80"),
        (5, "53 15 82 84 55 11 55 73 76 76 46 12 38 33 32 23 16 40 23 08 55 77 63 03 08 60"),
        (6, "44 13 70 75 55 11 33 85 67 77 38 12 38 35 50 23 18 50 15 08 55 77 08 24 08 80"),
        (7, "44 23 72 84 55 12 53 83 67 76 37 12 38 53 50 15 18 50 23 08 55 77 08 24 08 80"),
        (8, "55 13 80 75 55 21 33 85 67 76 38 12 37 55 31 15 18 50 23 08 55 68 08 24 18 81"),
        (9, "71 73 48 50"),
    ],
)
def test_a_seed_gives_the_same_moves_on_every_machine(level, moves):
    """These were recorded from the levels that `docs/measurements.md` describes.

    A change that alters them has altered how the levels play, so their matches must be run again.
    """
    assert fingerprint(level) == moves


def test_the_searchs_own_positions_follow_the_rules():
    for position in [*positions_of(3), *positions_of(4)]:
        node = node_of(position)
        moves = ranked_moves(node)
        if wins_within(position, 1):
            assert [bool(position.play(square_of(move)).winner) for move in moves] == [True]
            continue
        assert sorted(map(square_of, moves)) == position.legal_moves
        for move in moves[:3]:
            (*mine, _), (*theirs, _), sent_to = after(node, move)
            (*my_view, _), (*their_view, _), board = node_of(position.play(square_of(move)))
            assert mine == my_view
            assert theirs == their_view
            assert sent_to == board


def test_what_the_search_calls_a_win_or_a_loss_is_one():
    proved = 0
    for position in ENDGAMES:
        move, value = finish(Search(node_of(position), effort=500).choose())
        if abs(value) > PROVED:
            proved += 1
            assert score(position) == (1 if value > 0 else 0)
            assert score_of_move(position, square_of(move)) == score(position)
    assert proved > 50


@pytest.mark.parametrize("looks_good", [True, False])
def test_the_solver_agrees_with_plain_minimax_whatever_it_is_told_to_expect(looks_good):
    solver = unlimited_solver()
    for position in ENDGAMES:
        node = node_of(position)
        move, result = finish(solver.solve(node, ranked_moves(node)[-1], looks_good))
        assert result == score(position)
        assert score_of_move(position, square_of(move)) == result


def test_the_solver_counts_the_moves_of_the_quickest_win():
    counts = set()
    for position in ENDGAMES:
        found = finish(unlimited_solver().quickest_win(node_of(position), most=3))
        assert bool(found) == wins_within(position, 3)
        if found:
            _, moves = found
            assert wins_in_exactly(position, moves)
            counts.add(moves)
    assert counts == {1, 2, 3}


@pytest.mark.parametrize("is_counting", [False, True])
def test_the_solver_pauses_and_gives_up_on_what_is_beyond_its_limit(is_counting):
    solver = Solver()
    solver.allow(1000)
    node = node_of(UltimatePosition())
    proof = solver.quickest_win(node, most=9) if is_counting else solver.can_force(1, node)
    pauses = []
    with pytest.raises(OutOfEffort):
        pauses.extend(proof)
    assert pauses


def test_the_solver_does_not_prove_one_thing_twice():
    solver = unlimited_solver()
    node = node_of(next(end for end in ENDGAMES if wins_in_exactly(end, 4)))
    answers = []
    for _ in range(2):
        visited_before = solver.visited
        answers.append([finish(solver.can_force(wanted, node)) for wanted in (0.5, 1)])
    assert answers[0] == answers[1]
    assert solver.visited - visited_before == 2 < visited_before


def test_the_search_pauses_often_and_begins_no_round_that_it_can_hardly_finish():
    pauses = [
        len(list(Search(node_of(start), effort=1280).choose())) for start in positions_of(0)[:20]
    ]
    assert 15 <= min(pauses) < 19
    assert max(pauses) == 20


def test_near_the_end_the_analysis_is_certain_and_never_wrong():
    for position in ENDGAMES:
        analysis = finish(analyse_with(Solver(), position, effort=50, solving_effort=10**6))
        assert analysis.is_certain
        assert analysis.chance == score(position) == score_of_move(position, analysis.move)
    assert {score(position) for position in ENDGAMES} == {0, 0.5, 1}


def moves_to_win(position):
    return next(moves for moves in range(1, 7) if wins_within(position, moves))


def test_the_analysis_wins_soonest_and_loses_latest():
    for position in ENDGAMES:
        move = finish(analyse_with(Solver(), position, effort=0, solving_effort=10**6)).move
        if score(position) == 1:
            assert move_wins_within(position, move, moves_to_win(position))
        if score(position) == 0:
            lengths = {other: moves_to_win(position.play(other)) for other in position.legal_moves}
            assert lengths[move] == max(lengths.values())


def test_a_win_that_the_search_finds_needs_no_solver():
    position = next(end for end in ENDGAMES if wins_in_exactly(end, 2))
    assert finish(analyse_with(Solver(), position, effort=999, solving_effort=0)).proves(1)
    then = position.play(analyse(position).move)
    assert finish(analyse_with(Solver(), then, effort=999, solving_effort=0)).proves(0)


def test_with_no_effort_for_a_proof_a_draw_is_only_an_estimate():
    position = next(end for end in ENDGAMES if score(end) == 0.5 and not end.is_dead)
    assert not finish(analyse_with(Solver(), position, effort=0, solving_effort=0)).is_certain


def test_a_dead_game_is_a_certain_draw_without_a_proof():
    analysis = finish(analyse_with(Solver(), ultimate_after(DEAD_GAME), 0, solving_effort=0))
    assert analysis.proves(0.5)


def test_the_opening_is_uncertain_and_about_even():
    analysis = analyse(UltimatePosition())
    assert not analysis.is_certain
    assert 0.5 < analysis.chance < 0.7


def test_an_estimate_is_never_as_sure_as_a_proof():
    assert [chance_of(value) for value in (-9999, -240, 0, 240, 9999)] == [
        0.01,
        0.27,
        0.5,
        0.73,
        0.99,
    ]


def test_the_search_values_a_dead_game_as_even():
    assert finish(Search(node_of(ultimate_after(DEAD_GAME)), effort=500).choose()).value == 0


def test_each_240_of_value_multiplies_the_odds_by_e():
    for percent in range(1, 100):
        edges = [(percent + step) / 100 for step in (-0.48, 0.48)]
        values = [240 * math.log(chance / (1 - chance)) for chance in edges]
        assert [chance_of(value) for value in values] == [percent / 100] * 2


def test_a_move_that_is_just_good_enough_comes_alone():
    node = node_of(positions_of(0)[5])
    best, *others = ranked_moves(node)
    value, *_ = best
    assert others
    assert ranked_moves(node, good_enough=value) == [best]
    assert len(ranked_moves(node, good_enough=value + 1)) == 1 + len(others)
    assert len(ranked_moves(node, good_enough=-9999)) == 1


def test_of_equal_moves_the_solver_gives_the_favourite():
    for position in ENDGAMES[::4]:
        node = node_of(position)
        for move in ranked_moves(node):
            if score_of_move(position, square_of(move)) == score(position):
                assert finish(unlimited_solver().solve(node, move, True)) == (move, score(position))


def test_the_search_values_a_win_by_the_moves_until_it():
    for moves in (1, 2):
        for position in [end for end in ENDGAMES if wins_in_exactly(end, moves)]:
            value = finish(Search(node_of(position), effort=5000).choose()).value
            assert 100_000 - 2 * moves + 2 >= value > PROVED
