"""Whether the desktop is in dark mode."""

from __future__ import annotations

import os
import sys

_PATIENCE = 2  # seconds
_PORTAL = (
    *("gdbus", "call", "--session", "--dest", "org.freedesktop.portal.Desktop"),
    *("--object-path", "/org/freedesktop/portal/desktop"),
    *("--method", "org.freedesktop.portal.Settings.Read"),
    *("org.freedesktop.appearance", "color-scheme"),
)


def known_at_once() -> bool | None:
    """The answer, where no other program has to be asked for it."""
    if sys.platform == "win32":
        from .windows import apps_are_dark

        return apps_are_dark()
    theme = os.environ.get("GTK_THEME", "").lower()
    return theme.endswith((":dark", "-dark")) if theme else None


def ask_desktop() -> bool:
    """This can take seconds, so call it on a thread."""
    if sys.platform == "darwin":
        return "Dark" in _output("defaults", "read", "-g", "AppleInterfaceStyle")
    scheme = _output("gsettings", "get", "org.gnome.desktop.interface", "color-scheme")
    if "prefer-" in scheme or not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return "prefer-dark" in scheme
    return "uint32 1" in _output(*_PORTAL)


def _output(*command: str) -> str:
    import subprocess

    from .programs import environment

    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE,
            env=environment(),
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired):
        return ""
