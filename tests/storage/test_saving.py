"""What is saved, what comes back, and what happens while the file cannot be written."""

import errno
import os
import sqlite3
import threading

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import PLAY_WITHOUT_TK, run
from script import Script, as_input, console, typed
from sittings import (
    FIXTURES,
    kept_files,
    locked,
    notes,
    play,
    play_games,
    recorded,
    seat,
    standings,
)
from tictac_gui import Level, TicTac
from tictac_gui.engine.games import Game
from tictac_gui.play.people import Who
from tictac_gui.storage.database import Unavailable, lock
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.rows import GameRow
from tictac_gui.storage.transfer import merge
from tictac_gui.system.desktop import data_home


@pytest.fixture
def saved(resume, saved_file):
    saved = resume()
    seat(saved.sitting, "Ann", "Ben")
    saved.close()
    return saved


@pytest.fixture
def impatient(monkeypatch):
    for name in ("READ_PATIENCE", "WRITE_PATIENCE"):
        monkeypatch.setattr(f"tictac_gui.storage.file.{name}", 0.02)


class Disk:
    """It holds each write until it is told whether to fail."""

    def __init__(self, monkeypatch):
        self.is_writing, self.is_released = threading.Event(), threading.Event()
        self.failures, write = 0, SavedFile.write

        def held_write(file, changes):
            self.is_writing.set()
            assert self.is_released.wait(15)
            self.failures -= 1
            if self.failures >= 0:
                raise OSError("refused")
            return write(file, changes)

        monkeypatch.setattr(SavedFile, "write", held_write)


@pytest.mark.parametrize(
    ("platform", "environment", "expected"),
    [
        ("linux", {}, ".local/share"),
        ("linux", {"XDG_DATA_HOME": "{}/data"}, "data"),
        ("linux", {"XDG_DATA_HOME": "relative"}, ".local/share"),
        ("darwin", {}, "Library/Application Support"),
        ("win32", {"LOCALAPPDATA": "{}/local"}, "local"),
        ("linux", {"HOME": ""}, None),
    ],
)
def test_the_data_folder_is_the_platforms(home, monkeypatch, platform, environment, expected):
    monkeypatch.setattr("sys.platform", platform)
    for name, value in environment.items():
        monkeypatch.setenv(name, value.format(home))
    found = data_home()
    assert (found and home / found) == (expected and home / expected)


def test_the_library_no_save_and_scores_write_nothing(home):
    TicTac(terminal=Script(*typed(X_WINS))).play_game()
    assert "has won" in console(as_input("", "", *typed(X_WINS)), "--no-save")
    assert run(*PLAY_WITHOUT_TK, "--scores") == "No games have been finished yet.\n"
    assert list(home.iterdir()) == []


def test_two_windows_that_resume_one_game_each_record_their_own_ending(saved, resume):
    play(saved.sitting, "1425")
    saved.close()
    other = resume()
    play(saved.sitting, "3")
    play(other.sitting, "96")
    other.close()
    assert sorted(recorded(saved.ledger)) == ["14253", "142596"]


def test_the_console_and_the_window_count_the_same_games(saved, resume):
    seat(saved.sitting, "ada", "x'); DROP TABLE games")
    play(saved.sitting, X_WINS)
    seat(saved.sitting, "ada", Level.EASY)
    play(saved.sitting, O_WINS)
    seat(saved.sitting, "ada", "小明")
    saved.close()
    console(as_input("小明", "Ada", *typed(O_WINS), "n", "y", *typed(DRAW)))
    assert run(*PLAY_WITHOUT_TK, "--scores").splitlines() == [
        "Name                     Wins   Draws  Losses",
        "Ada                         2       1       1",
        "Computer (Easy)             1       0       0",
        "小明                        0       1       1",
        "x'); DROP TABLE games       0       0       1",
    ]
    assert resume().sitting.score == (1, 0, 1)


def test_a_rename_takes_games_score_and_progress_and_merges_with_an_existing_name(saved, resume):
    play_games(saved.sitting, X_WINS)
    seat(saved.sitting, "Anne", "Ben")
    play_games(saved.sitting, X_WINS, DRAW)
    for name, achievements in (("Ann", ["a", "b"]), ("Anne", ["b", "c"])):
        for achievement in achievements:
            saved.ledger.note(Who(name), achievement)
    saved.rename(Who("Anne"), Who("ANN"))
    saved.close()
    for state in (saved, resume()):
        assert standings(state.ledger) == {"ANN": (2, 1, 0), "Ben": (0, 1, 2)}
        assert (state.sitting.seating.names, state.sitting.score) == (("ANN", "Ben"), (2, 0, 1))
        assert (set(state.ledger.notes(Who("Ann"))), notes("Anne")) == (set("abc"), {})


