"""Scores, resuming and saving notices in the window."""

import threading

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import xdotool
from sittings import FIXTURES, locked, play, recorded, seat, standings
from tictac_gui import Level
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.reading import read_file
from tictac_gui.words import saving


@pytest.fixture
def window(open_window):
    return open_window(SavedFile())


@pytest.fixture
def three_games(window):
    window.name_players("Ada", "Ben")
    for moves in (X_WINS, DRAW, O_WINS):
        window.play(moves)
        window.press("New Game")
    return window


def restarted(window, open_window):
    window.quit()
    return open_window(SavedFile())


def test_scores_shows_standings_and_recent_games(three_games):
    window = three_games
    window.name_players("ADA", "Cy")
    window.play(X_WINS)
    window.choose("Scores")
    assert ["".join(row) for row in window.rows(0)] == ["ADA211", "Ben111", "Cy001"]
    results = [result for _, result, _ in window.rows(1)]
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
    assert window.board(window.dialog()) == "oxxxxooox"
    window.press("Close")
    assert "Standings · Classic" in window.message()
    window.press("Close")
    assert window.board() == "........x"


def test_the_history_is_cleared_only_after_asking(three_games):
    window = three_games
    for answer, left in (("No", 3), ("Yes", 0)):
        window.choose("Clear History")
        window.press(answer)
        assert len(recorded()) == left
    window.choose("Scores")
    assert "No games have been finished yet." in window.message()
    assert standings() == {}
    assert window.labels().count("0 wins") == 2


def test_scores_says_why_it_is_empty_without_saving(open_window):
    window = open_window(None)
    window.choose("Scores")
    assert "--no-save" in window.message()[1]


def test_a_game_ended_with_yes_is_unscored_and_does_not_come_back(three_games, open_window):
    three_games.play("15")
    three_games.close()
    three_games.press("Yes")
    window = restarted(three_games, open_window)
    assert window.board() == "........."
    assert window.status() == "Ada's turn (X)"
    assert len(recorded()) == 3


def test_a_finished_game_does_not_come_back_but_its_score_does(window, open_window):
    window.play(X_WINS)
    window.close()
    window = restarted(window, open_window)
    assert window.board() == "........."
    assert "1 win" in window.labels()


def test_the_computer_takes_its_turn_in_a_resumed_game(window, open_window):
    seat(window.app.sitting, "", Level.PERFECT)
    window.app.sitting.play((0, 0))
    window = restarted(window, open_window)
    window.wait(lambda: window.board() == "x...o....")


def test_damage_is_told_without_standing_in_the_way(saved_file, open_window):
    saved_file.write_text("garbage")
    window = open_window(SavedFile())
    assert any("is kept as damaged-" in label for label in window.labels())
    window.play("5")
    assert not any("damaged" in label for label in restarted(window, open_window).labels())


def test_a_notice_shows_when_nothing_is_being_saved(saved_file, open_window):
    saved_file.parent.rmdir()
    saved_file.parent.write_text("in the way")
    window = open_window(SavedFile())
    window.wait(lambda: any("Nothing is being saved" in label for label in window.labels()))
    window.play(X_WINS)
    assert window.status() == "X wins!"


def select(window, table, row):
    view = window.widgets("Treeview", window.dialog())[table]
    window.call(view, "selection", "set", window.each(view, "children", "")[row])
    window.root.update()


def test_each_level_has_its_own_row_and_help_is_marked(window):
    for level in (Level.EASY, Level.MEDIUM):
        seat(window.app.sitting, "Ada", level)
        if level is Level.MEDIUM:
            window.choose("Hint")
        play(window.app.sitting, X_WINS)
    window.choose("Scores")
    assert [row[0] for row in window.rows(0)] == ["Ada", "Computer (Easy)", "Computer (Medium)"]
    assert [row[2] for row in window.rows(1)] == ["Ada", ""]
    select(window, 0, 1)
    assert not window.is_enabled("Rename")


def test_a_rename_to_a_new_name_is_done_at_once_and_to_an_existing_one_asks(three_games):
    window = three_games
    window.name_players("Cy", "Ben")
    window.play(O_WINS)
    window.choose("Scores")
    for name, answer, rows in (("Cyd", None, 3), ("ada", "No", 3), ("ada", "Yes", 2)):
        select(window, 0, 2)
        window.press("Rename")
        window.fill(" ")
        window.press("OK")
        assert "Type a name." in window.message()
        window.fill(name)
        window.press("OK")
        if answer:
            assert '"Cyd" will go to "ada"' in window.message()[1]
            window.press(answer)
        assert len(window.rows(0)) == rows
    assert ["".join(row) for row in window.rows(0)] == ["Ben211", "ada112"]
    assert {"ada (X)", "1 win · 1 draw", "2 wins · 1 draw"} <= set(window.labels())


def test_a_refused_rename_says_why_and_then_scores_comes_back(three_games):
    window = three_games
    window.choose("Scores")
    window.press("Rename")
    window.fill("Ben")
    for label in ("OK", "Yes"):
        window.press(label)
    assert window.message() == [
        "That could not be done.",
        '"Ada" and "Ben" have played each other, so they cannot be one player.',
    ]
    window.press("OK")
    assert [row[0] for row in window.rows(0)] == ["Ada", "Ben"]


