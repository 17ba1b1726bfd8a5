import doctest
import re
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


def steps_of(part):
    """Each step's text, and the `my_move` that a reader has once they have taken it."""
    names = {}
    for step in re.split(r"^#+ Step \d: ", part, flags=re.MULTILINE)[1:]:
        exec(re.search(r"```python\n(.*?)```", step, flags=re.DOTALL)[1], names)
        yield step, names["my_move"]


def test_each_step_of_a_first_player_does_what_it_says():
    page = (PROJECT / "docs/strategies.md").read_text("utf-8")
    classic, ultimate = page.split("## A player for Ultimate")
    passed = ["Runs"]
    for step, my_move in steps_of(classic):
        passed.append(step.splitlines()[0])
        verdicts = tictac_gui.check(my_move).verdicts
        assert [check for check in verdicts if verdicts[check] == "yes"] == passed
    assert len(passed) == 5

    for step, my_move in steps_of(ultimate):
        assert f"This beats level {tictac_gui.check(my_move, 'ultimate').level}." in step


def test_every_link_and_picture_exists():
    link = re.compile(r'(?:\]\(|src=")([^)#"]+)')
    targets = [
        page.parent / path for page in PAGES for path in link.findall(page.read_text("utf-8"))
    ]
    assert PROJECT / "assets/screenshot.png" in targets
    assert [target for target in targets if not target.exists()] == []


def test_the_assignments_page_names_tests_and_files_that_exist():
    page = (PROJECT / "docs/assignments.md").read_text("utf-8")
    tests = "".join(path.read_text("utf-8") for path in PROJECT.glob("tests/*/test_*.py"))
    named = re.findall(r"`(test_\w+)`", page)
    assert named
    assert [name for name in named if f"def {name}(" not in tests] == []
    files = re.findall(r"\| `([\w/]+\.py)` \|", page)
    assert [file for file in files if not (PROJECT / "src/tictac_gui/gui" / file).exists()] == []
