"""Ultimate's lessons, puzzles and own games, by learners that are scripts."""

import random
import re

import pytest

from screen import PLAY_WITHOUT_TK, run
from script import as_input, console
from sittings import play_squares, random_game, seat, think
from tictac_gui.engine.course import Grade
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.thinking import finish
from tictac_gui.engine.ultimate import analysis, marking
from tictac_gui.engine.ultimate import review as reviewing
from tictac_gui.engine.ultimate.puzzles import forms_of, name_of, puzzles_of
from tictac_gui.engine.ultimate.reasons import LESSONS, Goal, Point, Remark, Topic, Verdict
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.learn import progress
from tictac_gui.play.learn.pages import Stage, Step
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.people import Who
from tictac_gui.play.sitting import Sitting
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words import ultimate_coach
from tictac_gui.words.game_words import Voice
from ultimate_oracle import (
    can_take_board,
    has_free_move,
    move_wins_within,
    open_squares,
    score_of_move,
    takes_board,
    wins_in_exactly,
)

ADA = Who("Ada")
PUZZLES = puzzles_of(Topic.PUZZLES)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    """Less searching changes no proof."""
    monkeypatch.setattr(marking, "HARD_EFFORT", 200)
    monkeypatch.setattr(marking, "ENDGAME_EFFORT", 200)
    monkeypatch.setattr(marking, "SOLVING_EFFORT", 2000)
    monkeypatch.setattr(analysis, "HARD_EFFORT", 200)
    monkeypatch.setattr(analysis, "SOLVING_EFFORT", 2000)
    monkeypatch.setattr(reviewing, "SEARCH_EFFORT", 50)
    monkeypatch.setattr(reviewing, "SOLVING_EFFORT", 5000)


def is_right(puzzle, move):
    """By the words of the task."""
    position = puzzle.position
    then = position.play(move)
    tests = {
        Goal.SEND: lambda: (move[0] % 3, move[1] % 3) == puzzle.target,
        Goal.WIN_BOARD: lambda: takes_board(position, move),
        Goal.WIN_GAME: lambda: bool(then.winner),
        Goal.SEND_SAFELY: lambda: not can_take_board(then),
        Goal.NO_GIFT: lambda: not can_take_board(then) and not has_free_move(then),
        Goal.FORCE_WIN: lambda: move_wins_within(position, move, puzzle.moves),
        Goal.HOLD: lambda: score_of_move(position, move) > 0,
    }
    return tests[puzzle.goal]()


def started(topic, ledger=None, seed=0, open_puzzles=None):
    tutor = Tutor(ledger or SavedLedger(None), ADA, ULTIMATE, random.Random(seed), open_puzzles)
    tutor.open(topic)
    think(tutor)
    go_on(tutor)
    return tutor


def go_on(tutor):
    tutor.go_on()
    think(tutor)


def answer(tutor, move):
    tutor.answer(move)
    think(tutor)


def solve(tutor):
    """Answer rightly to the end of the puzzle. After a right first move, play goes straight on."""
    while tutor.page.stage is Stage.ASKING:
        answer(tutor, finish(tutor._run.solve(tutor.page.puzzle)).finding.square)
    assert tutor.page.stage is Stage.RIGHT


def smallest(puzzles, count):
    return sorted(puzzles, key=lambda puzzle: puzzle.position.open_squares)[:count]


@pytest.mark.parametrize("lesson", LESSONS[:4])
def test_every_move_in_a_lesson_is_marked_by_the_words_of_its_task(lesson):
    for number, puzzle in enumerate(puzzles_of(lesson)):
        puzzle = forms_of(puzzle)[number % 8]
        grades = set()
        for move in puzzle.position.legal_moves:
            marked = finish(marking.mark(puzzle, move))
            then = puzzle.position.play(move)
            words = ultimate_coach.explain(marked.finding, Voice("X", "O"))
            end = marked.replies[-1].after if marked.replies else then
            grades.add(marked.grade)
            assert (marked.grade is Grade.RIGHT) == is_right(puzzle, move)
            assert "gives O a free move" not in words or not then.sent_to
            assert "sends the other player to" not in words or then.sent_to
            assert ("Now O wins the game" in words) == (end.winner is then.turn)
            assert ("Now O wins" in words) == bool(marked.replies)
            assert ("and the game" in words) <= bool(then.winner)
            assert all(takes_board(then, reply.square) for reply in marked.replies)
        assert grades == {Grade.RIGHT, Grade.WRONG}
        assert is_right(puzzle, finish(marking.solve(puzzle)).finding.square)


