"""The computer, hints, undo and Review in the window."""

import time

import pytest

from positions import DRAW, X_WINS
from sittings import recorded
from tictac_gui.gui.look.palettes import LIGHT

PAUSE = 0.03
VALUES = "Show where each move leads"


@pytest.fixture
def versus(window, monkeypatch):
    """A new game against the perfect computer, with a shorter pause."""
    monkeypatch.setattr("tictac_gui.gui.app.COMPUTER_PAUSE_MS", round(PAUSE * 1000))
    window.choose("Computer (Perfect)")
    return window


def move_without_waiting(window, number):
    """No events are handled, so the computer's move is certain to be pending afterwards."""
    window.call(window.key("x", number), "invoke")


def let_the_pause_pass(window):
    window.root.update()
    time.sleep(2 * PAUSE)
    window.root.update()


def marks(window):
    return 9 - window.board().count(".")


def test_the_computer_is_one_menu_choice_away_and_pauses_before_its_move(versus):
    move_without_waiting(versus, 1)
    assert (versus.board(), versus.status()) == ("x........", "Computer's turn (O)")
    versus.wait(lambda: versus.board() == "x...o....")


def test_the_flag_seats_the_computer_as_player_2(launch):
    program = launch("--computer", "perfect")
    program.play("1")
    program.wait(lambda: program.board() == "x...o....")


def test_the_form_can_seat_the_computer_first_but_not_twice(versus):
    versus.choose("Players")
    choices = versus.widgets("TRadiobutton", versus.dialog())
    versus.invoke(choices[1])
    versus.press("OK")
    assert "At least one player must be a person." in versus.message()
    versus.invoke(choices[5])
    versus.press("OK")
    versus.wait(lambda: versus.status() == "O's turn")
    assert versus.is_ticked("Computer (Easy)")
    assert not versus.is_enabled("Undo")


@pytest.mark.parametrize("side", "xo")
def test_a_press_while_the_computer_is_about_to_move_is_no_move(versus, side):
    move_without_waiting(versus, 1)
    versus.call(versus.key(side, 9), "invoke")
    assert (versus.dialogs(), marks(versus)) == ([], 1)
    versus.wait(lambda: marks(versus) == 2)


def test_nobody_moves_for_the_computer(versus):
    versus.invoke(versus.key("o", 9))
    assert (versus.message()[0], marks(versus)) == ("That is the computer's keypad.", 0)


def test_the_computer_waits_for_a_dialog_and_there_is_no_hint_on_its_turn(versus):
    move_without_waiting(versus, 1)
    assert not versus.is_enabled("Hint")
    versus.close()
    let_the_pause_pass(versus)
    assert marks(versus) == 1
    versus.press("No")
    versus.wait(lambda: marks(versus) == 2)


@pytest.mark.parametrize(
    ("command", "answer", "left"),
    [("New Game", "Yes", 0), ("Undo", None, 0), ("Two Players", None, 1)],
)
def test_a_pending_move_is_cancelled(versus, command, answer, left):
    move_without_waiting(versus, 1)
    menu, index = versus.menu_entries()[command]
    versus.call(menu, "invoke", index)
    if answer:
        versus.press(answer)
    let_the_pause_pass(versus)
    assert marks(versus) == left


def test_quitting_leaves_no_timer(versus):
    move_without_waiting(versus, 1)
    versus.app.quit()
    assert not versus.each("after", "info")


def test_a_win_by_the_computer_points_to_review_and_offers_no_symbol(versus):
    for number in "124":
        versus.play(number)
        versus.wait(lambda: marks(versus) % 2 == 0)
    assert (versus.status(), versus.widgets("TEntry")) == ("Computer (O) wins!", [])
    assert any(label.endswith("Review shows where the game turned.") for label in versus.labels())


def test_undo_and_redo_step_over_the_computers_reply(versus):
    versus.play("1")
    versus.wait(lambda: marks(versus) == 2)
    versus.press("Undo")
    assert marks(versus) == 0
    versus.press("Redo")
    assert versus.board() == "x...o...."


def test_the_score_follows_undo_and_redo(window):
    window.play(X_WINS)
    for _ in X_WINS:
        window.press("Undo")
        assert "1 win" not in window.labels()
    assert (marks(window), window.is_enabled("Undo")) == (0, False)
    for _ in X_WINS:
        window.press("Redo")
    assert "1 win" in window.labels()
    assert not window.is_enabled("Redo")


def test_a_hint_marks_a_square_and_says_why_until_the_next_move(window):
    window.play("152")
    window.press("Hint")
    assert window.notes() == {2: "•", 3: "o hint", 7: "!"}
    assert "Try the top right. It blocks the top row." in window.labels()
    window.play("3")
    window.press("Undo")
    assert window.notes() == {2: "•"}


