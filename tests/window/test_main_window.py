"""What the main window shows, beyond the assignment."""

from functools import partial

import pytest

from positions import DRAW, X_WINS
from sittings import play
from tictac_gui.gui.look.palettes import LIGHT
from tictac_gui.gui.look.styles import POINTED_OUT


def test_a_click_on_the_board_plays_for_the_person_on_turn(window):
    for number in "2749":
        window.click_square(number)
    assert window.board() == ".x.x..o.o"


def test_the_last_move_is_marked(window):
    window.play("16")
    assert window.notes() == {6: "•"}


@pytest.mark.parametrize("moves", [X_WINS, "152397"])
def test_a_wins_capitals_are_plainly_larger_and_new_game_becomes_the_main_button(window, moves):
    assert window.ask(window.button("New Game"), "instate", "selected") == "0"
    window.play(moves)
    board, sizes = window.app.window.board, {}
    for index, mark in enumerate(window.board()):
        font = window.each(board, "tag", "cget", "mark{}{}".format(*divmod(index, 3)), "-font")
        sizes[mark] = -int(font[1])
    winner, loser = ("X", "o") if "X" in sizes else ("O", "x")
    # On top of this, a capital is a third taller than a small letter of the same font.
    assert sizes[winner] >= 1.1 * sizes[loser] >= 0.65 * board.winfo_width() / 3
    assert window.ask(window.button("New Game"), "instate", "selected") == "1"


def test_both_keypads_mirror_the_board_and_their_free_keys_have_their_owners_colour(window):
    def look(side, option):
        keys = [window.key(side, number) for number in (1, 4, 9)]
        lookup = partial(window.ask, "ttk::style", "lookup")
        return [
            lookup(window.ask(key, "cget", "-style"), option, window.each(key, "state"))
            for key in keys
        ]

    window.play("14")
    assert window.keypad("x") == window.keypad("o") == "x..o....."
    for side, own in (("x", LIGHT.x), ("o", LIGHT.o)):
        assert look(side, "-background") == [LIGHT.card, LIGHT.card, own.tint]
        assert look(side, "-foreground")[:2] == [LIGHT.x.strong, LIGHT.o.strong]
    assert [look(side, "-bordercolor")[2] for side in "xo"] == [LIGHT.x.strong, LIGHT.o.ghost]
    window.play("253")
    assert window.keypad("o") == "XXXoo...."


def test_a_click_on_the_finished_board_points_to_new_game(window):
    window.play(X_WINS)
    window.click_square(9)
    assert window.dialogs() == []
    assert window.text(window.app.window.remark) == "Press New Game to play again."
    assert window.ask(window.button("New Game"), "instate", POINTED_OUT) == "1"
    window.press("New Game")
    assert window.ask(window.button("New Game"), "instate", POINTED_OUT) == "0"


def test_the_square_under_the_pointer_is_previewed_for_the_person_on_turn(window):
    window.play("1")
    window.point_at(6)
    assert window.notes() == {1: "•", 6: "o"}
    assert window.fill_of(6) == LIGHT.o.tint
    assert window.board() == "x........"
    window.point_at(1)
    assert window.notes() == {1: "•"}
    assert window.fill_of(6) == LIGHT.card


def test_a_window_that_opens_under_a_resting_pointer_shows_an_empty_board(window):
    window.point_at(5, "<Enter>")
    assert window.notes() == {}


def test_the_square_of_a_keypad_button_is_previewed_by_pointer_or_focus(window):
    window.call("event", "generate", window.key("x", 3), "<Enter>")
    assert window.notes() == {3: "x"}
    window.call("event", "generate", window.key("o", 4), "<Enter>")
    assert window.notes() == {}
    assert window.fill_of(4) == LIGHT.control
    window.call("event", "generate", window.key("o", 4), "<Leave>")
    window.type("Down")
    assert window.notes() == {8: "x"}


def test_a_match_shows_how_it_stands_and_has_a_clear_end(window):
    window.name_players("Ada", "Ben")
    assert window.is_ticked("Single Games")
    window.choose("Best of 3")

    def scores():
        return [label for label in window.labels() if any(map(str.isdigit, label))]

    for moves in (X_WINS, DRAW):
        window.play(moves)
        window.press("New Game")
    assert scores() == ["Best of 3 · game 2", "1 win in this match", "0 wins in this match"]
    window.play(X_WINS)
    assert window.status() == "Ada (X) wins the match!"
    assert scores() == [
        "The final score is 2–0. New Game starts another match.",
        *("2 wins in this match", "0 wins in this match"),
    ]
    window.press("New Game")
    assert scores() == ["Best of 3 · game 1", "0 wins in this match", "0 wins in this match"]
    window.choose("Single Games")
    assert scores() == ["2 wins · 1 draw", "0 wins · 1 draw"]


@pytest.mark.parametrize(
    ("level", "help_", "is_praised"),
    [
        ("Perfect", None, True),
        ("Hard", None, False),
        ("Perfect", "Show where each move leads", False),
    ],
)
def test_only_a_draw_against_perfect_without_help_is_the_best_result(
    window, level, help_, is_praised
):
    window.choose(f"Computer ({level})")
    play(window.app.sitting, DRAW[:-1])
    if help_:
        window.choose(help_)
    window.play(DRAW[-1])
    assert any("best result there is" in label for label in window.labels()) == is_praised


def test_the_window_says_when_a_game_is_not_counted(window):
    window.play("1425")
    for label in ("Players", "Swap Sides", "OK"):
        window.press(label)
    window.play("3")
    assert window.labels()[0].endswith("so the game is not counted.")
    assert "1 win" not in window.labels()


def test_words_say_whose_keypad_is_live(window):
    def live():
        return ["Your turn" in window.labels(card) for card in window.app.window.cards.values()]

    assert live() == [True, False]
    window.play(X_WINS[0])
    assert live() == [False, True]
    window.play(X_WINS[1:])
    assert live() == [False, False]


@pytest.mark.parametrize("has_stderr", [True, False])
def test_an_error_in_a_callback_is_shown(window, monkeypatch, has_stderr):
    if not has_stderr:
        monkeypatch.setattr("sys.stderr", None)
    monkeypatch.setattr(window.app.sitting, "press", lambda *_: 1 / 0)
    window.play("1")
    assert window.message() == ["Something went wrong.", "ZeroDivisionError: division by zero"]
    assert len(window.errors) == has_stderr
    window.errors.clear()


def test_an_error_behind_a_dialog_waits_its_turn(window):
    window.close()
    for _ in range(2):
        window.root.after_idle(lambda: {}["key"])
    window.wait(lambda: window.errors)
    window.errors.clear()
    window.press("No")
    assert window.message()[1] == "KeyError: 'key'"
    window.press("OK")
    assert window.dialogs() == []


def test_an_error_in_every_drawing_does_not_trap_the_player(window, monkeypatch):
    monkeypatch.setattr(window.app.window, "render", lambda: 1 / 0)
    window.play("1")
    window.press("OK")
    assert window.dialogs() == []
    window.close()
    window.press("Yes")
    assert not window.is_open()
    window.errors.clear()
