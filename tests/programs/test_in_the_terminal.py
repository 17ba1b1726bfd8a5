"""--check, --tournament and --computer FILE, with no Tk and no display."""

import signal
import subprocess

import pytest

from hand_ins import FIRST, LAST, PROTOCOL_BOT, hand_in, player, spawner, still_running
from screen import PLAY_WITHOUT_TK, wait_until, without_display
from script import as_input, console, typed

TITLES = ["Rank", "Name", "Points", "Wins", "Draws", "Losses", "Forfeits", "Never loses"]


SEEMS_LUCKY = f"import random\nrandom.random()\n{FIRST}"  # which a tournament checks sooner


def run(*arguments):
    command = [*PLAY_WITHOUT_TK, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=without_display())


def test_the_report_has_the_table_and_each_fault_and_what_was_printed_stays_text(tmp_path, home):
    noisy = "print('\\x1b[2Jhello')\nreturn position.legal_moves[6]"
    folder = hand_in(tmp_path / "class", ada=FIRST, noisy=noisy, mute="pass")
    result = run("--tournament", folder, "--games", "2")
    assert (result.returncode, result.stderr) == (0, "")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    table = lines.index(" ".join(TITLES))
    assert lines[table + 1 :][:2] == ["1 ada 2 2 0 0 0 no", "2 noisy 0 0 0 2 2 no"]
    assert lines[lines.index("Could not play") + 1].startswith("mute: mute.py, line 2:")
    assert lines.count("noisy.py, line 3") == lines.count("Forfeited 2 games") == 1
    assert "hello" in result.stdout
    assert "\x1b" not in result.stdout
    assert "tictac_gui" not in result.stdout
    assert list(home.iterdir()) == []


def test_an_export_follows_the_rules_of_any_export(tmp_path):
    folder = hand_in(tmp_path / "class", **{"=1+1": SEEMS_LUCKY, "Zoë": SEEMS_LUCKY}, mute="pass")
    table = tmp_path / "table.csv"
    assert run("--tournament", folder, "--export", table).returncode == 0
    assert table.read_text(encoding="utf-8-sig").splitlines() == [
        ",".join(TITLES),
        "1,'=1+1,5,5,0,5,0,no",
        "1,Zoë,5,5,0,5,0,no",
        ",mute,,,,,,",
    ]
    refused = run("--tournament", folder, "--export", folder / "Zoë.py")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert (folder / "Zoë.py").read_text() == player(SEEMS_LUCKY)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--tournament easy", "2 to 200 players. Found: 1"),
        ("--tournament easy nobody", "nobody is not a folder"),
        ("--tournament easy hard --games 0", "'0' is not a number from 1"),
        ("--tournament easy hard --move-time nan", "'nan' is not a number of seconds"),
        ("--seed 1", "go with --tournament"),
        ("--check easy --games 2", "goes with --tournament"),
        ("--check easy --adapter nobody.py", "nobody.py cannot be read"),
        ("--check easy --new-player a.py", "not allowed with"),
        ("--computer nobody.py", "'nobody.py' is no file"),
    ],
)
def test_wrong_use_is_refused_with_its_cause(arguments, cause):
    result = run(*arguments.split())
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.posix
@pytest.mark.parametrize("flag", ["--check", "--tournament"])
def test_ctrl_c_prints_the_table_so_far_and_leaves_no_process(tmp_path, flag):
    notes = tmp_path / "numbers"
    late = f"if len(position.legal_moves) == 9:\n    {FIRST}\nif True:{spawner(notes)}"
    folder = hand_in(tmp_path / "class", late=late, sound=FIRST)
    command = [*PLAY_WITHOUT_TK, flag, folder, "--move-time", "500"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as parent:
        wait_until(notes.exists)
        parent.send_signal(signal.SIGINT)
        output = parent.communicate(timeout=30)[0]
    assert parent.returncode == 130
    assert "Stopped before the end." in output
    assert TITLES[-1] in output
    assert still_running(notes) == []


def test_a_person_practises_against_a_file_and_nothing_is_counted(tmp_path):
    hand_in(tmp_path, ada=f"print('I see', position.text)\nassert position.marks < 5\n{LAST}")
    answers = ["Ben", *typed("123"), "n"]
    output = console(as_input(*answers), "--computer", str(tmp_path / "ada.py"))
    assert "the top row" in output
    assert "| I see x........\n" in output
    assert "Ben" not in run("--scores").stdout


def test_a_fault_against_a_person_is_shown_and_ends_only_that_game(tmp_path):
    hand_in(tmp_path, ada="return 1 / 0")
    output = console(as_input("Ben", "1 1", "y", "1 1", "n"), "--computer", f"{tmp_path}/ada.py")
    assert output.count("ada could not move, and forfeits this game.") == 2
    assert "ada.py, line 2" in output


def test_there_is_no_undo_against_a_protocol_program(tmp_path):
    (bot := tmp_path / "bot.py").write_text(PROTOCOL_BOT)
    output = console(as_input("Ben", "2 2", "undo", "3 3", "quit"), "--computer", str(bot))
    assert "Moves cannot be undone against this program." in output
    assert "forfeits" not in output


def test_a_check_exports_a_row_for_everyone_and_its_status_serves_an_autograder(tmp_path):
    perfect = "from tictac_gui import hint\nreturn hint(position).square"
    folder = hand_in(tmp_path / "class", ada=perfect, ben="pass")
    table = folder / "marks.csv"
    table.write_text("Name,Runs,Takes wins,Blocks,Makes forks\n")  # from an earlier run
    result = run("--check", folder, "--export", table, "--pages", folder / "pages")
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.index("Makes forks  Never loses") < result.stdout.index(
        "ada: 5 of 5 checks"
    )
    assert table.read_text(encoding="utf-8-sig").splitlines() == [
        "Name,Runs,Takes wins,Blocks,Makes forks,Never loses,Passed,Notes",
        "ada,yes,yes,yes,yes,yes,5,It calls the game's own hint.",
        'ben,no,,,,,0,"ben.py, line 2: The answer None is not a row and a column."',
    ]
    assert (folder / "pages/ben.html").exists()
    alone = run("--check", folder / "ada.py")
    assert (alone.returncode, alone.stdout.splitlines()[0]) == (0, "ada: 5 of 5 checks · ada.py")


def test_a_new_player_never_replaces_a_file(tmp_path):
    file = tmp_path / "ada.py"
    assert run("--new-player", file, "--game", "ultimate").returncode == 0
    assert "sent_to" in (written := file.read_text())
    again = run("--new-player", file)
    assert (again.returncode, file.read_text()) == (1, written)
    assert "exists, so it is left alone" in again.stderr
