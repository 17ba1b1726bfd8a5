"""Gives each entrant its report card, on as many threads as there are cores."""

from collections.abc import Sequence
from functools import partial

from ..engine.checks import Check
from ..engine.opponents import Opponent
from ..words import programs as words
from ..words.languages import number
from .card import Card, Result, Verdict
from .child import Printed
from .climbing import Climb
from .entrants import Entrant
from .every_line import EveryLine
from .faults import AdaptersFault, Cause
from .jobs import Job
from .program import Program
from .rules import Rules
from .runners import Runner, Stopped
from .tally import checks_in
from .work import Work


class Checking(Work):
    def __init__(self, entrants: Sequence[Entrant], rules: Rules, *, is_full: bool = True) -> None:
        """Unless `is_full`, it finds only what a tournament's table needs."""
        super().__init__(entrants, rules)
        self._is_full = is_full
        self._runner_of = {each: self._new_runner(each.program, each.printed) for each in entrants}

    @property
    def share_done(self) -> float:
        return self._count_done() / len(self.entrants)

    def progress_text(self) -> str:
        done = words.CHECKED(done=number(self._count_done()), total=number(len(self.entrants)))
        if self.was_stopped:
            return f"{done} · {words.STOPPED()}"
        games = sum(entrant.player.games for entrant in self.entrants)
        return f"{done} · {words.GAMES(games)}" if self.is_running else done

    def _count_done(self) -> int:
        return sum(entrant.card is not None for entrant in self.entrants)

    def _work(self) -> None:
        self._check_all(self.entrants, keeps_processes=False)

    def _check_all(self, entrants: Sequence[Entrant], keeps_processes: bool) -> None:
        def check(entrant: Entrant) -> None:
            self._check(entrant)
            if entrant.player.starts_anew or entrant.fault_that_bars_it or not keeps_processes:
                self._runner_of[entrant].restart()

        quick_first = sorted(entrants, key=lambda entrant: entrant.program.fault is None)
        self._do([Job((each,), partial(check, each)) for each in quick_first])
        self._blame_the_adapter_if_it_fits_nobody()

    def _check(self, entrant: Entrant) -> None:
        game = self.rules.game
        level = entrant.program.level
        if level and (level.is_flawless or not (self._is_full or game.checks_of)):
            verdict = Verdict.YES if level.is_flawless else Verdict.PROBABLY
            entrant.card = Card(dict.fromkeys(checks_in(game), Result(verdict)))
            return

        runner = self._runner_of[entrant]
        check: EveryLine | Climb
        if game.checks_of:
            check = EveryLine(entrant.player, runner, self.rules, self._is_full)
        else:
            check = Climb(entrant.player, runner, self.rules, self._runner_for_level)
        try:
            if isinstance(check, Climb) and not self._is_full:
                card = check.try_out()
            else:
                card = check.run()
            entrant.card = _with_its_likely_fault(card, entrant.program)
        except Stopped:
            entrant.card = check.card_so_far()

    def _runner_for_level(self, level: Opponent) -> Runner:
        return self._new_runner(Program.of_level(level), Printed())

    def _blame_the_adapter_if_it_fits_nobody(self) -> None:
        faults = [each.fault_that_bars_it for each in self.entrants if each.program.adapter.path]
        misfits = [fault for fault in faults if fault and fault.cause is Cause.MISFIT]
        if all(faults) and len(misfits) > 1:
            raise AdaptersFault(misfits[0])


def _with_its_likely_fault(card: Card, program: Program) -> Card:
    """A Python file that reads its input may be no bot, but a game with its function misspelt."""
    likely = program.likely_fault
    fault = card.first_fault
    if card.can_play or not (likely and fault):
        return card
    is_silent = fault.cause is Cause.ENDED and not fault.last_words
    if likely.cause is Cause.NO_FUNCTION and not is_silent:
        return card
    example = card.results[Check.RUNS].examples[0]
    trial = example.trial._replace(played=example.trial.played._replace(fault=likely))
    runs = Result(Verdict.NO, 1, [example._replace(trial=trial)])
    return card._replace(results={**card.results, Check.RUNS: runs}, slips=())
