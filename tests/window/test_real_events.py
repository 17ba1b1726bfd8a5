"""The real program under a window manager, with real clicks, keys and close requests."""

import signal
import time

import pytest

from positions import X_WINS
from screen import run, xdotool

MOVE_DIALOGS = """
    if {[lindex $args 0] eq "geometry" && [llength $args] == 3} {lset args 2 $::corner}
    real_wm {*}$args"""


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
    points = [program.middle_of_square(number) for number in "14253"]
    points.append(program.middle(program.key("o", 6)))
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
    assert program.dialog() == dialog
    assert program.board() == "........."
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
    program.play("5")
    # This moves it a little, to where its button is over that square.
    spot = program.middle_of_square(5)
    program.call("rename", "wm", "real_wm")
    program.call("set", "::corner", "+0+0")
    program.call("proc", "wm", "args", MOVE_DIALOGS)
    program.click_at((spot[0] + 20, spot[1]))
    program.dialog()
    x, y = program.middle(program.button("OK"))
    program.call("set", "::corner", f"+{spot[0] - x}+{spot[1] - y}")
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
    assert program.middle(program.button("OK")) == taken_spot_under_ok


def test_a_double_click_on_an_answer_does_nothing_under_it(program, taken_spot_under_ok):
    program.click_at((taken_spot_under_ok[0] - 20, taken_spot_under_ok[1]))
    program.dialog()
    assert program.middle(program.button("OK")) == taken_spot_under_ok
    program.click_at(taken_spot_under_ok, times=2, pause_ms=150)
    program.settle()
    assert program.dialogs() == []
    assert program.board() == "....x...."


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


@pytest.mark.parametrize("target", ["square", "key"])
def test_a_double_click_moves_once_and_a_deliberate_second_click_is_refused(program, target):
    spot = (
        program.middle_of_square(1) if target == "square" else program.middle(program.key("x", 1))
    )
    program.click_at(spot, times=2, pause_ms=120)
    program.settle()
    assert program.board() == "x........"
    assert program.dialogs() == []
    time.sleep(0.45)
    program.click_at(spot)
    assert program.ask("wm", "title", program.dialog()) == "Illegal move"


def test_a_double_click_on_new_game_after_a_win_asks_nothing(program):
    program.play(X_WINS)
    program.click_at(program.middle(program.button("New Game")), times=2, pause_ms=120)
    program.settle()
    assert program.board() == "........."
    assert program.dialogs() == []
    xdotool("key", "F2")
    program.dialog()


def test_two_quick_clicks_on_undo_undo_twice_and_then_space_belongs_to_the_game(program):
    program.play("123")
    program.click_at(program.middle(program.button("Undo")), times=2, pause_ms=120)
    program.wait(lambda: program.board() == "x........")
    xdotool("key", "space")
    program.wait(lambda: program.board() == "x...o....")


def test_a_click_while_the_computer_thinks_is_ignored(launch):
    program = launch("--computer", "perfect")
    points = [program.middle_of_square(number) for number in "19"]
    program.process.send_signal(signal.SIGSTOP)  # so that both clicks arrive at once
    for point in points:
        program.click_at(point)
    program.process.send_signal(signal.SIGCONT)
    program.wait(lambda: program.board() == "x...o....")
    assert program.dialogs() == []


def test_the_pointer_previews_a_square_until_it_leaves(program):
    xdotool("mousemove", *program.middle_of_square(4))
    program.wait(lambda: program.notes() == {4: "x"})
    xdotool("mousemove", *program.middle(program.key("x", 9)))
    program.wait(lambda: program.notes() == {9: "x"})
    xdotool("mousemove", *program.middle_of_square(2), "sleep", 0.05, "mousemove", 0, 0)
    program.wait(lambda: program.notes() == {})


@pytest.fixture(params=["", "@im=local"], ids=["plain", "with an input method"])
def players_form(request, launch, monkeypatch):
    monkeypatch.setenv("XMODIFIERS", request.param)
    program = launch()
    xdotool("key", "ctrl+p")
    program.dialog()
    return program


def test_a_double_click_on_a_name_selects_it(players_form):
    program = players_form
    for field in program.fields():
        x, y, _, height = program.box(field)
        program.click_at((x + 30, y + height // 2), times=2, pause_ms=150)
        xdotool("key", "a")
        program.settle()
        assert program.ask(field, "get") == "a"


@pytest.mark.parametrize("label", ["OK", "Cancel"])
def test_a_double_click_on_a_forms_button_plays_no_move_beneath_it(players_form, label):
    program = players_form
    dialog = program.dialog()
    x, y = program.middle_of_square(5)
    left, top, _, _ = program.box(dialog)
    button_x, button_y = program.middle(program.button(label))
    program.call("wm", "geometry", dialog, f"+{left + x - button_x}+{top + y - button_y}")
    program.wait(lambda: program.box(dialog)[0] != left)
    program.click_at(program.middle(program.button(label)), times=2, pause_ms=200)
    wait_for_no_dialog(program)
    program.settle()
    assert program.board() == "........."


def test_the_list_of_levels_drops_again_and_again(launch):
    program = launch("--computer", "easy")
    button = program.button("Easy  ▾")
    for _ in range(3):
        program.click(button)
        program.wait(lambda: program.ask("grab", "current"))
        assert program.dialogs() == []
        xdotool("key", "Escape")
        program.wait(lambda: not program.ask("grab", "current"))
