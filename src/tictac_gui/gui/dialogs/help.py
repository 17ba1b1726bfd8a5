"""The Help and About windows."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from tkinter import ttk

from ... import __version__
from ...engine.rules import SQUARES, Side
from ...system.icon import icon_png
from ..commands import Command
from ..input.key_names import BLOCKS, DIGITS, shortcut_labels
from ..look.theme import Theme
from ..look.ttk_styles import BODY, HEADING, SMALL, TITLE
from .dialog import Dialog, Dialogs

RULES = (
    "Take turns to mark an empty square. The first with three in a row, across, down or "
    "diagonally, wins, and may choose a new symbol. A full board with no line is a draw."
)
PLAYING = (
    "Press a button on your keypad, click the board, or use these keys. "
    "The arrows move within a keypad, and Space or Enter presses."
)
TEXT_WIDTH = 400


class Help(Dialog):
    def __init__(self, slot: Dialogs, commands: Iterable[Command]) -> None:
        super().__init__(slot, "Rules and Keys")
        px = self.theme.px
        left, right = ttk.Frame(self.body), ttk.Frame(self.body)
        left.pack(side="left", anchor="n")
        right.pack(side="left", anchor="n", padx=(px(36), 0))

        for heading, text in (("Rules", RULES), ("Making a move", PLAYING)):
            ttk.Label(left, text=heading, font=HEADING).pack(anchor="w")
            ttk.Label(left, text=text, wraplength=px(TEXT_WIDTH)).pack(
                anchor="w", pady=(px(6), px(16))
            )
        blocks = [(f"Player {side.value + 1}", BLOCKS[side], f"{side.name}Idle") for side in Side]
        for title, keys, colours in (*blocks, ("Either player", DIGITS, "Plain")):
            _key_block(left, self.theme, title, keys, colours).pack(side="left", padx=(0, px(24)))

        ttk.Label(right, text="Shortcuts", font=HEADING).grid(
            columnspan=2, sticky="w", pady=(0, px(4))
        )
        for row, command in enumerate((it for it in commands if it.shortcuts), 1):
            keys = ", ".join(shortcut_labels(slot.keyboard.system, command.shortcuts))
            ttk.Label(right, text=command.label.removesuffix("...")).grid(
                row=row, sticky="w", pady=px(4)
            )
            label = ttk.Label(right, text=keys, style="Muted.TLabel")
            label.grid(row=row, column=1, sticky="w", padx=(px(18), 0))
        self.add_button("Close", self.close, default=True)


class About(Dialog):
    def __init__(self, slot: Dialogs) -> None:
        title = slot.root.title()
        super().__init__(slot, f"About {title}")
        px = self.theme.px
        icon = "about_icon"  # made in Tcl, so that no Python object has to keep it alive
        self.tk.call("image", "create", "photo", icon)
        self.tk.call(icon, "put", icon_png(64 if self.theme.scale < 2.5 else 256))
        ttk.Label(self.body, image=icon).grid(rowspan=2, padx=(0, px(18)))
        ttk.Label(self.body, text=title, font=TITLE).grid(row=0, column=1, sticky="sw")
        version = ttk.Label(self.body, text=f"Version {__version__}", style="Muted.TLabel")
        version.grid(row=1, column=1, sticky="nw")
        words = "Play a friend or the computer, and learn why a move lost."
        ttk.Label(self.body, text=words, wraplength=px(300)).grid(
            columnspan=2, sticky="w", pady=(px(16), 0)
        )
        self.body.columnconfigure(1, weight=1)
        self.add_button("Close", self.close, default=True)


def _key_block(parent: tk.Misc, theme: Theme, title: str, keys: str, colours: str) -> ttk.Frame:
    block = ttk.Frame(parent)
    for (row, col), key in zip(SQUARES, keys, strict=True):
        cap = ttk.Label(block, text=key, font=BODY, anchor="center", style=f"{colours}.Key.TLabel")
        cap.grid(row=row, column=col, sticky="nsew", padx=theme.px(1), pady=theme.px(1))
        block.rowconfigure(row, minsize=theme.px(36))
        block.columnconfigure(col, minsize=theme.px(36))
    label = ttk.Label(block, text=title, font=SMALL, style="Muted.TLabel")
    label.grid(columnspan=3, pady=(theme.px(4), 0))
    return block
