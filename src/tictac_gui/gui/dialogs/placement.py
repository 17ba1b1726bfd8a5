"""Where a window opens: clear of the board if there is room, and always on the screen."""

import tkinter as tk
from typing import NamedTuple

TITLE_BAR_PIXELS = 36  # a guess, as its height is unknown until it is on screen
GAP_PIXELS = 10
MOST_COVERED = 0.25  # of the board. Past that, a window might as well be centred.


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of(cls, widget: tk.Misc) -> "Area":
        size = widget.winfo_width(), widget.winfo_height()
        return cls(widget.winfo_rootx(), widget.winfo_rooty(), *size)

    def overlap(self, other: "Area") -> int:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, across) * max(0, down)


def room_beside(board: tk.Misc, density: float) -> int:
    """The width of the widest window that can keep clear of the board."""
    x, _, side, _ = Area.of(board)
    return max(x, board.winfo_screenwidth() - x - side) - 3 * round(GAP_PIXELS * density)


def place(window: tk.Toplevel, size: tuple[int, int], board: tk.Misc, density: float) -> None:
    gap, width = round(GAP_PIXELS * density), size[0]
    height = size[1] + round(TITLE_BAR_PIXELS * density)
    screen = Area(0, 0, window.winfo_screenwidth(), window.winfo_screenheight())
    avoided = x, y, side, _ = Area.of(board)
    centre_x, centre_y = x + (side - width) // 2, y + (side - height) // 2
    main = Area.of(board.winfo_toplevel())
    spare = main.height - height  # if none, it rises, since a task bar may be under the main window
    corners = [
        (x + side + gap, centre_y),
        (x - width - gap, centre_y),
        (centre_x, y + side + gap),
        (centre_x, y - height - gap),
        (centre_x, main.y + min(spare // 2, spare)),
    ]
    # Window managers do not keep a window on the screen. Tk cannot measure a second monitor.
    if avoided.overlap(screen):
        right, bottom = screen.width - width - gap, screen.height - height
        corners = [(max(0, min(left, right)), max(0, min(top, bottom))) for left, top in corners]
    *beside, centred = (Area(*corner, width, height) for corner in corners)
    best = min(beside, key=avoided.overlap)
    best = best if avoided.overlap(best) <= MOST_COVERED * side * side else centred
    window.geometry(f"+{best.x}+{best.y}")
