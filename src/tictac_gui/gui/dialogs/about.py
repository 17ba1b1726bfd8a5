"""The About window."""

from __future__ import annotations

from tkinter import ttk

from ... import __version__
from ...system import icon
from ...words import dialogs, game, window
from .dialog import Dialog
from .slot import DialogSlot

WIDTH = 300


class About(Dialog):
    def __init__(self, slot: DialogSlot) -> None:
        super().__init__(slot, window.ABOUT(), width=WIDTH)
        px, body = self.scale.px, self.body
        image = "about_icon"  # made in Tcl, so that no Python object has to keep it alive
        self.tk.call("image", "create", "photo", image)
        self.tk.call(image, "put", icon.png(64 if self.scale.factor < 2.5 else 256))
        ttk.Label(body, image=image).grid(rowspan=2, padx=(0, px(18)))
        ttk.Label(body, text=game.TITLE(), font=self.scale.title).grid(row=0, column=1, sticky="sw")
        version = ttk.Label(body, text=dialogs.VERSION(version=__version__), style="Muted.TLabel")
        version.grid(row=1, column=1, sticky="nw")
        tagline = ttk.Label(body, text=game.TAGLINE(), wraplength=px(WIDTH))
        tagline.grid(columnspan=2, sticky="w", pady=(px(16), 0))
        body.columnconfigure(1, weight=1)
        self.add_button(window.CLOSE(), self.close, default=True)
