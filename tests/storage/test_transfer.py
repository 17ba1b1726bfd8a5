"""--merge, --backup and --export."""

import csv
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from positions import DRAW, X_WINS
from screen import PLAY_WITHOUT_TK, run
from script import as_input, console, typed
from sittings import FIXTURES, alter, play, play_games, recorded, seat, standings
from tictac_gui.play.people import Who


def flag(*words):
    return run(*PLAY_WITHOUT_TK, *words)


def refusal(*words):
    result = subprocess.run([*PLAY_WITHOUT_TK, *words], capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


@pytest.fixture
def other(tmp_path):
    return tmp_path / "from Zoë #1 50%.db"


@pytest.mark.parametrize(("version", "games"), [(1, 5), (2, 7)])
def test_merge_adds_what_is_missing_once_and_leaves_the_rest_alone(resume, other, version, games):
    saved = resume()
    seat(saved.sitting, "Ada", "Ben")
    play_games(saved.sitting, DRAW)
    saved.close()
    shutil.copy(FIXTURES[version], other)
    assert flag("--merge", other).startswith(f"{games} games were added from ")
    once = standings()
    assert flag("--merge", other).startswith("0 games were added")
    assert (standings(), len(recorded())) == (once, games + 1)
    assert resume().sitting.seating.names == ("Ada", "Ben")
    assert other.read_bytes() == FIXTURES[version].read_bytes()


def test_merge_takes_what_a_damaged_file_has(other):
    other.write_bytes(bytes(100) + FIXTURES[1].read_bytes()[100:])
    assert flag("--merge", other).startswith("5 games")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.mkdir(), "not a file of saved games"),
        (lambda path: path.touch(), "not a file of saved games"),
        (lambda path: path.write_text("When,Winner\n" * 999), "not a file of saved games"),
        (lambda path: alter(path, "CREATE TABLE games (title)"), "not a file of saved games"),
        (lambda path: alter(path, "PRAGMA user_version = 3"), "newer version"),
    ],
)
def test_merge_refuses_any_other_file_in_one_line(saved_file, other, make, cause):
    shutil.copy(FIXTURES[2], saved_file)
    make(other)
    assert cause in refusal("--merge", other)
    assert saved_file.read_bytes() == FIXTURES[2].read_bytes()


def test_a_backup_brings_games_scores_and_progress_to_a_new_computer(saved_file, other, resume):
    shutil.copy(FIXTURES[2], saved_file)
    before = resume()
    expected = standings(), before.sitting.score, before.ledger.achievements(Who("zoë"))
    assert flag("--backup", other).startswith("7 games were backed up")
    saved_file.unlink()
    for _ in range(2):
        flag("--merge", other)
    ledger = resume().ledger
    score = ledger.score(before.sitting.seating.players)
    assert (standings(), score, ledger.achievements(Who("ZOË"))) == expected
    assert len(expected[2]) == 3


def test_a_backup_is_whole_while_games_are_being_played(other):
    games = as_input("Ada", "Ben", *[*typed(X_WINS), "n", "y"] * 60)
    with ThreadPoolExecutor(2) as pool:
        players = [pool.submit(console, games) for _ in range(2)]
        while not all(it.done() for it in players):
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
    assert {path.name for path in other.parent.iterdir()} == {"home", other.name}


def test_an_export_opens_in_a_spreadsheet_with_every_name_as_text(resume, other):
    saved = resume()
    pairs = [("=1+1", '小明, "Jr"'), ("007", "@x"), ("-2", "3 Musketeers")]
    for pair in pairs:
        seat(saved.sitting, *pair)
        saved.sitting.ask_for_hint()
        play(saved.sitting, X_WINS)
        saved.sitting.claim_prize("+")
    saved.close()
    flag("--export", other)
    assert other.read_bytes().startswith(b"\xef\xbb\xbfWhen,")
    with other.open(encoding="utf-8-sig", newline="") as file:
        rows = [row[1:] for row in csv.reader(file)]
    assert rows == [
        [
            "Player X",
            "Player O",
            "Symbol X",
            "Symbol O",
            "Winner",
            "First move",
            "Moves",
            "With help",
        ],
        ["'=1+1", '小明, "Jr"', "X", "O", "'=1+1", "X", "1 4 2 5 3", "X"],
        ["'007", "'@x", "'+", "O", "'007", "X", "1 4 2 5 3", "X"],
        ["'-2", "3 Musketeers", "'+", "O", "'-2", "X", "1 4 2 5 3", "X"],
    ]


@pytest.mark.parametrize("action", ["--merge", "--backup", "--export"])
def test_no_save_refuses_each(action, other):
    shutil.copy(FIXTURES[1], other)
    assert "--no-save" in refusal(action, other, "--no-save")
