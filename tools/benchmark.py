"""Measure the game. Linux only.

It uses a virtual screen of its own, and needs Xvfb, openbox, xprop and the
Noto fonts, which tests/run installs. levels and coach are about Ultimate, and take much longer.
"""

import argparse
import compileall
import gc
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from itertools import chain, product
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from unittest.mock import patch

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT / "src"))
# ruff: noqa: E402

import stored_games

from tictac_gui import Level, Position, choose_move
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.games import GAMES
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.gui.app import App
from tictac_gui.gui.start import create_root
from tictac_gui.storage.contents import Contents
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.storage.tables import FORMAT_VERSION

# Both programs print a line once their window is fully drawn.
WHEN_PAINTED = """
import tkinter
def mainloop(root):
    while not root.winfo_viewable():
        root.update()
    for _ in range(2):
        root.update()
        root.winfo_pointerx()
    print(flush=True)
    root.tk.mainloop()
tkinter.Tk.mainloop = mainloop
"""
EMPTY_TK = [sys.executable, "-c", WHEN_PAINTED + "tkinter.Tk().mainloop()"]
FIRST_MOVE = """
import random, time
from tictac_gui import Level, Position, choose_move
start = time.perf_counter()
choose_move(Position(), Level.PERFECT, random.Random())
print((time.perf_counter() - start) * 1000)
"""
WITH_FLAGS = "import sys; from tictac_gui.cli import main; main(sys.argv[1:])"
EXPERTS_GAME = """
import random
from tictac_gui import Level, UltimatePosition, choose_move
position, rng = UltimatePosition(), random.Random(0)
while position.legal_moves:
    position = position.play(choose_move(position, Level.PERFECT, rng))
"""
FEW_GAMES = 2000  # of each kind
MANY_GAMES = 20_000
MANY_BOARDS = 500
IDLE_SECONDS = 5
rng = random.Random(0)


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, peak {self.megabytes:.0f} MB"


def play(*arguments, project=PROJECT):
    start = f"__file__ = {str(project / 'play.pyw')!r}; exec(open(__file__).read())"
    return [sys.executable, "-c", WHEN_PAINTED + start, *arguments]


def saved_games(data):
    return data / "tictac-gui/games.sqlite3"


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop():
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-dpi", "96", "-noreset"]
    with running(screen, stdout=subprocess.PIPE) as server:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        with running(["openbox"], stdout=subprocess.DEVNULL):
            time.sleep(1)
            yield


@contextmanager
def launched(command, data):
    """The process, and the milliseconds until its window was mapped, and until it was painted."""
    watch = ["xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW"]
    with running(watch, stdout=subprocess.PIPE) as watcher:
        watcher.stdout.readline()
        start = time.perf_counter()
        environment = os.environ | {"XDG_DATA_HOME": str(data)}
        with running(command, env=environment, stdout=subprocess.PIPE) as process:
            while watcher.stdout.readline().endswith(" 0x0\n"):
                pass
            mapped = since(start)
            process.stdout.readline()
            yield process, mapped, since(start)
    time.sleep(0.1)


@contextmanager
def window(data):
    os.environ["XDG_DATA_HOME"] = str(data)
    app = App(create_root(), SavedWindow(SavedFile()))
    app.root.wait_visibility()
    settle(app)
    gc.freeze()  # as a real start does
    yield app
    gc.unfreeze()
    app.quit()
    app.saved.close()


def since(start):
    return (time.perf_counter() - start) * 1000


def paint(app):
    app.root.update()
    app.root.winfo_pointerx()  # a round trip, so that the X server has drawn it all


def settle(app):
    for _ in range(30):  # as long as a person takes to make a first move
        paint(app)
        time.sleep(0.01)


def megabytes(pid, field):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def cpu_milliseconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def processor_time():
    """All that has passed, and the part that a virtual machine's host kept for others."""
    ticks = list(map(int, Path("/proc/stat").read_text().split()[1:9]))
    return sum(ticks), ticks[-1]


def spread(times):
    return f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms"


