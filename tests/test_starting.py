"""Every way to start the program, and what it says when it cannot."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from screen import PLAY, PLAY_WITHOUT_TK, PROJECT, run, without_display
from tictac_gui import __version__


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The scripts folder of a new environment that holds only our wheel."""
    folder = tmp_path_factory.mktemp("installed") / "my games"
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = sys.executable, "-m", "pip"
    run(*pip, "wheel", "--no-index", "--no-build-isolation", "--wheel-dir", folder, PROJECT)
    run(*pip, "--python", folder / "bin/python", "install", "--no-index", *folder.glob("*.whl"))
    return folder / "bin"


def test_a_bare_clone_plays_with_nothing_installed(launch, tmp_path):
    program = launch(command=[sys.executable, "-I", "-S", PLAY[1]], cwd=tmp_path)
    program.play("5")
    assert program.status() == "O's turn"


@pytest.mark.parametrize("words", [["tictac-gui"], ["python", "-m", "tictac_gui"]])
def test_an_installed_wheel_plays_from_any_folder(installed, launch, tmp_path, words):
    program = launch(command=[installed / words[0], *words[1:]], cwd=tmp_path)
    program.play("5")
    assert program.status() == "O's turn"


def test_the_installed_console_script_plays(installed):
    result = subprocess.run([installed / "tictac"], input=b"Ada\nBen\n", capture_output=True)
    assert b"Ada (X), which row?" in result.stdout


def test_help_and_version_need_no_tk():
    assert run(*PLAY_WITHOUT_TK, "--version") == f"tictac-gui {__version__}\n"
    assert run(*PLAY_WITHOUT_TK, "--help").startswith("usage: tictac-gui")


def test_no_tk_says_what_to_install():
    result = subprocess.run(PLAY_WITHOUT_TK, capture_output=True, text=True)
    assert result.returncode == 1
    assert "sudo apt install python3-tk" in result.stderr
    assert "Traceback" not in result.stderr


def test_no_display_says_what_to_do():
    result = subprocess.run(PLAY, capture_output=True, text=True, env=without_display())
    assert result.returncode == 1
    assert result.stderr.startswith("The window cannot be opened: no display")
    assert "Start the game from a desktop" in result.stderr


def test_a_wrong_flag_is_named():
    result = subprocess.run([*PLAY, "--computer", "genius"], capture_output=True, text=True)
    assert (result.returncode, "invalid choice: 'genius'" in result.stderr) == (2, True)


def test_the_window_has_our_icon(program):
    assert "Icon (64 x 64)" in run(
        "xprop", "-len", 99999, "-id", program.window_id(), "_NET_WM_ICON"
    )


@pytest.fixture
def zipapp(tmp_path):
    target = tmp_path / "for a friend" / "tictac.pyz"
    run(sys.executable, PROJECT / "tools/build_zipapp.py", target)
    return [sys.executable, "-I", "-S", target]


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / 'my "games" $HOME 100% \\ é'
    shutil.copytree(PROJECT / "src", folder / "src")
    return [sys.executable, shutil.copy(PROJECT / "play.pyw", folder)]


@pytest.fixture
def wheel(installed):
    return [installed / "tictac-gui"]


def test_the_zipapp_plays_in_a_window_and_in_a_terminal(zipapp, launch):
    program = launch(command=zipapp)
    program.play("14253")
    assert program.status() == "X wins!"
    result = subprocess.run([*zipapp, "--console"], input=b"Ada\nBen\n", capture_output=True)
    assert b"Ada (X), which row?" in result.stdout
    assert subprocess.run(zipapp, env=without_display(), capture_output=True).returncode == 1


@pytest.mark.parametrize("copy", ["clone", "wheel", "zipapp"])
def test_the_launcher_is_valid_starts_the_game_and_can_be_removed(copy, request, launch, home):
    command = request.getfixturevalue(copy)
    run(*command, "--install-launcher")
    entry = home / ".local/share/applications/tictac-gui.desktop"
    assert run("desktop-file-validate", entry) == ""
    values = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
    assert os.path.getsize(values["Icon"]) > 0

    unescaped = values["Exec"].replace("\\\\", "\\").replace("%%", "%")
    words = [re.sub(r"\\([$`])", r"\1", word) for word in shlex.split(unescaped)]
    assert os.path.dirname(command[-1]) in map(os.path.dirname, words)
    program = launch("--no-save", command=words, cwd="/")
    assert program.status() == "X's turn"

    assert run(*command, "--remove-launcher") == "The launcher is removed.\n"
    assert [path for path in (home / ".local").rglob("*") if path.is_file()] == []
    assert run(*command, "--remove-launcher") == "There was no launcher to remove.\n"


def test_a_launcher_that_cannot_be_written_says_why(home):
    (home / ".local").write_text("in the way")
    result = subprocess.run([*PLAY, "--install-launcher"], capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "Not a directory" in result.stderr
