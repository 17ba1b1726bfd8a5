"""Real processes against kills, crowds, damaged files and disks that refuse."""

import os
import random
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from positions import DRAW, X_WINS, after
from screen import PLAY_WITHOUT_TK, wait_until, xdotool
from script import CONSOLE, as_input, console, typed
from sittings import FIXTURES, alter, kept_files, locked, notes, recorded, standings
from tictac_gui.storage.file import SavedFile

GOOD_FILE = FIXTURES[5]
ONE_GAME = as_input("Ada", "Ben", *typed(X_WINS), "n", "n")


def games(count, name="Ada"):
    return as_input(name, "Ben", *[*typed(X_WINS), "n", "y"] * count)


def wins():
    return {name: counts[0] for name, counts in standings().items() if counts[0]}


def unprivileged(*command):
    """Even root is then bound by permissions."""
    drop = ["setpriv", "--bounding-set", "-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    return subprocess.run([*drop, *command], input=ONE_GAME, capture_output=True)


def test_a_killed_window_comes_back_after_every_move_of_a_game(launch):
    program = launch()
    for number in DRAW[:-1]:
        program.play(number)
        shown = program.board(), program.status()
        program.stop()
        program = launch()
        assert (program.board(), program.status()) == shown
    for _ in DRAW[:-1]:
        program.choose("Undo")
    assert program.board() == "........."


def test_a_kill_at_any_moment_of_writing_leaves_a_whole_file(saved_file, tmp_path):
    (answers := tmp_path / "answers").write_bytes(games(2000))
    rng, announced = random.Random(0), 0
    for kills in range(1, 11):
        with (
            answers.open() as source,
            subprocess.Popen(CONSOLE, stdin=source, stdout=subprocess.PIPE) as game,
        ):
            output = b"".join(game.stdout.readline() for _ in range(rng.randrange(1, 400)))
            game.kill()
            announced += (output + game.stdout.read()).count(b"Ada has won")
        assert announced <= wins().get("Ada", 0) <= announced + kills
    with closing(sqlite3.connect(saved_file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert kept_files(saved_file) == []


def test_a_killed_game_of_ultimate_comes_back(launch, resume):
    program = launch("--game", "ultimate")
    xdotool("key", "5", "5", "7")
    wait_until(lambda: resume().sitting.table.history.cursor == 2)
    program.stop()
    program = launch()
    assert program.is_ticked("Ultimate")
    assert program.ultimate()[3:5] == ["...o.....", "....x...."]


def test_a_logout_keeps_the_game(launch, resume):
    program = launch()
    program.play("15")
    program.process.terminate()
    assert program.ending() == (143, "")
    assert resume().sitting.table.position == after("15")


@pytest.mark.parametrize("starts_damaged", [False, True])
def test_eight_writers_at_once_lose_nothing_even_on_the_first_start(starts_damaged):
    saved_file = Path(SavedFile().path)
    if starts_damaged:
        saved_file.parent.mkdir(parents=True)
        saved_file.write_bytes(b"garbage" * 999)
    names = [f"Writer {number}" for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        output = "".join(pool.map(lambda name: console(games(20, name)), names))
    assert wins() == dict.fromkeys(names, 20)
    assert "Nothing is being saved" not in output
    assert output.count("were damaged") == len(kept_files(saved_file)) == starts_damaged


def test_windows_and_consoles_write_side_by_side(launch):
    program = launch()
    with ThreadPoolExecutor(3) as pool:
        consoles = [pool.submit(console, games(20)) for _ in range(3)]
        program.play(X_WINS)
        program.close()
    assert all("has won 20 times" in output.result() for output in consoles)
    assert program.ending() == (0, "")
    assert wins() == {"Ada": 60, "Player 1": 1}


def test_a_file_from_a_newer_version_is_left_untouched(saved_file):
    shutil.copy(GOOD_FILE, saved_file)
    alter(saved_file, "PRAGMA user_version = 6; DROP TABLE games")
    newer = saved_file.read_bytes()
    output = console(ONE_GAME)
    assert output.count("Nothing is being saved. The saved games are from a newer version") == 1
    assert "Ada has won 1 time." in output
    scores = subprocess.run([*PLAY_WITHOUT_TK, "--scores"], capture_output=True, text=True)
    assert scores.returncode == 1
    assert "newer version" in scores.stderr
    assert [path.read_bytes() for path in saved_file.parent.glob("*.*")] == [newer]


@pytest.mark.posix
@pytest.mark.parametrize("version", [None, *FIXTURES])
def test_a_read_only_folder_stops_neither_play_nor_the_scores(saved_file, version):
    if version:
        shutil.copy(FIXTURES[version], saved_file)
    saved_file.parent.chmod(0o500)
    result, scores = unprivileged(*CONSOLE), unprivileged(*PLAY_WITHOUT_TK, "--scores")
    saved_file.parent.chmod(0o700)
    assert result.returncode == 0
    assert result.stderr == b""
    assert result.stdout.index(b"Nothing is being saved") < result.stdout.index(b"your name")
    assert b"Ada has won 1 time." in result.stdout
    assert (b"Computer" if version else b"No games") in scores.stdout


@pytest.mark.posix
def test_an_unreadable_folder_is_not_taken_for_an_empty_one(saved_file):
    shutil.copy(GOOD_FILE, saved_file)
    saved_file.parent.chmod(0)
    scores = unprivileged(*PLAY_WITHOUT_TK, "--scores")
    saved_file.parent.chmod(0o700)
    assert scores.returncode == 1
    assert scores.stdout == b""
    assert scores.stderr == b"The saved games cannot be used: Permission denied.\n"


@pytest.mark.posix
def test_an_unreadable_waiting_file_is_not_taken_for_a_held_one(saved_file):
    shutil.copy(GOOD_FILE, saved_file)
    saved_file.with_name("waiting-1.json").touch(mode=0)
    scores = unprivileged(*PLAY_WITHOUT_TK, "--scores")
    assert scores.stdout.endswith(b"waiting-1.json cannot be read: Permission denied.\n")


def test_a_window_closes_while_the_file_is_locked_and_its_game_counts(launch, saved_file):
    program = launch()
    wait_until(saved_file.exists)
    standings()
    with locked(saved_file):
        program.play(X_WINS)
        program.close()
        assert program.ending() == (0, "")
    assert recorded() == [X_WINS]


def test_a_learners_progress_survives_a_kill():
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*CONSOLE, "--learn"], **options) as lesson:
        lesson.stdin.write("Ada\n5\n\n2 2\n")
        lesson.stdin.flush()
        next(line for line in lesson.stdout if line.startswith("Yes!"))
        wait_until(lambda: notes("Ada"))
        lesson.kill()
    assert "5. Your first move (1 of 4)" in console(as_input("ADA"), "--learn")


@pytest.mark.posix
def test_a_disk_that_takes_no_more_does_not_stop_play_or_harm_the_file(saved_file):
    shutil.copy(GOOD_FILE, saved_file)
    with subprocess.Popen(
        ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *CONSOLE],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    ) as game:
        output = game.communicate(ONE_GAME)[0].decode()
    assert "Nothing is being saved. The disk is full" in output
    assert "Ada has won 1 time." in output
    assert saved_file.read_bytes() == GOOD_FILE.read_bytes()


def test_a_python_without_sqlite_still_plays(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['sqlite3'] = None")
    output = console(ONE_GAME, PYTHONPATH=str(tmp_path))
    assert "Nothing is being saved. This Python was built without SQLite." in output
    assert "Ada has won 1 time." in output


@pytest.mark.posix
def test_no_home_folder_does_not_stop_play(home):
    home.rmdir()
    output = console(ONE_GAME)
    assert "Nothing is being saved. There is no home folder." in output
    assert "Ada has won 1 time." in output
    assert not home.exists()


def test_games_come_back_though_the_terminal_was_always_closed_on_them(saved_file):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(CONSOLE, **options) as game:
        game.stdin.write(as_input("Ada", "Ben", *typed(X_WINS)))
        game.stdin.flush()
        next(line for line in game.stdout if b"has won" in line)
        game.kill()
    saved_file.write_bytes(b"")
    assert "have been rebuilt. There is 1 game now." in console(b"")
    assert recorded() == [X_WINS]


@pytest.mark.posix
def test_a_backup_goes_into_a_folder_that_cannot_be_listed(saved_file, tmp_path):
    shutil.copy(GOOD_FILE, saved_file)
    (hand_in := tmp_path / "hand in").mkdir(mode=0o333)
    result = unprivileged(*PLAY_WITHOUT_TK, "--backup", hand_in / "ada.sqlite3")
    hand_in.chmod(0o700)
    assert result.stdout.startswith(b"10 games were backed up")
    assert os.listdir(hand_in) == ["ada.sqlite3"]


@pytest.mark.posix
def test_only_its_owner_can_open_the_folder(home):
    console(ONE_GAME)
    assert os.stat(SavedFile().folder).st_mode & 0o777 == 0o700


def test_a_game_that_ends_while_the_file_is_held_survives_a_closed_terminal(saved, saved_file):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with locked(saved_file), subprocess.Popen(CONSOLE, **options) as game:
        game.stdin.write(as_input("Ada", "Ben", *typed(X_WINS)))
        game.stdin.flush()
        next(line for line in game.stdout if b"has won" in line)
        game.kill()
    assert recorded() == [X_WINS]


@pytest.mark.posix
def test_a_read_only_file_is_not_called_a_read_only_folder(saved, saved_file):
    saved_file.chmod(0o400)
    assert b"The file of saved games is read-only." in unprivileged(*CONSOLE).stdout