def run_measured(code, *arguments, project=PROJECT, data=""):
    """The seconds and the megabytes that a new process takes."""
    report = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    command = [sys.executable, "-c", f"{code}\n{report}", *arguments]
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    start = time.perf_counter()
    output = subprocess.check_output(command, cwd=project / "src", env=environment)
    return Cost(since(start) / 1000, int(output.split()[-1]) / 1024)


@cache
def home_with(folder, count, boards=0):
    """A data folder that has so many games of each kind and boards waiting, and its safety copy."""
    data = folder / f"{count} games and {boards} boards"
    rows = chain.from_iterable(stored_games.rows(game, count) for game in GAMES)
    stored_games.write(saved_games(data), rows, version=FORMAT_VERSION)
    file = SavedFile(str(saved_games(data).parent))
    file.write([Contents(boards=list(stored_games.boards(boards)))], timeout=2, to_both=True)
    file.update_the_safety_copy()
    return data


def cost_of_taking_in(file, how, project, folder):
    """That of a merge into an empty home, or of an upgrade, which a merge of no games sets off."""
    data = Path(tempfile.mkdtemp(dir=folder))
    if how == "Upgrading":
        saved_games(data).parent.mkdir()
        shutil.copy(file, saved_games(data))
        file = stored_games.write(folder / "no games", [], version=1)
    cost = run_measured(WITH_FLAGS, "--merge", file, project=project, data=data)
    shutil.rmtree(data)
    return cost


def report_taking_in(folder, count, revision):
    """Another revision is given only the classic games, in the formats that every release reads."""
    for how, game, version in (
        ("Merging", CLASSIC, 2),
        ("Upgrading", CLASSIC, 1),
        ("Merging", ULTIMATE, FORMAT_VERSION),
        ("Upgrading", ULTIMATE, 3),
    ):
        file = stored_games.write(folder / "file", stored_games.rows(game, count), version)
        projects = {"now": PROJECT}
        if revision and game is CLASSIC:
            projects[revision] = checkout(revision, folder / revision)
        costs = defaultdict(list)
        for _, (name, project) in product(range(3), projects.items()):
            costs[name].append(cost_of_taking_in(file, how, project, folder))
        for name, runs in costs.items():
            best, middle, worst = min(runs), median(runs), max(runs)
            case = f"{how} {count:,} {game.key} games of format {version}, {name}"
            print(f"{case}: {middle} ({best.seconds:.2f} to {worst.seconds:.2f} s)")


def report_storage(folder, revision):
    for count in (FEW_GAMES, MANY_GAMES):
        report_taking_in(folder, count, revision)
    data = home_with(folder, MANY_GAMES)
    for flag in ("--backup", "--export"):
        cost = run_measured(WITH_FLAGS, flag, folder / flag.strip("-"), data=data)
        print(f"{flag}, {MANY_GAMES:,} games of each kind: {cost}")
    report_scores(folder)
    report_long_work(folder)
    report_held_file(folder)


def finish_a_game(app):
    while moves := app.sitting.table.position.legal_moves:
        app.commands.click(rng.choice(moves))


def waits_while(app, is_going_on):
    """How long an event may have to wait: the gaps in a 1 ms timer of our own."""
    gaps = []

    def tick(last):
        gaps.append(since(last))
        if is_going_on():
            app.root.after(1, tick, time.perf_counter())
        else:
            app.root.quit()

    app.root.after(1, tick, time.perf_counter())
    app.root.mainloop()
    return gaps


def report_waits(case, gaps):
    print(f"An event's wait {case}: {spread(gaps)}, worst {max(gaps):.1f} ms")


def report_long_work(folder):
    source = str(saved_games(home_with(folder, MANY_GAMES)))
    with window(folder / "merging") as app, patch("tkinter.filedialog.askopenfilename") as chooser:
        chooser.return_value = source
        app.commands.open.merge()
        paint(app)
        report_waits("during a long merge", waits_while(app, lambda: app.dialogs.is_working))


