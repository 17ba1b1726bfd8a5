"""What the desktop knows or does: the language, the region, dark mode, and a message box."""

import os
import re
import sys
from contextlib import suppress
from typing import Any

from ..words.common import TITLE

# GNOME and KDE both answer through the desktop portal.
_PORTAL = (
    *("gdbus", "call", "--session", "--timeout", "2", "--dest", "org.freedesktop.portal.Desktop"),
    *("--object-path", "/org/freedesktop/portal/desktop"),
    *("--method", "org.freedesktop.portal.Settings.Read"),
    *("org.freedesktop.appearance", "color-scheme"),
)
# Where spreadsheets split on a comma. Most others write decimals with one, and so split on ";".
_COMMA_REGIONS = """
    AE AU BD BW CA CN DO EG ET GB GH GT HK HN IE IL IN JP KE KR LK MO MT MX MY NG NI NP NZ PA PE PH
    PK PR SA SG SV TH TW TZ UG US ZW
"""
_APPLE_ALERT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"

if sys.platform == "win32":
    from . import windows


def user_locales() -> list[str]:
    """The user's languages, the most wanted first, such as ["es_MX.UTF-8", "en"]."""
    if sys.platform == "win32":
        return [windows.display_language()]
    if sys.platform == "darwin":  # an app that the Finder starts has no LANG
        if languages := _apple_preference("AppleLanguages"):
            return [str(language) for language in languages]
    locale = _locale_for("LC_MESSAGES")
    # As in gettext, LANGUAGE counts only once a locale has been set.
    return [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]


def spreadsheet_separator() -> str:
    """What spreadsheets here split a row on. It goes by the region, and not by the language."""
    if sys.platform == "win32":
        return ";" if windows.list_separator() == ";" else ","
    locale = _locale_for("LC_NUMERIC")
    if sys.platform == "darwin":
        locale = str(_apple_preference("AppleLocale") or locale)
    # macOS writes a region other than the language's own as in "en_US@rg=fizzzz".
    found = re.search("@rg=([a-z]{2})", locale) or re.search("[_-]([A-Z]{2})", locale)
    if not found:
        return ","
    is_french_canada = locale.startswith("fr_CA")
    return "," if found[1].upper() in _COMMA_REGIONS.split() and not is_french_canada else ";"


def _locale_for(category: str) -> str:
    return os.environ.get("LC_ALL") or os.environ.get(category) or os.environ.get("LANG") or "C"


def _apple_preference(name: str) -> Any:
    import plistlib

    path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
    with suppress(Exception), open(path, "rb") as file:  # none of its errors may stop the game
        return plistlib.load(file)[name]
    return None


def is_dark(*, may_wait: bool = True) -> bool | None:
    """Whether the desktop is dark; None if that takes a question, and there is no time for one."""
    if sys.platform == "win32":
        return windows.apps_are_dark()
    if theme := os.environ.get("GTK_THEME", "").lower():
        return "dark" in re.split("[-:_ ]", theme)
    if not may_wait:
        return None
    if sys.platform == "darwin":
        return b"Dark" in _output_of("defaults", "read", "-g", "AppleInterfaceStyle")
    return b"uint32 1" in _output_of(*_PORTAL)  # 2 is light, and 0 no preference


def fail(message: str, *, may_go_unread: bool = False) -> int:
    """Tell of a failure, and return the exit status.

    After a double-click, stderr is missing or goes to a log, so a box may be needed.
    """
    if sys.stderr:
        print(message, file=sys.stderr)
    if not sys.stderr or (may_go_unread and not sys.stderr.isatty()):
        alert(message, is_error=True)
    return 1


def alert(message: str, *, is_error: bool) -> None:
    """Show a message in the system's own box, for when there is neither a terminal nor Tk."""
    title = TITLE()
    if sys.platform == "win32":
        windows.message_box(title, message, is_error=is_error)
    elif sys.platform == "darwin":
        _output_of("osascript", "-e", _APPLE_ALERT, title, message)
    elif "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        _output_of("kdialog", "--title", title, "--error", message)
    else:
        _output_of("zenity", "--error", "--no-markup", "--title", title, "--text", message)


def _output_of(*command: str) -> bytes:
    """What a program prints; nothing, if it is missing."""
    import subprocess  # 4 ms

    with suppress(OSError):
        return subprocess.run(command, capture_output=True).stdout
    return b""
