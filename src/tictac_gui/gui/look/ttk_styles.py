"""The ttk styles: how each kind of control is built, sized and coloured."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from ...engine.rules import Side
from .palettes import Palette

# Named fonts: a widget that uses one follows it when the scale changes.
SMALL, BODY, HEADING, TITLE = "TicTacSmall", "TicTacBody", "TicTacHeading", "TicTacTitle"
RING = 3  # the room that every control has round it for the focus ring
NO_RING = "user1"  # the state of a button whose focus should not show


class Styles:
    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._style = style = ttk.Style(root)
        style.theme_use("clam")
        # clam shows focus as a faint dotted line; the classic theme has a solid ring to borrow.
        style.element_create("Ring", "from", "classic", "highlight")
        style.layout("TButton", _nest("Ring", "Button.border", "Button.padding", "label"))
        style.layout("TEntry", _nest("Ring", "Entry.field", "Entry.padding", "textarea"))
        style.layout("Treeview", _nest("Ring", "Treeview.field", "Treeview.treearea"))
        style.layout("Vertical.TScrollbar", _nest("Scrollbar.trough", "Scrollbar.thumb"))
        style.map(".", background=[], foreground=[])
        style.configure("TLabel", padding=0, borderwidth=0)
        style.configure("TButton", padding=0, width=0, anchor="center", justify="center")

    def resize(self, px: Callable[[float], int]) -> None:
        configure = self._style.configure
        configure(".", font=BODY, highlightthickness=px(RING))
        configure("Dialog.TButton", padding=(px(12), px(8)), width=-8)
        configure("Choice.TButton", font=SMALL, padding=(px(8), px(4)), width=-11)
        configure("Key.TButton", font=TITLE, padding=(0, 0, 0, px(8)))  # clear of the caption
        for side in Side:  # small, so that it is not mistaken for a mark on that square
            configure(f"{side.name}Taken.Key.TButton", font=BODY)
        configure("TEntry", padding=(px(8), px(6)), insertwidth=px(1.5))
        configure("Card.TEntry", padding=0)
        configure("Treeview", font=BODY, rowheight=px(28))
        configure("Heading", font=SMALL, padding=(px(4), px(5)))
        configure("TScrollbar", arrowsize=px(12))

    def paint(self, colours: Palette) -> None:
        self._colours = colours
        page, card, ink, configure = colours.page, colours.card, colours.ink, self._style.configure
        self._root.configure(background=page)
        configure(".", background=page, foreground=ink)
        configure("Card.TFrame", background=card)
        configure("Card.TLabel", background=card, foreground=colours.muted)
        configure("Muted.TLabel", foreground=colours.muted)
        configure("Plain.Key.TLabel", background=colours.control)
        for name in ("Error.TLabel", "Error.Card.TLabel"):
            configure(name, foreground=colours.error)
        for prefix, around in (("", page), ("Card.", card)):
            plain = colours.control, colours.control_hover, ink, colours.edge
            self._paint_button(f"{prefix}TButton", around, *plain)
            self._paint_field(f"{prefix}TEntry", around)
        for name in ("Primary.TButton", "Primary.Dialog.TButton"):
            self._paint_button(name, page, ink, colours.ink_hover, colours.on_strong, ink)
        for side in Side:
            self._paint_side(side)
        self._paint_tables()

    def _paint_side(self, side: Side) -> None:
        colours, (strong, hover, tint) = self._colours, self._colours.side(side)
        for name in (f"{side.name}.TLabel", f"{side.name}.Card.TLabel"):
            self._style.configure(name, foreground=strong)
        keys = {
            "Live": (strong, hover, colours.on_strong, strong),
            "Idle": (tint, tint, strong, tint),
            "Taken": (colours.card, colours.card, colours.muted, colours.edge),
        }
        for state, (fill, hover_fill, text, edge) in keys.items():
            name = f"{side.name}{state}.Key"
            self._paint_button(f"{name}.TButton", colours.card, fill, hover_fill, text, edge)
            self._style.configure(f"{name}.TLabel", background=fill, foreground=text)
            self._style.map(f"{name}.TLabel", background=[("active", hover_fill)])

    def _paint_button(
        self, name: str, around: str, fill: str, hover: str, text: str, edge: str
    ) -> None:
        colours, ringed = self._colours, ("focus", f"!{NO_RING}")
        fills: list[Any] = [
            ("disabled", around),
            ("selected", colours.ink),
            ("active", hover),
            ("", fill),
        ]
        gap = (*ringed, around)  # parts the ring from a button of the same colour
        self._style.configure(name, highlightcolor=around, foreground=text, bordercolor=edge)
        self._style.map(
            name,
            background=fills,
            lightcolor=[gap, *fills],
            darkcolor=[gap, *fills],
            bordercolor=[("pressed", colours.ink), gap, ("disabled", colours.edge)],
            foreground=[("disabled", colours.muted), ("selected", colours.on_strong)],
            highlightcolor=[(*ringed, colours.ink)],
        )

    def _paint_field(self, name: str, around: str) -> None:
        colours = self._colours
        fills: list[Any] = [("disabled", around), ("", colours.card)]
        self._style.configure(
            name,
            highlightcolor=around,
            insertcolor=colours.ink,
            selectbackground=colours.ink,
            selectforeground=colours.on_strong,
        )
        self._style.map(
            name,
            fieldbackground=fills,
            background=fills,
            lightcolor=fills,
            darkcolor=fills,
            bordercolor=[("disabled", colours.edge), ("", colours.muted)],
            foreground=[("disabled", colours.muted)],
            selectbackground=[("!focus", colours.muted)],
            selectforeground=[],
            highlightcolor=[("focus", colours.ink)],
        )

    def _paint_tables(self) -> None:
        colours, style = self._colours, self._style
        style.configure(
            "Treeview",
            background=colours.card,
            fieldbackground=colours.card,
            lightcolor=colours.card,
            darkcolor=colours.card,
            bordercolor=colours.edge,
            highlightcolor=colours.page,
        )
        style.map(
            "Treeview",
            background=[("selected", colours.ink)],
            foreground=[("selected", colours.on_strong)],
            highlightcolor=[("focus", colours.ink)],
        )
        style.configure("Heading", background=colours.control, relief="flat")
        style.configure(
            "TScrollbar",
            background=colours.rule,
            lightcolor=colours.rule,
            darkcolor=colours.rule,
            bordercolor=colours.page,
            troughcolor=colours.page,
            gripcount=0,
        )


def _nest(outer: str, *inner: str) -> list[Any]:
    """A ttk layout with each element inside the one before."""
    children = {"children": _nest(*inner)} if inner else {}
    return [(outer, {"sticky": "nsew", **children})]
