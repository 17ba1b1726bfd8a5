"""Files as they are handed in, and who gets which row."""

import gc
import unicodedata
import zipfile

import pytest

from beginners import CLASS, CS50, FIRST, as_canvas, as_moodle, canvas_name, zipped
from hand_ins import PROTOCOL_BOT, checked, entrants_of, tried, write
from tictac_gui.console.card_text import card_text
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.programs.entrants import notes_on
from tictac_gui.programs.finding import check_their_number, find_programs
from tictac_gui.programs.report import report_on

SOUND = FIRST.encode()
LAST = FIRST.replace("0", "-1")


def programs(*entries, game=CLASSIC):
    return {program.name: program for program in find_programs(list(map(str, entries)), game)}


def names(*entries, game=CLASSIC):
    return sorted(programs(*entries, game=game))


def rows(*entries):
    """Each name, and why it cannot play."""
    return {name: str(program.fault or "") for name, program in programs(*entries).items()}


def test_a_class_of_beginners_has_a_row_each_with_its_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("tictac_gui.programs.every_line.LONGEST_CHECK", 0.05)
    monkeypatch.setattr("tictac_gui.programs.every_line.EveryLine._all_comes_again", lambda _: True)
    found = checked(as_moodle(tmp_path / "9B.zip"))
    assert sorted(found) == sorted(CLASS)
    for name, (_, runs, words) in CLASS.items():
        assert (found[name].card.first_fault is None) == runs, name
        assert words in card_text(report_on(found[name])), name


def test_canvas_gives_the_same_rows_as_moodle(tmp_path):
    from_moodle = rows(as_moodle(tmp_path / "moodle.zip"))
    from_canvas = programs(as_canvas(tmp_path / "canvas.zip"))
    assert {name: str(each.fault or "") for name, each in from_canvas.items()} == {
        canvas_name(name): cause for name, cause in from_moodle.items()
    }
    assert [tried(from_canvas[name]) for name in ("ruizrosa", "tantia")] == [(0, 0), (2, 2)]


def test_files_in_any_ordinary_form_play_alike(tmp_path):
    uses_the_library = b"from random import choice\nfrom statistics import mean\n" + SOUND
    files = {
        "bom.py": b"\xef\xbb\xbf" + SOUND,
        "BEN.PY": SOUND.replace(b"\n", b"\r\n"),
        unicodedata.normalize("NFD", "Zoë  Ray.py"): SOUND,
        "花子.py": "# 花\n".encode() + SOUND,
        "random.py": uses_the_library,
        "statistics.py": uses_the_library,
    }
    found = programs(write(tmp_path / "8 B", files))
    assert {name: tried(each) for name, each in found.items()} == dict.fromkeys(
        ["BEN", "bom", "random", "statistics", "Zoë Ray", "花子"], (0, 0)
    )


