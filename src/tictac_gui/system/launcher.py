"""An entry in the applications menu of Linux, or in the Start menu of Windows."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from ..words import common, console, languages, saving
from ..words.languages import read_package_file
from . import this_copy
from .desktop import user_locales
from .folders import data_home

if sys.platform == "win32":
    from .windows import is_packaged, write_shortcut

_TRANSLATED = {"Name": common.TITLE, "Comment": common.TAGLINE, "Keywords": console.KEYWORDS}


def install() -> str:
    """Write the entry and its icon, and return the entry's path. Raises OSError."""
    icon_path = _icon_path()
    if sys.platform == "win32":
        if is_packaged():
            raise OSError(console.NO_LAUNCHER_FROM_STORE(command=as_typed(command())))
        remove()  # it may be there under another language's name
        with languages.using(languages.first_known(user_locales())):
            entry = _entry_path()
            _write(icon_path, read_package_file("icons/icon.ico"))
            entry.parent.mkdir(parents=True, exist_ok=True)
            write_shortcut(str(entry), command(), str(icon_path), common.TAGLINE())
        return str(entry)
    try:
        content = _desktop_entry(command(), str(icon_path)).encode()
    except UnicodeEncodeError as error:
        raise OSError(console.FOLDER_NOT_UTF8()) from error
    _write(icon_path, read_package_file("icons/icon-256.png"))
    _write(_entry_path(), content)
    return str(_entry_path())


def remove() -> bool:
    """Remove the entry and its icon, and return whether there was anything to remove."""
    paths = {_icon_path()}
    for language in languages.LANGUAGES:
        with languages.using(language):
            paths.add(_entry_path())
    present = [path for path in paths if os.path.lexists(path)]
    for path in present:
        path.unlink()
    return bool(present)


def command(*, console: bool = False) -> list[str]:
    """What starts this very copy: the built app, a zipapp, a clone or an install."""
    program = this_copy.executable(console=console)
    if this_copy.is_frozen():
        return [str(program)]
    container = this_copy.container()
    script = next(filter(Path.is_file, (container, container.parent / "play.pyw")), None)
    start = [str(script)] if script else ["-m", "tictac_gui"]
    flags = ["--console"] if console else []
    return [str(program), *start, *flags]


def as_typed(words: Sequence[str]) -> str:
    return " ".join(f'"{word}"' if " " in word else word for word in words)


def _entry_path() -> Path:
    if sys.platform == "win32":
        roaming = os.environ.get("APPDATA") or _data_home().parent / "Roaming"
        return Path(roaming, "Microsoft/Windows/Start Menu/Programs", f"{common.TITLE()}.lnk")
    return _data_home() / "applications/tictac-gui.desktop"


def _icon_path() -> Path:
    if sys.platform == "win32":
        return _data_home() / "tictac-gui/icon.ico"
    return _data_home() / "icons/hicolor/256x256/apps/tictac-gui.png"


def _data_home() -> Path:
    if sys.platform == "darwin":
        raise OSError(console.NO_LAUNCHER_ON_MACOS())
    if not (home := data_home()):
        raise OSError(saving.NO_HOME())
    return Path(home)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _desktop_entry(command: Sequence[str], icon_path: str) -> str:
    """The entry's text, as the Desktop Entry Specification has it."""
    values = {
        "Type": "Application",
        "Exec": " ".join(map(_quoted, command)),
        "Icon": icon_path,
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "StartupWMClass": "Tictactoe",
    }
    for language in languages.LANGUAGES:
        suffix = "" if language == languages.ENGLISH else f"[{language.code}]"
        with languages.using(language):
            values |= {key + suffix: text() for key, text in _TRANSLATED.items()}
    lines = (f"{key}={_escaped(value)}\n" for key, value in sorted(values.items()))
    return "[Desktop Entry]\n" + "".join(lines)


def _quoted(argument: str) -> str:
    """The quoting for one argument of Exec."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    """The escapes for any value, which come on top."""
    return value.replace("\\", r"\\").replace("\n", r"\n").replace("\t", r"\t").replace("\r", r"\r")
