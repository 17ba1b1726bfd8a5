"""The text of a Linux launcher, as the Desktop Entry Specification has it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..words import desktop, game, languages

_TRANSLATED = {"Name": game.TITLE, "Comment": game.TAGLINE, "Keywords": desktop.KEYWORDS}


def desktop_entry(command: Sequence[str], icon_path: str) -> str:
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
