import doctest
import re
import shutil
import subprocess
import sys
from importlib import import_module

import pytest

import tictac_gui
from screen import PROJECT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/strategies.md"])
def test_the_examples_run(page):
    failed, attempted = doctest.testfile(
        str(PROJECT / page), module_relative=False, encoding="utf-8"
    )
    assert failed == 0
    assert attempted > 0


def test_the_examples_in_the_docstrings_run():
    """Each may use the public names, as if it had imported them."""
    public = {name: getattr(tictac_gui, name) for name in tictac_gui.__all__}
    for path in (PROJECT / "src").rglob("*.py"):
        if ">>> " in path.read_text("utf-8"):
            parts = path.relative_to(PROJECT / "src").with_suffix("").parts
            failed, attempted = doctest.testmod(import_module(".".join(parts)), extraglobs=public)
            assert (failed, attempted > 0) == (0, True), path
    without = [name for name, thing in public.items() if ">>> " not in (thing.__doc__ or "")]
    assert without == ["Level", "Side"]


def test_the_file_to_start_from_shows_a_loss_and_then_seats_the_reader(tmp_path):
    command = [sys.executable, PROJECT / "examples/my_player.py"]
    moves = "1 1\n3 3\n3 1\n2 1\n"  # two opposite corners, and then down the left column
    played = subprocess.run(command, input=moves, capture_output=True, text=True, cwd=tmp_path)
    assert played.returncode == 0
    assert played.stderr == ""
    assert "As O it loses like this" in played.stdout
    assert "Ada has won 1 time." in played.stdout


def test_every_link_and_picture_exists():
    link = re.compile(r'(?:\]\(|src=")([^)#"]+)')
    targets = [
        page.parent / path for page in PAGES for path in link.findall(page.read_text("utf-8"))
    ]
    assert PROJECT / "assets/screenshot.png" in targets
    assert [target for target in targets if not target.exists()] == []


def test_the_file_to_start_from_says_what_to_do_when_it_is_copied_elsewhere(tmp_path):
    copy = shutil.copy(PROJECT / "examples/my_player.py", tmp_path)
    played = subprocess.run([sys.executable, "-I", "-S", copy], capture_output=True, text=True)
    assert played.returncode == 1
    assert played.stderr.startswith("This file cannot find the game. Put it back")
