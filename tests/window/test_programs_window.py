"""Game > Programs, and a program as a person's opponent."""

import pytest

from beginners import zipped
from hand_ins import (
    CHANCE,
    FIRST,
    LAST,
    PROTOCOL_BOT,
    hand_in,
    player,
    spawner,
    still_running,
    write,
)
from screen import PROJECT, wait_until
from tictac_gui.storage.file import SavedFile

SOMETIMES = "print('thinking')\nreturn position.legal_moves[6]"


@pytest.fixture(autouse=True)
def short_checks(monkeypatch):
    for limit in ("LONGEST_CHECK", "LONGEST_CHECK_ANEW"):
        monkeypatch.setattr(f"tictac_gui.programs.every_line.{limit}", 0)


@pytest.fixture
def chooses(monkeypatch):
    """Gives the answer of every chooser, and returns the folders in which they have opened."""
    folders = []

    def chooses(path):
        def choose(initialdir, **_):
            folders.append(initialdir)
            return str(path)

        for chooser in ("askopenfilename", "asksaveasfilename", "askdirectory"):
            monkeypatch.setattr(f"tkinter.filedialog.{chooser}", choose)
        monkeypatch.setattr(
            "tkinter.filedialog.askopenfilenames", lambda **options: [choose(**options)]
        )
        return folders

    return chooses


def shown(window):
    return window.root.nametowidget(window.dialog())


def card(window):
    return shown(window).card.get("1.0", "end")


def says(window, text):
    return any(text in each for each in window.message())


def open_programs(window, chooses, path, button="Open Folder"):
    chooses(path)
    window.choose("Programs")
    window.press(button)


def checks(window, chooses, path, button="Open Folder"):
    open_programs(window, chooses, path, button)
    window.wait(lambda: window.is_enabled("Export"))


def plays_a_tournament(window):
    window.press("Play Tournament")
    window.wait(lambda: says(window, "Games played") and window.is_enabled("Export"))


def test_empty_it_says_what_it_is_for_and_has_nothing_to_run(window):
    window.choose("Programs")
    assert says(window, "my_move")
    assert says(window, "A program can do anything that you can")
    assert not any(
        map(window.is_enabled, ["Check Again", "Play Tournament", "Review", "Play Against"])
    )


def test_a_teacher_checks_a_download_plays_a_tournament_and_saves_it(
    saving_window, chooses, tmp_path
):
    window = saving_window
    files = {"ada.py": player(SOMETIMES), "ben.py": player(LAST), "cy.ipynb": "{}"}
    checks(window, chooses, write(tmp_path, {"9B.zip": zipped(files)}) / "9B.zip", "Open Files")
    assert {"ada", "ben", "cy", "Makes\nforks"} <= set(window.message())
    for words in ("IndexError", "ada.py, line 3", 'my_move(Position.parse("', "thinking"):
        assert words in card(window)

    window.press("Review")
    assert {"Move 4: ada (O)", "Player (X)"} <= set(window.message())
    assert says(window, "IndexError")
    window.press("Close")
    window.type("End")
    assert "is a notebook" in card(window)
    assert not window.is_enabled("Play Against")

    plays_a_tournament(window)
    assert says(window, "100 of 100")
    assert {"Points", "Medium"} <= set(window.message())
    chooses(table := tmp_path / "table.csv")
    window.press("Export")
    window.type("Return")
    window.wait(table.exists)
    assert [line[:3] for line in table.read_text("utf-8-sig").splitlines()] == [
        "Nam",
        "ada",
        "ben",
        "cy,",
    ]
    window.press("OK")
    folders = chooses(tmp_path / "pages")
    window.press("Save Pages")
    assert len(list((tmp_path / "pages").iterdir())) == 4
    assert folders[1:] == [str(tmp_path)] * 2
    window.press("OK")
    window.press("Close")
    window.choose("Scores")
    assert "ada" not in str(window.message())


def test_a_pupil_makes_a_player_and_saving_it_checks_it_again(window, chooses, tmp_path):
    checks(window, chooses, file := tmp_path / "ada.py", "New Player")
    assert says(window, "Saving it checks it again.")
    file.write_text("def my_move(position)")
    window.wait(lambda: "SyntaxError" in card(window))
    file.write_text(player("pass"))
    window.wait(lambda: "return row, col" in card(window))
    window.press("New Player")
    assert says(window, "exists, so it is left alone")
    assert file.read_text() == player("pass")


