"""Wrong clocks and copied files change no score, and take back no progress."""

import shutil

import pytest

from learners import by_the_lessons
from positions import O_WINS, X_WINS
from sittings import FIXTURES, alter, notes, play_games, seat
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.puzzles import Topic
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.people import Who
from tictac_gui.storage import queries
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.storage.transfer import back_up, merge

MING = Who("小明")  # who has begun the test in the fixtures of formats 3 and 4
IN_2036 = 2_090_000_000.0


@pytest.fixture
def other(tmp_path):
    return str(tmp_path / "other")


def answer(saved, who, topic, count):
    tutor = Tutor(saved.ledger, who, CLASSIC)
    tutor.open(topic)
    for _ in range(count):
        tutor.go_on()
        tutor.answer(by_the_lessons(tutor.page.position)[0])
    saved.save()


def progress(saved, who, topic):
    return Tutor(saved.ledger, who, CLASSIC).progress(topic)


@pytest.mark.parametrize("version", [3, 4])
@pytest.mark.parametrize("began_there", [False, True])
def test_the_further_test_stays_unless_start_over_came_after(
    saved_file, resume, other, version, began_there
):
    shutil.copy(FIXTURES[version], other)
    if began_there:
        shutil.copy(FIXTURES[version], saved_file)
    saved = resume()
    answer(saved, MING, Topic.TEST, 9)
    further = progress(saved, MING, Topic.TEST)
    merge(SavedFile(), other)
    assert progress(saved, MING, Topic.TEST) == further

    saved.ledger.start_over(MING)
    saved.save()
    merge(SavedFile(), other)
    assert set(notes("小明")) == {"symbol"}


def test_a_further_test_from_elsewhere_is_taken(resume, tmp_path):
    here, there = resume(), SavedWindow(SavedFile(str(tmp_path / "school")))
    answer(there, MING, Topic.TEST, 9)
    answer(here, MING, Topic.TEST, 2)
    merge(SavedFile(), there.saver.file.path)
    assert progress(here, MING, Topic.TEST) == progress(there, MING, Topic.TEST)


def test_puzzles_that_format_2_named_otherwise_are_not_added_to_ours(resume, other):
    saved = resume()
    answer(saved, Who("Zoë"), Topic.FORK, 2)
    merge(SavedFile(), shutil.copy(FIXTURES[2], other))
    assert progress(saved, Who("Zoë"), Topic.FORK) == "2 of 5"


def test_a_badge_that_was_taken_does_not_come_back_to_player_1(resume, other):
    saved = resume()
    saved.ledger.note(Who("Player 1"), "test")
    back_up(saved.saver.saved_file(), other)
    saved.sitting.seats.rename(Who("Player 1"), Who("Mia"))
    assert "learner" not in merge(SavedFile(), other).text
    assert (notes("Player 1"), notes("Mia")) == ({}, {"test": ""})


def test_a_reset_covers_its_own_games_alone_through_a_rename(saved):
    sitting = saved.sitting
    play_games(sitting, X_WINS, X_WINS, X_WINS)
    seat(sitting, "", "Ben")
    play_games(sitting, O_WINS)
    sitting.reset_score()
    play_games(sitting, X_WINS)
    sitting.seats.rename(Who("Player 1"), Who("Ann"))
    assert sitting.score == (4, 0, 0)


def test_a_game_keeps_its_own_time_after_games_from_the_future(saved, other, monkeypatch):
    play_games(saved.sitting, X_WINS)
    back_up(saved.saver.saved_file(), other)
    saved.clear_games()
    alter(other, f"UPDATE games SET finished_at = {IN_2036}")
    merge(SavedFile(), other)
    monkeypatch.setattr("time.time", lambda: 1000.0)
    saved.sitting.reset_score()
    play_games(saved.sitting, O_WINS)
    saved.catch_up()
    assert saved.sitting.score == (0, 1, 0)
    assert [game.finished_at for game in SavedFile().read(queries.all_games)] == [1000, IN_2036]


def test_an_older_backup_brings_back_no_earlier_symbol_or_ending(saved, other):
    sitting = saved.sitting
    for number in X_WINS:
        sitting.play(divmod(int(number) - 1, 3))
    sitting.claim_prize("♥")
    back_up(saved.saver.saved_file(), other)
    sitting.claim_prize("#")
    sitting.undo()
    play_games(sitting, "96")
    merge(saved.saver.saved_file(), other)
    saved.catch_up()
    assert (sitting.score, sitting.symbols) == ((0, 1, 0), ("#", "O"))
