"""The command line. Tk is imported only when a window is wanted."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing

from . import __version__
from .console import play_sitting, standings_text
from .opponent import Level
from .saver import Saver
from .store import Store, Unavailable
from .terminal import StandardTerminal

INTERRUPTED = 130  # what a shell reports for Ctrl-C

NO_TK = """\
This Python has no Tk, which the window needs ({error}).
Install it, then start the game again (or play without it, with --console):
  Debian, Ubuntu   sudo apt install python3-tk
  Fedora           sudo dnf install python3-tkinter
  Homebrew         brew install python-tk
  Windows          run Python's installer again and tick "tcl/tk and IDLE"
"""
NO_DISPLAY = """\
The window cannot be opened: {error}.
Start the game from a desktop, or play in this terminal with --console.
"""


def main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac-gui`, and return its exit status."""
    return _run(_parser("tictac-gui"), argv)


def console_main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac`, which is `tictac-gui --console`."""
    parser = _parser("tictac")
    parser.set_defaults(action=_play_in_console)
    return _run(parser, argv)


def _run(parser: argparse.ArgumentParser, argv: Sequence[str] | None) -> int:
    options = parser.parse_args(argv)
    try:
        return int(options.action(options))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if sys.stdout:  # or Python fails again as it flushes on the way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if isinstance(error, BrokenPipeError) else _fail(f"{parser.prog}: {error}")


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=program, description="Play tic-tac-toe.")
    actions = parser.add_mutually_exclusive_group()
    for flag, action, explanation in (
        ("--console", _play_in_console, "play in the terminal instead of a window"),
        ("--scores", _print_scores, "print the standings: name, wins, draws, losses"),
    ):
        actions.add_argument(
            flag, dest="action", action="store_const", const=action, help=explanation
        )
    parser.set_defaults(action=_open_window)
    parser.add_argument(
        "--computer",
        type=str.lower,
        choices=[level.value for level in Level],
        help="play against the computer, which is player 2",
    )
    parser.add_argument(
        "--no-save", action="store_true", help="neither read nor write the saved games"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _saver(options: argparse.Namespace) -> Saver:
    return Saver(None if options.no_save else Store())


def _level(options: argparse.Namespace) -> Level | None:
    return Level(options.computer) if options.computer else None


def _fail(message: str) -> int:
    print(message.rstrip(), file=sys.stderr)
    return 1


def _play_in_console(options: argparse.Namespace) -> int:
    with closing(_saver(options)) as saver:
        play_sitting(StandardTerminal(), saver, _level(options))
    return 0


def _print_scores(options: argparse.Namespace) -> int:
    saver = _saver(options)
    try:
        standings = saver.scores().standings
    except Unavailable as error:
        return _fail(f"There are no scores to show: {error}.")
    StandardTerminal().say(f"{saver.notice}\n{standings_text(standings)}".lstrip())
    return 0


def _open_window(options: argparse.Namespace) -> int:
    try:
        from .gui import start
    except ImportError as error:
        return _fail(NO_TK.format(error=error))
    try:
        root = start.create_root()
    except start.NoDisplay as error:
        return _fail(NO_DISPLAY.format(error=error))
    with closing(_saver(options)) as saver:
        return start.run(root, saver, _level(options))