def test_all_at_the_top_has_a_row_but_litter_and_helpers_and_nothing_is_run(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    files = {
        "ada.py": f"{trap}import tools, lib.more\nBOOK = 'book.json'\n{FIRST}",
        "tools.py": trap,
        "lib/more.py": trap,
        "book.json": "{}",
        "test_ada.py": "from ada import BOOK",
        "eve.py": "from ada import BOOK\ndef myMove(p): pass",
        "ben.py": f"{trap}x = 1",
        "cy.py.txt": FIRST,
        "Bot.java": "class Bot {}",
        "bot.py": PROTOCOL_BOT,
        "dee/.keep": "",
        "__MACOSX/._ada.py": b"\0\5",
        "._ada.py": b"\0\5",
        "Thumbs.db": b"\0",
        "env/pyvenv.cfg": "",
        "env/lib/thing.py": FIRST,
    }
    assert rows(write(tmp_path / "class", files)) == {
        "ada": "",
        "ben": "There is no function my_move.",
        "Bot": "Bot.java is not Python. It plays only if you name or open that very file.",
        "bot (2)": "There is no function my_move.",
        "cy": "The name of cy.py.txt has to end in .py.",
        "dee": "The folder is empty.",
        "eve": "The function is called myMove, and has to be called my_move.",
    }
    assert not (tmp_path / "ran").exists()


def test_a_pupil_has_a_row_for_each_player_and_for_a_broken_file(tmp_path):
    files = {
        "Ann/player.py": FIRST,
        "Ann/old/player_v1.py": LAST,
        "Ben/work/player.py": FIRST,
        "Ben/work/better.py": "def my_move(:",
        "Cy Li_1_assignsubmission_file/p.py": FIRST,
        "Cy Li_2_assignsubmission_file_/p.py": FIRST,
        "Dee_3_assignsubmission_file_p.py": FIRST,
    }
    found = rows(write(tmp_path, files))
    assert found.pop("Ben/better").startswith("SyntaxError")
    assert found == dict.fromkeys(
        ["Ann/player", "Ann/player_v1", "Ben", "Cy Li (1)", "Cy Li (2)", "Dee"], ""
    )


def test_a_file_that_was_sent_again_takes_the_place_of_the_first(tmp_path):
    write(tmp_path, {"lee_7_99_p.py": FIRST, "lee_LATE_7_100_p-1.py": LAST})
    assert {name: tried(each) for name, each in programs(tmp_path).items()} == {"lee": (2, 2)}
    assert tried(programs(tmp_path / "lee_7_99_p.py")["lee"]) == (0, 0)


def test_a_program_in_another_language_that_is_named_too_keeps_its_pupils_one_row(tmp_path):
    write(tmp_path, {"Ann/Bot.java": "", "lee_7_99_Bot.java": ""})
    assert rows(tmp_path, *tmp_path.rglob("*.java")) == {"Ann": "", "lee": ""}


def test_a_file_runs_as_it_would_in_its_own_folder_and_changes_nothing_there(tmp_path):
    scribbles = (
        "import os\nopen('log', 'w')\nopen(os.path.dirname(__file__) + '/n.txt', 'a').write('9')\n"
    )
    files = {
        "ada.py": "import code\nfrom player import pick\nmy_move = lambda p: pick(p, code.LAST)",
        "code.py": "LAST = -1",
        "player.py": "def pick(p, n):\n    return p.legal_moves[n]",
        "ben.py": f"N = int(open('n.txt').read())\n{scribbles}{FIRST.replace('0', 'N')}",
        "n.txt": "1",
        "pluggy.py": FIRST,
        "string.py": "this is not Python",
        "cy.py": f"from pluggy import HookimplMarker\nfrom string import digits\n{FIRST}",
        "dee.py": f"{LAST}import sys\nsys.exit()",
    }
    found = programs(write(tmp_path / "class", files))
    assert [tried(found[name]) for name in ("ada", "ben", "cy", "dee")] == [
        (2, 2),
        (0, 1),
        (0, 0),
        (2, 2),
    ]
    assert sorted(found) == ["ada", "ben", "cy", "dee", "pluggy", "string"]
    assert {path.name: path.read_text() for path in (tmp_path / "class").iterdir()} == files


def test_a_zip_is_unpacked_only_into_a_temporary_folder_which_then_goes(tmp_path):
    files = {"9B/../../out.py": FIRST, f"9B/{tmp_path}/out.py": FIRST, "9B\\Ann\\p.py": FIRST}
    found = programs(write(tmp_path / "in", {"class.zip": zipped(files)}) / "class.zip")
    path = found["Ann"].path
    assert path.exists()
    assert list(tmp_path.rglob("*.py")) == []
    del found
    gc.collect()
    assert not path.exists()


def bad_zips():
    def patched(at, value):
        content = bytearray(zipped({"p.py": FIRST}))
        start = content.index(b"PK\1\2") + at  # in the zip's list of its files
        content[start : start + len(value)] = value
        return bytes(content)

    return {
        "damaged": zipped({"p.py": FIRST})[:-30],
        "has a password": patched(8, b"\1"),
        "too large": patched(24, (501_000_000).to_bytes(4, "little")),
    }


@pytest.mark.parametrize("cause", bad_zips())
def test_a_bad_zip_is_refused_by_name_and_costs_only_its_pupil(tmp_path, cause):
    folder = write(tmp_path, {"ann.zip": bad_zips()[cause], "ben.zip": zipped({"p.py": FIRST})})
    with pytest.raises(ValueError, match=f"ann.zip.*{cause}"):
        names(folder / "ann.zip")
    found = rows(folder)
    assert (cause in found["ann"], found["ben"]) == (True, "")


def test_a_zip_of_too_many_files_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "many.zip", "w") as archive:
        for number in range(20_001):
            archive.writestr(str(number), "")
    with pytest.raises(ValueError, match="20,000 files"):
        names(tmp_path / "many.zip")


