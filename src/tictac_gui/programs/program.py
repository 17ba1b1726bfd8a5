"""A program that has been found, and all that is known of it before it runs."""

import shutil
import tempfile
import weakref
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..engine.opponents import Opponent
from ..words import people
from .adapters import NO_ADAPTER, Adapter
from .faults import Fault
from .traits import Traits


class Scratch:
    """Temporary folders for what is unpacked or compiled. They go with the last program in them."""

    def __init__(self) -> None:
        self.originals: dict[Path, Path] = {}  # of the files that were copied here
        self.commands: dict[Path, list[str]] = {}  # that run those which were compiled here

    def new_folder(self) -> Path:
        folder = tempfile.mkdtemp(prefix="tictac-class-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return Path(folder)


class Kind(Enum):
    LEVEL = auto()
    FUNCTION = auto()  # in a Python file
    PROTOCOL = auto()  # anything that speaks CodinGame's


class Files(NamedTuple):
    """What a Python program may need. It runs among copies, so that it can change no hand-in."""

    root: Path = Path()
    paths: tuple[Path, ...] = ()


class Program(NamedTuple):
    kind: Kind
    path: Path = Path()
    name: str = ""  # of its row, which no other has
    pupil: str = ""  # who may have several
    level: Opponent | None = None
    fault: Fault | None = None  # why it cannot play, if that shows without running it
    likely_fault: Fault | None = None  # the same, should it turn out not to speak the protocol
    adapter: Adapter = NO_ADAPTER
    files: Files = Files()
    traits: Traits = Traits()
    scratch: Scratch | None = None

    @classmethod
    def of_level(cls, level: Opponent) -> "Program":
        name = people.level_name(level)
        return cls(Kind.LEVEL, name=name, pupil=name, level=level, traits=Traits(level.key))

    def copy_into(self, folder: Path) -> Path:
        """Copy its files, and return the folder that then has its own. Raises OSError."""
        for path in self.files.paths:
            copy = folder / path.relative_to(self.files.root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
            copy.chmod(copy.stat().st_mode | 0o600)  # a hand-in may have been made read-only
        return folder / self.path.parent.relative_to(self.files.root)
