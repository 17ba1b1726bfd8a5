"""The computer, its levels, hints and undo in the window."""

import time

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import xdotool
from sittings import play, play_games, play_squares, random_game
from tictac_gui.engine.rules import Outcome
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
    assert versus.board() == "x........"
    assert versus.status() == "Computer's turn (O)"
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
    versus.invoke(choices[2])
    versus.fill("", "Player 1")
    versus.press("OK")
    versus.wait(lambda: versus.status() == "O's turn")
    assert versus.is_ticked("Computer (Perfect)")
    assert not versus.is_enabled("Undo")


@pytest.mark.parametrize("side", "xo")
def test_a_press_while_the_computer_is_about_to_move_is_no_move(versus, side):
    move_without_waiting(versus, 1)
    versus.call(versus.key(side, 9), "invoke")
    assert versus.dialogs() == []
    assert marks(versus) == 1
    versus.wait(lambda: marks(versus) == 2)


def test_nobody_moves_for_the_computer(versus):
    versus.invoke(versus.key("o", 9))
    assert versus.message()[0] == "That is the computer's keypad."
    assert marks(versus) == 0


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
    [("New Game", "Yes", 0), ("Undo", None, 0), ("Two Players", None, 0)],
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
    assert versus.status() == "Computer (O) wins!"
    assert versus.prizes() == [False, False]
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
    assert marks(window) == 0
    assert not window.is_enabled("Undo")
    for _ in X_WINS:
        window.choose("Redo")
    assert "1 win" in window.labels()
    menu, index = window.menu_entries()["Redo"]
    assert window.ask(menu, "entrycget", index, "-state") == "disabled"


def test_a_hint_marks_a_square_and_says_why_until_the_next_move(window):
    window.play("152")
    window.press("Hint")
    assert window.notes() == {2: "•", 3: "o"}
    assert "Try the top right. This move blocks the top row." in window.labels()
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


def levels(window):
    """What the list on the computer's card says beside each level."""
    menu = window.app._menus.levels
    entries = window.menu(menu).items()
    return {
        label: window.ask(menu, "entrycget", at, "-accelerator").strip() for label, at in entries
    }


def test_the_level_is_chosen_on_the_computers_card(program):
    program.press("Computer")
    program.wait(lambda: program.card_buttons("o") == ["Easy  ▾"])
    program.press("Easy  ▾")
    program.wait(lambda: program.each("grab", "current"))
    xdotool("key", "Down", "Down", "Return")
    program.wait(lambda: program.card_buttons("o") == ["Hard  ▾"])
    program.press("Two Players")
    program.wait(lambda: program.card_buttons("o") == [])
    program.press("Computer")
    program.wait(lambda: program.card_buttons("o") == ["Hard  ▾"])


def test_a_win_without_help_is_marked_in_the_list_and_offers_the_next_level(saving_window):
    window = saving_window
    window.press("Ultimate")
    window.choose("Computer (Level 4)")
    play_squares(window.app.sitting, random_game(0, Outcome.X_WINS))
    window.app.refresh()
    assert "You beat this level without help!" in window.labels()
    window.press("Try Level 5")
    assert window.card_buttons("o") == ["Level 5  ▾"]
    assert window.ultimate() == ["." * 9] * 9
    if window.app.theme.system != "aqua":  # which puts the word in the label
        assert list(levels(window))[::5] == ["Level 1", "Level 6"]
        assert [level for level, remark in levels(window).items() if remark] == ["Level 4"]


def test_three_losses_offer_the_level_below(window):
    window.choose("Computer (Hard)")
    play_games(window.app.sitting, O_WINS, O_WINS)
    play(window.app.sitting, O_WINS)
    window.app.refresh()
    assert window.card_buttons("o") == ["Hard  ▾", "Try Medium"]


def test_each_free_square_says_where_it_leads_in_words_and_in_its_colour(window):
    window.play("1425")
    window.choose(VALUES)
    losses = dict.fromkeys([7, 8, 9], "loss in 1")
    assert window.notes() == {3: "win in 1", 5: "•", 6: "draw", **losses}
    assert [window.fill_of(number) for number in (3, 6, 7)] == [LIGHT.win, LIGHT.draw, LIGHT.loss]
    red, green, _ = zip(
        *(window.root.winfo_rgb(window.fill_of(number)) for number in (3, 7)), strict=True
    )
    assert green[0] > red[0]
    assert red[1] > green[1]


def test_the_hint_button_becomes_review_at_the_end_of_the_game(window):
    def buttons():
        return [window.text(button) for button in window.widgets("TButton")][-10:-4]

    window.play(DRAW[:-1])
    assert buttons() == ["Undo", "Hint", "Learn", "Players", "Scores", "New Game"]
    window.play(DRAW[-1])
    assert buttons()[1] == "Review"
