"""A damaged file: every game that can be read is kept, and so is the original."""

import os
import random
import shutil
import sys

import pytest

from positions import X_WINS
from screen import PLAY_WITHOUT_TK, run
from script import as_input, console, typed
from sittings import (
    FIXTURES,
    alter,
    kept_files,
    locked,
    notes,
    play,
    recorded,
    save_many_games,
    zero_oldest_games,
)
from tictac_gui.engine.games import Game
from tictac_gui.play.people import Who
from tictac_gui.storage import tables
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.file import COPY_NAME, SavedFile
from tictac_gui.storage.saved import SavedLedger, SavedWindow

PAGE = 4096


def tokens(file):
    return {game.token for game in file.read(lambda it: list(tables.all_games(it)))}


@pytest.fixture
def many_games(saved_file):
    save_many_games()
    return tokens(SavedFile())


@pytest.mark.parametrize(
    "change",
    [
        *("moves = '11'", "moves = '142536'", "moves = '1425'", "moves = 'x0'", "outcome = 'won'"),
        *("x_name = char(27) || '[2J'", "x_name = CAST(x'ff' AS TEXT)", "o_name = NULL"),
        *("finished_at = 9e18", "x_symbol = 'o'", "opener = 5"),
    ],
)
@pytest.mark.parametrize("version", FIXTURES)
def test_a_row_that_breaks_the_rules_costs_that_row(saved_file, resume, version, change):
    shutil.copy(FIXTURES[version], saved_file)
    alter(saved_file, f"UPDATE games SET {change} WHERE id = 2")
    damaged, left = saved_file.read_bytes(), 4 if version == 1 else 6
    saved = resume()
    assert len(recorded(saved.ledger)) == left
    assert (
        f"There are {left + (version == 3)} games now. The old file is kept as damaged-"
        in saved.notice
    )
    assert kept_files(saved_file) == [damaged]
    assert resume().sitting.seating.names == ("ZOË", "小明")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE settings SET value = CAST(x'ff3a78' AS TEXT) WHERE name = 'match_games'",
        "UPDATE games SET o_name = CAST(x'ff' AS TEXT) WHERE id > 5; PRAGMA user_version = 0",
    ],
)
def test_a_bad_byte_is_never_written_back(saved_file, resume, statement):
    shutil.copy(FIXTURES[2], saved_file)
    alter(saved_file, statement)
    saved = resume()
    saved.sitting.new_game()
    saved.close()
    assert ("Nothing" in saved.notice, len(recorded())) == (False, 7)


def test_a_symbol_from_a_newer_unicode_is_not_damage(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    alter(saved_file, "UPDATE games SET x_symbol = char(262128)")
    assert (len(recorded()), kept_files(saved_file)) == (5, [])


def test_without_a_safety_copy_a_ruined_page_of_games_costs_only_those(saved_file, many_games):
    good, ruined = saved_file.read_bytes(), 0
    for start in range(0, len(good), PAGE):
        page = good[start : start + PAGE]
        if page[0] == 13 and (on_it := {it for it in many_games if it.encode() in page}):
            saved_file.with_name(COPY_NAME).unlink(missing_ok=True)
            saved_file.write_bytes(good[:start] + bytes(PAGE) + good[start + PAGE :])
            assert tokens(SavedFile()) == many_games - on_it
            ruined += 1
    assert ruined >= 3


def test_with_the_safety_copy_no_damage_costs_a_game(saved_file, many_games):
    good = saved_file.read_bytes()
    ruins = [good[:at] + b"\xff" * PAGE + good[at + PAGE :] for at in range(0, len(good), PAGE)]
    for ruin in (*ruins, good[: -2 * PAGE - 1], good[: len(good) // 2], b""):
        saved_file.write_bytes(ruin)
        SavedLedger(file := SavedFile()).scores()
        assert tokens(file) == many_games
    assert "There are 150 games now." in file.notices[0]()
    assert (b"" in kept_files(saved_file), SavedWindow(SavedFile()).sitting.score) == (
        True,
        (50, 50, 50),
    )


def test_damage_that_leaving_finds_spares_the_copy_and_is_told_at_the_next_start(
    saved_file, many_games
):
    zero_oldest_games(saved_file)
    copy = saved_file.with_name(COPY_NAME).read_bytes()
    console(as_input("Ada", "Ben", *typed(X_WINS)))
    assert saved_file.with_name(COPY_NAME).read_bytes() == copy
    assert "There are 151 games now." in console(b"")
    assert "damaged" not in console(b"")


def test_the_copy_is_refreshed_only_when_something_was_added(saved_file, many_games, resume):
    copy = saved_file.with_name(COPY_NAME)
    os.utime(copy, (0, 0))
    saved = resume()
    play(saved.sitting, "15")
    saved.close()
    assert copy.stat().st_mtime == 0
    saved.ledger.note(Who("Ada"), "win")
    saved.close()
    saved_file.write_bytes(b"")
    assert notes("Ada") == {"win": ""}


def test_clear_history_clears_the_copy_and_a_carried_score(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    resume().close()
    saved = resume()
    saved.clear_games()
    assert saved.sitting.score == (0, 0, 0)
    saved_file.write_bytes(b"")
    assert (recorded(), resume().sitting.score, "test" in notes("ZOË")) == ([], (0, 0, 0), True)


def test_a_mistake_in_our_sql_is_no_damage(saved_file, many_games):
    with pytest.raises(Unavailable, match="no such column"):
        SavedFile().edit(lambda database: database.run("SELECT nonsense FROM games"))
    assert kept_files(saved_file) == []


@pytest.mark.parametrize("content", [random.Random(0).randbytes(9000), b"hello\n"], ids=len)
def test_a_file_with_no_games_is_kept_and_the_player_is_told_once(saved_file, content):
    saved_file.write_bytes(content)
    one_game = as_input("Ada", "Ben", *typed(X_WINS), "n", "n")
    assert console(one_game).count("There are 0 games now.") == 1
    assert "damaged" not in console(one_game)
    assert (kept_files(saved_file), recorded()) == ([content], [X_WINS] * 2)


def test_a_second_damaged_file_does_not_replace_the_first(saved_file):
    for content in (b"first", b"second"):
        saved_file.write_bytes(content)
        assert "damaged" in run(*PLAY_WITHOUT_TK, "--scores")
    assert sorted(kept_files(saved_file)) == [b"first", b"second"]


def test_a_damaged_file_that_windows_cannot_replace_says_who_is_in_the_way(saved_file, monkeypatch):
    def refuse(source, target):
        raise PermissionError(13, "Access is denied", source, None, target)

    shutil.copy(FIXTURES[3], saved_file)
    alter(saved_file, "UPDATE games SET moves = '11' WHERE id = 2")
    if sys.platform != "win32":
        monkeypatch.setattr("os.replace", refuse)
    with locked(saved_file, "DEFERRED"):
        with pytest.raises(Unavailable, match="damaged, and another program has them open"):
            SavedFile().edit(lambda it: tables.recent_games(it, Game.CLASSIC, 9))
        assert (len(recorded()), kept_files(saved_file)) == (6, [])
