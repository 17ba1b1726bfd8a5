"""What a Python file says of itself. It is parsed, and never run."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .faults import Cause, Fault, Place

Function = ast.FunctionDef | ast.AsyncFunctionDef


def is_python(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".pyw")


class Source:
    def __init__(self, path: Path) -> None:
        """Raises Fault if the file cannot be read, or has a syntax error."""
        self.path = path
        tree = _parsed(path)
        _drop_docstrings(tree)
        self.nodes = list(ast.walk(tree))
        self.defined: dict[str, ast.AST] = {}  # the names that it makes at its top level
        self.imported: set[str] = set()  # and those that it imports there
        for node in _top_level(tree):
            if isinstance(node, Function | ast.ClassDef):
                self.defined[node.name] = node
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.defined[node.id] = node
            elif isinstance(node, ast.alias):
                self.imported.add(node.asname or node.name)

        self.words: set[str] = set()  # every name and attribute
        self.strings: set[str] = set()
        for node in self.nodes:
            if isinstance(node, ast.Name):
                self.words.add(node.id)
            elif isinstance(node, ast.Attribute):
                self.words.add(node.attr)
            elif isinstance(node, ast.alias):
                self.words.add(node.name)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                self.strings.add(node.value)
        self.takes = self._names_by_module()

    def _names_by_module(self) -> dict[str, set[str]]:
        """Each module that it imports, by its first name, and the names that it takes from it."""
        takes: dict[str, set[str]] = defaultdict(set)
        modules = {}  # by what they are called here
        for node in self.nodes:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    module = alias.name.partition(".")[0]
                    modules[alias.asname or module] = module
                    takes.setdefault(module, set())
            elif isinstance(node, ast.ImportFrom) and node.module:
                takes[node.module.partition(".")[0]] |= {alias.name for alias in node.names}
        for node in self.nodes:
            match node:
                case ast.Attribute(value=ast.Name(id=name)) if name in modules:
                    takes[modules[name]].add(node.attr)
        return dict(takes)


def _parsed(path: Path) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about the pupil's code, which is not ours to print
            return ast.parse(path.read_bytes())
    except SyntaxError as error:
        place = Place(path.name, error.lineno or 1, (error.text or "").strip())
        raise Fault(Cause.ERROR, place, error=f"{type(error).__name__}: {error.msg}") from None
    except OSError as error:
        raise Fault(Cause.CANNOT_START, error=error.strerror) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise Fault(Cause.CANNOT_START, error=str(error)) from None


def _drop_docstrings(tree: ast.Module) -> None:
    """They are comments, and the tree has no others."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | Function) and ast.get_docstring(node):
            del node.body[0]


def _top_level(tree: ast.Module) -> Iterator[ast.AST]:
    """Every node that is not inside a function or a class."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, Function | ast.ClassDef):
            waiting += ast.iter_child_nodes(node)
