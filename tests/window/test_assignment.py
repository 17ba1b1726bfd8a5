"""The window assignment, sentence by sentence, for the game and for examples/window_game.py.

test_real_events.py repeats it for the game with real clicks.
"""

import runpy
import sys
import tkinter as tk

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import PROJECT, Example, run

END = ["The game is not over.", "Are you sure you want to end the game?"]
RESTART = ["The game is not over.", "Are you sure you want to start a new game?"]
EMPTY = "........."
EXAMPLES = []  # Tk aborts if another thread is the one to collect a closed window
finished_games = pytest.mark.parametrize("moves", [X_WINS, DRAW])


@pytest.fixture(params=["the game", "the example"])
def window(request, open_window, monkeypatch):
    if request.param == "the game":
        yield open_window()
        return
    monkeypatch.setattr(sys, "path", list(sys.path))
    example = Example(runpy.run_path(str(PROJECT / "examples/window_game.py"))["Game"]())
    EXAMPLES.append(example)
    errors = []
    example.root.report_callback_exception = lambda *error: errors.append(error)
    yield example
    if example.is_open():
        example.root.destroy()
    assert errors == []


def buttons_of_dialog(window):
    return [window.text(button) for button in window.widgets("TButton", window.dialog())]


def test_a_first_start_is_a_two_player_game_with_x_to_move(window):
    assert window.board() == EMPTY
    assert window.status() == "X's turn"
    assert window.dialogs() == []


def test_the_main_window_shows_two_3_by_3_keypads(window):
    for side in "xo":
        corners = [window.box(key)[:2] for key in window.keys_of(side)]
        assert [len(set(axis)) for axis in zip(*corners, strict=True)] == [3, 3]
    assert len(window.keypads()) == 2


def test_one_keypad_is_for_x_and_one_for_o_to_select_moves(window):
    window.invoke(window.key("x", 1))
    window.invoke(window.key("o", 6))
    assert window.board() == "x....o..."


def test_the_games_cards_say_whose_keypad_is_whose(open_window):
    window = open_window()
    headings = [window.labels(card)[0] for card in window.app.window.cards.values()]
    assert headings == ["Player 1 (X)", "Player 2 (O)"]


def test_each_button_stands_for_its_own_square(window):
    for count, number in enumerate(DRAW, 1):
        window.play(number)
        taken = {str(index) for index, mark in enumerate(window.board(), 1) if mark != "."}
        assert taken == set(DRAW[:count])


def test_the_board_is_displayed_on_a_read_only_text_area(window):
    window.call(window.widgets("Text")[0], "insert", "1.0", "scribble")
    assert window.board() == EMPTY


def test_the_board_displays_the_xs_and_os_played_so_far_in_lower_case(window):
    window.play("5193")
    assert window.board() == "o.o.x...x"


def test_the_layout_is_larger_than_3_by_3_with_bars_and_dashes(window):
    window.play("1237")
    assert window.board_text() == "x|o|x\n-----\n | | \n-----\no| | "


@pytest.mark.parametrize(("moves", "board"), [(X_WINS, "XXXoo...."), ("152397", "xxO.O.O.x")])
def test_when_somebody_wins_the_winning_squares_change_to_uppercase(window, moves, board):
    window.play(moves)
    assert window.board() == board


def test_the_messages_go_in_a_read_only_text_field(window):
    window.call(window.widgets("Entry")[0], "insert", 0, "scribble")
    assert window.status() == "X's turn"


def test_a_message_says_whose_turn_is_next(window):
    window.play("5")
    assert window.status() == "O's turn"


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        (X_WINS, "X wins!"),
        (O_WINS, "O wins!"),
        ("124365897", "X wins!"),
        ("512846379", "It's a draw"),
    ],
)
def test_a_message_says_who_won(window, moves, status):
    window.play(moves)
    assert window.status() == status
    assert window.dialogs() == []


def test_two_lines_at_once_are_one_win(window):
    window.play("253648791")
    assert window.board() == "XXXXooXoo"
    assert window.status() == "X wins!"


