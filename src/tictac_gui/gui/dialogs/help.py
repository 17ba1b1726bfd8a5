"""The two windows of the Help menu: the rules and the keys on one page, and About."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from tkinter import ttk

from ... import __version__
from ...engine.game import Game
from ...engine.rules import KEYPAD, Side
from ...words import common, people, window
from ...words.games import WORDS
from ...words.languages import read_package_file
from ..desktop import Preferences
from ..keys import DIGITS, shortcut_labels
from ..look.scale import Size
from ..look.styles import RING
from .dialog import Dialog
from .slot import DialogSlot

TEXT_WIDTH = 490
KEY_SIZE = 34
ABOUT_WIDTH = 300
KEYS_ACROSS = 3

Shortcuts = Mapping[str, Sequence[str]]  # by the label of their command


class Help(Dialog):
    def __init__(self, slot: DialogSlot, kind: Game, shortcuts: Shortcuts, chosen: Preferences):
        super().__init__(slot, window.RULES_AND_KEYS(), Size(960, 620))
        px = self.scale.px
        left = ttk.Frame(self.body)
        right = ttk.Frame(self.body)
        left.pack(side="left", anchor="n", padx=px(RING))
        right.pack(side="left", anchor="n", padx=(px(32 - RING), px(RING)))

        self._add_section(left, window.RULES_HEADING(), WORDS[kind].rules())
        self._add_section(left, window.MOVING_HEADING(), window.MOVING())
        colours = self.theme.colours
        for side in Side:
            title = people.NUMBERED_PLAYERS[side.value]()
            own = colours.side(side)
            self._add_key_block(left, title, chosen.key_letters[side], own.strong, own.tint)
        self._add_key_block(left, window.EITHER_PLAYER(), DIGITS, colours.ink, colours.control)
        self._add_shortcuts(right, shortcuts)
        self.show_with_close()

    def _add_section(self, parent: tk.Misc, title: str, text: str) -> None:
        ttk.Label(parent, text=title, font=self.scale.heading).pack(anchor="w")
        label = ttk.Label(parent, **self.scale.wrapped(text, TEXT_WIDTH))
        label.pack(anchor="w", pady=(self.scale.px(4), self.scale.px(10)))

    def _add_shortcuts(self, parent: tk.Misc, shortcuts: Shortcuts) -> None:
        scale = self.scale
        ttk.Label(parent, text=window.SHORTCUTS(), font=scale.heading).grid(
            columnspan=2, sticky="w"
        )
        for row, (command, chords) in enumerate(shortcuts.items(), 1):
            name = ttk.Label(parent, **scale.wrapped(command, 200))
            name.grid(row=row, sticky="w", pady=scale.px(3))
            keys = ", ".join(shortcut_labels(self.theme.system, chords))
            label = ttk.Label(parent, style="Muted.TLabel", **scale.wrapped(keys, 160))
            label.grid(row=row, column=1, sticky="w", padx=(scale.px(18), 0))

    def _add_key_block(self, parent: tk.Misc, title: str, keys: str, ink: str, fill: str) -> None:
        px = self.scale.px
        block = ttk.Frame(parent)
        for (row, col), key in zip(KEYPAD, keys, strict=True):
            cap = ttk.Label(block, text=key, anchor="center", foreground=ink, background=fill)
            cap.grid(row=row, column=col, sticky="nsew", padx=px(1), pady=px(1))
            block.rowconfigure(row, minsize=px(KEY_SIZE))
            block.columnconfigure(col, minsize=px(KEY_SIZE))
        label = ttk.Label(block, text=title, font=self.scale.small, style="Muted.TLabel")
        label.configure(wraplength=px(KEYS_ACROSS * KEY_SIZE), justify="center")
        label.grid(columnspan=KEYS_ACROSS, pady=(px(4), 0))
        block.pack(side="left", anchor="n", padx=(0, px(24)))


class About(Dialog):
    def __init__(self, slot: DialogSlot) -> None:
        super().__init__(slot, window.ABOUT(), Size(420, 280))
        px = self.scale.px
        body = self.body
        body.configure(padding=(px(RING), 0))
        image = "about_icon"  # made in Tcl, so that no Python object has to keep it alive
        self.tk.call("image", "create", "photo", image)
        size = 64 if self.scale.factor < 2.5 else 256
        self.tk.call(image, "put", read_package_file(f"icons/icon-{size}.png"))
        ttk.Label(body, image=image).grid(rowspan=2, padx=(0, px(18)))
        ttk.Label(body, text=common.TITLE(), font=self.scale.title).grid(
            row=0, column=1, sticky="sw"
        )
        version = ttk.Label(body, text=window.VERSION(version=__version__), style="Muted.TLabel")
        version.grid(row=1, column=1, sticky="nw")
        tagline = ttk.Label(body, **self.scale.wrapped(common.TAGLINE(), ABOUT_WIDTH))
        tagline.grid(columnspan=2, sticky="w", pady=(px(16), 0))
        body.columnconfigure(1, weight=1)
        self.show_with_close()
