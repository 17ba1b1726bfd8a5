"""Questions about the saved games, and the edits that change their past."""

from collections import Counter
from typing import NamedTuple

from ..engine.game import Game
from ..engine.opponents import Opponent
from ..engine.rules import Outcome, Side
from ..play.ledger import SYMBOL, Rivalry
from ..play.people import Who
from ..play.results import Result, Score, Standing
from ..words import people
from . import gathering, tables
from .contents import Contents, RowName
from .database import Database, Unavailable
from .notes import notes_in, noting
from .rows import CarriedRow, GameRow, NoteRow, checking, who_of

_THEIRS = "(x_key = :key OR o_key = :key)"


class Tally(NamedTuple):
    """A pair's score, and the tokens of the games and the carried scores that it is made of."""

    score: Score
    games: list[str]
    carried: list[str]

    def marks(self) -> list[RowName]:
        """What Reset Score would mark."""
        games = [RowName("games", (token,)) for token in self.games]
        return games + [RowName("carried", (token,)) for token in self.carried]


def tally(database: Database, rivalry: Rivalry) -> Tally:
    """A pair's games in either seat and any carried score, but for what has been reset."""
    score = Score()
    games = []
    carried = []
    played = """
        SELECT outcome, group_concat(token) FROM games
        WHERE x_key = ? AND o_key = ? AND game = ? AND is_reset = 0 GROUP BY outcome
    """
    theirs = "WHERE first_key = ? AND second_key = ? AND game = ? AND is_reset = 0"
    for seated in (rivalry, rivalry.swapped()):
        blanks = seated.x_key, seated.o_key, seated.game.key
        with checking(blanks):
            for outcome, listed in database.run(played, blanks):
                tokens = listed.split(",")
                score = score.plus(Outcome(outcome), len(tokens))
                games += tokens
            for row in tables.select(database, CarriedRow, theirs, blanks):
                score = score.added_to(row.score)
                carried.append(row.token)
        score = score.swapped()  # twice, so it ends as it began
    return Tally(score, games, carried)


class Scores(NamedTuple):
    standings: list[Standing]  # the best first
    recent: list[Result]  # the newest first
    notes: dict[Who, dict[str, str]]


def scores(database: Database, game: Game, recent_count: int) -> Scores:
    latest = "WHERE game = ? ORDER BY finished_at DESC, rowid DESC LIMIT ?"
    rows = tables.select(database, GameRow, latest, [game.key, recent_count])
    recent = [row.checked().result() for row in rows]
    return Scores(_standings(database, game), recent, notes(database))


def _standings(database: Database, game: Game) -> list[Standing]:
    """Each player's totals, under the spelling that was used last."""
    query = """
        SELECT name, level, is_win, is_draw, count(*) FROM (
            SELECT x_name AS name, x_level AS level, outcome = 'x' AS is_win,
                outcome = 'draw' AS is_draw, rowid AS place FROM games WHERE game = :game
            UNION ALL
            SELECT o_name, o_level, outcome = 'o', outcome = 'draw', rowid
                FROM games WHERE game = :game
        ) GROUP BY name, level, is_win, is_draw ORDER BY max(place)
    """
    players: dict[str, Who] = {}
    wins: Counter[str] = Counter()
    draws: Counter[str] = Counter()
    losses: Counter[str] = Counter()
    for name, level, is_win, is_draw, count in database.run(query, {"game": game.key}):
        with checking(name):
            who = who_of(game, name, level)
        players[who.key] = who
        if is_win:
            wins[who.key] += count
        elif is_draw:
            draws[who.key] += count
        else:
            losses[who.key] += count
    found = [Standing(who, wins[key], draws[key], losses[key]) for key, who in players.items()]
    return sorted(found, key=lambda row: (-row.wins, -row.draws, row.losses, str(row.who)))


def games_of(database: Database, who: Who, game: Game, count: int) -> list[Result]:
    rest = f"WHERE {_THEIRS} AND game = :game ORDER BY rowid DESC LIMIT :count"
    blanks = {"key": who.key, "game": game.key, "count": count}
    return [row.checked().result() for row in tables.select(database, GameRow, rest, blanks)]