def report_held_file(folder):
    data = folder / "held"
    with window(data) as app, closing(sqlite3.connect(saved_games(data))) as other:
        other.execute("BEGIN EXCLUSIVE")
        times = time_presses(app, 100)
        print(f"A press while the file is held: {spread(times)}")
        start = time.perf_counter()
        app.quit()
        app.saved.close()
        print(f"Exit while the file is held: {since(start) / 1000:.1f} s")


@cache
def checkout(revision, folder):
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", revision], cwd=PROJECT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    compileall.compile_dir(folder / "src", quiet=1)
    return folder


def report_launch(folder, rounds, revision):
    samples, other = defaultdict(list), revision and checkout(revision, folder / revision)
    for number in range(rounds + 1):
        cases = [
            ("empty Tk window", EMPTY_TK, folder / "usual"),
            ("first start", play(), folder / f"first {number}"),
            ("later start", play(), folder / "usual"),
            ("many games stored", play(), home_with(folder, MANY_GAMES)),
            ("500 boards waiting", play(), home_with(folder, 0, MANY_BOARDS)),
            ("with a flag, in Russian", play("--language", "ru"), folder / "usual"),
            ("with a flag, in Japanese", play("--language", "ja"), folder / "usual"),
        ]
        if other:
            cases += [
                (f"first start of {revision}", play(project=other), folder / f"other {number}"),
                (f"later start of {revision}", play(project=other), folder / "other usual"),
            ]
        for name, command, data in rng.sample(cases, len(cases)):
            with launched(command, data) as (process, mapped, painted):
                time.sleep(0.4)
                if number:  # the first round warms the caches
                    samples[name].append((mapped, painted, megabytes(process.pid, "VmHWM")))
    medians = {name: list(map(median, zip(*samples[name], strict=True))) for name, _, _ in cases}
    for name, figures in medians.items():
        labels = "mapped {:.0f} ms", "painted {:.0f} ms", "peak memory {:.1f} MB"
        parts = zip(labels, figures, medians["empty Tk window"], strict=True)
        print(
            f"Launch, {name}:",
            ", ".join(
                f"{label.format(figure)} ({figure / base:.2f}x)" for label, figure, base in parts
            ),
        )


def time_presses(app, count):
    """The milliseconds until each of so many random moves is saved and painted."""
    times = []
    while len(times) < count:
        square = rng.choice(app.sitting.table.position.legal_moves)
        start = time.perf_counter()
        app.commands.click(square)
        paint(app)
        times.append(since(start))
        assert app.sitting.table.position.at(square), "the press was not played"
        if app.sitting.table.is_over:
            app.dialogs.act(app.sitting.new_game)
            paint(app)
    return times


def report_presses(folder, game, stored, *, full_screen=False, boards=0):
    with window(home_with(folder, stored, boards)) as app:
        app.frame.set_full_screen(full_screen)
        app.dialogs.act(partial(app.sitting.seats.switch_to, game))
        settle(app)
        before = processor_time()
        times = time_presses(app, 2000)
        passed, stolen = (now - then for now, then in zip(processor_time(), before, strict=True))
        assert not app.saved.notice, "the presses were not saved"
        app.dialogs.act(partial(app.sitting.seats.switch_to, CLASSIC))
        paint(app)
    size = "full screen" if full_screen else "usual size"
    case = f"{game.key}, {stored:,} of each stored, {boards} boards waiting, {size}"
    print(f"A press, {case}: {spread(times)}, {stolen / passed:.1%} of CPU stolen")


def report_thinking(folder):
    with window(folder / "thinking") as app:
        sitting = app.sitting
        sitting.seats.switch_to(ULTIMATE)
        app.dialogs.act(partial(sitting.seats.face, ULTIMATE.opponents[-1]))
        settle(app)
        gaps = []
        while sitting.table.position.legal_moves:
            app.commands.run(app.commands.hint)
            gaps += waits_while(app, lambda: not sitting.thoughts.hint)
            app.commands.click(sitting.thoughts.hint.square)
            gaps += waits_while(app, lambda: sitting.table.is_computers_turn)
        report_waits("while level 10 or Hint thinks", gaps)
        app.commands.run(app.commands.review)
        paint(app)
        review = app.dialogs.current.review
        report_waits(
            "while Review fills in", waits_while(app, lambda: not review.verdicts.is_whole)
        )
    print(f"A game of level 10 against itself: {run_measured(EXPERTS_GAME)}")


