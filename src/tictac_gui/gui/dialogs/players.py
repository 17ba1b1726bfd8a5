"""The Players form: who sits in each seat."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from ...engine.rules import Level, Side
from ...play.people import name_key, valid_name
from ...play.sitting import Sitting
from ...words import dialogs as words
from ...words import people, window
from ..input.text_field import editable, select_all
from ..look.ttk_styles import RING, set_enabled
from .form import Form
from .slot import DialogSlot

WIDTH = 460


class PlayersForm(Form):
    def __init__(self, slot: DialogSlot, sitting: Sitting) -> None:
        super().__init__(slot, window.PLAYERS(), WIDTH)
        self._sitting, seating = sitting, sitting.seating
        known = sorted(map(str, sitting.ledger.people()), key=name_key)
        self._seats = [_Seat(self, side, sitting.game.player(side).symbol, known) for side in Side]
        for seat, name, who in zip(self._seats, seating.names, seating.players, strict=True):
            seat.fill(people.shown_name(name), who.level)
            seat.pack(fill="x", pady=(0, self.scale.px(14)))
        self.add_button(words.SWAP_SIDES(), self._swap, at_left=True)
        self.add_ending(self._submit)
        self.first_focus = name_field = next(seat.name for seat in self._seats if not seat.level)
        select_all(name_field)

    def _swap(self) -> None:
        contents = [(seat.name.get(), seat.level) for seat in self._seats]
        for seat, content in zip(self._seats, reversed(contents), strict=True):
            seat.fill(*content)

    def _submit(self) -> None:
        x, o = (seat.choice() for seat in self._seats)
        self._sitting.change_players(self._sitting.seating.with_choices(x, o))
        self.close()


class _Seat(ttk.Frame):
    def __init__(self, form: Form, side: Side, symbol: str, known: Sequence[str]) -> None:
        super().__init__(form.body)
        px, ink = form.scale.px, form.theme.colours.side(side).strong
        heading = ttk.Label(self, text=words.PLAYING(symbol=symbol), font=form.scale.heading)
        heading.configure(foreground=ink)
        heading.grid(row=0, columnspan=5, sticky="w", padx=px(RING), pady=(0, px(4)))
        # Not a StringVar: the saving thread might be the one to collect it, and call into Tk.
        self._variable = f"played_by_{side.name}"
        self._add_choice(words.PERSON(), None).grid(row=1, column=0, sticky="ew")
        self.name = editable(ttk.Combobox(self, values=list(known), width=1), form.theme.system)
        self.name.grid(row=1, column=1, columnspan=4, sticky="nsew", padx=px(RING), pady=px(RING))
        self.name.bind("<ButtonPress-1>", lambda _: self._choose(None))
        computer = ttk.Label(self, text=people.COMPUTER(), anchor="center")
        computer.grid(row=2, column=0, sticky="ew", padx=px(10))
        for column, level in enumerate(Level, 1):
            self._add_choice(people.LEVELS[level](), level).grid(row=2, column=column, sticky="ew")
            self.columnconfigure(column, weight=1, uniform="level")

    def fill(self, name: str, level: Level | None) -> None:
        self.name.set(name)
        self._choose(level)

    def choice(self) -> str | Level:
        try:
            return self.level or valid_name(self.name.get())
        except ValueError:
            self.name.focus_set()
            raise

    def _add_choice(self, label: str, level: Level | None) -> ttk.Radiobutton:
        choose = partial(self._choose, level)
        button = ttk.Radiobutton(self, text=label, style="Choice.TButton", command=choose)
        button.configure({"variable": self._variable, "value": str(level)})
        return button

    def _choose(self, level: Level | None) -> None:
        self.level = level
        self.setvar(self._variable, str(level))
        set_enabled(self.name, not level)
        if level:
            self.name.selection_clear()
