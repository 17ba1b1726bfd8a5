"""Which of the files beside a Python program it uses, as far as its code shows."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .asking import FUNCTION
from .faults import Fault
from .folders import files_in, items_in
from .loading import is_a_librarys
from .source import Source, is_python


class Used(NamedTuple):
    sources: list[Source]  # its own first
    paths: list[Path]  # those too, and its data


def used_by(source: Source) -> Used:
    used = Used([source], [source.path])
    for user in used.sources:  # which grows meanwhile
        named = _names_of_files(user)
        for item in items_in(source.path.parent, names={*named, *user.takes}):
            if not (item.name in named or item.suffix in named or _is_imported(item, user)):
                continue
            for path in files_in(item) if os.path.isdir(item) else [item]:
                if path not in used.paths and os.path.isfile(path):
                    used.paths.append(path)
                    used.sources.extend(_parsed_if_python(path))
    return used


def _names_of_files(source: Source) -> set[str]:
    """Each part of whatever text may be a path. Of "*.json", that is ".json"."""
    names = set()
    for text in source.strings:
        names |= {part.lstrip("*") for part in re.split(r"[/\\]", text)}
    if source.words & {"import_module", "__import__"}:
        names |= {f"{name}.py" for name in names}
    return names - {"", ".py"}


def _is_imported(item: Path, user: Source) -> bool:
    name = item.name if os.path.isdir(item) else item.stem
    if name not in user.takes or not (os.path.isdir(item) or is_python(item)):
        return False
    if not is_a_librarys(name):
        return True

    # It may be a classmate's random.py. A helper of such a name has what is taken from it.
    taken = user.takes[name]
    for helper in _parsed_if_python(item / "__init__.py" if os.path.isdir(item) else item):
        has_what_is_taken = "*" in taken or not taken.isdisjoint(helper.defined)
        return has_what_is_taken and FUNCTION not in helper.defined
    return False


def _parsed_if_python(path: Path) -> list[Source]:
    with suppress(Fault):  # which shows when it is imported
        return [Source(path)] if is_python(path) else []
    return []
