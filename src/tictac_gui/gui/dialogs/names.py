"""Asking for a person's name, and renaming one."""

from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from ...engine.rules import Side
from ...play.names import name_key
from ...play.people import Who
from ...play.sitting import Sitting
from ...words import lessons, people, window
from ..look.styles import RING
from ..timers import Action, nothing
from .form import WIDTH, Form
from .messages import Message, ask, attempt
from .questions import ask_to_drop_games
from .slot import DialogSlot

OnName = Callable[[Who], object]


def known_names(sitting: Sitting) -> list[str]:
    """The names of everyone who has played or learned, or has a game waiting."""
    waiting = [who for waiting in sitting.seats.shelf.games_waiting() for who in waiting.players]
    everyone = {who.key: who for who in waiting + sitting.ledger.people() if not who.opponent}
    return sorted(map(str, everyone.values()), key=name_key)


class NameForm(Form):
    def __init__(self, slot: DialogSlot, title: str, question: str, known: Sequence[str] = ()):
        """`known` names are offered."""
        super().__init__(slot, title, height=300)
        self.add_label(question, self.scale.body, WIDTH, below=8)
        self._field = ttk.Combobox(self.body, values=list(known)) if known else ttk.Entry(self.body)
        self._others = ttk.Frame(self.body)
        self._field.pack(fill="x", padx=self.scale.px(RING) if known else 0)
        self._others.pack(fill="x", pady=self.scale.px(4))

    def add_other(self, label: str, action: Action) -> None:
        """Add a further button, under the field."""
        button = ttk.Button(self._others, text=f"{label}...", command=partial(self.close, action))
        button.pack(side="left")

    def ask(self, name: str, on_name: OnName, check: OnName = nothing) -> None:
        """Show it. `check` comes before it closes, and may refuse the name with an error."""

        def submit() -> None:
            who = Who.typed(self._field.get())
            if not who.name:
                raise ValueError(people.NAME_IS_BLANK())
            check(who)
            self.close(partial(on_name, who))

        self._field.insert(0, name)
        self.show_with(submit, self._field)


def ask_who_sits(slot: DialogSlot, sitting: Sitting, side: Side) -> None:
    title = window.PLAYING(symbol=side.name)
    form = NameForm(slot, title, lessons.ASK_LEARNER(), known_names(sitting))
    form.ask("", on_name=partial(sitting.seats.seat_person, side))


def ask_to_rename(slot: DialogSlot, sitting: Sitting, old: Who, then: OnName = nothing) -> None:
    """`then` gets the person under their new name, if they get one."""

    def rename(new: Who) -> None:
        sitting.seats.rename(old, new)
        then(new)

    def rename_with_care(new: Who) -> None:
        if sitting.seats.shelf.lost_by({old.key: new}):
            ask_to_drop_games(slot, sitting, {old.key: new}, partial(rename, new))
        else:
            rename(new)

    def on_name(new: Who) -> None:
        known = {who.key for who in (*sitting.ledger.people(), *sitting.table.seating.people)}
        if new.key != old.key and new.key in known:
            detail = window.MERGE_PLAYERS_DETAIL(old=old, new=new)
            question = Message(window.RENAME(), window.ASK_MERGE_PLAYERS(), detail)
            ask(slot, question, partial(rename_with_care, new))
        else:
            attempt(slot, window.RENAME(), partial(rename_with_care, new))

    NameForm(slot, window.RENAME(), window.NEW_NAME(name=old)).ask(str(old), on_name)
