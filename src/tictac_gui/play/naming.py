"""What may be a player's name or symbol, and when two are the same."""

from __future__ import annotations

import unicodedata

MAX_NAME_LENGTH = 40

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode calls these printable, but they draw nothing: Hangul fillers and the empty Braille cell.
_BLANK_LOOKING = set("\u115f\u1160\u3164\uffa0\u2800")


def _is_visible(character: str) -> bool:
    return character.isprintable() and not character.isspace() and character not in _BLANK_LOOKING


def valid_name(name: object) -> str:
    """The name, trimmed; "" for a blank one. Raises ValueError."""
    if not isinstance(name, str):
        raise ValueError("A name must be text.")
    name = unicodedata.normalize("NFC", name.replace("\ufeff", "")).strip()
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"A name can have at most {MAX_NAME_LENGTH} characters, not {len(name)}.")
    if any(
        unicodedata.category(c) in _CONTROL_CATEGORIES or c in _DIRECTION_CONTROLS for c in name
    ):
        raise ValueError("A name cannot contain tabs or other control characters.")
    return name if any(map(_is_visible, name)) else ""


def name_key(name: str) -> str:
    """Equal for names that differ only in case or spacing."""
    return " ".join(unicodedata.normalize("NFD", name).casefold().split())


def check_names_differ(name: str, other: str) -> None:
    if name and name_key(name) == name_key(other):
        raise ValueError("The two players need different names.")


def valid_symbol(symbol: object) -> str:
    """The symbol as one code point. Raises ValueError."""
    if not isinstance(symbol, str):
        raise ValueError("A symbol must be text.")
    symbol = unicodedata.normalize("NFC", symbol)
    if len(symbol) != 1:
        raise ValueError("A symbol must be exactly one character.")
    if not _is_visible(symbol):
        raise ValueError("A symbol must be a visible character.")
    if unicodedata.category(symbol).startswith("M"):
        raise ValueError("A symbol cannot be an accent on its own.")
    if symbol in "|-":
        raise ValueError(f'A symbol cannot be "{symbol}", which draws the grid.')
    return symbol


def check_symbols_differ(symbol: str, other: str) -> None:
    """The window shows both cases, so symbols must differ in both."""
    if symbol.upper() == other.upper() or symbol.lower() == other.lower():
        raise ValueError(f'The other player already has the symbol "{other}".')
