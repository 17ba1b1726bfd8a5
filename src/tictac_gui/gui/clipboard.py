"""Copy Game and Paste Game."""

import sys
import tkinter as tk
from contextlib import suppress

from ..engine.game import Game
from ..play.game_text import read_game, text_of
from ..play.results import Result


def copy_game(window: tk.Misc, result: Result) -> None:
    window.clipboard_clear()
    window.clipboard_append(text_of(result))
    if sys.platform == "win32":  # Tk hands the text over only when it is read, and not at the exit
        with suppress(tk.TclError):
            window.clipboard_get()


def pasted_game(window: tk.Misc, in_view: Game) -> Result:
    """The game on the clipboard. Raises ValueError."""
    try:
        text = window.clipboard_get()
    except tk.TclError:  # it is empty, or holds a picture
        text = ""
    return read_game(text, in_view)
