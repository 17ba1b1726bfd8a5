"""The menu bar, and the lists that drop from the cards."""

import math
import tkinter as tk
from functools import partial
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.rules import Side
from ..words import languages, people
from ..words.languages import Language, Text, Wording
from ..words.window import BEATEN, GAMES_WAITING, LANGUAGE, OPPONENT, PLAYERS, WINDOW
from .command import Command, Entries, Menu
from .commands import Commands
from .keys import shortcut_labels
from .look.palettes import Palette
from .look.theme import Theme
from .menu_contents import levels_of, menus_of, people_and_games

ROW_HEIGHT = 28
MARGIN = 26  # left of the labels. Tk leaves one only in a menu that has ticks.


class Label(NamedTuple):
    text: str
    underline: int | None  # the place of the letter that chooses it


class MenuBar:
    """A menu is filled when it is first opened, and brought up to date each time."""

    def __init__(self, theme: Theme, commands: Commands) -> None:
        self._root = theme.root
        self._theme = theme
        self._commands = commands
        self._is_x11 = theme.system == "x11"  # Windows and macOS draw their own menus
        height = theme.desktop_scale.px(ROW_HEIGHT)
        self._strut = _strut(theme.root, 1, height)
        self._margin = _strut(theme.root, theme.desktop_scale.px(MARGIN), height)
        self._built_for: tuple[Palette, Language, Game] | None = None
        self._people: tk.Menu | None = None

    def render(self, game: Game) -> None:
        wanted = self._theme.colours, languages.current(), game
        if wanted == self._built_for:
            return
        old = [self._bar, self.levels] if self._built_for else []
        self._built_for = wanted
        menus = menus_of(self._commands)
        self._bar: tk.Menu = self._new_menu(self._root, relief="flat")
        self._letters = self._fill(self._bar, menus)
        if self._theme.system == "aqua":  # a menu of this name gets the system's own entries
            windows = tk.Menu(self._bar, name="window", tearoff=False)
            self._bar.insert_cascade(len(menus) - 1, label=WINDOW(), menu=windows)
        self._root.configure(menu=self._bar)  # last: macOS looks for that menu only now
        levels = levels_of(self._commands, people.level_name)
        self._levels_content = Menu(OPPONENT, levels)
        self.levels: tk.Menu = self._submenu(self._root, self._levels_content)
        for menu in old:
            menu.destroy()

    def drop_levels(self, button: tk.Misc) -> None:
        """Show the list of levels by that button, with the present one ready for the arrows."""
        if self._commands.slot.is_busy:
            return
        sitting = self._commands.sitting
        chosen = sitting.table.game.opponents.index(sitting.table.seating.opponent)
        x = button.winfo_rootx()
        y = button.winfo_rooty()
        if self._theme.system == "aqua":
            self.levels.tk_popup(x, y, chosen)
            return
        self._update(self.levels, self._levels_content)  # which gives it its height
        self.levels.update_idletasks()
        right_edge = self._root.winfo_rootx() + self._root.winfo_width()
        x = min(x, right_edge - self.levels.winfo_reqwidth())
        self.levels.tk_popup(x, max(0, y - self.levels.winfo_reqheight()))
        self.levels.activate(chosen)

    def drop_people(self, side: Side, button: tk.Misc) -> None:
        """Show the list of people and waiting games under that button."""
        if self._commands.slot.is_busy:
            return
        self._commands.saved.catch_up()
        self._commands.slot.refresh()
        if self._people:
            self._people.destroy()
        content = Menu(PLAYERS, people_and_games(self._commands, side))
        self._people = menu = self._submenu(self._root, content)
        self._update(menu, content)  # which gives it its width
        menu.update_idletasks()
        right_edge = self._root.winfo_rootx() + self._root.winfo_width()
        x = min(button.winfo_rootx(), right_edge - menu.winfo_reqwidth())
        menu.tk_popup(
            max(x, self._root.winfo_rootx()), button.winfo_rooty() + button.winfo_height()
        )
        if self._theme.system != "aqua":
            menu.activate(0)

    def open_by_letter(self, letter: str) -> None:
        """Open a menu for Alt with a key that Tk does not know by its place."""
        if self._is_x11 and letter.lower() in self._letters:
            self._root.tk.call("tk::TraverseToMenu", self._root, letter.lower())

    def _fill(self, menu: tk.Menu, entries: Entries) -> str:
        """Add the entries, and return the letters that they took."""
        letters = ""
        spacing = {"image": self._margin, "compound": "left"}
        if any(isinstance(entry, Command) and entry.is_chosen for entry in entries):
            spacing = {"image": self._strut, "compound": "center"}
        for index, entry in enumerate(entries):
            if entry is None:
                menu.add_separator()
                continue
            label = Label(entry.label(), None)
            if self._theme.system != "aqua" and entry.label is not GAMES_WAITING:
                label = with_mnemonic(entry.label, taken=letters)
            options: dict[str, Any] = {"label": label.text}
            if label.underline is not None:
                options["underline"] = label.underline
                letters += label.text[label.underline].lower()
            if self._is_x11 and menu is not self._bar:
                options |= spacing
            if isinstance(entry, Menu):
                menu.add_cascade(options | {"menu": self._submenu(menu, entry)})
            else:
                self._add(menu, entry, _tick(menu, index), options)
        return letters

    def _submenu(self, parent: tk.Misc, content: Menu) -> tk.Menu:
        menu = self._new_menu(parent, relief="solid")
        menu.configure(postcommand=partial(self._update, menu, content))
        # macOS and Windows show their own copy, and want it whole. Only the languages wait, since
        # their names need many fonts.
        if not self._is_x11 and content.label is not LANGUAGE:
            self._fill(menu, content.entries)
        return menu

    def _add(self, menu: tk.Menu, command: Command, tick: str, options: dict[str, Any]) -> None:
        if command.asks_more:
            options["label"] += "..."
        options["command"] = partial(self._commands.run, command, "menu")
        if chords := shortcut_labels(self._theme.system, command.shortcuts):
            options["accelerator"] = self._with_margin(chords[0])
        if command.is_one_of_many:
            menu.add_radiobutton(options | {"variable": tick, "value": 1})
        elif command.is_chosen:
            menu.add_checkbutton(options | {"variable": tick})
        else:
            menu.add_command(options)

    def _update(self, menu: tk.Menu, content: Menu) -> None:
        if menu.index("end") is None:
            self._fill(menu, content.entries)
        for index, entry in enumerate(content.entries):
            if isinstance(entry, Command):
                menu.entryconfigure(index, state="normal" if entry.is_enabled() else "disabled")
                if entry.is_chosen:
                    menu.setvar(_tick(menu, index), "1" if entry.is_chosen() else "0")
                if entry.remark:
                    self._show_remark(menu, index, entry.label(), entry.remark())

    def _show_remark(self, menu: tk.Menu, index: int, label: str, remark: str) -> None:
        if self._theme.system == "aqua":  # which shows only real shortcuts on the right
            menu.entryconfigure(index, label=f"{label} · {remark}" if remark else label)
            return
        menu.entryconfigure(index, accelerator=self._with_margin(remark))
        if self._is_x11:
            colours = self._theme.colours
            is_praise = remark == BEATEN()
            menu.entryconfigure(index, foreground=colours.good if is_praise else colours.ink)

    def _with_margin(self, text: str) -> str:
        return f"{text}  " if self._is_x11 else text

    def _new_menu(self, parent: tk.Misc, relief: Any) -> tk.Menu:
        menu = tk.Menu(parent, tearoff=False)
        colours = self._theme.colours
        if self._is_x11:
            menu.configure(
                background=colours.menu,
                foreground=colours.ink,
                selectcolor=colours.ink,
                activebackground=colours.hover,
                activeforeground=colours.ink,
                disabledforeground=colours.muted,
                activeborderwidth=0,
                borderwidth=1,
                relief=relief,
            )
        return menu


