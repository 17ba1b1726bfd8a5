"""The window of a message or a question."""

from tkinter import ttk

from ..look.scale import Size
from ..look.styles import RING
from .dialog import MARGIN, Dialog
from .slot import DialogSlot

TEXT_WIDTH = 330


class MessageWindow(Dialog):
    def __init__(
        self, slot: DialogSlot, title: str, headline: str, detail: str, closable: bool
    ) -> None:
        super().__init__(slot, title, Size(TEXT_WIDTH + 2 * MARGIN + 4, 260))
        self.closable = closable
        self.add_label(headline, self.scale.heading, TEXT_WIDTH, below=8)
        self.add_label(detail, self.scale.body, TEXT_WIDTH)
        ttk.Frame(self.body, width=self.scale.px(TEXT_WIDTH + 2 * RING)).pack()
