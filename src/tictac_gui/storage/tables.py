"""The tables of the current format, and every statement that reads or changes them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from ..engine.games import Game
from ..engine.rules import Outcome
from ..play.ledger import SYMBOL, Result, Score, Standing
from ..play.people import Who
from ..words import people
from .database import Blanks, Damaged, Database, Unavailable
from .rows import GameRow, NoteRow, Row, SettingRow, TallyRow, is_storable, who_of
from .settings import Values

FORMAT_VERSION = 3

TABLES: dict[type[Row], str] = {
    GameRow: "games",
    TallyRow: "tallies",
    NoteRow: "notes",
    SettingRow: "settings",
}
_COLUMNS = {kind: ", ".join(kind._fields) for kind in TABLES}
SCHEMA = (
    f"CREATE TABLE games (id INTEGER PRIMARY KEY, {_COLUMNS[GameRow]}, UNIQUE (token))",
    "CREATE INDEX games_by_x ON games (game, x_key, outcome, o_key, on_cards, finished_at)",
    "CREATE INDEX games_by_o ON games (game, o_key, outcome)",
    "CREATE INDEX games_by_time ON games (game, finished_at)",
    f"CREATE TABLE tallies ({_COLUMNS[TallyRow]}, UNIQUE (token))",
    f"CREATE TABLE notes ({_COLUMNS[NoteRow]}, UNIQUE (key, item))",
    f"CREATE TABLE settings ({_COLUMNS[SettingRow]}, UNIQUE (name))",
)
_PAIR = "game = :game AND x_key IN (:x, :o) AND o_key IN (:x, :o) AND x_key != o_key"
# A pair's games with one outcome, or its opposite where they had each other's seats.
_ON_CARDS = f"""
    FROM games INDEXED BY games_by_x WHERE {_PAIR} AND on_cards = 1 AND finished_at > :since
    AND outcome = CASE x_key WHEN :x THEN :outcome ELSE :opposite END
"""
_OPPOSITE = {Outcome.X_WINS: Outcome.O_WINS, Outcome.O_WINS: Outcome.X_WINS}

R = TypeVar("R", GameRow, TallyRow, NoteRow, SettingRow)
Keys = Sequence[str]  # of the two players


def create(database: Database) -> None:
    for statement in (*SCHEMA, f"PRAGMA user_version = {FORMAT_VERSION}"):
        database.run(statement)


def scratch() -> Database:
    """Empty tables, in one long transaction, which go when they are closed."""
    database = Database()
    database.run("BEGIN")
    create(database)
    return database


def select(database: Database, kind: type[R], rest: str = "", blanks: Blanks = ()) -> Iterator[R]:
    query = f"SELECT {_COLUMNS[kind]} FROM {TABLES[kind]} {rest}"
    return map(kind._make, database.each(query, blanks))


def insert(database: Database, kind: type[Row], rows: Iterable[Row], clash: str = "IGNORE") -> int:
    """Return how many went in."""
    blanks = ", ".join("?" * len(kind._fields))
    statement = f"INSERT OR {clash} INTO {TABLES[kind]} ({_COLUMNS[kind]}) VALUES ({blanks})"
    return database.run_for_each(statement, rows)


def add_missing(source: Database, database: Database) -> tuple[int, int]:
    """Return how many games were new, and how many learners gained progress."""
    resets: dict[tuple[str, frozenset[str]], float] = {}
    for it in select(database, TallyRow, "WHERE is_reset ORDER BY at"):
        resets[it.game, frozenset((it.x_key, it.o_key))] = it.checked().at

    def was_reset(row: GameRow | TallyRow, when: float) -> bool:
        return when <= resets.get((row.game, frozenset((row.x_key, row.o_key))), -1)

    games = select(source, GameRow, "ORDER BY id")
    games = (it._replace(on_cards=0) if was_reset(it, it.finished_at) else it for it in games)
    added = insert(database, GameRow, games)
    insert(database, TallyRow, [it for it in select(source, TallyRow) if not was_reset(it, it.at)])
    new = [it for it in select(source, NoteRow) if insert(database, NoteRow, [it])]
    return added, len({it.key for it in new if it.item != SYMBOL})


def count_games(database: Database) -> int:
    return int(database.value("SELECT count(*) FROM games"))


def recent_games(database: Database, game: Game, count: int, key: str = "") -> list[Result]:
    """With a key, that player's."""
    rest = "WHERE game = :game AND :key IN ('', x_key, o_key)"
    rest += " ORDER BY finished_at DESC, id DESC LIMIT :count"
    blanks = {"game": game.value, "key": key, "count": count}
    return [row.result() for row in select(database, GameRow, rest, blanks)]


def all_games(database: Database) -> Iterator[Result]:
    return (row.result() for row in select(database, GameRow, "ORDER BY finished_at, id"))


def delete_game(database: Database, token: str) -> None:
    """A tally that counted it no longer does."""
    for game in list(select(database, GameRow, "WHERE token = ? AND on_cards", [token])):
        keys, outcome = (game.x_key, game.o_key), game.result().outcome
        for tally, then in _tallies(database, Game(game.game), keys):
            if tally.at >= game.finished_at:
                less = then.plus(outcome, -1)._asdict()
                changed = tally._replace(x_key=keys[0], o_key=keys[1], **less)
                insert(database, TallyRow, [changed], "REPLACE")
    database.run("DELETE FROM games WHERE token = ?", [token])


def clear_games(database: Database) -> None:
    database.run("DELETE FROM games")
    database.run("DELETE FROM tallies WHERE NOT is_reset")


