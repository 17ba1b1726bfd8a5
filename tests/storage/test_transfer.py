"""--merge, --backup and --export."""

import csv
import io
import random
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from positions import DRAW, X_WINS
from screen import PLAY_WITHOUT_TK, PROJECT
from script import as_input, console, typed
from sittings import (
    FIXTURES,
    WAITING_FIXTURE,
    alter,
    kept_files,
    leave_a_journal,
    notes,
    play,
    play_games,
    play_squares,
    random_game,
    recorded,
    save_many_games,
    seat,
    standings,
    zero_oldest_games,
)
from tictac_gui import Level
from tictac_gui.cli import main
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.people import Who
from tictac_gui.storage import export as sheets
from tictac_gui.storage.contents import Contents
from tictac_gui.storage.file import COPY_NAME, SavedFile
from tictac_gui.storage.mending import write_backup
from tictac_gui.storage.rows import NoteRow
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.storage.tables import is_backup
from tictac_gui.storage.transfer import back_up, export, merge
from tictac_gui.words.languages import ENGLISH

KEPT = "The old file had something that the new one lacks, so the old one is kept as "
INCOMPLETE = "The file is damaged or cut short, so what could be read of it is incomplete."


def flag(*words):
    with redirect_stdout(io.StringIO()) as output:
        assert main(list(map(str, words))) == 0
    return output.getvalue()


def refusal(*words):
    result = subprocess.run([*PLAY_WITHOUT_TK, *words], capture_output=True, encoding="utf-8")
    assert result.returncode == 1
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1
    return result.stderr


@pytest.fixture
def other(tmp_path):
    return tmp_path / "from Zoë #1 50%.db"


@pytest.mark.parametrize(("version", "games"), [(1, 5), (2, 7), (3, 8), (4, 10)])
def test_merge_adds_what_is_missing_once_and_leaves_the_rest_alone(resume, other, version, games):
    saved = resume()
    seat(saved.sitting, "Ada", "Ben")
    play_games(saved.sitting, DRAW)
    saved.close()
    shutil.copy(FIXTURES[version], other)
    assert flag("--merge", other).startswith(f"{games} games were added from ")
    once = standings()
    assert flag("--merge", other).startswith("0 games were added")
    assert standings() == once
    assert len(recorded()) == min(games, 7) + 1
    assert resume().sitting.table.seating.names == ("Ada", "Ben")
    assert other.read_bytes() == FIXTURES[version].read_bytes()


def partly(*words):
    result = subprocess.run([*PLAY_WITHOUT_TK, *words], capture_output=True, encoding="utf-8")
    assert result.returncode == 1
    return result.stdout.splitlines() + result.stderr.splitlines()


@pytest.fixture
def many(saved_file, other):
    """Another computer's file of 150 games, and nothing saved here."""
    save_many_games()
    shutil.move(saved_file, other)
    shutil.rmtree(saved_file.parent)
    return other


def test_merge_leaves_out_games_that_break_the_rules_and_says_so(other):
    shutil.copy(FIXTURES[2], other)
    alter(other, "UPDATE games SET moves = '11' WHERE id < 4")
    lines = partly("--merge", other)
    assert lines[0][:7] == "4 games"
    assert lines[-1] == INCOMPLETE


def test_merge_says_so_when_a_ruined_page_stops_it(many):
    zero_oldest_games(many)
    assert partly("--merge", many)[-1] == INCOMPLETE


