"""What a key press is called, and which square it stands for."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.classic.rules import SQUARES
from ...engine.rules import Side, Square
from ...system.keyboard import place_of

ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}
# These are places on the keyboard, so each block is a square on any layout.
BLOCKS = {Side.X: "QWEASDZXC", Side.O: "UIOJKLM,."}
DIGITS = "789456123"

# The square that a key plays, and on whose keypad: a digit is on nobody's.
_MOVES: dict[str, tuple[Square, Side | None]] = {
    key: (square, side)
    for side, block in (*BLOCKS.items(), (None, DIGITS))
    for key, square in zip(block, SQUARES, strict=True)
}
_NAMES = {"Return": "Enter", "space": "Space"}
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
# On macOS, Command-H hides a program and F11 shows the desktop.
_MACOS_INSTEAD = {"Ctrl+H": "Ctrl+Shift+H", "F11": "Ctrl+Shift+F"}


class Key(NamedTuple):
    chord: str  # such as "Q", "7" or "Ctrl+Shift+Z", whatever the lock keys say
    place: str = ""  # on a US keyboard; blank when a modifier is held
    character: str = ""


def key_of(keysym: str, keycode: int, state: int, character: str, system: str) -> Key:
    """A key that has no Latin letter on this layout is named by its place."""
    name, place = keysym.removeprefix("KP_"), place_of(keycode, system)
    if name != keysym or (system == "win32" and not state & _WINDOWS_NOT_ON_PAD):
        name = _PAD_WITHOUT_NUMLOCK.get(name, name)
    is_latin = len(name) == 1 and name.isascii() and name.isalnum()
    name = name.upper() if is_latin else _NAMES.get(name) or place or name
    if state & _OTHER_MODIFIERS[system]:
        return Key(f"Alt+{name}", character=character)
    if state & _CTRL[system]:
        return Key(f"Ctrl+Shift+{name}" if state & _SHIFT else f"Ctrl+{name}")
    return Key(name, place, character)


def move_for(key: Key) -> tuple[Square, Side | None] | None:
    return _MOVES.get(key.place or key.chord)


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
