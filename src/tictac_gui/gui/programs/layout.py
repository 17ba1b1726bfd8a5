"""Where each part of the Programs window goes, on a stage of any size."""

from typing import NamedTuple

from ..look.scale import Box, Size

LEAST = Size(940, 594)  # units
MARGIN = 20
BUTTON_HEIGHT = 46
TOP_BUTTONS_WIDTH = 540
PANES_TOP = 96
CARD_HEADING = 32
CARD_SHARE = 0.43
GAP = 16


class Layout(NamedTuple):
    title: Box
    top_buttons: list[Box]
    bar: Box
    progress: Box
    both_panes: Box
    table: Box
    card_heading: Box
    card: Box
    class_buttons: list[Box]
    card_buttons: list[Box]
    invitation: Box


def layout_for(width: float, height: float) -> Layout:
    inner = width - 2 * MARGIN
    both = Box(MARGIN, PANES_TOP, inner, height - PANES_TOP - BUTTON_HEIGHT - 18)
    table = both._replace(width=inner * (1 - CARD_SHARE) - GAP)
    right = both._replace(x=MARGIN + table.width + GAP, width=inner * CARD_SHARE)

    def buttons(x: float, y: float, across: float, count: int) -> list[Box]:
        """Each has room round it for the focus ring."""
        return Box(x - 3, y, across + 6, BUTTON_HEIGHT).columns(count)

    bottom = height - BUTTON_HEIGHT - 10
    check, play, export, pages = buttons(table.x, bottom, table.width, 4)
    more = 18  # for the longest label, from the shortest
    play = play._replace(width=play.width + more)
    export = export._replace(x=export.x + more, width=export.width - more)
    return Layout(
        title=Box(MARGIN, 10, inner - TOP_BUTTONS_WIDTH - 8, BUTTON_HEIGHT),
        top_buttons=buttons(width - MARGIN - TOP_BUTTONS_WIDTH, 10, TOP_BUTTONS_WIDTH, 4),
        bar=Box(MARGIN, 61, inner, 8),
        progress=Box(MARGIN, 72, inner, 22),
        both_panes=both,
        table=table,
        card_heading=right._replace(height=CARD_HEADING),
        card=right._replace(
            y=right.y + CARD_HEADING, width=right.width + 12, height=right.height - CARD_HEADING
        ),
        class_buttons=[check, play, export, pages],
        card_buttons=buttons(right.x, bottom, right.width, 3),
        invitation=Box(both.x + 30, both.y + 20, both.width - 60, both.height - 60),
    )
