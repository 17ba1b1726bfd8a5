"""Programs as pupils write them, and checks and tournaments of them."""

import os
import sys
from textwrap import dedent, indent

from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.history import History
from tictac_gui.programs import tables
from tictac_gui.programs.adapters import adapter_in
from tictac_gui.programs.checking import Checking
from tictac_gui.programs.child import Printed
from tictac_gui.programs.entrants import Entrant
from tictac_gui.programs.faults import Fault
from tictac_gui.programs.finding import find_programs
from tictac_gui.programs.protocol import runner_for
from tictac_gui.programs.rules import Rules
from tictac_gui.programs.tournament import Tournament

FIRST = "return position.legal_moves[0]"
LAST = "return position.legal_moves[-1]"
CHANCE = "import random\nreturn random.choice(position.legal_moves)"
# CodinGame's protocol, with the first square in reading order for an answer.
PROTOCOL_BOT = """
import sys
while True:
    last = input()
    legal = sorted(input() for _ in range(int(input())))
    print("after", last, file=sys.stderr)
    print(legal[0], "a message")
"""


def player(body):
    """A file whose `my_move` has that body, from its second line."""
    return "def my_move(position):\n" + indent(dedent(body).strip("\n"), "    ") + "\n"


def hand_in(folder, **bodies):
    folder.mkdir(exist_ok=True)
    for name, body in bodies.items():
        (folder / f"{name}.py").write_text(player(body), encoding="utf-8")
    return folder


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def entrants_of(entries, game=CLASSIC, adapter=None):
    programs = find_programs(list(map(str, entries)), game, adapter and adapter_in(str(adapter)))
    return [Entrant(program, game) for program in programs]


def start(*entries, game=CLASSIC, games=2, move_time=5, seed="1", adapter=None):
    rules = Rules(game, games, move_time, seed)
    tournament = Tournament(entrants_of(entries, game, adapter), rules, checks_first=True)
    tournament.start()
    return tournament


def to_the_end(work):
    try:
        assert work.wait(150)
    finally:
        work.stop()
    return work


def played(*entries, **rules):
    return to_the_end(start(*entries, **rules))


def checked(*entries, game=CLASSIC, move_time=5, adapter=None, is_full=True):
    """The entrants with their cards, by name."""
    rules = Rules(game, move_time=move_time)
    checking = Checking(entrants_of(entries, game, adapter), rules, is_full=is_full)
    checking.start()
    return {each.name: each for each in to_the_end(checking).entrants}


def verdicts(entrant):
    return " ".join(cell or "-" for cell in tables.check_cells(entrant, CLASSIC))


def standing(tournament, name):
    return next(each for each in tournament.standings.values() if each.entrant.name == name)


def bars(tournament):
    """Why those who could not play could not."""
    faults = {each.name: each.fault_that_bars_it for each in tournament.entrants}
    return {name: fault for name, fault in faults.items() if fault}


def cells(tournament):
    return [tables.standing_cells(line) for line in tournament.table() if line.rank]


def games_of(standing):
    return [meeting.played.squares for meeting in standing.meetings]


def tried(program, game=CLASSIC):
    """Its first move as X, or the fault that it has in place of one."""
    runner = runner_for(program, Rules(game, move_time=20), Printed())
    try:
        return runner.move(History(game.start()), "").square
    except Fault as fault:
        return fault
    finally:
        runner.retire()


def spawner(notes):
    """A body that starts a process which would sleep on, notes both numbers, and never answers."""
    return f"""
        import os, subprocess, sys, time
        sleep = [sys.executable, "-c", "import time; time.sleep(600)"]
        grandchild = subprocess.Popen(sleep, start_new_session=sys.platform == "linux")
        with open({str(notes)!r} + ".new", "w") as file:
            print(os.getpid(), grandchild.pid, file=file)
        os.replace(file.name, {str(notes)!r})
        while True:
            time.sleep(0.01)
    """


def still_running(notes):
    """Those of the noted processes."""
    return [number for number in map(int, notes.read_text().split()) if _is_running(number)]


def _is_running(number):
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        handle = kernel.OpenProcess(0x100000, False, number)  # the right to wait for it
        is_running = bool(handle) and kernel.WaitForSingleObject(handle, 0) != 0
        kernel.CloseHandle(handle)
        return is_running
    try:
        os.kill(number, 0)
    except ProcessLookupError:
        return False
    return True
