"""Send the game seeded random clicks and keys, under openbox on a screen of its own. Linux only.

It fails on an error in a callback, and on a move that nobody made. Then it leaves the gestures in a
file, which --replay sends again. Run it with .venv/bin/python, after tests/run.
"""

import argparse
import json
import os
import random
import sys
import tempfile
import time
import traceback
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(PROJECT / "src"), str(PROJECT / "tests/support")]

# ruff: noqa: E402
from benchmark import desktop

from hands import Hands
from screen import Local
from tictac_gui.gui.app import App
from tictac_gui.gui.start import create_root
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow

MOVE_KEYS = [*"123456789qweasdzxcuiojklm"]
OTHER_KEYS = "Return space Escape Tab Up Down Left Right Home End Prior Next BackSpace Delete y n"
OTHER_KEYS += " F1 F2 F3 F4 ctrl+z ctrl+y ctrl+e ctrl+l ctrl+p ctrl+t ctrl+c ctrl+v ctrl+q"
OTHER_KEYS += " alt+g alt+m alt+o alt+v"


def next_gesture(hands, rng):
    """Most are aimed at a control, and the rest anywhere in the front window."""
    window = hands.window
    kind = rng.choices(["control", "anywhere", "move", "key", "wheel", "wait"], [9, 3, 9, 4, 1, 1])[
        0
    ]
    if kind in ("move", "key"):
        return ["key", rng.choice(MOVE_KEYS if kind == "move" else OTHER_KEYS.split())]
    if kind == "wait":
        return ["wait", 0.6]
    controls = hands.controls() if kind != "anywhere" else []
    x, y, width, height = window.box(rng.choice(controls or [hands.front()]))
    point = [x + rng.randrange(width), y + rng.randrange(height)]
    if kind == "wheel":
        return ["click", point, 1, rng.choice([4, 5])]
    return ["click", point, rng.choice([1, 1, 2]), 1]


def make(hands, gesture):
    kind, *details = gesture
    if kind == "wait":
        until = time.monotonic() + details[0]
        hands.window.wait(lambda: time.monotonic() > until)
    else:
        getattr(hands, kind)(*details)


def open_game(home, patch, seed):
    """Its file choosers answer at once: with the example players, or with a file in `home`."""
    os.environ |= {"XDG_DATA_HOME": home, "GTK_THEME": "Adwaita", "LANG": "C.UTF-8"}
    players = PROJECT / "examples"
    answers = {
        "asksaveasfilename": lambda **asked: f"{home}/file{asked['defaultextension']}",
        "askopenfilename": lambda **_: f"{home}/file.sqlite3",
        "askopenfilenames": lambda **_: [str(players / "my_player.py")],
        "askdirectory": lambda **_: str(players),
    }
    for chooser, answer in answers.items():
        patch.setattr(f"tkinter.filedialog.{chooser}", answer)
    window = Local(App(create_root(), SavedWindow(SavedFile())))
    window.errors = []
    patch.setattr("sys.__excepthook__", lambda _kind, error, _trace: window.errors.append(error))
    window.app.sitting.rng.seed(seed)
    return Hands(window, patch)


def gestures_for(hands, options):
    if options.replay:
        yield from json.loads(options.replay.read_text())["gestures"]
        return
    rng = random.Random(options.seed)
    deadline = time.monotonic() + 60 * options.minutes
    while time.monotonic() < deadline:
        yield next_gesture(hands, rng)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--replay", type=Path, metavar="FILE")
    options = parser.parse_args()
    seed = json.loads(options.replay.read_text())["seed"] if options.replay else options.seed

    made = []
    with desktop(), tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        hands = open_game(home, patch, seed)
        try:
            for gesture in gestures_for(hands, options):
                made.append(gesture)
                make(hands, gesture)
        except AssertionError as failure:
            for error in [*hands.window.errors, failure]:
                traceback.print_exception(error)
            record = Path(tempfile.gettempdir(), f"random-input-{seed}.json")
            record.write_text(json.dumps({"seed": seed, "gestures": made}))
            print(f"Gesture {len(made)} failed: {made[-1]}. To see it again: --replay {record}")
            status = 1
        else:
            print(f"{len(made):,} gestures, and no fault.")
            status = 0
        hands.window.quit()
        sys.stdout.flush()
    os._exit(status)  # Tk would end the process itself, now that its screen has gone


if __name__ == "__main__":
    main()
