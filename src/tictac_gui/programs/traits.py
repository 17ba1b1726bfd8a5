"""What a program's code shows of how it plays, for its check and its card."""

import ast
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .slips import Slip, slip_in_code
from .source import Function, Source

OUR_ANSWERS = "analyse", "choose_move", "hint"
_UNSEEDED = {"SystemRandom", "secrets", "urandom", "uuid4", "default_rng"}
_MOST_READ = 1 << 24  # bytes


class Traits(NamedTuple):
    fingerprint: str = ""  # equal for the same code, whatever its comments and layout
    keeps_state: bool = False  # it has `global` or `nonlocal`
    has_unseeded_chance: bool = False
    calls_ours: tuple[str, ...] = ()
    slip: Slip | None = None


def traits_of(sources: Sequence[Source]) -> Traits:
    """Those of a Python program, from its own file and then its helpers."""
    nodes = [node for source in sources for node in source.nodes]
    return Traits(
        fingerprint=_fingerprint("".join(map(_shape, nodes)).encode("utf-8", "replace")),
        keeps_state=any(isinstance(node, ast.Global | ast.Nonlocal) for node in nodes),
        has_unseeded_chance=any(map(_has_unseeded_chance, sources)),
        calls_ours=tuple(name for name in OUR_ANSWERS if any(_uses(name, s) for s in sources)),
        slip=slip_in_code(sources[0]),
    )


def traits_of_file(path: Path) -> Traits:
    """Those of a program in another language, of which only the layout can be told apart."""
    with suppress(OSError), open(path, "rb") as file:
        return Traits(_fingerprint(b"".join(file.read(_MOST_READ).split())))
    return Traits()


def _fingerprint(code: bytes) -> str:
    return f"{len(code)} {zlib.crc32(code)}"


def _shape(node: ast.AST) -> str:
    """One node of the tree and the kinds of its children, without its place in the file."""
    fields = []
    for _, value in ast.iter_fields(node):
        items = value if isinstance(value, list) else [value]
        fields.append(
            [type(item).__name__ if isinstance(item, ast.AST) else item for item in items]
        )
    return str(fields)


def _has_unseeded_chance(source: Source) -> bool:
    has_numpys = "numpy" in source.takes and "random" in source.words
    return has_numpys or not _UNSEEDED.isdisjoint({*source.words, *source.takes})


def _uses(name: str, source: Source) -> bool:
    """Whether it takes that function from the game, and does more than import it."""
    taken = source.takes.get("tictac_gui", set())
    is_its_own = isinstance(source.defined.get(name), Function)
    if is_its_own or taken.isdisjoint({name, "*"}):
        return False
    called = {name}
    for node in source.nodes:
        if isinstance(node, ast.alias) and node.name == name and node.asname:
            called.add(node.asname)
    return any(
        (isinstance(node, ast.Name) and node.id in called)
        or (isinstance(node, ast.Attribute) and node.attr == name)
        for node in source.nodes
    )
