"""The command line's flags."""

from collections.abc import Sequence
from types import SimpleNamespace

from . import __version__
from .engine.games import Game
from .engine.rules import Level

# The best level is called Expert in Ultimate.
_SYNONYMS = {"comma": ",", "semicolon": ";", "expert": Level.PERFECT.value}


class Options(SimpleNamespace):
    """The flags, with their defaults."""

    console = learn = no_save = scores = install_launcher = remove_launcher = False
    computer: str | None = None
    game: str | None = None
    merge: list[str] | None = None
    progress: list[str] | None = None
    backup: str | None = None
    export: str | None = None
    separator = ","
    language: str | None = None


def parse(program: str, argv: Sequence[str], options: Options) -> None:
    """Set those of `options` that `argv` gives."""
    from argparse import ArgumentParser  # 4 ms, which a start with no flags is spared

    parser = ArgumentParser(prog=program, description="Play tic-tac-toe.", allow_abbrev=False)
    action = parser.add_mutually_exclusive_group().add_argument
    for flag, words in (
        ("--console", "play in the terminal instead of a window"),
        ("--scores", "print the standings: name, wins, draws, losses"),
        ("--install-launcher", "add the game to the applications menu or the Start menu"),
        ("--remove-launcher", "take it out again"),
    ):
        action(flag, action="store_true", help=words)
    action("--backup", metavar="FILE", help="write a whole copy of the saved games")
    action("--export", metavar="FILE", help="write every game as a table for a spreadsheet (CSV)")
    for flag, count, words in (
        ("--merge", "+", "add the games and progress of backups, or of other computers' files"),
        ("--progress", "*", "print each learner's progress: here, or in these files"),
    ):
        action(flag, metavar="FILE", nargs=count, action="extend", help=words)

    option = parser.add_argument
    for flag, values, words in (
        ("--game", Game, "the game to play, or to print the standings of"),
        ("--computer", Level, "play against the computer, which is player 2"),
    ):
        option(flag, type=_plain, choices=[it.value for it in values], help=words)
    option("--learn", action="store_true", help="open the lessons and the test")
    option("--language", metavar="CODE", help="speak this language, such as es")
    words = "what parts the columns of an export (default: comma)"
    option("--separator", type=_plain, choices=[",", ";"], metavar="comma|semicolon", help=words)
    option("--no-save", action="store_true", help="read and write no saved games")
    option("--version", action="version", version=f"%(prog)s {__version__}")
    parser.parse_args(argv, options)


def _plain(typed: str) -> str:
    return _SYNONYMS.get(word := typed.strip().lower(), word)
