"""The Review window, in both games."""

from itertools import pairwise

import pytest

from positions import DRAW
from sittings import notes, play_squares, random_game, recorded, seat
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.puzzles import Topic
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.ultimate import review as reviewing
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.people import Who

LOSS = random_game(0, Outcome.O_WINS)


def headline(window):
    return next(label for label in window.message() if label.startswith("Move "))


def explanation(window):
    return window.text(window.root.nametowidget(window.dialog())._explanation)


def graph_and_list(window):
    graph, moments, _rulers = window.widgets("Canvas", window.dialog())
    return graph, moments


def click(window, widget, x, y):
    for event in ("<Button-1>", "<ButtonRelease-1>"):
        window.call("event", "generate", widget, event, "-x", round(x), "-y", round(y))
    window.root.update()


def test_it_opens_on_the_turning_point_and_asks_before_it_tells(window):
    window.play("1529843")
    before = window.board(), window.labels()
    window.press("Review")
    review = window.dialog()
    assert window.labels(graph_and_list(window)[1]) == [
        *("4. O", "Not safe", "5. X", "Missed a win"),
        *("6. O", "The turning point · Missed a win"),
    ]
    assert headline(window) == "Move 6: Player 2 (O)"
    window.type("Up", "Up")
    assert window.board(review) == "xx..o...."
    assert window.notes(review) == {2: "•", 9: "o played"}
    assert explanation(window) == "This move is not safe. Now X can get three in a row."
    assert "Can you find a better move? Click a square." in window.message()
    assert "Back to Game" not in map(window.text, window.widgets("TButton", review))
    window.press("Show Me")
    assert window.notes(review) == {2: "•", 3: "o better", 9: "o played"}
    assert explanation(window) == "This move blocks the top row."
    size = window.box(review)[2:]
    for button, last in (("Back", "........."), ("Next", before[0])):
        while window.is_enabled(button):
            window.press(button)
            assert window.box(review)[2:] == size
        assert window.board(review) == last
    window.close(review)
    assert window.dialogs() == []
    assert (window.board(), window.labels()) == before


def test_a_mark_leads_to_its_move_and_a_slower_win_is_named(window):
    window.play("1253769")
    window.press("Review")
    window.type("End")
    window.click_square(7, window.dialog())
    assert headline(window) == "Move 5: Player 1 (X)"
    assert "A slower win" in window.message()


def test_a_flawless_game_says_so(window):
    window.play(DRAW)
    window.press("Review")
    assert "Neither side made a mistake." in window.message()


def test_the_graph_the_list_and_the_keys_go_to_a_move(window):
    window.play("1529843")
    window.press("Review")
    graph, moments = graph_and_list(window)
    _, _, width, height = window.box(graph)
    click(window, graph, width * 2 / 7, height / 2)
    assert headline(window).startswith("Move 2:")
    click(window, moments, 9, window.box(moments)[3] * 3 / 8)
    assert headline(window).startswith("Move 5:")
    for key, number in (("Home", 1), ("Right", 2), ("Down", 4), ("End", 7), ("Up", 6), ("Left", 5)):
        window.type(key)
        assert headline(window).startswith(f"Move {number}:")


def test_the_graph_is_high_where_x_is_ahead(window):
    window.play("1529843")
    window.press("Review")
    graph, _ = graph_and_list(window)
    points = list(map(float, window.each(graph, "coords", window.items(graph, "line")[-1])))
    level = points[1]
    ahead = ["X" if y < level else "O" if y > level else "=" for y in points[1::2]]
    assert "".join(ahead) == "====XOXX"


def test_the_keyboard_is_left_on_no_dead_button(window):
    window.play("15263")
    window.press("Review")
    window.call("focus", window.button("Show Me"))
    window.type("End")
    assert window.focus() == window.button("Close")


