"""What every window draws with: the fonts, the colours, the screen's scale, and the ttk styles."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from ...engine.rules import Side
from ...words import languages
from ...words.game import TITLE
from ...words.languages import Language
from ...words.lessons import BADGE
from .fonts import Font, Fonts, Scale
from .palettes import LIGHT, Palette, blend

RING = 3  # the room that every control has round it for the focus ring
# The states of a keypad's button. As states, and not styles, they change without a new layout.
TAKEN, LIVE, SHOWS_O, WINNING = "readonly", "alternate", "selected", "invalid"
POINTED_OUT = "user2"  # the state of a button that is ringed to draw the eye
# What the frame, the menu bar and a desktop's panels take from the screen, in pixels at 96 dpi.
SCREEN_MARGINS = 16, 100
LARGEST_DIALOG = 940, 600  # units


def windowing_system(root: tk.Tk) -> str:
    """One of "x11", "win32" and "aqua"."""
    return str(root.tk.call("tk", "windowingsystem"))


class Theme:
    def __init__(self, root: tk.Tk, colours: Palette, language: Language) -> None:
        self.root, self.system = root, windowing_system(root)
        self.fonts = Fonts(root, self.system, language)
        self.density = max(1.0, round(self.fonts.pixels_per_inch / 96 * 4) / 4)
        across, down = (round(margin * self.density) for margin in SCREEN_MARGINS)
        self.room = root.winfo_screenwidth() - across, root.winfo_screenheight() - down
        self._build_styles()
        self.follow(colours, language)

    def follow(self, colours: Palette, language: Language) -> None:
        if not changes(self, colours=colours, language=language):
            return
        self.colours = colours
        self._paint()
        self.fonts.speak(language)
        languages.use(language if self.fonts.can_speak(language) else languages.ENGLISH)
        self.root.title(TITLE())
        # For what does not grow with the main window.
        self.desktop_scale = self.size_dialog(self.factor_for(*LARGEST_DIALOG))
        if self.system == "x11":  # the others draw their own menus
            self.root.option_add("*Menu.font", self.desktop_scale.body)

    def factor_for(self, width: float, height: float, wanted: float = 0) -> float:
        """`wanted`, or else the screen's own scale, as far as so many units fit on the screen."""
        return min(wanted or self.density, self.room[0] / width, self.room[1] / height)

    def draw_badge(self, canvas: tk.Canvas, x: int, y: int, font: Font) -> None:
        """Words on a ribbon, which nobody can take for a symbol."""
        down = round(0.6 * self.fonts.metric(font, "linespace"))
        across = self.fonts.width(BADGE(), font) // 2 + 2 * down
        right = (across, -down), (across - down, 0), (across, down)
        outline = [(x + sign * a, y + sign * b) for sign in (1, -1) for a, b in right]
        canvas.create_polygon(outline, fill=self.colours.good)
        canvas.create_text(x, y, text=BADGE(), font=font, fill=self.colours.on_strong)

    def _build_styles(self) -> None:
        root = self.root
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
        style.map(".", background=[], foreground=[])
        style.configure("TLabel", padding=0, borderwidth=0)
        style.configure("TButton", anchor="center", justify="center")

    def size_dialog(self, factor: float) -> Scale:
        """Call this before a dialog is built. The dialogs share their styles."""
        scale = Scale.of(factor, self.fonts)
        if not changes(self, dialog_scale=scale):
            return scale
        for kind in ("Text", "Entry", "Listbox", "TEntry", "TCombobox"):
            # Or else each would first load a default font that is never seen.
            self.root.option_add(f"*{kind}.font", scale.body)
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
        return scale

    def size_controls(self, scale: Scale, name: str, font: object, **more: Any) -> None:
        """For controls that fill the boxes that they are put in."""
        # Any width but a blank one has Tk measure a digit at every drawing.
        self._set(name, font=font, padding=0, width="", highlightthickness=scale.px(RING), **more)

    def _paint(self) -> None:
        colours = self.colours
        page, card, ink = colours.page, colours.card, colours.ink
        self.root.configure(background=page)
        # Tk's own file chooser writes in the root style's colour, on white that it cannot change.
        self._set(".", background=page, foreground=LIGHT.ink)
        self._set(".", selectbackground=LIGHT.ink, selectforeground=LIGHT.on_strong)
        for name in ("TLabel", "TMenubutton", "Heading"):
            self._set(name, foreground=ink)
        self._set("TMenubutton", colours.control, bordercolor=colours.edge, arrowcolor=ink)
        self._set("TProgressbar", colours.good, bordercolor=colours.edge)
        self._set("TProgressbar", troughcolor=colours.control)
        self._set("TScrollbar", colours.rule, bordercolor=page, troughcolor=page, gripcount=0)
        self._set("Heading", background=colours.control, relief="flat")
        self._set("Card.TFrame", background=card)
        self._set("Card.TLabel", background=card, foreground=colours.muted)
        self._set("Muted.TLabel", foreground=colours.muted)
        self._set("Error.TLabel", foreground=colours.error)
        self._paint_button("TButton", page, colours.control, ink, colours.edge)
        self._paint_button("Card.TButton", card, colours.control, ink, colours.edge)
        self._paint_button("Primary.TButton", page, ink, colours.on_strong, ink)
        for side in Side:
            self._paint_keys(side)
        self._paint_fields()

    def _paint_keys(self, side: Side) -> None:
        """A free key is a button in its owner's colour. A taken one is flat, and shows its mark."""
        colours, (strong, tint, ghost) = self.colours, self.colours.side(side)
        x, o, hover = colours.x.strong, colours.o.strong, blend(tint, strong, 0.06)
        marked = (WINNING, SHOWS_O, o), (WINNING, x), (TAKEN, colours.card)
        fills = [*marked, ("active", hover), tint]
        self._set(
            f"{side.name}.Key.TButton",
            [(LIVE, strong), *fills],
            background=fills,
            bordercolor=[(TAKEN, colours.edge), (LIVE, strong), ghost],
            foreground=[(WINNING, colours.on_strong), (SHOWS_O, o), (TAKEN, x), colours.ink],
            highlightcolor=[("focus", colours.ink), colours.card],
        )

    def _paint_button(self, name: str, around: str, fill: str, text: str, edge: str) -> None:
        colours, ink, hover = self.colours, self.colours.ink, blend(fill, text, 0.1)
        fills = [("disabled", around), ("selected", ink), ("active", hover), fill]
        gap = "focus", around  # parts the ring from a button of the same colour
        edges = [("pressed", ink), gap, ("disabled", colours.edge), ("selected", ink), edge]
        self._set(
            name,
            [gap, (POINTED_OUT, around), *fills],
            background=fills,
            bordercolor=edges,
            foreground=[("disabled", colours.muted), ("selected", colours.on_strong), text],
            highlightcolor=[(POINTED_OUT, colours.good), ("focus", ink), around],
        )

    def _paint_fields(self) -> None:
        colours, ink, muted = self.colours, self.colours.ink, self.colours.muted
        fills = [("disabled", colours.page), colours.card]
        for name in ("TEntry", "TCombobox", "Treeview"):
            self._set(
                name,
                fills,
                fieldbackground=fills,
                foreground=[("disabled", muted), ink],
                bordercolor=[("disabled", colours.edge), ("focus", ink), muted],
                highlightcolor=[("focus", ink), colours.page],
                arrowcolor=[("disabled", colours.edge), ink],
                selectbackground=[("!focus", muted), ink],
                selectforeground=[colours.on_strong],
                insertcolor=ink,
            )
        self._set("Treeview", background=[("selected", ink), colours.card])
        self._set("Treeview", foreground=[("selected", colours.on_strong), ink])
        self._set("Treeview", bordercolor=[colours.edge])
        for option, colour in (("background", colours.menu), ("foreground", ink)):
            self.root.option_add(f"*TCombobox*Listbox.{option}", colour)
        for option, colour in (("Background", ink), ("Foreground", colours.on_strong)):
            self.root.option_add(f"*TCombobox*Listbox.select{option}", colour)

    def _set(self, name: str, face: object = None, **options: Any) -> None:
        """`face` colours a control and its bevel. A list is of states and values, then the rest."""
        faces = dict.fromkeys(("background", "lightcolor", "darkcolor") if face else (), face)
        for option, value in (faces | options).items():
            if isinstance(value, list):
                self._style.map(name, None, **{option: value[:-1]})
                value = value[-1]
            self._style.configure(name, **{option: value})


def update(widget: tk.Misc, **options: object) -> None:
    if changed := changes(widget, **options):
        widget.configure(changed)


def set_states(control: ttk.Widget, **flags: object) -> None:
    if changed := changes(control, **{state: bool(it) for state, it in flags.items()}):
        control.state([state if is_on else f"!{state}" for state, is_on in changed.items()])


def changes(owner: object, **wanted: Any) -> dict[str, Any]:
    """What differs from last time. Tk draws again whatever is configured, even to no effect."""
    shown = vars(owner).setdefault("shown", {})
    changed = {name: it for name, it in wanted.items() if name not in shown or shown[name] != it}
    shown |= changed
    return changed


def _nest(outer: str, *inner: str) -> list[Any]:
    """A ttk layout with each element inside the one before."""
    children = {"children": _nest(*inner)} if inner else {}
    return [(outer, {"sticky": "nsew", **children})]
