"""Formats 1 to 3, read as the rows of the current one. No other file knows what they held."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..engine.games import game_named
from ..engine.rules import Outcome
from ..play.ledger import SYMBOL, Rivalry
from ..play.names import name_key
from ..play.people import COMPUTER_KEY, DEFAULT_NAMES
from ..play.results import Score
from .contents import Contents, Removal, Values
from .database import Damaged
from .rows import GameRow, NoteRow, ResetRow, checked_game, is_count, is_storable, who_of
from .salvage import Record, Salvage
from .tables import is_setting

GAME_COLUMNS = {"token", "finished_at", "x_name", "o_name", "moves", "outcome"}  # of every format
TABLES = "games", "tallies", "notes", "settings", "achievements", "carried_scores", "window_state"

_CLASSIC = "classic"  # the only game before format 3
_LEVEL_KEYS = "EASY", "MEDIUM", "HARD", "PERFECT"
_BOARD_SETTINGS = "opener", "moves", "moves_played", "token", "helped", "match_games"
_PUZZLES_IN_A_LESSON = {"win": 5, "block": 5, "fork": 5, "stop": 5, "reply": 3}  # in format 2
# What is selected for a column of `games` that a format lacks.
_STAND_INS = {"game": f"'{_CLASSIC}'", "x_level": "''", "o_level": "''", "helped": "''"}
# The columns of a game, as a waiting file lists them. Format 2 left the last out.
_LISTED_COLUMNS = (
    *("token", "finished_at", "x_name", "o_name", "x_level", "o_level", "x_symbol", "o_symbol"),
    *("opener", "moves", "outcome", "helped", "x_key", "o_key", "game"),
)


class _Tally(NamedTuple):
    """Format 3's score of a pair at one moment: at a reset, or one that lacked some games."""

    row: ResetRow
    is_reset: bool


def read(salvage: Salvage, written_at: float, later_by: float = 0) -> Contents:
    """All that can be read of an old file.

    Its notes had no times, so they get the file's. A game's row is dated at its end and `later_by`.
    """
    games, off_cards = _games(salvage, later_by)
    notes = salvage.records(
        "notes", lambda old: _note(old["name"], old["item"], old["value"], written_at)
    )
    notes += salvage.records(
        "achievements", lambda old: _note(old["name"], old["achievement"], "", written_at)
    )
    values = dict(salvage.records("settings", lambda old: (old["name"], old["value"])))
    cards = _Cards(games, off_cards)
    for tally in salvage.records("tallies", _tally):
        cards.take_tally(tally)
    for carried in salvage.records("carried_scores", _carried_score):
        cards.add(carried)
    for state in salvage.records("window_state", dict):
        values = state
        cards.take_window_counts(state)
    notes += _symbols_of_seats(values, written_at) + finished_lessons(notes)
    return Contents(games, cards.resets(), notes, _settings(values), is_whole=salvage.is_whole)


def read_waiting(stored: Any, written_at: float) -> list[Contents]:
    """The changes in a file that formats 2 and 3 put aside. Raises whatever bad data leads to."""
    changes = [_waiting_entry(kind, fields, written_at) for kind, *fields in stored["entries"]]
    _date_resets(changes, written_at)
    values = dict(stored["values"])
    if not all(is_setting(name, value) for name, value in values.items()):
        raise Damaged("A setting cannot be stored.")
    symbols = _symbols_of_seats(values, written_at)
    return [*changes, Contents(notes=symbols, settings=_settings(values))]


def _date_resets(changes: list[Contents], written_at: float) -> None:
    """Format 2 did not say when a score was reset: just before the games that follow it."""
    at = written_at
    for index, change in reversed(list(enumerate(changes))):
        at = min([at, *(game.finished_at - 0.5 for game in change.games)])
        resets = [reset._replace(at=reset.at or at) for reset in change.resets]
        changes[index] = change._replace(resets=resets)


def _waiting_entry(kind: str, fields: list[Any], written_at: float) -> Contents:
    if kind == "recorded":
        return Contents(games=[_listed_game(fields)])
    if kind == "withdrawn":
        (token,) = fields
        return Contents(removals=[Removal("games", (token.encode().decode(),))])
    if kind == "score":  # which was always a reset
        x, o = (who_of(_CLASSIC, name, level).key for name, level in fields[:2])
        return Contents(resets=[ResetRow.of(Rivalry(game_named(_CLASSIC), x, o), 0)])
    if kind == "tally":
        columns = "token", "game", "x_key", "o_key", "at", "x_wins", "o_wins", "draws", "is_reset"
        tally = _tally(dict(zip(columns, fields, strict=True)))
        return Contents(resets=[tally.row] if tally.is_reset else [])
    if kind == "learned":
        name, item = fields
        return Contents(notes=[_note(name, item, "", written_at)])
    if kind == "note":
        _, name, item, value = fields
        note = _note(name, item, value or "", written_at)
        if value is None:
            return Contents(removals=[Removal("notes", note.identity)])
        return Contents(notes=[note])
    raise Damaged(f"There is no entry of the kind {kind!r}.")


