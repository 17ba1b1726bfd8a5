"""What the main window shows, beyond the assignment."""

import pytest

from positions import DRAW, X_WINS
from sittings import play
from tictac_gui.gui.look.palettes import LIGHT


def test_a_click_on_the_board_plays_for_the_person_on_turn(window):
    for number in "2749":
        window.click_square(number)
    assert window.board() == ".x.x..o.o"


def test_the_last_move_is_marked(window):
    window.play("16")
    assert window.notes() == {6: "•"}


@pytest.mark.parametrize(("moves", "pairs"), [(X_WINS, ["12", "23"]), ("152397", ["35", "57"])])
def test_a_winning_line_is_joined_up_and_its_marks_are_plainly_larger(window, moves, pairs):
    window.play(moves)
    board = window.app.window.board
    assert sorted(window.links()) == pairs
    sizes = {}
    for index, mark in enumerate(window.board()):
        font = window.each(board, "tag", "cget", "mark{}{}".format(*divmod(index, 3)), "-font")
        sizes[mark] = -int(font[1])
    winner, loser = ("X", "o") if "X" in sizes else ("O", "x")
    # A capital is a third taller than a small letter of the same font.
    assert sizes[winner] >= sizes[loser] >= 0.65 * board.winfo_width() / 3


def test_only_the_free_keys_of_the_keypad_on_turn_are_lit(window):
    def lit():
        found = []
        for side, number in ((side, number) for side in "xo" for number in range(1, 10)):
            key = window.key(side, number)
            style, state = window.ask(key, "cget", "-style"), window.each(key, "state")
            ink = window.ask("ttk::style", "lookup", style, "-foreground", state)
            found += [f"{side}{number}"] * (ink == getattr(LIGHT, side).strong)
        return " ".join(found)

    window.play("1")
    assert lit() == "o2 o3 o4 o5 o6 o7 o8 o9"
    window.play("4")
    assert lit() == "x2 x3 x5 x6 x7 x8 x9"
    window.play("253")
    assert lit() == ""


def test_the_square_under_the_pointer_is_previewed_for_the_person_on_turn(window):
    window.play("1")
    window.point_at(6)
    assert (window.notes(), window.fill_of(6), window.board()) == (
        {1: "•", 6: "o"},
        LIGHT.o.tint,
        "x........",
    )
    window.point_at(1)
    assert (window.notes(), window.fill_of(6)) == ({1: "•"}, LIGHT.card)


def test_a_window_that_opens_under_a_resting_pointer_shows_an_empty_board(window):
    window.point_at(5, "<Enter>")
    assert window.notes() == {}


def test_the_square_of_a_keypad_button_is_previewed_by_pointer_or_focus(window):
    window.call("event", "generate", window.key("x", 3), "<Enter>")
    assert window.notes() == {3: "x"}
    window.call("event", "generate", window.key("o", 4), "<Enter>")
    assert (window.notes(), window.fill_of(4)) == ({}, LIGHT.control)
    window.call("event", "generate", window.key("o", 4), "<Leave>")
    window.type("Down")
    assert window.notes() == {8: "x"}


def test_a_match_shows_how_it_stands_and_has_a_clear_end(window):
    window.name_players("Ada", "Ben")
    assert window.is_ticked("Single Games")
    window.choose("Best of 3")
    assert "Best of 3 · game 1\n0 – 0" in window.labels()
    for moves in (X_WINS, DRAW):
        window.play(moves)
        window.press("New Game")
    assert "Best of 3 · game 3\n1 – 0 · 1 draw" in window.labels()
    window.play(X_WINS)
    assert window.status() == "Ada (X) wins the match!"
    assert "The final score is 2–0. New Game starts another match." in window.labels()
    window.press("New Game")
    assert "Best of 3 · game 1\n0 – 0" in window.labels()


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
    window.choose("Computer (Perfect)")
    window.play("3")
    assert "The players changed during this game, so it is not counted." in window.labels()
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
    monkeypatch.setattr(window.app.window, "render", lambda _: 1 / 0)
    window.play("1")
    window.press("OK")
    assert window.dialogs() == []
    window.close()
    window.press("Yes")
    assert not window.is_open()
    window.errors.clear()
