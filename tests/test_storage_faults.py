"""Real processes against kills, crowds, damaged files and disks that refuse."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from positions import DRAW, X_WINS, after
from screen import PLAY_WITHOUT_TK, PROJECT, run, wait_until
from script import CONSOLE, as_input, console, typed
from tictac_gui.gui.sitting import Session
from tictac_gui.storage.background import Saver
from tictac_gui.storage.file import Store

GOOD_FILE = PROJECT / "tests/fixtures/version-1.sqlite3"
ONE_GAME = as_input("Ada", "Ben", *typed(X_WINS), "n", "n")


def games(count, name="Ada"):
    return as_input(name, "Ben", *[*typed(X_WINS), "n", "y"] * count)


def wins():
    store = Store()
    standings = store.read_scores().standings
    assert store.damage_notice == ""
    return {it.name: it.wins for it in standings if it.wins}


def alter(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


def kept_files(saved_file):
    return [path.read_bytes() for path in sorted(saved_file.parent.glob("damaged-*"))]


def test_a_killed_window_comes_back_after_every_move_of_a_game(launch):
    program = launch()
    for count, number in enumerate(DRAW[:-1], 1):
        program.play(number)
        shown = program.board(), program.status()
        wait_until(lambda count=count: Store().read_window().moves_played == count)
        program.stop()
        program = launch()
        assert (program.board(), program.status()) == shown
    for _ in DRAW[:-1]:
        program.choose("Undo")
    assert program.board() == "........."


def test_a_kill_at_any_moment_of_writing_leaves_a_whole_file(saved_file, tmp_path):
    (answers := tmp_path / "answers").write_bytes(games(2000))
    # However slow the disk, this console saves each game before it asks about the next.
    code = "from tictac_gui import cli, console; console.NOTICE_PATIENCE = 60; cli.console_main()"
    command, options = (
        [sys.executable, "-c", code],
        {"cwd": PROJECT / "src", "stdout": subprocess.PIPE},
    )
    rng, announced = random.Random(0), 0
    for kills in range(1, 16):
        with (
            answers.open() as source,
            subprocess.Popen(command, stdin=source, **options) as game,
        ):
            output = b"".join(game.stdout.readline() for _ in range(rng.randrange(1, 400)))
            game.kill()
            announced += (output + game.stdout.read()).count(b"Play again?")
        assert announced <= wins().get("Ada", 0) <= announced + kills
    with closing(sqlite3.connect(saved_file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_logout_keeps_the_game(launch):
    program = launch()
    program.play("15")
    program.process.terminate()
    assert program.ending() == (143, "")
    assert Session(Saver(Store())).game.position == after("15")


@pytest.mark.parametrize("starts_damaged", [False, True])
def test_eight_writers_at_once_lose_nothing_even_on_the_first_start(home, starts_damaged):
    saved_file = home / ".local/share/tictac-gui/games.sqlite3"
    if starts_damaged:
        saved_file.parent.mkdir(parents=True)
        saved_file.write_bytes(b"garbage" * 999)
    names = [f"Writer {number}" for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        output = "".join(pool.map(lambda name: console(games(20, name)), names))
    assert wins() == dict.fromkeys(names, 20)
    assert "Nothing is being saved" not in output
    assert output.count("damaged, so") == len(kept_files(saved_file)) == starts_damaged


def test_windows_and_consoles_write_side_by_side(launch):
    program = launch()
    with ThreadPoolExecutor(3) as pool:
        consoles = [pool.submit(console, games(20)) for _ in range(3)]
        program.play(X_WINS)
        program.close()
    assert all("has won 20 times" in it.result() for it in consoles)
    assert (program.ending(), wins()) == ((0, ""), {"Ada": 60, "Player 1": 1})


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda good: random.Random(0).randbytes(len(good)), id="garbage"),
        pytest.param(lambda good: b"hello\n", id="text"),
        pytest.param(lambda good: good[:50], id="half a header"),
        pytest.param(lambda good: good[:8192], id="two pages"),
        pytest.param(lambda good: good[:-1], id="one byte short"),
        pytest.param(lambda good: good[:4096].ljust(len(good), b"\xff"), id="overwritten"),
    ],
)
def test_a_damaged_file_is_kept_and_the_player_is_told_once(saved_file, damage):
    saved_file.write_bytes(damaged := damage(GOOD_FILE.read_bytes()))
    assert console(games(2)).count("The old one is kept as damaged-") == 1
    assert "damaged" not in console(ONE_GAME)
    assert (kept_files(saved_file), wins()) == ([damaged], {"Ada": 3})


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET moves = '11' WHERE id = 2",
        "UPDATE games SET moves = '142536'",
        "UPDATE games SET moves = '1425'",
        "UPDATE games SET moves = 'x0'",
        "UPDATE games SET outcome = 'draw'",
        "UPDATE games SET x_name = char(27) || '[2J'",
        "UPDATE games SET x_name = CAST(x'ff' AS TEXT)",
        "UPDATE games SET finished_at = 9e18",
        "UPDATE games SET o_name = NULL",
        "UPDATE window_state SET moves_played = 9",
        "UPDATE window_state SET x_wins = -1",
        "UPDATE window_state SET x_symbol = 'o'",
        "UPDATE window_state SET width = 'wide'",
        "UPDATE window_state SET computer_level = 'genius'",
        "UPDATE window_state SET computer_side = 'Z'",
        "ALTER TABLE window_state DROP COLUMN look",
        "DROP TABLE games",
        "PRAGMA user_version = 0",
    ],
)
def test_rows_that_the_rules_reject_count_as_damage(saved_file, statement):
    shutil.copy(GOOD_FILE, saved_file)
    alter(saved_file, statement)
    damaged = saved_file.read_bytes()
    saver = Session(Saver(Store())).saver
    assert saver.scores().recent == []
    assert "damaged" in saver.notice
    assert kept_files(saved_file) == [damaged]


def test_a_second_damaged_file_does_not_replace_the_first(saved_file):
    for content in (b"first", b"second"):
        saved_file.write_bytes(content)
        assert "damaged" in run(*PLAY_WITHOUT_TK, "--scores")
    assert sorted(kept_files(saved_file)) == [b"first", b"second"]


def test_a_file_from_a_newer_version_is_left_untouched(saved_file):
    shutil.copy(GOOD_FILE, saved_file)
    alter(saved_file, "PRAGMA user_version = 2; DROP TABLE games")
    newer = saved_file.read_bytes()
    output = console(ONE_GAME)
    assert output.count("Nothing is being saved: the saved games are from a newer version") == 1
    assert "Ada has won 1 time." in output
    scores = subprocess.run([*PLAY_WITHOUT_TK, "--scores"], capture_output=True, text=True)
    assert (scores.returncode, "newer version" in scores.stderr) == (1, True)
    assert [path.read_bytes() for path in saved_file.parent.iterdir()] == [newer]


@pytest.mark.parametrize("has_file", [False, True])
def test_a_read_only_folder_does_not_stop_play(saved_file, has_file):
    if has_file:
        shutil.copy(GOOD_FILE, saved_file)
    saved_file.parent.chmod(0o500)
    bound_by_permissions = ["setpriv", "--bounding-set", "-dac_override"] * (os.geteuid() == 0)
    result = subprocess.run([*bound_by_permissions, *CONSOLE], input=ONE_GAME, capture_output=True)
    saved_file.parent.chmod(0o700)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.index(b"Nothing is being saved") < result.stdout.index(b"your name")
    assert b"Ada has won 1 time." in result.stdout


def test_a_disk_that_takes_no_more_does_not_stop_play_or_harm_the_file(saved_file):
    shutil.copy(GOOD_FILE, saved_file)
    with subprocess.Popen(
        ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *CONSOLE],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    ) as game:
        output = game.communicate(ONE_GAME)[0].decode()
    assert "Nothing is being saved: the disk is full" in output
    assert "Ada has won 1 time." in output
    assert wins() == {"ZOË": 2, "小明": 1, "Computer": 1}


def test_a_python_without_sqlite_still_plays(tmp_path):
    (tmp_path / "sqlite3.py").write_text("raise ImportError")
    output = console(ONE_GAME, PYTHONPATH=str(tmp_path))
    assert "Nothing is being saved: this Python was built without SQLite." in output
    assert "Ada has won 1 time." in output


def test_no_home_folder_does_not_stop_play(home):
    home.rmdir()
    output = console(ONE_GAME)
    assert "Nothing is being saved: there is no home folder." in output
    assert "Ada has won 1 time." in output
    assert not home.exists()