def test_the_last_lesson_wins_by_giving_up_a_board_or_leaving_one():
    for puzzle in puzzles_of(Topic.GIVE_UP):
        position = puzzle.position
        move = finish(marking.solve(puzzle)).finding.square
        leaves_one = can_take_board(position) and not takes_board(position, move)
        assert is_right(puzzle, move)
        assert leaves_one or can_take_board(position.play(move))


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_an_example_and_then_its_puzzles(lesson):
    tutor = started(lesson)
    for puzzle in puzzles_of(lesson)[1:]:
        assert name_of(tutor.page.position) == name_of(puzzle.position)
        assert tutor.page.heading.startswith(f"You are {puzzle.position.turn.name}. ")
        solve(tutor)
        go_on(tutor)
    assert tutor.page.stage is Stage.LESSON_DONE
    assert tutor.is_done(lesson)


def test_there_are_at_least_500_different_puzzles_of_every_length():
    assert len({puzzle.position for puzzle in PUZZLES}) == len(PUZZLES) >= 500
    assert {puzzle.moves for puzzle in PUZZLES} == {0, 2, 3, 4, 5}


def test_a_turned_puzzle_is_the_same_puzzle():
    forms = forms_of(next(puzzle for puzzle in PUZZLES if puzzle.moves == 2))
    assert len({form.position for form in forms}) == 8
    assert len({name_of(form.position) for form in forms}) == 1
    for form in forms:
        assert form.position.at(form.last_move) is form.position.turn.other
        assert wins_in_exactly(form.position, form.moves)


@pytest.mark.parametrize("moves", [2, 3, 4])
def test_a_win_is_as_long_as_its_puzzle_says(moves):
    for puzzle in smallest([puzzle for puzzle in PUZZLES if puzzle.moves == moves], 5):
        assert wins_in_exactly(puzzle.position, moves)


@pytest.mark.parametrize("goal", [Goal.FORCE_WIN, Goal.HOLD])
def test_any_move_that_keeps_the_result_is_taken_and_any_other_is_refuted(goal):
    for puzzle in smallest([puzzle for puzzle in PUZZLES if puzzle.goal is goal], 4):
        position = puzzle.position
        assert open_squares(position) <= 14
        scores = {move: score_of_move(position, move) for move in position.legal_moves}
        best = max(scores.values())
        assert best == 1 if goal is Goal.FORCE_WIN else sum(map(bool, scores.values())) == 1
        for move, worth in scores.items():
            marked = finish(marking.mark(puzzle, move))
            assert (marked.grade is Grade.RIGHT) == (worth == best)
            assert ultimate_coach.explain(marked.finding, Voice("X", "O"))
            if worth == 0:
                assert marked.replies[-1].after.winner is position.turn.other
            if worth == 1 and goal is Goal.FORCE_WIN:
                assert marked.rest.position == marked.replies[0].after
                assert wins_in_exactly(marked.rest.position, marked.rest.moves)
            else:
                assert marked.rest is None


def wrong_move(puzzle):
    moves = puzzle.position.legal_moves
    return next(move for move in moves if finish(marking.mark(puzzle, move)).grade is Grade.WRONG)