def test_two_who_have_played_each_other_cannot_become_one(saved):
    play_games(saved.sitting, X_WINS)
    with pytest.raises(Unavailable, match='"Ann" and "BEN" have played each other'):
        saved.rename(Who("Ann"), Who("BEN"))
    assert (standings(), saved.sitting.score) == ({"Ann": (1, 0, 0), "Ben": (0, 0, 1)}, (1, 0, 0))


def test_the_cards_take_in_what_a_console_has_played_meanwhile(saving_window):
    saving_window.play(X_WINS)
    saving_window.press("New Game")
    console(as_input("", "", *typed(X_WINS), "n", "y", *typed(X_WINS)))
    saving_window.play(X_WINS)
    saving_window.wait(lambda: "4 wins" in saving_window.labels())


def test_drawing_reads_no_file_and_changes_no_state(saving_window, monkeypatch):
    saving_window.name_players("Ada", "Ben")
    saving_window.play("15")
    sitting = saving_window.app.sitting
    sitting.shows_values = True
    before = dict(vars(sitting))
    with monkeypatch.context() as patch:
        patch.setattr(SavedFile, "read", None)
        saving_window.app.refresh()
    assert vars(sitting) == before


def test_a_match_survives_a_restart(saved, resume):
    saved.sitting.start_match(5)
    play_games(saved.sitting, X_WINS, DRAW)
    play(saved.sitting, X_WINS)
    saved.close()
    sitting = resume().sitting
    assert (sitting.match.length, sitting.match.score) == (5, (2, 0, 1))
    assert (9 - sitting.position.marks, sitting.position.turn.name) == (9, "O")


def test_an_idle_window_leaves_anothers_game_alone(saved, resume):
    idle = resume()
    play(saved.sitting, "15")
    saved.close()
    idle.ledger.scores()
    idle.settings.look = "dark"
    idle.close()
    state = resume()
    assert (9 - state.sitting.position.marks, state.settings.look) == (7, "dark")


@pytest.mark.parametrize("files", ["games.sqlite3", "*.sqlite3"])
def test_deleting_the_file_in_mid_game_does_not_lose_the_windows_state(
    saved, saved_file, resume, files
):
    saved.settings.look = "dark"
    play_games(saved.sitting, X_WINS, DRAW)
    play(saved.sitting, "15")
    saved.close()
    for path in saved_file.parent.glob(files):
        path.unlink()
    saved.close()
    state = resume()
    assert (state.sitting.seating.names, state.sitting.score) == (("Ann", "Ben"), (1, 0, 1))
    assert (9 - state.sitting.position.marks, state.settings.look) == (7, "dark")


def test_what_a_lock_holds_up_is_there_at_the_next_start(saved, saved_file, resume, impatient):
    with locked(saved_file):
        play(saved.sitting, O_WINS)
        saved.close()
        saved.sitting.undo()
        saved.sitting.new_game()
        play_games(saved.sitting, DRAW)
        saved.sitting.reset_score()
        saved.ledger.note(Who("Ann"), "test")
        play_games(saved.sitting, X_WINS)
        play(saved.sitting, "5")
        saved.close()
        assert saved.ledger.wait(0)
        assert "Another program is holding" in saved.notice
    state = resume()
    assert (recorded(), state.sitting.score) == ([DRAW, X_WINS], (1, 0, 0))
    assert (9 - state.sitting.position.marks, set(state.ledger.notes(Who("Ann")))) == (8, {"test"})
    assert list(saved_file.parent.glob("waiting-*")) == []


@pytest.mark.parametrize(
    "content",
    [
        '{"entries": [["recorded", 1]], "values": {}}',
        '{"entries": [["recorded", "abc',
        '{"entries": [["withdrawn", "\\ud800"]], "values": {}}',
        '{"entries": [["learned", "Ada", "\\ud800"]], "values": {}}',
        '{"entries": [], "values": {"look": "\\udfff"}}',
        '{"entries": [], "values": {"width": 99999999999999999999}}',
    ],
)
def test_a_spoilt_waiting_file_is_set_aside_once_with_a_notice(saved, saved_file, resume, content):
    saved_file.with_name("waiting-1.json").write_text(content)
    play(saved.sitting, X_WINS)
    saved.close()
    assert "They are kept as waiting-1.json.damaged." in saved.notice
    assert (recorded(), resume().notice, kept_files(saved_file)) == ([X_WINS], "", [])


def test_what_could_not_be_saved_is_saved_once_it_can_be(saved, saved_file):
    saved_file.unlink()
    saved_file.mkdir()
    play(saved.sitting, X_WINS)
    saved.close()
    assert saved.notice.startswith("Nothing is being saved. ")
    saved_file.rmdir()
    saved.close()
    assert (recorded(), saved.notice) == ([X_WINS], "")


