"""The Learn window. test_tutor.py has the lessons themselves."""

import pytest

from learners import five_rules, textbook
from screen import LEARN, xdotool
from tictac_gui import Position
from tictac_gui.engine.classic.puzzles import answers
from tictac_gui.engine.classic.rules import SQUARES
from tictac_gui.storage.file import SavedFile


@pytest.fixture
def window(saving_window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.board.puzzle_board.MOVE_PAUSE_MS", 1)
    saving_window.name_players("Ada", "Ben")
    saving_window.play("15")
    open_learn(saving_window)
    return saving_window


def open_learn(window):
    window.press("Learn")
    window.wait(lambda: window.focus().startswith(LEARN))


def shown(window):
    return Position.parse(window.board(LEARN))


def digit(move):
    return "789456123"[SQUARES.index(move)]


def stars(window):
    return [bool(card.find_withtag("star")) for card in window.app.window.cards.values()]


def test_it_opens_on_a_drawn_example_and_leaves_the_game_alone(window):
    assert window.labels(LEARN)[0] == "Three in a row"
    assert (window.notes(LEARN), sorted(window.links(LEARN))) == ({3: "x"}, ["12", "23"])
    window.type("Return", "q", "w", "e")
    assert window.board() == "x...o...."
    window.play("9")
    window.press("Close")
    assert (window.front(), window.board()) == (".", "x...o...x")


def test_a_wrong_move_is_answered_on_the_board_and_try_again_follows(window):
    window.type("Next", "Return")
    puzzle = shown(window)
    wrong = min(set(puzzle.legal_moves) - set(answers(Lesson.BLOCK, puzzle)))
    window.click_square(SQUARES.index(wrong) + 1, LEARN)
    window.wait(lambda: shown(window).winner is puzzle.turn.other)
    assert f"Now {puzzle.turn.other.name} gets three in a row." in window.labels(LEARN)
    window.press("Try Again")
    assert shown(window) == puzzle
    window.press("Show Me")
    assert f"{puzzle.turn.name.lower()} hint" in window.notes(LEARN).values()


def test_progress_is_kept_for_each_name(window, open_window):
    window.type("Return")
    window.type(digit(answers(Lesson.WIN, shown(window))[0]))
    window.quit()
    window = open_window(SavedFile())
    open_learn(window)
    assert "1 of 5" in window.labels(LEARN)
    window.press("Ben")
    assert "1 of 5" not in window.labels(LEARN)


@pytest.mark.parametrize(("learner", "passes"), [(five_rules, True), (textbook, False)])
def test_passing_the_test_marks_the_learners_card(window, learner, passes):
    window.type("Prior", "Return")
    while window.labels(LEARN)[1].startswith("Question"):
        window.type(digit(learner(shown(window))))
    assert stars(window) == [passes, False]
    if passes:
        assert window.labels(LEARN)[1].startswith("This is a proof")
    else:
        window.wait(lambda: shown(window).winner)


def test_the_flag_opens_it_and_the_keyboard_alone_works_it(launch):
    program = launch("--learn")
    program.wait(lambda: program.focus().startswith(LEARN))
    xdotool("key", "Tab", "Tab", "Down", "Return", "Return")
    program.wait(lambda: program.labels(LEARN)[0].endswith("Block the threat."))
    ((row, col),) = answers(Lesson.BLOCK, shown(program))
    steps = [["Up"], [], ["Down"]][row] + [["Left"], [], ["Right"]][col]
    xdotool("key", *(steps or ["Up", "Down"]), "space")
    program.wait(lambda: "1 of 5" in program.labels(LEARN))
    xdotool("key", "Escape")
    program.wait(lambda: program.front() == "." and program.focus())
    assert program.board() == "........."


def test_a_double_click_answers_one_question_of_the_test(launch):
    program = launch("--learn")
    program.wait(lambda: program.focus().startswith(LEARN))
    xdotool("key", "Prior", "Return")
    program.wait(lambda: "Question 1" in program.labels(LEARN))
    program.click_at(program.middle_of_square(5, LEARN), times=2, pause_ms=120)
    program.settle()
    assert "Question 2" in program.labels(LEARN)


def test_the_two_lines_of_a_long_remark_are_about_equal(window):
    window.type("Prior")
    remark = window.root.nametowidget(window.widgets("TLabel", LEARN)[1])
    whole = int(window.ask("font", "measure", remark["font"], remark["text"]))
    assert whole > remark.winfo_width()
    assert remark.winfo_reqwidth() < 0.65 * whole
