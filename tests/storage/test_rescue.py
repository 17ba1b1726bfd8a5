"""A damaged file: every game that can be read is kept, and so is the original."""

import errno
import os
import random
import shutil
import sys

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import PLAY_WITHOUT_TK, run
from script import as_input, console, typed
from sittings import (
    FIXTURES,
    OLD_FORMATS,
    alter,
    kept_files,
    locked,
    notes,
    play,
    play_games,
    recorded,
    save_many_games,
    seat,
    standings,
    zero_oldest_games,
)
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.play.people import Who
from tictac_gui.storage import mending, queries
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.file import COPY_NAME, SavedFile, query_in_memory
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.storage.saved_window import SavedWindow

PAGE = 4096


def tokens(file):
    return {game.token for game in file.read(queries.all_games)}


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
@pytest.mark.parametrize("version", OLD_FORMATS)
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
    assert resume().sitting.table.seating.names == ("ZOË", "小明")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE settings SET value = CAST(x'ff3a78' AS TEXT) WHERE name = 'match_games'",
        "UPDATE games SET o_key = CAST(x'ff' AS TEXT) WHERE id > 5; PRAGMA user_version = 0",
    ],
)
def test_a_bad_byte_is_never_written_back(saved_file, resume, statement):
    shutil.copy(FIXTURES[2], saved_file)
    alter(saved_file, statement)
    saved = resume()
    saved.sitting.new_game()
    saved.close()
    assert "Nothing" not in saved.notice
    assert len(recorded()) == 7


