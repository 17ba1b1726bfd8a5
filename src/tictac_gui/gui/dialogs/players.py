"""The Players form: who sits in each seat, and what they are called."""

from __future__ import annotations

from functools import partial
from tkinter import ttk

from ...engine.opponents import Level
from ...engine.rules import Side
from ...play.naming import valid_name
from ..input.text_field import Field
from ..look.ttk_styles import BODY, HEADING, RING, SMALL
from ..sitting import Session
from .dialog import Dialog, Dialogs

CHOICES = (None, *Level)


class PlayersForm(Dialog):
    def __init__(self, slot: Dialogs, session: Session) -> None:
        super().__init__(slot, "Players")
        self._session = session
        self._seats = {side: _Seat(self, session, side) for side in Side}
        for seat in self._seats.values():
            seat.pack(fill="x", pady=(0, self.theme.px(12)))
        self._error = ttk.Label(self.body, style="Error.TLabel", font=SMALL, width=1)
        self._error.pack(fill="x")
        self.add_button("Cancel", self.close)
        self.add_button("OK", self._submit, default=True)
        self.first_focus = next(seat.name for seat in self._seats.values() if not seat.level)
        self.first_focus.select_all()

    def _submit(self) -> None:
        try:
            choices = {side: seat.choice() for side, seat in self._seats.items()}
            self._session.change_players(choices)
        except ValueError as error:
            self._error.configure(text=str(error))
        else:
            self.close()


class _Seat(ttk.Frame):
    def __init__(self, form: Dialog, session: Session, side: Side) -> None:
        super().__init__(form.body)
        player, px = session.game.player(side), form.theme.px
        title = f"Player {side.value + 1} ({player.symbol})"
        heading = ttk.Label(self, text=title, font=HEADING, style=f"{side.name}.TLabel")
        heading.grid(row=0, columnspan=2, sticky="w", pady=(0, px(6)))
        for row, words in enumerate(("Name", "Played by"), 1):
            ttk.Label(self, text=words).grid(row=row, column=0, sticky="w", padx=(0, px(12)))

        self.name = Field(self, BODY)
        self.name.insert(0, session.people[side].given_name)
        self.name.grid(row=1, column=1, sticky="ew")
        choices = ttk.Frame(self)
        choices.grid(row=2, column=1, pady=(px(RING), 0))
        # Not a StringVar: the saving thread might be the one to collect it, and call into Tk.
        variable = f"played_by_{side.name}"
        for level in CHOICES:
            button = ttk.Radiobutton(
                choices,
                text=f"{level.value.title()}\ncomputer" if level else "A person",
                style="Choice.TButton",
                value=str(level),
                command=partial(self._choose, level),
            )
            button["variable"] = variable
            button.pack(side="left", fill="y")
        self.setvar(variable, str(player.level))
        self._choose(player.level)

    def choice(self) -> str | Level:
        try:
            return self.level or valid_name(self.name.get())
        except ValueError:
            self.name.focus_set()
            raise

    def _choose(self, level: Level | None) -> None:
        self.level = level
        self.name.state(["disabled" if level else "!disabled"])