def in_a_new_process(code):
    command = [sys.executable, "-c", code]
    return median(float(subprocess.check_output(command, cwd=PROJECT / "src")) for _ in range(9))


def report_computer():
    choose_move(Position(), Level.PERFECT, rng)
    later = []
    for _ in range(2000):
        position = Position()
        while not position.outcome:
            start = time.perf_counter()
            choose_move(position, Level.PERFECT, rng)
            later.append(since(start))
            position = position.play(rng.choice(position.legal_moves))
    print(f"Computer's first move: median {in_a_new_process(FIRST_MOVE):.0f} ms")
    print(f"Computer's later moves: 99th percentile {quantiles(later, n=100)[-1]:.2f} ms")


def report_scores(folder):
    times = []
    with window(home_with(folder, MANY_GAMES)) as app:
        for _ in range(9):
            start = time.perf_counter()
            app.root.event_generate("<Control-t>")
            app.dialogs.current.wait_visibility()
            paint(app)
            times.append(since(start))
            app.dialogs.current.close()
            paint(app)
    print(f"Opening Scores: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def report_idle(folder):
    with launched(play(), folder / "usual") as (process, _, _):
        time.sleep(1)
        before = cpu_milliseconds(process.pid)
        time.sleep(IDLE_SECONDS)
        print(
            f"CPU in {IDLE_SECONDS} idle seconds: {cpu_milliseconds(process.pid) - before:.1f} ms"
        )


def report_long_sitting(folder, games):
    def widgets(widget):
        return 1 + sum(map(widgets, widget.children.values()))

    with window(folder / "long") as app:
        for number in range(1, games + 1):
            finish_a_game(app)
            paint(app)
            app.root.event_generate("<F2>")
            if number in (games // 100, games // 10, games // 2, games):
                memory = megabytes(os.getpid(), "VmRSS")
                print(f"After {number:,} games: {memory:.1f} MB, {widgets(app.root)} widgets")


def report_play(folder, games):
    report_long_sitting(folder, games)  # first, while there is no freed memory to reuse
    report_thinking(folder)  # and while the garbage collector has no stored games to go through
    for game in GAMES:
        report_presses(folder, game, FEW_GAMES)
        report_presses(folder, game, FEW_GAMES, boards=MANY_BOARDS)
        report_presses(folder, game, MANY_GAMES)
        report_presses(folder, game, MANY_GAMES, full_screen=True)
    report_computer()
    report_idle(folder)


def report_programs(folder, revision):
    other = [checkout(revision, folder / revision)] if revision else []
    subprocess.run([sys.executable, PROJECT / "tools/time_a_class.py", *other], check=True)


def run_tool(name):
    subprocess.run([sys.executable, PROJECT / "tools/ultimate" / name], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["play", "launch", "storage", "programs"])
    parser.add_argument("--rounds", type=int, default=41, help="launches of each kind")
    parser.add_argument("--games", type=int, default=3000, help="games in the long sitting")
    parser.add_argument("--against", metavar="REVISION", help="also measure that commit")
    options = parser.parse_args()
    compileall.compile_dir(PROJECT / "src", quiet=1)  # as any first start would
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        reports = {
            "play": partial(report_play, folder, options.games),
            "launch": partial(report_launch, folder, options.rounds, options.against),
            "storage": partial(report_storage, folder, options.against),
            "programs": partial(report_programs, folder, options.against),
            "levels": partial(run_tool, "match.py"),
            "coach": partial(run_tool, "coaching.py"),
        }
        if not set(options.parts) <= set(reports):
            parser.error(f"the parts are {', '.join(reports)}")
        stack.enter_context(desktop())
        for part in options.parts:
            reports[part]()


if __name__ == "__main__":
    main()