def test_merge_takes_the_first_half_of_a_half_copied_file(many):
    many.write_bytes(many.read_bytes()[: many.stat().st_size * 2 // 3])
    added, *_, rest = partly("--merge", many)
    assert 20 < int(added.split()[0]) == sum(standings()["Ada"]) < 150
    assert rest == INCOMPLETE


def test_merge_takes_a_file_that_a_kill_left_and_changes_neither_it_nor_its_journal(many):
    leave_a_journal(many)
    before = [path.read_bytes() for path in sorted(many.parent.glob("from*"))]
    assert flag("--merge", many).startswith("150 games were added")
    assert [path.read_bytes() for path in sorted(many.parent.glob("from*"))] == before


def test_merge_takes_the_games_that_wait_beside_a_file(other):
    shutil.copy(FIXTURES[2], other)
    waiting = Path(shutil.copy(WAITING_FIXTURE, other.parent))
    assert flag("--merge", other)[:7] == "8 games"
    assert waiting.exists()
    assert "fork" in notes("ZOË")


def test_merge_names_the_progress(other):
    shutil.copy(FIXTURES[2], other)
    alter(other, "DELETE FROM games")
    assert flag("--merge", other).endswith("\nProgress in the lessons was added for 1 learner.\n")


@pytest.mark.parametrize("between", [[], ["--merge"]])
def test_every_file_is_merged_whatever_became_of_the_one_before(many, between):
    lines = partly("--merge", PROJECT / "README.md", *between, FIXTURES[1], *between, many)
    assert [line.split()[0] for line in lines[:2]] == ["5", "150"]
    assert lines[2].endswith("README.md is not a file of saved games.")


def test_two_copies_of_a_version_1_score_are_not_added_together(saved_file, other, resume):
    for path, losses in ((other, 3), (saved_file, 4)):
        shutil.copy(FIXTURES[1], path)
        alter(path, f"UPDATE window_state SET computer_wins = {losses}")
    flag("--merge", other)
    assert resume().sitting.score.o_wins == 4


@pytest.mark.parametrize("version", FIXTURES)
def test_a_reset_holds_against_older_games_and_scores(other, resume, version):
    merge(SavedFile(), str(shutil.copy(FIXTURES[version], other)))
    saved = resume()
    for rival in ("小明", Level.MEDIUM):
        seat(saved.sitting, "Zoë", rival)
        saved.sitting.reset_score()
    merge(saved.saver.saved_file(), str(other))
    for rival in ("小明", Level.MEDIUM):
        seat(saved.sitting, "Zoë", rival)
        assert saved.sitting.score == (0, 0, 0)


@pytest.mark.parametrize("has_safety_copy", [True, False])
def test_damage_never_costs_an_earlier_backup_its_games(saved_file, other, has_safety_copy):
    save_many_games()
    flag("--backup", other)
    zero_oldest_games(saved_file)
    if not has_safety_copy:
        saved_file.with_name(COPY_NAME).unlink()
    console(as_input("Ada", "Ben", *typed(X_WINS)))
    assert (KEPT in flag("--backup", other)) != has_safety_copy
    shutil.rmtree(saved_file.parent)
    flag("--merge", *other.parent.glob("from*"))
    assert sum(standings()["Ada"]) == 151


def test_a_backup_copied_over_the_file_is_safe_from_an_old_journal(saved_file, other):
    console(as_input("Cy", "Dee", *typed(DRAW)))
    flag("--backup", other)
    save_many_games()
    leave_a_journal(saved_file)
    shutil.copy(other, saved_file)
    assert recorded() == [DRAW]
    assert kept_files(saved_file) == []


def test_a_backup_clears_what_a_killed_one_left(other):
    for name in (f"{other.name}.0123abcd.part", f"{other.name}.part"):
        other.with_name(name).write_text("half")
    flag("--backup", other)
    assert [path.name for path in other.parent.glob("*.part")] == [f"{other.name}.part"]


def too_large(path):
    with path.open("wb") as file:
        file.truncate(501 * 10**6)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.mkdir(), "not a file of saved games"),
        (lambda path: path.touch(), "not a file of saved games"),
        (lambda path: path.write_text("When,Winner\n" * 999), "not a file of saved games"),
        (lambda path: path.write_bytes(random.Random(0).randbytes(10**6)), "not a file of saved"),
        (lambda path: path.write_bytes(FIXTURES[2].read_bytes()[:200]), "so damaged"),
        (too_large, "the limit is 500 MB"),
        (
            lambda path: alter(path, "CREATE TABLE games (title); PRAGMA user_version = 7"),
            "another program",
        ),
        (
            lambda path: alter(shutil.copy(FIXTURES[4], path), "PRAGMA user_version = 6"),
            "newer version",
        ),
    ],
)
def test_merge_refuses_any_other_file_in_one_line(saved_file, other, make, cause):
    shutil.copy(FIXTURES[5], saved_file)
    make(other)
    assert cause in refusal("--merge", other)
    assert saved_file.read_bytes() == FIXTURES[5].read_bytes()


