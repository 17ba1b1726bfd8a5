"""The window that shows what a program printed."""

import tkinter as tk
from tkinter import ttk

from ...programs.entrants import Entrant
from ...words import programs as words
from ..dialogs.dialog import Dialog
from ..dialogs.slot import DialogSlot
from ..look.scale import Size
from ..look.styles import RING

TEXT = Size(680, 380)
LONGEST_LINE = 500  # characters. Tk is slow to lay out a longer one.


class PrintedWindow(Dialog):
    def __init__(self, slot: DialogSlot, entrant: Entrant) -> None:
        super().__init__(slot, words.WHAT_IT_PRINTED(), Size(TEXT.width + 60, TEXT.height + 190))
        scale = self.scale
        colours = self.theme.colours
        self.add_label(words.PRINTED_BY(name=entrant.name), scale.heading, TEXT.width, below=8)
        frame = ttk.Frame(self.body, width=scale.px(TEXT.width), height=scale.px(TEXT.height))
        frame.pack(padx=scale.px(RING))
        frame.pack_propagate(False)
        family = str(self.tk.call("font", "actual", "TkFixedFont", "-family"))
        text = tk.Text(frame, font=scale.small._replace(family=family), width=1, height=1)
        text.configure(background=colours.card, foreground=colours.ink, borderwidth=0)
        text.configure(highlightbackground=colours.edge, highlightcolor=colours.ink)
        text.configure(padx=scale.px(8), pady=scale.px(6), takefocus=True)
        bar = ttk.Scrollbar(frame, command=text.yview, takefocus=False)
        bar.pack(side="right", fill="y")
        text.pack(fill="both", expand=True)
        text.insert("end", _text_of(entrant))
        text.configure(state="disabled", yscrollcommand=bar.set)
        self.show_with_close()


def _text_of(entrant: Entrant) -> str:
    printed = entrant.runner.printed
    lines = [line[:LONGEST_LINE] for line in str(printed).expandtabs().splitlines()]
    lines = ["".join(sign if sign.isprintable() else "?" for sign in line) for line in lines]
    if printed.is_cut:
        lines += ["", words.PRINTED_MORE()]
    return "\n".join(lines) or words.PRINTED_NOTHING()