@pytest.mark.parametrize(
    ("moves", "side", "number", "cause"),
    [
        ("1", "o", 1, "That square is already taken."),
        ("1", "x", 2, "It is not X's turn."),
        ("1", "x", 1, "It is not X's turn."),
        (X_WINS, "o", 6, "The game is over."),
        (X_WINS, "x", 1, "The game is over."),
    ],
)
def test_an_illegal_move_pops_up_a_second_window(window, moves, side, number, cause):
    window.play(moves)
    before = window.board(), window.status()
    window.invoke(window.key(side, number))
    assert isinstance(window.root.nametowidget(window.dialog()), tk.Toplevel)
    assert window.message()[0] == cause
    assert (window.board(), window.status()) == before


def test_the_second_window_has_an_error_message_and_an_ok_button(window):
    window.play("11")
    assert window.message()[0] == "That square is already taken."
    assert buttons_of_dialog(window) == ["OK"]


def test_ok_removes_only_the_error_window_and_the_user_tries_another_move(window):
    window.play("11")
    window.press("OK")
    assert window.dialogs() == []
    window.invoke(window.key("o", 2))
    assert window.board() == "xo......."


def test_the_error_window_does_not_go_away_when_its_close_button_is_clicked(window):
    window.play("11")
    window.close(window.dialog())
    assert buttons_of_dialog(window) == ["OK"]


@pytest.mark.parametrize("moves", ["", "15"])
def test_closing_before_there_is_a_winner_pops_up_a_question(window, moves):
    window.play(moves)
    window.close()
    assert window.message() == END


def test_the_end_question_has_yes_and_no_buttons(window):
    window.close()
    assert buttons_of_dialog(window) == ["Yes", "No"]


def test_the_end_question_does_not_go_away_when_its_close_button_is_pressed(window):
    window.close()
    window.close(window.dialog())
    assert window.message() == END


def test_no_to_the_end_question_resumes_the_game(window):
    window.play("1")
    window.close()
    window.press("No")
    window.play("2")
    assert window.board() == "xo......."


def test_yes_to_the_end_question_ends_the_program(window):
    window.close()
    window.press("Yes")
    assert not window.is_open()


@finished_games
def test_closing_after_the_game_is_over_just_ends_the_program(window, moves):
    window.play(moves)
    window.close()
    assert not window.is_open()


@finished_games
def test_new_game_reinitializes_the_window_if_the_game_is_over(window, moves):
    window.play(moves)
    window.press("New Game")
    assert window.board() == EMPTY
    assert window.status() == "X's turn"
    assert window.dialogs() == []


@pytest.mark.parametrize("moves", ["", "15"])
def test_new_game_pops_up_a_question_if_the_game_is_not_over(window, moves):
    window.play(moves)
    window.press("New Game")
    assert window.message() == RESTART


def test_the_new_game_question_has_yes_and_no_buttons(window):
    window.press("New Game")
    assert buttons_of_dialog(window) == ["Yes", "No"]


def test_the_new_game_question_does_not_go_away_when_its_close_button_is_pressed(window):
    window.press("New Game")
    window.close(window.dialog())
    assert window.message() == RESTART


def test_no_to_the_new_game_question_resumes_the_current_game(window):
    window.play("1")
    window.press("New Game")
    window.press("No")
    window.play("2")
    assert window.board() == "xo......."


def test_yes_to_the_new_game_question_reinitializes_the_window(window):
    window.play("1")
    window.press("New Game")
    window.press("Yes")
    assert window.board() == EMPTY
    assert window.status() == "X's turn"
    assert window.dialogs() == []


def test_a_game_is_only_over_when_the_next_player_has_no_legal_move(window):
    window.play(DRAW[:-1])
    assert window.status() == "X's turn"


def test_the_close_button_adds_no_second_window_to_an_open_one(window):
    window.play(X_WINS + "9")
    window.close()
    assert window.message()[0] == "The game is over."


def test_the_example_finds_the_game_in_a_clone_with_nothing_installed(desktop):
    load = f"import runpy; game = runpy.run_path({str(PROJECT / 'examples/window_game.py')!r})"
    assert (
        run(sys.executable, "-I", "-S", "-c", f"{load}; print(game['Game']().message.get())")
        == "X's turn\n"
    )
