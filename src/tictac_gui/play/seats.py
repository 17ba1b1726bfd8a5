"""Which table is out, and who sits at it."""

from collections.abc import Callable

from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.history import History
from ..engine.opponents import Opponent
from ..engine.rules import AnyPosition, Side
from .ledger import Ledger
from .people import Pair, Seating, Who
from .shelf import Shelf, Waiting
from .table import Table, TableKey


class Seats:
    """One pair's table is out, and the others are on the shelf.

    A practice game is at one more table, which stands in front of theirs until it is ended.
    """

    def __init__(self, ledger: Ledger, shelf: Shelf, on_change: Callable[[], object]) -> None:
        """`on_change` is called whenever another table, or other players, may be in view."""
        self.shelf = shelf
        self.own_table = Table(GAMES[0], Seating(GAMES[0].opponents[0]))
        self.practice: Table | None = None
        self.takes_turns = False  # at opening
        self.learner = self.own_table.seating.people[0]  # until other people are seated
        self.lately_seated: list[Who] = []  # the latest first
        # These two are news, which lasts until the position changes.
        self.just_put_away: Table | None = None
        self.was_just_reloaded = False
        self._ledger = ledger
        self._on_change = on_change
        self._seated_keys = set(self.own_table.seating.keys)
        self._before_the_switch = self.own_table.seating  # between Two Players and Computer
        shelf.put(self.own_table)

    @property
    def table(self) -> Table:
        """The one in view."""
        return self.practice or self.own_table

    # Practice.

    def practise(self, game: Game, players: Pair, history: History[AnyPosition]) -> None:
        """Have those two go on from there, in a game that is not counted."""
        self.stop_any_program()
        seating = Seating.of(players, game.opponents[0])
        if history.moves and not seating.opponent.allows_undo:  # it plays only whole games
            seating = seating.with_computer(game.opponents[0])
        self.practice = Table(game, seating)
        self.practice.begin(history)
        self._on_change()

    def face_program(self, game: Game, program: Opponent) -> None:
        """Have the first person who is seated practise against a program."""
        players = self.own_table.seating.people[0], Who(opponent=program)
        self.practise(game, players, History(game.start()))

    def end_practice(self) -> None:
        self.stop_any_program()
        self.practice = None
        self._on_change()

    def stop_any_program(self) -> None:
        if self.table.program and self.table.program.leave:
            self.table.program.leave()

    # Whose table is out.

    def switch_to(self, game: Game) -> None:
        self.stop_any_program()
        self.practice = None
        self.bring_out(game, self.own_table.seating)

    def bring_out(self, game: Game, seating: Seating) -> None:
        """Put the table in view away, and show that of these two, at its own level.

        If they have a game on it, they get back the sides that they had.
        """
        earlier = self.own_table
        table = self.shelf.find(TableKey.of(game, seating.players))
        if not table:
            table = Table(game, seating._replace(opponent=game.opponents[0]))
            self.shelf.put(table)
        if (table.is_under_way or table.is_over) and not table.has_the_seats_of(seating):
            seating = seating.swapped()
        self.own_table = table
        self._seat(table, seating)
        if earlier is not table and earlier.is_under_way:
            self.just_put_away = earlier

    def resume(self, waiting: Waiting) -> None:
        """Bring out a game that is waiting, with its two players."""
        self.own_table.clear_if_over(self.takes_turns)
        self.bring_out(waiting.game, self.own_table.seating.with_players(waiting.players))

    def for_this_table(self, action: Callable[[], object]) -> Callable[[], None]:
        """The same action, but dropped if another table has come into view meanwhile."""
        table = self.table

        def act() -> None:
            if self.table is table:
                action()

        return act

    def reload_table(self) -> None:
        """Take the table in view from the shelf again, since it has been replaced there."""
        old = self.own_table
        stored = self.shelf.find(old.key)
        seating = old.seating.with_players(stored.seating.players) if stored else old.seating
        self.bring_out(old.game, seating)
        self.just_put_away = None
        self.was_just_reloaded = not self.practice

    # Who sits at it.

    def seat_person(self, side: Side, who: Who) -> None:
        """Give a person that seat. One who has the other seat changes sides."""
        seating = self.table.seating
        if who.key == seating.who(side.other).key:
            self.change_players(seating.swapped())
        else:
            x, o = seating.players
            self.change_players(seating.with_players((who, o) if side is Side.X else (x, who)))

    def seat_computer(self, is_wanted: bool) -> None:
        """Switch between Two Players and Computer. Switching back brings back the same seats."""
        seating = self.table.seating
        if is_wanted == bool(seating.computer):
            return
        before = self._before_the_switch
        self._before_the_switch = seating
        if set(before.names) == set(seating.names) and bool(before.computer) == is_wanted:
            self.change_players(before)
        else:
            self.change_players(seating.with_computer(seating.opponent if is_wanted else None))

    def change_players(self, seating: Seating) -> None:
        """Seat these two. The level is that of their own table: see `change_level`."""
        table = self.table
        if self.practice:
            self._change_who_practises(table, seating)
        elif TableKey.of(self.table.game, seating.players) == table.key:
            self._seat(table, seating)
        else:
            table.clear_if_over(self.takes_turns)
            if self.table_for(seating) is table:
                self.shelf.remove(table.key)
                table.rename(seating.typed_over(table.seating))
                self.shelf.put(table)
                self._seat(table, seating)
            else:
                self.bring_out(self.table.game, seating)

    def table_for(self, seating: Seating) -> Table | None:
        """The table that these two would get, or None for a new one.

        Names that are typed over "Player 1" go on at the table in view, unless they have a game
        of their own waiting, or there is nothing to go on with and they have a level of their own.
        """
        theirs = self.shelf.find(TableKey.of(self.table.game, seating.players))
        if not seating.typed_over(self.table.seating):
            return theirs
        if theirs and (theirs.is_under_way or not self.table.is_under_way):
            return theirs
        return self.table

    def change_level(self, opponent: Opponent) -> None:
        if self.table.seating.computer and opponent != self.table.seating.computer:
            self.table.change_level(opponent, self.takes_turns)
            self._on_change()

    def face(self, opponent: Opponent | None) -> None:
        """Play against that level, or with None against a person."""
        self.seat_computer(opponent is not None)
        if opponent:
            self.change_level(opponent)

    def rename(self, old: Who, new: Who) -> None:
        """Give a person's past and their tables to another name. See `Shelf.lost_by`."""
        renames = {old.key: new}
        seating = self.own_table.seating.renamed(renames)
        self._ledger.rename(old, new)
        self.shelf.rename(renames)
        if self.practice:
            self.practice.rename(renames)
        learner = renames.get(self.learner.key, self.learner)
        self.lately_seated = [who for who in self.lately_seated if who.key != old.key]
        self.bring_out(self.own_table.game, seating)
        self.learner = learner
        self.just_put_away = None

    def _seat(self, table: Table, seating: Seating) -> None:
        """Give a table's own two players these sides, and their names as they are spelt here."""
        if not table.has_the_seats_of(seating):
            table.swap_sides(self.takes_turns)
        table.seating = seating._replace(opponent=table.seating.opponent)
        self._note_who_is_seated(seating.people)
        self._on_change()

    def _note_who_is_seated(self, people: list[Who]) -> None:
        keys = {who.key for who in people}
        if keys != self._seated_keys:
            self.learner = people[0]
        self._seated_keys = keys
        self.lately_seated = people + [who for who in self.lately_seated if who.key not in keys]

    def _change_who_practises(self, practice: Table, seating: Seating) -> None:
        practice.seating = seating._replace(opponent=practice.seating.opponent)
        self._on_change()
