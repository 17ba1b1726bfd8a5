"""Every released format opens whole, and the upgrade survives a kill."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from positions import DRAW, O_WINS, X_WINS, unfinished_positions
from screen import PROJECT
from sittings import (
    FIXTURES,
    WAITING_FIXTURE,
    alter,
    kept_files,
    locked,
    notes,
    recorded,
    standings,
)
from tictac_gui import Level, Side
from tictac_gui.engine.classic.puzzles import Topic
from tictac_gui.engine.games import Game
from tictac_gui.play.people import Who
from tictac_gui.play.tutor import Tutor
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.rows import GameRow

OLD_STANDINGS = {"ZOË": (2, 1, 2), "小明": (1, 1, 2), "Computer": (1, 0, 0)}


def check_version_1(saved):
    sitting = saved.sitting
    assert standings(saved.ledger) == OLD_STANDINGS
    assert [GameRow.of(game)[1:12] for game in saved.ledger.scores().recent] == [
        (1798160640, "ZOË", "Computer", "", "", "★", "O", "O", X_WINS, "o", ""),
        (1798160580, "ZOË", "小明", "", "", "★", "O", "X", X_WINS, "x", ""),
        (1798160520, "Zoë", "小明", "", "", "★", "O", "X", O_WINS, "o", ""),
        (1798160460, "Zoë", "小明", "", "", "★", "O", "X", DRAW, "draw", ""),
        (1798160400, "Zoë", "小明", "", "", "X", "O", "X", X_WINS, "x", ""),
    ]
    assert sitting.seating == (("ZOË", "小明"), Side.O, Level.MEDIUM)
    as_people = sitting.seating.with_computer(None).players
    saved.ledger.look_up(as_people)
    assert sitting.score == saved.ledger.score(Game.CLASSIC, as_people) == (2, 1, 1)
    remembered = "look", "takes_turns_opening", "shades_squares", "width"
    assert [getattr(saved.settings, it) for it in remembered] == ["dark", True, True, 1000]
    assert (sitting.position.text, sitting.symbols) == ("x...o...o", ("★", "O"))
    assert sitting.redone.position.text == "x.x.o.o.o"


def test_a_version_1_file_opens_whole_before_and_after_its_upgrade(saved_file, resume):
    shutil.copy(FIXTURES[1], saved_file)
    for _ in range(2):
        check_version_1(saved := resume())
        assert (saved.notice, kept_files(saved_file)) == ("", [])
    assert saved_file.read_bytes()[63] == 3


def test_the_window_looks_the_same_after_the_upgrade(saved_file, open_window):
    shutil.copy(FIXTURES[1], saved_file)
    window = open_window(SavedFile())
    cards = {"ZOË (★)", "2 wins · 1 draw", "Computer (O)", "Medium · 1 win · 1 draw"}
    assert (cards - set(window.labels()), window.board()) == (set(), "★...o...o")
    assert window.is_ticked("Dark")


def test_a_version_2_file_opens_whole(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    saved = resume()
    sitting, tutor = saved.sitting, Tutor(saved.ledger, saved.sitting.seating.players[0])
    assert standings() == OLD_STANDINGS | {"ZOË": (3, 2, 2), "Computer (Medium)": (0, 1, 1)}
    assert [game.helped for game in saved.ledger.scores().recent[:2]] == [set(), {Side.X}]
    assert (sitting.score, sitting.match.length, sitting.match.score) == ((3, 1, 2), 5, (1, 0, 1))
    assert (sitting.position.text, sitting.symbols) == ("o...x....", ("★", "O"))
    assert (bool(sitting.redone), sitting.helped) == (True, {Side.X})
    assert (tutor.progress(Topic.FORK), tutor.is_done(Topic.TEST)) == ("2 of 5", True)
    remembered = "look", "language", "is_maximised", "keyboard"
    assert [getattr(saved.settings, it) for it in remembered] == ["dark", "es", True, "AZERTY"]
    assert saved.notice == ""


def test_a_version_3_file_opens_whole(saved_file, resume):
    shutil.copy(FIXTURES[3], saved_file)
    saved = resume()
    sitting, tutor = saved.sitting, Tutor(saved.ledger, Who("小明"))
    assert standings() == OLD_STANDINGS | {"ZOË": (3, 2, 2), "Computer (Medium)": (0, 1, 1)}
    assert standings(game=Game.ULTIMATE) == {"小明": (1, 0, 0), "ZOË": (0, 0, 1)}
    assert (sitting.game, sitting.symbols, sitting.score) == (Game.ULTIMATE, ("★", "♥"), (0, 1, 0))
    assert ([it.square for it in sitting.history.moves], sitting.position.marks) == (
        [(4, 4), (3, 5)],
        1,
    )
    assert (tutor.progress(Topic.TEST)[:4], tutor.progress(Topic.WIN)) == ("2 of", "1 of 5")
    assert (saved.notice, kept_files(saved_file)) == ("", [])


def test_what_version_2_left_waiting_goes_in(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    shutil.copy(WAITING_FIXTURE, saved_file.parent)
    saved = resume()
    assert (len(recorded()), saved.sitting.score, saved.notice) == (8, (0, 1, 0), "")
    assert (saved.sitting.symbols, notes("小明")) == (("★", "♥"), {"symbol": "♥"})
    assert Tutor(saved.ledger, Who("Zoë")).is_done(Topic.FORK)


@pytest.mark.parametrize(("lesson", "solved"), [("win", 5), ("stop", 5), ("reply", 3)])
def test_a_lesson_that_was_finished_in_version_2_stays_so(saved_file, resume, lesson, solved):
    shutil.copy(FIXTURES[2], saved_file)
    for name, count in (("ada", solved), ("ben", solved - 1)):
        for puzzle in unfinished_positions()[1 : count + 1]:
            alter(
                saved_file,
                f"INSERT INTO achievements VALUES ('{name}', '{name}', '{lesson} {puzzle.text}')",
            )
    ledger = resume().ledger
    assert [Tutor(ledger, Who(it)).is_done(Topic(lesson)) for it in ("Ada", "Ben")] == [True, False]


@pytest.mark.posix
def test_an_upgrade_writes_through_a_symbolic_link(saved_file, tmp_path):
    saved_file.symlink_to(target := Path(shutil.copy(FIXTURES[2], tmp_path)))
    assert (len(recorded()), saved_file.is_symlink(), target.read_bytes()[63]) == (7, True, 3)


def test_names_that_differed_only_by_a_zero_width_space_become_one(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    alter(saved_file, "UPDATE games SET x_name = 'Zo' || char(8203) || 'ë' WHERE id = 1")
    assert standings() == OLD_STANDINGS


def test_a_score_that_had_been_reset_stays_reset(saved_file, resume):
    shutil.copy(FIXTURES[1], saved_file)
    alter(
        saved_file, "UPDATE window_state SET x_wins = 1, o_wins = 0, draws = 0, computer_side = ''"
    )
    saved = resume()
    assert saved.sitting.score == (1, 0, 0)
    saved.delete_game(saved.ledger.scores().recent[1].token)
    assert saved.sitting.score == (0, 0, 0)


@pytest.mark.parametrize("step", ["insert", "add_tally", "count_games", "replace"])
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
    before.ledger.wait(15)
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
    alter(saved_file, statements[version > 1])
    saved = resume()
    assert (saved.sitting.seating.names[0], saved.settings.height) == ("ZOË", 700)
    assert saved.settings.width == (0 if name == "width" else 1000)
    assert saved.settings.look == ("system" if name == "look" else "dark")
    assert (len(recorded()), saved.notice) == (5 if version == 1 else 7, "")


@pytest.mark.parametrize(
    ("version", "statement", "score"),
    [
        (1, "UPDATE window_state SET x_wins = -1", (0, 1, 1)),
        (2, "UPDATE carried_scores SET x_wins = -5", (1, 1, 2)),
    ],
)
def test_negative_wins_are_not_accepted(saved_file, resume, version, statement, score):
    shutil.copy(FIXTURES[version], saved_file)
    alter(saved_file, statement)
    assert resume().sitting.score == score