def test_a_symbol_from_a_newer_unicode_is_not_damage(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    alter(saved_file, "UPDATE games SET x_symbol = char(262128)")
    assert len(recorded()) == 5
    assert kept_files(saved_file) == []


def test_with_the_safety_copy_no_damage_costs_a_game(saved_file, many_games):
    good = saved_file.read_bytes()
    ruins = [good[:at] + b"\xff" * PAGE + good[at + PAGE :] for at in range(0, len(good), PAGE)]
    for ruin in (*ruins, good[: -2 * PAGE - 1], good[: len(good) // 2], b""):
        saved_file.write_bytes(ruin)
        SavedLedger(file := SavedFile()).scores(CLASSIC)
        assert tokens(file) == many_games
    assert "There are 150 games now." in file.notices[0]()
    assert SavedWindow(SavedFile()).sitting.score == (50, 50, 50)


def test_clear_history_clears_the_copy_and_a_carried_score(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    resume().close()
    saved = resume()
    saved.clear_games()
    assert saved.sitting.score == (0, 0, 0)
    saved_file.write_bytes(b"")
    assert recorded() == []
    assert resume().sitting.score == (0, 0, 0)
    assert "test" in notes("ZOË")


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
    assert kept_files(saved_file) == [content]
    assert recorded() == [X_WINS] * 2


def test_a_second_damaged_file_does_not_replace_the_first(saved_file):
    for content in (b"first", b"second"):
        saved_file.write_bytes(content)
        assert "damaged" in run(*PLAY_WITHOUT_TK, "--scores")
    assert sorted(kept_files(saved_file)) == [b"first", b"second"]


@pytest.fixture
def saved(resume, saved_file):
    """Ada and Ben have played three games, and Ada has done a lesson."""
    saved = resume()
    seat(saved.sitting, "Ada", "Ben")
    play_games(saved.sitting, X_WINS, O_WINS, DRAW)
    saved.ledger.note(Who("Ada"), "win")
    saved.close()
    return saved


def everything_shown(saved):
    saved.catch_up()
    return standings(), saved.sitting.score, notes("Ada"), notes("Eve")


@pytest.mark.parametrize(
    "edit",
    [
        lambda saved: saved.delete_game(saved.ledger.scores(CLASSIC).recent[0].token),
        lambda saved: saved.sitting.seats.rename(Who("Ada"), Who("Eve")),
        lambda saved: saved.ledger.start_over(Who("Ada")),
        lambda saved: saved.sitting.reset_score(),
        lambda saved: saved.clear_games(),
    ],
    ids=["delete", "rename", "start over", "reset", "clear"],
)
def test_a_rescue_undoes_no_edit_even_after_a_kill(saved, saved_file, resume, edit):
    before = everything_shown(saved)
    edit(saved)
    saved.save()  # and it is never closed
    edited = everything_shown(saved)
    good = saved_file.read_bytes()
    saved_file.write_bytes(good[:PAGE] + b"\xff" * PAGE + good[2 * PAGE :])
    assert len(recorded()) < 4  # which finds the damage
    saved.save()
    assert everything_shown(saved) == edited != before


@pytest.mark.parametrize("place", [0, 16, 19, 21, 28, 47, 100, 105])
@pytest.mark.parametrize("name", ["games.sqlite3", COPY_NAME])
def test_one_bad_byte_in_the_header_costs_no_game_and_does_not_stop_saving(
    saved, saved_file, resume, place, name
):
    content = bytearray(saved_file.with_name(name).read_bytes())
    content[place] ^= 0x55
    saved_file.with_name(name).write_bytes(content)
    later = resume()
    play_games(later.sitting, X_WINS)
    later.close()
    assert "Nothing is being saved" not in later.notice
    assert recorded() == [X_WINS, O_WINS, DRAW, X_WINS]


def test_a_damaged_safety_copy_is_kept_and_made_again(saved, saved_file, resume):
    saved_file.with_name(COPY_NAME).write_bytes(b"garbage")
    play_games(saved.sitting, X_WINS)
    saved.close()
    assert saved.notice.startswith("The safety copy was damaged, and has been made again.")
    assert [path.read_bytes() for path in saved_file.parent.glob("safety-copy-*")] == [b"garbage"]
    saved_file.unlink()
    assert len(recorded()) == 4


def test_an_older_file_put_in_its_place_does_not_cost_the_newer_games(saved, saved_file):
    older = saved_file.read_bytes()
    play_games(saved.sitting, X_WINS)
    saved.close()
    saved_file.write_bytes(older)
    assert "so the old one is kept as safety-copy-" in console(b"")
    assert len(recorded()) == 3
    (kept,) = saved_file.parent.glob("safety-copy-*")
    assert run(*PLAY_WITHOUT_TK, "--merge", kept).startswith("1 game was added")


def test_a_moment_in_which_the_file_cannot_be_seen_does_not_make_it_absent(
    saved, saved_file, monkeypatch
):
    def stat(path, real=os.stat, **options):
        if str(path) == str(saved_file):
            raise OSError(errno.ESTALE, "Stale file handle")
        return real(path, **options)

    healthy = saved_file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", stat)
        play_games(saved.sitting, X_WINS)
        saved.save()
        assert "Stale file handle" in saved.notice
    assert saved_file.read_bytes() == healthy
    saved.save()
    assert saved.notice == ""
    assert len(recorded()) == 4


def test_a_file_that_another_program_holds_is_not_rebuilt_under_it(saved, saved_file):
    zero_oldest_games(saved_file)
    with locked(saved_file), pytest.raises(Unavailable, match="Another program"):
        SavedFile().read(queries.all_games, timeout=0.01)
    assert kept_files(saved_file) == []
    assert len(recorded()) == 3


def test_a_safety_copy_with_other_tables_is_made_again(saved, saved_file):
    alter(saved_file.with_name(COPY_NAME), "DROP TABLE notes")
    play_games(saved.sitting, X_WINS)
    saved.close()
    saved_file.unlink()
    assert len(recorded()) == 4
    assert notes("Ada") == {"win": ""}


def test_the_safety_copy_may_be_put_in_the_files_place(saved_file, many_games):
    shutil.copy(saved_file.with_name(COPY_NAME), saved_file)
    file = SavedFile()
    assert tokens(file) == many_games
    assert file.notices == []
    plan = "EXPLAIN QUERY PLAN SELECT * FROM games WHERE x_key = 'ada' OR o_key = 'ada'"
    assert "SCAN" not in str(file.read(lambda database: database.run(plan)))


def test_a_bad_byte_in_a_setting_is_taken_from_the_safety_copy(saved_file, resume):
    saved = resume()
    seat(saved.sitting, "Ada", "Ben")
    saved.save()
    saved.close()
    alter(saved_file, "UPDATE settings SET value = CAST(x'41ff61' AS TEXT) WHERE value = 'Ada'")
    assert resume().sitting.table.seating.names == ("Ada", "Ben")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a folder's name must be Unicode")
def test_the_safety_copy_is_made_in_a_folder_of_any_name(tmp_path):
    folder = tmp_path / os.fsdecode(b"caf\xe9 ?'#%")
    folder.mkdir()
    shutil.copy(FIXTURES[1], folder / "games.sqlite3")
    games = tokens(SavedFile(str(folder)))
    (folder / "games.sqlite3").unlink()
    assert len(games) == 5
    assert tokens(SavedFile(str(folder))) == games


@pytest.mark.parametrize("stamp", ["0", "z"])
def test_a_safety_copy_that_missed_an_edit_is_made_again(saved, saved_file, stamp):
    missed = f"DELETE FROM games; UPDATE settings SET value = '{stamp}' WHERE name = 'stamp'"
    alter(saved_file.with_name(COPY_NAME), missed)
    SavedFile().edit(queries.count_games)
    saved_file.unlink()
    assert len(recorded()) == 3


def spoil_byte(path, offset, value):
    content = bytearray(path.read_bytes())
    content[offset] = value
    path.write_bytes(content)


@pytest.mark.parametrize("part", ["index", "count of free pages"])
def test_mending_keeps_no_fault_that_sqlite_can_find(saved, saved_file, part):
    offset = saved_file.read_bytes().index(b"adabenclassic") if part == "index" else 39
    spoil_byte(saved_file, offset, ord("b"))
    saved_file.with_name(COPY_NAME).unlink()
    assert SavedFile().edit(lambda database: database.value("PRAGMA integrity_check")) == "ok"
    assert len(recorded()) == 3


def test_a_file_is_not_emptied_while_another_program_reads_it(saved, saved_file):
    with saved_file.open("ab") as file:
        file.write(b"!")
    with locked(saved_file, "DEFERRED") as other:
        other.execute("SELECT * FROM games").fetchall()
        with pytest.raises(Unavailable, match="Another program"):
            SavedFile().read(queries.count_games, timeout=0.01)


@pytest.mark.parametrize(
    ("spoil", "games"),
    [
        (lambda path: alter(path, "DELETE FROM games WHERE rowid = 1"), 2),
        (lambda path: alter(path, "UPDATE games SET moves = '11' WHERE rowid = 1"), 3),
        (lambda path: path.write_bytes(b"rubbish"), 3),
        (lambda path: path.unlink(), 3),
    ],
    ids=["whole", "a bad row", "rubbish", "missing"],
)
def test_where_nothing_can_be_written_the_copy_fills_in_only_for_damage(
    saved, saved_file, spoil, games
):
    spoil(saved_file)
    readable = mending.salvage_both(str(saved_file), str(saved_file.with_name(COPY_NAME)))
    assert query_in_memory(readable, queries.count_games) == games


def test_a_file_of_ours_has_all_of_our_columns(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    alter(saved_file, "DROP TABLE games; CREATE TABLE games (title, price)")
    before = saved_file.read_bytes()
    assert recorded() == []
    assert kept_files(saved_file) == [before]


def test_the_spelling_of_a_files_sql_does_not_matter(saved, saved_file):
    copy = saved_file.with_name(COPY_NAME)
    copy.write_bytes(copy.read_bytes().replace(b"TEXT", b"tEXT", 1))
    saved_file.unlink()
    assert len(recorded()) == 3


def test_one_game_with_an_unknown_level_costs_only_itself(saved, saved_file):
    for path in (saved_file, saved_file.with_name(COPY_NAME)):
        alter(path, "UPDATE games SET o_level = 'grandmaster' WHERE rowid = 1")
    assert recorded() == [O_WINS, DRAW]


def test_one_bad_board_costs_only_itself(saved, saved_file, resume):
    play(saved.sitting, "1")
    seat(saved.sitting, "Cy", "Dee")
    play(saved.sitting, "9")
    saved.close()
    alter(saved_file, "UPDATE boards SET moves = '99' WHERE x_name = 'Cy'")
    sitting = resume().sitting
    assert sitting.table.position.marks == 0
    seat(sitting, "Ada", "Ben")
    assert sitting.table.position.marks == 1


def test_clear_history_leaves_no_game_in_any_file_of_the_folder(saved, saved_file):
    token = saved.ledger.scores(CLASSIC).recent[0].token.encode()
    for path in (saved_file, saved_file.with_name(COPY_NAME)):
        path.write_bytes(path.read_bytes() + b"!")
        saved.saver.save(to_both=True)
        SavedFile().edit(queries.count_games)
    assert kept_files(saved_file)
    saved.clear_games()
    assert [path.name for path in saved_file.parent.iterdir() if token in path.read_bytes()] == []
