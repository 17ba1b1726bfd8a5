"""What the flags do without a window: play, change the launcher, or work on the saved games."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial

from ..engine.game import Game
from ..engine.games import GAMES
from ..storage import transfer
from ..storage.database import Unavailable
from ..storage.file import SavedFile
from ..storage.saved_ledger import SavedLedger
from ..storage.transfer import Report
from ..system import launcher
from ..system.desktop import alert, fail
from ..words import console
from ..words.languages import Language
from . import reports
from .learn import learn
from .play_sitting import play_sitting
from .terminal import StandardTerminal

Job = Callable[[], Report]


def run(options: Namespace, export_language: Language) -> int:
    """Do what the flags ask, and return the exit status."""
    ledger = SavedLedger(None if options.no_save else SavedFile())
    game = options.game or GAMES[0]
    if options.install_launcher:
        return _tell(Report(console.INSTALLED(file=launcher.install())))
    if options.remove_launcher:
        return _tell(
            Report(console.REMOVED() if launcher.remove() else console.NOTHING_TO_REMOVE())
        )
    if options.tournament or options.check:
        from . import programs

        return programs.run(options, game, export_language)
    if options.new_player is not None:
        return _write_new_player(options.new_player, game)
    if jobs := _jobs(options, ledger, game, export_language):
        return _do(jobs, ledger)
    if sys.stdin is None and sys.stdout is None:  # pythonw, or the built tictac-gui
        return fail(console.NO_TERMINAL(command=launcher.as_typed(launcher.command(console=True))))
    if options.learn:
        learn(StandardTerminal(), ledger, game)
    elif options.program:
        return _practise(options, game)
    else:
        play_sitting(StandardTerminal(), ledger, game.find_opponent(options.computer), game)
    return 0


def _write_new_player(path: str, game: Game) -> int:
    from ..storage.class_files import write_starter
    from ..words.cards import STARTER_WRITTEN

    try:
        return _tell(Report(STARTER_WRITTEN(file=write_starter(path, game))))
    except Unavailable as error:
        return fail(str(error))


def _practise(options: Namespace, game: Game) -> int:
    from ..programs.opponent import opponent_in
    from ..programs.rules import Rules

    try:
        program = opponent_in(
            options.program, Rules(game, move_time=options.move_time), options.adapter
        )
    except ValueError as error:
        return fail(str(error))
    play_sitting(StandardTerminal(), SavedLedger(None), program, game)
    return 0


def _jobs(options: Namespace, ledger: SavedLedger, game: Game, language: Language) -> list[Job]:
    def merge(path: str) -> Report:
        return transfer.merge(ledger.saver.saved_file(), path)

    if options.backup is not None:
        return [lambda: transfer.back_up(ledger.saver.saved_file(), options.backup)]
    if options.export is not None:
        return [
            lambda: transfer.export(
                ledger.saver.saved_file(), options.export, language, options.separator
            )
        ]
    if options.progress is not None:
        return [partial(reports.progress, ledger, game, options.progress)]
    if options.scores:
        return [partial(reports.standings, ledger, game)]
    return [partial(merge, path) for path in options.merge or ()]


def _do(jobs: list[Job], ledger: SavedLedger) -> int:
    """Give each job its turn, whatever became of the one before."""
    statuses = []
    complaints = []
    with closing(ledger.saver):
        for job in jobs:
            try:
                statuses.append(_tell(job()))
            except Unavailable as error:
                complaints.append(str(error))
                statuses.append(fail(str(error)))
    if ledger.saver.notice and str(ledger.saver.failure) not in complaints:
        _tell(Report(ledger.saver.notice))
    return max(statuses)


def _tell(report: Report) -> int:
    if sys.stdout is None:
        alert(report.text, is_error=not report.is_whole)
    StandardTerminal().say(report.text)
    return 0 if report.is_whole else 1
