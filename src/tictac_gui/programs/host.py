"""What runs in a child process. Its arguments are one of these:

    function FILE SEED    answers with the file's `my_move`
    level GAME KEY        answers for one of the computer's levels
    script FILE           runs a Python file that speaks CodinGame's protocol
    command WORD...       becomes any other program that does

The first two read pickled requests, and write a line of JSON for each. They keep the real standard
streams for that, so nothing that a player prints or reads can be taken for a move.
"""

import builtins
import json
import linecache
import operator
import os
import pickle
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from importlib.machinery import SourceFileLoader
from types import FrameType, ModuleType
from typing import Any, NoReturn

from ..system.processes import become_keeper

FLAG = "--host-a-player"  # by which the built program knows that it is to be a child
WORKING_AT = b'{"working at"'  # how a message begins that is no answer
LOOK_EVERY = 0.05  # seconds
LONGEST_DETAIL = 300  # characters
_NOT_THE_PUPILS = (os.path.dirname(os.path.dirname(__file__)), os.path.dirname(os.__file__))

Message = dict[str, Any]


class AskedForInput(EOFError):
    pass


def main(arguments: list[str]) -> None:
    become_keeper()
    kind, *rest = arguments
    if kind == "command":
        _become(rest)
    for name in ("exit", "quit"):  # which the built program lacks
        setattr(builtins, name, sys.exit)
    sys.dont_write_bytecode = True
    if kind == "script":
        _run_script(*rest)
    elif kind == "level":
        _serve_level(*rest)
    else:
        _serve_function(*rest)


def _become(command: list[str]) -> NoReturn:
    try:
        os.execv(command[0], command)
    except OSError as error:
        sys.exit(f"{os.path.basename(command[0])}: {error.strerror}")


