"""Tells the players among some files from their helpers, and from what is wrong. Nothing is run."""

import ast
import os
from collections.abc import Sequence
from pathlib import Path

from ..engine.game import Game
from .adapters import CS50, NO_ADAPTER, Adapter
from .diagnosis import fault_of_file, fault_of_source, most_telling
from .faults import Cause, Fault
from .folders import files_in
from .hand_ins import HandIn
from .neighbours import used_by
from .program import Files, Kind, Program
from .source import Source, is_python
from .traits import traits_of, traits_of_file

LARGEST_UNNAMED = 5_000_000  # bytes. A larger file is copied for a player only if that names it.
_READS_INPUT = {"input", "stdin", "fileinput", "read", "readline"}
_OF_CS50 = {"initial_state", "actions", "terminal"}


class Recogniser:
    def __init__(self, game: Game, adapter: Adapter | None) -> None:
        self._wanted = (adapter or NO_ADAPTER).function
        self._adapters = [adapter, NO_ADAPTER] if adapter else [NO_ADAPTER]
        self._takes_cs50 = game.start().size == 3

    def named_file(self, path: Path) -> Program:
        """The program in a file that was named itself. It need not be Python."""
        if not is_python(path):
            fault = fault_of_file(path)
            may_run = fault.cause is Cause.NOT_A_PROGRAM and _is_executable(path)
            if fault.cause is Cause.OTHER_LANGUAGE or may_run:
                return Program(Kind.PROTOCOL, path, traits=traits_of_file(path))
            return _unable(path, fault)
        try:
            source = Source(path)
        except Fault as unreadable:
            return _unable(path, unreadable)

        adapter = self._adapter_for(source, may_import_it=True)
        reads_input = any(each.words & _READS_INPUT for each in used_by(source).sources)
        is_a_bots_minimax = adapter is CS50 and reads_input and not _OF_CS50 & set(source.defined)
        if adapter and not is_a_bots_minimax:
            return _player(source, adapter)
        fault = fault_of_source(source, self._wanted)
        if reads_input:
            return _player(source, NO_ADAPTER)._replace(kind=Kind.PROTOCOL, likely_fault=fault)
        return _unable(path, fault)

    def loose_files(self, paths: Sequence[Path]) -> list[Program]:
        """One for each file, but for those that belong to a player."""
        sources, faults = _parsed(paths)
        players = self._players_among(sources, may_import_it=True)
        used = {path for player in players for path in player.files.paths}
        players_sources = [sources[player.path] for player in players]
        unable = []
        for path in paths:
            if path in sources:
                fault = fault_of_source(sources[path], self._wanted)
                is_a_runner = any(_takes_from(sources[path], each) for each in players_sources)
                belongs = path in used or (is_a_runner and fault.cause is Cause.NO_FUNCTION)
            else:
                fault = faults.get(path) or fault_of_file(path)
                belongs = path in used and fault.cause is not Cause.WRONG_ENDING
            if not belongs:
                unable.append(_unable(path, fault))
        return players + unable

    def hand_in(self, hand_in: HandIn) -> list[Program]:
        """A pupil's players and whatever is broken; or else one that says why there are none."""
        roots = {path: root for root in hand_in.folders for path in files_in(root)}
        sources, faults = _parsed(list(roots))
        players = self._players_among(sources, may_import_it=False)
        used = {path for player in players for path in player.files.paths}
        faults |= hand_in.faults
        found = [_with_its_folder(player, roots[player.path]) for player in players]
        found += [_unable(path, faults[path]) for path in faults if path not in used]
        if found:
            return found

        for path in roots:
            source = sources.get(path)
            faults[path] = fault_of_source(source, self._wanted) if source else fault_of_file(path)
        if not faults:
            return [_unable(hand_in.path, Fault(Cause.IS_EMPTY))]
        path = most_telling(faults)
        return [_unable(path, faults[path])]

    def _players_among(self, sources: dict[Path, Source], may_import_it: bool) -> list[Program]:
        players = []
        for source in sources.values():
            if adapter := self._adapter_for(source, may_import_it):
                players.append(_player(source, adapter))
        helpers = {path for player in players for path in player.files.paths if path != player.path}
        return [each for each in players if not (each.adapter is CS50 and each.path in helpers)]

    def _adapter_for(self, source: Source, may_import_it: bool) -> Adapter | None:
        """The way in which this file can be asked for a move, if there is one."""
        for adapter in self._adapters:
            is_imported = may_import_it and adapter.function in source.imported
            if adapter.function in source.defined or is_imported:
                return adapter
        has_tried_ours = fault_of_source(source, self._wanted).cause is not Cause.NO_FUNCTION
        if (
            self._takes_cs50
            and _takes_one(source.defined.get(CS50.function))
            and not has_tried_ours
        ):
            return CS50
        return None


def _parsed(paths: Sequence[Path]) -> tuple[dict[Path, Source], dict[Path, Fault]]:
    """The Python files that can be read, and those that cannot."""
    sources = {}
    faults = {}
    for path in filter(is_python, filter(os.path.isfile, paths)):
        try:
            sources[path] = Source(path)
        except Fault as fault:
            faults[path] = fault
    return sources, faults


def _player(source: Source, adapter: Adapter) -> Program:
    used = used_by(source)
    files = Files(source.path.parent, tuple(used.paths))
    traits = traits_of(used.sources)
    return Program(Kind.FUNCTION, source.path, adapter=adapter, files=files, traits=traits)


def _with_its_folder(player: Program, root: Path) -> Program:
    """In a pupil's own folder, anything may be needed."""
    small = [path for path in files_in(root) if path.stat().st_size <= LARGEST_UNNAMED]
    return player._replace(files=Files(root, tuple({*player.files.paths, *small})))


def _unable(path: Path, fault: Fault) -> Program:
    return Program(Kind.FUNCTION, path, fault=fault)


def _takes_from(source: Source, neighbour: Source) -> bool:
    """Whether it uses something of that neighbour's, and not of a library of the same name."""
    taken = source.takes.get(neighbour.path.stem, set())
    return not taken.isdisjoint(neighbour.defined)


def _takes_one(node: ast.AST | None) -> bool:
    """Whether this is a function that can be called with one argument."""
    if not isinstance(node, ast.FunctionDef):
        return False
    count = len(node.args.posonlyargs + node.args.args)
    return count - len(node.args.defaults) <= 1 <= count


def _is_executable(path: Path) -> bool:
    return os.name == "posix" and os.access(path, os.X_OK)
