"""Ultimate in the window."""

from contextlib import closing

import pytest

from sittings import play, random_game, standings
from tictac_gui import Level
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.ultimate import search
from tictac_gui.gui.look.palettes import LIGHT
from tictac_gui.storage.file import SavedFile

EMPTY = ["........."] * 9


@pytest.fixture
def window(saving_window):
    saving_window.choose("Animations")
    saving_window.press("Ultimate")
    return saving_window


def point(window, square, event="<Motion>"):
    (row, col), cells = square, window.widgets("Frame", window.app.window.board)
    window.point_at(row % 3 * 3 + col % 3 + 1, event, cells[row // 3 * 3 + col // 3])


def click(window, *squares):
    for square in squares:
        for event in ("<Button-1>", "<ButtonRelease-1>"):
            point(window, square, event)


def framed(window, colour):
    """The numbers of the boards that have a frame of that colour."""
    cells = enumerate(window.widgets("Frame", window.app.window.board), 1)
    return [
        number for number, it in cells if window.ask(it, "cget", "-highlightbackground") == colour
    ]


def large_marks(window):
    cells = window.widgets("Frame", window.app.window.board)
    return "".join(
        window.board(it, 1) if len(window.widgets("Text", it)) == 2 else "." for it in cells
    )


def remark(window):
    return window.text(window.app.window.remark)


def play_to(window, moves):
    for square in moves:
        window.app.sitting.play(square)
    window.app.refresh()
    window.root.update()


def test_a_first_start_is_classic_and_later_ones_open_on_the_game_last_played(open_window):
    window = open_window(SavedFile())
    assert window.is_ticked("Classic")
    window.play("1")
    for answer, boards in (("No", 1), ("Yes", 9)):
        window.choose("Ultimate")
        assert window.message()[1] == "Are you sure you want to start a new game?"
        window.press(answer)
        assert len(window.small_boards()) == boards
    window.quit()
    assert open_window(SavedFile()).ultimate() == EMPTY


def test_the_flag_asks_before_an_unfinished_game_of_the_other_kind_goes(launch, resume):
    with closing(resume()) as saved:
        play(saved.sitting, "15")
    program = launch("--game", "ultimate")
    assert (program.message()[0], program.board()) == ("The game is not over.", "x...o....")


def test_the_board_in_play_is_framed_and_pointing_shows_where_a_square_sends(window):
    assert (framed(window, LIGHT.x.strong), remark(window)[:14]) == (
        list(range(1, 10)),
        "Play anywhere.",
    )
    click(window, (4, 5))
    assert (framed(window, LIGHT.o.strong), window.ultimate()[4]) == ([6], ".....x...")
    point(window, (3, 6))
    assert framed(window, LIGHT.x.ghost) == [1]
    assert remark(window) == (
        "Play in the marked board: the last move sent you there. "
        "This square sends the other player to the top left board."
    )


def test_a_move_in_the_wrong_board_opens_the_error_window_and_says_why(window):
    click(window, (4, 5), (0, 0))
    assert window.message() == [
        "That square is in another board.",
        "Play in the marked board: the last move sent you there.",
    ]


def test_on_a_free_choice_the_first_key_picks_a_board_and_escape_takes_it_back(window):
    window.type("q")
    assert (framed(window, LIGHT.x.strong), window.ultimate()) == ([1], EMPTY)
    window.type("Escape", "s", "s")
    assert (window.ultimate()[4], window.keypad("o")) == ("....x....", "UIOJxLM,.")
    window.type("u")
    assert (window.ultimate()[3], window.keypad("x")) == ("...o.....", "QWEASDZXC")


def test_a_quick_second_click_on_a_key_plays_the_square(launch):
    program = launch("--game", "ultimate")
    program.click_at(program.middle(program.key("x", 1)), times=2, pause_ms=100)
    program.wait(lambda: program.ultimate()[0] == "x........")
    assert program.dialogs() == []


def test_a_won_board_is_one_large_mark_and_closed_and_being_sent_there_frees_the_choice(window):
    play_to(window, [(0, 1), (0, 3), (0, 2), (0, 6), (0, 0)])
    assert (large_marks(window), window.keypad("o")) == ("x........", "x........")
    assert (framed(window, LIGHT.o.strong), remark(window)[:33]) == (
        list(range(2, 10)),
        "You were sent to a finished board",
    )
    window.invoke(window.key("o", 1))
    assert window.message()[0] == "That board is already won or full."
    window.press("OK")
    window.press("Undo")
    assert large_marks(window) == "........."


def test_the_winning_boards_go_uppercase_and_the_game_is_scored_and_reviewed(window):
    play_to(window, moves := random_game(3, Outcome.X_WINS))
    assert (window.status(), large_marks(window).count("X") >= 3) == ("X wins!", True)
    assert (window.prizes(), standings(window.app.saved.ledger)) == ([True, False], {})
    window.press("Scores")
    assert window.rows(0)[0][:2] == ["Player 1", "1"]
    window.press("Review")
    assert (len(window.rows()), len(window.message())) == (len(moves), 1)
    assert "".join(window.ultimate(window.dialog())).replace(".", "") == "x"


def test_a_drawn_board_is_greyed(window):
    for square in random_game(1, Outcome.DRAW):
        window.app.sitting.play(square)
        if Outcome.DRAW in (outcomes := window.app.sitting.position.outcomes):
            break
    window.app.refresh()
    board = window.small_boards()[outcomes.index(Outcome.DRAW)]
    assert window.ask(board, "tag", "cget", "fill11", "-background") == LIGHT.draw
    assert window.ask(board, "tag", "cget", "mark11", "-foreground") in (
        LIGHT.x.ghost,
        LIGHT.o.ghost,
    )


def test_a_hint_comes_while_the_window_goes_on_and_values_stay_classic(window):
    click(window, (4, 5))
    window.call(window.button("Hint"), "invoke")
    assert remark(window) == "Thinking..."
    window.wait(lambda: remark(window).startswith("Try the marked square. It "))
    assert window.notes(window.widgets("Frame", window.app.window.board)[5]).popitem()[1] == "o"
    window.choose("Show where each move leads")
    assert not window.is_ticked("Show where each move leads")


@pytest.mark.parametrize("steps", [["Undo"], ["New Game", "Yes"]])
def test_while_expert_thinks_undo_and_new_game_take_effect_at_once(window, monkeypatch, steps):
    monkeypatch.setitem(search.EFFORTS, Level.PERFECT, (10**12, 0))
    window.choose("Computer (Expert)")
    click(window, (4, 5))
    ticks = []
    window.root.after(700, ticks.append, "the pause has passed")
    window.wait(lambda: ticks)
    assert {"Thinking...", "Expert · 0 wins"} <= set(window.labels())
    for label in steps:
        window.press(label)
    window.wait(lambda: not window.call("after", "info"))
    assert window.ultimate() == EMPTY


def test_the_computer_answers_in_the_board_that_it_is_sent_to(window):
    window.choose("Computer (Medium)")
    click(window, (4, 5))
    window.wait(lambda: "o" in "".join(row[6:] for row in window.ultimate()[3:6]))


def test_switching_games_back_and_forth_leaves_nothing_behind(window):
    def counts():
        return len(window.widgets(None, shown=False)), len(window.each("info", "commands"))

    found = []
    for _ in range(3):
        for game in ("Ultimate", "Classic"):
            window.choose(game)
        window.wait(lambda: not window.call("after", "info"))
        found.append(counts())
    assert found[1] == found[2]
