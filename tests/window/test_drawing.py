"""The work that drawing does. Its time is the benchmark's business."""

from positions import DRAW, X_WINS, after
from tictac_gui.engine.rules import Outcome
from tictac_gui.gui.board.faces import Surround, faces_of
from tictac_gui.gui.board.picture import Picture
from tictac_gui.gui.board.text_board import TextBoard
from tictac_gui.gui.look.palettes import LIGHT
from tictac_gui.gui.look.scale import Scale
from tictac_gui.gui.window.card import PlayerCard
from tictac_gui.storage.file import SavedFile


def squares_drawn(window, monkeypatch, key):
    drawn = []
    draw = TextBoard._draw

    def counted_draw(board, square, *faces):
        drawn.append(square)
        draw(board, square, *faces)

    monkeypatch.setattr(TextBoard, "_draw", counted_draw)
    window.type(key)
    return set(drawn), len(drawn)


def test_a_move_draws_only_its_own_square_and_the_one_that_had_the_dot(window, monkeypatch):
    window.choose("Animations")
    window.type("q", "i")
    assert squares_drawn(window, monkeypatch, "a") == ({(0, 1), (1, 0)}, 2)


def test_a_move_in_ultimate_draws_only_the_boards_that_it_changes(window, monkeypatch):
    for label in ("Animations", "Ultimate"):
        window.choose(label)
    window.type("5", "5")
    _, count = squares_drawn(window, monkeypatch, "7")
    assert count == 2 * 9


def test_the_start_paints_each_card_once(open_window, monkeypatch):
    painted = []
    monkeypatch.setattr(PlayerCard, "_draw", lambda card, _paper: painted.append(card))
    window = open_window(SavedFile())
    window.wait(lambda: not window.call("after", "info"))
    assert len(painted) == 2


def test_a_new_mark_is_there_at_once_and_its_square_flashes_and_settles(window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.board.picture.FLASH", 999)
    window.play("5")
    assert window.board() == "....x...."
    assert list(window.fills()) == [5]
    monkeypatch.undo()
    window.wait(lambda: not window.call("after", "info"))  # so nothing runs while it is idle
    assert window.fills() == {}


def test_the_winning_squares_light_one_after_another_and_the_other_marks_pale():
    def at(age, **more):
        return faces_of(
            Picture(after(X_WINS), age=age, **more), Surround(LIGHT, LIGHT.card, Outcome.X_WINS)
        )

    lit = [
        [at(age)[0, col].fill == LIGHT.x.strong for col in range(3)] for age in (0, 0.17, 0.33, 1)
    ]
    assert [row.count(True) for row in lit] == [0, 1, 2, 3]
    assert "".join(face.character for face in at(0).values()) == "XXXoo    "
    assert at(0)[1, 0].ink == LIGHT.o.strong
    assert at(1)[1, 0].ink == LIGHT.o.ghost
    assert (
        at(1.3)[2, 2].fill
        == at(9, wins_match=True)[2, 2].fill
        != at(1.3, wins_match=True)[2, 2].fill
    )


def test_a_draw_fades_to_grey(window):
    window.play(DRAW)
    window.still()
    assert window.fills() == dict.fromkeys(range(1, 10), LIGHT.draw)


def test_without_animations_a_win_is_whole_at_once_and_that_is_remembered(
    saving_window, open_window
):
    saving_window.choose("Animations")
    saving_window.quit()
    window = open_window(SavedFile())
    window.play(X_WINS)
    assert window.fills() == dict.fromkeys((1, 2, 3), LIGHT.x.strong)
    assert not window.app.frame.timers.is_running("frame")


def test_a_move_is_saved_even_if_it_cannot_be_drawn(saving_window, resume, monkeypatch):
    monkeypatch.setattr(saving_window.app.window, "render", lambda: 1 / 0)
    saving_window.play("5")
    saving_window.errors.clear()
    assert resume().sitting.table.position.text == "....x...."


def test_a_move_in_a_window_of_the_same_size_works_out_no_new_layout(window, monkeypatch):
    window.play("5")
    with monkeypatch.context() as patch:
        patch.setattr(Scale, "of", None)
        window.play("1")
    assert window.board() == "o...x...."
