"""Adapters, through which the function of another course is asked for a move."""

import ast
import errno
import os
from pathlib import Path
from typing import NamedTuple

from ..words import programs as words
from ..words import saving
from . import cs50
from .asking import FUNCTION
from .faults import AdaptersFault, Fault
from .source import Source


class Adapter(NamedTuple):
    function: str  # the name to look for
    path: Path | None = None  # of a teacher's own
    is_direct: bool = False  # the function takes a position, and needs no adapter


NO_ADAPTER = Adapter(FUNCTION, is_direct=True)
CS50 = Adapter(cs50.FUNCTION)


def adapter_in(file: str) -> Adapter:
    """A teacher's adapter, which is read and not yet run. Raises ValueError."""
    if not os.path.isfile(file):
        raise ValueError(saving.CANNOT_READ(file=file, error=os.strerror(errno.ENOENT)))
    try:
        source = Source(Path(os.path.abspath(file)))
    except Fault as fault:
        raise ValueError(str(AdaptersFault(fault))) from None

    has_call = "call" in source.defined or "call" in source.imported
    for node in source.nodes:
        match node:
            case (
                ast.Assign(targets=[ast.Name(id="FUNCTION")], value=ast.Constant(value=str(name)))
                | ast.AnnAssign(target=ast.Name(id="FUNCTION"), value=ast.Constant(value=str(name)))
            ) if has_call:
                return Adapter(name.strip(), source.path)
    needs = words.NOT_AN_ADAPTER(first='FUNCTION = "..."', second="def call(function, position)")
    raise ValueError(f"{file}: {needs}")
