"""How long each kind of work waits for another program, and when it is tried again."""

import sqlite3

import pytest

from positions import X_WINS
from sittings import locked, play, recorded
from tictac_gui.engine.classic.game import CLASSIC
from tictac_gui.engine.ultimate.game import ULTIMATE
from tictac_gui.play.people import Who
from tictac_gui.storage import queries
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words import saving

ANN = Who("Ann")


@pytest.fixture
def waits(saved, monkeypatch):
    """The seconds that each connection would have waited. None really does."""
    found = []
    connect = sqlite3.connect

    def impatient(path, timeout=0, **options):
        found.append(timeout)
        return connect(path, timeout=0, **options)

    monkeypatch.setattr(sqlite3, "connect", impatient)
    return found


def test_a_flag_waits_two_seconds(waits):
    SavedFile().read(queries.count_games)
    assert waits == [2]


def test_a_move_hardly_waits_and_what_was_asked_for_waits_a_little(saved, waits):
    play(saved.sitting, "1")
    saved.save()
    saved.ledger.scores(CLASSIC)
    assert waits == [0.02, 0.6]


def test_the_console_waits_only_the_first_time(saved_file, waits):
    ledger = SavedLedger(SavedFile())
    ledger.note(ANN, "win")
    with locked(saved_file):
        waits.clear()
        ledger.save()
        ledger.save()
    assert waits == [2, 2, 0.02, 0.02]


def test_what_is_safe_in_both_files_is_not_written_again_at_the_exit(saved, waits):
    saved.close()
    assert waits == []


def test_the_folder_is_looked_through_once_and_not_at_each_move(saved, monkeypatch):
    monkeypatch.delattr(SavedFile, "take_in_what_waits")
    play(saved.sitting, X_WINS)
    saved.save()
    assert saved.notice == ""


@pytest.mark.parametrize(("reason", "is_tried"), [(saving.LOCKED, True), (saving.READ_ONLY, False)])
def test_with_nothing_to_write_only_a_lock_is_tried_again(saved, waits, reason, is_tried):
    saved.ledger.failure = Unavailable(reason)
    saved.save()
    assert bool(waits) == is_tried
    assert (saved.notice == "") == is_tried


def test_the_past_is_not_changed_while_a_game_is_unwritten(saved, monkeypatch):
    def refuse(*_):
        raise Unavailable(saving.DISK_FULL)

    play(saved.sitting, X_WINS)
    with monkeypatch.context() as patch:
        patch.setattr(SavedFile, "write", refuse)
        with pytest.raises(Unavailable, match="full"):
            saved.ledger.clear_games()
    saved.save()
    assert recorded() == [X_WINS]
    saved.ledger.failure = Unavailable(saving.DISK_FULL)
    saved.ledger.clear_games()
    assert recorded() == []


def test_a_learners_progress_elsewhere_is_caught_up_on(saved, resume):
    other = resume()
    other.ledger.note(ANN, "win")
    other.close()
    saved.catch_up()
    assert saved.ledger.notes(ANN) == {"win": ""}


@pytest.mark.parametrize("game", [CLASSIC, ULTIMATE], ids=lambda game: game.key)
def test_a_game_begun_while_the_file_was_held_keeps_its_players(saved_file, resume, waits, game):
    with locked(saved_file):
        late = resume()
        late.sitting.switch_to(game)
        late.sitting.play((0, 0))
        late.sitting.switch_to(CLASSIC)
        late.save()
    late.catch_up()
    assert late.sitting.seating.names == ("Player 1", "Player 2")


def test_a_window_resumes_late_only_once(saved, saved_file, resume, waits):
    with locked(saved_file):
        late = resume()
    late.save()
    assert late.sitting.seating.names == ("Ann", "Ben")
    waits.clear()
    late.save()
    assert waits == []
