"""The work that drawing does. Its time is the benchmark's business."""

from positions import X_WINS


def test_a_move_draws_the_board_once_and_a_change_of_focus_does_not(window, monkeypatch):
    drawn, draw = [], Overlay.draw
    monkeypatch.setattr(Overlay, "draw", lambda *it: (drawn.append(it[1]), draw(*it)))
    window.type("q", "i", "a")
    assert [picture.position.marks for picture in drawn] == [1, 2, 3]


def test_the_fonts_over_the_board_stay_loaded_between_moves(window):
    def fonts_on(canvas):
        items = window.items(canvas, "text")
        return {window.ask(canvas, "itemcget", item, "-font") for item in items}

    window.play(X_WINS[:-1])
    window.choose("Show where each move leads")
    window.press("Hint")
    patches = window.widgets("Canvas", window.app.window.board)
    used = set().union(*map(fonts_on, patches))
    assert len(used) >= 3
    assert used <= fonts_on(".fonts")


def test_a_move_is_saved_even_if_it_cannot_be_drawn(saving_window, resume, monkeypatch):
    monkeypatch.setattr(saving_window.app.window, "render", lambda _: 1 / 0)
    saving_window.play("5")
    saving_window.errors.clear()
    assert saving_window.app.saved.ledger.wait(15)
    assert resume().sitting.game.position.text == "....x...."
