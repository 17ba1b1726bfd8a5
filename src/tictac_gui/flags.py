"""The command line's flags."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import TypeVar

from . import __version__
from .engine.games import GAMES, game_named

T = TypeVar("T")
_SYNONYMS = {"comma": ",", "semicolon": ";", "expert": "perfect"}


def parse(program: str, argv: Sequence[str] | None) -> Namespace:
    """Read the flags. A wrong one ends the program with a message, and with status 2."""
    parser = ArgumentParser(prog=program, description="Play tic-tac-toe.", allow_abbrev=False)
    _add_actions(parser)
    _add_options(parser)
    parser.set_defaults(console=program == "tictac")
    options = parser.parse_args(argv)
    _check_what_goes_together(parser, options)
    _settle_the_opponent(parser, options)
    _settle_the_game(parser, options)
    return options


def _check_what_goes_together(parser: ArgumentParser, options: Namespace) -> None:
    others = [options.scores, options.install_launcher, options.remove_launcher]
    others += [given is not None for given in (options.backup, options.merge, options.progress)]
    entries = options.tournament or options.check
    if options.export is not None and (any(others) or options.new_player is not None):
        parser.error("--export goes alone, or with --check or --tournament")
    if (entries or options.new_player is not None) and (options.computer or options.learn):
        parser.error("--check, --tournament and --new-player do not go with --computer or --learn")
    if options.games and not options.tournament:
        parser.error("--games goes with --tournament")
    if not entries and (options.seed is not None or options.pages is not None):
        parser.error("--seed and --pages go with --tournament or --check")
    if options.adapter is not None and not (entries or options.computer or wants_window(options)):
        parser.error("--adapter goes with --check, --tournament or --computer FILE")


def _settle_the_opponent(parser: ArgumentParser, options: Namespace) -> None:
    """Leave a level in `computer`, and move a file to `program`."""
    typed = options.computer
    options.program = None
    if typed is None:
        return
    if _plain(typed) in _levels():
        options.computer = _plain(typed)
    elif os.path.isfile(typed):
        options.computer = None
        options.program = typed
    else:
        parser.error(f"--computer: {typed!r} is no file, and none of {', '.join(_levels())}")


def _settle_the_game(parser: ArgumentParser, options: Namespace) -> None:
    """Put the game's record in place of its name. A level that only one game has chooses it."""
    options.game = game_named(options.game) if options.game else None
    if options.computer:
        having_it = [game for game in GAMES if game.find_opponent(options.computer)]
        if options.game and options.game not in having_it:
            parser.error(f"the {options.game.key} game has no level {options.computer}")
        if not options.game and having_it != GAMES:
            options.game = having_it[0]
    for entry in options.tournament or options.check or ():
        having_it = [game for game in GAMES if game.find_opponent(entry)]
        if not options.game and len(having_it) == 1 and not os.path.exists(entry):
            options.game = having_it[0]
    if options.learn and options.game and not options.game.course:
        parser.error(f"the {options.game.key} game has no lessons")


def _levels() -> list[str]:
    """All that can follow --computer: the names, and then the numbers."""
    opponents = [opponent for game in GAMES for opponent in game.opponents]
    names = [opponent.key for opponent in opponents if not opponent.key.isdigit()]
    numbers = [str(opponent.number) for opponent in opponents if opponent.number]
    return list(dict.fromkeys(names + numbers))


def wants_window(options: Namespace) -> bool:
    switches = [options.console, options.scores, options.install_launcher, options.remove_launcher]
    files = [options.backup, options.merge, options.export, options.progress]
    files += [options.tournament, options.check, options.new_player]
    return not any(switches) and all(given is None for given in files)


def _add_actions(parser: ArgumentParser) -> None:
    """Add what can be done in place of opening the window. Only one can be asked for."""
    add = parser.add_mutually_exclusive_group().add_argument
    add("--console", action="store_true", help="play in the terminal instead of a window")
    add("--scores", action="store_true", help="print the standings: name, wins, draws, losses")
    add(
        "--install-launcher",
        action="store_true",
        help="add the game to the applications menu or the Start menu",
    )
    add("--remove-launcher", action="store_true", help="take it out again")
    add("--backup", metavar="FILE", help="write a whole copy of the saved games")
    add("--new-player", metavar="FILE", help="write a first player in Python, to build on")
    add(
        "--check",
        metavar="ENTRY",
        nargs="+",
        action="extend",
        help="give programs a report card each: files, and a class's folder or zip. "
        "A program can do anything that you can on this computer",
    )
    add(
        "--tournament",
        metavar="ENTRY",
        nargs="+",
        action="extend",
        help="have programs play each other: what --check takes, and levels",
    )
    add(
        "--merge",
        metavar="FILE",
        nargs="+",
        action="extend",
        help="add the games and progress of backups, or of other computers' files",
    )
    add(
        "--progress",
        metavar="FILE",
        nargs="*",
        action="extend",
        help="print each learner's progress: here, or in these files",
    )


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--game",
        type=_plain,
        choices=[game.key for game in GAMES],
        help="the game to play, to learn, or to print the standings or the progress of",
    )
    add(
        "--computer",
        metavar="LEVEL|FILE",
        help="play against the computer, as player 2: easy, medium, hard, perfect, or in Ultimate "
        "1 to 10; or practise against the program in a file",
    )
    add(
        "--export",
        metavar="FILE",
        help="write every game, or the table of a check or a tournament, for a spreadsheet (CSV)",
    )
    add("--pages", metavar="FOLDER", help="write a page for the class, and one for each pupil")
    add("--adapter", metavar="FILE", help="ask the programs of another course through this file")
    add(
        "--games",
        type=_count_of_games,
        metavar="N",
        help="how many games each pair of a tournament plays (default: 10, and 2 in Ultimate)",
    )
    add(
        "--move-time",
        type=_seconds,
        metavar="SECONDS",
        help="how long a program may think about a move "
        "(default: 120 for its first and 5 for a later one, and 1 in Ultimate)",
    )
    add("--seed", help="any word or number, which fixes the levels' chance and Python's random")
    add("--learn", action="store_true", help="open the lessons")
    add("--language", metavar="CODE", help="speak this language, such as es")
    add(
        "--separator",
        type=_plain,
        choices=[",", ";"],
        default=",",
        metavar="comma|semicolon",
        help="what parts the columns of an export (default: comma)",
    )
    add("--no-save", action="store_true", help="read and write no saved games")
    add("--version", action="version", version=f"%(prog)s {__version__}")


def _plain(typed: str) -> str:
    word = typed.strip().lower()
    return _SYNONYMS.get(word, word)


def _count_of_games(typed: str) -> int:
    from .programs.rules import read_games

    return _read(read_games, typed)


def _seconds(typed: str) -> float:
    from .programs.rules import read_seconds

    return _read(read_seconds, typed)


def _read(read: Callable[[str], T], typed: str) -> T:
    try:
        return read(typed)
    except ValueError as error:  # whose own words argparse would drop
        raise ArgumentTypeError(str(error)) from None
