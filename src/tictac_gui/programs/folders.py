"""What lies in a folder, less the litter."""

import os
from collections.abc import Iterator
from pathlib import Path

DEEPEST = 5  # folders within a pupil's own
_LITTER = {"__macosx", "__pycache__", "site-packages", "node_modules", "thumbs.db", "desktop.ini"}


def items_in(folder: Path, names: set[str] | None = None) -> list[Path]:
    """All of them, or those that have one of `names` as their name, stem or ending."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:  # which costs only that folder
        return []
    if names is not None:  # first, since litter takes a look at the disk
        paths = [path for path in paths if names & {path.name, path.stem, path.suffix}]
    return [path for path in paths if not _is_litter(path)]


def files_in(folder: Path, depth: int = DEEPEST) -> Iterator[Path]:
    """Its own files, and then those of its folders, but not of links, which may lead anywhere."""
    items = items_in(folder)
    yield from filter(os.path.isfile, items)
    for inner in filter(os.path.isdir, items if depth else []):
        if not inner.is_symlink():
            yield from files_in(inner, depth - 1)


def _is_litter(path: Path) -> bool:
    name = path.name.lower()
    if name in _LITTER or name.startswith((".", "~$")) or name.endswith(("~", ".pyc")):
        return True
    return os.path.exists(path / "pyvenv.cfg")
