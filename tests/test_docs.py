import doctest
import re

import pytest

from screen import PROJECT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/strategies.md"])
def test_the_examples_run(page):
    failed, attempted = doctest.testfile(
        str(PROJECT / page), module_relative=False, encoding="utf-8"
    )
    assert (failed, attempted > 0) == (0, True)


def test_every_link_and_picture_exists():
    link = re.compile(r'(?:\]\(|src=")([^)#"]+)')
    targets = [page.parent / it for page in PAGES for it in link.findall(page.read_text("utf-8"))]
    assert PROJECT / "assets/screenshot.png" in targets
    assert [target for target in targets if not target.exists()] == []
