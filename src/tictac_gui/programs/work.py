"""Work with programs that goes on in the background, and that can be stopped at any time."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from .child import Printed
from .entrants import Entrant
from .jobs import Job, do_side_by_side
from .program import Program
from .protocol import runner_for
from .rules import Rules
from .runners import Runner, Stopped


class Work(ABC):
    """It has threads of its own, and what it has found can be read meanwhile."""

    def __init__(self, entrants: Sequence[Entrant], rules: Rules) -> None:
        self.entrants = list(entrants)
        self.rules = rules
        self.was_stopped = False
        self._runners: list[Runner] = []
        self._error: Exception | None = None
        self._has_ended = threading.Event()
        self._started_at = self._ended_at = time.monotonic()

    @property
    def is_running(self) -> bool:
        return not self._has_ended.is_set()

    @property
    def seconds(self) -> float:
        return (time.monotonic() if self.is_running else self._ended_at) - self._started_at

    @property
    @abstractmethod
    def share_done(self) -> float: ...

    @abstractmethod
    def progress_text(self) -> str: ...

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Wait so long at most, and return whether it has ended.

        Raises AdaptersFault, or any error of our own, once.
        """
        has_ended = self._has_ended.wait(seconds)
        if has_ended and self._error:
            error = self._error
            self._error = None
            raise error
        return has_ended

    def stop(self) -> None:
        """End every process at once. The games that were under way do not count."""
        if self.is_running:
            self._give_up()
            self._has_ended.wait()

    @abstractmethod
    def _work(self) -> None:
        """Raises Stopped."""

    def _new_runner(self, program: Program, printed: Printed) -> Runner:
        runner = runner_for(program, self.rules, printed)
        self._runners.append(runner)
        if self.was_stopped:
            runner.retire()
        return runner

    def _do(self, jobs: list[Job]) -> None:
        """Do them side by side, but each entrant's in their order. Raises Stopped."""
        do_side_by_side(jobs, self._do_one)
        if self.was_stopped:
            raise Stopped

    def _do_one(self, job: Job) -> None:
        try:
            if not self.was_stopped:
                job.work()
        except Stopped:
            pass
        except Exception as error:  # which `wait` passes on
            self._error = self._error or error
            self._give_up()

    def _run(self) -> None:
        try:
            self._work()
        except Stopped:
            pass
        except Exception as error:
            self._error = error
        finally:
            self._retire_everyone()
            self._ended_at = time.monotonic()
            self._has_ended.set()

    def _give_up(self) -> None:
        self.was_stopped = True
        self._retire_everyone()

    def _retire_everyone(self) -> None:
        threads = [threading.Thread(target=runner.retire) for runner in list(self._runners)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
