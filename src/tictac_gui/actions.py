"""Chooses the language, and the window or the console. Neither waits for the other's imports."""

import sys
from collections.abc import Callable

from .flags import Options
from .system.desktop import fail, user_locales
from .words import console, languages
from .words.languages import Language

TK_PACKAGES = """
  Debian, Ubuntu   sudo apt install python3-tk
  Fedora           sudo dnf install python3-tkinter
  Homebrew         brew install python-tk"""


def act(program: str, options: Options, when_loaded: Callable[[], object]) -> int:
    """Return the exit status. From `when_loaded` on, Ctrl-C must give time to save."""
    asked = None if options.language is None else languages.find(options.language)
    if options.language is not None and not asked:
        known = ", ".join(sorted(language.code for language in languages.LANGUAGES))
        fail(f"{program}: there is no language {options.language!r}. Choose from: {known}.")
        return 2
    files = options.backup, options.merge, options.export, options.progress
    others = options.console, options.scores, options.install_launcher, options.remove_launcher
    if not (any(others) or any(it is not None for it in files)):
        with languages.using(asked or languages.first_known(user_locales())):
            return _open_window(options, asked)
    from .console import tasks

    when_loaded()
    with languages.using(asked or tasks.terminals_language()):
        return tasks.run(options, asked or languages.ENGLISH)


def _open_window(options: Options, language: Language | None) -> int:
    try:
        from .gui import app
    except ImportError as error:
        if (error.name or "").startswith("tictac_gui"):
            raise
        cure = f" {console.TK_ON_WINDOWS()}" if sys.platform == "win32" else TK_PACKAGES
        return fail(console.NO_TK(error=error) + cure, may_go_unread=True)
    return app.run(options, language)
