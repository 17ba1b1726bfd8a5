"""The tables of the current format, and every statement that reads or changes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..engine.rules import Outcome
from ..play.results import Pair, Result, Score, Standing, Who
from .errors import Damaged
from .rows import GAME_COLUMNS, Row, is_storable, result_of, who_of
from .settings import Values

if TYPE_CHECKING:
    from sqlite3 import Connection

FORMAT_VERSION = 2

COLUMNS = {
    "games": ("id", *GAME_COLUMNS, "on_cards"),
    "carried_scores": ("token", "x_key", "o_key", "x_wins", "o_wins", "draws"),
    "achievements": ("key", "name", "achievement"),
    "settings": ("name", "value"),
}
_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, finished_at INTEGER,
        x_name TEXT, o_name TEXT, x_level TEXT, o_level TEXT, x_symbol TEXT, o_symbol TEXT,
        opener TEXT, moves TEXT, outcome TEXT, helped TEXT, x_key TEXT, o_key TEXT,
        on_cards INTEGER)""",
    "CREATE INDEX games_by_x ON games (x_key, outcome, o_key, on_cards)",
    "CREATE INDEX games_by_o ON games (o_key, outcome)",
    "CREATE INDEX games_by_time ON games (finished_at)",
    """CREATE TABLE carried_scores (
        token TEXT PRIMARY KEY, x_key TEXT, o_key TEXT,
        x_wins INTEGER, o_wins INTEGER, draws INTEGER)""",
    """CREATE TABLE achievements (
        key TEXT, name TEXT, achievement TEXT, PRIMARY KEY (key, achievement))""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
_GAME = ", ".join(GAME_COLUMNS)
# The games that one of a pair won from either seat, or that they drew, and that the cards count.
_ON_CARDS = """
    SELECT {what} FROM games WHERE x_key = :x AND o_key = :o AND outcome = :outcome AND on_cards = 1
    UNION ALL
    SELECT {what} FROM games WHERE x_key = :o AND o_key = :x AND outcome = :swapped AND on_cards = 1
"""
_PAIR = "(x_key = :x AND o_key = :o OR x_key = :o AND o_key = :x)"
_SWAPPED = {Outcome.X_WINS: Outcome.O_WINS, Outcome.O_WINS: Outcome.X_WINS}


def create(database: Connection) -> None:
    for statement in _SCHEMA:
        database.execute(statement)


def add_missing(database: Connection, table: str, rows: Iterable[Row]) -> int:
    """Rows have every column but `id`. Return how many were new."""
    columns = [column for column in COLUMNS[table] if column != "id"]
    blanks = ", ".join("?" * len(columns))
    statement = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({blanks})"
    return database.executemany(statement, rows).rowcount


def count_games(database: Connection) -> int:
    return int(database.execute("SELECT count(*) FROM games").fetchone()[0])


def recent_games(database: Connection, count: int) -> list[Result]:
    query = f"SELECT {_GAME} FROM games ORDER BY finished_at DESC, id DESC LIMIT ?"
    return list(map(result_of, database.execute(query, (count,)).fetchall()))


def all_games(database: Connection) -> Iterator[Result]:
    return map(result_of, database.execute(f"SELECT {_GAME} FROM games ORDER BY finished_at, id"))


def delete_game(database: Connection, token: str) -> None:
    database.execute("DELETE FROM games WHERE token = ?", (token,))


def clear_games(database: Connection) -> None:
    database.execute("DELETE FROM games")
    database.execute("DELETE FROM carried_scores")


def standings(database: Connection) -> list[Standing]:
    """The best first, each under the spelling that was used last."""
    scores: dict[str, Score] = {}  # as if from X's seat
    latest: dict[str, tuple[int, str]] = {}
    try:
        for seat in "xo":
            query = f"SELECT {seat}_key, outcome, count(*), max(id) FROM games GROUP BY 1, 2"
            for key, stored, games, last in database.execute(query).fetchall():
                outcome = Outcome(stored)
                outcome = outcome if seat == "x" else _SWAPPED.get(outcome, outcome)
                scores[key] = scores.get(key, Score()).plus(outcome, games)
                latest[key] = max(latest.get(key, (last, seat)), (last, seat))
        found = []
        for key, (last, seat) in latest.items():
            query = f"SELECT {seat}_name, {seat}_level FROM games WHERE id = ?"
            who = who_of(*database.execute(query, (last,)).fetchone())
            found.append(Standing(who, scores[key].x_wins, scores[key].draws, scores[key].o_wins))
    except (ValueError, TypeError) as error:
        raise Damaged(error) from error
    if len({it.who.key for it in found}) < len(found):
        raise Damaged("One player is filed under two keys.")
    return sorted(found, key=lambda it: (-it.wins, -it.draws, it.losses, str(it.who)))


def score(database: Connection, players: Pair) -> Score:
    """What the cards show: the pair's games since their last reset, and what was carried over."""
    query = _ON_CARDS.format(what="count(*)")
    counts = [
        sum(count for (count,) in database.execute(query, _blanks(players, outcome)))
        for outcome in Outcome
    ]
    query = f"SELECT x_key = :x, x_wins, o_wins, draws FROM carried_scores WHERE {_PAIR}"
    for same_seats, *carried in database.execute(query, _blanks(players)):
        if all(type(count) is int and count >= 0 for count in carried):
            extra = Score(*carried) if same_seats else Score(*carried).swapped()
            counts = [count + more for count, more in zip(counts, extra, strict=True)]
    return Score(*counts)


