"""What the desktop knows or does: the data folder, the language, dark mode, and a message box."""

import os
import re
import sys
from contextlib import suppress

from ..words.game import TITLE

# GNOME and KDE both answer through the desktop portal.
_PORTAL = (
    *("gdbus", "call", "--session", "--timeout", "2", "--dest", "org.freedesktop.portal.Desktop"),
    *("--object-path", "/org/freedesktop/portal/desktop"),
    *("--method", "org.freedesktop.portal.Settings.Read"),
    *("org.freedesktop.appearance", "color-scheme"),
)
_APPLE_ALERT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"

if sys.platform == "win32":
    from . import windows


def data_home() -> str | None:
    """The per-user data folder, which may not exist yet; None for a user with no home."""
    chosen = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(chosen) and sys.platform == "win32":
        chosen = os.environ.get("LOCALAPPDATA", "")
    if os.path.isabs(chosen):
        return chosen
    home = os.path.expanduser("~")
    if os.environ.get("HOME") == "" or not (os.path.isabs(home) and os.path.isdir(home)):
        return None
    within = {"darwin": ("Library", "Application Support"), "win32": ("AppData", "Local")}
    return os.path.join(home, *within.get(sys.platform, (".local", "share")))


def user_locales() -> list[str]:
    """The most wanted first, such as ["es_MX.UTF-8", "en"]."""
    if sys.platform == "win32":
        return [windows.display_language()]
    if sys.platform == "darwin":  # an app that the Finder starts has no LANG
        import plistlib

        path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        with suppress(Exception), open(path, "rb") as file:  # none of its errors may stop the game
            return [str(language) for language in plistlib.load(file)["AppleLanguages"]]
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, settings), "C")
    # As in gettext, LANGUAGE counts only once a locale has been set.
    return [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]


def is_dark(*, may_wait: bool = True) -> bool | None:
    """None if another program would have to be asked, and there is no time for that."""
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
    """Return the exit status. After a double-click, stderr is missing, or goes to a log."""
    if sys.stderr:
        print(message, file=sys.stderr)
    if not sys.stderr or (may_go_unread and not sys.stderr.isatty()):
        alert(message, is_error=True)
    return 1


def alert(message: str, *, is_error: bool) -> None:
    """For when there is neither a terminal nor Tk to show it."""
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
    """Nothing, if the program is missing."""
    import subprocess  # 4 ms

    with suppress(OSError):
        return subprocess.run(command, capture_output=True).stdout
    return b""
