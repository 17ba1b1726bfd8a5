"""Time checks and tournaments of a class, on Linux. `benchmark.py programs` runs this.

Another copy of the project may be named, whose tournament of random players is timed in turn.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

PROJECT = Path(__file__).resolve().parent.parent
EXAMPLES = PROJECT / "examples/players"
PLAIN_MINIMAX = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def worth(board, place, me, other):
    board = board[:place] + [me] + board[place + 1 :]
    if any(board[a] == board[b] == board[c] == me for a, b, c in LINES):
        return 1
    free = [place for place in range(9) if board[place] == "."]
    return -max((worth(board, reply, other, me) for reply in free), default=0)

def my_move(position):
    board = list(position.text)
    me, other = ("x", "o") if position.turn.name == "X" else ("o", "x")
    free = [place for place in range(9) if board[place] == "."]
    return divmod(max(free, key=lambda place: worth(board, place, me, other)), 3)
"""
ASK_EACH_ONCE = """
import runpy, sys
from functools import cache
sys.path.insert(0, sys.argv[1])
from tictac_gui import Position, Side
my_move = runpy.run_path(sys.argv[2])["my_move"]

@cache
def go_on(position, side):
    if not position.outcome:
        for move in [my_move(position)] if position.turn is side else position.legal_moves:
            go_on(position.play(move), side)

for side in Side:
    go_on(Position(), side)
"""


def megabytes(pid):
    """Of a process and all below it, with what they share counted once."""
    try:
        own = Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = [child for each in lists for child in each.read_text().split()]
    except (OSError, IndexError):  # it has just ended
        return 0
    return int(own) / 1024 + sum(map(megabytes, children))


def cost(*arguments):
    """The seconds and the most megabytes of a run of Python."""
    start = time.perf_counter()
    peak = 0
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.returncode is None:
            peak = max(peak, megabytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
    assert process.returncode in (0, 1)  # 1 says that a check was failed
    return time.perf_counter() - start, peak


def spread(figures, unit):
    return f"{median(figures):.2f} {unit} ({min(figures):.2f} to {max(figures):.2f})"


def class_of(folder, files):
    folder.mkdir()
    for number, file in enumerate(files):
        shutil.copy(file, folder / f"{number}.py")
    return folder


def report_random_players(folder, other):
    hand_ins = class_of(folder / "random", [EXAMPLES / "lucky.py"] * 30)
    costs = []
    ratios = []
    for _ in range(5):
        costs.append(cost(PROJECT / "play.pyw", "--tournament", hand_ins))
        if other:
            ratios.append(costs[-1][0] / cost(other / "play.pyw", "--tournament", hand_ins)[0])
    seconds, peaks = zip(*costs, strict=True)
    print(f"A tournament of 30 random players: {spread(seconds, 's')}, {max(peaks):.0f} MB")
    if other:
        print(f"  beside {other.name}: {spread(ratios, 'times')}")


def report_minimaxes(folder):
    (minimax := folder / "plain.py").write_text(PLAIN_MINIMAX)
    once = []
    ratios = []
    for _ in range(5):
        once.append(cost("-c", ASK_EACH_ONCE, PROJECT / "src", minimax)[0])
        ratios.append(cost(PROJECT / "play.pyw", "--check", minimax)[0] / once[-1])
    print(f"Asking a plain minimax each position once: {spread(once, 's')}")
    print(f"  its check: {spread(ratios, 'times')}")

    files = [minimax, EXAMPLES / "lucky.py", EXAMPLES / "blocker.py"] * 10
    hand_ins = class_of(folder / "mixed", files)
    for flag in ("--check", "--tournament"):
        seconds, peak = cost(PROJECT / "play.pyw", flag, hand_ins)
        print(f"{flag} of 30, a third of them plain minimaxes: {seconds:.0f} s, {peak:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        report_random_players(Path(scratch), Path(sys.argv[1]) if sys.argv[1:] else None)
        report_minimaxes(Path(scratch))
