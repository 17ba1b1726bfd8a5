"""Game > Tournament, and a program as a person's opponent."""

import pytest

from hand_ins import FIRST, LAST, PROTOCOL_BOT, hand_in, spawner, still_running
from screen import wait_until
from tictac_gui.storage.file import SavedFile

SOMETIMES = "print('thinking')\nreturn position.legal_moves[6]"


@pytest.fixture
def chooses(monkeypatch):
    """Gives the answer of every chooser of files or folders."""

    def chooses(path):
        for chooser in ("askopenfilename", "asksaveasfilename", "askdirectory"):
            monkeypatch.setattr(f"tkinter.filedialog.{chooser}", lambda **_: str(path))

    return chooses


def shows(window, *texts):
    return window.wait(lambda: set(texts) <= set(window.message()))


def run_folder(window, chooses, folder):
    chooses(folder)
    window.choose("Tournament")
    assert any("A program can do anything that you can" in text for text in window.message())
    window.press("Choose Folder")


def test_a_teacher_runs_a_folder_and_a_pupil_finds_the_fault_and_mends_it(
    saving_window, chooses, tmp_path
):
    window = saving_window
    folder = hand_in(tmp_path / "class", ada=SOMETIMES, mute="pass")
    run_folder(window, chooses, folder)
    shows(window, "Games played: 60 of 60", "Could not play", "ada.py, line 3")
    window.press("What It Printed")
    (text,) = window.widgets("Text", window.dialog())
    assert window.ask(text, "get", "1.0", "1.end") == "thinking"
    window.press("Close")
    window.press("Review")
    assert window.ask("wm", "title", window.dialog()) == "Review"
    window.press("Close")

    hand_in(folder, ada=FIRST, mute=LAST)
    window.press("Run Again")
    shows(window, "Games played: 100 of 100")
    window.wait(lambda: window.is_enabled("Export"))
    assert "Could not play" not in window.message()
    chooses(table := tmp_path / "table.csv")
    window.press("Export")
    window.type("Return")
    window.wait(table.exists)
    assert len(table.read_text(encoding="utf-8-sig").splitlines()) == 6
    window.press("OK")
    window.press("Close")
    window.choose("Scores")
    assert "ada" not in str(window.message())


@pytest.mark.parametrize("ending", ["Stop", "Close", "quit"])
def test_no_process_is_left(window, chooses, tmp_path, ending):
    notes = tmp_path / "numbers"
    window.app.commands.open.move_time = 500
    run_folder(window, chooses, hand_in(tmp_path / "class", spawns=spawner(notes)))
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
    hand_in(tmp_path, ada="return 1 / 0")
    chooses(tmp_path / "ada.py")
    window.choose("A Program")
    window.play("1")
    window.wait(window.dialogs)
    assert "ada.py, line 2" in window.message()[-1]
    window.press("OK")
    assert window.status() == "X wins!"

    hand_in(tmp_path, ada=LAST)
    window.press("New Game")
    window.play("1")
    window.wait(lambda: window.board() == "x.......o")
    window.quit()
    window = open_window(SavedFile())
    assert window.board() == "....x...."
    assert "ada (O)" not in window.labels()


def test_there_is_no_undo_against_a_protocol_program(window, chooses, tmp_path):
    (bot := tmp_path / "bot.py").write_text(PROTOCOL_BOT)
    chooses(bot)
    window.choose("A Program")
    for number, board in (("5", "o...x...."), ("9", "oo..x...x")):
        window.play(number)
        window.wait(lambda board=board: window.board() == board)
    assert not window.is_enabled("Undo")
    window.press("End Practice")
    assert window.board() == "........."


def test_the_flag_seats_a_program(launch, tmp_path):
    hand_in(tmp_path, ada=LAST)
    program = launch("--computer", str(tmp_path / "ada.py"))
    program.play("1")
    program.wait(lambda: program.board() == "x.......o")