def test_options_refuse_what_is_wrong_and_an_adapter_checks_the_class_again(
    window, chooses, tmp_path
):
    code = "def agent(observation):\n    return observation.board.index(0)"
    checks(window, chooses, write(tmp_path / "class", {"ada.py": code}))
    assert "There is no function my_move" in card(window)
    window.press("Options")
    window.fill("soon", "4", "")
    window.press("OK")
    assert says(window, "'soon' is not a number of seconds")
    window.fill("0,5", " 4 ", str(PROJECT / "examples/adapters/kaggle.py"))
    window.press("OK")
    window.wait(lambda: window.is_enabled("Play Tournament"))
    plays_a_tournament(window)
    assert says(window, "24 of 24")


def test_a_long_tournament_is_not_dropped_without_a_question(
    window, chooses, tmp_path, monkeypatch
):
    monkeypatch.setattr("tictac_gui.programs.classroom.WORTH_SAVING", 0)
    checks(window, chooses, hand_in(tmp_path / "class", ada=CHANCE))
    plays_a_tournament(window)
    for button in ("Close", "Check Again", "Open Folder"):
        window.press(button)
        assert says(window, "The tournament has not been saved.")
        window.press("No")
        assert "Points" in window.message()
    window.close()
    assert says(window, "The tournament has not been saved.")
    window.press("No")

    window.choose("Programs")
    chooses(tmp_path / "pages")
    window.press("Save Pages")
    window.press("OK")
    window.press("Close")
    assert window.dialogs() == []


def test_thirty_names_are_all_in_view_and_grow_with_the_window(window, chooses, tmp_path):
    def sizes():
        lists = map(window.root.nametowidget, window.widgets("Canvas", window.dialog()))
        items = [
            (rows, item)
            for rows in lists
            for text, item in window.drawn_words(rows)
            if "pupil" in text
        ]
        return [rows.bbox(item)[3] - rows.bbox(item)[1] for rows, item in items]

    checks(window, chooses, write(tmp_path / "class", {f"pupil {n}.py": "" for n in range(30)}))
    before = sizes()
    assert len(before) == 30
    width, height = window.root.winfo_screenwidth(), window.root.winfo_screenheight() - 60
    shown(window).geometry(f"{width}x{height}+0+0")
    window.wait(lambda: len(sizes()) == 30 and min(sizes()) > max(before))
    window.press("Close")
    window.choose("Programs")
    window.wait(lambda: len(sizes()) == 30 and min(sizes()) > max(before))


@pytest.mark.parametrize("ending", ["Stop", "Close", "quit"])
def test_no_process_is_left(window, chooses, tmp_path, ending):
    notes = tmp_path / "numbers"
    open_programs(window, chooses, hand_in(tmp_path / "class", spawns=spawner(notes)))
    window.wait(notes.exists)
    if ending == "quit":
        window.quit()
    else:
        window.press(ending)
    wait_until(lambda: still_running(notes) == [])


def test_a_pupil_edits_a_program_between_games_and_it_is_not_seated_again(
    open_window, chooses, tmp_path
):
    window = open_window(SavedFile())
    window.play("5")
    hand_in(tmp_path, ada=f"1 / (position.text != '..x......')\n{FIRST}")
    checks(window, chooses, tmp_path / "ada.py", "Open Files")
    window.press("Play Against")
    window.play("3")
    window.wait(window.dialogs)
    assert "ada.py, line 2" in window.message()[-1]
    window.press("OK")
    assert window.status() == "X wins!"

    hand_in(tmp_path, ada=f"print('I see', position.text)\n{LAST}")
    window.press("New Game")
    window.play("1")
    window.wait(lambda: window.board() == "x.......o")
    assert "I see x........" in map(window.text, window.widgets("Label"))
    window.quit()
    window = open_window(SavedFile())
    assert window.board() == "....x...."
    assert "ada (O)" not in window.labels()


def test_there_is_no_undo_against_a_protocol_program(window, chooses, tmp_path):
    (bot := tmp_path / "bot.py").write_text(PROTOCOL_BOT.replace('    print("after"', "    #"))
    checks(window, chooses, bot, "Open Files")
    window.press("Play Against")
    for number, board in (("5", "o...x...."), ("9", "oo..x...x")):
        window.play(number)
        window.wait(lambda board=board: window.board() == board)
    assert not window.is_enabled("Undo")
    window.press("End Practice")
    assert window.ask("wm", "title", window.dialog()) == "Programs"


def test_the_flag_seats_a_program(launch, tmp_path):
    hand_in(tmp_path, ada=LAST)
    program = launch("--computer", str(tmp_path / "ada.py"))
    program.play("1")
    program.wait(lambda: program.board() == "x.......o")
