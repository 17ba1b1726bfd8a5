"""Chooses the language, and the window or the console. Neither waits for the other's imports."""

import sys
from argparse import Namespace
from collections.abc import Callable

from .flags import wants_window
from .system.collector import collector_paused
from .system.desktop import fail, user_locales
from .words import console, languages
from .words.languages import Language

WRONG_USE = 2  # the exit status, as argparse has it
TK_PACKAGES = """
  Debian, Ubuntu   sudo apt install python3-tk
  Fedora           sudo dnf install python3-tkinter
  Homebrew         brew install python-tk"""


def act(program: str, options: Namespace, when_loaded: Callable[[], object]) -> int:
    """Do what the flags ask, and return the exit status.

    It calls `when_loaded` before anything can be unsaved: from then on, Ctrl-C must leave time.
    """
    asked = None
    if options.language is not None:
        asked = languages.find(options.language)
        if not asked:
            known = ", ".join(sorted(language.code for language in languages.LANGUAGES))
            fail(f"{program}: there is no language {options.language!r}. Choose from: {known}.")
            return WRONG_USE

    if wants_window(options):
        language = asked or languages.first_known(user_locales())
        with languages.using(language), collector_paused() as resume_collector:
            return _open_window(options, asked, when_built=resume_collector)

    from .console import tasks
    from .console.terminal import terminals_language

    when_loaded()
    with languages.using(asked or terminals_language()):
        return tasks.run(options, export_language=asked or languages.ENGLISH)


def _open_window(
    options: Namespace, language: Language | None, when_built: Callable[[], object]
) -> int:
    try:
        from .gui import start
    except ImportError as error:
        if (error.name or "").startswith("tictac_gui"):
            raise
        cure = f" {console.TK_ON_WINDOWS()}" if sys.platform == "win32" else TK_PACKAGES
        return fail(console.NO_TK(error=error) + cure, may_go_unread=True)
    return start.run(options, language, when_built)
