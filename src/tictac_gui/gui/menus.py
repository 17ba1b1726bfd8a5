"""The menu bar."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping, Sequence

from .commands import Command
from .keys import shortcut_label
from .theme import Theme

Menus = Mapping[str, Sequence[Command | None]]  # None is a separator


class MenuBar:
    def __init__(self, root: tk.Tk, theme: Theme, menus: Menus, system: str) -> None:
        self._theme = theme
        self._bar = tk.Menu(root, tearoff=False)
        self._menus = [self._bar]
        self._entries: list[tuple[tk.Menu, int, Command, tk.BooleanVar | None]] = []
        for title, commands in menus.items():
            menu = tk.Menu(self._bar, tearoff=False)
            self._menus.append(menu)
            self._bar.add_cascade(label=title, menu=menu, underline=0)
            for index, command in enumerate(commands):
                if command:
                    self._add(menu, index, command, system)
                else:
                    menu.add_separator()
        root.configure(menu=self._bar)

    def _add(self, menu: tk.Menu, index: int, command: Command, system: str) -> None:
        tick = tk.BooleanVar(menu) if command.is_chosen else None
        if not tick:
            menu.add_command()
        elif command.is_one_of_many:
            menu.add_radiobutton(variable=tick, value=True)
        else:
            menu.add_checkbutton(variable=tick)
        shortcut = shortcut_label(command.shortcuts, system)
        menu.entryconfigure(index, label=command.label, command=command.run, accelerator=shortcut)
        self._entries.append((menu, index, command, tick))

    def render(self) -> None:
        for menu, index, command, tick in self._entries:
            state = "normal" if command.is_enabled() else "disabled"
            if menu.entrycget(index, "state") != state:  # a change redraws the whole menu
                menu.entryconfigure(index, state=state)
            if tick and command.is_chosen:
                tick.set(command.is_chosen())

    def paint(self) -> None:
        colours = self._theme.colours
        for menu in self._menus:
            menu.configure(
                background=colours.card,
                foreground=colours.ink,
                selectcolor=colours.ink,
                activebackground=colours.control,
                activeforeground=colours.ink,
                disabledforeground=colours.muted,
                activeborderwidth=0,
                borderwidth=1,
                relief="flat" if menu is self._bar else "solid",
            )


def unpost_menu(root: tk.Tk) -> None:
    """A dialog that opens over a posted menu would never get the keyboard."""
    if any("#" in str(holder) for holder in root.tk.splitlist(root.tk.call("grab", "current"))):
        root.tk.call("tk::MenuUnpost", "")  # "#" marks Tk's working copy of the menu bar
