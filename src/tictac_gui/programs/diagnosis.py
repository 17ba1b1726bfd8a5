"""Why a file or a hand-in gives no player, as far as that shows without running it."""

import ast
import codecs
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from .faults import Cause, Fault, Place
from .source import Function, Source

COMPILED = {".c", ".cc", ".cpp", ".cxx", ".rs", ".go", ".cs"}
JAVASCRIPT = {".js", ".mjs"}
_RUNNABLE = {".java", ".jar", ".exe", ".sh", ".bat", ".cmd", ".rb", ".pl", ".out"}
_LEAST_LIKENESS = 0.82  # as "my_mvoe" has to "my_move", and "move" has not

# Of the faults of several files, the first of these says the most.
_MOST_TELLING = (
    Cause.NEAR_MISS,
    Cause.IS_A_METHOD,
    Cause.WRONG_ENDING,
    Cause.IS_A_NOTEBOOK,
    Cause.OTHER_LANGUAGE,
    Cause.NEEDS_COMPILING,
    Cause.NEEDS_NODE,
    Cause.NO_FUNCTION,
    Cause.NOT_A_PROGRAM,
)


def fault_of_source(source: Source, function: str) -> Fault:
    """Why a Python file has no function of that name."""
    for name, node in source.defined.items():
        if isinstance(node, Function) and _is_like(name, function):
            place = Place(source.path.name, node.lineno)
            return Fault(Cause.NEAR_MISS, place, found=name, function=function)
    for node in source.nodes:
        for method in node.body if isinstance(node, ast.ClassDef) else []:
            if isinstance(method, Function) and _is_like(method.name, function):
                place = Place(source.path.name, method.lineno)
                return Fault(Cause.IS_A_METHOD, place, found=method.name, function=function)
    return Fault(Cause.NO_FUNCTION, function=function)


def fault_of_file(path: Path) -> Fault:
    """Why a file that is not Python is passed over in a folder."""
    ending = path.suffix.lower()
    if ending == ".ipynb":
        cause = Cause.IS_A_NOTEBOOK
    elif path.stem.lower().endswith(".py") or b"def my_move" in _start_of(path):
        cause = Cause.WRONG_ENDING
    elif ending in COMPILED:
        cause = Cause.NEEDS_COMPILING
    elif ending in _RUNNABLE or is_runnable(path):
        cause = Cause.OTHER_LANGUAGE
    elif ending in JAVASCRIPT:
        cause = Cause.NEEDS_NODE
    else:
        cause = Cause.NOT_A_PROGRAM
    return Fault(cause, file=path.name)


def is_runnable(path: Path) -> bool:
    """Whether it begins as a script does, or as a program of Linux or macOS."""
    return _start_of(path).startswith((b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"))


def most_telling(faults: dict[Path, Fault]) -> Path:
    return min(faults, key=lambda path: _MOST_TELLING.index(faults[path].cause))


def _start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():  # and no pipe, which would be waited for
            with open(path, "rb") as file:
                return file.read(4000).removeprefix(codecs.BOM_UTF8)
    return b""


def _is_like(name: str, wanted: str) -> bool:
    name = name.lower().replace("_", "")
    wanted = wanted.lower().replace("_", "")
    return wanted in name or SequenceMatcher(None, name, wanted).ratio() >= _LEAST_LIKENESS