def set_score(database: Connection, players: Pair, wanted: Score) -> None:
    """Keep as many of the pair's latest games on the cards as make that score; carry the rest."""
    pair = _blanks(players)
    # The rows stay, so that merging an old backup does not bring them back.
    database.execute(f"UPDATE carried_scores SET x_wins=0, o_wins=0, draws=0 WHERE {_PAIR}", pair)
    surplus = f"{_ON_CARDS.format(what='id')} ORDER BY id DESC LIMIT -1 OFFSET :kept"
    for outcome, kept in zip(Outcome, wanted, strict=True):
        blanks = _blanks(players, outcome) | {"kept": kept}
        database.execute(f"UPDATE games SET on_cards = 0 WHERE id IN ({surplus})", blanks)
    lacking = [want - have for want, have in zip(wanted, score(database, players), strict=True)]
    if any(lacking):
        row = pair["x"], pair["o"], *lacking
        # Named by its content, so that two upgrades of one file merge into one score.
        database.execute("REPLACE INTO carried_scores VALUES (?,?,?,?,?,?)", (repr(row), *row))


def rename(database: Connection, old: Who, new: Who) -> None:
    """If `new` has played, the two become one, under the spelling of `new`."""
    blanks = {"old": old.key, "key": new.key, "name": new.name}
    for seat in "xo":
        theirs = f"{seat}_key IN (:old, :key)"
        database.execute(
            f"UPDATE games SET {seat}_name=:name, {seat}_key=:key WHERE {theirs}", blanks
        )
        database.execute(f"UPDATE carried_scores SET {seat}_key = :key WHERE {theirs}", blanks)
    database.execute(
        "UPDATE OR REPLACE achievements SET key=:key, name=:name WHERE key=:old", blanks
    )


def achievements(database: Connection, learner: Who) -> frozenset[str]:
    rows = database.execute("SELECT achievement FROM achievements WHERE key = ?", (learner.key,))
    return frozenset(achievement for (achievement,) in rows if isinstance(achievement, str))


def settings(database: Connection) -> Values:
    rows = database.execute("SELECT name, value FROM settings").fetchall()
    return dict(row for row in rows if all(map(is_storable, row)))


def set_settings(database: Connection, values: Values) -> None:
    database.executemany("REPLACE INTO settings VALUES (?, ?)", values.items())


def _blanks(players: Pair, outcome: Outcome = Outcome.DRAW) -> dict[str, object]:
    swapped = _SWAPPED.get(outcome, outcome)
    keys = {"x": players[0].key, "o": players[1].key}
    return {**keys, "outcome": outcome.value, "swapped": swapped.value}
