"""Scores, resuming and saving notices in the window."""

import pytest

from positions import DRAW, O_WINS, X_WINS
from tictac_gui import Level
from tictac_gui.storage.file import Store


@pytest.fixture
def window(open_window):
    return open_window(Store())


@pytest.fixture
def three_games(window):
    window.name_players("Ada", "Ben")
    for moves in (X_WINS, DRAW, O_WINS):
        window.play(moves)
        window.press("New Game")
    return window


def restarted(window, open_window):
    window.app.session.saver.close()
    return open_window(Store())


def test_scores_shows_standings_and_recent_games(three_games):
    window = three_games
    window.name_players("ADA", "Cy")
    window.play(X_WINS)
    window.choose("Scores")
    assert window.rows(0) == [["ADA", "2", "1", "1"], ["Ben", "1", "1", "1"], ["Cy", "0", "0", "1"]]
    results = [result for _, result in window.rows(1)]
    assert results == ["ADA beat Cy", "Ben beat Ada", "Ada and Ben drew", "Ada beat Ben"]


def test_names_in_scores_are_only_ever_text(window):
    window.name_players('{a [b] $c\\"', "007")
    window.play(X_WINS)
    window.choose("Scores")
    assert [row[0] for row in window.rows(0)] == ['{a [b] $c\\"', "007"]


def test_any_past_game_opens_in_review_and_leaves_the_current_one_alone(three_games):
    window = three_games
    window.play("9")
    window.choose("Scores")
    table = window.widgets("Treeview", window.dialog())[1]
    window.call(table, "selection", "set", window.each(table, "children", "")[1])
    window.press("Review")
    assert len(window.rows()) == len(DRAW)
    window.press("Close")
    assert "Standings" in window.message()
    window.press("Close")
    assert window.board() == "........x"


def test_the_history_is_cleared_only_after_asking(three_games):
    window = three_games
    window.choose("Scores")
    window.press("Clear History...")
    window.press("No")
    assert len(window.rows(1)) == 3
    window.press("Clear History...")
    window.press("Yes")
    assert window.message()[0] == "No games yet."
    assert Store().read_scores().standings == []


def test_scores_says_why_it_is_empty_without_saving(open_window):
    window = open_window(None)
    window.choose("Scores")
    assert "--no-save" in window.message()[1]


def test_a_game_ended_with_yes_is_unscored_and_does_not_come_back(three_games, open_window):
    three_games.play("15")
    three_games.close()
    three_games.press("Yes")
    window = restarted(three_games, open_window)
    assert (window.board(), window.status()) == (".........", "Ada's turn (X)")
    assert len(Store().read_scores().recent) == 3


def test_a_finished_game_does_not_come_back_but_its_score_does(window, open_window):
    window.play(X_WINS)
    window.close()
    window = restarted(window, open_window)
    assert (window.board(), "1 win" in window.labels()) == (".........", True)


def test_the_computer_takes_its_turn_in_a_resumed_game(window, open_window):
    window.play("1")
    window.close()  # the question holds the computer back
    window.app.session.choose_opponent(Level.PERFECT)
    window.app.quit()
    window = restarted(window, open_window)
    window.wait(lambda: window.board() == "x...o....")


def test_damage_is_told_without_standing_in_the_way(saved_file, open_window):
    saved_file.write_text("garbage")
    window = open_window(Store())
    assert any("is kept as damaged-" in label for label in window.labels())
    window.play("5")
    assert not any("damaged" in label for label in restarted(window, open_window).labels())


def test_a_notice_shows_when_nothing_is_being_saved(home, open_window):
    (home / ".local").write_text("in the way")
    window = open_window(Store())
    window.wait(lambda: any("Nothing is being saved" in label for label in window.labels()))
    window.play(X_WINS)
    assert window.status() == "X wins!"
