"""Learn, by learners that are scripts."""

import random
import re
import shutil
from functools import cache, partial

import pytest

from learners import by_the_lessons, five_rules, textbook
from oracle import result, winning_moves
from positions import DRAW, X_WINS
from screen import PLAY_WITHOUT_TK, PROJECT, run
from script import Script, as_input, console
from sittings import FIXTURES, play_games, seat
from tictac_gui import Position, Side
from tictac_gui.console.learn import learn
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.proof import Exam
from tictac_gui.engine.classic.puzzles import LESSONS, Topic, answers, puzzles_of
from tictac_gui.engine.classic.symmetry import canonical
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.learn.pages import Stage, Step
from tictac_gui.play.learn.progress import has_passed
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.people import Who
from tictac_gui.play.sitting import Sitting
from tictac_gui.storage.saved_ledger import SavedLedger

ADA = Who("Ada")


def ladder(lesson):
    _example, *rungs = puzzles_of(lesson)
    return [puzzle.position for puzzle in rungs]


def started(topic, ledger=None, seed=0):
    tutor = Tutor(ledger or SavedLedger(None), ADA, CLASSIC, random.Random(seed))
    tutor.open(topic)
    tutor.go_on()
    return tutor


def ledger_after(*games):
    sitting = Sitting(ledger := SavedLedger(None))
    seat(sitting, "Ben", "Ada")
    play_games(sitting, *games)
    return ledger


def solve(tutor):
    position = tutor.page.position
    tutor.answer(answers(tutor.topic, position)[-1])
    assert tutor.page.stage is Stage.RIGHT
    return position


def take_test(choose, seed=0):
    """Until it is passed, or leads back to a lesson. Also return each question and its answer."""
    tutor, given = started(Topic.TEST, seed=seed), []
    while tutor.topic is Topic.TEST and tutor.page.stage is not Stage.PASSED:
        if tutor.page.stage is Stage.ASKING:
            given.append((tutor.page.position, choose(tutor.page.position)))
            tutor.answer(given[-1][1])
        else:
            tutor.go_on()
    return tutor, given


def losing_moves(position):
    return [move for move in position.legal_moves if result(position, move)[0] < 0]


def slipping(rate, rng):
    """A slip is the worst kind: a move that loses, wherever there is one."""

    def choose(position):
        slips = rng.random() < rate and (losing_moves(position) or position.legal_moves)
        return rng.choice(slips or by_the_lessons(position))

    return choose


@cache
def forms(position):
    """Each turned or mirrored copy, with where the squares go. It shares no code with the game."""
    found, cells = [], [(row, col) for row in range(3) for col in range(3)]
    for flips in range(8):
        moved = [(2 - r if flips & 1 else r, 2 - c if flips & 2 else c) for r, c in cells]
        moved = [cell[::-1] if flips & 4 else cell for cell in moved]
        grid = tuple(position.grid[moved.index(cell)] for cell in cells)
        found.append((Position(grid, position.turn), dict(zip(cells, moved, strict=True))))
    return found


def ends(given, side):
    """The winner of every game that a learner who gave these answers can play."""
    right = [(position, move) for position, move in given if move not in losing_moves(position)]
    known = {form: to[move] for position, move in reversed(right) for form, to in forms(position)}

    def search(position):
        if position.outcome:
            return [position.winner]
        moves = position.legal_moves
        if position.turn is side:  # where they were not asked, they might go anywhere
            forced = winning_moves(position, side) or winning_moves(position, side.other)
            moves = forced or ([known[position]] if position in known else moves)
        return [end for move in moves for end in search(position.play(move))]

    return search(Position())


def test_the_rules_pass_the_test_even_with_a_few_slips_and_guessing_does_not():
    def passes(learner):
        tests = (take_test(learner(random.Random(seed)), seed)[0] for seed in range(50))
        return sum(tutor.is_done(Topic.TEST) for tutor in tests)

    assert passes(partial(slipping, 0)) == 50
    assert passes(partial(slipping, 0.05)) >= 45
    assert passes(lambda rng: lambda position: rng.choice(position.legal_moves)) <= 1


def test_all_that_a_learner_can_fail_was_a_puzzle_of_the_lessons():
    taught = {canonical(rung) for lesson in LESSONS for rung in ladder(lesson)}
    for seed in range(20):
        _, given = take_test(slipping(0, random.Random(seed)), seed)
        asked = [canonical(position) for position, _ in given]
        assert len(set(asked)) == len(asked) <= 16
        assert set(filter(losing_moves, asked)) <= taught
        assert {question.turn for question in asked} == set(Side)
        assert not any(winning_moves(question, side) for question in asked for side in Side)


