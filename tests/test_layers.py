"""Imports run one way: each layer may use only those before it, and none form a circle."""

import ast
from graphlib import TopologicalSorter

import pytest

from screen import PROJECT

PACKAGE = PROJECT / "src/tictac_gui"
LAYERS = ["engine", "words", "system", "play", "programs", "storage", "flags", "console", "gui"]
LAYERS += ["actions", "cli", "api", "__init__", "__main__"]
SOURCES = {path.relative_to(PACKAGE).with_suffix("").parts: path for path in PACKAGE.rglob("*.py")}


def imports(parts):
    """Every module that it names, inside functions and for types too. Others' by their top name."""
    for node in ast.walk(ast.parse(SOURCES[parts].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]
        elif isinstance(node, ast.ImportFrom):
            module = (*parts[: -node.level], *filter(None, (node.module or "").split(".")))
            for alias in node.names:
                guesses = (*module, alias.name), module, ("__init__",)
                yield next(guess for guess in guesses if guess in SOURCES)


def ours(parts):
    return {module for module in imports(parts) if module in SOURCES}


def test_each_layer_imports_only_from_those_before_it():
    used = {(parts[0], module[0]) for parts in SOURCES for module in ours(parts) - {("__init__",)}}
    assert {("gui", "engine"), ("actions", "gui")} <= used
    assert [pair for pair in used if LAYERS.index(pair[1]) > LAYERS.index(pair[0])] == []
    assert {parts[0] for parts in SOURCES} == set(LAYERS)


def test_no_imports_form_a_circle():
    graph = {parts: ours(parts) for parts in SOURCES}
    assert ("gui", "learn", "learner") in graph["gui", "openers"]  # which is inside a function
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


@pytest.mark.parametrize(("module", "layer"), [("tkinter", "gui"), ("sqlite3", "storage")])
def test_one_layer_alone_uses(module, layer):
    assert {parts[0] for parts in SOURCES if module in imports(parts)} == {layer}


def test_the_engine_can_reach_no_file_clock_or_screen():
    used = {name for parts in SOURCES if parts[0] == "engine" for name in imports(parts)}
    pure = "__future__ collections contextlib enum functools itertools math random sys typing zlib"
    assert {name for name in used if name not in SOURCES} <= set(pure.split())


@pytest.mark.parametrize("layer", ["play", "programs", "storage"])
def test_playing_and_saving_know_a_game_only_by_its_record(layer):
    used = {module for parts in SOURCES if parts[0] == layer for module in ours(parts)}
    assert [module for module in used if {"classic", "ultimate"} & set(module)] == []
