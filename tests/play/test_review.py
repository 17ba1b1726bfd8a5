"""Review, apart from its window."""

import pytest

from positions import DRAW, X_WINS, after
from sittings import play, play_squares, random_game, think
from tictac_gui.engine.analysis import Judgement, turning_point
from tictac_gui.engine.history import Move
from tictac_gui.engine.rules import Outcome, Side
from tictac_gui.engine.ultimate import review as reviewing
from tictac_gui.engine.ultimate.game import ULTIMATE
from tictac_gui.play.ledger import Ledger
from tictac_gui.play.people import Who
from tictac_gui.play.review import Review
from tictac_gui.play.sitting import Sitting


def review_of(moves):
    sitting = Sitting(Ledger())
    play(sitting, moves)
    review = Review(sitting.result)
    think(review)
    return review


def numbers(judgements):
    return [judgement.number for judgement in judgements]


def test_the_graph_is_xs_chance_before_and_after_every_move():
    review = review_of("15263")
    assert review.chances_of_x() == {0: 0.5, 1: 0.5, 2: 0.5, 3: 0.5, 4: 1, 5: 1}
    assert review.turning_point().number == 4
    assert review.mover(4) == Who("Player 2")


def test_a_flawless_game_has_no_turning_point():
    review = review_of(DRAW)
    assert review.is_whole
    assert review.turning_point() is None
    assert review.moves_that_mattered() == []


def test_a_slow_win_and_a_missed_block_are_listed_too():
    assert numbers(review_of("1253769").moves_that_mattered()) == [2, 4, 5, 6]


def test_what_happens_after_a_mistake_is_played_to_the_win():
    review = review_of(X_WINS)
    review.start_line(2)
    assert not review.is_line_whole
    think(review)
    assert review.line[0].before == after("14")
    assert review.line[-1].after.winner is Side.X
    assert review.is_line_whole
    review.start_line(2)
    review.drop_line()
    think(review)
    assert review.line == []
    assert review.is_line_whole


@pytest.mark.parametrize(("winner", "number"), [(Side.O, 1), (Side.X, 4), (None, None)])
def test_a_game_lost_with_no_one_mistake_turned_on_the_losers_costliest_move(winner, number):
    judgements = []
    for count, cost in enumerate([0.15, 0.1, 0.08, 0.19, 0.0]):
        move = Move(after(DRAW[:count]), after(DRAW[:count]).legal_moves[0])
        judgements.append(Judgement(count + 1, move, 0.5, 0.5 - cost, False, None, "better"))
    found = turning_point(judgements, winner)
    assert (found and found.number) == number


def test_ultimates_review_fills_in_from_the_end_and_lists_the_few_costliest(monkeypatch):
    monkeypatch.setattr(reviewing, "SEARCH_EFFORT", 100)
    monkeypatch.setattr(reviewing, "SOLVING_EFFORT", 5000)
    sitting = Sitting(Ledger())
    sitting.switch_to(ULTIMATE)
    play_squares(sitting, random_game(0, Outcome.O_WINS))
    review = Review(sitting.result)
    while not review.turning_point():
        review.think()
    early_turn = review.turning_point()
    assert not review.is_whole
    assert len(review.moves) in review.judgements
    think(review)
    listed = review.moves_that_mattered()
    unlisted = [judgement for judgement in review.judgements.values() if judgement not in listed]
    assert review.turning_point() == early_turn
    assert early_turn in listed
    assert numbers(listed) == sorted(numbers(listed))
    assert len(listed) == 4
    least = min(judgement.cost for judgement in listed if judgement != early_turn)
    assert max(judgement.cost for judgement in unlisted) <= least


def test_show_what_happens_does_not_wait_for_the_review(monkeypatch):
    """What follows a move is found first, though the rest of the game is still to be judged."""
    monkeypatch.setattr(reviewing, "SEARCH_EFFORT", 10**12)
    sitting = Sitting(Ledger())
    sitting.switch_to(ULTIMATE)
    play_squares(sitting, random_game(0, Outcome.O_WINS))
    review = Review(sitting.result)
    review.start_line(len(review.moves) - 5)
    while not review.is_line_whole:
        assert review.think()
    assert review.line[-1].after.outcome
    assert not review.is_whole


@pytest.mark.parametrize(("cost", "suggestion"), [(0.15, None), (0, "better"), (-0.1, "better")])
def test_a_game_does_not_turn_on_a_move_that_was_as_good_as_any(cost, suggestion):
    judgement = Judgement(1, Move(after(""), (0, 0)), 0.5, 0.5 - cost, False, None, suggestion)
    assert turning_point([judgement], Side.O) is None


@pytest.mark.parametrize(("number", "chances"), [(1, {0: 0.75, 1: 0.25}), (2, {1: 0.25, 2: 0.75})])
def test_the_graph_starts_at_the_earliest_move_that_has_been_judged(number, chances):
    review = Review(review_of(DRAW).result)
    assert review.is_line_whole
    review.judgements[number] = Judgement(number, review.moves[number - 1], 0.75, 0.25, True, None)
    assert review.chances_of_x() == chances
