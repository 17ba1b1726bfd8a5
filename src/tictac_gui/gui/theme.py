"""Fonts and ttk styles for the current look and size.

Lengths throughout the window are in units: a unit is a pixel at scale 1.
"""

from __future__ import annotations

import tkinter as tk
from tkinter import font, ttk
from typing import Any

from ..rules import Side
from .looks import LIGHT, Palette, SideColours

FontSpec = tuple[str, int, str]

# Named fonts: a widget that uses one follows it when the scale changes.
SMALL, BODY, HEADING, TITLE = "TicTacSmall", "TicTacBody", "TicTacHeading", "TicTacTitle"
_FONTS = {
    SMALL: (13, "normal"),
    BODY: (15, "normal"),
    HEADING: (19, "bold"),
    TITLE: (26, "bold"),
}
RING = 3  # the focus ring, which every control has round it
_PROBE_POINTS = 72


class Theme:
    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._style = ttk.Style(root)
        self._style.theme_use("clam")
        self._lay_out_controls()
        self.colours = LIGHT
        self.scale = 1.0

        # Xft.dpi enlarges fonts behind Tk's back, so ask a font: a dash is as wide as its size.
        self._family = font.Font(root, name="TkMenuFont", exists=True).actual("family")
        pixels_per_inch = self.width("\N{EM DASH}", (self._family, _PROBE_POINTS, "normal"))
        self._font_zoom = pixels_per_inch / root.winfo_fpixels("1i")
        self.density = max(1.0, round(pixels_per_inch / 96 * 4) / 4)
        for name in _FONTS:
            root.tk.call("font", "create", name, "-family", self._family)

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def font(self, pixels: float, weight: str = "normal") -> FontSpec:
        return self._family, -max(1, round(pixels / self._font_zoom)), weight

    def width(self, text: str, font: str | FontSpec) -> int:
        return self._root.tk.getint(self._root.tk.call("font", "measure", font, text))

    def metric(self, font: str | FontSpec, name: str) -> int:
        return self._root.tk.getint(self._root.tk.call("font", "metrics", font, f"-{name}"))

    def fit(self, text: str, width: int, *fonts: str, tail: str = "") -> tuple[str, str]:
        """`text + tail` and the first font in which it fits; failing that, `text` is cut short."""
        for candidate in fonts:
            if self.width(text + tail, candidate) <= width:
                return text + tail, candidate
        while text and self.width(f"{text}…{tail}", fonts[-1]) > width:
            text = text[:-1].rstrip()
        return f"{text}…{tail}", fonts[-1]

    def side(self, side: Side) -> SideColours:
        return self.colours.x if side is Side.X else self.colours.o

    def set_scale(self, scale: float) -> None:
        self.scale = scale
        for name, (units, weight) in _FONTS.items():
            _, size, _ = self.font(units * scale)
            self._root.tk.call("font", "configure", name, "-size", size, "-weight", weight)
        px, configure = self.px, self._style.configure
        configure(".", font=BODY, highlightthickness=px(RING), insertwidth=px(1.5))
        configure("TButton", padding=0, width=0)
        configure("Dialog.TButton", padding=(px(12), px(8)), width=-8)
        configure("Choice.TButton", font=SMALL, padding=(px(8), px(4)), width=-11)
        configure("Treeview", font=BODY, rowheight=px(28))
        configure("Heading", font=SMALL, padding=(px(4), px(5)))
        configure("TScrollbar", arrowsize=px(12))
        configure("TEntry", padding=(px(8), px(6)))
        configure("Card.TEntry", padding=0)
        configure("Key.TButton", font=TITLE)
        for side in Side:  # small, so that it is not mistaken for a mark on that square
            configure(f"{side.name}Taken.Key.TButton", font=BODY)

    def set_colours(self, colours: Palette) -> None:
        self.colours = colours
        page, card, ink = colours.page, colours.card, colours.ink
        self._root.configure(background=page)
        self._style.configure(".", background=page, foreground=ink)
        self._style.map(".", background=[], foreground=[])
        self._style.configure("Card.TFrame", background=card)
        self._style.configure("Muted.TLabel", foreground=colours.muted)
        self._style.configure("Card.TLabel", background=card, foreground=colours.muted)
        self._style.configure("Error.TLabel", foreground=colours.error)
        self._style.configure("Error.Card.TLabel", foreground=colours.error)

        plain = colours.control, colours.control_hover, ink, colours.edge
        primary = ink, colours.ink_hover, colours.on_strong, ink
        self._paint_button("TButton", page, *plain)
        self._paint_button("Primary.TButton", page, *primary)
        self._paint_button("Primary.Dialog.TButton", page, *primary)
        self._paint_button("Card.TButton", card, *plain)
        for side in Side:
            self._paint_side(side)
        for name, around in (("TEntry", page), ("Card.TEntry", card)):
            self._paint_field(name, around)
        self._paint_tables()

    def _paint_tables(self) -> None:
        colours, style = self.colours, self._style
        flat = {"lightcolor": colours.card, "darkcolor": colours.card, "bordercolor": colours.edge}
        style.configure("Treeview", background=colours.card, fieldbackground=colours.card, **flat)
        style.configure("Treeview", highlightcolor=colours.page)
        style.map(
            "Treeview",
            background=[("selected", colours.ink)],
            foreground=[("selected", colours.on_strong)],
            highlightcolor=[("focus", colours.ink)],
        )
        style.configure("Heading", background=colours.control, relief="flat")
        style.configure(
            "TScrollbar",
            background=colours.muted,
            lightcolor=colours.muted,
            darkcolor=colours.muted,
            bordercolor=colours.page,
            troughcolor=colours.page,
            gripcount=0,
        )

    def _paint_field(self, name: str, around: str) -> None:
        colours = self.colours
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
            highlightcolor=[("focus", colours.ink)],
        )

    def _paint_side(self, side: Side) -> None:
        colours, (strong, hover, tint) = self.colours, self.side(side)
        self._style.configure(f"{side.name}.TLabel", foreground=strong)
        self._style.configure(f"{side.name}.Card.TLabel", foreground=strong)
        keys = {
            "Live": (strong, hover, colours.on_strong, strong),
            "Idle": (tint, tint, strong, tint),
            "Taken": (colours.card, colours.card, colours.muted, colours.edge),
        }
        for state, (fill, hover_fill, text, edge) in keys.items():
            name = f"{side.name}{state}.Key"
            self._paint_button(f"{name}.TButton", colours.card, fill, hover_fill, text, edge)

    def _paint_button(
        self, name: str, around: str, fill: str, hover: str, text: str, edge: str
    ) -> None:
        colours = self.colours
        fills: list[Any] = [
            ("disabled", around),
            ("selected", colours.ink),
            ("active", hover),
            ("", fill),
        ]
        self._style.configure(name, highlightcolor=around, foreground=text, bordercolor=edge)
        gap = ("focus", around)  # parts the ring from a button of the same colour
        self._style.map(
            name,
            background=fills,
            lightcolor=[gap, *fills],
            darkcolor=[gap, *fills],
            bordercolor=[("pressed", colours.ink), gap, ("disabled", colours.edge)],
            foreground=[("disabled", colours.muted), ("selected", colours.on_strong)],
            highlightcolor=[("focus", colours.ink)],
        )

    def _lay_out_controls(self) -> None:
        # clam shows focus as a faint dotted line; the classic theme has a solid ring to borrow.
        self._style.element_create("Ring", "from", "classic", "highlight")
        self._style.layout("TButton", _nest("Ring", "Button.border", "Button.padding", "label"))
        self._style.layout("TEntry", _nest("Ring", "Entry.field", "Entry.padding", "textarea"))
        self._style.layout("Treeview", _nest("Ring", "Treeview.field", "Treeview.treearea"))
        self._style.layout("Vertical.TScrollbar", _nest("Scrollbar.trough", "Scrollbar.thumb"))
        self._style.configure("TButton", relief="raised", anchor="center", justify="center")


def _nest(outer: str, *inner: str) -> list[Any]:
    """A ttk layout with each element inside the one before."""
    children = {"children": _nest(*inner)} if inner else {}
    return [(outer, {"sticky": "nsew", **children})]
