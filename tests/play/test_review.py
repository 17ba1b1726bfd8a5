"""Review, apart from its window."""

import pytest

from positions import DRAW, X_WINS, after, square
from sittings import play, random_game, think
from tictac_gui.engine.analysis import Judgement, turning_point
from tictac_gui.engine.course import Grade
from tictac_gui.engine.games import GAMES
from tictac_gui.engine.history import Move
from tictac_gui.engine.rules import Side
from tictac_gui.engine.ultimate import analysis
from tictac_gui.engine.ultimate import review as reviewing
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.game_text import moves_text, read_game
from tictac_gui.play.learn.mistakes import Mistake
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.people import Who
from tictac_gui.play.review import Review
from tictac_gui.play.sitting import Sitting
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words.game_words import Voice
from tictac_gui.words.games import WORDS


def review_of(moves):
    sitting = Sitting(SavedLedger(None))
    play(sitting, moves)
    review = Review(sitting.table.result)
    think(review)
    return review


def numbers(judgements):
    return [judgement.number for judgement in judgements]


def test_the_graph_is_xs_chance_before_and_after_every_move():
    review = review_of("15263")
    assert review.chances_of_x() == {0: 0.5, 1: 0.5, 2: 0.5, 3: 0.5, 4: 1, 5: 1}
    assert review.turning_point().number == 4
    assert review.player(review.move.side) == Who("Player 2")


def test_a_flawless_game_has_no_turning_point():
    review = review_of(DRAW)
    assert review.verdicts.is_whole
    assert review.turning_point() is None
    assert review.moves_that_mattered() == []


def test_a_slow_win_and_a_missed_block_are_listed_too():
    assert numbers(review_of("1253769").moves_that_mattered()) == [2, 4, 5, 6]


def test_show_me_points_out_the_better_move_and_then_plays_it_out():
    review = review_of(X_WINS)
    review.go_to(2)
    assert (review.position, review.answer) == (after("1"), None)
    review.show_me()
    think(review)
    assert (review.position, review.answer.finding.square) == (after("1"), square(5))
    review.show_me()
    think(review)
    assert review.position == after("15")
    assert review.solved_mistake is None
    review.step(1)
    free = set(review.position.legal_moves) - {review.what_if.moves[2].square}
    review.try_move(min(free))
    think(review)
    assert len(review.what_if.moves) == 3
    assert review.judgement.move.square == min(free)
    review.back_to_game()
    assert review.position == after("1")
    assert review.result.squares == tuple(map(square, X_WINS))


def test_where_nothing_was_wrong_show_me_gives_the_next_move():
    review = review_of("15263")
    review.go_to(3)
    review.show_me()
    think(review)
    assert (review.position, review.answer.finding.square) == (after("152"), square(3))


def test_at_a_mistake_any_square_is_tried_in_its_place_and_judged():
    review = review_of("15263")
    review.try_move(square(9))
    think(review)
    assert review.position == after("1529")
    assert (review.attempt.is_sound, review.solved_mistake) == (False, None)
    review.step(-1)
    review.try_move(square(3))
    think(review)
    assert review.solved_mistake.number == 4
    review.try_move(square(7))
    assert review.to_play_from().position == after("15237")


def test_a_move_that_was_shown_first_solves_nothing():
    review = review_of("15263")
    review.show_me()
    think(review)
    review.back_to_game()
    review.try_move(square(3))
    think(review)
    assert (review.attempt.is_sound, review.solved_mistake) == (True, None)


@pytest.mark.parametrize(("winner", "number"), [(Side.O, 1), (Side.X, 4), (None, None)])
def test_a_game_lost_with_no_one_mistake_turned_on_the_losers_costliest_move(winner, number):
    judgements = []
    for count, cost in enumerate([0.15, 0.1, 0.08, 0.19, 0.0]):
        move = Move(after(DRAW[:count]), after(DRAW[:count]).legal_moves[0])
        judgements.append(Judgement(count + 1, move, 0.5, 0.5 - cost, False, None, "better"))
    found = turning_point(judgements, winner)
    assert (found and found.number) == number


