"""What is saved and what comes back."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from hypothesis import settings
from hypothesis.stateful import invariant

import test_session
from positions import DRAW, O_WINS, X_WINS, square
from screen import PLAY_WITHOUT_TK, PROJECT, run
from script import Script, as_input, console, typed
from tictac_gui import Level, Side, TicTac
from tictac_gui.gui.sitting import Session
from tictac_gui.storage.background import NOT_RESUMED, Saver
from tictac_gui.storage.file import Store
from tictac_gui.storage.records import WindowRecord
from tictac_gui.system.folders import data_home


def play(session, numbers):
    for number in numbers:
        session.press(square(number))
        session.save()


def reopened(session):
    session.save()
    session.saver.close()
    return Session(Saver(Store()))


def recorded(session):
    session.save()
    return [game.moves for game in session.saver.scores().recent]


@pytest.fixture
def session():
    session = Session(Saver(Store()))
    yield session
    session.saver.close()


@pytest.mark.parametrize(
    ("platform", "environment", "expected"),
    [
        ("linux", {}, "{home}/.local/share"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "{home}/.local/share"),
        ("darwin", {}, "{home}/Library/Application Support"),
        ("win32", {"LOCALAPPDATA": "/local"}, "/local"),
        ("linux", {"HOME": ""}, "None"),
    ],
)
def test_the_data_folder_is_the_platforms(home, monkeypatch, platform, environment, expected):
    monkeypatch.setattr("sys.platform", platform)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert str(data_home()) == expected.format(home=home)


def test_the_library_no_save_and_scores_write_nothing(home):
    TicTac(terminal=Script(*typed(X_WINS))).play_game()
    assert "has won" in console(as_input("", "", *typed(X_WINS)), "--no-save")
    assert run(*PLAY_WITHOUT_TK, "--scores") == "No games have been finished yet.\n"
    assert list(home.iterdir()) == []


def test_a_version_1_file_opens_whole(saved_file):
    shutil.copy(PROJECT / "tests/fixtures/version-1.sqlite3", saved_file)
    session = Session(Saver(Store()))
    game, scores = session.game, session.saver.scores()
    assert scores.standings == [("ZOË", 2, 1, 2), ("小明", 1, 1, 2), ("Computer", 1, 0, 0)]
    assert scores.recent == [
        (1798160640, "ZOË", "Computer", "★", "O", "O", X_WINS, "o"),
        (1798160580, "ZOË", "小明", "★", "O", "X", X_WINS, "x"),
        (1798160520, "Zoë", "小明", "★", "O", "X", O_WINS, "o"),
        (1798160460, "Zoë", "小明", "★", "O", "X", DRAW, "draw"),
        (1798160400, "Zoë", "小明", "X", "O", "X", X_WINS, "x"),
    ]
    assert [(str(it), it.wins) for it in (game.player1, game.player2, session.people[Side.O])] == [
        ("ZOË (★)", 2),
        ("Computer (O)", 1),
        ("小明 (O)", 1),
    ]
    assert (game.draws, session.level, session.look) == (1, Level.MEDIUM, "dark")
    assert (session.takes_turns_opening, session.shades_squares) == (True, True)
    assert session.size == (1000, 700)
    assert game.grid == [["★", " ", " "], [" ", "O", " "], [" ", " ", "O"]]
    assert game.redo()
    assert game.grid == [["★", " ", "★"], [" ", "O", " "], ["O", " ", "O"]]
    assert session.saver.notice == ""


class Memory:
    """In place of a Saver: it remembers at once, and on no disk."""

    def __init__(self):
        self.window, self.games = WindowRecord(), {}

    def resume(self):
        return self.window

    def save(self, window, games):
        self.window = window
        self.games.update(games)


class SavedSitting(test_session.Sitting):
    def start(self):
        return Session(Memory())

    @invariant()
    def a_restart_would_bring_everything_back(self):
        self.session.save()
        twin = Session(self.session.saver)
        for side in Side:
            players = self.game.player(side), twin.game.player(side)
            assert len({(str(it), it.wins, it.level) for it in players}) == 1
        assert twin.game.draws == self.game.draws
        if self.session.is_over:
            assert twin.game.moves_left == 9
            assert list(self.session.saver.games.values())[-1].restore().position == self.expected()
        else:
            assert twin.game.history == self.game.history


TestSavedSitting = SavedSitting.TestCase
TestSavedSitting.settings = settings(test_session.TestSitting.settings, max_examples=40)


def test_a_finished_game_is_recorded_once_and_withdrawn_by_undo(session):
    play(session, X_WINS)
    session.claim_prize("#")
    assert recorded(session) == recorded(session) == [X_WINS]
    session.game.undo()
    assert recorded(session) == []
    session.game.redo()
    assert recorded(session) == [X_WINS]
    session.new_game()
    play(session, "1")
    session.game.undo()
    assert recorded(session) == [X_WINS]


def test_two_windows_that_resume_one_game_each_record_their_own_ending(session):
    play(session, "1425")
    other = reopened(session)
    play(session, "3")
    play(other, "96")
    other.saver.close()
    assert sorted(recorded(session)) == ["14253", "142596"]


def test_the_console_and_the_window_share_standings_but_not_the_score(session):
    name = "x'); DROP TABLE games"
    session.change_players({Side.X: "ada", Side.O: name})
    play(session, X_WINS)
    session.saver.close()
    output = console(as_input("小明", "Ada", *typed(O_WINS), "n", "y", *typed(DRAW)))
    assert "Ada has won 1 time." in output
    assert run(*PLAY_WITHOUT_TK, "--scores").splitlines() == [
        "Name                     Wins   Draws  Losses",
        "Ada                         2       1       0",
        "小明                        0       1       1",
        "x'); DROP TABLE games       0       0       1",
    ]
    assert reopened(session).game.player1.wins == 1


def test_a_symbol_from_a_newer_unicode_is_not_damage():
    assert WindowRecord(x_symbol="\U0003fff0", x_wins=3).restore().player1.wins == 3


def test_play_goes_on_while_the_file_is_locked_and_nothing_is_lost(session, saved_file):
    with closing(sqlite3.connect(saved_file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        play(session, X_WINS)
        assert not session.saver.wait(0)
    session.saver.close()
    assert (recorded(session), session.saver.notice) == ([X_WINS], "")


def test_what_could_not_be_saved_is_saved_once_it_can_be(session, saved_file):
    saved_file.mkdir()
    play(session, X_WINS)
    session.saver.close()
    assert session.saver.notice.startswith("Nothing is being saved")
    saved_file.rmdir()
    session.saver.close()
    assert (recorded(session), session.saver.notice) == ([X_WINS], "")


def test_a_window_that_could_not_resume_leaves_the_saved_game_alone(
    session, saved_file, monkeypatch
):
    play(session, "15")
    session.saver.close()
    monkeypatch.setattr("tictac_gui.storage.file.READ_PATIENCE", 0)
    with closing(sqlite3.connect(saved_file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        blind = Session(Saver(Store()))
    play(blind, X_WINS)
    assert (recorded(blind), blind.saver.notice) == ([X_WINS], NOT_RESUMED)
    assert reopened(blind).game.moves_left == 7


def test_a_move_is_drawn_without_waiting_for_the_disk(open_window, monkeypatch):
    store, disk_is_ready = Store(), threading.Event()
    write = store.write
    monkeypatch.setattr(store, "write", lambda *changes: disk_is_ready.wait() and write(*changes))
    window = open_window(store)
    window.play("15")
    assert window.board() == "x...o...."
    disk_is_ready.set()
    window.app.session.saver.close()
    assert store.read_window().moves == "15"
