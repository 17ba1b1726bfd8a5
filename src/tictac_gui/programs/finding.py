"""Turns folders, zips, files and levels into programs, each with a name. Nothing is run."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..engine.game import Game
from ..engine.opponents import Opponent
from ..words import programs as words
from .adapters import Adapter
from .archives import is_zip
from .faults import Fault
from .folders import items_in
from .hand_ins import gather, label_of, open_class
from .naming import Pupil, named_apart
from .program import Program, Scratch
from .recognising import Recogniser

MOST_PLAYERS = 200


def find_programs(
    entries: Sequence[str | Opponent],
    game: Game,
    adapter: Adapter | None = None,
    ignored: Sequence[str] = (),
) -> list[Program]:
    """The programs that those entries name, each once. Raises ValueError.

    `ignored` are the teacher's own files and folders, which may lie among the class's.
    """
    finder = _Finder(game, adapter, ignored)
    for entry in entries:
        if isinstance(entry, Opponent):
            finder.add_level(entry)
        else:
            finder.add(entry)
    return [each._replace(scratch=finder.scratch) for each in named_apart(finder.pupils())]


def check_their_number(programs: Sequence[Program], *, for_a_tournament: bool) -> None:
    """Raise ValueError if there are too few or too many."""
    if for_a_tournament and not 2 <= len(programs) <= MOST_PLAYERS:
        raise ValueError(words.WRONG_NUMBER(most=MOST_PLAYERS, found=len(programs)))
    if not 1 <= len(programs) <= MOST_PLAYERS:
        raise ValueError(words.WRONG_NUMBER_TO_CHECK(most=MOST_PLAYERS, found=len(programs)))


class _Finder:
    def __init__(self, game: Game, adapter: Adapter | None, ignored: Sequence[str]) -> None:
        self.scratch = Scratch()
        self._game = game
        self._recogniser = Recogniser(game, adapter)
        self._ignored = {os.path.realpath(path) for path in ignored}
        if adapter and adapter.path:
            self._ignored.add(os.path.realpath(adapter.path))
        self._classes: set[str] = set()
        self._pupils: list[Pupil] = []
        self._named: dict[object, Program] = {}  # the files that were named themselves

    def add(self, entry: str) -> None:
        path = Path(os.path.abspath(entry))
        if os.path.isdir(entry) or is_zip(path):
            self._add_class(path)
        elif os.path.isfile(entry):
            self._add_file(path)
        elif level := self._game.find_opponent(entry):
            self.add_level(level)
        else:
            raise ValueError(words.NO_SUCH_ENTRY(entry=entry))

    def add_level(self, level: Opponent) -> None:
        program = Program.of_level(level)
        self._pupils.append(Pupil(program.name, [program]))

    def pupils(self) -> list[Pupil]:
        """Each program stays where it was first found, but as it is when it is named itself."""
        seen = set()
        found = []
        for pupil in self._pupils:
            keys = {self._key_of(program): program for program in pupil.programs}
            programs = [self._named.get(key, keys[key]) for key in keys if key not in seen]
            seen |= set(keys)
            if programs:
                found.append(pupil._replace(programs=programs))
        return found

    def _add_class(self, path: Path) -> None:
        if os.path.realpath(path) in self._classes:
            return
        self._classes.add(os.path.realpath(path))
        try:
            folder, loose_files, hand_ins = open_class(path, self.scratch)
        except Fault as fault:
            raise ValueError(str(fault)) from None

        home = path.stem if is_zip(path) else folder.name
        loose = self._recogniser.loose_files(list(filter(self._is_wanted, loose_files)))
        self._pupils += [Pupil(_name_in(each.path), [each], folder=home) for each in loose]
        used = {parent for each in loose for file in each.files.paths for parent in file.parents}
        for hand_in in hand_ins:
            programs = self._recogniser.hand_in(hand_in) if self._is_wanted(hand_in.path) else []
            is_a_helper = hand_in.path in used and all(program.fault for program in programs)
            if not is_a_helper:
                self._pupils.append(Pupil(hand_in.pupil, programs, hand_in.number, home))

    def _add_file(self, path: Path) -> None:
        label = label_of(path) or label_of(path.parent)
        if label and label_of(path):  # it needs its own name, and the pupil's other files
            labels = {item: label_of(item) for item in items_in(path.parent)}
            own = [item for item, each in labels.items() if each and each.number == label.number]
            gather([item for item in own if item == path or not _is_twin(item, path)], self.scratch)
            copies = [copy for copy, original in self.scratch.originals.items() if original == path]
            path = copies[-1] if copies else path

        program = self._recogniser.named_file(path)
        self._named[self._key_of(program)] = program
        if label:
            self._pupils.append(Pupil(label.pupil, [program], label.number))
        else:
            self._pupils.append(Pupil(_name_in(path), [program], folder=path.parent.name))

    def _key_of(self, program: Program) -> object:
        path = self.scratch.originals.get(program.path, program.path)
        return program.level or (os.path.realpath(path.parent), os.path.normcase(path.name))

    def _is_wanted(self, path: Path) -> bool:
        return os.path.realpath(path) not in self._ignored


def _is_twin(one: Path, other: Path) -> bool:
    """Whether these are the same file of a pupil's, sent twice."""
    labels = label_of(one), label_of(other)
    return len({label.file for label in labels if label}) == 1


def _name_in(file: Path) -> str:
    """A file's name without its ending, and without a second one as in "ada.py.txt"."""
    return file.stem[:-3] if file.stem.lower().endswith(".py") else file.stem
