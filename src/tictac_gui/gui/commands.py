"""A command: one thing that a button, a menu entry or a shortcut does."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Command(NamedTuple):
    label: str
    action: Callable[[], object]
    shortcuts: tuple[str, ...] = ()  # the first is shown in the menu
    is_enabled: Callable[[], bool] = lambda: True
    is_chosen: Callable[[], bool] | None = None  # for an option
    is_one_of_many: bool = False


Menus = Mapping[str, Sequence[Command | None]]  # None is a separator
