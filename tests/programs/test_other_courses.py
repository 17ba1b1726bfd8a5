"""Adapters, and programs in Java."""

import shutil

import pytest

from hand_ins import checked, entrants_of, tried, write
from screen import PROJECT
from tictac_gui.console.card_text import card_text
from tictac_gui.programs.faults import AdaptersFault
from tictac_gui.programs.report import report_on

ADAPTERS = PROJECT / "examples/adapters"
FLAT = "def getComputerMove(board, letter):\n    return board.index(' ', 1)\n"
ADAPTER = "FUNCTION = 'getComputerMove'\ndef call(function, position):\n    {}\n"
ASK = "function([' '] * 10, 'X')"
BOT = """package school.ann;
import java.util.Scanner;
class Helper { static int[] table = new int[50_000_000]; }
// public class Old {
public class Bot {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextLine();
        System.out.println("1 " + (Helper.table[0] + 2));  // für alle
    }
}
"""


@pytest.mark.parametrize(
    ("adapter", "code", "opening", "call"),
    [
        ("flat_list", f"{FLAT}while True:\n    input()", (2, 0), 'getComputerMove([" ", '),
        (
            "kaggle",
            "def agent(obs):\n    return 8 - obs['board'][::-1].index(0)",
            (2, 2),
            "agent(Observation([",
        ),
    ],
)
def test_the_example_adapters_speak_their_courses_terms(
    tmp_path, adapter, code, opening, call, monkeypatch
):
    monkeypatch.setattr("tictac_gui.programs.every_line.LONGEST_CHECK", 0.3)
    folder = write(tmp_path, {"ada.py": code})
    ada = checked(folder, adapter=ADAPTERS / f"{adapter}.py", is_full=False)["ada"]
    assert tried(ada.program) == opening
    assert ada.card.first_fault is None
    assert call in card_text(report_on(ada))


@pytest.mark.parametrize(
    "body",
    ["position.board", f"return divmd({ASK}, 3)", f"return {ASK}[0]", ASK, "return function()"],
)
def test_a_fault_in_the_adapter_is_nobody_elses(tmp_path, body):
    write(tmp_path, {"ada.py": FLAT, "ben.py": FLAT, "adapter.py": ADAPTER.format(body)})
    with pytest.raises(AdaptersFault, match="The fault is in the adapter"):
        checked(tmp_path, adapter=tmp_path / "adapter.py")


def test_a_pupils_fault_behind_an_adapter_is_that_pupils(tmp_path):
    files = {
        "ada.py": FLAT.replace("return ", ""),
        "ben.py": FLAT.replace("board.index", "bord.index"),
        "cy.py": FLAT.replace(", letter", ""),
        "dee.py": FLAT.replace("Computer", "computer_"),
    }
    found = checked(write(tmp_path, files), adapter=ADAPTERS / "flat_list.py")
    said = {name: each.fault_that_bars_it.in_one_line() for name, each in found.items()}
    assert said["ada"] == "The answer None is not a row and a column."
    assert said["ben"].startswith("ben.py, line 2: NameError")
    assert "do not fit each other: TypeError" in said["cy"]
    assert "has to be called getComputerMove" in said["dee"]


@pytest.mark.parametrize(
    ("code", "cause"), [("def call(:", "SyntaxError"), ("FUNCTION = 'f'", "def call")]
)
def test_a_file_that_is_no_adapter_is_refused(tmp_path, code, cause):
    with pytest.raises(ValueError, match=cause):
        entrants_of([tmp_path], adapter=write(tmp_path, {"adapter.py": code}) / "adapter.py")


def first_move_of(folder, file, code):
    (entrant,) = entrants_of([write(folder, {file: code}) / file])
    return tried(entrant.program)


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_java_plays_whatever_its_file_is_called_and_else_gets_its_first_error_whole(tmp_path):
    assert first_move_of(
        tmp_path / "in", "my bot-1.java", b"\xef\xbb\xbf" + BOT.encode("latin-1")
    ) == (1, 2)
    assert [path.name for path in (tmp_path / "in").iterdir()] == ["my bot-1.java"]
    fault = first_move_of(
        tmp_path, "b.java", BOT.replace("in.next", "inn.next").replace("out.", "ou.")
    )
    lines = fault.last_words.splitlines()
    assert lines[:2] == ["b.java:8: error: cannot find symbol", "        inn.nextLine();"]
    assert lines[-1].strip() == "location: class Bot"
    assert fault.last_words.count("error") == 1


@pytest.mark.posix
def test_a_missing_java_or_jdk_is_named(tmp_path, fake_program, monkeypatch):
    monkeypatch.delenv("JAVA_HOME", raising=False)
    assert (
        str(first_move_of(tmp_path, "Bot.JAR", ""))
        == "Java is not installed, or is not on the PATH."
    )
    fake_program("java", 'echo "java $*" >&2')
    assert first_move_of(tmp_path, "Bot.JAR", "").last_words.endswith(f"-jar {tmp_path}/Bot.JAR")
    assert "needs a JDK" in str(first_move_of(tmp_path, "Bot.java", BOT))


@pytest.mark.parametrize(
    ("file", "advice"), [("a.c", "compiled"), ("a.RS", "compiled"), ("a.js", "Node.js")]
)
def test_source_in_another_language_is_told_what_to_do(tmp_path, file, advice):
    assert advice in str(first_move_of(tmp_path, file, "x"))


@pytest.mark.posix
@pytest.mark.parametrize(
    ("ending", "named"), [("kill -SEGV $$", "SIGSEGV"), ("exit 3", "status 3")]
)
def test_a_crash_has_its_signal_or_its_status_named(tmp_path, ending, named):
    assert (
        str(first_move_of(tmp_path, "bot", f"#!/bin/sh\n{ending}\n"))
        == f"The program crashed ({named})."
    )


def test_a_bot_that_never_answers_is_asked_whether_it_flushes(tmp_path, monkeypatch):
    for module in ("rules", "protocol"):
        monkeypatch.setattr(f"tictac_gui.programs.{module}.START_TIME", 0.1)
    (bot,) = checked(
        write(tmp_path, {"bot.py": "while True: input()"}) / "bot.py", move_time=0.1
    ).values()
    assert "flush its output" in card_text(report_on(bot))
