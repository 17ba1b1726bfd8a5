"""The ttk styles: how each kind of control is built, sized and coloured."""

import tkinter as tk
from tkinter import ttk
from typing import Any, NamedTuple

from ...engine.rules import Side
from .palettes import LIGHT, Palette, blend
from .scale import Scale

RING = 3  # the room that every control has round it for the focus ring
# The states of a keypad's button. As states, and not styles, they change without a new layout.
TAKEN = "readonly"
LIVE = "alternate"
SHOWS_O = "selected"
WINNING = "invalid"
POINTED_OUT = "user2"  # the state of a button that is ringed to draw the eye


class ByState(NamedTuple):
    """A value that depends on a control's state. The first case that fits is used."""

    cases: dict[str, object]
    usual: object

    def preceded_by(self, cases: dict[str, object]) -> "ByState":
        return ByState(cases | self.cases, self.usual)


class Styles:
    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._dialog_scale: Scale | None = None
        for kind in ("Text", "Entry", "Menu"):
            root.option_add(f"*{kind}.cursor", "")  # the arrow, as none of them is typed in
        root.option_add("*Canvas.insertOffTime", 0)  # or its unseen caret would blink for ever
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
        # clam's own bar has so much room round it that a thin one would show nothing.
        style.element_create("Flat.trough", "from", "default", "trough")
        style.element_create("Flat.pbar", "from", "default", "pbar")
        bar: Any = [("Flat.pbar", {"side": "left", "sticky": "ns"})]
        style.layout(
            "Horizontal.TProgressbar", [("Flat.trough", {"sticky": "nsew", "children": bar})]
        )
        style.configure("TProgressbar", borderwidth=0)
        style.map(".", background=[], foreground=[])
        style.configure("TLabel", padding=0, borderwidth=0)
        style.configure("TButton", anchor="center", justify="center")

    def size_dialogs(self, scale: Scale) -> None:
        if scale == self._dialog_scale:
            return
        self._dialog_scale = scale
        for kind in ("Text", "Entry", "Listbox", "TEntry", "TCombobox"):
            # Or else each would first load a default font that is never seen.
            self._root.option_add(f"*{kind}.font", scale.body)
        px = scale.px
        self._set(".", font=scale.body, highlightthickness=px(RING))
        self._set("TButton", padding=(px(12), px(7)), width=-8)
        self._set("Choice.TButton", padding=(px(10), px(6)), width=-7)
        self._set("TCheckbutton", indicatorsize=px(16), indicatormargin=(0, 0, px(8), 0))
        self._set("TEntry", padding=(px(8), px(6)), insertwidth=px(1.5))
        self._set("TCombobox", padding=(px(8), px(6)), insertwidth=px(1.5), arrowsize=px(18))
        self._set("Treeview", font=scale.body, rowheight=px(28))
        self._set("Large.Treeview", font=scale.heading, rowheight=px(34))
        self._set("Symbol.TButton", font=scale.title, padding=px(4), width=2)
        self._set("Heading", font=scale.small, padding=(px(3) + 3, px(5)))
        self._set("Cell", padding=(px(3), 0, 0, 0))  # Tk adds 4 pixels here, and 1 to a heading
        self._set("TScrollbar", arrowsize=px(12))

    def wrap_tick_boxes(self, pixels: int) -> None:
        self._set("TCheckbutton", wraplength=pixels)

    def size_to_box(self, name: str, scale: Scale, font: object, **more: object) -> None:
        """Size a style for controls that fill the boxes that they are put in."""
        # Any width but a blank one has Tk measure a digit at every drawing.
        self._set(name, font=font, padding=0, width="", highlightthickness=scale.px(RING), **more)

    def paint(self, colours: Palette) -> None:
        self._root.configure(background=colours.page)
        # Tk's own file chooser writes in the root style's colour, on white that it cannot change.
        self._set(".", background=colours.page, foreground=LIGHT.ink)
        self._set(".", selectbackground=LIGHT.ink, selectforeground=LIGHT.on_strong)
        for name in ("TLabel", "TMenubutton", "TCheckbutton", "Heading"):
            self._set(name, foreground=colours.ink)
        self._set("Heading", background=colours.control, relief="flat")
        self._set("Card.TFrame", background=colours.card)
        self._set("Card.TLabel", background=colours.card, foreground=colours.muted)
        self._set("Muted.TLabel", foreground=colours.muted)
        self._set("Error.TLabel", foreground=colours.error)
        self._paint_small_parts(colours)
        self._paint_button("TButton", colours, around=colours.page)
        self._paint_button("Card.TButton", colours, around=colours.card)
        self._paint_button("Offer.Card.TButton", colours, around=colours.card, is_primary=True)
        self._paint_button("Primary.TButton", colours, around=colours.page, is_primary=True)
        for side in Side:
            self._paint_keys(side, colours)
            self._paint_name(side, colours)
        self._paint_fields(colours)

    def _paint_small_parts(self, colours: Palette) -> None:
        self._set_face("TMenubutton", colours.control)
        self._set("TMenubutton", bordercolor=colours.edge, arrowcolor=colours.ink)
        self._set_face("TProgressbar", colours.good)
        self._set("TProgressbar", bordercolor=colours.edge, troughcolor=colours.control)
        self._set_face("TScrollbar", colours.rule)
        self._set("TScrollbar", bordercolor=colours.page, troughcolor=colours.page, gripcount=0)
        self._set("Card.Vertical.TScrollbar", bordercolor=colours.card, troughcolor=colours.card)
        self._set(
            "TCheckbutton",
            background=ByState({}, colours.page),
            indicatorbackground=ByState({}, colours.card),
            indicatorforeground=colours.ink,
            upperbordercolor=colours.muted,
            lowerbordercolor=colours.muted,
            focuscolor=colours.ink,
        )

    def _paint_keys(self, side: Side, colours: Palette) -> None:
        """A free key is a button in its owner's colour. A taken one is flat, and shows its mark."""
        name = f"{side.name}.Key.TButton"
        own = colours.side(side)
        fills: dict[str, object] = {
            f"{WINNING} {SHOWS_O}": colours.o.strong,
            WINNING: colours.x.strong,
            TAKEN: colours.card,
            "active": blend(own.tint, own.strong, 0.06),
        }
        inks: dict[str, object] = {
            WINNING: colours.on_strong,
            SHOWS_O: colours.o.strong,
            TAKEN: colours.x.strong,
        }
        fill = ByState(fills, own.tint)
        self._set_face(name, fill, bevel=fill.preceded_by({LIVE: own.strong}))
        self._set(
            name,
            bordercolor=ByState({TAKEN: colours.edge, LIVE: own.strong}, own.ghost),
            foreground=ByState(inks, colours.ink),
            anchor=ByState({TAKEN: "center"}, "sw"),  # in a corner, a letter looks like no mark
            highlightcolor=ByState({"focus": colours.ink}, colours.card),
        )

    def _paint_name(self, side: Side, colours: Palette) -> None:
        """A card's name is flat, until it is pointed at."""
        name = f"{side.name}.Name.TButton"
        own = colours.side(side)
        fill = ByState({"active !disabled": own.tint}, colours.card)
        self._set_face(name, fill)
        self._set(
            name,
            bordercolor=fill,
            foreground=ByState({}, own.strong),
            highlightcolor=ByState({"focus": colours.ink}, colours.card),
        )

    def _paint_button(
        self, name: str, colours: Palette, around: str, is_primary: bool = False
    ) -> None:
        ink = colours.ink
        if is_primary:
            paper, text, edge = ink, colours.on_strong, ink
        else:
            paper, text, edge = colours.control, ink, colours.edge
        hover = blend(paper, text, 0.1)
        fill = ByState({"disabled": around, "selected": ink, "active": hover}, paper)
        # With a ring, the bevel and the border make a gap between that and the button.
        self._set_face(name, fill, bevel=fill.preceded_by({"focus": around, POINTED_OUT: around}))
        self._set(
            name,
            bordercolor=ByState(
                {"pressed": ink, "focus": around, "disabled": colours.edge, "selected": ink}, edge
            ),
            foreground=ByState({"disabled": colours.muted, "selected": colours.on_strong}, text),
            highlightcolor=ByState({POINTED_OUT: colours.good, "focus": ink}, around),
        )

    def _paint_fields(self, colours: Palette) -> None:
        ink = colours.ink
        fill = ByState({"disabled": colours.page}, colours.card)
        for name in ("TEntry", "TCombobox", "Treeview"):
            self._set_face(name, fill)
            self._set(
                name,
                fieldbackground=fill,
                foreground=ByState({"disabled": colours.muted}, ink),
                bordercolor=ByState({"disabled": colours.edge, "focus": ink}, colours.muted),
                highlightcolor=ByState({"focus": ink}, colours.page),
                arrowcolor=ByState({"disabled": colours.edge}, ink),
                selectbackground=ByState({"!focus": colours.muted}, ink),
                selectforeground=ByState({}, colours.on_strong),
                insertcolor=ink,
            )
        self._set(
            "Treeview",
            background=ByState({"selected": ink}, colours.card),
            foreground=ByState({"selected": colours.on_strong}, ink),
            bordercolor=ByState({}, colours.edge),
        )
        drop_down = {
            "background": colours.menu,
            "foreground": ink,
            "selectBackground": ink,
            "selectForeground": colours.on_strong,
        }
        for option, colour in drop_down.items():
            self._root.option_add(f"*TCombobox*Listbox.{option}", colour)

    def _set_face(self, name: str, fill: object, bevel: object = None) -> None:
        """Colour a control. Its bevel takes the same colour by default, which makes it flat."""
        self._set(name, background=fill, lightcolor=bevel or fill, darkcolor=bevel or fill)

    def _set(self, name: str, **options: Any) -> None:
        for option, value in options.items():
            if isinstance(value, ByState):
                self._style.map(name, None, **{option: list(value.cases.items())})
                value = value.usual
            self._style.configure(name, **{option: value})


def _nest(outer: str, *inner: str) -> list[Any]:
    """A ttk layout with each element inside the one before."""
    children = {"children": _nest(*inner)} if inner else {}
    return [(outer, {"sticky": "nsew", **children})]
