"""--check and --tournament: a table, and under it what each program's maker needs to know."""

import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from textwrap import indent

from ..engine.checks import Check
from ..engine.game import Game
from ..programs import tables
from ..programs.adapters import adapter_in
from ..programs.checking import Checking
from ..programs.entrants import Entrant, notes_on
from ..programs.faults import AdaptersFault
from ..programs.finding import check_their_number, find_programs
from ..programs.report import forfeits_section, printed_lines, report_on, verdict_text
from ..programs.rules import Rules
from ..programs.standings import Standing
from ..programs.tournament import Tournament
from ..programs.work import Work
from ..storage import class_files
from ..storage.database import Unavailable
from ..system.desktop import fail
from ..words import programs as words
from ..words import saving
from ..words.games import WORDS
from ..words.languages import Language
from .card_text import INDENT, card_text, section_text
from .layout import columns, quoted, table_text
from .terminal import StandardTerminal, printable

WRONG_USE = 2  # the exit statuses of argparse, and of a shell after Ctrl-C
INTERRUPTED = 130
PROGRESS_EVERY = 0.2  # seconds


def run(options: Namespace, game: Game, export_language: Language) -> int:
    """Do the check or the tournament that the flags ask for, and return the exit status."""
    seed = None if options.seed is None else ascii(options.seed.strip())
    rules = Rules(game, options.games, options.move_time, seed)
    try:
        entrants = _entrants(options, game)
    except ValueError as error:
        return _fail(str(error), WRONG_USE)

    try:
        if options.pages is not None:  # now, and not after an hour's play
            class_files.check_pages(options.pages, entrants)
        do = _play_tournament if options.tournament else _check
        return do(entrants, rules, options, export_language)
    except AdaptersFault as fault:
        return _fail(str(fault), WRONG_USE)
    except Unavailable as error:
        return _fail(str(error), 1)


def _entrants(options: Namespace, game: Game) -> list[Entrant]:
    adapter = None if options.adapter is None else adapter_in(options.adapter)
    our_own = [path for path in (options.export, options.pages) if path]
    programs = find_programs(options.tournament or options.check, game, adapter, our_own)
    check_their_number(programs, for_a_tournament=bool(options.tournament))
    return [Entrant(program, game) for program in programs]


def _check(entrants: list[Entrant], rules: Rules, options: Namespace, language: Language) -> int:
    game = rules.game
    if options.export is not None:
        class_files.check_it_can_be_exported(options.export, partial(class_files.card_titles, game))
    checking = Checking(entrants, rules)
    _wait_for(checking)
    _say(_cards(checking))
    if checking.was_stopped:
        return INTERRUPTED

    if options.export is not None:
        report = class_files.export_cards(
            entrants, game, options.export, language, options.separator
        )
        _say(f"\n{report.text}")
    if options.pages is not None:
        _say(f"\n{class_files.write_pages(options.pages, entrants, game, None).text}")
    return 0 if all(each.card and each.card.has_passed_all for each in entrants) else 1


def _play_tournament(
    entrants: list[Entrant], rules: Rules, options: Namespace, language: Language
) -> int:
    if options.export is not None:
        class_files.check_it_can_be_exported(options.export, tables.standing_titles)
    tournament = Tournament(entrants, rules, checks_first=True, is_full=options.pages is not None)
    _wait_for(tournament)
    _say(_standings(tournament))
    if tournament.was_stopped:
        return INTERRUPTED

    if options.export is not None:
        report = class_files.export_standings(
            tournament, options.export, language, options.separator
        )
        _say(f"\n{report.text}")
    if options.pages is not None:
        _say(f"\n{class_files.write_pages(options.pages, entrants, rules.game, tournament).text}")
    ranked = [line for line in tournament.table() if line.rank]
    return 0 if len(ranked) >= 2 else _fail(words.NOT_ENOUGH_CAN_PLAY(), 1)


def _say(text: str) -> None:
    StandardTerminal().say(text)


def _fail(message: str, status: int) -> int:
    fail(printable(message))
    return status


def _wait_for(work: Work) -> None:
    """Wait for its end, or for Ctrl-C, and meanwhile keep a line of progress on a terminal."""
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    shown = ""
    try:
        work.start()
        while not work.wait(PROGRESS_EVERY):
            if is_watched:
                line = printable(work.progress_text())
                print(f"\r{' ' * columns(shown)}\r{line}", end="", file=sys.stderr, flush=True)
                shown = line
    except KeyboardInterrupt:
        usual_handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second one is no hurry
        work.stop()
        signal.signal(signal.SIGINT, usual_handler)
    finally:
        if shown:
            print(f"\r{' ' * (columns(shown) + 2)}\r", end="", file=sys.stderr, flush=True)


def _cards(checking: Checking) -> str:
    game = checking.rules.game
    entrants = tables.in_order(checking.entrants)
    parts = []
    if checking.was_stopped or len(entrants) > 1:
        parts.append(f"{WORDS[game].name()} · {checking.progress_text()}")
    if len(entrants) > 1:
        rows = [[saving.NAME(), *tables.check_titles(game)]]
        for entrant in entrants:
            rows.append(
                [entrant.name, *(cell or "-" for cell in tables.check_cells(entrant, game))]
            )
        parts.append(table_text(rows))
    for entrant in entrants:
        if entrant.card and not (entrant.program.level and len(entrants) > 1):
            report = report_on(entrant, notes_on(entrant, entrants))
            parts.append(card_text(report, most_in_full=0 if entrant.program.level else None))
    return "\n\n".join(parts)


def _standings(tournament: Tournament) -> str:
    game = tournament.rules.game
    table = tournament.table()
    width = None if game.checks_of else -1
    rows = [tables.standing_titles()[:width]]
    rows += [tables.standing_cells(line)[:width] for line in table if line.rank]
    rules = f"{WORDS[game].name()}, {words.GAMES_A_PAIR(tournament.rules.games_a_pair)}"
    parts = [f"{rules}\n{tournament.progress_text()}", table_text(rows, names=2)]

    unranked = [line.standing for line in table if not line.rank]
    if unranked:
        causes = [f"{each.entrant.name}: {tables.why_unranked(each)}" for each in unranked]
        parts.append(f"{words.COULD_NOT_PLAY()}\n" + indent("\n".join(causes), INDENT))
    for line in table:
        entrant = line.standing.entrant
        if not entrant.program.level and (notes := _notes_on(line.standing)):
            parts.append(f"{entrant.name}\n" + indent("\n".join(notes), "  "))
    return "\n\n".join(parts)


def _notes_on(standing: Standing) -> Sequence[str]:
    """Its forfeits, or else any fault that its check found; its loss; and what it printed."""
    entrant = standing.entrant
    forfeits = standing.forfeits()
    sections = [forfeits_section(each, entrant.program) for each in forfeits]
    if card := entrant.card:
        bar = entrant.fault_that_bars_it
        is_told_above = bar and not (card.slips or bar.last_words)
        for check, section in zip(card.results, report_on(entrant).sections, strict=False):
            is_news = check is Check.RUNS and not (forfeits or is_told_above)
            if is_news or check is Check.NEVER_LOSES:
                # The check may have stopped at the first loss, so its counts are left out.
                sections.append(section._replace(remark=verdict_text(section.verdict)))
    notes = [section_text(section) for section in sections if section.parts]
    if printed := printed_lines(str(entrant.printed)):
        notes += [words.PRINTED_BY(name=entrant.name), quoted(printed)]
    return notes
