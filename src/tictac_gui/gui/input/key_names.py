"""What the keys are called, and which squares they stand for."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.rules import SQUARES, Side, Square

ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}
BLOCKS = {Side.X: "QWEASDZXC", Side.O: "UIOJKLM,."}
DIGITS = "789456123"

# The square that a key plays, and on whose keypad: a digit is on nobody's.
MOVES: dict[str, tuple[Square, Side | None]] = {
    key: (square, side)
    for side, block in (*BLOCKS.items(), (None, DIGITS))
    for key, square in zip(block, SQUARES, strict=True)
}

_NAMES = {"Return": "Enter", "space": "Space", "comma": ",", "period": "."}
_PAD_WITHOUT_NUMLOCK = dict(
    zip(
        ("Home", "Up", "Prior", "Left", "Begin", "Right", "End", "Down", "Next", "Clear"),
        DIGITS + "5",
        strict=True,
    )
)
# Bits of an event's state, by windowing system. On macOS, Command does the work of Ctrl.
_SHIFT = 0x1
_CTRL = {"x11": 0x4, "win32": 0x4, "aqua": 0x8}
_OTHER_MODIFIERS = {"x11": 0x8 | 0x40, "win32": 0x20000, "aqua": 0x4 | 0x10}
_WINDOWS_NOT_ON_PAD = 0x40000
_MACOS_INSTEAD = {"Ctrl+H": "Ctrl+Shift+H"}  # Command-H hides a program


def chord(keysym: str, state: int, system: str) -> str:
    """A key press by name, such as "Q", "7" or "Ctrl+Shift+Z", whatever the lock keys say."""
    name = keysym.removeprefix("KP_")
    if name != keysym or (system == "win32" and not state & _WINDOWS_NOT_ON_PAD):
        name = _PAD_WITHOUT_NUMLOCK.get(name, name)
    name = _NAMES.get(name, name.upper() if len(name) == 1 else name)
    if state & _OTHER_MODIFIERS[system]:
        return f"Alt+{name}"
    if state & _CTRL[system]:
        return f"Ctrl+Shift+{name}" if state & _SHIFT else f"Ctrl+{name}"
    return name


def shortcuts_on(system: str, shortcuts: Sequence[str]) -> list[str]:
    """The chords for a command on this system, the customary one first."""
    if system == "aqua":
        return [_MACOS_INSTEAD.get(it, it) for it in shortcuts]
    return sorted(shortcuts, key=lambda it: not (system == "win32" and it == "Ctrl+Y"))


def shortcut_labels(system: str, shortcuts: Sequence[str]) -> list[str]:
    labels = shortcuts_on(system, shortcuts)
    if system == "aqua":
        return [it.replace("Ctrl", "Command").replace("+", "-") for it in labels]
    return labels