def test_a_backup_brings_games_scores_and_progress_to_a_new_computer(saved_file, other, resume):
    shutil.copy(FIXTURES[2], saved_file)
    before = resume()
    expected = standings(), before.sitting.score, notes("ZOË")
    assert flag("--backup", other).startswith("7 games were backed up")
    shutil.rmtree(saved_file.parent)
    for _ in range(2):
        flag("--merge", other)
    seat((after := resume()).sitting, "Zoë", Level.MEDIUM)
    assert (standings(), after.sitting.score, notes("ZOË")) == expected
    assert expected[1] == (3, 1, 2)
    assert len(expected[2]) == 4


def test_a_backup_is_whole_while_games_are_being_played(other):
    games = as_input("Ada", "Ben", *[*typed(X_WINS), "n", "y"] * 60)
    with ThreadPoolExecutor(2) as pool:
        players = [pool.submit(console, games) for _ in range(2)]
        while not all(player.done() for player in players):
            flag("--backup", other)
            assert flag("--merge", other).startswith("0 games")
    assert standings()["Ada"] == (120, 0, 0)


@pytest.mark.parametrize(("writer", "rival"), [("--backup", "--export"), ("--export", "--backup")])
def test_each_replaces_only_its_own_kind(saved_file, other, writer, rival):
    flag(writer, other)
    empty = other.read_bytes()
    shutil.copy(FIXTURES[2], saved_file)
    assert "left alone" in refusal(rival, other)
    assert other.read_bytes() == empty
    flag(writer, other)
    assert other.read_bytes() != empty
    for content in (b"my essay", FIXTURES[1].read_bytes()):
        other.write_bytes(content)
        assert "left alone" in refusal(writer, other)
        assert other.read_bytes() == content
    assert "left alone" in refusal(writer, saved_file)
    assert "cannot be written" in refusal(writer, other.with_name("no folder") / "file")
    assert {path.name for path in other.parent.iterdir()} == {".home", other.name}


def exported(path, separator=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row[1:] for row in csv.reader(file, delimiter=separator)]


@pytest.mark.parametrize(
    ("flags", "separator"),
    [([], ","), (["--separator", ";"], ";"), (["--separator", "Semicolon"], ";")],
)
def test_an_export_has_a_row_for_each_game(resume, other, flags, separator):
    saved = resume()
    seat(saved.sitting, "007", '小明, "Jr"')
    saved.sitting.seats.takes_turns = True
    saved.sitting.ask_for_hint()
    play(saved.sitting, X_WINS)
    saved.sitting.claim_prize("+")
    saved.sitting.new_game()
    play(saved.sitting, X_WINS)
    saved.sitting.take_turns(False)
    saved.sitting.seats.switch_to(ULTIMATE)
    for square in (moves := random_game(0, Outcome.DRAW)):
        saved.sitting.play(square)
    saved.close()
    flag("--export", other)
    flag("--export", other, *flags)
    assert other.read_bytes().startswith(b"\xef\xbb\xbfWhen" + separator.encode())
    numbers = " ".join(f"{9 * row + col + 1:02}" for row, col in moves)
    assert ["|".join(row) for row in exported(other, separator)] == [
        "Player X|Player O|Symbol X|Symbol O|Winner|First move|Moves|With help|Game",
        """'007|小明, "Jr"|X|O|'007|X|1 4 2 5 3|X|Classic""",
        """'007|小明, "Jr"|'+|O|小明, "Jr"|O|1 4 2 5 3||Classic""",
        f"""'007|小明, "Jr"|'+|O||X|{numbers}||Ultimate""",
    ]


def test_whichever_separator_a_spreadsheet_splits_on_no_part_of_a_name_is_computed(resume, other):
    cells = {
        **{name: f"'{name}" for name in ("=1+1", "@x", "-2", "1e5", "3/4", "TRUE", "Wahr", "3 pm")},
        **{name: f"'{name}" for name in ("May 5", "5. März", "5 de mayo", "5月5日", "Sept 1st")},
        **{"a;=1+1": "a;'=1+1", "a,=1+1": "a,'=1+1", 'a;"=1': "a;'\"=1", "a; +1;2": "a;' +1;'2"},
        **{name: name for name in ("3 Musketeers", "Pupil 12", "May", "Jean-Luc", "Lee, Jr")},
    }
    saved = resume()
    for name in cells:
        seat(saved.sitting, name, "Ben")
        play(saved.sitting, DRAW)
    saved.close()
    flag("--export", other)
    assert [row[0] for row in exported(other)[1:]] == list(cells.values())


