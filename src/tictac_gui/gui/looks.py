"""The colours of each look."""

from __future__ import annotations

from typing import NamedTuple


class SideColours(NamedTuple):
    strong: str
    hover: str
    tint: str


class Palette(NamedTuple):
    page: str
    card: str
    ink: str
    ink_hover: str
    muted: str
    rule: str
    edge: str  # round cards and buttons
    control: str
    control_hover: str
    on_strong: str  # text on ink, or on a side's strong colour
    error: str
    hint: str  # this and the next three go behind ink on the board
    win: str
    draw: str
    loss: str
    x: SideColours
    o: SideColours


LIGHT = Palette(
    page="#f3f1ec",
    card="#ffffff",
    ink="#22252d",
    ink_hover="#444956",
    muted="#62656d",
    rule="#c4bfb3",
    edge="#e1ded5",
    control="#e1ded5",
    control_hover="#d2cec2",
    on_strong="#ffffff",
    error="#b3261e",
    hint="#ffe58f",
    win="#c5ebcd",
    draw="#eeece6",
    loss="#fbd5da",
    x=SideColours(strong="#1d5cbf", hover="#154796", tint="#e3ecfa"),
    o=SideColours(strong="#b0430c", hover="#8c3408", tint="#fceadf"),
)