def test_whoever_passes_loses_no_game_and_is_told_how_many_there_are():
    passes = 0
    for seed in range(20):
        rng = random.Random(seed)

        def careless(position, rng=rng):
            safe = sorted(set(position.legal_moves) - set(losing_moves(position)))
            return rng.choice(position.legal_moves if rng.random() < 0.3 else safe)

        tutor, given = take_test(careless)
        misses = sum(move in losing_moves(position) for position, move in given)
        assert tutor.is_done(Topic.TEST) == (misses <= 2)
        if misses <= 2:
            passes += 1
            assert not any(side.other in ends(given, side) for side in Side)
            assert (
                f"all {sum(len(ends(given, side)) for side in Side):,} games" in tutor.page.remark
            )
    assert 5 < passes < 20


def test_a_miss_is_played_out_taught_and_comes_back_turned_until_it_is_answered_twice():
    tutor = started(Topic.TEST)
    while canonical(missed := tutor.page.position).text != "x...ox...":
        tutor.answer(by_the_lessons(missed)[0])
        assert tutor.page.heading == "Yes!"
        assert tutor.page.remark
        tutor.go_on()
    done = tutor.bar.done
    tutor.answer(losing_moves(missed)[0])
    assert tutor.page.moves[-1].after.winner is Side.X
    tutor.go_on()
    assert tutor.page.finding.square in by_the_lessons(missed)
    assert 0 < tutor.bar.done <= done
    later = []
    while tutor.go_on() or tutor.page.stage is Stage.ASKING:
        later.append(tutor.page.position)
        tutor.answer(by_the_lessons(later[-1])[0])
    again = [at for at, question in enumerate(later) if canonical(question) == canonical(missed)]
    assert len(again) == 2
    assert again[0] == 2
    assert tutor.is_done(Topic.TEST)
    assert missed != later[again[0]] != later[again[1]]
    assert tutor.bar == (100, 100)


def test_too_many_misses_lead_back_to_the_lesson_that_covers_them():
    tutor, _ = take_test(textbook)
    assert tutor.topic == Topic.STOP_FORK
    assert tutor.progress(Topic.TEST) == ""


def miss(tutor):
    """Answer rightly until a question can be missed, and miss it."""
    while not losing_moves(tutor.page.position):
        tutor.answer(by_the_lessons(tutor.page.position)[0])
        tutor.go_on()
    tutor.answer(losing_moves(tutor.page.position)[0])
    assert tutor.page.next_step is Step.SHOW_ANSWER
    assert not tutor.can_show


def test_an_unfinished_test_is_kept_through_two_misses_and_warns_of_the_third():
    ledger = SavedLedger(None)
    warning = "One more miss, and the test starts again."
    for misses in (1, 2):
        tutor = started(Topic.TEST, ledger)
        assert warning not in tutor.page.remark
        miss(tutor)
        exam = Exam.parse(ledger.notes(ADA)["exam"])
        assert exam.misses == misses
        assert exam.answers
        assert tutor.progress(Topic.TEST) == f"{tutor.bar.done}%"
    tutor = started(Topic.TEST, ledger)
    assert tutor.page.remark == f"You have met this puzzle before. {warning}"
    miss(tutor)
    assert started(Topic.TEST, ledger).bar.done == 0


def test_the_bar_of_the_test_never_goes_back_while_the_answers_are_right():
    for seed in range(5):
        tutor = started(Topic.TEST, seed=seed)
        shown = []
        while tutor.page.stage is Stage.ASKING:
            tutor.answer(by_the_lessons(tutor.page.position)[0])
            shown.append(tutor.bar.done)
            tutor.go_on()
        assert shown == sorted(shown)
        assert shown[-1] == 100


def test_a_corner_as_the_first_move_is_not_called_wrong():
    tutor = started(Topic.FIRST_MOVE)
    tutor.answer((0, 0))
    assert tutor.page.heading == "That can work too"
    assert tutor.page.remark == "But the centre is the easiest start."


@pytest.mark.parametrize("stored", ["", "x", "0 x........=1", "0 x........=99", "0 xxxoo....=8"])
def test_a_stored_test_cannot_smuggle_in_a_losing_answer(stored):
    assert Exam.parse(stored) == Exam()


