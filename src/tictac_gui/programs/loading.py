"""Loads a pupil's file in a child process, as `python file.py` would in its own folder."""

import os
import sys
from importlib.machinery import SourceFileLoader, all_suffixes
from importlib.util import find_spec
from types import ModuleType

_NAME_IF_TAKEN = "pupils_player"


def module_for(path: str, folder: str, name: str = "") -> ModuleType:
    """Move into `folder`, which has a copy of the pupil's files, and make an empty module.

    It is named after its file, so that a helper or another process can import it.
    """
    os.chdir(folder)
    copy = os.path.join(folder, os.path.basename(path))
    stem = os.path.splitext(os.path.basename(path))[0]
    is_taken = "." in stem or is_a_librarys(stem)
    if is_taken:  # a player called random.py may well import random
        os.replace(copy, os.path.join(folder, f"{_NAME_IF_TAKEN}.py"))

    for file in os.listdir(folder):  # a helper comes before a module that we have loaded
        helper, ending = os.path.splitext(file)
        is_a_module = ending in all_suffixes() or os.path.isfile(os.path.join(file, "__init__.py"))
        if is_a_module and helper not in (*sys.builtin_module_names, "__main__"):
            sys.modules.pop(helper, None)
    sys.path.insert(0, folder)
    sys.argv = [copy]

    module = ModuleType(name or (_NAME_IF_TAKEN if is_taken else stem))
    module.__file__ = copy
    sys.modules[module.__name__] = module
    return module


def run_in(module: ModuleType, path: str) -> None:
    loader = SourceFileLoader(module.__name__, path)
    exec(loader.source_to_code(loader.get_data(path), path), vars(module))


def is_a_librarys(name: str) -> bool:
    """Whether Python, or an installed package, has a module of that name."""
    if name in sys.stdlib_module_names or name in sys.modules:
        return True
    spec = find_spec(name) if name.isidentifier() else None
    return spec is not None and "-packages" in (spec.origin or "")
