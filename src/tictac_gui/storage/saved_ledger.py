"""The ledger, kept in the file."""

from collections.abc import Sequence
from functools import partial

from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.opponents import Opponent
from ..play.ledger import GAMES_REMEMBERED, Ledger, Rivalry
from ..play.people import Pair, Who
from ..play.results import Result, Score, new_token
from . import gathering, queries
from .contents import Contents, RowName
from .database import Database, errors_as_unavailable
from .file import TIMEOUT, SavedFile, Work
from .notes import notes_in, noting
from .queries import Scores, Tally
from .rows import GameRow, NoteRow
from .saver import Saver

RECENT_GAMES = 100


class SavedLedger(Ledger):
    def __init__(self, file: SavedFile | None, timeout: float = TIMEOUT) -> None:
        """Start from the file. With none, the past is only kept in memory."""
        super().__init__()
        self.saver = Saver(file, timeout)
        # What a reset or a new note would mark. It is known ahead, as the file may then be held.
        self._tallies: dict[Rivalry, Tally] = {}
        self._note_rows: dict[str, list[NoteRow]] = {}  # by a person's key

    def record(self, result: Result) -> None:
        super().record(result)
        self._tally_of(result.game, result.players).games.append(result.token)
        self.saver.add(Contents(games=[GameRow.of(result)]))

    def withdraw(self, result: Result) -> None:
        super().withdraw(result)
        self.saver.add(Contents(removals=[RowName("games", (result.token,))]))

    def reset(self, game: Game, players: Pair) -> None:
        self.look_up(players)
        super().reset(game, players)
        self.saver.add(Contents(marks=self._tally_of(game, players).marks()))

    def _tally_of(self, game: Game, players: Pair) -> Tally:
        rivalry = Rivalry.of(game, players)
        if rivalry not in self._tallies:
            self._tallies[rivalry] = self._tallies[rivalry.swapped()] = Tally(Score(), [], [])
        return self._tallies[rivalry]

    def note(self, who: Who, item: str, value: str | None = "") -> None:
        if who.key not in self._note_rows:
            self.look_up([who])
        if value == self.notes(who).get(item):
            return
        super().note(who, item, value)
        rows = self._note_rows.get(who.key, [])
        changed = noting(rows, who, item, value, new_token())
        self._note_rows[who.key] = [row for row in rows if row.item != item] + changed
        self.saver.add(Contents(notes=changed))

    def catch_up(self, people: Sequence[Who]) -> None:
        """Learn what other copies of the game have saved, or have put aside."""
        self.saver.has_loaded_waiting_files = False
        self.look_up(people)

    def look_up(self, people: Sequence[Who]) -> None:
        self.saver.read_if_free(partial(self._load, people))

    def _load(self, people: Sequence[Who], database: Database) -> None:
        """Read the file again, unless something is unwritten: then memory is the later."""
        file_is_later = not self.saver.has_unsaved_results
        for who in people:
            if file_is_later or who.key not in self._notes:
                self._note_rows[who.key] = queries.note_rows(database, who.key)
                self._notes[who.key] = notes_in(self._note_rows[who.key])
        for game in GAMES if len(people) == 2 else []:
            rivalry = Rivalry.of(game, people)
            if file_is_later or rivalry not in self._scores:
                tally = queries.tally(database, rivalry)
                self._tallies[rivalry] = self._tallies[rivalry.swapped()] = tally
                self._keep(rivalry, tally.score)

    def people(self) -> list[Who]:
        found: dict[str, Who] = {}
        for people in reversed(self.saver.read_saved_and_unsaved(queries.everyone)):
            for who in people:
                found.setdefault(who.key, who)
        return list(found.values())

    def games_of(self, who: Who, game: Game, count: int = GAMES_REMEMBERED) -> list[Result]:
        query = partial(queries.games_of, who=who, game=game, count=count)
        found: dict[str, Result] = {}
        for results in reversed(self.saver.read_saved_and_unsaved(query)):
            for result in results:
                found.setdefault(result.token, result)
        return list(found.values())[:count]

    def levels_beaten(self, who: Who, game: Game) -> set[Opponent]:
        query = partial(queries.levels_beaten, who=who, game=game)
        return {level for levels in self.saver.read_saved_and_unsaved(query) for level in levels}

    def is_unused(self, token: str) -> bool:
        return self.saver.read_if_free(partial(queries.has_game, token=token)) is False

    # The rest raise Unavailable.

    def scores(self, game: Game) -> Scores:
        return self.saver.read(partial(queries.scores, game=game, recent_count=RECENT_GAMES))

    def rename(self, old: Who, new: Who) -> None:
        self._edit(partial(queries.rename, old=old, new=new, token=new_token()))
        self._notes.pop(old.key, None)
        self.look_up([new])

    def delete_game(self, token: str) -> None:
        removal = Contents(removals=[RowName("games", (token,))])
        self._edit(partial(gathering.gather, contents=removal))

    @errors_as_unavailable()
    def clear_games(self) -> None:
        """Delete every game and score, and every copy that this program has kept of them."""
        from .keeping import remove_kept_copies
        from .legacy import former_folders

        file = self.saver.saved_file()
        self._edit(queries.clear_games)
        remove_kept_copies(file.folder)
        file.notices.clear()  # which may name them
        if file.is_in_default_folder:
            former_folders.clear_games()

    def _edit(self, work: Work[None]) -> None:
        self.saver.edit(work)
        self._scores.clear()
        self._note_rows.clear()