def has_game(database: Database, token: str) -> bool:
    return bool(database.run("SELECT 1 FROM games WHERE token = ?", [token]))


def levels_beaten(database: Database, who: Who, game: Game) -> set[Opponent]:
    """The levels that the person has won against without help."""
    found = set()
    for side in Side:
        own, other = side.name.lower(), side.other.name.lower()
        query = f"""
            SELECT DISTINCT {other}_level FROM games
            WHERE {own}_key = ? AND game = ? AND outcome = '{own}' AND instr(helped, ?) = 0
        """
        for (level,) in database.run(query, [who.key, game.key, side.name]):
            if opponent := game.find_opponent(level):
                found.add(opponent)
    return found


def everyone(database: Database) -> list[Who]:
    """All the people who have played or learned, the latest to finish a game first."""
    found: dict[str, Who] = {}
    latest = """SELECT max(rowid) FROM games GROUP BY x_key
        UNION SELECT max(rowid) FROM games GROUP BY o_key"""
    for row in tables.select(database, GameRow, f"WHERE rowid IN ({latest}) ORDER BY rowid DESC"):
        for who in row.result().players:
            if not who.opponent:
                found.setdefault(who.key, who)
    for who in notes(database):
        found.setdefault(who.key, who)
    return list(found.values())


def note_rows(database: Database, key: str) -> list[NoteRow]:
    return list(tables.select(database, NoteRow, "WHERE key = ?", [key]))


def notes(database: Database) -> dict[Who, dict[str, str]]:
    """The notes of everybody who has any, each under the spelling that was used last."""
    rows_by_key: dict[str, list[NoteRow]] = {}
    for row in tables.select(database, NoteRow, "ORDER BY rowid"):
        rows_by_key.setdefault(row.key, []).append(row)
    found = {}
    for rows in rows_by_key.values():
        with checking(rows):
            if theirs := notes_in(rows):
                unreplaced = [row for row in rows if not row.is_replaced]
                found[Who(unreplaced[-1].name)] = theirs
    return found


def count_games(database: Database) -> int:
    return int(database.value("SELECT count(*) FROM games"))


def clear_games(database: Database) -> None:
    """Delete every game and score, and leave no trace of them in the file's free pages."""
    database.run("PRAGMA secure_delete = ON")
    database.run("DELETE FROM games")
    database.run("DELETE FROM carried")


def rename(database: Database, old: Who, new: Who, token: str) -> None:
    """Give all that is `old`'s to `new`. If `new` has played, the two become one.

    `token` is a new one, for the notes that are made under the new name.
    """
    from .renames import given_here

    keys = old.key, new.key
    theirs = "WHERE x_key IN (?, ?) OR o_key IN (?, ?)"
    games = list(tables.select(database, GameRow, theirs, keys * 2))
    if any(row.x_key in keys and row.o_key in keys for row in games):
        raise Unavailable(people.HAVE_PLAYED, old=old, new=new)
    games = [GameRow.of(row.result().renamed(old.key, new)) for row in games]

    carried = []
    for row in tables.select(database, CarriedRow, "WHERE ? IN (first_key, second_key)", [old.key]):
        first, second = (
            new.key if key == old.key else key for key in (row.first_key, row.second_key)
        )
        carried.append(row._replace(revision=row.revision + 1, first_key=first, second_key=second))

    renamed_notes = []
    old_rows = note_rows(database, old.key)
    for item, value in notes_in(old_rows).items():
        renamed_notes += noting(old_rows, old, item, None, token)
        # Of two learners' progress the further holds, but a prize replaces the other's.
        replaced = note_rows(database, new.key) if item == SYMBOL else []
        renamed_notes += noting(replaced, new, item, value, token)
    gathering.gather(database, Contents(games, carried, renamed_notes, settings=given_here(new)))


def all_games(database: Database) -> list[Result]:
    """The oldest first."""
    return [row.result() for row in tables.select(database, GameRow, "ORDER BY finished_at, rowid")]
