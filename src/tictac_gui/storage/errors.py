"""The ways in which the saved games can fail."""

from __future__ import annotations

from ..words.text import Text


class Unavailable(Exception):
    """Something cannot be done just now. It says why in whatever language is in use."""

    def __init__(self, reason: Text, **blanks: object) -> None:
        self.reason, self._blanks = reason, blanks

    def __str__(self) -> str:
        return self.reason(**self._blanks)


class Damaged(ValueError):
    """The file holds something that this program would never have written."""