def test_the_test_gives_no_answers_away():
    tutor = started(Topic.TEST)
    tutor.show_me()
    assert not tutor.can_show
    assert tutor.page.stage == Stage.ASKING


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_example_takes_its_answer_and_does_not_count(lesson):
    tutor = Tutor(SavedLedger(None), ADA, CLASSIC)
    tutor.open(lesson)
    tutor.answer(tutor.page.finding.square)
    assert tutor.page.stage == Stage.RIGHT
    assert tutor.bar.done == 0


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_wrong_move_is_answered_truly_and_each_puzzle_comes_in_its_turn(lesson):
    ledger = SavedLedger(None)
    for count, puzzle in enumerate(ladder(lesson)):
        tutor = started(lesson, ledger, seed=count)  # a new sitting, so this is remembered too
        position, them = tutor.page.position, puzzle.turn.other
        assert canonical(position) == canonical(puzzle)
        assert tutor.progress(lesson) == f"{count} of {len(ladder(lesson))}"
        for move in set(position.legal_moves) - set(answers(lesson, position)):
            tutor.answer(move)
            moves, words = tutor.page.moves, tutor.page.remark
            assert tutor.page.stage is (Stage.WRONG if position.marks else Stage.NEARLY)
            assert moves[0].square == move
            assert words
            has_fork = any(len(winning_moves(each.after, them)) > 1 for each in moves[1:-1])
            assert ("gets three" in words) == (moves[-1].after.winner is them and not has_fork)
            assert "makes a fork" not in words or has_fork
            tutor.go_on()
            assert tutor.page.stage == Stage.ASKING
            assert tutor.page.position == position
        solve(tutor)
    assert tutor.progress(lesson) == "done"
    tutor.go_on()
    assert tutor.page.stage is Stage.LESSON_DONE
    assert tutor.page.remark.startswith("Now you know this rule: ")
    tutor.go_on()
    assert tutor.topic is [*LESSONS, Topic.TEST][LESSONS.index(lesson) + 1]
    assert started(lesson, ledger).bar == (0, len(ladder(lesson)))
    assert Tutor(ledger, Who("Ben"), CLASSIC).progress(lesson).startswith("0 of")


def test_a_shown_puzzle_does_not_count_and_comes_back_after_others():
    tutor = started(Topic.FORK)
    shown = tutor.page.position
    tutor.show_me()
    assert tutor.page.finding.square in answers(Topic.FORK, shown)
    assert tutor.page.moves[-1].after.winner is shown.turn
    tutor.go_on()
    assert tutor.progress(Topic.FORK) == "0 of 5"
    asked = []
    for _ in range(4):
        asked.append(canonical(solve(tutor)))
        tutor.go_on()
    assert asked.index(canonical(shown)) == 2


def test_when_only_the_puzzle_just_shown_is_left_it_says_so():
    tutor = started(Topic.OWN_GAMES, ledger_after(X_WINS))
    while tutor.progress(Topic.OWN_GAMES) != "1 to fix":
        solve(tutor)
        tutor.go_on()
    shown = tutor.page.position
    tutor.show_me()
    tutor.go_on()
    assert tutor.page.remark.startswith("No other puzzle is left")
    assert not tutor.takes_a_move
    tutor.go_on()
    assert solve(tutor) == shown


def test_a_learners_own_mistakes_are_set_newest_first_until_each_is_solved():
    ledger = ledger_after(X_WINS, "15263", "15263", DRAW)
    tutor = started(Topic.OWN_GAMES, ledger)
    asked = []
    while tutor.page.stage is Stage.ASKING:
        assert tutor.progress(Topic.OWN_GAMES) == f"{2 - len(asked)} to fix"
        asked.append(solve(tutor).text)
        tutor.go_on()
    assert asked == ["xx..o....", "x........"]
    assert "nothing to fix" in started(Topic.OWN_GAMES, ledger).page.remark
    assert Tutor(ledger, Who("Ben"), CLASSIC).progress(Topic.OWN_GAMES) == ""


def test_no_sentence_has_another_name_for_a_fork():
    said = " ".join(path.read_text("utf-8") for path in (PROJECT / "src").rglob("template.pot"))
    assert re.findall(r"(?i)trap|threat|throws? away", said) == []


class Pupil(Script):
    """Reads the board off the terminal, and plays by the five rules."""

    def ask(self, question):
        if "which row" not in question:
            return "" if "Press Enter" in question and not self.answers else super().ask(question)
        board = [line for line in self.lines if "---" in line][-1].split("\n")
        marks = "".join(line[4::4] for line in board if "|" in line).replace(" ", ".")
        return "{} {}".format(*(index + 1 for index in five_rules(Position.parse(marks))))


def test_the_console_gives_the_same_test():
    pupil = Pupil("Ada", "8", "６")
    learn(pupil, SavedLedger(None))
    told = "\n".join(pupil.lines)
    assert '"8" is not a lesson.' in told
    assert "and you did not lose one!" in told
    assert "6. Never lose: the test (passed)" in told


def test_an_example_shows_its_board_before_its_move():
    told = console(as_input("Ada", "1", "board"), "--learn")
    assert told.index("1 | X | X |   |") < told.index("X plays row 1, column 3.")
    assert "Row 1: X, X, empty.\nRow 2: O, empty, empty.\nRow 3: empty, O, empty." in told