def test_a_failed_write_does_not_come_back_over_a_newer_undo(saved, resume, monkeypatch):
    disk = Disk(monkeypatch)
    play(saved.sitting, X_WINS)
    saved.save()
    assert disk.is_writing.wait(15)
    saved.sitting.undo()
    saved.save()
    disk.failures = 1
    disk.is_released.set()
    saved.close()
    assert (recorded(), 9 - resume().sitting.position.marks) == ([], 5)


def test_clear_history_takes_the_games_that_wait_to_be_saved(
    saved, saved_file, impatient, monkeypatch
):
    with locked(saved_file):
        play_games(saved.sitting, X_WINS)
        saved.close()
    disk = Disk(monkeypatch)
    disk.failures = 2
    disk.is_released.set()
    play_games(saved.sitting, DRAW)
    saved.close()
    with pytest.raises(Unavailable):
        saved.clear_games()
    saved.clear_games()
    saved.close()
    assert (recorded(), saved.sitting.score) == ([], (0, 0, 0))


def test_a_window_that_could_not_resume_leaves_the_saved_game_alone(
    saved, saved_file, resume, impatient
):
    play(saved.sitting, "15")
    saved.close()
    with locked(saved_file):
        blind = resume()
    play(blind.sitting, X_WINS)
    blind.close()
    assert (recorded(), "could not be read" in blind.notice) == ([X_WINS], True)
    assert 9 - resume().sitting.position.marks == 7


def test_a_score_that_could_not_be_looked_up_comes_when_it_can_be(saved, saved_file, resume):
    play_games(saved.sitting, X_WINS)
    seat(saved.sitting, "Cy", "Dee")
    saved.close()
    later = resume()
    with locked(saved_file):
        seat(later.sitting, "Ann", "Ben")
        assert later.sitting.score == (0, 0, 0)
    later.catch_up()
    assert later.sitting.score == (1, 0, 0)


def test_a_move_is_drawn_without_waiting_for_the_disk(saving_window, resume, monkeypatch):
    disk = Disk(monkeypatch)
    saving_window.play("15")
    assert saving_window.board() == "x...o...."
    disk.is_released.set()
    saving_window.quit()
    assert 9 - resume().sitting.position.marks == 7


def test_a_start_opens_the_file_once_and_a_write_replays_no_game(saved, resume, monkeypatch):
    def count(owner, name):
        original = getattr(owner, name)
        monkeypatch.setattr(
            owner, name, lambda *it, **more: (calls.append(name), original(*it, **more))[1]
        )

    play_games(saved.sitting, X_WINS)
    saved.sitting.new_game(Game.ULTIMATE)
    saved.close()
    calls = []
    for owner, name in ((sqlite3, "connect"), (os, "listdir"), (GameRow, "result")):
        count(owner, name)
    saved = resume()
    once = ["connect", "connect", "listdir"]  # to the lock, and to the file
    assert (saved.sitting.game, calls) == (Game.ULTIMATE, once)
    saved.sitting.play((4, 4))
    saved.save()
    assert saved.ledger.wait(15)
    assert calls == once * 2


def test_while_another_copy_has_its_turn_a_game_waits_beside_the_file(saved, saved_file, impatient):
    before = saved_file.read_bytes()
    with lock(saved_file.with_name("lock"), 0):
        play(saved.sitting, X_WINS)
        saved.close()
        assert saved_file.read_bytes() == before
        assert "New ones wait in a file beside them." in saved.notice
    assert recorded() == [X_WINS]


def test_a_waiting_file_that_windows_will_not_open_yet_holds_up_those_after_it(
    saved, saved_file, impatient, monkeypatch
):
    def refuse(path, database):
        raise PermissionError(errno.EACCES, "Permission denied", path)

    with locked(saved_file):
        play_games(saved.sitting, DRAW)
        saved.close()
    with monkeypatch.context() as patch:
        patch.setattr("tictac_gui.storage.file.take_in", refuse)
        play(saved.sitting, X_WINS)
        saved.close()
        assert "New ones wait in a file beside them." in saved.notice
    assert recorded() == [DRAW, X_WINS]


def test_a_pair_who_come_back_have_what_they_played_elsewhere_meanwhile(saved):
    saved.catch_up()
    seat(saved.sitting, "Cy", "Di")
    saved.close()
    console(as_input("Ann", "Ben", *typed(X_WINS)))
    saved.catch_up()
    seat(saved.sitting, "Ben", "Ann")
    assert saved.sitting.score == (0, 1, 0)


def test_after_a_merge_the_cards_have_their_score_though_more_waits_to_be_written(saved):
    play_games(saved.sitting, X_WINS)
    merge(saved.ledger, str(FIXTURES[1]))
    saved.ledger.note(Who("Cy"), "win")
    saved.catch_up()
    assert saved.sitting.score == (1, 0, 0)
