"""A program as a person's opponent, in either front end."""

from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from random import Random
from typing import Any

from ..engine.history import History
from ..engine.opponents import Forfeit, Opponent
from ..engine.rules import Square
from ..engine.thinking import Thinking
from ..words import programs as words
from .adapters import Adapter, adapter_in
from .child import Printed
from .faults import AdaptersFault, Fault
from .finding import check_their_number, find_programs
from .program import Kind, Program
from .protocol import runner_for
from .report import printed_lines
from .rules import Rules
from .runners import Runner, Stopped
from .slips import help_for, slip_in_answer

PAUSE = 0.002  # seconds between two looks for its answer
MOST_LINES = 30  # that are shown of what it prints for one move


def opponent_in(path: str, rules: Rules, adapters_file: str | None) -> Opponent:
    """The program in that file, which is read again for each game. Raises ValueError."""
    adapter = None if adapters_file is None else adapter_in(adapters_file)
    programs = find_programs([path], rules.game, adapter)
    check_their_number(programs, for_a_tournament=False)
    return opponent_of(programs[0], rules, adapter)


def opponent_of(program: Program, rules: Rules, adapter: Adapter | None) -> Opponent:
    seated = _SeatedProgram(program, rules, adapter)
    return Opponent(
        "program",
        program.name,
        seated.think,
        leave=seated.leave,
        allows_undo=program.kind is not Kind.PROTOCOL,
        printed=lambda: printed_lines(seated.printed, MOST_LINES),
    )


class _SeatedProgram:
    def __init__(self, program: Program, rules: Rules, adapter: Adapter | None) -> None:
        self.printed = ""
        self._program = program
        self._rules = rules
        self._adapter = adapter
        self._runner: Runner | None = None

    def think(self, history: History[Any], rng: Random) -> Thinking[Square]:
        """Get the program's move, which a thread waits for. Raises Forfeit."""
        if not self._runner:
            self._runner = runner_for(self._as_it_is_now(), self._rules, Printed())
            self._thread = ThreadPoolExecutor(max_workers=1)
        runner = self._runner
        asking = self._thread.submit(runner.move, history, str(rng.random()))
        while not wait([asking], timeout=PAUSE).done:
            yield

        try:
            answer = asking.result()
        except Fault as fault:
            self.leave()
            self.printed = runner.printed_at_start + fault.printed
            raise Forfeit(_report_of(fault, runner.program)) from None
        except (AdaptersFault, Stopped) as error:
            self.leave()
            raise Forfeit(str(error)) from None
        self.printed = runner.printed_at_start + answer.printed
        runner.printed_at_start = ""
        return answer.square

    def leave(self) -> None:
        if self._runner:
            self._runner.retire()
            self._thread.shutdown()
        self._runner = None
        self.printed = ""

    def _as_it_is_now(self) -> Program:
        """Read it again. In a pupil's own folder it keeps all the files that it had."""
        before = self._program
        try:
            (now,) = find_programs([str(before.path)], self._rules.game, self._adapter)
        except ValueError:  # it has gone, which starting it will say
            return before
        if before.fault or now.path != before.path:
            return now
        paths = {*now.files.paths, *filter(Path.is_file, before.files.paths)}
        return now._replace(files=before.files._replace(paths=tuple(paths)))


def _report_of(fault: Fault, program: Program) -> str:
    lines = fault.lines()
    if fault.square and fault.position:  # as the board in view is numbered from 1
        from_zero = words.OFF_THE_BOARD(last=fault.position.size - 1)
        lines += [] if from_zero in str(fault) else [from_zero]
    slips = [] if program.adapter.path else [program.traits.slip, slip_in_answer(fault)]
    return "\n".join([*lines, *map(help_for, filter(None, slips))])