def test_a_close_request_gets_past_every_window_that_would_come_back(three_games):
    window = three_games
    window.choose("Scores")
    window.press("Review")
    assert "Who was ahead" in window.message()
    window.close()
    assert window.message()[0] == "The game is not over."
    window.press("No")
    assert window.dialogs() == []


def test_a_deleted_game_leaves_the_standings_and_the_cards(three_games):
    window = three_games
    window.choose("Scores")
    for answer, left in (("No", 3), ("Yes", 2)):
        select(window, 1, 1)
        window.press("Delete Game")
        window.press(answer)
        assert len(window.rows(1)) == left
    assert recorded() == [X_WINS, O_WINS]
    assert window.labels().count("1 win") == 2


@pytest.fixture
def transfer(window, monkeypatch):
    """Chooses a menu entry and then a file."""

    def transfer(label, path):
        for chooser in ("askopenfilename", "asksaveasfilename"):
            monkeypatch.setattr(f"tkinter.filedialog.{chooser}", lambda **_: str(path))
        window.choose(label)
        if label == "Export":
            window.press("OK")

    return transfer


def report(window):
    window.wait(lambda: window.widgets("TButton", window.dialogs()[0]))
    told = window.message()[1]
    window.press("OK")
    return told


def test_merge_back_up_and_export_are_in_the_game_menu(window, transfer, tmp_path):
    seat(window.app.sitting, "Zoë", "小明")
    for label, path, told in (
        ("Merge", FIXTURES[1], "5 games were added"),
        ("Back Up", tmp_path / "copy", "5 games were backed up"),
        ("Export", tmp_path / "games.csv", "5 games were exported"),
        ("Merge", tmp_path / "games.csv", "is not a file of saved games."),
    ):
        transfer(label, path)
        assert told in report(window)
    assert "2 wins · 1 draw" in window.labels()


@pytest.mark.parametrize("label", ["Back Up", "Export"])
def test_the_window_asks_before_it_replaces_a_file(window, transfer, tmp_path, label):
    transfer(label, path := tmp_path / "today")
    report(window)
    first = path.read_bytes()
    window.play(X_WINS)
    transfer(label, path)
    if window.app.theme.system == "aqua":
        pytest.skip("the file chooser of macOS asks by itself")
    assert window.message() == ["Replace this file?", str(path)]
    window.press("No")
    assert path.read_bytes() == first
    transfer(label, path)
    window.press("Yes")
    assert report(window).startswith("1 game was")


@pytest.mark.parametrize(
    ("regions", "chosen", "start"), [(";", None, "When;"), (",", None, "When,"), (";", 0, "When,")]
)
def test_the_export_offers_both_separators_starting_from_the_regions(
    window, tmp_path, monkeypatch, regions, chosen, start
):
    path = tmp_path / "games.csv"
    monkeypatch.setattr("tictac_gui.gui.dialogs.transfers.spreadsheet_separator", lambda: regions)
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(path))
    window.choose("Deutsch", window.languages())
    window.choose("Exportieren")
    if chosen is not None:
        window.invoke(window.widgets("TRadiobutton", window.dialog())[chosen])
    window.press("OK")
    assert "exportiert" in report(window)
    assert path.read_text("utf-8-sig").startswith(start)


def test_a_long_merge_shows_that_it_is_working_while_the_window_answers(
    window, transfer, monkeypatch
):
    may_end = threading.Event()
    monkeypatch.setattr(
        "tictac_gui.storage.transfer.read_file", lambda path: may_end.wait(15) and read_file(path)
    )
    transfer("Merge", FIXTURES[1])
    assert window.message() == ["Merge", "Working..."]
    (bar,) = window.widgets("TProgressbar", window.dialog())
    window.wait(lambda: float(window.ask(bar, "cget", "-value")) > 5)
    window.close()
    may_end.set()
    assert report(window).startswith("5 games")


def test_the_real_chooser_takes_the_keyboard_and_gives_it_back(program, home):
    menu, index = program.menu_entries()["Back Up"]
    program.call("after", 0, (menu, "invoke", index))
    program.wait(lambda: "__tk_filedialog" in program.focus())
    program.close()
    program.settle()
    assert program.dialogs() == []
    program.click(program.widgets("TEntry", ".__tk_filedialog")[-1])
    xdotool("key", "Return")
    program.wait(lambda: program.ask("info", "commands", ".!messagewindow2"))
    assert program.message()[1].startswith(f"0 games were backed up to {home}/tictac-")


def test_a_notice_follows_a_move_that_could_not_be_saved(window, monkeypatch):
    def write(*_, **__):
        raise Unavailable(saving.DISK_FULL)

    window.wait(lambda: not window.call("after", "info"))  # the start has finished
    monkeypatch.setattr(SavedFile, "write", write)
    window.play("5")
    window.wait(lambda: any(saving.DISK_FULL() in label for label in window.labels()))


def test_while_another_program_holds_the_file_play_goes_on_and_is_saved_afterwards(window):
    window.wait(lambda: not window.call("after", "info"))
    with locked(SavedFile().path):
        window.play(X_WINS)
        assert window.status() == "X wins!"
        assert any("Another program is holding" in label for label in window.labels())
    window.wait(lambda: not any("Another program" in label for label in window.labels()))
    assert recorded() == [X_WINS]
