"""What formats 1 and 2 held that the current one holds otherwise."""

from collections.abc import Iterable

from ..engine.classic.puzzles import LESSONS, Topic
from ..engine.games import Game
from ..engine.rules import Level, Side
from ..play.ledger import SYMBOL, Score
from ..play.people import name_key, valid_symbol
from . import tables
from .database import Database
from .rows import NoteRow, TallyRow, is_count, is_storable
from .settings import Setting, Settings, Values, seating_of

_OLD_GOALS = dict.fromkeys(LESSONS, 5) | {Topic.FIRST_MOVE: 3}  # puzzles that finished a lesson
_WINDOW_COUNTS = "x_wins", "o_wins", "computer_wins", "draws"
_COUNT = Setting(0, is_count)

Pairs = dict[tuple[str, str], Score]


def window_state(database: Database, fields: Values) -> Pairs:
    """Format 1's one row of settings. Return the scores that its games do not account for.

    It kept one count for each person and one for the computer, whoever they had played.
    """
    values = {name: it for name, it in fields.items() if is_storable(it)}
    options = values.keys() - {"id", *_WINDOW_COUNTS}
    tables.set_settings(database, {name: values[name] for name in options})
    x, o, computer, draws = (_COUNT.read(values.get(name)) for name in _WINDOW_COUNTS)
    seating, lacking = seating_of(Settings(values)), {}
    versus = {
        Side.X: Score(computer, o, draws),
        Side.O: Score(x, computer, draws),
        None: Score(0, computer, 0),
    }
    scores = {
        seating.with_computer(None): Score(x, o, draws),
        seating.with_computer(seating.level): versus[seating.computers_side],
    }
    for seated, shown in scores.items():
        keys = seated.players[0].key, seated.players[1].key
        tables.keep_on_cards(database, Game.CLASSIC, keys, shown)
        counted = tables.games_on_cards(database, Game.CLASSIC, keys)
        lacking[keys] = Score(*map(int.__sub__, shown, counted))
    return lacking


def carried_scores(rows: Iterable[Values]) -> Pairs:
    """Format 2 added these to a pair's games."""
    total: Pairs = {}
    for row in rows:
        stored = str(row.get("x_key")), str(row.get("o_key"))
        x, o = (key if key in Level.__members__ else name_key(key) for key in stored)
        score = Score(*(_COUNT.read(row.get(name)) for name in Score._fields))
        keys, score = ((x, o), score) if x < o else ((o, x), score.swapped())
        total[keys] = Score(*map(int.__add__, total.get(keys, Score()), score))
    return {keys: score for keys, score in total.items() if all(map(is_storable, keys))}


def date_scores(database: Database, carried: Pairs, last_written: float) -> None:
    """Neither format said when a score was reset or carried over, so the games have to."""
    resets = "SELECT x_key, o_key, max(finished_at) FROM games WHERE NOT on_cards GROUP BY 1, 2"
    for x, o, at in database.run(resets):
        tables.insert(database, TallyRow, [TallyRow.of(Game.CLASSIC, (x, o), at, None)])
    first = "SELECT min(finished_at) - 0.5 FROM games"
    first += " WHERE on_cards AND x_key IN (?, ?) AND o_key IN (?, ?)"
    last = database.value("SELECT max(finished_at) + 0.5 FROM games") or last_written
    for keys, score in carried.items():
        at = database.value(first, keys * 2) or last
        tables.add_tally(database, TallyRow.of(Game.CLASSIC, keys, at, score))


def give_symbols_to_people(database: Database) -> None:
    """Both formats kept a symbol for each seat."""
    values = tables.settings(database)
    for side, name in zip(Side, seating_of(Settings(values)).names, strict=True):
        setting = f"{side.name.lower()}_symbol"
        if (symbol := Setting(side.name, valid_symbol).read(values.get(setting))) != side.name:
            tables.set_note(database, NoteRow(name_key(name), name, SYMBOL, symbol))
        database.run("DELETE FROM settings WHERE name = ?", [setting])


def mark_finished_lessons(database: Database) -> None:
    """Format 2 named each solved puzzle by its nine squares, and counted them."""
    query = "SELECT key, name FROM notes WHERE item LIKE ? GROUP BY key HAVING count(*) >= ?"
    for lesson, goal in _OLD_GOALS.items():
        for key, name in database.run(query, [f"{lesson.value} {'_' * 9}", goal]):
            tables.set_note(database, NoteRow(key, name, lesson.value))
