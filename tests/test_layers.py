"""Imports run one way: each layer may use only those before it."""

import ast

import pytest

from screen import PROJECT

PACKAGE = PROJECT / "src/tictac_gui"
LAYERS = [
    *("engine", "package_files", "words", "system", "play", "storage"),
    *("console", "console_learn", "gui", "cli", "api", "__init__", "__main__"),
]
SOURCES = {path.relative_to(PACKAGE).with_suffix("").parts: path for path in PACKAGE.rglob("*.py")}


def imports(parts):
    """Ours as the layer's name, and others by their top module's."""
    for node in ast.walk(ast.parse(SOURCES[parts].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = parts[: -node.level] if node.level else ()
            module = (*start, *(node.module or "").split("."))
            yield from (next(filter(None, (*module, alias.name))) for alias in node.names)


def test_each_layer_imports_only_from_those_before_it():
    used = {(parts[0], name) for parts in SOURCES for name in imports(parts) if name in LAYERS}
    assert {("gui", "engine"), ("cli", "gui")} <= used
    assert [pair for pair in used if LAYERS.index(pair[1]) > LAYERS.index(pair[0])] == []
    assert {parts[0] for parts in SOURCES} == set(LAYERS)


@pytest.mark.parametrize(
    ("module", "layer"), [("tkinter", "gui"), ("sqlite3", "storage"), ("_sqlite3", "storage")]
)
def test_one_layer_alone_uses(module, layer):
    assert {parts[0] for parts in SOURCES if module in imports(parts)} == {layer}


def test_the_engine_can_reach_no_file_clock_or_screen():
    used = {name for parts in SOURCES if parts[0] == "engine" for name in imports(parts)}
    pure = {
        "__future__",
        "collections",
        "enum",
        "functools",
        "itertools",
        "math",
        "random",
        "typing",
    }
    assert used - pure == {"engine"}


def test_no_named_tuple_has_its_annotations_postponed():
    """Python would compile each field's at every start."""
    sources = {parts: path.read_text("utf-8") for parts, path in SOURCES.items()}
    with_tuples = [parts for parts, source in sources.items() if "(NamedTuple):" in source]
    assert with_tuples
    assert [parts for parts in with_tuples if "__future__" in imports(parts)] == []
