"""What runs in a child process. Its arguments are one of these:

    function FILE FOLDER NAME ADAPTER    answers with the function of that name
    level GAME KEY                       answers for one of the computer's levels
    script FILE FOLDER                   runs a Python file that speaks CodinGame's protocol
    command WORD...                      becomes any other program

FOLDER has a copy of the pupil's files. The first two read pickled requests, and write a line of
JSON for each. They keep the real standard streams for that, so nothing that a player prints or
reads can be taken for a move.
"""

import builtins
import json
import os
import pickle
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from ..system.processes import become_keeper
from . import cs50
from .asking import AskedForInput, Asker, Message, Tap
from .dice import Dice
from .loading import module_for, run_in

FLAG = "--host-a-player"  # by which the built program knows that it is to be a child
WORKING_AT = b'{"working at"'  # how a message begins that is no answer
LOOK_EVERY = 0.05  # seconds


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


def _run_script(path: str, folder: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", write_through=True, line_buffering=True)  # type: ignore[union-attr]
    try:
        run_in(module_for(path, folder, "__main__"), path)
    except Exception as error:
        fault = Asker(Tap(sys.stderr)).fault_of(error)
        file, line, _ = fault["place"] or (os.path.basename(path), "?", "")
        sys.exit(f"{file}, line {line}: {fault['error']}")


def _serve_level(game: str, key: str) -> None:
    from ..engine.games import game_named
    from ..engine.history import History
    from ..engine.thinking import finish

    level = game_named(game).find_opponent(key)
    assert level
    _Server().serve(lambda position: finish(level.think(History(position), random)))  # type: ignore[arg-type]


def _serve_function(path: str, folder: str, name: str, adapter: str) -> None:
    def serve_what_there_is(_prompt: object = "") -> NoReturn:
        """As `input`, this never returns, so no `except` in a game's loop can catch it."""
        function = getattr(module, name, None)
        if callable(function):
            server.serve(function)
        place = server.asker.own_place(traceback.walk_stack(sys._getframe()))
        server.fail({"cause": "ASKED_FOR_INPUT" if place else "NO_FUNCTION", "place": place})

    server = _Server()
    server.start_watching()
    if adapter:
        server.load_adapter(adapter)
    elif name == cs50.FUNCTION:
        server.asker = Asker(server.tap, cs50.call)

    builtins.input = serve_what_there_is
    module = module_for(path, folder)
    try:
        run_in(module, path)
    except SystemExit:  # the end of a game that it plays by itself
        pass
    except BaseException as error:
        server.fail(server.asker.fault_of(error))
    serve_what_there_is()


class _Server:
    def __init__(self) -> None:
        """Leave the player nothing to read, and send all that it prints to standard error."""
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stderr.reconfigure(encoding="utf-8", write_through=True)  # type: ignore[union-attr]
        self.tap = sys.stdout = sys.stderr = Tap(sys.stderr)
        self.asker = Asker(self.tap)

        self._dice = Dice()
        self._dice.take_over_every_generator()
        self._sending = threading.Lock()
        self._busy_since: float | None = time.monotonic()

    def load_adapter(self, path: str) -> None:
        """Run the teacher's file, which can import its own neighbours meanwhile."""
        adapter = ModuleType("adapter")
        adapter.__file__ = path
        sys.modules[adapter.__name__] = adapter
        sys.path.append(os.path.dirname(path))
        try:
            run_in(adapter, path)
            self.asker = Asker(self.tap, adapter.call, path)
        except BaseException as error:
            self.fail(Asker(self.tap, None, path).adapters_fault(error))
        sys.path.remove(os.path.dirname(path))
        del sys.modules[adapter.__name__]

    def start_watching(self) -> None:
        """Keep telling the parent which line a slow player is on, in case it never answers."""
        players_thread = threading.get_ident()

        def watch() -> None:
            while True:
                time.sleep(LOOK_EVERY)
                since = self._busy_since
                if since and time.monotonic() - since > LOOK_EVERY:
                    stack = traceback.walk_stack(sys._current_frames()[players_thread])
                    self._send({"working at": self.asker.own_place(stack)} | self.asker.so_far())

        threading.Thread(target=watch, daemon=True).start()

    def serve(self, function: Callable[..., Any]) -> NoReturn:
        def refuse_input(_prompt: object = "") -> str:
            raise AskedForInput

        builtins.input = refuse_input
        self._busy_since = None
        self._send(self.asker.so_far())
        while self._requests.peek(1):
            position, throw = pickle.load(self._requests)
            self._dice.throw(throw)
            self._busy_since = time.monotonic()
            try:
                reply = self.asker.ask(function, position)
            except BaseException as error:  # one that would stop a check in the pupil's own process
                reply = self.asker.fault_of(error)
            self._busy_since = None
            self._send(reply | {"used chance": self._dice.were_ever_used()})
        os._exit(0)

    def fail(self, fault: Message) -> NoReturn:
        """Say why it cannot play at all."""
        self._send(fault | self.asker.so_far())
        os._exit(0)

    def _send(self, message: Message) -> None:
        with self._sending:
            self._replies.write(json.dumps(message).encode() + b"\n")
            self._replies.flush()
