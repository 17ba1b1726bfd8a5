"""The pages for a class, and the first player."""

import os
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest

from beginners import FIRST
from hand_ins import checked, entrants_of, played, tried, write
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.games import GAMES
from tictac_gui.storage.class_files import export_cards, write_pages, write_starter
from tictac_gui.storage.database import Unavailable
from tictac_gui.words import languages

NASTY = "<script>alert(1)</script>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [unquote(value) for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_each_pupil_has_a_page_of_their_own_on_which_text_stays_text(tmp_path, monkeypatch):
    monkeypatch.setattr("tictac_gui.programs.every_line.LONGEST_CHECK", 0)
    noisy = FIRST.replace("return", f"print({NASTY!r})\n    return").replace(
        "[0]", f"[5]  # {NASTY}"
    )
    files = {"Ann & Co.py": noisy, "index.py": noisy, "Zoë/new.py": FIRST, "Zoë/old/v1.py": FIRST}
    tournament = played(write(tmp_path / "class", files), "easy")
    write_pages(str(folder := tmp_path / "new/pages"), tournament.entrants, CLASSIC, tournament)

    pages = {path.name: Page(path) for path in folder.iterdir()}
    index = pages.pop("index.html")
    assert set(index.links) == set(pages) == {"Ann & Co.html", "index_.html", "Zoë.html"}
    assert "Same code as: Ann & Co." in index.text
    ann = pages["Ann & Co.html"]
    assert (ann.text.count(NASTY) >= 2, ann.links, ann.tags & {"script", "link", "img"}) == (
        True,
        [],
        set(),
    )
    assert ("Points" in ann.text, "table" in ann.tags) == (True, True)
    assert ("Same code" in ann.text, "Zoë" in ann.text, "Ann" in pages["Zoë.html"].text) == (
        False,
    ) * 3
    assert pages["Zoë.html"].text.count("Never loses") == 2


def test_last_weeks_pages_are_kept_and_another_file_is_refused(tmp_path):
    def save(code):
        entrants = list(checked(write(tmp_path / "class", {"ada.py": code})).values())
        with languages.using(languages.find("de")):
            write_pages(str(folder), entrants, CLASSIC, None)
        return [path.read_text("utf-8") for path in folder.glob("ada*")]

    folder = tmp_path / "pages"
    (first,) = save("def myMove(p): pass")
    assert 'lang="de"' in first
    assert save("def myMove(p): pass") == [first]
    later = save("def mymove(p): pass")
    assert (len(later), first in later) == (2, True)

    (folder / "index.html").write_text("The school's own page")
    with pytest.raises(Unavailable):
        save("")
    assert (folder / "index.html").read_text() == "The school's own page"
    assert len(list(folder.glob("ada*"))) == 2


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_the_first_player_prints_its_card_anywhere_and_plays_where_the_game_is_not(tmp_path, game):
    with languages.using(languages.find("ja")):
        path = write_starter(str(tmp_path / "花 子"), game)
        with pytest.raises(Unavailable):
            write_starter(path, game)
    bare = [sys.executable, "-I", "-S", "-X", "utf8", path]
    result = subprocess.run(bare, capture_output=True, encoding="utf-8", cwd=os.sep)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("my_move: ")
    assert "Runs" not in result.stdout

    file = tmp_path / "花 子.py"
    file.write_text(
        file.read_text("utf-8").replace("sys.path.insert(0, '", "sys.path.insert(0, 'gone"), "utf-8"
    )
    assert tried(entrants_of([file], game)[0].program, game) in game.start().legal_moves
    assert "Traceback" not in subprocess.run(bare, capture_output=True, encoding="utf-8").stderr


@pytest.mark.parametrize("language", languages.LANGUAGES, ids=lambda language: language.code)
def test_the_first_player_is_python_in_every_language(tmp_path, language):
    with languages.using(language):
        for game in GAMES:
            (entrant,) = entrants_of([write_starter(str(tmp_path / game.key), game)], game)
            assert (entrant.program.fault, entrant.program.traits.slip) == (None, None)


def test_text_that_no_file_could_hold_costs_neither_the_export_nor_the_pages(tmp_path):
    code = "def my_move(p):\n    raise ValueError('=1\\udcff\\x1b\\n=2')"
    entrants = list(checked(write(tmp_path / "class", {"ada.py": code})).values())
    export_cards(entrants, CLASSIC, str(table := tmp_path / "marks.csv"), languages.ENGLISH, ",")
    assert table.read_text("utf-8-sig").splitlines()[1].endswith('ValueError: =1?? =2"')
    write_pages(str(tmp_path), entrants, CLASSIC, None)
    assert "ValueError: =1??" in Page(tmp_path / "ada.html").text