def test_help_answers_at_every_prompt_of_the_lessons_and_moves_nothing_on():
    script = Script("help", "help", "3", "help", "", "help", "2", "?", "show", "help")
    learn(script, SavedLedger(None))
    assert sum("for the answer" in line for line in script.lines) == 1 + 5
    assert sum("You are" in line for line in script.lines) == 1
    assert script.questions[-2].startswith("Press Enter")


def test_the_teachers_table_has_a_row_for_each_learner_and_changes_no_file(tmp_path, saved_file):
    assert run(*PLAY_WITHOUT_TK, "--progress") == "Nobody has started the lessons yet.\n"
    files = [tmp_path / "sam a.sqlite3", tmp_path / "sam b.sqlite3"]
    for path, moves in zip(files, (["2 2"], []), strict=True):
        console(as_input("Sam", "5", "", "2 2", "", *moves), "--learn")
        shutil.move(saved_file, path)
        saved_file.with_name("safety-copy.sqlite3").unlink()
    before = [path.read_bytes() for path in files]
    table = run(*PLAY_WITHOUT_TK, "--progress", *files, FIXTURES[2]).splitlines()
    rows = [re.split(r"\s{2,}", line) for line in table]
    assert rows[0][:3] + rows[0][-1:] == ["File", "Name", "Three in a row", "Never lose: the test"]
    assert [(row[0], row[1], *row[-2:]) for row in rows[1:]] == [
        (str(files[0]), "Sam", "2 of 4", "-"),
        (str(files[1]), "Sam", "1 of 4", "-"),
        (str(FIXTURES[2]), "ZOË", "0 of 4", "passed"),
    ]
    assert [path.read_bytes() for path in files] == before
    assert not saved_file.exists()
    shutil.copy(files[0], saved_file)
    assert run(*PLAY_WITHOUT_TK, "--progress").splitlines()[1].startswith("Sam ")


def test_a_shown_mistake_comes_back_after_two_others():
    ledger = ledger_after(X_WINS, "15263", "52139", "1593748")
    tutor = started(Topic.OWN_GAMES, ledger)
    shown = tutor.page.position
    tutor.show_me()
    tutor.go_on()
    asked = []
    while tutor.page.stage is Stage.ASKING:
        asked.append(solve(tutor))
        tutor.go_on()
    assert asked.index(shown) == 2


def test_only_a_game_with_a_test_has_a_badge():
    passed = {Topic.TEST.value: ""}
    assert has_passed(passed, CLASSIC.course)
    assert not has_passed({}, CLASSIC.course)
    assert not has_passed(passed, ULTIMATE.course)


def test_it_opens_on_the_first_lesson_that_is_not_done():
    ledger = SavedLedger(None)
    for lesson in LESSONS:
        assert Tutor(ledger, ADA, CLASSIC).topic is lesson
        ledger.note(ADA, lesson.value)
    tutor = Tutor(ledger, ADA, CLASSIC)
    assert tutor.topic is Topic.TEST
    assert not tutor.takes_a_move
    tutor.open(Topic.OWN_GAMES)
    assert tutor.bar == (0, 0)
    assert tutor.page.next_step is None


def test_a_learner_is_never_past_the_last_puzzle_of_an_unfinished_lesson():
    ledger = SavedLedger(None)
    for number in range(9):
        ledger.note(ADA, f"win {number}")
    assert started(Topic.WIN, ledger).bar == (4, 5)


def test_the_test_asks_only_what_the_answers_so_far_lead_to():
    assert {question.marks for question in Exam().questions()} == {0, 1}


def test_a_question_is_said_to_be_old_only_if_it_was_missed():
    ledger = SavedLedger(None)
    miss(started(Topic.TEST, ledger))
    tutor = started(Topic.TEST, ledger)
    missed = canonical(tutor.page.position)
    while tutor.page.stage is Stage.ASKING:
        assert ("met this puzzle" in tutor.page.remark) == (
            canonical(tutor.page.position) == missed
        )
        tutor.answer(by_the_lessons(tutor.page.position)[0])
        tutor.go_on()


def test_the_test_is_kept_after_each_answer_and_cleared_by_the_pass():
    tutor = started(Topic.TEST, ledger := SavedLedger(None))
    counts = []
    while tutor.page.stage is Stage.ASKING:
        tutor.answer(by_the_lessons(tutor.page.position)[0])
        counts.append(len(Exam.parse(ledger.notes(ADA).get("exam", "")).answers))
        tutor.go_on()
    assert counts == [*range(1, len(counts)), 0]


def test_going_on_from_a_question_does_nothing():
    tutor = started(Topic.TEST)
    page = tutor.page
    tutor.go_on()
    assert tutor.page is page


def test_a_page_ends_on_the_position_after_its_last_move():
    tutor = started(Topic.BLOCK)
    assert tutor.page.last_position == tutor.page.position
    tutor.answer(losing_moves(tutor.page.position)[0])
    assert tutor.page.last_position.winner