@pytest.mark.parametrize("action", ["--merge", "--backup", "--export"])
def test_no_save_refuses_each(action, other):
    shutil.copy(FIXTURES[1], other)
    assert "--no-save" in refusal(action, other, "--no-save")


def beside(path):
    return sorted(set(path.parent.glob("from*")) - {path})


def test_a_backup_from_another_home_keeps_the_one_that_it_replaces(saved_file, other):
    shutil.copy(FIXTURES[1], saved_file)
    flag("--backup", other)
    five_games = other.read_bytes()
    shutil.rmtree(saved_file.parent)
    told = flag("--backup", other)
    (kept,) = beside(other)
    assert told.splitlines() == [f"0 games were backed up to {other}", f"{KEPT}{kept.name}."]
    assert kept.name == time.strftime(f"{other.stem.replace('%', '%%')}-%Y-%m-%d.db")
    assert kept.read_bytes() == five_games


def test_a_backup_that_only_grows_stays_one_file(resume, other):
    saved = resume()
    for progress in ("begun", "further"):
        play_games(saved.sitting, X_WINS)
        saved.sitting.reset_score()
        saved.ledger.note(Who("Ada"), "exam", progress)
        back_up(saved.saver.saved_file(), str(other))
    assert beside(other) == []


def test_a_backup_with_later_progress_or_with_damage_is_kept(saved_file, resume, other):
    saved = resume()
    saved.ledger.note(Who("Ada"), "exam", "begun")
    saved.close()
    shutil.copytree(saved_file.parent, earlier := other.with_name("earlier"))
    saved.ledger.note(Who("Ada"), "exam", "further")
    back_up(saved.saver.saved_file(), str(other))
    assert KEPT in back_up(SavedFile(str(earlier)), str(other)).text
    other.write_bytes(other.read_bytes()[:200])
    assert KEPT in back_up(saved.saver.saved_file(), str(other)).text
    assert len(beside(other)) == 2


@pytest.mark.parametrize(
    ("edit", "is_kept"),
    [
        (lambda lines: lines, False),
        (lambda lines: lines[:3], False),
        (lambda lines: [line.rpartition(",")[0] for line in lines], False),
        (lambda lines: [f"{line},A+" for line in lines], True),
        (lambda lines: [*lines, lines[-1]], True),
        (lambda lines: [*lines, "essay" * 99_999], True),
    ],
    ids=[
        "as it was",
        "fewer games",
        "fewer columns",
        "a column of marks",
        "another game",
        "no table",
    ],
)
def test_an_export_that_was_added_to_is_kept(saved_file, other, edit, is_kept):
    shutil.copy(FIXTURES[4], saved_file)
    export(SavedFile(), str(other), ENGLISH, ",")
    edited = "\n".join(edit(other.read_text("utf-8").splitlines()))
    other.write_text(edited, "utf-8")
    assert (KEPT in export(SavedFile(), str(other), ENGLISH, ";").text) == is_kept
    assert [path.read_text("utf-8") for path in beside(other)] == ([edited] if is_kept else [])


@pytest.mark.parametrize("action", ["--backup", "--export"])
@pytest.mark.parametrize("ending", ["/", "/."])
def test_a_file_that_is_named_as_a_folder_is_refused(other, action, ending):
    other.write_text("my essay")
    assert "names a folder" in refusal(action, f"{other}{ending}")
    assert other.read_text() == "my essay"


def home_of(folder):
    saved = SavedWindow(SavedFile(str(folder)))
    seat(saved.sitting, "Ada", "Ben")
    return saved


