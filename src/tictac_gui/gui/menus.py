"""The menu bar."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from .commands import Command, Menus
from .input.key_names import shortcut_labels
from .look.palettes import Palette
from .look.theme import Theme

ROW_HEIGHT = 26


class MenuBar:
    def __init__(
        self, root: tk.Tk, theme: Theme, menus: Menus, system: str, run: Callable[[Command], object]
    ) -> None:
        self._theme, self._run = theme, run
        self._painted: Palette | None = None
        self._bar = tk.Menu(root, tearoff=False)
        self._strut = _strut(root, round(ROW_HEIGHT * theme.density))
        root.configure(menu=self._bar)  # Tk copies the bar, which is quickest while it is empty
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
        self.render()

    def _add(self, menu: tk.Menu, index: int, command: Command, system: str) -> None:
        tick = tk.BooleanVar(menu) if command.is_chosen else None
        if not tick:
            menu.add_command()
        elif command.is_one_of_many:
            menu.add_radiobutton(variable=tick, value=True)
        else:
            menu.add_checkbutton(variable=tick)
        shortcut = next(iter(shortcut_labels(system, command.shortcuts)), "")
        run = partial(self._run, command)
        menu.entryconfigure(index, label=command.label, command=run, accelerator=shortcut)
        if system == "x11":
            padded = shortcut and f"{shortcut}  "
            menu.entryconfigure(index, image=self._strut, compound="center", accelerator=padded)
        self._entries.append((menu, index, command, tick))

    def render(self) -> None:
        if self._painted is not self._theme.colours:
            self._paint(self._theme.colours)
        for menu, index, command, tick in self._entries:
            state = "normal" if command.is_enabled() else "disabled"
            if menu.entrycget(index, "state") != state:  # a change redraws the whole menu
                menu.entryconfigure(index, state=state)
            if tick and command.is_chosen:
                tick.set(command.is_chosen())

    def _paint(self, colours: Palette) -> None:
        self._painted = colours
        for menu in self._menus:
            menu.configure(
                background=colours.menu,
                foreground=colours.ink,
                selectcolor=colours.ink,
                activebackground=colours.control_hover,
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


def _strut(root: tk.Tk, height: int) -> tk.BitmapImage:
    """Tk's menus are cramped, and an empty image is the only way to make a row taller."""
    size = f"#define _width 1 #define _height {height}"
    return tk.BitmapImage(master=root, data=f"{size} char _bits[] = {{ {'0, ' * height}}}")
