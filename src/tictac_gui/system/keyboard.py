"""Where a key is on the keyboard, whatever the layout calls it, and what is printed on it."""

import sys
from collections.abc import Callable

if sys.platform == "win32":
    from .windows import character_at, scan_code

# A key's place is named by what a US keyboard has there.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_BY_SCAN_CODE = {
    first + index: key for first, row in _ROWS.items() for index, key in enumerate(row)
}
_SCAN_CODES = {key: code for code, key in _BY_SCAN_CODE.items()}
_X11_OFFSET = 8
_BY_MACOS_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80]OU[IP LJ'K; ,/NM."))

# Layouts, for where the system cannot be asked: what each prints in the places that differ.
LAYOUTS: dict[str, dict[str, str]] = {
    "QWERTY": {},
    "QWERTZ": {"Z": "Y", "Y": "Z"},
    "AZERTY": {"Q": "A", "W": "Z", "A": "Q", "Z": "W", "M": ",", ",": ";", ".": ":"},
}


def place_of(keycode: int, system: str) -> str:
    """The place of one of Tk's key codes; "" outside the letters and the digit row."""
    if system == "aqua":  # Tk keeps the key's own code in the top byte
        return _BY_MACOS_CODE.get(keycode >> 24 & 0xFF, "").strip()
    if sys.platform == "win32" and system == "win32":
        return _BY_SCAN_CODE.get(scan_code(keycode), "")
    return _BY_SCAN_CODE.get(keycode - _X11_OFFSET, "") if system == "x11" else ""


def printed_on(places: str, system: str, keysym_of: Callable[[int], int]) -> str | None:
    """What the keys in those places show; None if the system will not tell."""
    codes = [_SCAN_CODES[place] for place in places]
    if sys.platform == "win32" and system == "win32":
        points = list(map(character_at, codes))
    else:  # a Latin keysym is its character's code point
        points = [keysym_of(code + _X11_OFFSET) for code in codes if system == "x11"]
    if not any(points):
        return None
    # A Russian or Greek keyboard has the US letters printed on it too.
    is_latin = all(ord("!") <= point <= ord("ÿ") for point in points)
    return "".join(chr(point).upper()[0] for point in points) if is_latin else places
