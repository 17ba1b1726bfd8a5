"""Files as they are handed in."""

import unicodedata

import pytest

from hand_ins import FIRST, PROTOCOL_BOT, cells, hand_in, played, player
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.programs.finding import check_their_number, find_programs

SOUND = player(FIRST).encode()


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def names(*entries, game=CLASSIC):
    return sorted(program.name for program in find_programs(list(map(str, entries)), game))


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
    folder = write(tmp_path / "8 B", files)
    table = cells(played(folder))
    assert [row[1] for row in table] == ["BEN", "bom", "random", "statistics", "Zoë Ray", "花子"]
    # Whoever opens wins, when both take the first square.
    assert {(row[0], *row[2:7]) for row in table} == {("1", "5", "5", "0", "5", "0")}
    assert len(list(folder.rglob("*"))) == len(files)


def test_a_folder_gives_only_its_python_players_and_runs_nothing(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n".encode()
    files = {
        "ada.py": trap + SOUND,
        "helper.py": trap + b"class Player:\n    def my_move(self): pass\n",
        "Bot.java": b"class Bot {}",
        "bot.py": PROTOCOL_BOT.encode(),
        "__MACOSX/._ada.py": b"\0\5",
        "._ada.py": b"\0\5",
        "env/pyvenv.cfg": b"",
        "env/lib/thing.py": SOUND,
    }
    assert names(write(tmp_path / "class", files)) == ["ada"]
    assert not (tmp_path / "ran").exists()


def test_a_pupil_with_a_folder_is_named_after_it_and_can_import_a_neighbour(tmp_path):
    files = {}
    for name, index in (("Ada", 0), ("Ben", -1)):
        files[f"{name}/work/my_player.py"] = player(
            "from choice import INDEX\nreturn position.legal_moves[INDEX]"
        ).encode()
        files[f"{name}/work/choice.py"] = f"INDEX = {index}".encode()
    tournament = played(write(tmp_path / "class", files))
    openings = {game.players[0].name: game.squares[0] for game in tournament.entrants[0].games}
    assert openings == {"Ada": (0, 0), "Ben": (2, 2)}


def test_two_of_one_name_are_told_apart_and_one_file_plays_once(tmp_path):
    first, second = hand_in(tmp_path / "a", sam=FIRST), hand_in(tmp_path / "b", Sam=FIRST)
    assert names(first, second, first / "sam.py") == ["a/sam", "b/Sam"]
    assert len(set(map(str.lower, names(hand_in(tmp_path / "c", easy=FIRST), "easy")))) == 2


def test_levels_are_taken_as_they_are_typed():
    assert names(" MEDIUM", "perfect", "medium") == ["Medium", "Perfect"]
    assert names("7", "expert", "10", game=ULTIMATE) == ["Level 10", "Level 7"]


def test_an_unknown_entry_and_a_wrong_number_are_refused(tmp_path):
    with pytest.raises(ValueError, match="nobody is not a folder, a file or a level"):
        names("nobody")
    hand_in(tmp_path / "class", **{f"p{number}": FIRST for number in range(201)})
    programs = find_programs([str(tmp_path / "class")], CLASSIC)
    check_their_number(programs[:200])
    for count in (1, 201):
        with pytest.raises(ValueError, match=f"2 to 200 players. Found: {count}"):
            check_their_number(programs[:count])