@pytest.mark.parametrize(("cost", "suggestion"), [(0.15, None), (0, "better"), (-0.1, "better")])
def test_a_game_does_not_turn_on_a_move_that_was_as_good_as_any(cost, suggestion):
    judgement = Judgement(1, Move(after(""), (0, 0)), 0.5, 0.5 - cost, False, None, suggestion)
    assert turning_point([judgement], Side.O) is None


GAME_A = """55 44 23 59 67 92 74 21 62 94 72 24 52 45 26 68 95 84 42 35 75 15 14 31 73 18 16 19 17
11 46 29 47 64 91 83 49 39 97 93 99 98 96 89 69 87 36 88 56 58 66 48"""
GAME_C = """55 45 16 37 72 26 58 54 42 15 34 92 95 84 63 98 94 83 68 85 46 38 74 31 73 39 78 35 86
47 12 25 65 75 81 62 96 97 93 99 91 82 56 49 22 44 23 48"""


@pytest.fixture
def hasty(monkeypatch):
    """Review and a fresh search think little, and unlike, so that they often disagree."""
    monkeypatch.setattr(reviewing, "SEARCH_EFFORT", 30)
    monkeypatch.setattr(reviewing, "SOLVING_EFFORT", 3000)
    monkeypatch.setattr(analysis, "HARD_EFFORT", 200)
    monkeypatch.setattr(analysis, "SOLVING_EFFORT", 0)


def test_every_mistake_is_listed_and_reached_by_down(hasty):
    review = Review(read_game(GAME_A, ULTIMATE))
    think(review)
    mistakes = {number for number, each in review.verdicts.judgements.items() if each.is_mistake}
    assert len(mistakes) > 1
    review.go_to(0)
    reached = set()
    for _ in range(10):
        review.go_to_next_that_mattered(1)
        reached.add(review.number)
    assert reached == set(numbers(review.moves_that_mattered())) >= mistakes
    assert not Review(read_game(GAME_A, ULTIMATE)).think()  # it is kept


def test_a_move_that_lets_the_other_side_win_at_once_is_named_in_a_lost_game_too():
    review = Review(read_game(GAME_C, ULTIMATE))
    review.go_to(47)
    while not review.judgement:
        review.think()
    assert review.judgement in review.moves_that_mattered()
    said = WORDS[ULTIMATE].explain(review.judgement.finding, Voice("X", "O"))
    assert "lets O win in 1 move" in said or "Now O can win the game with one move" in said


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_a_puzzle_always_refuses_its_mistake_and_takes_its_cure(hasty, game):
    tried = 0
    for seed in range(4):
        review = Review(read_game(moves_text(random_game(seed, game=game)), game))
        think(review)
        for mistake in [each for each in review.moves_that_mattered() if each.is_mistake][-3:]:
            for answer, grade in (
                (mistake.move.square, Grade.WRONG),
                (mistake.better, Grade.RIGHT),
            ):
                tutor = Tutor(SavedLedger(None), Who("Ada"), game)
                tutor._mistakes.waiting.append(Mistake(mistake, review.verdicts, ("X", "O")))
                tutor.open(game.course.own_games)
                tutor.go_on()
                think(tutor)
                tutor.answer(answer)
                think(tutor)
                assert tutor.page.stage.name == grade.name
                review.go_to(mistake.number)
                review.try_move(answer)
                think(review)
                assert review.attempt.is_sound == (grade is Grade.RIGHT)
            tried += 1
    assert tried >= 6


def test_a_late_answer_never_lands_on_another_position(hasty):
    review = Review(read_game(GAME_A, ULTIMATE))
    review.go_to(10)
    review.show_me()
    review.think()
    review.go_to(20)
    think(review)
    assert (review.answer, review.history.cursor) == (None, 20)
