"""Where this copy of the game lies, and the Python that runs it."""

import os
import sys
from pathlib import Path


def is_frozen() -> bool:
    """Whether this is the download, which is its own Python."""
    return bool(getattr(sys, "frozen", False))


def container() -> Path:
    """What the package is imported from: a folder, or the single file."""
    return Path(os.path.abspath(__file__)).parents[2]


def executable(*, console: bool) -> Path:
    """What to run. Windows and the download have one program with a console, and one without."""
    program = Path(sys.executable)
    if is_frozen():
        return program.with_stem("tictac" if console else "tictac-gui")
    if sys.platform == "win32":
        fitting = program.with_stem("python" if console else "pythonw")
        return fitting if fitting.exists() else program
    return program
