import pytest

from oracle import best_result, forking_moves, result, winning_moves
from positions import unfinished_positions
from tictac_gui.engine.classic.puzzles import answers, puzzles, refutation
from tictac_gui.engine.classic.symmetry import SYMMETRIES, canonical, transformed


def test_the_known_numbers_of_positions_and_puzzles():
    assert len(set(map(canonical, unfinished_positions()))) == 627
    assert [len(puzzles(lesson)) for lesson in Lesson] == [252, 111, 26, 27, 3]


@pytest.mark.parametrize("lesson", Lesson)
def test_every_move_that_does_what_is_asked_is_an_answer_in_every_form(lesson):
    for position in {transformed(it, form) for it in puzzles(lesson) for form in SYMMETRIES}:
        me, free = position.turn, set(position.legal_moves)
        wanted = {
            Lesson.WIN: winning_moves(position, me),
            Lesson.BLOCK: winning_moves(position, me.other),
            Lesson.FORK: forking_moves(position, me),
        }.get(lesson, {move for move in free if result(position, move)[0] == 0})
        assert lesson_of(position) is lesson
        assert set() < set(answers(lesson, position)) == wanted < free
        assert {result(position, move)[0] for move in wanted} == {best_result(position)[0]}


def test_a_losing_move_is_answered_up_to_the_opponents_win_or_fork():
    for position in unfinished_positions():
        if best_result(position)[0] == 1:
            end = refutation(position)[-1].after
            assert end.winner is position.turn or len(winning_moves(end, position.turn)) > 1
