"""The records from which buttons, menus, shortcuts and Help are made."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Final, NamedTuple, TypeVar

from ..words.languages import Text, Wording
from .timers import Action, always

T = TypeVar("T")


class Command(NamedTuple):
    label: Wording
    action: Action
    shortcuts: tuple[str, ...] = ()  # the first is shown in the menu
    is_enabled: Callable[[], object] = always
    is_chosen: Callable[[], bool] | None = None  # for an option
    is_one_of_many: bool = False
    is_aimed_at_board: bool = False  # so it is dropped if another window has changed that
    asks_more: bool = False  # so its menu entry ends in dots
    remark: Wording | None = None  # for a menu to show in place of a shortcut


class Menu(NamedTuple):
    label: Text
    entries: Entries

    def commands(self) -> Iterator[Command]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.commands()
            elif entry is not SEPARATOR:
                yield entry


SEPARATOR: Final = None
Entries = Sequence[Command | Menu | None]


def switch(label: Text, is_on: Callable[[], bool], turn: Callable[[bool], object]) -> Command:
    return Command(label, lambda: turn(not is_on()), is_chosen=is_on)


def choices(
    labels: Mapping[T, Wording], current: Callable[[], object], choose: Callable[[T], object]
) -> list[Command]:
    """A command for each value, of which the current one is ticked."""

    def choice(value: T) -> Command:
        return Command(
            labels[value],
            partial(choose, value),
            is_chosen=lambda: current() == value,
            is_one_of_many=True,
        )

    return [choice(value) for value in labels]