@pytest.mark.parametrize("order", ["AB", "BA"])
def test_a_game_that_was_reset_in_either_file_stays_off_the_card(tmp_path, order):
    homes = {name: home_of(tmp_path / name) for name in "ABC"}
    play_games(homes["B"].sitting, X_WINS)
    homes["B"].sitting.seats.switch_to(ULTIMATE)
    play_squares(homes["B"].sitting, random_game(0, Outcome.X_WINS))
    merge(homes["A"].saver.saved_file(), homes["B"].saver.saved_file().path)
    homes["A"].sitting.reset_score()
    here = homes["C"]
    for name in order:
        merge(here.saver.saved_file(), homes[name].ledger.saver.saved_file().path)
    here.catch_up()
    assert here.sitting.score == (0, 0, 0)
    here.sitting.seats.switch_to(ULTIMATE)
    assert here.sitting.score == (1, 0, 0)  # which no reset of the classic game touches


def test_a_pupils_later_progress_replaces_the_earlier_whichever_is_merged_last(tmp_path):
    pupil = home_of(tmp_path / "pupil")
    for state in ("begun", "further"):
        pupil.ledger.note(Who("Ada"), "exam", state)
        back_up(pupil.saver.saved_file(), str(tmp_path / state))
    reports = [merge(SavedFile(), str(tmp_path / name)) for name in ("begun", "further", "begun")]
    assert ["for 1 learner" in report.text for report in reports] == [True, True, False]
    assert notes("Ada") == {"exam": "further"}


def test_merging_an_older_backup_does_not_undo_a_rename(tmp_path, other):
    saved = home_of(tmp_path / "here")
    play_games(saved.sitting, X_WINS)
    back_up(saved.saver.saved_file(), str(other))
    saved.sitting.seats.rename(Who("Ada"), Who("Eve"))
    merge(saved.saver.saved_file(), str(other))
    assert set(standings(saved.ledger)) == {"Eve", "Ben"}


def test_a_spoilt_waiting_file_beside_a_merged_one_makes_it_incomplete(other):
    shutil.copy(FIXTURES[2], other)
    other.with_name("waiting-1.json").write_text("{")
    report = merge(SavedFile(), str(other))
    assert report.text.endswith(INCOMPLETE)
    assert not report.is_whole


def test_what_waits_beside_a_backup_is_another_files(other):
    back_up(SavedFile(), str(other))
    shutil.copy(WAITING_FIXTURE, other.parent)
    assert merge(SavedFile(), str(other)).text.startswith("0 games")


@pytest.mark.parametrize(("item", "lines"), [("block", 2), ("symbol", 1), ("win", 2)])
def test_any_note_but_a_symbol_is_progress(other, item, lines):
    write_backup(Contents(notes=[NoteRow("ada", item, "a1", "*", "Ada")]), str(other))
    assert len(merge(SavedFile(), str(other)).text.splitlines()) == lines


def test_a_mark_in_an_exports_last_row_is_more_than_a_new_one_has(other):
    other.write_text("a,b\n1,2\n")
    assert not sheets.has_more_than(other, [["a", "b", "c"], ["1", "2", "3"]])
    other.write_text("a,b\n1,2,3\n")
    assert sheets.has_more_than(other, [["a", "b"], ["1", "2", "3"]])


def test_a_name_that_was_corrected_in_a_backup_is_merged(saved, other):
    play_games(saved.sitting, X_WINS, DRAW)
    back_up(saved.saver.saved_file(), str(other))
    saved.clear_games()
    alter(other, "UPDATE games SET x_name = 'Anne'")
    assert merge(SavedFile(), str(other)).text.startswith("2 games were added")
    assert standings() == {"Anne": (1, 1, 0), "Ben": (0, 1, 1)}


@pytest.mark.posix
@pytest.mark.parametrize("action", ["--backup", "--export"])
def test_a_file_that_is_made_again_keeps_its_permissions(saved_file, other, action):
    shutil.copy(FIXTURES[1], saved_file)
    flag(action, other)
    other.chmod(0o600)
    shutil.rmtree(saved_file.parent)
    flag(action, other)
    assert [path.stat().st_mode & 0o777 for path in [other, *beside(other)]] == [0o600, 0o600]


@pytest.mark.posix
def test_a_file_on_a_network_share_can_be_merged(saved, tmp_path, monkeypatch):
    """On Windows the URI of //school/home names "school" as its host. Here the first folder is."""
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file:/{path}")
    back_up(SavedFile(), backup := str(tmp_path / "anna.sqlite3"))
    assert is_backup(backup)
    assert merge(SavedFile(), backup).is_whole
