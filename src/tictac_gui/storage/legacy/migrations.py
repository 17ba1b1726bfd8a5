"""Formats 1 to 4, read as the rows of the current one.

Only this file, and those beside it whose names begin with "old", know what they held.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from ...play.ledger import SYMBOL
from ...play.names import name_key
from ...play.people import DEFAULT_NAMES
from ..contents import Contents, Values
from ..database import Damaged
from ..notes import OLD, UPGRADED
from ..rows import GameRow, NoteRow
from ..salvage import Record, Salvage
from ..tables import is_setting
from .old_boards import boards_and_settings
from .old_scores import CLASSIC, OldCards

FORMATS = range(1, 5)
GAME_COLUMNS = {"token", "finished_at", "x_name", "o_name", "moves", "outcome"}  # of every format
TABLES = "resets", "tallies", "achievements", "carried_scores", "window_state", "settings"
PUZZLES_IN_A_LESSON = {"win": 5, "block": 5, "fork": 5, "stop": 5, "reply": 3}  # in format 2


def read(salvage: Salvage, *, is_local: bool) -> Contents:
    """All that can be read of an old file.

    The names and symbols of this home's own file are to outrank those of its older backups.
    """
    cards = OldCards(salvage.records("games", partial(game_of, is_local=is_local)))
    salvage.records_if_any("resets", cards.take_reset)
    salvage.records_if_any("tallies", cards.take_tally)
    salvage.records_if_any("carried_scores", cards.take_carried_score)
    values = dict(salvage.records_if_any("settings", lambda old: (old["name"], old["value"])))
    for state in salvage.records_if_any("window_state", dict):
        values = state
        cards.take_window_counts(state, *map(name_key, _names(state)))
    values = {name: value for name, value in values.items() if is_setting(name, value)}

    notes = salvage.records_if_any(
        "notes", lambda old: note_of(old["name"], old["item"], old["value"])
    )
    notes += salvage.records_if_any(
        "achievements", lambda old: note_of(old["name"], old["achievement"])
    )
    notes = _with_numbered_puzzles(notes) + symbols_of_seats(values)
    if is_local:
        notes += [note._replace(token=UPGRADED) for note in notes if note.item == SYMBOL]

    window = boards_and_settings(values)
    return Contents(
        games=cards.games(),
        carried=cards.carried(),
        notes=notes,
        boards=window.boards,
        settings=window.settings,
        is_whole=salvage.is_whole,
    )


def game_of(old: Record, *, is_local: bool) -> GameRow:
    """The row for a game of any old format. Raises one of BAD_DATA."""
    was_renamed = old.get("at", 0) >= old["finished_at"] + 1  # which only format 4 shows
    return GameRow(
        token=old["token"],
        revision=(2 if was_renamed else 0) + (1 if is_local else 0),
        finished_at=old["finished_at"],
        game=old.get("game", CLASSIC),
        x_key="",
        o_key="",
        x_name=old["x_name"],
        o_name=old["o_name"],
        x_level=old.get("x_level", ""),
        o_level=old.get("o_level", ""),
        x_symbol=old["x_symbol"],
        o_symbol=old["o_symbol"],
        opener=old["opener"],
        moves=old["moves"],
        outcome=old["outcome"],
        helped=old.get("helped", ""),
        is_reset=old.get("on_cards") == 0,  # in formats 2 and 3
    ).checked()


def note_of(name: str, item: str, value: str = "") -> NoteRow:
    """The row for an old note. Raises Damaged."""
    return NoteRow("", item, OLD, value, name).checked()


def lesson_of_named_puzzle(item: str) -> str:
    """Format 2 named a solved puzzle by its nine squares. For any other note this is blank."""
    lesson, _, puzzle = item.partition(" ")
    return lesson if lesson in PUZZLES_IN_A_LESSON and len(puzzle) == 9 else ""


def symbols_of_seats(values: Values) -> list[NoteRow]:
    """Formats 1 and 2 kept a symbol for each seat. It goes to whoever sits there."""
    notes = []
    for letter, name in zip("XO", _names(values), strict=True):
        symbol = values.get(f"{letter.lower()}_symbol", letter)
        if symbol != letter and isinstance(symbol, str):
            with suppress(Damaged):
                notes.append(note_of(name, SYMBOL, symbol))
    return notes


def _with_numbered_puzzles(notes: Sequence[NoteRow]) -> list[NoteRow]:
    """Number each lesson's solved puzzles from 1, so that two files' are the same notes."""
    solved: Counter[tuple[str, str]] = Counter()
    named: Counter[tuple[str, str]] = Counter()
    found = []
    for note in notes:
        lesson, _, puzzle = note.item.partition(" ")
        if lesson not in PUZZLES_IN_A_LESSON or not puzzle:
            found.append(note)
            continue
        solved[note.key, lesson] += 1
        found.append(note._replace(item=f"{lesson} {solved[note.key, lesson]}"))
        if lesson_of_named_puzzle(note.item):
            named[note.key, lesson] += 1
            if named[note.key, lesson] == PUZZLES_IN_A_LESSON[lesson]:
                found.append(note._replace(item=lesson))
    return found


def _names(values: Values) -> list[str]:
    stored = values.get("x_name"), values.get("o_name")
    pairs = zip(stored, DEFAULT_NAMES, strict=True)
    return [name if name and isinstance(name, str) else default for name, default in pairs]
