"""Copy Game and Paste Game."""

import sys
import tkinter as tk

from ..engine.game import Game
from ..play.game_text import read_game, text_of
from ..play.results import Result

if sys.platform == "win32":
    from ..system.windows import keep_the_clipboard


def copy_game(window: tk.Misc, result: Result) -> None:
    window.clipboard_clear()
    window.clipboard_append(text_of(result))
    if sys.platform == "win32":
        keep_the_clipboard()


def pasted_game(window: tk.Misc, in_view: Game) -> Result:
    """The game on the clipboard. Raises ValueError."""
    try:
        text = window.clipboard_get()
    except tk.TclError:  # it is empty, or holds a picture
        text = ""
    return read_game(text, in_view)
