"""What the flags do. Each action imports its own code, so that none waits for another's."""

import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial

from .console.prompts import StandardTerminal, can_print
from .engine.games import Game
from .engine.rules import Level
from .flags import Options
from .storage.database import Unavailable
from .storage.file import SavedFile
from .storage.saved import SavedLedger
from .system.desktop import alert, user_locales
from .words import console, languages
from .words.game import TAGLINE, TITLE
from .words.languages import Language

TK_PACKAGES = """
  Debian, Ubuntu   sudo apt install python3-tk
  Fedora           sudo dnf install python3-tkinter
  Homebrew         brew install python-tk"""

Action = Callable[[], object]


def act(program: str, options: Options, when_loaded: Action) -> int:
    """Return the exit status. From `when_loaded` on, Ctrl-C must give time to save."""
    asked = None if options.language is None else languages.find(options.language)
    if options.language is not None and not asked:
        known = ", ".join(sorted(language.code for language in languages.LANGUAGES))
        fail(f"{program}: there is no language {options.language!r}. Choose from: {known}.")
        return 2
    files = options.backup, options.merge, options.export, options.progress
    is_report = options.scores or any(it is not None for it in files)
    is_launcher = options.install_launcher or options.remove_launcher
    if not (is_report or is_launcher or options.console):
        with languages.using(asked or languages.first_known(user_locales())):
            return _open_window(options, asked)
    with languages.using(asked or _terminals_language()):
        if is_launcher:
            return _change_launcher(options)
        ledger = SavedLedger(None if options.no_save else SavedFile())
        if is_report:
            return _report(options, ledger, asked or languages.ENGLISH, when_loaded)
        return _play_in_console(options, ledger, when_loaded)


def fail(message: str) -> int:
    if sys.stderr is None:
        alert(TITLE(), message, is_error=True)
    else:
        print(message, file=sys.stderr)
    return 1


def _terminals_language() -> Language:
    """Programs read piped output, so that stays in English."""
    if sys.stdout is None or sys.stdout.isatty():
        with languages.using(language := languages.first_known(user_locales())):
            if can_print(language.name + TAGLINE()):
                return language
    return languages.ENGLISH


def _open_window(options: Options, language: Language | None) -> int:
    try:
        from .gui import start
    except ImportError as error:
        if (error.name or "").startswith("tictac_gui"):
            raise
        cure = f" {console.TK_ON_WINDOWS()}" if sys.platform == "win32" else TK_PACKAGES
        return _fail_to_start(console.NO_TK(error=error) + cure)
    try:
        root = start.create_root()
    except start.NoDisplay as error:
        return _fail_to_start(console.NO_DISPLAY(error=error))
    return start.run(root, options, language)


def _play_in_console(options: Options, ledger: SavedLedger, when_loaded: Action) -> int:
    from .console.game import play_sitting
    from .console.learn import learn
    from .system.launcher import command

    if sys.stdin is None and sys.stdout is None:  # pythonw, or the built tictac-gui
        words = (f'"{word}"' if " " in word else word for word in command(console=True))
        return _fail_to_start(console.NO_TERMINAL(command=" ".join(words)))
    when_loaded()
    if options.learn:
        learn(StandardTerminal(), ledger)
    else:
        level = Level(options.computer) if options.computer else None
        play_sitting(StandardTerminal(), ledger, level, Game(options.game or Game.CLASSIC))
    return 0


def _report(options: Options, ledger: SavedLedger, language: Language, when_loaded: Action) -> int:
    """Each file has its turn, whatever became of the one before."""
    from .console import reports
    from .storage import transfer

    when_loaded()
    jobs, status = [partial(transfer.merge, ledger, path) for path in options.merge or ()], 0
    if options.backup is not None:
        jobs = [partial(transfer.back_up, ledger, options.backup)]
    elif options.export is not None:
        jobs = [partial(transfer.export, ledger, options.export, language, options.separator)]
    elif options.progress is not None:
        jobs = [partial(reports.progress, ledger, options.progress)]
    elif options.scores:
        jobs = [partial(reports.standings, ledger, Game(options.game or Game.CLASSIC))]
    with closing(ledger):
        for job in jobs:
            try:
                status |= _tell(*job())
            except Unavailable as error:
                status = fail(str(error))
    if ledger.notice:
        _tell(ledger.notice)
    return status


def _change_launcher(options: Options) -> int:
    from .system import launcher

    if options.install_launcher:
        return _tell(console.INSTALLED(file=launcher.install()))
    return _tell(console.REMOVED() if launcher.remove() else console.NOTHING_TO_REMOVE())


def _tell(message: str, is_whole: bool = True) -> int:
    if sys.stdout is None:
        alert(TITLE(), message, is_error=not is_whole)
    StandardTerminal().say(message)
    return int(not is_whole)


def _fail_to_start(message: str) -> int:
    """After a double-click, stderr goes to a log that nobody reads."""
    status = fail(message)
    if sys.stderr and not sys.stderr.isatty():
        alert(TITLE(), message, is_error=True)
    return status
