"""The computer, hints, undo and Review in the window."""

import time

import pytest

from positions import DRAW, X_WINS
from sittings import notes, recorded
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
    assert (versus.status(), versus.prizes()) == ("Computer (O) wins!", [False, False])
    assert any(label.endswith("Review shows where the game turned.") for label in versus.labels())


def test_undo_and_redo_step_over_the_computers_reply(versus):
    versus.play("1")
    versus.wait(lambda: marks(versus) == 2)
    versus.press("Undo")
    assert marks(versus) == 0
    versus.choose("Redo")
    assert versus.board() == "x...o...."


def test_the_score_follows_undo_and_redo(window):
    window.play(X_WINS)
    for _ in X_WINS:
        window.press("Undo")
        assert "1 win" not in window.labels()
    assert (marks(window), window.is_enabled("Undo")) == (0, False)
    for _ in X_WINS:
        window.choose("Redo")
    assert "1 win" in window.labels()
    menu, index = window.menu_entries()["Redo"]
    assert window.ask(menu, "entrycget", index, "-state") == "disabled"


def test_a_hint_marks_a_square_and_says_why_until_the_next_move(window):
    window.play("152")
    window.press("Hint")
    assert window.notes() == {2: "•", 3: "o"}
    assert "Try the top right. It blocks the top row." in window.labels()
    window.play("3")
    window.press("Undo")
    assert window.notes() == {2: "•"}


@pytest.mark.parametrize(
    ("moves", "square", "tinted", "tint"),
    [
        ("1593", 7, "35", LIGHT.o.tint),  # the block, though it also makes a fork
        ("12345", 7, "1359", LIGHT.x.tint),
        ("1425", 3, "12", LIGHT.x.tint),
        ("1", 5, "", None),
    ],
)
def test_a_hint_shows_its_square_and_only_the_squares_that_it_speaks_of(
    window, moves, square, tinted, tint
):
    window.play(moves)
    window.press("Hint")
    window.still()
    assert window.fills() == {square: LIGHT.hint, **dict.fromkeys(map(int, tinted), tint)}
    assert window.notes() == {int(moves[-1]): "•", square: "xo"[len(moves) % 2]}
    assert marks(window) == len(moves)


def test_a_click_on_the_label_of_a_square_plays_it(window):
    window.press("Hint")
    (label,), (x, y) = window.widgets("Label", window.app.window.board), window.middle_of_square(1)
    window.call("event", "generate", label, "<Button-1>", "-rootx", x, "-rooty", y)
    assert window.board() == "x........"


def test_a_newcomer_can_play_the_computer_without_a_menu(window):
    window.press("Computer")
    assert {"Computer (O)", "Easy · 0 wins"} <= set(window.labels())
    window.choose("Computer (Hard)")
    for label, name in (("Two Players", "Player 2 (O)"), ("Computer", "Hard · 0 wins")):
        window.press(label)
        assert (
            name in window.labels(),
            window.ask(window.button(label), "instate", "selected"),
        ) == (True, "1")


def test_each_free_square_says_where_it_leads_in_words_and_in_its_colour(window):
    window.play("1425")
    window.choose(VALUES)
    losses = dict.fromkeys([7, 8, 9], "loss in 1")
    assert window.notes() == {3: "win in 1", 5: "•", 6: "draw", **losses}
    assert [window.fill_of(number) for number in (3, 6, 7)] == [LIGHT.win, LIGHT.draw, LIGHT.loss]
    red, green, _ = zip(*(window.root.winfo_rgb(window.fill_of(it)) for it in (3, 7)), strict=True)
    assert (green[0] > red[0], red[1] > green[1]) == (True, True)


def test_the_hint_button_becomes_review_at_the_end_of_the_game(window):
    def buttons():
        return [window.text(it) for it in window.widgets("TButton")][-10:-4]

    window.play(DRAW[:-1])
    assert buttons() == ["Undo", "Hint", "Learn", "Players", "Scores", "New Game"]
    window.play(DRAW[-1])
    assert buttons()[1] == "Review"


def test_review_marks_each_mistake_and_shows_the_better_move_and_why(window):
    window.play("1529843")
    before = window.board(), window.labels()
    window.press("Review")
    review = window.dialog()
    assert [row[2] for row in window.rows()] == [
        *("", "", "", "not safe"),
        *("missed a win", "missed a win", ""),
    ]
    assert (window.board(review), window.notes(review)) == (
        "xx..o...o",
        {3: "o better", 9: "mistake"},
    )
    assert window.message()[:2] == [
        "Move 4: Player 2 (O)",
        "This move is not safe. Now the other player can get three in a row.\n"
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
    assert (window.notes(window.dialog())[7], window.is_enabled("Practise This")) == (
        "played",
        False,
    )


def test_review_leaves_the_keyboard_on_no_dead_button(window):
    window.play("15263")
    window.press("Review")
    window.call("focus", window.button("Practise This"))
    window.type("End")
    assert window.focus() == window.widgets("Treeview", window.dialog())[0]


def test_after_a_lost_game_review_leads_to_the_losers_own_games(saving_window):
    window = saving_window
    window.name_players("Ada", "Ben")
    window.play("15263")
    window.press("Review")
    window.press("Practise This")
    learn = window.dialog()
    assert (window.board(learn), window.notes(learn)) == ("xx..o....", {})
    assert {"You are O. Find a better move.", "1 to fix"} <= set(window.message())
    window.click_square(3, learn)
    assert window.message()[:2] == ["Yes!", "It blocks the top row."]
    window.press("Close")
    assert (window.board(), recorded(window.app.saved.ledger)) == ("XXX.oo...", ["15263"])
    assert (len(notes("Ben")), notes("Ada")) == (1, {})
