"""A message with OK, or a question with Yes and No."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...console.prompts import yes_or_no_for
from ...words import game, window
from ..input.key_names import Key
from .dialog import Dialog
from .slot import DialogSlot

TEXT_WIDTH = 330


class Message(Dialog):
    def __init__(
        self,
        slot: DialogSlot,
        title: str,
        headline: str,
        detail: str,
        on_yes: Callable[[], object] | None = None,
        *,
        closable: bool,
        on_close: Callable[[], object] | None,
    ) -> None:
        super().__init__(slot, title, width=TEXT_WIDTH, closable=closable, on_close=on_close)
        scale, width = self.scale, self.scale.px(TEXT_WIDTH)
        self.body.columnconfigure(0, minsize=width)
        for text, font, gap in ((headline, scale.heading, 0), (detail, scale.body, scale.px(8))):
            label = ttk.Label(self.body, text=text, font=font, wraplength=width)
            label.grid(sticky="w", pady=(gap, 0))
        self._answers = {}
        if on_yes:
            self._answers[game.YES] = self.add_button(game.YES(), lambda: self.close(then=on_yes))
            self._answers[game.NO] = self.add_button(game.NO(), self.close, default=True)
        else:
            self.add_button(window.OK(), self.close, default=True)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        typed = yes_or_no_for(key.character) if key.place else None
        if (answer := typed or yes_or_no_for(key.chord)) in self._answers:
            self._answers[answer].invoke()
            return True
        return super().on_key(key, focus)
