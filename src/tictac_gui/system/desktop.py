"""Where each platform keeps a user's data."""

from __future__ import annotations

import os
import sys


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
