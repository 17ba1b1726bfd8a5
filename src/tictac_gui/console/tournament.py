"""--tournament: the table, and under it what each program's maker needs to know."""

import errno
import os
import signal
import sys
from argparse import Namespace
from textwrap import indent

from ..engine.game import Game
from ..play.game_text import moves_text
from ..programs import entrants
from ..programs.entrants import Entrant, FaultReport, history_of
from ..programs.faults import Cause
from ..programs.finding import check_their_number, find_programs
from ..programs.tournament import Rules, Tournament
from ..storage.database import Unavailable
from ..storage.tournament_export import export_standings
from ..storage.transfer import check_export
from ..system.desktop import fail
from ..words import programs as words
from ..words import saving
from ..words.games import WORDS
from ..words.languages import Language
from .layout import board_text, columns, table_text
from .terminal import StandardTerminal, printable

WRONG_USE = 2  # the exit statuses of argparse, and of a shell after Ctrl-C
INTERRUPTED = 130
PROGRESS_EVERY = 0.2  # seconds
PRINTED_LINES = 10  # that are shown of each program. The window has more.
WIDEST_LINE = 200
INDENT = "    "


def run(options: Namespace, game: Game, export_language: Language) -> int:
    """Play the tournament that the flags ask for, and return the exit status."""
    try:
        programs = find_programs(options.tournament, game)
        check_their_number(programs)
    except ValueError as error:
        return _fail(str(error), WRONG_USE)
    try:
        if options.export is not None:  # now, and not after an hour's play
            _check_it_can_be_written(options.export)
        tournament = Tournament(programs, _rules(options, game))
        _play(tournament)
        StandardTerminal().say(_report(tournament))
        if options.export is not None and not tournament.was_stopped:
            report = export_standings(
                tournament, options.export, export_language, options.separator
            )
            StandardTerminal().say(f"\n{report.text}")
    except Unavailable as error:
        return _fail(str(error), 1)
    if tournament.was_stopped:
        return INTERRUPTED
    return 0 if len(tournament.table()) >= 2 else _fail(words.NOT_ENOUGH_CAN_PLAY(), 1)


def _rules(options: Namespace, game: Game) -> Rules:
    usual = Rules.usual(game)
    seed = usual.seed if options.seed is None else ascii(options.seed.strip())
    return Rules(
        game, options.games or usual.games_a_pair, options.move_time or usual.move_time, seed
    )


def _check_it_can_be_written(path: str) -> None:
    check_export(path, entrants.titles)
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        raise Unavailable(saving.CANNOT_WRITE, file=path, error=os.strerror(errno.ENOENT))


def _fail(message: str, status: int) -> int:
    fail(printable(message))
    return status


def _play(tournament: Tournament) -> None:
    """Wait for its end, or for Ctrl-C, and meanwhile keep a line of progress on a terminal."""
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    shown = ""
    try:
        tournament.start()
        while not tournament.wait(PROGRESS_EVERY):
            if is_watched:
                line = printable(tournament.progress_text())
                print(f"\r{' ' * columns(shown)}\r{line}", end="", file=sys.stderr, flush=True)
                shown = line
    except KeyboardInterrupt:
        usual_handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second one is no hurry
        tournament.stop()
        signal.signal(signal.SIGINT, usual_handler)
    if shown:
        print(f"\r{' ' * (columns(shown) + 2)}\r", end="", file=sys.stderr, flush=True)


def _report(tournament: Tournament) -> str:
    game = tournament.rules.game
    table = tournament.table()
    width = None if tournament.has_proofs else -1
    rows = [entrants.titles()[:width], *(line.cells()[:width] for line in table)]
    rules = f"{WORDS[game].name()}, {words.GAMES_A_PAIR(tournament.rules.games_a_pair)}"
    parts = [f"{rules}\n{tournament.progress_text()}", table_text(rows, names=2)]
    if unable := tournament.who_could_not_play():
        causes = [each.why_it_could_not_play() for each in unable]
        parts.append(f"{words.COULD_NOT_PLAY()}\n" + indent("\n".join(causes), INDENT))
    for entrant in [*(line.entrant for line in table), *unable]:
        if notes := _notes_on(entrant, game):
            parts.append(f"{entrant.name}\n" + indent("\n".join(notes), INDENT))
    return "\n\n".join(parts)


def _notes_on(entrant: Entrant, game: Game) -> list[str]:
    notes = []
    if entrant.proof and entrant.proof.loss:
        loss = entrant.proof.loss
        moves = moves_text(loss.squares) or words.MOVES(0)
        notes.append(words.SHORTEST_LOSS_IS(symbol=loss.side.name, moves=moves))
    if entrant.can_play:
        for report in entrant.reports:
            notes += _fault_lines(report, game)
    if printed := str(entrant.runner.printed):
        lines = printed.expandtabs().splitlines()
        notes.append(words.PRINTED_BY(name=entrant.name))
        notes += [f"| {line[:WIDEST_LINE]}" for line in lines[:PRINTED_LINES]]
        if lines[PRINTED_LINES:] or entrant.runner.printed.is_cut:
            notes.append("| ...")
    return notes


def _fault_lines(report: FaultReport, game: Game) -> list[str]:
    if report.fault.cause is Cause.TOO_OFTEN_SLOW:
        return [str(report.fault)]
    position = history_of(game, report.squares).position
    board = [board_text(position), *WORDS[game].under_the_board(position, "XO")[-1:]]
    return [report.heading(), indent("\n".join(board + report.fault.lines()), INDENT)]
