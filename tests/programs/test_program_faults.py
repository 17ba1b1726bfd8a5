"""A fault costs its maker one game, and nobody else anything."""

import sys
import time

import pytest

from hand_ins import (
    FIRST,
    LAST,
    PROTOCOL_BOT,
    bars,
    cells,
    games_of,
    hand_in,
    played,
    player,
    standing,
)
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE

# Each is sound as X, where the number of empty squares is odd, and fails at its second move as O.
WHEN = "if len(position.legal_moves) == 6:\n    {}\n" + FIRST
FAULTS = {
    "raises": ("[][3]", "IndexError: list index out of range"),
    "taken": ("return 0, 0", "The answer (0, 0) is not a legal move here."),
    "outside": ("return -1, 3", "The answer (-1, 3) is not a legal move here."),
    "nothing": ("return", "The answer None is not a row and a column."),
    "text": ("return '22'", "The answer '22' is not a row and a column."),
    "asks": ("input('Row? ')", "The program called input(), but nobody can type to it."),
    "exits": ("exit(3)", "The program ended without an answer."),
    "recurs": ("f = lambda: f(); f()", "RecursionError: maximum recursion depth exceeded"),
    "interrupts": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "library": ("import json; json.loads('')", "json.decoder.JSONDecodeError: Expecting value"),
}


@pytest.fixture(scope="module", autouse=True)
def short_checks():
    """These tests are about the games, so the check before them need not go far."""
    with pytest.MonkeyPatch.context() as patch:
        for limit in ("LONGEST_CHECK", "LONGEST_CHECK_ANEW"):
            patch.setattr(f"tictac_gui.programs.every_line.{limit}", 0)
        yield


@pytest.fixture(scope="module")
def faulty_class(tmp_path_factory):
    bodies = {name: WHEN.format(code) for name, (code, _) in FAULTS.items()}
    return played(hand_in(tmp_path_factory.mktemp("class"), sound=FIRST, **bodies))


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_reported_once_with_its_position_and_the_pupils_own_line(faulty_class, name):
    code, error = FAULTS[name]
    faulty = standing(faulty_class, name)
    assert faulty.counts == [10, 0, 10, 10]
    ((simplest, games),) = faulty.forfeits()
    assert (games, simplest.played.squares) == (10, ((0, 0), (0, 1), (0, 2)))
    place, source, said = simplest.played.fault.lines()
    assert (place, source) == (f"{name}.py, line 3", code)
    assert said.startswith(error)
    assert standing(faulty_class, "sound").forfeits() == []


def test_a_program_that_dies_starts_again_for_its_next_game(tmp_path):
    dies = WHEN.format("import os; os._exit(0)")
    assert cells(played(hand_in(tmp_path, dies=dies, sound=FIRST), games=4)) == [
        ["1", "dies", "2", "2", "0", "2", "2", "no"],
        ["1", "sound", "2", "2", "0", "2", "0", "no"],
    ]


def test_after_three_overruns_a_player_is_withdrawn_and_its_games_are_struck(tmp_path):
    loop = WHEN.format("while True: pass")
    tournament = played(
        hand_in(tmp_path, loops=loop, ada=FIRST, ben=FIRST), games=40, move_time=0.2
    )
    assert [row[1:3] for row in cells(tournament)] == [["ada", "20"], ["ben", "20"]]
    ((simplest, games),) = standing(tournament, "loops").forfeits()
    assert games == 3
    assert simplest.played.fault.lines() == [
        "loops.py, line 3",
        "while True: pass",
        "No answer came within 0.2 s. You can allow more with --move-time.",
    ]


def test_a_busy_computer_gives_an_honest_program_more_time(tmp_path, monkeypatch):
    monkeypatch.setattr("tictac_gui.programs.child.share_of_a_core", _a_twentieth_of_a_core)
    once = repr(str(tmp_path / ".once"))
    slow = f"import os, time\nif not os.path.exists({once}):\n"
    slow += f"    os.mkdir({once}); time.sleep(0.6)\n{FIRST}"
    tournament = played(hand_in(tmp_path, slow=slow, sound=FIRST), move_time=0.2)
    assert len(cells(tournament)) == 2


def _a_twentieth_of_a_core(seconds):
    time.sleep(seconds)
    return 0.05


@pytest.mark.skipif(sys.platform != "linux", reason="others do not always enforce the limit")
def test_runaway_memory_is_a_fault(tmp_path):
    greedy = WHEN.format("bytearray(3 * 1024**3)")
    ((game, _),) = standing(
        played(hand_in(tmp_path, greedy=greedy, sound=FIRST)), "greedy"
    ).forfeits()
    assert game.played.fault.in_one_line() == "greedy.py, line 3: The program ran out of memory."


def test_what_is_printed_is_kept_up_to_a_cap_and_is_never_a_move(tmp_path):
    chatty = """
        import os, sys
        print("2 2")
        os.write(1, b'{"square": [2, 2]}\\n')
        if len(position.legal_moves) == 9:
            print("flood" * 1_000_000)
        return list(position.legal_moves[0])
    """
    chatty = standing(played(hand_in(tmp_path, chatty=chatty, sound=FIRST)), "chatty")
    assert [squares[:3] for squares in games_of(chatty)] == [((0, 0), (0, 1), (0, 2))] * 2
    assert str(chatty.entrant.printed).startswith('2 2\n{"square"')
    assert len(str(chatty.entrant.printed)) < 100_000


def test_who_cannot_make_a_first_move_gives_nobody_points(tmp_path):
    hand_in(tmp_path, first=FIRST, last=LAST, mute="pass")
    (tmp_path / "typo.py").write_text("\ndef my_move(position)\n    pass\n")
    (tmp_path / "needs.py").write_text("import no_such_thing\n" + player(FIRST))
    tournament = played(tmp_path)
    assert [row[1:3] for row in cells(tournament)] == [["first", "1"], ["last", "1"]]
    assert sorted(fault.in_one_line() for fault in bars(tournament).values()) == [
        "mute.py, line 2: The answer None is not a row and a column.",
        "needs.py, line 1: ModuleNotFoundError: No module named 'no_such_thing'",
        "typo.py, line 2: SyntaxError: expected ':'",
    ]


def test_a_protocol_program_is_told_the_last_move_and_its_faults_are_its_own(tmp_path):
    (tmp_path / "bot.py").write_text(PROTOCOL_BOT)
    (tmp_path / "tired.py").write_text(PROTOCOL_BOT + "    1 / (len(legal) > 7)\n")
    tournament = played(tmp_path / "bot.py", tmp_path / "tired.py")
    bot, tired = tournament.standings.values()
    assert (bot.counts, tired.counts) == ([2, 0, 0, 0], [0, 0, 2, 2])
    assert {"after -1 -1", "after 0 1"} <= set(str(bot.entrant.printed).splitlines())
    assert tired.forfeits()[0].simplest.played.fault.lines()[-1] == (
        "tired.py, line 8: ZeroDivisionError: division by zero"
    )


@pytest.mark.posix
def test_a_script_plays_though_it_has_lost_its_permission_to_run(tmp_path):
    script = tmp_path / "shell bot"
    script.write_text(
        "#!/bin/sh\nwhile read last; do read count\n"
        'while [ "$count" -gt 0 ]; do read move; count=$((count - 1)); done; echo "$move"; done\n'
    )
    bot = standing(played(script, "1", game=ULTIMATE), "shell bot")
    assert (len(bot.meetings), bot.forfeits()) == (2, [])
