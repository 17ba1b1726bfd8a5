"""The rules and the keys, on one page."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from tkinter import ttk

from ...engine.classic.rules import SIZE, SQUARES
from ...engine.rules import Side
from ...words import dialogs as words
from ...words import people, window
from ..commands import Command
from ..input.key_names import DIGITS, shortcut_labels
from .dialog import Dialog
from .slot import DialogSlot

TEXT_WIDTH, KEY_SIZE = 420, 36


class Help(Dialog):
    def __init__(
        self, slot: DialogSlot, commands: Iterable[Command], key_captions: dict[Side, str]
    ) -> None:
        super().__init__(slot, window.RULES_AND_KEYS())
        px, heading, colours = self.scale.px, self.scale.heading, self.theme.colours
        left, right = ttk.Frame(self.body), ttk.Frame(self.body)
        left.pack(side="left", anchor="n")
        right.pack(side="left", anchor="n", padx=(px(32), 0))

        for title, text in (
            (words.RULES_HEADING, words.RULES),
            (words.MOVING_HEADING, words.MOVING),
        ):
            ttk.Label(left, text=title(), font=heading).pack(anchor="w")
            label = ttk.Label(left, text=text(), wraplength=px(TEXT_WIDTH))
            label.pack(anchor="w", pady=(px(6), px(16)))
        for side in Side:
            keys = key_captions[side]
            title = people.NUMBERED_PLAYERS[side.value]
            self._add_key_block(left, title(), keys, *colours.side(side)[:2])
        self._add_key_block(left, words.EITHER_PLAYER(), DIGITS, colours.ink, colours.control)

        ttk.Label(right, text=words.SHORTCUTS(), font=heading).grid(columnspan=2, sticky="w")
        for row, command in enumerate((it for it in commands if it.shortcuts), 1):
            keys = ", ".join(shortcut_labels(self.theme.system, command.shortcuts))
            name = ttk.Label(right, text=command.label(), wraplength=px(240))
            name.grid(row=row, sticky="w", pady=px(3))
            label = ttk.Label(right, text=keys, style="Muted.TLabel")
            label.grid(row=row, column=1, sticky="w", padx=(px(18), 0))
        self.add_button(window.CLOSE(), self.close, default=True)

    def _add_key_block(self, parent: tk.Misc, title: str, keys: str, ink: str, fill: str) -> None:
        px, block = self.scale.px, ttk.Frame(parent)
        for (row, col), key in zip(SQUARES, keys, strict=True):
            cap = ttk.Label(block, text=key, anchor="center", foreground=ink, background=fill)
            cap.grid(row=row, column=col, sticky="nsew", padx=px(1), pady=px(1))
            block.rowconfigure(row, minsize=px(KEY_SIZE))
            block.columnconfigure(col, minsize=px(KEY_SIZE))
        label = ttk.Label(block, text=title, font=self.scale.small, style="Muted.TLabel")
        label.configure(wraplength=px(SIZE * KEY_SIZE), justify="center")
        label.grid(columnspan=SIZE, pady=(px(4), 0))
        block.pack(side="left", anchor="n", padx=(0, px(24)))
