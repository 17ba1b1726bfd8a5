"""Turns folders, files and levels into named programs. Nothing is run."""

import ast
import os
import unicodedata
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..engine.game import Game
from ..engine.opponents import Opponent
from ..play.names import MAX_NAME_LENGTH, name_key
from ..words import people
from ..words import programs as words
from .faults import Cause, Fault, Place

MOST_PLAYERS = 200
DEEPEST = 5  # folders within the one that was given
FUNCTION = "my_move"
_LITTER = {"__macosx", "__pycache__", "site-packages", "node_modules"}


class Kind(Enum):
    LEVEL = auto()
    FUNCTION = auto()  # a Python file with `my_move`
    PROTOCOL = auto()  # anything that speaks CodinGame's


class Program(NamedTuple):
    name: str
    kind: Kind
    path: Path = Path()
    level: Opponent | None = None
    fault: Fault | None = None  # why it cannot play, if that shows without running it


def find_programs(entries: Sequence[str | Opponent], game: Game) -> list[Program]:
    """The programs that those entries name, each once and under its own name. Raises ValueError."""
    found: dict[object, Program] = {}
    for entry in entries:
        for program in _programs_of(entry, game):
            found.setdefault(program.level or os.path.realpath(program.path), program)
    return _with_different_names(list(found.values()))


def check_their_number(programs: Sequence[Program]) -> None:
    """Raise ValueError if there are too few or too many for a tournament."""
    if not 2 <= len(programs) <= MOST_PLAYERS:
        raise ValueError(words.WRONG_NUMBER(most=MOST_PLAYERS, found=len(programs)))


def program_in(path: Path) -> Program:
    """The program in a file that was named itself. It need not be Python."""
    program = Program(_name_from(path.stem), Kind.PROTOCOL, path)
    if not _is_python(path):
        return program
    try:
        names = _names_in(path)
    except Fault as fault:
        return program._replace(kind=Kind.FUNCTION, fault=fault)
    return (
        program._replace(kind=Kind.FUNCTION)
        if FUNCTION in names.defined | names.imported
        else program
    )


def _programs_of(entry: str | Opponent, game: Game) -> list[Program]:
    if isinstance(entry, Opponent):
        return [Program(people.level_name(entry), Kind.LEVEL, level=entry)]
    if os.path.isdir(entry):
        return _programs_in_folder(Path(os.path.abspath(entry)))
    if os.path.isfile(entry):
        return [program_in(Path(os.path.abspath(entry)))]
    if level := game.find_opponent(entry):
        return _programs_of(level, game)
    raise ValueError(words.NO_SUCH_ENTRY(entry=entry))


def _programs_in_folder(root: Path) -> list[Program]:
    """The Python files that define the function, and those that might but cannot be read."""
    faults: dict[Path, Fault | None] = {}
    for path in _python_files(root, DEEPEST):
        try:
            if FUNCTION in _names_in(path).defined:
                faults[path] = None
        except Fault as fault:
            faults[path] = fault
    # In a pupil's own folder, a broken file beside a sound player is only a helper.
    folders_with_a_player = {path.parent for path, fault in faults.items() if not fault} - {root}
    paths = [
        path
        for path, fault in faults.items()
        if not (fault and path.parent in folders_with_a_player)
    ]
    names = _names_within(root, paths)
    return [
        Program(_name_from(names[path]), Kind.FUNCTION, path, fault=faults[path]) for path in paths
    ]


def _python_files(folder: Path, depth: int) -> Iterator[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:  # which costs only that folder
        return
    for path in paths:
        if path.name.startswith(".") or path.name.lower() in _LITTER:
            continue
        if not os.path.isdir(path):
            if _is_python(path) and os.path.isfile(path):
                yield path
        elif depth and not os.path.exists(path / "pyvenv.cfg"):
            yield from _python_files(path, depth - 1)


def _names_within(root: Path, paths: list[Path]) -> dict[Path, str]:
    """A player that has a folder to itself is named after the outermost such folder."""
    folders_of = {path: path.relative_to(root).parents[:-1] for path in paths}
    players_in = Counter(folder for folders in folders_of.values() for folder in folders)
    own_folders = {}
    for path, folders in folders_of.items():
        if own := [folder for folder in folders if players_in[folder] == 1]:
            own_folders[path] = own[-1].name
    names = {}
    for path in paths:
        if path in own_folders:
            names[path] = own_folders[path]
        elif own_folders and path.parent != root:  # a pupil who handed in several
            names[path] = f"{path.parent.name}/{path.stem}"
        else:
            names[path] = path.stem
    return names


def _with_different_names(programs: list[Program]) -> list[Program]:
    """Tell two of one name apart by their folders' names, or failing that by numbers."""
    folders: dict[str, set[Path]] = defaultdict(set)  # in which each name is found
    for program in programs:
        folders[name_key(program.name)].add(program.path.parent)
    taken = set()
    found = []
    for program in programs:
        name = program.name
        if len(folders[name_key(name)]) > 1 and not program.level:
            name = _name_from(f"{program.path.parent.name}/{program.path.stem}")
        unnumbered = name
        number = 1
        while name_key(name) in taken:
            number += 1
            name = f"{unnumbered[: MAX_NAME_LENGTH - 6]} ({number})"
        taken.add(name_key(name))
        found.append(program._replace(name=name))
    return found


def _name_from(text: str) -> str:
    """A file's name as a player's: on one line, printable, and not too long."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    printable = "".join(sign if sign.isprintable() else "?" for sign in text)
    return printable[:MAX_NAME_LENGTH].strip() or "?"


def _is_python(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".pyw")


class _Names(NamedTuple):
    defined: set[str]
    imported: set[str]


def _names_in(path: Path) -> _Names:
    """The names that a Python file gives at its top level. Raises Fault if it is unreadable."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about the pupil's code, which is not ours to print
            tree = ast.parse(path.read_bytes())
    except SyntaxError as error:
        place = Place(_name_from(path.name), error.lineno or 1, (error.text or "").strip())
        raise Fault(Cause.ERROR, f"{type(error).__name__}: {error.msg}", place) from None
    except OSError as error:
        raise Fault(Cause.CANNOT_START, str(error.strerror)) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise Fault(Cause.CANNOT_START, str(error)) from None

    names = _Names(set(), set())
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.defined.add(node.name)  # and what is inside it is not at the top level
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.defined.add(node.id)
        elif isinstance(node, ast.alias):
            names.imported.add(node.asname or node.name)
        else:
            waiting += ast.iter_child_nodes(node)
    return names
