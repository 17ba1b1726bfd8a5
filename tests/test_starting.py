"""Every way to start the program, and what it says when it cannot."""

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