def test_a_minimax_is_cs50s_only_where_nothing_else_is_meant(tmp_path):
    files = {
        "Ann/tictactoe.py": CS50,
        "Ben/p.py": f"from search import minimax\n{FIRST}",
        "Ben/search.py": CS50,
        "Cy/p.py": CS50 + FIRST.replace("my_move", "mymove"),
        "Dee/p.py": "def minimax(board, depth): pass",
    }
    assert {name for name, cause in rows(write(tmp_path, files)).items() if not cause} == {
        "Ann",
        "Ben",
    }
    assert len(names(tmp_path)) == 4
    assert programs(tmp_path, game=ULTIMATE)["Ann"].fault


def test_notes_name_our_own_helpers_and_the_same_code(tmp_path):
    files = {
        "ada.py": FIRST,
        "ben.py": '"""Mine."""\n\ndef my_move( position ):  # !\n\treturn position.legal_moves[0]',
        "cy.py": "from tictac_gui import hint as h\ndef my_move(p): return h(p).square",
        "dee.py": "import tictac_gui as t\ndef my_move(p): return t.analyse(p).move",
        "eve.py": "from tictac_gui import *\ndef hint(p): pass\ndef my_move(p): return hint(p)",
    }
    entrants = entrants_of([write(tmp_path, files)])
    assert [notes_on(each, entrants) for each in entrants] == [
        ["Same code as: ben."],
        ["Same code as: ada."],
        ["It calls the game's own hint."],
        ["It calls the game's own analyse."],
        [],
    ]


def test_two_of_one_name_are_told_apart_and_one_file_plays_once(tmp_path):
    write(tmp_path, {"a/sam.py": FIRST, "b/Sam.py": FIRST, "c/easy.py": FIRST})
    assert names(tmp_path / "a", tmp_path / "b", tmp_path / "a/sam.py") == ["a/sam", "b/Sam"]
    assert names(tmp_path / "c", "easy") == ["Easy", "c/easy"]


def test_levels_are_taken_as_they_are_typed():
    assert names(" MEDIUM", "perfect", "medium") == ["Medium", "Perfect"]
    assert names("7", "expert", "10", game=ULTIMATE) == ["Level 10", "Level 7"]


def test_an_unknown_entry_and_a_wrong_number_are_refused(tmp_path):
    with pytest.raises(ValueError, match="nobody is not a folder, a file or a level"):
        names("nobody")
    found = list(
        programs(write(tmp_path, {f"p{number}.py": FIRST for number in range(201)})).values()
    )
    check_their_number(found[:200], for_a_tournament=True)
    check_their_number(found[:1], for_a_tournament=False)
    for count in (1, 201):
        with pytest.raises(ValueError, match=f"2 to 200 players. Found: {count}"):
            check_their_number(found[:count], for_a_tournament=True)


@pytest.mark.posix
def test_a_link_to_a_classmates_work_takes_nobodys_row(tmp_path):
    write(tmp_path, {"Ann/notes.txt": "", "Ben/notes.txt": "", "Cy/p.py": FIRST})
    (tmp_path / "Ann/all").symlink_to(tmp_path)
    (tmp_path / "Ben/p.py").symlink_to(tmp_path / "Cy/p.py")
    assert rows(tmp_path) == {"Ann": "notes.txt is not a program.", "Ben": "", "Cy": ""}
