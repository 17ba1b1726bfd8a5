"""The program's icon. `tools/render_assets` makes the PNG files from `assets/icon.svg`."""

from __future__ import annotations

import os
from typing import Literal

Size = Literal[64, 256]


def icon_png(size: Size) -> bytes:
    # The loader reads inside a zipapp too, and importlib.resources is slow to import.
    path = os.path.join(os.path.dirname(__file__), f"icon-{size}.png")
    return bytes(__spec__.loader.get_data(path))  # type: ignore[union-attr]
