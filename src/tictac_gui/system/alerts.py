"""A message in the system's own box, for when there is neither a terminal nor Tk to show it.

`play.pyw` has a short copy of this, for when it cannot import the package.
"""

from __future__ import annotations

import subprocess
import sys
import textwrap

_APPLE_SCRIPT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"


def alert(title: str, message: str, *, is_error: bool = True) -> None:
    if sys.platform == "win32":
        from .windows import message_box

        message_box(title, message, is_error=is_error)
        return
    wrapped = "\n".join(textwrap.fill(line) for line in message.splitlines())
    commands = [
        ["zenity", "--error", "--no-markup", "--title", title, "--text", message],
        ["kdialog", "--title", title, "--error", message],
        ["xmessage", "-center", "-title", title, wrapped],
        ["notify-send", title, message],
    ]
    if sys.platform == "darwin":
        commands = [["osascript", "-e", _APPLE_SCRIPT, title, message]]
    for command in commands:
        try:
            subprocess.run(command, capture_output=True)
        except OSError:
            continue
        return