def standings(database: Database, game: Game) -> list[Standing]:
    """The best first, each under the spelling that was used last."""
    scores: dict[str, Score] = {}  # as if from X's seat
    latest: dict[str, tuple[int, str]] = {}
    outcomes = {it.value: it for it in Outcome}
    for seat in "xo":
        query = f"SELECT {seat}_key, outcome, count(*), max(id) FROM games WHERE game = ?"
        for key, stored, games, last in database.run(f"{query} GROUP BY 1, 2", [game.value]):
            if not (outcome := outcomes.get(stored)):
                raise Damaged(f"{stored!r} is no outcome.")
            outcome = outcome if seat == "x" else _OPPOSITE.get(outcome, outcome)
            scores[key] = scores.get(key, Score()).plus(outcome, games)
            latest[key] = max(latest.get(key, (last, seat)), (last, seat))
    found = []
    for key, (last, seat) in latest.items():
        rows = database.run(f"SELECT {seat}_name, {seat}_level FROM games WHERE id = ?", [last])
        if not rows or (who := who_of(*rows[0])).key != key:
            raise Damaged(f"The games of {key!r} are another player's.")
        found.append(Standing(who, scores[key].x_wins, scores[key].draws, scores[key].o_wins))
    return sorted(found, key=lambda it: (-it.wins, -it.draws, it.losses, str(it.who)))


def score(database: Database, game: Game, keys: Keys) -> Score:
    """What the cards show: the pair's games since their last reset, or more if a tally says so.

    A tally and the games before it may be the same games, so they are never added together.
    """
    candidates = [games_on_cards(database, game, keys)]
    for tally, then in _tallies(database, game, keys):
        since = games_on_cards(database, game, keys, tally.at)
        candidates.append(Score(*map(sum, zip(then, since, strict=True))))
    return Score(*map(max, zip(*candidates, strict=True)))


def games_on_cards(database: Database, game: Game, keys: Keys, since: float = -1) -> Score:
    query = f"SELECT count(*) {_ON_CARDS}"
    return Score(*(database.value(query, _blanks(game, keys, it, since=since)) for it in Outcome))


def keep_on_cards(database: Database, game: Game, keys: Keys, kept: Score) -> None:
    """Take all but so many of the pair's latest games off the cards."""
    surplus = f"SELECT id {_ON_CARDS} ORDER BY id DESC LIMIT -1 OFFSET :kept"
    for outcome, count in zip(Outcome, kept, strict=True):
        blanks = _blanks(game, keys, outcome, since=-1, kept=count)
        database.run(f"UPDATE games SET on_cards = 0 WHERE id IN ({surplus})", blanks)


def add_tally(database: Database, tally: TallyRow) -> None:
    game, keys = Game(tally.game), (tally.x_key, tally.o_key)
    if tally.is_reset:
        keep_on_cards(database, game, keys, Score())
        database.run(f"DELETE FROM tallies WHERE {_PAIR}", _blanks(game, keys))
    elif all(map(int.__le__, tally.score, score(database, game, keys))):
        return
    insert(database, TallyRow, [tally])


def rename(database: Database, old: Who, new: Who) -> None:
    """If `new` has played, the two become one, under the spelling of `new`."""
    blanks = {"old": old.key, "key": new.key, "name": new.name}
    rivals = "x_key = :old AND o_key = :key OR x_key = :key AND o_key = :old"
    if old.key != new.key and database.run(f"SELECT 1 FROM games WHERE {rivals} LIMIT 1", blanks):
        raise Unavailable(people.HAVE_PLAYED, old=old, new=new)
    for seat in "xo":
        theirs = f"{seat}_key = :key WHERE {seat}_key IN (:old, :key)"
        database.run(f"UPDATE games SET {seat}_name = :name, {theirs}", blanks)
        database.run(f"UPDATE tallies SET {theirs}", blanks)
    theirs = "key = :key WHERE key IN (:old, :key)"
    database.run(f"UPDATE OR REPLACE notes SET name = :name, {theirs}", blanks)


def notes(database: Database, who: Who | None = None) -> dict[Who, dict[str, str]]:
    """One person's, or everybody's."""
    found: dict[str, tuple[Who, dict[str, str]]] = {}
    rest, blanks = ("WHERE key = ?", [who.key]) if who else ("", [])
    for row in map(NoteRow.checked, select(database, NoteRow, rest, blanks)):
        found.setdefault(row.key, (who or Who(row.name), {}))[1][row.item] = row.value or ""
    return dict(found.values())


def set_note(database: Database, note: NoteRow) -> None:
    database.run("DELETE FROM notes WHERE key = ? AND item = ?", [note.key, note.item])
    insert(database, NoteRow, [note] if note.value is not None else [])


def settings(database: Database) -> Values:
    return dict(row for row in select(database, SettingRow) if all(map(is_storable, row)))


def set_settings(database: Database, values: Values) -> None:
    insert(database, SettingRow, map(SettingRow._make, values.items()), "REPLACE")


def _tallies(database: Database, game: Game, keys: Keys) -> list[tuple[TallyRow, Score]]:
    """Each with its score as seen from these seats."""
    rows = select(database, TallyRow, f"WHERE {_PAIR} AND NOT is_reset", _blanks(game, keys))
    checked = map(TallyRow.checked, rows)
    return [(it, it.score if it.x_key == keys[0] else it.score.swapped()) for it in checked]


def _blanks(game: Game, keys: Keys, outcome: Outcome = Outcome.DRAW, **more: float) -> Blanks:
    outcomes = {"outcome": outcome.value, "opposite": _OPPOSITE.get(outcome, outcome).value}
    return {"game": game.value, "x": keys[0], "o": keys[1], **outcomes, **more}
