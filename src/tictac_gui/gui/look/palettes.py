"""The colours of each look."""

from typing import NamedTuple

from ...engine.rules import Side


class SideColours(NamedTuple):
    strong: str
    tint: str
    ghost: str  # for a mark that is only suggested


class Palette(NamedTuple):
    page: str
    card: str
    menu: str
    ink: str
    muted: str
    rule: str
    edge: str  # round cards and buttons
    control: str
    on_strong: str  # text on ink, or on a side's strong colour
    error: str
    good: str  # for praise
    dim: str  # a board that is out of play
    # These four go behind ink on the board.
    hint: str
    win: str
    draw: str
    loss: str
    x: SideColours
    o: SideColours
    ink_on_notes: str = ""  # for marks on `hint` and `loss`, where their own colours would be dim

    @property
    def hover(self) -> str:
        return blend(self.control, self.ink, 0.1)

    def side(self, side: Side) -> SideColours:
        return self.x if side is Side.X else self.o


LIGHT = Palette(
    page="#f3f1ec",
    card="#ffffff",
    menu="#ffffff",
    ink="#22252d",
    muted="#62656d",
    rule="#c4bfb3",
    edge="#e1ded5",
    control="#e1ded5",
    on_strong="#ffffff",
    error="#b3261e",
    good="#17703a",
    dim="#f9f8f4",
    hint="#ffe58f",
    win="#c5ebcd",
    draw="#eeece6",
    loss="#fddde1",
    x=SideColours(strong="#1d5cbf", tint="#e3ecfa", ghost="#85a6dc"),
    o=SideColours(strong="#a83f0a", tint="#fceadf", ghost="#d6997a"),
)
DARK = Palette(
    page="#191b21",
    card="#262932",
    menu="#313540",
    ink="#eef0f4",
    muted="#aeb3be",
    rule="#565c6b",
    edge="#383c48",
    control="#383c48",
    on_strong="#14161b",
    error="#ff9c94",
    good="#6fdc93",
    dim="#1f2128",
    hint="#7a5c00",
    win="#17452b",
    draw="#383c48",
    loss="#9c2a3c",
    x=SideColours(strong="#7fb0ff", tint="#283853", ghost="#6d8fc4"),
    o=SideColours(strong="#ffa064", tint="#4a2d1f", ghost="#c98f68"),
    ink_on_notes="#ffffff",
)
HIGH_CONTRAST = Palette(
    page="#000000",
    card="#000000",
    menu="#2b2b2b",
    ink="#ffffff",
    muted="#cccccc",
    rule="#ffffff",
    edge="#8c8c8c",
    control="#333333",
    on_strong="#000000",
    error="#ffb0b0",
    good="#6dff9c",
    dim="#262626",
    hint="#45197d",
    win="#003d19",
    draw="#333333",
    loss="#700016",
    x=SideColours(strong="#4de8ff", tint="#003640", ghost="#3fb4c6"),
    o=SideColours(strong="#ffe600", tint="#3b3500", ghost="#c2b000"),
)
PALETTES = {"light": LIGHT, "dark": DARK, "high contrast": HIGH_CONTRAST}


def blend(colour: str, other: str, share: float) -> str:
    """`colour`, moved that share of the way to `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()
