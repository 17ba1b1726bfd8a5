"""Programs as pupils write them, and tournaments among them."""

import os
import sys
from textwrap import dedent, indent

from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.programs.finding import find_programs
from tictac_gui.programs.tournament import Rules, Tournament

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


def start(*entries, game=CLASSIC, games=2, move_time=5, seed="1"):
    programs = find_programs([str(entry) for entry in entries], game)
    tournament = Tournament(programs, Rules(game, games, move_time, seed))
    tournament.start()
    return tournament


def played(*entries, **rules):
    tournament = start(*entries, **rules)
    try:
        assert tournament.wait(90)
    finally:
        tournament.stop()
    return tournament


def entrant(tournament, name):
    return next(each for each in tournament.entrants if each.name == name)


def cells(tournament):
    return [line.cells() for line in tournament.table()]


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
