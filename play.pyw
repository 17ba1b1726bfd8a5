"""Start the game from this folder, with nothing installed. The zipapp starts from this file too.

It must be able to say what is wrong on any Python, and without the package. It has no "#!" line,
which would let the launcher of Windows find the Store's stub on the path in place of Python.
"""

import os
import sys

TITLE = "Tic-Tac-Toe"
TOO_OLD = (
    "Tic-Tac-Toe needs Python 3.10 or later, and this is Python {0}.{1}.\n"
    "Get a newer one from https://www.python.org/downloads/"
)
ALONE = (
    "play.pyw cannot find the game's src folder beside it.\n"
    "Put it back in the folder that it came from, and make a shortcut to it instead."
)


def fail(message):
    if sys.stderr:
        sys.stderr.write(message + "\n")
    if not (sys.stderr and sys.stderr.isatty()):
        alert(message)
    return 1


def alert(message):
    try:
        from tkinter import messagebox

        messagebox.showerror(TITLE, message)
    except Exception:  # there is no Tk, or no display, and nothing more to try
        pass


def start():
    if sys.version_info < (3, 10):  # noqa: UP036
        return fail(TOO_OLD.format(*sys.version_info))
    sys.path.insert(0, os.path.join(os.path.dirname(os.path.realpath(__file__)), "src"))
    try:
        from tictac_gui.cli import main
    except ImportError:
        return fail(ALONE)
    return main()


if __name__ == "__main__":
    try:
        sys.exit(start())
    except KeyboardInterrupt:
        sys.exit(130)
