"""What the keys are called, and which squares they stand for."""

from __future__ import annotations

ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}

_NAMES = {"Return": "Enter", "space": "Space"}


def chord(keysym: str, state: int, system: str) -> str:
    return _NAMES.get(keysym, keysym.removeprefix("KP_"))


def shortcut_label(shortcuts: tuple[str, ...], system: str) -> str:
    return shortcuts[0] if shortcuts else ""
