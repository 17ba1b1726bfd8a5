"""What players are called, and why a name or a symbol is refused."""

from ..engine.opponents import Opponent
from .languages import Text

PLAYER = Text("Player")
COMPUTER = Text("Computer")
NUMBERED_PLAYERS = Text("Player 1"), Text("Player 2")
NUMBERED_COMPUTERS = Text("Computer 1"), Text("Computer 2")
_LEVEL_NAMES = (Text("Easy"), Text("Medium"), Text("Hard"), Text("Perfect"))
# Translators: how strongly the computer plays, from 1 to 10.
LEVEL = Text("Level {number}")
# Translators: {level} is one of the four names above, or a level with its number.
COMPUTER_AT = Text("Computer ({level})")

NAME_TOO_LONG = Text("A name can have at most {most} characters, not {length}.")
NAME_HAS_CONTROLS = Text("A name cannot contain tabs or other control characters.")
NAME_IS_BLANK = Text("Type a name.")
SAME_NAMES = Text("The two players need different names. Add an initial to one.")
HAVE_PLAYED = Text('"{old}" and "{new}" have played each other, so they cannot be one player.')
NO_PERSON = Text("At least one player must be a person.")
SYMBOL_NOT_ONE = Text("A symbol must be exactly one character.")
SYMBOL_INVISIBLE = Text("A symbol must be a visible character.")
SYMBOL_IS_ACCENT = Text("A symbol cannot be an accent on its own.")
SYMBOL_DRAWS_GRID = Text('A symbol cannot be "{symbol}", which draws the grid.')
SYMBOL_TAKEN = Text('The other player already has the symbol "{symbol}".')

_DEFAULT_NAMES = {name.english: name for name in (COMPUTER, *NUMBERED_PLAYERS, *NUMBERED_COMPUTERS)}


def level_name(opponent: Opponent) -> str:
    """A level's name, such as "Easy" or "Level 4"."""
    for name in _LEVEL_NAMES:
        if name.english == opponent.name:
            return name()
    return opponent.name or LEVEL(number=opponent.number)


def computer_name(opponent: Opponent) -> str:
    return COMPUTER_AT(level=level_name(opponent))


def shown_name(stored: str) -> str:
    """Translate a default name. It is stored in English, to be one player in every language."""
    return _DEFAULT_NAMES[stored]() if stored in _DEFAULT_NAMES else stored


def stored_name(typed: str) -> str:
    for english, text in _DEFAULT_NAMES.items():
        if typed.casefold() in (english.casefold(), text().casefold()):
            return english
    return typed
