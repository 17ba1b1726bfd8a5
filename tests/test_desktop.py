"""The real program under a window manager, with real clicks, keys and close requests."""

import signal
import time

import pytest

from positions import X_WINS
from screen import run, xdotool


def provoke_error(program):
    program.click(program.key("o", 1))


def ask_to_restart(program):
    program.press("New Game")


def ask_to_end(program):
    program.close()


def wait_for_no_dialog(program):
    program.wait(lambda: not program.dialogs() and program.focus())


def test_two_people_play_a_game_on_the_keypads_and_close_just_exits(program):
    for side, number in zip("xoxox", X_WINS, strict=True):
        program.click(program.key(side, number))
    program.wait(lambda: program.status() == "X wins!")
    assert program.board() == "XXXoo...."
    program.close()
    assert program.ending() == (0, "")


def test_a_quick_click_after_the_winning_one_is_refused(program):
    points = [program.middle_of_square(number) for number in "142536"]
    program.process.send_signal(signal.SIGSTOP)  # so that all the clicks arrive at once
    for point in points:
        program.click_at(point)
    program.process.send_signal(signal.SIGCONT)
    assert program.message()[0] == "The game is over."
    assert program.board() == "XXXoo...."


def test_no_resumes_and_yes_ends_the_program(program):
    program.play("1")
    program.close()
    program.dialog()
    program.press("No")
    wait_for_no_dialog(program)
    program.play("7")
    program.close()
    program.dialog()
    program.press("Yes")
    assert program.ending() == (0, "")


@pytest.mark.parametrize("open_dialog", [provoke_error, ask_to_restart, ask_to_end])
def test_a_dialog_stays_alone_and_keeps_the_keyboard_whatever_is_tried(program, open_dialog):
    new_game = program.button("New Game")
    open_dialog(program)
    dialog = program.dialog()
    program.close(dialog)
    xdotool("key", "Escape", "q", "7", "ctrl+n", "F1")
    program.close()
    program.close()
    for widget in (program.key("x", 1), program.key("o", 3), new_game):
        program.click(widget)
    program.settle()
    assert (program.dialog(), program.board()) == (dialog, ".........")
    xdotool("key", "Return")  # OK or No
    wait_for_no_dialog(program)
    program.play("1")
    assert program.board() == "x........"


def test_a_burst_of_illegal_clicks_opens_one_dialog(program):
    program.click_at(program.middle(program.key("o", 3)), times=9)
    program.settle()
    assert program.focus() == program.button("OK")
    program.press("OK")
    program.settle()
    assert program.dialogs() == []


@pytest.fixture
def taken_spot_under_ok(program):
    """A point on a taken square where the error window's OK button will appear."""
    program.play("6")
    program.click_at(program.middle_of_square(6))
    program.dialog()
    spot = program.middle(program.button("OK"))
    xdotool("key", "Return")
    wait_for_no_dialog(program)
    return spot


def test_a_dialog_that_opens_under_a_held_mouse_button_grabs_and_stays(
    program, taken_spot_under_ok
):
    xdotool("mousemove", *taken_spot_under_ok, "mousedown", 1)
    try:
        dialog = program.dialog()
    finally:
        xdotool("mouseup", 1)
    program.settle()
    assert program.dialogs() == [dialog]


def test_a_double_click_does_not_answer_the_dialog_that_it_opens(program, taken_spot_under_ok):
    program.click_at(taken_spot_under_ok, times=2, pause_ms=150)
    program.settle()
    assert program.message()[0] == "That square is already taken."


def test_a_double_click_on_an_answer_plays_no_move_under_it(program):
    provoke_error(program)
    program.dialog()
    program.click_at(program.middle(program.button("OK")), times=2, pause_ms=150)
    program.settle()
    assert (program.dialogs(), program.board()) == ([], ".........")


@pytest.mark.parametrize("key", ["Return", "space"])
def test_a_held_key_opens_one_dialog_and_does_not_answer_it(program, key):
    program.call("focus", program.button("New Game"))
    xdotool("keydown", key)
    try:
        dialog = program.dialog()
        program.call("bind", "all", "<KeyPress>", "incr repeats")
        program.call("set", "repeats", 0)
        program.wait(lambda: int(program.ask("set", "repeats")) > 3)
    finally:
        xdotool("keyup", key)
    assert program.dialog() == dialog
    time.sleep(0.01)  # a press within a millisecond of a release is a repeat
    xdotool("key", key)
    wait_for_no_dialog(program)
    assert program.focus() == program.button("New Game")


def test_a_close_request_while_minimised_shows_the_question(program):
    xdotool("windowminimize", program.window_id())
    program.wait(lambda: program.ask("wm", "state", ".") == "iconic")
    program.close()
    assert program.ask("winfo", "viewable", program.dialog()) == "1"
    assert program.ask("wm", "state", ".") == "normal"


def test_a_dialog_belongs_to_the_main_window(program):
    program.close()
    properties = run("xprop", "-id", program.window_id(program.dialog()))
    assert f"WM_TRANSIENT_FOR(WINDOW): window id # {program.window_id()}" in properties
    assert '"Tictactoe"' in properties


@pytest.mark.parametrize("with_dialog", [False, True])
def test_ctrl_c_ends_it_quietly_with_no_other_event_to_wake_it(program, with_dialog):
    if with_dialog:
        program.close()
        program.dialog()
    program.process.send_signal(signal.SIGINT)
    assert program.ending() == (130, "")
