import pytest

from learners import by_the_lessons
from oracle import best_result, forking_moves, result, winning_moves
from positions import unfinished_positions
from tictac_gui import Position, Side
from tictac_gui.engine.classic.coach import Verdict
from tictac_gui.engine.classic.proof import Exam
from tictac_gui.engine.classic.puzzles import (
    LESSONS,
    Miss,
    Topic,
    answers,
    by_the_rules,
    mark,
    puzzles_of,
    refutation,
    solve,
)
from tictac_gui.engine.classic.symmetry import SYMMETRIES, canonical, transformed
from tictac_gui.engine.course import Puzzle


def ladder(lesson):
    _example, *rungs = puzzles_of(lesson)
    return [puzzle.position for puzzle in rungs]


def share_that_is_right(lesson, position):
    return len(answers(lesson, position)) / len(position.legal_moves)


def test_the_known_number_of_positions_up_to_symmetry():
    assert len(set(map(canonical, unfinished_positions()))) == 627


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_move_that_does_what_is_asked_is_an_answer_in_every_form(lesson):
    rungs = [puzzle.position for puzzle in puzzles_of(lesson)]
    for position in {transformed(rung, form) for rung in rungs for form in SYMMETRIES}:
        me, free = position.turn, set(position.legal_moves)
        wanted = {
            Topic.WIN: winning_moves(position, me),
            Topic.BLOCK: winning_moves(position, me.other),
            Topic.FORK: forking_moves(position, me),
        }.get(lesson, {move for move in free if result(position, move)[0] == 0})
        wanted = wanted if position.marks else {(1, 1)}
        assert set() < set(answers(lesson, position)) == wanted < free
        assert {result(position, move)[0] for move in wanted} == {best_result(position)[0]}
        assert (
            solve(Puzzle(position, lesson)).finding.square
            in set(by_the_lessons(position))
            <= wanted
        )
        assert lesson is not Topic.STOP_FORK or forking_moves(position, me.other)


def test_the_programs_rules_are_the_lessons_sentences():
    for position in unfinished_positions():
        assert sorted(by_the_rules(position)) == by_the_lessons(position)


@pytest.mark.parametrize("side", Side)
def test_whoever_keeps_to_the_lessons_never_loses_whichever_move_they_pick(side):
    def winners(position):
        if position.outcome:
            return {position.winner}
        moves = by_the_lessons(position) if position.turn is side else position.legal_moves
        return {winner for move in moves for winner in winners(position.play(move))}

    assert winners(Position()) == {side, None}


def test_stopping_a_fork_ends_on_the_questions_of_the_test():
    hard = map(Position.parse, ("x../.ox/...", "x../.o./..x", ".x./xo./...", "o../.x./..x"))
    assert list(map(canonical, ladder(Topic.STOP_FORK)[-4:])) == list(map(canonical, hard))


@pytest.mark.parametrize("lesson", [Topic.FORK, Topic.STOP_FORK])
def test_a_guess_does_worse_at_the_end_of_a_lesson_than_at_its_start(lesson):
    first, *_, last = (share_that_is_right(lesson, rung) for rung in ladder(lesson))
    assert first >= 2 * last


def test_a_win_comes_before_a_block_and_opening_as_x_is_taught():
    last = ladder(Topic.WIN)[-1]
    assert winning_moves(last, last.turn.other) - winning_moves(last, last.turn)
    assert Position() in ladder(Topic.FIRST_MOVE)


def test_a_losing_move_is_answered_up_to_the_opponents_win_or_fork():
    for position in unfinished_positions():
        if best_result(position)[0] == 1:
            end = refutation(position)[-1].after
            assert end.winner is position.turn or len(winning_moves(end, position.turn)) > 1


def test_a_move_that_does_not_lose_gets_one_reply():
    assert len(refutation(Position.parse("x........"))) == 1


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_wrong_answer_is_told_what_it_left_undone_and_then_what_came_of_it(lesson):
    undone = {Topic.WIN: [Miss.NOT_A_LINE], Topic.FORK: [Miss.NOT_A_FORK]}.get(lesson, [])
    for puzzle in [puzzle for puzzle in puzzles_of(lesson) if puzzle.position.marks]:
        position = puzzle.position
        them = position.turn.other
        assert puzzle.moves == 0
        assert solve(puzzle).finding.square == by_the_lessons(position)[0]
        for move in set(position.legal_moves) - set(answers(lesson, position)):
            marking = mark(puzzle, move)
            finding = marking.finding
            theirs = [reply.after for reply in marking.replies if reply.side is them]
            forks = [
                then for then in theirs if not then.outcome and len(winning_moves(then, them)) > 1
            ]
            gaps = winning_moves(forks[0], them) if forks else set()
            end = forks[0] if forks else theirs[-1]
            expected = list(undone)
            if theirs[-1].winner:
                expected.append(Miss.THEY_FORK if forks else Miss.THEY_WIN)
            if expected:
                assert [finding.reason, *finding.asides] == expected
                assert {s for line in finding.lines for s in line if not end.at(s)} == gaps
            else:
                assert isinstance(finding.reason, Verdict)


def test_the_tests_bar_is_the_share_of_the_questions_that_the_rules_lead_to():
    exams = [Exam()]
    while questions := exams[-1].questions():
        exams.append(exams[-1].after_answer(questions[0], by_the_lessons(questions[0])[0]))
    total = len(exams) - 1
    assert [exam.percent_done for exam in exams] == [100 * n // total for n in range(total + 1)]


@pytest.mark.parametrize(
    ("question", "lesson"),
    [
        (".........", Topic.FIRST_MOVE),
        ("x........", Topic.FIRST_MOVE),
        ("x...o....", Topic.STOP_FORK),
        ("x...o...x", Topic.STOP_FORK),
        ("xo..x...o", Topic.FORK),
    ],
)
def test_each_question_of_the_test_has_its_lesson(question, lesson):
    assert Exam.lesson_for(Position.parse(question)) is lesson