def test_show_me_twice_plays_the_better_move_out(window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.review.window.MOVE_PAUSE_MS", 1)
    window.play("1529843")
    window.press("Review")
    window.type("Up", "Up")
    window.press("Show Me")
    window.press("Show Me")
    window.wait(lambda: window.board(window.dialog()) == "xxoooxxox")
    window.press("Back to Game")
    assert window.board(window.dialog()) == "xx..o...."


def test_play_from_here_is_practice_and_gives_the_unfinished_game_back(saving_window):
    window = saving_window
    window.play("15263")
    window.press("New Game")
    window.play("9")
    for label in ("Scores", "Review", "Play From Here"):
        window.press(label)
    assert window.dialogs() == []
    assert window.board() == "xx..o...."
    assert "Practice: this game is not counted." in window.labels()
    window.play("347")
    assert window.status() == "O wins!"
    window.press("End Practice")
    assert headline(window) == "Move 4: Player 2 (O)"
    window.press("Close")
    assert "Recent games" in window.message()
    window.press("Close")
    assert window.board() == "........x"
    assert recorded() == ["15263"]


def test_finding_the_better_move_solves_the_losers_own_puzzle(saving_window):
    window = saving_window
    window.name_players("Ada", "Ben")
    window.play("15263")
    window.press("Review")
    window.click_square(9, window.dialog())
    assert "Not quite. Press Back to try again." in window.message()
    assert notes("Ben") == {}
    window.press("Back")
    window.click_square(3, window.dialog())
    assert "Yes, that is better! You can play on." in window.message()
    window.press("Close")
    assert not Tutor(window.app.saved.ledger, Who("Ben"), CLASSIC).progress(Topic.OWN_GAMES)
    assert window.board() == "XXX.oo..."
    assert len(notes("Ben")) == 1
    assert notes("Ada") == {}


@pytest.fixture
def after_a_loss(window):
    window.press("Ultimate")
    seat(window.app.sitting, "Ada", 3)
    play_squares(window.app.sitting, LOSS)
    window.app.refresh()
    return window


def test_ultimates_review_opens_at_once_and_closing_it_stops_the_work(after_a_loss, monkeypatch):
    window = after_a_loss
    monkeypatch.setattr(reviewing, "SEARCH_EFFORT", 10**12)
    assert "Good try! Review shows where the game turned." in window.labels()
    window.press("Review")
    window.type("Home")
    assert explanation(window) == "Thinking..."
    assert "".join(window.ultimate(window.dialog())).replace(".", "") == "x"
    window.press("Close")
    window.wait(lambda: not window.call("after", "info"))


def test_ultimates_review_goes_to_the_turning_point_and_shows_the_board_before_it(
    after_a_loss, monkeypatch
):
    window = after_a_loss
    monkeypatch.setattr(reviewing, "SEARCH_EFFORT", 50)
    monkeypatch.setattr(reviewing, "SOLVING_EFFORT", 5000)
    window.press("Review")
    window.wait(lambda: "Thinking..." not in window.message())
    rows = window.labels(graph_and_list(window)[1])
    (turn,) = [number for number, label in pairwise(rows) if label.startswith("The turning point")]
    number = int(turn.removesuffix(". X"))
    assert headline(window) == f"Move {number}: Ada (X)"
    before = ULTIMATE.start()
    for square in LOSS[: number - 1]:
        before = before.play(square)
    assert "".join(window.ultimate(window.dialog())).lower() == before.text


def test_clicks_and_keys_try_moves_which_are_numbered_and_judged(window):
    window.play(DRAW)
    window.press("Review")
    review = window.dialog()
    window.type("Home")
    window.click_square(2, review)
    window.type("7")
    assert window.board(review) == "xo..x...."
    assert {key: text.strip("• ") for key, text in window.notes(review).items()} == {2: "1", 1: "2"}
    assert "What if, move 2: Player 1 (X)" in window.message()
    assert explanation(window).startswith("A good move, on the way to a win.")
    window.click_square(5, review)
    assert explanation(window) == "That square is already taken."
    window.press("Show Me")
    assert window.notes(review)[9] == "o"
    window.press("Back to Game")
    assert window.board(review) == "....x...."


def test_replay_plays_the_game_by_itself_and_the_wheel_steps(window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.review.window.MOVE_PAUSE_MS", 30)
    window.play("15263")
    window.press("Review")
    window.press("Replay")
    assert window.button("Stop")
    window.wait(lambda: window.board(window.dialog()) == "XXX.oo...")
    assert window.button("Replay")
    window.call("event", "generate", window.dialog(), "<MouseWheel>", "-delta", 120)
    assert headline(window).startswith("Move 4:")


@pytest.mark.parametrize("keys", [["F4"], ["Control-c", "Control-v"]], ids=["directly", "pasted"])
def test_an_unfinished_game_that_is_reviewed_is_played_with_help(window, keys):
    window.play("152")
    for key in keys:
        window.root.event_generate(f"<{key}>")
    assert window.board(window.dialog()) == "xx..o...."
    window.press("Close")
    window.play("63")
    assert len(window.app.sitting.table.result.helped) == 2


def test_a_pasted_game_opens_in_review_and_disturbs_nothing(saving_window):
    window = saving_window
    window.play("9")
    window.root.clipboard_clear()
    window.root.clipboard_append("X: Cy\nO: Di\n11 22 12 23 13")
    window.choose("Paste Game")
    assert headline(window) == "Move 4: Di (O)"
    window.press("Copy Game")
    assert "O: Di\nX wins!" in window.root.clipboard_get()
    window.root.clipboard_append(" 33")
    window.root.nametowidget(window.dialog()).event_generate("<Control-v>")
    assert explanation(window).startswith("No game could be pasted. Move 6 (33)")
    window.press("Close")
    assert (window.board(), recorded()) == ("........x", [])
    assert not window.app.sitting.table.helped
