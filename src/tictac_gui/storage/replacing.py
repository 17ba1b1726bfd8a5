"""Writing a file so that a kill leaves the old one or the new one, and never half of either."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def replacing(path: str, draft: str = "") -> Iterator[str]:
    """Gives an empty draft to write, which then takes the place of `path`. Raises OSError."""
    draft = draft or f"{path}.{os.urandom(4).hex()}.part"
    try:
        open(draft, "wb").close()
        yield draft
        with open(draft, "r+b") as file:
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)
