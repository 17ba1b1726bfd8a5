"""A damaged file: every game that can be read is kept, and so is the original."""

import random
import shutil
import sys

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import PLAY_WITHOUT_TK, run
from script import as_input, console, typed
from sittings import FIXTURES, alter, kept_files, locked, play_games, recorded, seat, standings
from tictac_gui.storage import tables
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger

PAGE = 4096


def tokens(file):
    return {game.token for game in file.read(lambda it: list(tables.all_games(it)))}


@pytest.fixture
def many_games(saved_file, resume):
    """Enough to fill several pages."""
    saved = resume()
    seat(saved.sitting, "Ada", "Ben")
    play_games(saved.sitting, *[X_WINS, O_WINS, DRAW] * 50)
    saved.close()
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
    damaged, left = saved_file.read_bytes(), 2 + 2 * version
    saved = resume()
    assert len(recorded(saved.ledger)) == left
    assert f"{left} games were rescued, and the old file is kept as damaged-" in saved.notice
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
    assert (saved.notice, len(recorded())) == ("", 7)


def test_a_symbol_from_a_newer_unicode_is_not_damage(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    alter(saved_file, "UPDATE games SET x_symbol = char(262128)")
    assert (len(recorded()), kept_files(saved_file)) == (5, [])


def test_a_ruined_page_costs_only_the_games_on_it(saved_file, many_games):
    good = saved_file.read_bytes()
    for start in range(0, len(good), PAGE):
        page = good[start : start + PAGE]
        on_it = {it for it in many_games if it.encode() in page and page[0] == 13}
        saved_file.write_bytes(good[:start] + b"\xff" * PAGE + good[start + PAGE :])
        standings()
        assert many_games - on_it <= tokens(SavedFile()) <= many_games


def test_one_bad_byte_costs_one_row_at_most(saved_file, many_games):
    good, rng, rescues = saved_file.read_bytes(), random.Random(0), 0
    page_types = range(PAGE, len(good), PAGE)
    for at in [*range(0, 60, 4), 100, *page_types, *rng.sample(range(100, len(good)), 80)]:
        saved_file.write_bytes(good[:at] + bytes([good[at] ^ 0xFF]) + good[at + 1 :])
        file = SavedFile()
        SavedLedger(file).scores()
        assert len(many_games - tokens(file)) <= 1, at
        rescues += bool(file.rescue_notice)
    assert rescues > 20


def test_a_file_that_is_cut_short_keeps_what_is_left(saved_file, many_games):
    rest = saved_file.read_bytes()[: -2 * PAGE - 1]
    saved_file.write_bytes(rest)
    assert len(many_games) / 3 < len(tokens(SavedFile())) < len(many_games)


def test_a_rescue_brings_back_no_deleted_game(saved_file, many_games):
    alter(saved_file, "PRAGMA secure_delete = OFF; DELETE FROM games WHERE id > 10")
    saved_file.write_bytes(b"X" + saved_file.read_bytes()[1:])
    assert len(recorded()) == 10


@pytest.mark.parametrize("content", [random.Random(0).randbytes(9000), b"hello\n"], ids=len)
def test_a_file_with_no_games_is_kept_and_the_player_is_told_once(saved_file, content):
    saved_file.write_bytes(content)
    one_game = as_input("Ada", "Ben", *typed(X_WINS), "n", "n")
    assert console(one_game).count("0 games were rescued") == 1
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

    shutil.copy(FIXTURES[2], saved_file)
    alter(saved_file, "UPDATE games SET moves = '11' WHERE id = 2")
    if sys.platform != "win32":
        monkeypatch.setattr("os.replace", refuse)
    with locked(saved_file, "DEFERRED"):
        with pytest.raises(Unavailable, match="damaged, and another program has them open"):
            SavedFile().edit(lambda it: tables.recent_games(it, 9))
        assert (len(recorded()), kept_files(saved_file)) == (6, [])
