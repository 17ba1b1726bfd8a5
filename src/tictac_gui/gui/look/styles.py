"""The ttk styles: how each kind of control is built, sized and coloured."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from ...engine.rules import Side
from .fonts import Font, Scale
from .palettes import LIGHT, Palette, blend

RING = 3  # the room that every control has round it for the focus ring
# The states of a keypad's button. As states, and not styles, they change without a new layout.
TAKEN, LIVE, SHOWS_O, WINNING = "readonly", "alternate", "selected", "invalid"
POINTED_OUT = "user2"  # the state of a button that is ringed to draw the eye


class Styles:
    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._style = style = ttk.Style(root)
        style.theme_use("clam")
        # clam shows focus as a faint dotted line; the classic theme has a solid ring to borrow.
        style.element_create("Ring", "from", "classic", "highlight")
        # From Tk 8.6.15 on, that ring is drawn 5 pixels inside any button that may be a default.
        root.option_add("*TButton.default", "disabled")
        style.layout("TButton", _nest("Ring", "Button.border", "Button.padding", "label"))
        # Each level of a layout measures the text again, and a move redraws up to 17 keys.
        style.layout("Key.TButton", _nest("Ring", "Button.border", "label"))
        style.layout("TEntry", _nest("Ring", "Entry.field", "Entry.padding", "textarea"))
        style.layout("Treeview", _nest("Ring", "Treeview.field", "Treeview.treearea"))
        style.layout("Vertical.TScrollbar", _nest("Scrollbar.trough", "Scrollbar.thumb"))
        style.map(".", background=[], foreground=[])
        style.configure("TLabel", padding=0, borderwidth=0)
        style.configure("TButton", anchor="center", justify="center")

    def size_dialogs(self, scale: Scale) -> None:
        configure, px = self._style.configure, scale.px
        configure(".", font=scale.body, highlightthickness=px(RING))
        configure("TButton", padding=(px(12), px(7)), width=-8)
        configure("Choice.TButton", padding=(px(10), px(6)), width=-7)
        configure("TEntry", padding=(px(8), px(6)), insertwidth=px(1.5))
        configure("TCombobox", padding=(px(8), px(6)), insertwidth=px(1.5), arrowsize=px(18))
        configure("Treeview", font=scale.body, rowheight=px(28))
        configure("Large.Treeview", font=scale.heading, rowheight=px(34))
        configure("Symbol.TButton", font=scale.title, padding=px(4), width=2)
        configure("Heading", font=scale.small, padding=(px(3) + 3, px(5)))
        configure("Cell", padding=(px(3), 0, 0, 0))  # Tk adds 4 pixels here, and 1 to a heading
        configure("TScrollbar", arrowsize=px(12))

    def size_controls(self, name: str, scale: Scale, font: Font, **more: Any) -> None:
        """For controls that fill the boxes that they are put in."""
        # Any width but a blank one has Tk measure a digit at every drawing.
        ring = scale.px(RING)
        self._style.configure(name, font=font, padding=0, width="", highlightthickness=ring, **more)

    def size_keys(self, scale: Scale, mark: Font) -> None:
        for side in Side:
            self.size_controls(name := f"{side.name}.Key.TButton", scale, scale.small)
            self._style.map(name, font=[(TAKEN, mark)])

    def paint(self, colours: Palette) -> None:
        self._colours = colours
        page, card, ink, configure = colours.page, colours.card, colours.ink, self._style.configure
        self._root.configure(background=page)
        # Tk's own file chooser writes in the root style's colour, on white that it cannot change.
        configure(".", background=page, foreground=LIGHT.ink)
        configure(".", selectbackground=LIGHT.ink, selectforeground=LIGHT.on_strong)
        for name in ("TLabel", "TEntry", "TCombobox", "TMenubutton", "Treeview", "Heading"):
            configure(name, foreground=ink)
        faces = dict.fromkeys(("background", "lightcolor", "darkcolor"), colours.control)
        configure("TMenubutton", **faces, bordercolor=colours.edge, arrowcolor=ink)
        faces = dict.fromkeys(faces, colours.good)
        configure("TProgressbar", **faces, bordercolor=colours.edge, troughcolor=colours.control)
        configure("Card.TFrame", background=card)
        configure("Card.TLabel", background=card, foreground=colours.muted)
        configure("Muted.TLabel", foreground=colours.muted)
        configure("Error.TLabel", foreground=colours.error)
        for prefix, around in (("", page), ("Card.", card)):
            plain = colours.control, colours.control_hover, ink, colours.edge
            self._paint_button(f"{prefix}TButton", around, *plain)
        self._paint_field("TEntry", page)
        self._paint_button("Primary.TButton", page, ink, colours.ink_hover, colours.on_strong, ink)
        for side in Side:
            self._paint_keys(side)
        self._paint_lists()

    def _paint_keys(self, side: Side) -> None:
        """A free key is a button in its owner's colour. A taken one is flat, and shows its mark."""
        colours, (strong, tint, ghost) = self._colours, self._colours.side(side)
        name, x, o = f"{side.name}.Key.TButton", colours.x, colours.o
        fills: list[Any] = [
            (WINNING, SHOWS_O, o.strong),
            (WINNING, x.strong),
            (TAKEN, colours.card),
            ("active", blend(tint, strong, 0.06)),
            ("", tint),
        ]
        self._style.configure(name, highlightcolor=colours.card)
        self._style.map(
            name,
            background=fills,
            lightcolor=[(LIVE, strong), *fills],
            darkcolor=[(LIVE, strong), *fills],
            bordercolor=[(TAKEN, colours.edge), (LIVE, strong), ("", ghost)],
            foreground=[
                (WINNING, colours.on_strong),
                (TAKEN, SHOWS_O, o.strong),
                (TAKEN, x.strong),
                ("", colours.ink),
            ],
            highlightcolor=[("focus", colours.ink)],
        )

    def _paint_button(
        self, name: str, around: str, fill: str, hover: str, text: str, edge: str
    ) -> None:
        colours = self._colours
        fills: list[Any] = [
            ("disabled", around),
            ("selected", colours.ink),
            ("active", hover),
            ("", fill),
        ]
        gap = "focus", around  # parts the ring from a button of the same colour
        self._style.configure(name, highlightcolor=around, foreground=text, bordercolor=edge)
        self._style.map(
            name,
            background=fills,
            lightcolor=[gap, (POINTED_OUT, around), *fills],
            darkcolor=[gap, (POINTED_OUT, around), *fills],
            bordercolor=[
                ("pressed", colours.ink),
                gap,
                ("disabled", colours.edge),
                ("selected", colours.ink),
            ],
            foreground=[("disabled", colours.muted), ("selected", colours.on_strong)],
            highlightcolor=[(POINTED_OUT, colours.good), ("focus", colours.ink)],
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
            bordercolor=[("disabled", colours.edge), ("focus", colours.ink), ("", colours.muted)],
            foreground=[("disabled", colours.muted)],
            selectbackground=[("!focus", colours.muted)],
            selectforeground=[],
            highlightcolor=[("focus", colours.ink)],
        )

    def _paint_lists(self) -> None:
        colours, style = self._colours, self._style
        self._paint_field("TCombobox", colours.page)
        style.map("TCombobox", arrowcolor=[("disabled", colours.edge), ("", colours.ink)])
        for option, colour in {
            "background": colours.menu,
            "foreground": colours.ink,
            "selectBackground": colours.ink,
            "selectForeground": colours.on_strong,
        }.items():
            self._root.option_add(f"*TCombobox*Listbox.{option}", colour)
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


def update(widget: tk.Misc, **options: object) -> None:
    if changed := _changes(widget, options):
        widget.configure(changed)


def set_states(control: ttk.Widget, **flags: object) -> None:
    if changed := _changes(control, {state: bool(it) for state, it in flags.items()}):
        control.state([state if is_on else f"!{state}" for state, is_on in changed.items()])


def _changes(widget: tk.Misc, wanted: dict[str, Any]) -> dict[str, Any]:
    """Tk draws a widget again whenever it is configured, even with what it already has."""
    shown = vars(widget).setdefault("shown", {})
    shown |= (changed := dict(wanted.items() - shown.items()))
    return changed


def _nest(outer: str, *inner: str) -> list[Any]:
    """A ttk layout with each element inside the one before."""
    children = {"children": _nest(*inner)} if inner else {}
    return [(outer, {"sticky": "nsew", **children})]
