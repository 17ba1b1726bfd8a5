"""How large the main window starts, and how small it may get."""

from __future__ import annotations

from .layout import Box

Size = tuple[int, int]

SMALLEST_SCALE = 0.7
# What the frame, the menu bar and a desktop's panels take from the screen, in pixels at 96 dpi.
SCREEN_MARGINS = 16, 110


def window_sizes(saved: Size, stage: Box, screen: Size, density: float) -> tuple[Size, Size]:
    """The starting size and the smallest. Window managers do not keep either on the screen."""
    room = [
        length - margin * density for length, margin in zip(screen, SCREEN_MARGINS, strict=True)
    ]
    largest_scale = min(room[0] / stage.width, room[1] / stage.height)

    def at_scale(scale: float) -> Size:
        scale = min(scale * density, largest_scale)
        return round(stage.width * scale), round(stage.height * scale)

    smallest = at_scale(SMALLEST_SCALE)
    wanted = saved if all(saved) else at_scale(1)
    width, height = (
        max(least, min(length, round(most)))
        for least, length, most in zip(smallest, wanted, room, strict=True)
    )
    return (width, height), smallest
