"""The Learn window. test_tutor.py has the lessons themselves."""

from contextlib import closing

import pytest

from learners import five_rules
from screen import xdotool
from sittings import notes, seat
from tictac_gui import Position
from tictac_gui.engine.classic.puzzles import Topic, answers
from tictac_gui.engine.classic.rules import SQUARES
from tictac_gui.gui.learn import LearnWindow
from tictac_gui.play.ledger import Ledger
from tictac_gui.play.people import Who
from tictac_gui.play.tutor import Tutor
from tictac_gui.storage.file import SavedFile


@pytest.fixture
def window(saving_window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.learn.MOVE_PAUSE_MS", 1)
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
    assert (window.message()[0], window.notes(learn)) == ("Three in a row", {3: "x"})
    window.click_square(3, learn)
    assert (window.message()[0], window.board(learn)) == ("Yes!", "XXXo...o.")
    window.type("Return", "q", "w", "e")
    window.press("Close")
    assert (window.dialogs(), window.board()) == ([], "x...o....")


def test_a_wrong_move_is_answered_on_the_board_and_try_again_follows(window):
    window.type("Next", "Return")
    puzzle = shown(window)
    answer(window, lambda it: min(set(it.legal_moves) - set(answers(Topic.BLOCK, it))))
    window.wait(lambda: shown(window).winner is puzzle.turn.other)
    assert f"Now {puzzle.turn.other.name} gets three in a row." in window.message()
    window.press("Try Again")
    assert shown(window) == puzzle
    window.press("Show Me")
    assert window.notes(window.dialog()) == {
        SQUARES.index(five_rules(puzzle)) + 1: puzzle.turn.name.lower()
    }


def test_a_learner_who_has_played_no_game_can_be_chosen_renamed_and_start_over(window, open_window):
    become(window, "Ada", "Mia")
    window.type("Return")
    answer(window)
    window.quit()
    window = open_window(SavedFile())
    window.press("Learn")
    assert "1 of 5" not in window.message()
    window.press("Ada")
    assert window.each(window.fields()[0], "cget", "-values") == ["Mia"]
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
    assert (notes("Mia"), notes("Maya")) == ({}, {})


def test_a_nameless_learner_is_asked_and_keeps_what_they_did_when_they_answer_later(saving_window):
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
    window.press("OK")
    assert ("1 of 5" in window.message(), "Mia (X)" in window.labels()) == (True, True)


def test_the_test_shows_how_far_it_is_survives_a_restart_and_ends_in_a_badge(window, open_window):
    window.type("Prior", "Prior", "Return")
    answer(window)
    assert window.message()[0] == "Yes!"
    window.quit()
    window = open_window(SavedFile())
    window.press("Learn")
    assert any(label.startswith("1 of 1") for label in window.message())
    window.type("Prior", "Prior", "Return")
    while window.message()[0].startswith("You are"):
        answer(window)
        window.type("Return")
    assert {"You cannot be beaten!", "Ada", "Never loses"} <= set(window.message())
    window.press("Close")
    assert ["Never loses" in window.labels(it) for it in window.app.window.cards.values()] == [
        True,
        False,
    ]
    window.press("Scores")
    assert window.rows(0) == [["Ada", "0", "0", "0", "Never loses"]]


def test_keys_that_arrive_as_it_is_mapped_find_every_widget_in_place(window):
    window.press("Close")
    learn = LearnWindow(window.app.dialogs, window.app.saved, Tutor(Ledger(), Who("Ada")))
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
    program.wait(lambda: program.message()[0].endswith("Block them."))
    ((row, col),) = answers(Topic.BLOCK, shown(program))  # in any form of it, never the centre
    xdotool("key", *[["Up"], [], ["Down"]][row], *[["Left"], [], ["Right"]][col], "space")
    program.wait(lambda: "1 of 5" in program.message())
    xdotool("key", "Escape")
    program.wait(lambda: not program.dialogs() and program.focus())
    assert program.board() == "........."
