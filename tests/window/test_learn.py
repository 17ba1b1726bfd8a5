"""The Learn window. test_tutor.py has the lessons themselves."""

import re
from contextlib import closing

import pytest

from learners import five_rules
from screen import xdotool
from sittings import notes, seat
from tictac_gui import Position
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.puzzles import Topic, answers
from tictac_gui.engine.classic.rules import SQUARES
from tictac_gui.engine.thinking import finish
from tictac_gui.engine.ultimate.rules import ALL_SQUARES
from tictac_gui.gui.learn.window import LearnWindow
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.people import Who
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words.squares import square_named


@pytest.fixture
def window(saving_window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.learn.window.MOVE_PAUSE_MS", 1)
    saving_window.name_players("Ada", "Ben")
    saving_window.play("15")
    saving_window.press("Learn")
    saving_window.dialog()
    return saving_window


def shown(window):
    return Position.parse(window.board(window.dialog()))


def answer(window, learner=five_rules):
    window.type("789456123"[SQUARES.index(learner(shown(window)))])


def become(window, learner, name):
    window.press(learner)
    window.fill(name)
    window.press("OK")


def test_it_opens_on_an_example_that_takes_a_click_and_leaves_the_game_alone(window):
    learn = window.dialog()
    assert window.message()[0] == "Three in a row"
    assert window.notes(learn) == {3: "x"}
    window.click_square(3, learn)
    assert window.message()[0] == "Yes!"
    assert window.board(learn) == "XXXo...o."
    window.type("Return", "q", "w", "e")
    window.press("Close")
    assert window.dialogs() == []
    assert window.board() == "x...o...."


def test_a_wrong_move_is_answered_on_the_board_and_try_again_follows(window):
    window.type("Next", "Return")
    puzzle = shown(window)
    answer(window, lambda board: min(set(board.legal_moves) - set(answers(Topic.BLOCK, board))))
    window.wait(lambda: shown(window).winner is puzzle.turn.other)
    assert f"Now {puzzle.turn.other.name} gets three in a row." in window.message()
    window.press("Try Again")
    assert shown(window) == puzzle
    window.press("Show Me")
    assert shown(window).at(five_rules(puzzle)) is puzzle.turn


def test_a_learner_who_has_played_no_game_can_be_chosen_renamed_and_start_over(window, open_window):
    become(window, "Ada", "Mia")
    window.type("Return")
    answer(window)
    window.quit()
    window = open_window(SavedFile())
    window.press("Learn")
    become(window, "Mia", "Ada")
    assert "1 of 5" not in window.message()
    window.press("Ada")
    assert window.each(window.fields()[0], "cget", "-values") == ["Ada", "Ben", "Mia"]
    window.fill("Mia")
    window.press("OK")
    window.press("Mia")
    window.press("Rename")
    window.fill("Maya")
    window.press("OK")
    for reply, is_kept in (("No", True), ("Yes", False)):
        for label in ("Maya", "Start Over", reply):
            window.press(label)
        assert ("1 of 5" in window.message()) == is_kept
    window.quit()
    assert notes("Mia") == {}
    assert notes("Maya") == {}


@pytest.mark.parametrize("says_so", [True, False])
def test_a_nameless_learner_keeps_what_they_did_if_they_say_that_it_is_theirs(
    saving_window, says_so
):
    window = saving_window
    window.press("Learn")
    assert window.message()[0] == "What is your name?"
    window.press("Cancel")
    window.dialog()
    window.type("Return")
    answer(window)
    for label in ("Close", "Learn"):
        window.press(label)
    window.fill("Mia")
    if says_so:
        window.invoke(*window.widgets("TCheckbutton", window.dialog()))
    window.press("OK")
    assert ("1 of 5" in window.message()) == says_so
    assert "Mia (X)" in window.labels()


def test_after_a_miss_in_the_test_one_button_says_show_me(window):
    window.type("Prior", "Prior", "Return")
    while window.message()[0] != "Not quite":
        answer(window, lambda board: board.legal_moves[-1])
        if window.message()[0] == "Yes!":
            window.type("Return")
    buttons = [window.text(button) for button in window.widgets("TButton", window.dialog())]
    assert buttons.count("Show Me") == 1


def test_it_follows_the_game_on_the_board_and_switches_to_the_other(window):
    for label in ("Close", "Ultimate", "Learn"):
        window.press(label)
    window.wait(lambda: window.message()[0] == "Where a move sends")
    window.press("Start")
    board = window.message()[0].removesuffix(".").split(": ")[1]
    window.type("789456123"[SQUARES.index(square_named(board))])
    assert window.message()[:2] == [
        "Yes!",
        f"This square sends the other player to the {board} small board.",
    ]
    window.press("Classic")
    assert window.message()[0] == "Three in a row"
    assert len(window.small_boards(window.dialog())) == 1


def test_the_test_shows_how_far_it_is_survives_a_restart_and_ends_in_a_badge(window, open_window):
    window.type("Prior", "Prior", "Return")
    answer(window)
    assert window.message()[0] == "Yes!"
    window.quit()
    window = open_window(SavedFile())
    window.press("Learn")
    assert any(re.fullmatch(r"[1-9]\d?%", label) for label in window.message())
    window.type("Prior", "Prior", "Return")
    while window.message()[0].startswith("You are"):
        answer(window)
        window.type("Return")
    assert {"You cannot be beaten!", "Ada", "Never loses"} <= set(window.message())
    window.press("Close")
    assert ["Never loses" in window.labels(card) for card in window.app.window.cards.values()] == [
        True,
        False,
    ]
    window.press("Scores")
    assert window.rows(0) == [["Ada", "0", "0", "0", "Never loses"]]
    for label in ("Close", "Ultimate", "Scores"):
        window.press(label)
    assert window.rows(0) == []
    assert "Never loses" not in window.labels()


def test_keys_that_arrive_as_it_is_mapped_find_every_widget_in_place(window):
    window.press("Close")
    ledger = SavedLedger(None)
    learn = LearnWindow(window.app.dialogs, Tutor(ledger, Who("Ada"), CLASSIC), print, print, print)
    stops = []

    def note_the_next_stop():
        stops.append(window.ask("tk_focusNext", learn._close))

    learn.take_focus = note_the_next_stop
    learn.show()
    window.wait(lambda: stops)
    assert stops[0] == str(learn._list)


@pytest.fixture
def program(launch, resume):
    with closing(resume()) as saved:
        seat(saved.sitting, "Ada", "Ben")
    program = launch("--learn")
    program.dialog()
    return program


def test_the_flag_opens_it_and_the_keyboard_alone_works_it(program):
    xdotool("key", "Tab", "Tab", "Down", "Return", "Return")
    program.wait(lambda: program.message()[0].endswith(("Block X.", "Block O.")))
    ((row, col),) = answers(Topic.BLOCK, shown(program))  # in any form of it, never the centre
    xdotool("key", *[["Up"], [], ["Down"]][row], *[["Left"], [], ["Right"]][col], "space")
    program.wait(lambda: "1 of 5" in program.message())
    xdotool("key", "Escape")
    program.wait(lambda: not program.dialogs() and program.focus())
    assert program.board() == "........."


def test_an_illegal_square_says_why_and_play_goes_straight_on_after_a_right_first_move(window):
    window.press("Ultimate")
    learn = window.root.nametowidget(window.dialog())
    learn._open(learn.tutor.course.lessons[-1])
    window.wait(lambda: learn.tutor.page.next_step)
    window.press("Start")
    puzzle = learn.tutor.page.puzzle

    def click(row, col):
        cell = window.cells(learn)[row // 3 * 3 + col // 3]
        window.click_square(row % 3 * 3 + col % 3 + 1, cell)

    click(*next(square for square in ALL_SQUARES if square not in puzzle.position.legal_moves))
    assert window.message()[1].startswith("That s")
    for _ in range(puzzle.moves):
        window.wait(lambda: learn.tutor.takes_a_move)
        click(*finish(learn.tutor.course.solve(learn.tutor.page.puzzle)).finding.square)
    window.wait(lambda: window.message()[0] == "Yes!")
