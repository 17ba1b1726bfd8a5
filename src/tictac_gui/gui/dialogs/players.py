"""The form that says who has each seat."""

from collections.abc import Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...engine.game import Game
from ...engine.opponents import Opponent
from ...engine.rules import Side
from ...play.names import valid_name
from ...play.people import Seating, Who
from ...play.sitting import Sitting
from ...words import people, window
from ..look.styles import RING
from ..look.updating import set_states
from ..timers import Action
from .form import Form, new_choice
from .names import known_names
from .questions import ask_to_drop_games, change_level
from .slot import DialogSlot

WIDTH = 440


class _Filling(NamedTuple):
    """What one seat's part of the form holds."""

    name: str
    opponent: Opponent
    is_computer: bool
    was: Who  # who had it when the form opened


class PlayersForm(Form):
    def __init__(self, slot: DialogSlot, sitting: Sitting) -> None:
        super().__init__(slot, window.PLAYERS(), height=520, width=WIDTH)
        self._sitting = sitting
        seating = sitting.table.seating
        known = known_names(sitting)
        self._seats = [
            _Seat(self, side, sitting.table.game, known, self._follow_names) for side in Side
        ]
        for seat, name, who in zip(self._seats, seating.names, seating.players, strict=True):
            seat.fill(_Filling(people.shown_name(name), seating.opponent, bool(who.opponent), who))
            seat.pack(fill="x", pady=(0, self.scale.px(14)))
        self._level_offered: Opponent | None = seating.opponent  # None once one is chosen
        for seat in self._seats:
            seat.level.bind("<<ComboboxSelected>>", self._on_level_chosen)

        self._follow_names()

        self._is_ticked = None
        if any(who.is_nameless and sitting.ledger.has_a_past(who) for who in seating.people):
            self._is_ticked = self.add_tick_box(window.THESE_ARE_MINE())
        self.add_button(window.SWAP_SIDES(), self._swap, at_left=True)
        self.show_with(self._submit, *(seat.name for seat in self._seats))

    def _swap(self) -> None:
        fillings = [seat.filling for seat in self._seats]
        for seat, filling in zip(self._seats, reversed(fillings), strict=True):
            seat.fill(filling)

    def _on_level_chosen(self, _event: object) -> None:
        self._level_offered = None

    def _follow_names(self) -> None:
        """Offer the level of whoever is named, unless another was chosen."""
        try:
            seating = self._sitting.table.seating.with_choices(
                *(seat.choice for seat in self._seats)
            )
        except ValueError:
            return
        if seating.computer and seating.computer == self._level_offered:
            table = self._sitting.seats.table_for(seating)
            self._level_offered = (
                table.seating.opponent if table else self._sitting.table.game.opponents[0]
            )
            for seat in self._seats:
                seat.show_level(self._level_offered)

    def _submit(self) -> None:
        for seat in self._seats:
            seat.check_name()
        self._follow_names()
        seating = self._sitting.table.seating.with_choices(*(seat.choice for seat in self._seats))
        renames = (
            self._nameless_players_in(seating) if self._is_ticked and self._is_ticked() else {}
        )
        by_key = {old.key: new for old, new in renames.items()}

        def seat_them() -> None:
            for old, new in renames.items():
                self._sitting.seats.rename(old, new)
            self._sitting.seats.change_players(seating)

        def set_the_level() -> None:
            if seating.opponent != self._level_offered:
                change_level(self.slot, self._sitting, seating.opponent)

        def do_both() -> None:
            seat_them()
            set_the_level()

        if self._sitting.seats.shelf.lost_by(by_key):
            self.close(partial(ask_to_drop_games, self.slot, self._sitting, by_key, do_both))
        else:
            seat_them()  # while the form is open to show any refusal
            self.close(set_the_level)

    def _nameless_players_in(self, seating: Seating) -> dict[Who, Who]:
        """Each nameless player, and the name that was typed over theirs."""
        found = {}
        for seat, newcomer in zip(self._seats, seating.players, strict=True):
            if seat.filling.was.is_nameless and newcomer.is_named:
                found[seat.filling.was] = newcomer
        return found


class _Seat(ttk.Frame):
    def __init__(
        self, form: Form, side: Side, game: Game, known: Sequence[str], on_change: Action
    ) -> None:
        super().__init__(form.body)
        px = form.scale.px
        self._opponents = game.opponents
        self._on_change = on_change
        self._group = f"played_by_{side.name}"
        heading = ttk.Label(self, text=window.PLAYING(symbol=side.name), font=form.scale.heading)
        heading.configure(foreground=form.theme.colours.side(side).strong)
        heading.grid(row=0, columnspan=2, sticky="w", padx=px(RING), pady=(0, px(4)))
        self.columnconfigure(1, weight=1)

        self._add_choice(window.PERSON(), is_computer=False, row=1)
        self.name = ttk.Combobox(self, values=list(known), width=1)
        self.name.bind("<ButtonPress-1>", lambda _: self._choose(is_computer=False))
        for event in ("<KeyRelease>", "<<ComboboxSelected>>"):
            self.name.bind(event, lambda _: on_change())
        self._add_choice(people.COMPUTER(), is_computer=True, row=2)
        levels = [people.level_name(opponent) for opponent in game.opponents]
        self.level = ttk.Combobox(self, values=levels, state="readonly", width=1)
        self.level.bind("<ButtonPress-1>", lambda _: self._choose(is_computer=True))
        for row, field in enumerate((self.name, self.level), 1):
            field.grid(row=row, column=1, sticky="nsew", padx=px(RING), pady=px(RING))

    @property
    def filling(self) -> _Filling:
        opponent = self._opponents[self.level.current()]
        return _Filling(self.name.get(), opponent, self._is_computer, self._was)

    def fill(self, filling: _Filling) -> None:
        self._was = filling.was
        self.name.set(filling.name)
        self.show_level(filling.opponent)
        self._show_choice(filling.is_computer)

    def show_level(self, opponent: Opponent) -> None:
        self.level.current(self._opponents.index(opponent))

    @property
    def choice(self) -> str | Opponent:
        return self.filling.opponent if self._is_computer else self.name.get()

    def check_name(self) -> None:
        """Check a typed name. Raises ValueError, with the focus on a name that is refused."""
        try:
            valid_name("" if self._is_computer else self.name.get())
        except ValueError:
            self.name.focus_set()
            raise

    def _add_choice(self, label: str, is_computer: bool, row: int) -> None:
        choose = partial(self._choose, is_computer)
        new_choice(self, self._group, str(is_computer), label, choose).grid(row=row, sticky="ew")

    def _choose(self, is_computer: bool) -> None:
        self._show_choice(is_computer)
        self._on_change()

    def _show_choice(self, is_computer: bool) -> None:
        self._is_computer = is_computer
        self.setvar(self._group, str(is_computer))
        set_states(self.name, disabled=is_computer)
        set_states(self.level, disabled=not is_computer)
        if is_computer:
            self.name.selection_clear()