def test_a_hint_draws_the_line_blocked_the_lines_made_and_the_squares_threatened(window):
    window.play("1593")
    window.press("Hint")
    assert window.notes() == {3: "•", 4: "!", 7: "x hint", 8: "!"}
    solid, dashed = (
        dict.fromkeys(["14", "47", "78", "89"], "solid"),
        {"35": "dashed", "57": "dashed"},
    )
    assert window.links() == solid | dashed
    assert window.board() == "x.o.o...x"
    window.point_at(8)
    assert (window.notes()[8], window.fill_of(8)) == ("!", LIGHT.control)


def test_a_hint_in_a_lost_game_shows_the_other_threat(window):
    window.play("12345")
    window.press("Hint")
    assert window.notes() == {7: "o hint", 9: "!"}


def test_a_click_on_the_words_of_a_square_plays_it(window):
    window.press("Hint")
    (patch,), (x, y) = window.widgets("Canvas", window.app.window.board), window.middle_of_square(1)
    window.call("event", "generate", patch, "<Button-1>", "-rootx", x, "-rooty", y)
    assert window.board() == "x........"


def test_each_free_square_says_where_it_leads_in_words_and_in_its_colour(window):
    window.play("1425")
    window.choose(VALUES)
    losses = dict.fromkeys([7, 8, 9], "loss in 1")
    assert window.notes() == {3: "win in 1", 5: "•", 6: "draw", **losses}
    assert [window.fill_of(number) for number in (3, 6, 7)] == [LIGHT.win, LIGHT.draw, LIGHT.loss]
    red, green, _ = zip(*(window.root.winfo_rgb(window.fill_of(it)) for it in (3, 7)), strict=True)
    assert (green[0] > red[0], red[1] > green[1]) == (True, True)


def test_review_waits_for_the_end_of_the_game(window):
    window.play(DRAW[:-1])
    assert not window.is_enabled("Review")
    window.play(DRAW[-1])
    assert window.is_enabled("Review")


def test_review_marks_each_mistake_and_shows_the_better_move_and_why(window):
    window.play("1529843")
    before = window.board(), window.labels()
    window.press("Review")
    review = window.dialog()
    assert [row[2] for row in window.rows()] == [
        *("", "", "", "threw away a draw"),
        *("threw away a win", "threw away a win", ""),
    ]
    assert (window.board(review), window.notes(review)) == (
        "xx..o...o",
        {3: "o better", 7: "!", 9: "mistake"},
    )
    assert window.message()[:2] == [
        "Move 4: Player 2 (O)",
        "This move throws away a draw. Now the other side can win at once.\n"
        "Try the top right. It blocks the top row.",
    ]

    size = window.box(review)[2:]
    for button, last in (("Back", "x........"), ("Next", before[0])):
        while window.is_enabled(button):
            window.press(button)
            assert window.box(review)[2:] == size
        assert window.board(review) == last
    window.close(review)
    assert (window.board(), window.labels(), window.dialogs()) == (*before, [])


def test_review_names_a_slower_win_and_a_missed_block_without_calling_them_mistakes(window):
    window.play("1253769")
    window.press("Review")
    assert [row[2] for row in window.rows()[4:]] == ["a slower win", "missed a block", ""]
    for _ in range(3):
        window.press("Next")
    assert (window.notes(window.dialog())[7], window.is_enabled("Try Again")) == ("played", False)


def test_review_leaves_the_keyboard_on_no_dead_button(saving_window):
    window = saving_window
    window.play("15263")
    window.press("Review")
    window.press("Try Again")
    window.click_square(9, window.dialog())
    assert window.focus() == window.button("Try Again")
    window.type("End")
    assert window.focus() == window.widgets("Treeview", window.dialog())[0]


def test_try_again_hides_the_answer_and_marks_each_try(saving_window):
    window = saving_window
    window.play("15263")
    window.press("Review")
    review = window.dialog()
    window.press("Try Again")
    assert (window.board(review), window.notes(review), window.links(review)) == (
        "xx..o....",
        {},
        {},
    )
    assert window.message() == ["Find a better move for O."]
    window.click_square(9, review)
    window.wait(lambda: window.board(review) == "XXX.o...o")
    assert "throws away a draw" in window.message()[1]
    window.type("Return", "Up", "Right", "space")
    assert window.message()[1] == "Yes! It blocks the top row."
    window.press("Show Me")
    assert window.board(review) == "xx..oo..."
    window.press("Close")
    assert (window.board(), recorded(window.app.saved.ledger)) == ("XXX.oo...", ["15263"])
