"""What the main window shows, beyond the assignment."""

import pytest

from positions import X_WINS


def test_a_click_on_the_board_plays_for_the_person_on_turn(window):
    for number in "2749":
        window.click_square(number)
    assert window.board() == ".x.x..o.o"


def test_the_last_move_is_marked(window):
    window.play("16")
    assert window.notes() == {6: "●"}


def test_a_win_is_underlined_as_well(window):
    window.play(X_WINS)
    board = window.app.window.board
    underlined = [tag for tag in board.tag_names() if str(board.tag_cget(tag, "underline")) == "1"]
    assert [board.get(*board.tag_ranges(tag)) for tag in underlined] == ["X"] * 3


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
    monkeypatch.setattr(window.app.session, "press", lambda *_: 1 / 0)
    window.play("1")
    assert window.message() == ["Something went wrong.", "ZeroDivisionError: division by zero"]
    assert len(window.errors) == has_stderr
    window.errors.clear()


def test_an_error_behind_a_dialog_waits_its_turn(window):
    window.close()
    for _ in range(2):
        window.root.after_idle(lambda: {}["key"])
    window.wait(lambda: len(window.errors) == 2)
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
