"""Whether the desktop is in dark mode."""

from __future__ import annotations

import os
import sys

_PORTAL = (
    *("gdbus", "call", "--session", "--timeout", "2", "--dest", "org.freedesktop.portal.Desktop"),
    *("--object-path", "/org/freedesktop/portal/desktop"),
    *("--method", "org.freedesktop.portal.Settings.Read"),
    *("org.freedesktop.appearance", "color-scheme"),
)
_DARK_ANSWERS = "Dark", "prefer-dark", "uint32 1"
_LIGHT_ANSWERS = "prefer-light", "uint32 2"


def known_at_once() -> bool | None:
    """The answer, where no other program has to be asked for it."""
    if sys.platform == "win32":
        from .windows import apps_are_dark

        return apps_are_dark()
    theme = os.environ.get("GTK_THEME", "").lower()
    return theme.endswith((":dark", "-dark")) if theme else None


def programs_to_ask() -> list[tuple[str, ...]]:
    """Run each in turn until `meaning_of` its output is known. If none is, the desktop is light."""
    if sys.platform == "darwin":
        return [("defaults", "read", "-g", "AppleInterfaceStyle")]
    gnome = "gsettings", "get", "org.gnome.desktop.interface", "color-scheme"
    return [gnome, _PORTAL] if os.environ.get("DBUS_SESSION_BUS_ADDRESS") else [gnome]


def meaning_of(output: str) -> bool | None:
    if any(answer in output for answer in _DARK_ANSWERS):
        return True
    return False if any(answer in output for answer in _LIGHT_ANSWERS) else None
