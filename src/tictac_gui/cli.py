"""The command line. Each action imports what it needs, so that none waits for another's code."""

from __future__ import annotations

import errno
import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import SimpleNamespace

from . import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .storage.file import SavedFile
    from .words.languages import Language

INTERRUPTED = 130  # what a shell reports for Ctrl-C
TK_PACKAGES = """
  Debian, Ubuntu   sudo apt install python3-tk
  Fedora           sudo dnf install python3-tkinter
  Homebrew         brew install python-tk"""


class _Options(SimpleNamespace):
    """The flags, with their defaults."""

    console = learn = no_save = scores = install_launcher = remove_launcher = False
    computer: str | None = None
    merge: str | None = None
    backup: str | None = None
    export: str | None = None
    language: str | None = None

    def saved_file(self) -> SavedFile | None:
        from .storage.file import SavedFile

        return None if self.no_save else SavedFile()


def main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac-gui`, and return its exit status."""
    return _run("tictac-gui", _Options(), argv)


def console_main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac`, which is `tictac-gui --console`."""
    return _run("tictac", _Options(console=True), argv)


def _run(program: str, options: _Options, argv: Sequence[str] | None) -> int:
    # KeyboardInterrupt cannot always be caught inside an import, and nothing is unsaved yet.
    usual_handler = _on_ctrl_c(lambda *_: os._exit(INTERRUPTED))
    try:
        _write_pipes_as_utf8()
        if argv := sys.argv[1:] if argv is None else argv:
            _parse(program, argv, options)
        return _act(program, options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_unwritable_output()
        closed_pipe = errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        return 0 if error.errno in closed_pipe else _fail(f"{program}: {error}")
    finally:
        _on_ctrl_c(usual_handler)


def _parse(program: str, argv: Sequence[str], options: _Options) -> None:
    import argparse

    from .engine.rules import Level

    parser = argparse.ArgumentParser(
        prog=program, description="Play tic-tac-toe.", allow_abbrev=False
    )
    actions = parser.add_mutually_exclusive_group()
    for flag, words in (
        ("--console", "play in the terminal instead of a window"),
        ("--scores", "print the standings: name, wins, draws, losses"),
        ("--install-launcher", "add the game to the applications menu or the Start menu"),
        ("--remove-launcher", "take it out again"),
    ):
        actions.add_argument(flag, action="store_true", help=words)
    for flag, words in (
        ("--backup", "write a whole copy of the saved games"),
        ("--merge", "add the games of a backup, or of another computer's file"),
        ("--export", "write every game as a table for a spreadsheet (CSV)"),
    ):
        actions.add_argument(flag, metavar="FILE", help=words)
    parser.add_argument(
        "--computer",
        type=str.lower,
        choices=[level.value for level in Level],
        help="play against the computer, which is player 2",
    )
    parser.add_argument("--learn", action="store_true", help="open the lessons and the test")
    parser.add_argument("--language", metavar="CODE", help="speak this language, such as es")
    parser.add_argument("--no-save", action="store_true", help="read and write no saved games")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.parse_args(argv, options)


def _act(program: str, options: _Options) -> int:
    from .words import languages

    asked = None if options.language is None else languages.find(options.language)
    if options.language is not None and not asked:
        known = ", ".join(sorted(language.code for language in languages.LANGUAGES))
        _fail(f"{program}: there is no language {options.language!r}. Choose from: {known}.")
        return 2
    is_transfer = any(it is not None for it in (options.backup, options.merge, options.export))
    is_launcher = options.install_launcher or options.remove_launcher
    if not (options.scores or is_transfer or is_launcher or options.console):
        return _open_window(options, asked)
    with languages.using(asked or _terminals_language()):
        if options.scores or is_transfer:
            return _use_saved_games(options, asked or languages.ENGLISH)
        return _change_launcher(options) if is_launcher else _play_in_console(options)


def _terminals_language() -> Language:
    """Programs read piped output, so that stays in English."""
    from .console.terminal import can_print
    from .system.locale import user_locales
    from .words import game, languages

    if sys.stdout is None or sys.stdout.isatty():
        with languages.using(languages.first_known(user_locales())):
            if can_print(languages.current.name + game.TAGLINE()):
                return languages.current
    return languages.ENGLISH


def _open_window(options: _Options, language: Language | None) -> int:
    from .engine.rules import Level
    from .system.locale import user_locales
    from .words import desktop, languages

    with languages.using(language or languages.first_known(user_locales())):
        try:
            gc.disable()  # imports make no garbage, and the search takes a sixth of their time
            from .gui import start
        except ImportError as error:
            if (error.name or "").startswith("tictac_gui"):
                raise
            cure = f" {desktop.TK_ON_WINDOWS()}" if sys.platform == "win32" else TK_PACKAGES
            return _fail_to_start(desktop.NO_TK(error=error) + cure)
        finally:
            gc.freeze()
            gc.enable()
        try:
            root = start.create_root()
        except start.NoDisplay as error:
            return _fail_to_start(desktop.NO_DISPLAY(error=error))
        computer = Level(options.computer) if options.computer else None
        return start.run(root, options.saved_file(), computer, language, learn=options.learn)


def _play_in_console(options: _Options) -> int:
    from .console.game import play_sitting
    from .console.learn import learn
    from .console.terminal import StandardTerminal
    from .engine.rules import Level
    from .storage.saved_ledger import SavedLedger

    if sys.stdin is None and sys.stdout is None:  # pythonw, or the built tictac-gui
        from .system.launcher import command
        from .words.desktop import NO_TERMINAL

        words = (f'"{word}"' if " " in word else word for word in command(console=True))
        return _fail_to_start(NO_TERMINAL(command=" ".join(words)))
    terminal, ledger = StandardTerminal(), SavedLedger(options.saved_file())
    _on_ctrl_c(signal.default_int_handler)
    if options.learn:
        learn(terminal, ledger)
    else:
        play_sitting(terminal, ledger, Level(options.computer) if options.computer else None)
    return 0


def _use_saved_games(options: _Options, export_language: Language) -> int:
    from .console.game import standings_text
    from .storage import transfer
    from .storage.errors import Unavailable
    from .storage.saved_ledger import SavedLedger

    ledger = SavedLedger(options.saved_file())
    _on_ctrl_c(signal.default_int_handler)
    try:
        if options.backup is not None:
            report = transfer.back_up(ledger, options.backup)
        elif options.merge is not None:
            report = transfer.merge(ledger, options.merge)
        elif options.export is not None:
            report = transfer.export(ledger, options.export, export_language)
        else:
            report = standings_text(ledger.scores().standings)
    except Unavailable as error:
        return _fail(str(error))
    return _succeed(f"{ledger.notice}\n{report}".lstrip())


def _change_launcher(options: _Options) -> int:
    from .system import launcher
    from .words import desktop

    if options.install_launcher:
        return _succeed(desktop.INSTALLED(file=launcher.install()))
    return _succeed(desktop.REMOVED() if launcher.remove() else desktop.NOTHING_TO_REMOVE())


def _succeed(message: str) -> int:
    from .console.terminal import StandardTerminal

    if sys.stdout is None:
        _alert(message, is_error=False)
    StandardTerminal().say(message)
    return 0


def _fail(message: str) -> int:
    if sys.stderr is None:
        _alert(message, is_error=True)
    else:
        print(message, file=sys.stderr)
    return 1


def _fail_to_start(message: str) -> int:
    """After a double-click, stderr goes to a log that nobody reads."""
    status = _fail(message)
    if sys.stderr and not sys.stderr.isatty():
        _alert(message, is_error=True)
    return status


def _alert(message: str, *, is_error: bool) -> None:
    from .system.alerts import alert
    from .words.game import TITLE

    alert(TITLE(), message, is_error=is_error)


def _on_ctrl_c(handler: Callable[..., object] | int | None) -> Callable[..., object] | int | None:
    """Returns the handler that it replaces."""
    with suppress(ValueError, TypeError):  # another thread, or a handler that Python did not set
        return signal.signal(signal.SIGINT, handler)
    return None


def _write_pipes_as_utf8() -> None:
    """On Windows a pipe is in the ANSI code page, which loses most scripts."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        for stream in (sys.stdout, sys.stderr):
            with suppress(AttributeError):
                stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]


def _drop_unwritable_output() -> None:
    """Python flushes on its way out, and would complain of the same fault again."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
