"""The colours of each look."""

from typing import NamedTuple

from ...engine.rules import Side


class SideColours(NamedTuple):
    strong: str
    tint: str
    ghost: str  # for a mark that is only suggested


class Palette:
    """Each colour is declared once: for the light look, the dark one, and high contrast."""

    def __init__(self, look: int) -> None:
        def pick(*colours: str) -> str:
            return colours[look]

        self.page = pick("#f3f1ec", "#191b21", "#000000")
        self.card = pick("#ffffff", "#262932", "#000000")
        self.menu = pick("#ffffff", "#313540", "#2b2b2b")
        self.ink = pick("#22252d", "#eef0f4", "#ffffff")
        self.muted = pick("#62656d", "#aeb3be", "#cccccc")
        self.rule = pick("#c4bfb3", "#565c6b", "#ffffff")
        self.edge = pick("#e1ded5", "#383c48", "#8c8c8c")  # round cards and buttons
        self.control = pick("#e1ded5", "#383c48", "#333333")
        self.hover = blend(self.control, self.ink, 0.1)
        self.on_strong = pick("#ffffff", "#14161b", "#000000")  # text on ink, or on a side
        self.error = pick("#b3261e", "#ff9c94", "#ffb0b0")
        self.good = pick("#17703a", "#6fdc93", "#6dff9c")  # for praise
        self.dim = pick("#f9f8f4", "#1f2128", "#262626")  # a board that is out of play
        # These four go behind ink on the board.
        self.hint = pick("#ffe58f", "#382c7c", "#45197d")
        self.win = pick("#c5ebcd", "#17452b", "#003d19")
        self.draw = pick("#eeece6", "#383c48", "#333333")
        self.loss = pick("#fddde1", "#5a2630", "#700016")
        self.x = SideColours(
            strong=pick("#1d5cbf", "#7fb0ff", "#4de8ff"),
            tint=pick("#e3ecfa", "#283853", "#003640"),
            ghost=pick("#85a6dc", "#6d8fc4", "#3fb4c6"),
        )
        self.o = SideColours(
            strong=pick("#a83f0a", "#ffa064", "#ffe600"),
            tint=pick("#fceadf", "#4a2d1f", "#3b3500"),
            ghost=pick("#d6997a", "#c98f68", "#c2b000"),
        )

    def side(self, side: Side) -> SideColours:
        return self.x if side is Side.X else self.o


def blend(colour: str, other: str, share: float) -> str:
    """`colour`, moved that share of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


LIGHT, DARK, HIGH_CONTRAST = map(Palette, range(3))
PALETTES = {"light": LIGHT, "dark": DARK, "high contrast": HIGH_CONTRAST}