def test_puzzles_get_harder_after_a_right_answer_and_easier_after_a_wrong_one():
    names = [name_of(puzzle.position) for puzzle in PUZZLES[:200]]
    ledger = SavedLedger(None)
    tutor = started(Topic.PUZZLES, ledger)
    for rank in (1, 2, 3):
        assert tutor.page.remark == f"Difficulty {rank} of 20."
        assert names.index(name_of(tutor.page.position)) // (len(PUZZLES) // 20) == rank - 1
        solve(tutor)
        go_on(tutor)
    for _ in range(2):  # only the first try counts
        answer(tutor, wrong_move(tutor.page.puzzle))
        go_on(tutor)
    solve(tutor)
    tutor = started(Topic.PUZZLES, ledger)
    assert tutor.bar == (3, 20)
    assert tutor.progress(Topic.PUZZLES) == "3 solved"
    for rank in (2, 1, 1):
        tutor.show_me()
        think(tutor)
        assert tutor.bar.done == rank
        go_on(tutor)


def test_a_solved_puzzle_is_not_set_again_while_there_are_others():
    ledger = SavedLedger(None)
    ledger.note(ADA, "ultimate-puzzles-rank", "20")
    for number in set(range(len(PUZZLES))) - {7}:
        ledger.note(ADA, f"ultimate-puzzles {number}")
    tutor = started(Topic.PUZZLES, ledger)
    assert name_of(tutor.page.position) == name_of(PUZZLES[7].position)
    solve(tutor)
    assert tutor.bar == (20, 20)
    go_on(tutor)
    assert tutor.page.stage is Stage.ASKING


def after_a_loss():
    sitting = Sitting(SavedLedger(None))
    sitting.seats.switch_to(ULTIMATE)
    seat(sitting, "Ada", 3)
    play_squares(sitting, random_game(0, Outcome.O_WINS))
    return sitting


def test_own_games_opens_at_once_and_sets_each_mistake_until_it_is_solved():
    sitting = after_a_loss()
    tutor = Tutor(sitting.ledger, ADA, ULTIMATE)
    tutor.open(Topic.OWN_GAMES)
    assert tutor.page.next_step is Step.START
    assert tutor.progress(Topic.OWN_GAMES) == ""
    go_on(tutor)
    played = {move.before: move for move in sitting.table.history.moves}
    mistake = played[tutor.page.position]
    assert mistake.side is sitting.table.result.side_of(ADA)
    assert tutor.page.puzzle.last_move == sitting.table.result.squares[mistake.before.marks - 1]
    answer(tutor, mistake.square)
    assert tutor.page.stage is Stage.WRONG
    go_on(tutor)
    while tutor.page.stage is Stage.ASKING:
        solve(tutor)
        go_on(tutor)
    assert "nothing to fix" in started(Topic.OWN_GAMES, sitting.ledger).page.remark
    # Now that the game is known to have nothing left, it is not reviewed again.
    tutor = Tutor(sitting.ledger, ADA, ULTIMATE)
    tutor.open(Topic.OWN_GAMES)
    assert "nothing to fix" in tutor.page.remark


def test_the_console_teaches_ultimate_and_the_teacher_sees_it(resume):
    saved = resume()
    saved.sitting.seats.switch_to(ULTIMATE)
    for level in (4, 2):
        seat(saved.sitting, "Ada", level)
        play_squares(saved.sitting, random_game(0, Outcome.X_WINS))
    saved.ledger.note(ADA, Topic.WIN.value)
    saved.close()
    told = console(as_input("ada", "1", "", "show"), "--learn", "--game", "ultimate")
    assert "2. Win the game (done)" in told
    assert "to this small board: " in told
    assert "This square sends the other player to the " in told
    titles, row = run(*PLAY_WITHOUT_TK, "--progress", "--game", "ultimate").splitlines()
    cells = dict(zip(re.split(r"\s{2,}", titles), re.split(r"\s{2,}", row), strict=True))
    assert cells["Win the game"] == "done"
    assert cells["Level beaten"] == "4"
    assert run(*PLAY_WITHOUT_TK, "--progress") == "Nobody has started the lessons yet.\n"