def _games(salvage: Salvage, later_by: float) -> tuple[list[GameRow], set[str]]:
    """The games, and the tokens of those that a reset had taken off the cards."""
    off_cards = set()

    def checked(stored: Sequence[Any]) -> GameRow:
        game = checked_game(stored[:-1])
        on_cards = stored[-1]  # None in format 1, which kept them all
        if on_cards == 0:
            off_cards.add(game.token)
        return game

    columns = _game_columns(salvage.database.columns_of("games"), later_by)
    return salvage.rows("games", checked, ", ".join(columns)), off_cards


def _game_columns(present: list[str], later_by: float) -> list[str]:
    """What to select from an old table: something for each field of a GameRow, and `on_cards`."""
    columns = []
    for name in [*GameRow._fields, "on_cards"]:
        if name in ("x_key", "o_key"):
            columns.append("NULL")  # they are made afresh
        elif name in present:
            columns.append(name)
        elif name == "at":
            columns.append(f"finished_at + {later_by}")
        else:
            columns.append(_STAND_INS.get(name, "NULL"))
    return columns


def _listed_game(fields: list[Any]) -> GameRow:
    old: Record = {"game": _CLASSIC, **dict(zip(_LISTED_COLUMNS, fields, strict=False))}
    return GameRow(at=old["finished_at"], **old).checked()


def _note(name: str, item: str, value: str, at: float) -> NoteRow:
    return NoteRow("", item, at, value, name).checked()


def _key(old: str) -> str:
    return COMPUTER_KEY + old.lower() if old in _LEVEL_KEYS else name_key(old)


def _tally(old: Record) -> _Tally:
    counts = old["x_wins"], old["o_wins"], old["draws"]
    row = ResetRow(old["game"], _key(old["x_key"]), _key(old["o_key"]), old["at"], *counts)
    return _Tally(row.checked(), bool(old["is_reset"]))


def _carried_score(old: Record) -> ResetRow:
    """Format 2 added this to a pair's games."""
    counts = [_count(old[column]) for column in ("x_wins", "o_wins", "draws")]
    return ResetRow(_CLASSIC, _key(old["x_key"]), _key(old["o_key"]), 0, *counts).checked()


def _count(stored: Any) -> int:
    return int(stored) if is_count(stored) else 0


