"""The Players form."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk

from ..naming import valid_name
from ..rules import Side
from ..session import Session
from .dialogs import Dialog, Dialogs
from .theme import BODY, HEADING


class PlayersForm(Dialog):
    def __init__(self, slot: Dialogs, session: Session, on_done: Callable[[], object]) -> None:
        super().__init__(slot, "Players")
        self._session, self._on_done = session, on_done
        self._names: dict[Side, ttk.Entry] = {}
        for side in Side:
            ttk.Label(self.body, text=f"Player {side.value + 1}", font=HEADING).grid()
            self._names[side] = ttk.Entry(self.body, font=BODY)
            self._names[side].insert(0, session.game.player(side).given_name)
            self._names[side].grid()
        self.body.columnconfigure(0, minsize=self.theme.px(500))
        self._error = ttk.Label(self.body, style="Error.TLabel")
        self._error.grid()
        self.add_button("Cancel", self.close)
        self.add_button("OK", self._submit, default=True)
        self.first_focus = self._names[Side.X]

    def _submit(self) -> None:
        try:
            self._session.change_players([valid_name(it.get()) for it in self._names.values()])
        except ValueError as error:
            self._error.configure(text=str(error))
        else:
            self.close(then=self._on_done)