def _run_script(path: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", write_through=True, line_buffering=True)  # type: ignore[union-attr]
    try:
        _load(path, "__main__")
    except Exception as error:
        fault = _Server(path).fault_of(error)
        file, line, _ = fault.get("place") or (os.path.basename(path), "?", "")
        sys.exit(f"{file}, line {line}: {fault['detail']}")


def _serve_level(game: str, key: str) -> None:
    from ..engine.games import game_named
    from ..engine.history import History
    from ..engine.thinking import finish

    level = game_named(game).find_opponent(key)
    assert level
    server = _Server(__file__)
    server.take_the_streams()
    server.serve(lambda position: finish(level.think(History(position), random)))  # type: ignore[arg-type]


def _serve_function(path: str, seed: str) -> None:
    server = _Server(path)
    server.take_the_streams()
    server.start_watching()
    _seed_all_chance(seed)
    try:
        my_move = getattr(_load(path, "player"), "my_move", None)
    except BaseException as error:
        server.send(server.fault_of(error))
    else:
        if callable(my_move):
            server.serve(my_move)
        else:
            server.send({"cause": "no my_move"})


def _load(path: str, name: str) -> ModuleType:
    """Run a pupil's file. Its neighbours come after the standard library, so as not to hide it."""
    installed = [place for place, folder in enumerate(sys.path) if folder.endswith("-packages")]
    sys.path.insert(min(installed, default=len(sys.path)), os.path.dirname(path))
    sys.argv = [path]
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    loader = SourceFileLoader(name, path)
    exec(loader.source_to_code(loader.get_data(path), path), vars(module))
    return module


def _seed_all_chance(seed: str) -> None:
    """Seed `random`, and have each `Random()` that is given no seed take one from that."""
    seed_as_usual = random.Random.seed

    def seed_from_the_module(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_as_usual(self, random.getrandbits(64) if a is None else a, version)

    random.seed(seed)
    random.Random.seed = seed_from_the_module  # type: ignore[method-assign]


class _Server:
    def __init__(self, path: str) -> None:
        self._folder = os.path.dirname(path)
        self._sending = threading.Lock()
        self._busy_since: float | None = time.monotonic()
        self._players_frame: FrameType | None = None

    def take_the_streams(self) -> None:
        """Leave the player nothing to read, and send all that it prints to standard error."""

        def refuse_input(_prompt: object = "") -> str:
            raise AskedForInput

        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stderr.reconfigure(encoding="utf-8", write_through=True)  # type: ignore[union-attr]
        sys.stdout = sys.stderr
        builtins.input = refuse_input

    def start_watching(self) -> None:
        """Keep telling the parent which line a slow player is on, in case it never answers."""
        players_thread = threading.get_ident()

        def watch() -> None:
            while True:
                time.sleep(LOOK_EVERY)
                since = self._busy_since
                if since and time.monotonic() - since > LOOK_EVERY:
                    stack = traceback.walk_stack(sys._current_frames()[players_thread])
                    self.send({"working at": self._own_place(stack)})

        threading.Thread(target=watch, daemon=True).start()

    def serve(self, my_move: Callable[[Any], Any]) -> None:
        self._busy_since = None
        self.send({"is ready": True})
        while self._requests.peek(1):
            position, seed, looks_for_chance = pickle.load(self._requests)
            if seed is not None:
                random.seed(seed)
            before = random.getstate() if looks_for_chance else None
            self._busy_since = time.monotonic()
            reply = self._ask(my_move, position)
            self._busy_since = None
            reply["used chance"] = looks_for_chance and random.getstate() != before
            self.send(reply)

    def send(self, message: Message) -> None:
        with self._sending:
            self._replies.write(json.dumps(message).encode() + b"\n")
            self._replies.flush()

    def fault_of(self, error: BaseException) -> Message:
        frames = list(traceback.walk_tb(error.__traceback__))
        place = self._own_place(reversed(frames))
        detail = traceback.format_exception_only(error)[0]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            place = _place(error.filename, error.lineno)
            detail = f"{type(error).__name__}: {error.msg}"
        causes = {
            MemoryError: "out of memory",
            AskedForInput: "asked for input",
            SystemExit: "ended",
        }
        cause = causes.get(type(error), "error")
        return {"cause": cause, "detail": detail.strip()[:LONGEST_DETAIL], "place": place}

    def _ask(self, my_move: Callable[[Any], Any], position: Any) -> Message:
        try:
            self._players_frame = None
            sys.setprofile(self._note_the_players_frame)
            answer = my_move(position)
            square = _square_in(answer)
            if square in position.legal_moves:
                return {"move": square}
            detail = repr(answer)[:LONGEST_DETAIL]
        except BaseException as error:
            return self.fault_of(error)
        frame = self._players_frame
        place = self._own_place([(frame, frame.f_lineno)]) if frame else None
        return {"cause": "not legal" if square else "not a move", "detail": detail, "place": place}

    def _note_the_players_frame(self, frame: FrameType, event: str, _argument: object) -> None:
        """Catch the frame of the next call, which afterwards tells which `return` was taken."""
        if event == "call":
            self._players_frame = frame
            sys.setprofile(None)

    def _own_place(self, innermost_first: Iterable[tuple[FrameType, int]]) -> list[Any] | None:
        for frame, line in innermost_first:
            file = frame.f_code.co_filename
            if file.startswith(self._folder) and not file.startswith(_NOT_THE_PUPILS):
                return _place(file, line or frame.f_code.co_firstlineno)
        return None


def _place(file: str, line: int) -> list[Any]:
    return [os.path.basename(file), line, linecache.getline(file, line).strip()[:LONGEST_DETAIL]]


def _square_in(answer: object) -> tuple[int, int] | None:
    """The two whole numbers of a tuple or a list, if that is what it is."""
    if not (isinstance(answer, tuple | list) and len(answer) == 2):
        return None
    try:
        return operator.index(answer[0]), operator.index(answer[1])
    except TypeError:
        return None
