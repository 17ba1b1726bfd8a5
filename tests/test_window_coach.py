"""The computer, hints, undo and Review in the window."""

import time

import pytest

from positions import DRAW, O_WINS, X_WINS

PAUSE = 0.03


@pytest.fixture
def versus(window, monkeypatch):
    """A new game against the perfect computer, with a shorter pause."""
    monkeypatch.setattr("tictac_gui.gui.app.COMPUTER_PAUSE_MS", round(PAUSE * 1000))
    window.choose("Perfect Computer")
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
    versus.choose("Players...")
    choices = versus.widgets("TRadiobutton", versus.dialog())
    versus.invoke(choices[1])
    versus.press("OK")
    assert "At least one player must be a person." in versus.message()
    versus.invoke(choices[4])
    versus.press("OK")
    versus.wait(lambda: versus.status() == "O's turn")
    assert versus.is_ticked("Easy Computer")
    assert not versus.is_enabled("Undo")


@pytest.mark.parametrize(
    ("side", "reason"),
    [("o", "That is the computer's keypad."), ("x", "It is the computer's turn.")],
)
def test_nobody_moves_for_the_computer_and_it_waits_for_the_dialog(versus, side, reason):
    move_without_waiting(versus, 1)
    versus.call(versus.key(side, 9), "invoke")
    assert versus.message()[0] == reason
    let_the_pause_pass(versus)
    assert marks(versus) == 1
    versus.press("OK")
    versus.wait(lambda: marks(versus) == 2)


@pytest.mark.parametrize(
    ("command", "answer", "left"),
    [("New Game", "Yes", 0), ("Undo", None, 0), ("Two Players", None, 1)],
)
def test_a_pending_move_is_cancelled(versus, command, answer, left):
    move_without_waiting(versus, 1)
    versus.choose(command)
    if answer:
        versus.press(answer)
    let_the_pause_pass(versus)
    assert marks(versus) == left


def test_quitting_leaves_no_timer(versus):
    move_without_waiting(versus, 1)
    versus.app.quit()
    assert not versus.each("after", "info")


def test_the_computer_does_not_move_on_a_finished_board(window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.app.COMPUTER_PAUSE_MS", 0)
    window.play(X_WINS)
    window.choose("Easy Computer")
    let_the_pause_pass(window)
    assert (window.board(), window.dialogs()) == ("XXXoo....", [])


def test_a_win_stays_with_the_person_who_then_gives_up_their_seat(window):
    window.name_players("Ada", "Ben")
    window.play(O_WINS)
    window.choose("Easy Computer")
    assert (window.status(), window.widgets("TEntry")) == ("Ben (O) wins!", [])
    window.press("Review")
    window.press("Next")
    assert "Ben (O)" in window.message()[0]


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
    assert window.notes() == {2: "●", 3: "hint"}
    assert "Try the top right. It blocks the top row." in window.labels()
    window.play("3")
    window.press("Undo")
    assert window.notes() == {2: "●"}


def test_a_click_on_the_words_of_a_square_plays_it(window):
    window.play("152")
    window.press("Hint")
    words = window.widgets("TLabel", window.app.window.board)[1]
    window.call("event", "generate", words, "<Button-1>", "-x", 1, "-y", 1)
    assert window.board() == "xxo.o...."


def test_shading_puts_a_word_on_every_free_square(window):
    window.play("1425")
    window.choose("Shade squares")
    assert window.notes() == {3: "win", 5: "●", 6: "draw", 7: "loss", 8: "loss", 9: "loss"}
    assert window.board() == "xx.oo...."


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
    assert [row[3] for row in window.rows()] == [
        *("", "", "", "threw away a draw"),
        *("threw away a win", "threw away a win", ""),
    ]
    assert (window.board(review), window.notes(review)) == (
        "xx..o...o",
        {3: "better", 9: "mistake"},
    )
    assert window.message()[:2] == [
        "Move 4: Player 2 (O) threw away a draw",
        "Now the other side can complete the top row.\n"
        "Better was the top right. It blocks the top row.",
    ]

    size = window.box(review)[2:]
    for button, last in (("Back", "x........"), ("Next", before[0])):
        while window.is_enabled(button):
            window.press(button)
            assert window.box(review)[2:] == size
        assert window.board(review) == last
    window.close(review)
    assert (window.board(), window.labels(), window.dialogs()) == (*before, [])