class _Cards:
    """Works out what each pair's cards showed, and a reset that makes them show the same."""

    def __init__(self, games: list[GameRow], off_cards: set[str]) -> None:
        self._off_cards = off_cards
        self._by_x_key: dict[str, list[GameRow]] = defaultdict(list)
        self._reset_at: dict[tuple[str, ...], float] = defaultdict(float)
        self._shown: dict[tuple[str, ...], Score] = {}  # where the games alone do not give it
        for game in games:
            self._by_x_key[game.x_key].append(game)
            if game.token in off_cards:
                pair = game.game, *sorted([game.x_key, game.o_key])
                self._reset_at[pair] = max(self._reset_at[pair], game.finished_at)

    def take_tally(self, tally: _Tally) -> None:
        """A tally and the games before it may be the same games, so the greater was shown."""
        pair = tally.row.identity
        if tally.is_reset:
            self._reset_at[pair] = max(self._reset_at[pair], tally.row.at)
        else:
            by_tally = map(sum, zip(tally.row.score, self._played(pair, tally.row.at), strict=True))
            self._shown[pair] = Score(*map(max, by_tally, self._shown_for(pair)))

    def add(self, carried: ResetRow) -> None:
        both = zip(carried.score, self._shown_for(carried.identity), strict=True)
        self._shown[carried.identity] = Score(*map(sum, both))

    def take_window_counts(self, state: Record) -> None:
        """Format 1 kept one count for each person and one for the computer, whoever they played."""
        x, o = map(name_key, _names(state))
        x_wins, o_wins = _count(state.get("x_wins")), _count(state.get("o_wins"))
        computers_wins, draws = _count(state.get("computer_wins")), _count(state.get("draws"))
        computer = f"{COMPUTER_KEY}{state.get('computer_level')}"
        self._show(x, o, Score(x_wins, o_wins, draws))
        if state.get("computer_side") == "X":
            self._show(computer, o, Score(computers_wins, o_wins, draws))
        elif state.get("computer_side") == "O":
            self._show(x, computer, Score(x_wins, computers_wins, draws))
        else:
            self._show(x, computer, Score(0, computers_wins, 0))

    def resets(self) -> list[ResetRow]:
        found = []
        for pair in {*self._reset_at, *self._shown}:
            at = self._reset_at[pair]
            both = zip(self._shown_for(pair), self._played(pair, at), strict=True)
            carried = [shown - played for shown, played in both]
            game, first_key, second_key = pair
            if (at or any(carried)) and all(map(is_storable, pair)):
                found.append(ResetRow(game, first_key, second_key, at, *carried))
        return found

    def _show(self, x_key: str, o_key: str, score: Score) -> None:
        """Take a score as it was shown. If the games come to more, it had been reset."""
        row = ResetRow.of(Rivalry(game_named(_CLASSIC), x_key, o_key), 0, score)
        pair = row.identity
        self._shown[pair] = row.score
        since = Score()
        for game in sorted(self._games_of(pair), key=lambda game: -game.finished_at):
            since = self._plus(since, game)
            if any(played > shown for played, shown in zip(since, row.score, strict=True)):
                self._reset_at[pair] = game.finished_at
                return

    def _games_of(self, pair: tuple[str, ...]) -> list[GameRow]:
        """Those of the pair, in either seat."""
        kind, first, second = pair
        seatings = [(first, second)]
        if second != first:  # two old names may have become one
            seatings.append((second, first))
        found = []
        for x_key, o_key in seatings:
            games = self._by_x_key[x_key]
            found += [game for game in games if game.o_key == o_key and game.game == kind]
        return found

    def _shown_for(self, pair: tuple[str, ...]) -> Score:
        return self._shown.get(pair) or self._played(pair, after=-1)

    def _played(self, pair: tuple[str, ...], after: float) -> Score:
        """What the pair's games on the cards since then come to, the lesser key first."""
        score = Score()
        for game in self._games_of(pair):
            if game.token not in self._off_cards and game.finished_at > after:
                score = self._plus(score, game)
        return score

    @staticmethod
    def _plus(score: Score, game: GameRow) -> Score:
        if game.x_key < game.o_key:
            return score.plus(Outcome(game.outcome))
        return score.swapped().plus(Outcome(game.outcome)).swapped()


def _names(values: Values) -> list[str]:
    stored = values.get("x_name"), values.get("o_name")
    pairs = zip(stored, DEFAULT_NAMES, strict=True)
    return [name if name and isinstance(name, str) else default for name, default in pairs]


def _symbols_of_seats(values: Values, at: float) -> list[NoteRow]:
    """Formats 1 and 2 kept a symbol for each seat. It goes to whoever sits there."""
    notes = []
    for letter, name in zip("XO", _names(values), strict=True):
        symbol = values.get(f"{letter.lower()}_symbol", letter)
        if symbol != letter and isinstance(symbol, str):
            with suppress(Damaged):
                notes.append(_note(name, SYMBOL, symbol, at))
    return notes


def finished_lessons(notes: Iterable[NoteRow]) -> list[NoteRow]:
    """Format 2 named each solved puzzle by its nine squares, and counted them."""
    solved: dict[tuple[str, str], list[NoteRow]] = defaultdict(list)
    for note in notes:
        lesson, _, puzzle = note.item.partition(" ")
        if lesson in _PUZZLES_IN_A_LESSON and len(puzzle) == 9:
            solved[note.key, lesson].append(note)
    return [
        puzzles[0]._replace(item=lesson)
        for (_, lesson), puzzles in solved.items()
        if len(puzzles) >= _PUZZLES_IN_A_LESSON[lesson]
    ]


def _settings(old: Values) -> Values:
    """There was one board, and one level for both games. Now each game has its own."""
    values = {name: value for name, value in old.items() if is_setting(name, value)}
    game = values.get("game", _CLASSIC)
    if "moves" in values:
        values["game"] = game
        for name in _BOARD_SETTINGS:
            values[f"{game}.{name}"] = values.pop(name, None)
        # A game that did not count had a move by someone who can have no seat.
        first_foreign = values.pop("foreign_move", None)
        makers = ""
        if isinstance(first_foreign, int) and 0 <= first_foreign < 81:
            makers = "\n" * first_foreign + COMPUTER_KEY
        values[f"{game}.makers"] = makers
    if "computer_level" in values:
        level = values.pop("computer_level")
        values |= {"classic.level": level, "ultimate.level": level}
    for name in ("id", "x_wins", "o_wins", "computer_wins", "draws", "x_symbol", "o_symbol"):
        values.pop(name, None)
    return values
