"""Every released format opens whole, and the upgrade survives a kill."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import PROJECT
from sittings import FIXTURES, alter, kept_files, locked, recorded, standings
from tictac_gui import Level, Side
from tictac_gui.play.tutor import Tutor
from tictac_gui.storage import settings
from tictac_gui.storage.file import SavedFile

OLD_STANDINGS = {"ZOË": (2, 1, 2), "小明": (1, 1, 2), "Computer": (1, 0, 0)}


def check_version_1(saved):
    sitting, game = saved.sitting, saved.sitting.game
    assert standings(saved.ledger) == OLD_STANDINGS
    assert [row_of(game)[1:12] for game in saved.ledger.scores().recent] == [
        (1798160640, "ZOË", "Computer", "", "", "★", "O", "O", X_WINS, "o", ""),
        (1798160580, "ZOË", "小明", "", "", "★", "O", "X", X_WINS, "x", ""),
        (1798160520, "Zoë", "小明", "", "", "★", "O", "X", O_WINS, "o", ""),
        (1798160460, "Zoë", "小明", "", "", "★", "O", "X", DRAW, "draw", ""),
        (1798160400, "Zoë", "小明", "", "", "X", "O", "X", X_WINS, "x", ""),
    ]
    assert sitting.seating == (("ZOË", "小明"), Side.O, Level.MEDIUM)
    assert (
        sitting.score
        == saved.ledger.score(sitting.seating.with_computer(None).players)
        == (2, 1, 1)
    )
    remembered = settings.LOOK, settings.TAKES_TURNS_OPENING, settings.SHOWS_VALUES, settings.WIDTH
    assert [saved.settings[it] for it in remembered] == ["dark", True, True, 1000]
    assert game.grid == [["★", " ", " "], [" ", "O", " "], [" ", " ", "O"]]
    assert game.redo()
    assert game.grid == [["★", " ", "★"], [" ", "O", " "], ["O", " ", "O"]]


def test_a_version_1_file_opens_whole_before_and_after_its_upgrade(saved_file, resume):
    shutil.copy(FIXTURES[1], saved_file)
    for _ in range(2):
        check_version_1(saved := resume())
        assert (saved.notice, kept_files(saved_file)) == ("", [])
    assert saved_file.read_bytes()[63] == 2


def test_the_window_looks_the_same_after_the_upgrade(saved_file, open_window):
    shutil.copy(FIXTURES[1], saved_file)
    window = open_window(SavedFile())
    assert {"ZOË (★)", "2 wins", "Computer (O)", "Medium · 1 win", "1 draw"} <= set(window.labels())
    assert (window.board(), window.is_enabled("Redo")) == ("★...o...o", True)
    assert window.is_ticked("Dark")


def test_a_version_2_file_opens_whole(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    saved = resume()
    sitting, tutor = saved.sitting, Tutor(saved.ledger, saved.sitting.seating.players[0])
    assert standings() == OLD_STANDINGS | {"ZOË": (3, 2, 2), "Computer (Medium)": (0, 1, 1)}
    assert [game.helped for game in saved.ledger.scores().recent[:2]] == [set(), {Side.X}]
    assert (sitting.score, sitting.match.length, sitting.match.score) == ((3, 1, 2), 5, (1, 0, 1))
    assert (sitting.game.position.text, sitting.game.symbols) == ("o...x....", ("★", "O"))
    assert (sitting.game.can_redo, sitting.game.helped) == (True, {Side.X})
    assert (tutor.progress(Lesson.FORK), tutor.is_done(None)) == ("2 of 5", True)
    remembered = settings.LOOK, settings.LANGUAGE, settings.IS_MAXIMISED, settings.KEYBOARD
    assert [saved.settings[it] for it in remembered] == ["dark", "es", True, "AZERTY"]
    assert saved.notice == ""


def test_a_score_that_had_been_reset_stays_reset(saved_file, resume):
    shutil.copy(FIXTURES[1], saved_file)
    alter(
        saved_file, "UPDATE window_state SET x_wins = 1, o_wins = 0, draws = 0, computer_side = ''"
    )
    saved = resume()
    assert saved.sitting.score == (1, 0, 0)
    saved.delete_game(saved.ledger.scores().recent[1].token)
    assert saved.sitting.score == (0, 0, 0)


@pytest.mark.parametrize("step", ["add_missing", "set_score", "count_games", "replace"])
def test_a_kill_in_the_upgrade_spoils_nothing(saved_file, resume, step):
    shutil.copy(FIXTURES[1], saved_file)
    code = f"""
import os
from tictac_gui import cli
from tictac_gui.storage import tables
setattr(os if {step!r} == "replace" else tables, {step!r}, lambda *_: os._exit(9))
cli.main(["--scores"])
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT / "src").returncode == 9
    assert saved_file.read_bytes() == FIXTURES[1].read_bytes()
    check_version_1(resume())
    assert set(os.listdir(saved_file.parent)) - {"lock"} == {saved_file.name}


def test_the_upgrade_waits_for_another_programs_transaction(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    with locked(saved_file, "IMMEDIATE") as other:
        other.execute("DELETE FROM games WHERE id = 1")
        assert standings() == OLD_STANDINGS
        other.execute("COMMIT")
    assert len(recorded()) == 4


@pytest.mark.parametrize("version", FIXTURES)
def test_a_file_restored_from_a_dump_is_whole(saved_file, resume, version):
    shutil.copy(FIXTURES[version], saved_file)
    with closing(sqlite3.connect(saved_file)) as original:
        dump = "\n".join(original.iterdump())
    before = resume()
    expected = before.ledger.scores(), before.sitting.score, before.settings.values
    saved_file.unlink()
    alter(saved_file, dump)
    saved = resume()
    assert (saved.ledger.scores(), saved.sitting.score, saved.settings.values) == expected
    assert saved.notice == ""


@pytest.mark.parametrize(
    "change",
    [
        *("width = NULL", "width = 'wide'", "look = 'plaid'", "moves = '11'", "moves_played = -3"),
        *("x_symbol = 'o'", "computer_side = 'Z'", "o_name = 'zoë'", "look = CAST(x'ff' AS TEXT)"),
    ],
)
@pytest.mark.parametrize("version", FIXTURES)
def test_a_bad_setting_gives_its_default_and_costs_nothing_else(
    saved_file, resume, version, change
):
    shutil.copy(FIXTURES[version], saved_file)
    name, value = change.split(" = ")
    statements = (
        f"UPDATE window_state SET {change}",
        f"REPLACE INTO settings VALUES ('{name}', {value})",
    )
    alter(saved_file, statements[version - 1])
    saved = resume()
    assert (saved.sitting.seating.names[0], saved.settings[settings.HEIGHT]) == ("ZOË", 700)
    assert saved.settings[settings.WIDTH] == (0 if name == "width" else 1000)
    assert saved.settings[settings.LOOK] == ("system" if name == "look" else "dark")
    assert (len(recorded()), saved.notice) == (3 + 2 * version, "")


@pytest.mark.parametrize(
    ("version", "statement", "score"),
    [
        (1, "UPDATE window_state SET x_wins = -1", (0, 1, 1)),
        (2, "UPDATE carried_scores SET x_wins = -5", (1, 0, 1)),
    ],
)
def test_negative_wins_are_not_accepted(saved_file, resume, version, statement, score):
    shutil.copy(FIXTURES[version], saved_file)
    alter(saved_file, statement)
    assert resume().sitting.score == score