def with_mnemonic(wording: Wording, taken: str) -> Label:
    """The label, with a letter that is not taken.

    A script with no letters gets an English one in brackets, as its own programs do.
    """
    label = wording()
    place = _free_place(label, taken)
    if place is None and isinstance(wording, Text):
        english_place = _free_place(wording.english, taken)
        if english_place is not None:
            return Label(f"{label}({wording.english[english_place].upper()})", len(label) + 1)
    return Label(label, place)


def _free_place(text: str, taken: str) -> int | None:
    """The place of a free digit, or else of a free letter, which starts a word if it can."""
    free = [place for place, sign in enumerate(text) if sign.lower() not in taken]
    digits = [place for place in free if text[place].isdigit()]
    letters = [place for place in free if text[place].upper() != text[place].lower()]
    initials = [place for place in letters if place == 0 or not text[place - 1].isalpha()]
    places = digits or initials or letters
    return places[0] if places else None


def _tick(menu: tk.Menu, index: int) -> str:
    """The name of an entry's Tcl variable. Another thread might collect a Python one, and crash."""
    return f"tick{menu}.{index}"


def _strut(root: tk.Tk, width: int, height: int) -> tk.BitmapImage:
    """An empty image, which is the only way to make the cramped rows of Tk's menus taller."""
    size = f"#define _width {width} #define _height {height}"
    rows = "0, " * math.ceil(width / 8) * height
    return tk.BitmapImage(master=root, data=f"{size} char _bits[] = {{ {rows}}}")
