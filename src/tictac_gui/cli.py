"""The command line. Each action imports what it needs, so that none waits for another's code."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import NamedTuple

from . import __version__
from .engine.opponents import Level
from .play.terminal import StandardTerminal
from .storage.background import Saver
from .storage.file import Store, Unavailable

INTERRUPTED = 130  # what a shell reports for Ctrl-C

NO_TK = """\
This Python has no Tk, which the window needs ({error}).
Install it and start the game again, or play in this terminal with --console.
  Debian, Ubuntu   sudo apt install python3-tk
  Fedora           sudo dnf install python3-tkinter
  Homebrew         brew install python-tk
  Windows          run Python's installer again and tick "tcl/tk and IDLE"
"""
NO_DISPLAY = """\
The window cannot be opened: {error}.
Start the game from a desktop, or play in this terminal with --console.
"""


class _Options(NamedTuple):
    action: Callable[[_Options], int]
    computer: Level | None = None
    no_save: bool = False

    def saver(self) -> Saver:
        return Saver(None if self.no_save else Store())


def main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac-gui`, and return its exit status."""
    return _run("tictac-gui", _open_window, argv)


def console_main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac`, which is `tictac-gui --console`."""
    return _run("tictac", _play_in_console, argv)


def _run(program: str, default: Callable[[_Options], int], argv: Sequence[str] | None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    try:
        options = _parse(program, default, argv) if argv else _Options(default)
        return options.action(options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_unwritable_output()
        return 0 if isinstance(error, BrokenPipeError) else _fail(f"{program}: {error}")


def _parse(program: str, default: Callable[[_Options], int], argv: Sequence[str]) -> _Options:
    import argparse

    parser = argparse.ArgumentParser(
        prog=program, description="Play tic-tac-toe.", allow_abbrev=False
    )
    actions = parser.add_mutually_exclusive_group()
    for flag, action, words in (
        ("--console", _play_in_console, "play in the terminal instead of a window"),
        ("--scores", _print_scores, "print the standings: name, wins, draws, losses"),
        ("--install-launcher", _install_launcher, "add the game to the applications menu (Linux)"),
        ("--remove-launcher", _remove_launcher, "take it out of the applications menu"),
    ):
        actions.add_argument(flag, dest="action", action="store_const", const=action, help=words)
    parser.add_argument(
        "--computer",
        type=str.lower,
        choices=[level.value for level in Level],
        help="play against the computer, which is player 2",
    )
    parser.add_argument("--no-save", action="store_true", help="read and write no saved games")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    given = parser.parse_args(argv)
    computer = Level(given.computer) if given.computer else None
    return _Options(given.action or default, computer, given.no_save)


def _open_window(options: _Options) -> int:
    try:
        from .gui import start
    except ImportError as error:
        if (error.name or "").startswith("tictac_gui"):
            raise
        return _fail(NO_TK.format(error=error))
    try:
        root = start.create_root()
    except start.NoDisplay as error:
        return _fail(NO_DISPLAY.format(error=error))
    with closing(options.saver()) as saver:
        return start.run(root, saver, options.computer)


def _play_in_console(options: _Options) -> int:
    from .console import play_sitting

    with closing(options.saver()) as saver:
        play_sitting(StandardTerminal(), saver, options.computer)
    return 0


def _print_scores(options: _Options) -> int:
    from .console import standings_text

    saver = options.saver()
    try:
        standings = saver.scores().standings
    except Unavailable as error:
        return _fail(f"There are no scores to show: {error}.")
    return _succeed(f"{saver.notice}\n{standings_text(standings)}".lstrip())


def _install_launcher(_options: _Options) -> int:
    from .system.launcher import install

    return _succeed(f"Tic-Tac-Toe is in the applications menu: {install()}")


def _remove_launcher(_options: _Options) -> int:
    from .system.launcher import remove

    return _succeed("The launcher is removed." if remove() else "There was no launcher to remove.")


def _succeed(message: str) -> int:
    StandardTerminal().say(message)
    return 0


def _fail(message: str) -> int:
    print(message.rstrip(), file=sys.stderr)
    return 1


def _drop_unwritable_output() -> None:
    """Python flushes on its way out, and would complain of the same fault again."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
