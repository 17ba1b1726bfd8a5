"""The command line. Tk is imported only when a window is wanted."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence

from . import __version__

INTERRUPTED = 130  # what a shell reports for Ctrl-C

NO_TK = """\
This Python has no Tk, which the window needs ({error}).
Install it, then start the game again:
  Debian, Ubuntu   sudo apt install python3-tk
  Fedora           sudo dnf install python3-tkinter
  Homebrew         brew install python-tk
  Windows          run Python's installer again and tick "tcl/tk and IDLE"
"""
NO_DISPLAY = """\
The window cannot be opened: {error}.
Start the game from a desktop, or connect with "ssh -X".
"""


def main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac-gui`, and return its exit status."""
    _parser("tictac-gui").parse_args(argv)
    try:
        return _open_window()
    except KeyboardInterrupt:
        return INTERRUPTED


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=program, description="Play tic-tac-toe.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _fail(message: str) -> int:
    print(message.rstrip(), file=sys.stderr)
    return 1


def _open_window() -> int:
    try:
        from .gui import start
    except ImportError as error:
        return _fail(NO_TK.format(error=error))
    try:
        root = start.create_root()
    except start.NoDisplay as error:
        return _fail(NO_DISPLAY.format(error=error))
    return start.run(root)
