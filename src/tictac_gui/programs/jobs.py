"""Does jobs side by side, on as many threads as there are cores."""

import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..system.processes import count_cores
from .entrants import Entrant


class Job(NamedTuple):
    entrants: tuple[Entrant, ...]  # who can be in no other job meanwhile
    work: Callable[[], None]


def do_side_by_side(jobs: Sequence[Job], do_one: Callable[[Job], None]) -> None:
    """Have `do_one`, which must not raise, do them all. Each entrant's are done in their order."""
    queue = _Queue(jobs)

    def work_through() -> None:
        while job := queue.take():
            do_one(job)
            queue.finish(job)

    workers = [threading.Thread(target=work_through, daemon=True) for _ in range(count_cores())]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()


class _Queue:
    def __init__(self, jobs: Sequence[Job]) -> None:
        self._waiting = list(jobs)
        self._busy: set[Entrant] = set()
        self._change = threading.Condition()

    def take(self) -> Job | None:
        """Wait for a job that can start, and return it; or None once all have been taken."""
        with self._change:
            self._change.wait_for(lambda: not self._waiting or self._first_ready())
            job = self._first_ready()
            if job:
                self._waiting.remove(job)
                self._busy.update(job.entrants)
            return job

    def finish(self, job: Job) -> None:
        with self._change:
            self._busy.difference_update(job.entrants)
            self._change.notify_all()

    def _first_ready(self) -> Job | None:
        """The first job whose entrants are free, and have no earlier one waiting."""
        not_free = set(self._busy)
        for job in self._waiting:
            if not_free.isdisjoint(job.entrants):
                return job
            not_free.update(job.entrants)
        return None
