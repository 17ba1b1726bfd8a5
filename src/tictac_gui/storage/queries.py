"""Questions about the saved games, and the edits that change their past."""

from collections import Counter
from typing import NamedTuple

from ..engine.game import Game
from ..engine.games import GAMES, game_named
from ..engine.opponents import Opponent
from ..engine.rules import Outcome, Side
from ..play.ledger import Rivalry
from ..play.people import Who
from ..play.results import Result, Score, Standing
from ..words import people
from . import gathering, tables
from .contents import Contents, Removal
from .database import Database, Unavailable
from .rows import GameRow, NoteRow, ResetRow, checking, who_of

_THEIRS = "(x_key = :key OR o_key = :key)"
_NEWEST_FIRST = "ORDER BY finished_at DESC, rowid DESC"


class Tally(NamedTuple):
    score: Score
    reset_at: float
    last_game_at: float


def tally(database: Database, rivalry: Rivalry) -> Tally:
    """A pair's score: that of their last reset, and their games since, in either seat."""
    never = ResetRow.of(rivalry, at=0)
    theirs = "WHERE game = ? AND first_key = ? AND second_key = ?"
    reset = next(tables.select(database, ResetRow, theirs, never.identity), never)
    score = reset.score if reset.first_key == rivalry.x_key else reset.score.swapped()
    last_game_at = 0.0
    query = """
        SELECT outcome, count(*), max(finished_at) FROM games
        WHERE x_key = ? AND o_key = ? AND game = ? AND finished_at > ? GROUP BY outcome
    """
    for seated in (rivalry, rivalry.swapped()):
        blanks = seated.x_key, seated.o_key, seated.game.key, reset.at
        for outcome, games, latest in database.run(query, blanks):
            with checking(outcome):
                score = score.plus(Outcome(outcome), games)
                last_game_at = max(last_game_at, latest)
        score = score.swapped()  # twice, so it ends as it began
    return Tally(score, reset.at, last_game_at)


class Scores(NamedTuple):
    standings: list[Standing]  # the best first
    recent: list[Result]  # the newest first
    notes: dict[Who, dict[str, str]]


def scores(database: Database, game: Game, recent_count: int) -> Scores:
    """Read every row, and not an index, so that no damage can hide in what is shown."""
    # Not "game = ?", which would pass over a row whose game is damaged.
    others = [other.key for other in GAMES if other != game]
    not_theirs = f"WHERE game NOT IN ({', '.join('?' for _ in others)})"
    rows = list(tables.select(database, GameRow, not_theirs, others))
    rows.sort(key=lambda row: row.finished_at)
    recent = [row.result() for row in reversed(rows[-recent_count:])]
    return Scores(_standings(rows), recent, notes(database))


def _standings(rows: list[GameRow]) -> list[Standing]:
    """Each player is under the spelling that was used last."""
    players: dict[str, Who] = {}
    wins: Counter[str] = Counter()
    draws: Counter[str] = Counter()
    losses: Counter[str] = Counter()
    x_counts = {"x": wins, "draw": draws, "o": losses}  # by the outcome
    o_counts = {"o": wins, "draw": draws, "x": losses}
    for row in rows:
        players[row.x_key] = who_of(row.game, row.x_name, row.x_level)
        players[row.o_key] = who_of(row.game, row.o_name, row.o_level)
        x_counts[row.outcome][row.x_key] += 1
        o_counts[row.outcome][row.o_key] += 1
    found = [Standing(who, wins[key], draws[key], losses[key]) for key, who in players.items()]
    return sorted(found, key=lambda row: (-row.wins, -row.draws, row.losses, str(row.who)))


def games_of(database: Database, who: Who, game: Game, count: int) -> list[Result]:
    rest = f"WHERE {_THEIRS} AND game = :game {_NEWEST_FIRST} LIMIT :count"
    blanks = {"key": who.key, "game": game.key, "count": count}
    return [row.result() for row in tables.select(database, GameRow, rest, blanks)]


def has_game(database: Database, token: str) -> bool:
    return bool(database.run("SELECT 1 FROM games WHERE token = ?", [token]))


def levels_beaten(database: Database, who: Who, game: Game) -> set[Opponent]:
    """Those that the person has won against without help."""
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
    """All the people who have played or learned."""
    found = {who.key: who for who in notes(database)}
    latest = """SELECT max(rowid) FROM games GROUP BY x_key
        UNION SELECT max(rowid) FROM games GROUP BY o_key"""
    for row in tables.select(database, GameRow, f"WHERE rowid IN ({latest}) ORDER BY finished_at"):
        found |= {who.key: who for who in row.result().players if not who.opponent}
    return list(found.values())


def notes_of(database: Database, who: Who) -> list[NoteRow]:
    return list(tables.select(database, NoteRow, "WHERE key = ?", [who.key]))


def notes(database: Database) -> dict[Who, dict[str, str]]:
    """Everybody's."""
    people_by_key: dict[str, Who] = {}
    found: dict[Who, dict[str, str]] = {}
    for row in tables.select(database, NoteRow):
        who = people_by_key.setdefault(row.key, Who(row.name))
        found.setdefault(who, {})[row.item] = row.value
    return found


def count_games(database: Database) -> int:
    return int(database.value("SELECT count(*) FROM games"))


def clear_games(database: Database) -> None:
    """Delete every game and score. When each was reset is kept, to hold through a merge."""
    resets = [
        ResetRow(row.game, row.first_key, row.second_key, row.at)
        for row in tables.select(database, ResetRow)
    ]
    database.run("DELETE FROM games")
    database.run("DELETE FROM resets")
    gathering.gather(database, Contents(resets=resets))


def rename(database: Database, old: Who, new: Who, now: float) -> None:
    """Give all that is `old`'s to `new`. If `new` has played, the two become one."""
    keys = old.key, new.key
    games = list(
        tables.select(database, GameRow, "WHERE x_key IN (?, ?) OR o_key IN (?, ?)", keys * 2)
    )
    if any(row.x_key in keys and row.o_key in keys for row in games):
        raise Unavailable(people.HAVE_PLAYED, old=old, new=new)
    for index, row in enumerate(games):
        games[index] = GameRow.of(row.result().renamed(old, new))._replace(at=max(now, row.at + 1))

    removals = []
    resets = []
    for reset in tables.select(database, ResetRow, "WHERE ? IN (first_key, second_key)", [old.key]):
        first, second = (new.key if key == old.key else key for key in reset.identity[1:])
        removals.append(Removal("resets", reset.identity))
        resets.append(
            ResetRow.of(Rivalry(game_named(reset.game), first, second), reset.at, reset.score)
        )
    renamed_notes = []
    for note in tables.select(database, NoteRow, "WHERE key IN (?, ?)", keys):
        removals.append(Removal("notes", note.identity))
        renamed_notes.append(note._replace(key=new.key, name=new.name))
    gathering.gather(database, Contents(games, resets, renamed_notes, removals=removals))


def all_games(database: Database) -> list[Result]:
    """The oldest first."""
    return [row.result() for row in tables.select(database, GameRow, "ORDER BY finished_at, rowid")]
