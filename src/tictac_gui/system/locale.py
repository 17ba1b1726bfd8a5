"""The languages that the user has asked their system for."""

from __future__ import annotations

import os
import sys


def user_locales() -> list[str]:
    """The most wanted first, such as ["es_MX.UTF-8", "en"]."""
    if sys.platform == "win32":
        from .windows import display_language

        return [display_language()]
    if sys.platform == "darwin" and (chosen := _macos_languages()):
        return chosen
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return []
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), "")]


def _macos_languages() -> list[str]:
    """An app that the Finder starts has no LANG."""
    import plistlib

    path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
    try:
        with open(path, "rb") as file:
            return [str(language) for language in plistlib.load(file)["AppleLanguages"]]
    except Exception:  # plistlib raises many kinds, and none may stop the game
        return []
