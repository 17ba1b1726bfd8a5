"""An entry in the applications menu of a Linux desktop."""

from __future__ import annotations

import os
import re
import sys

from .folders import data_home
from .icon import icon_png

ENTRY = """\
[Desktop Entry]
Type=Application
Name=Tic-Tac-Toe
Comment=Play a friend or the computer, and learn why a move lost
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;BoardGame;
Keywords=noughts;crosses;tictactoe;
StartupWMClass=Tictactoe
"""


class NoLauncher(OSError):
    """There can be no launcher here. The message says why."""


def install() -> str:
    """Write the entry and its icon, and return the entry's path."""
    entry_path, icon_path = _paths()
    command = " ".join(map(_quoted, _command()))
    entry = ENTRY.format(command=_escaped(command), icon=_escaped(icon_path))
    try:
        contents = {icon_path: icon_png(256), entry_path: entry.encode()}
    except UnicodeEncodeError as error:
        raise NoLauncher("A launcher cannot name a folder whose name is not UTF-8.") from error
    for path, content in contents.items():
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content)
    return entry_path


def remove() -> bool:
    """Whether there was anything to remove."""
    present = [path for path in _paths() if os.path.lexists(path)]
    for path in present:
        os.remove(path)
    return bool(present)


def _paths() -> tuple[str, str]:
    if sys.platform in ("win32", "darwin"):
        raise NoLauncher(
            "Launchers are for Linux. Here, make a shortcut to play.pyw or tictac-gui."
        )
    if not (home := data_home()):
        raise NoLauncher("There is no home folder to hold a launcher.")
    return (
        os.path.join(home, "applications", "tictac-gui.desktop"),
        os.path.join(home, "icons", "hicolor", "256x256", "apps", "tictac-gui.png"),
    )


def _command() -> list[str]:
    """What starts this very copy: a zipapp, a clone or an install."""
    container = os.path.normpath(os.path.join(os.path.abspath(__file__), *[os.pardir] * 3))
    play = os.path.join(os.path.dirname(container), "play.pyw")
    script = next(filter(os.path.isfile, (container, play)), None)
    return [sys.executable, script] if script else [sys.executable, "-m", "tictac_gui"]


def _quoted(argument: str) -> str:
    """The Desktop Entry Specification's quoting for one argument of Exec."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    """The same specification's escapes for any value, which come on top."""
    return value.replace("\\", r"\\").replace("\n", r"\n").replace("\t", r"\t").replace("\r", r"\r")