def test_a_puzzle_is_marked_by_proof_however_long_that_takes(monkeypatch):
    monkeypatch.setattr(marking, "HARD_EFFORT", 0)
    monkeypatch.setattr(marking, "ENDGAME_EFFORT", 0)
    monkeypatch.setattr(marking, "SOLVING_EFFORT", 0)
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.moves == 4)
    assert finish(marking.solve(puzzle)).finding.reason is Point.FORCES_WIN


def test_the_board_to_send_them_to_is_turned_with_its_puzzle():
    example = puzzles_of(Topic.SEND)[0]
    for form in forms_of(example):
        then = form.position.play(finish(marking.solve(form)).finding.square)
        assert name_of(then) == name_of(
            example.position.play(finish(marking.solve(example)).finding.square)
        )


@pytest.mark.parametrize(
    ("lesson", "praise"),
    [(Topic.SEND_SAFELY, Point.SENDS_SAFELY), (Topic.NO_GIFT, Point.GIVES_NO_FREE_MOVE)],
)
def test_an_answer_is_told_what_it_gave_away_and_one_reply_takes_it(lesson, praise):
    for puzzle in puzzles_of(lesson):
        for move in puzzle.position.legal_moves:
            marked = finish(marking.mark(puzzle, move))
            then = puzzle.position.play(move)
            expected = [Verdict.GAVE_FREE_MOVE] if has_free_move(then) else []
            if can_take_board(then):
                wins = wins_in_exactly(then, 1)
                expected.append(Remark.THEY_TAKE_GAME if wins else Remark.THEY_TAKE_BOARD)
            if is_right(puzzle, move):
                expected = [praise]
            assert [marked.finding.reason, *marked.finding.asides] == expected
            assert len(marked.replies) == can_take_board(then)


@pytest.mark.parametrize(("stored", "rank"), [("0", 1), ("2", 2), ("20", 20), ("21", 1), ("x", 1)])
def test_a_stored_rank_is_from_1_to_20(stored, rank):
    assert progress.rank_of({"ultimate-puzzles-rank": stored}, Topic.PUZZLES) == rank


def test_puzzles_have_no_progress_to_tell_until_one_is_solved_and_no_rank_below_the_first():
    tutor = started(Topic.PUZZLES, ledger := SavedLedger(None))
    assert tutor.progress(Topic.PUZZLES) == ""
    tutor.show_me()
    think(tutor)
    assert ledger.notes(ADA) == {"ultimate-puzzles-rank": "1"}


def test_an_easier_puzzle_follows_one_that_was_shown():
    ledger = SavedLedger(None)
    ledger.note(ADA, "ultimate-puzzles-rank", "2")
    tutor = started(Topic.PUZZLES, ledger)
    tutor.show_me()
    think(tutor)
    go_on(tutor)
    easiest = {name_of(puzzle.position) for puzzle in PUZZLES[: len(PUZZLES) // 20]}
    assert name_of(tutor.page.position) in easiest


def test_a_shown_answer_is_the_whole_way_to_the_win():
    tutor = started(Topic.GIVE_UP)
    puzzle = tutor.page.puzzle
    tutor.show_me()
    think(tutor)
    assert len(tutor.page.moves) == 2 * puzzle.moves - 1
    assert tutor.page.moves[-1].after.winner is puzzle.position.turn


@pytest.mark.parametrize("topic", [Topic.PUZZLES, Topic.WIN])
def test_leaving_and_coming_back_keeps_an_unsolved_puzzle_until_start_over(topic):
    ledger, kept = SavedLedger(None), {}
    tutor = started(topic, ledger, 0, kept)
    solve(tutor)
    go_on(tutor)
    puzzle = tutor.page.puzzle
    answer(tutor, wrong_move(puzzle))
    assert [started(topic, ledger, seed, kept).page.puzzle for seed in (1, 2, 3)] == [puzzle] * 3
    ledger.start_over(ADA)
    assert name_of(started(topic, ledger, 1, kept).page.position) != name_of(puzzle.position)
