"""The window's sitting: which table is in view, and what its players can do there."""

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Any

from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.history import History
from ..engine.opponents import Opponent
from ..engine.rules import AnyPosition, IllegalMove, Side, Square, check_turn
from ..words.common import WIN_MESSAGES
from .ledger import SYMBOL, Ledger
from .names import check_symbols_differ, symbols_clash, valid_symbol
from .offers import Offer, offer_after
from .people import Pair, Seating, Who
from .results import Match, Result, Score, Sides, Symbols
from .shelf import Shelf, Waiting
from .table import Table, TableKey
from .thoughts import Thoughts


class ComputersSeat(IllegalMove):
    """A person tried to move for the computer."""


class Sitting:
    """One pair's table is out, and the others are on the shelf.

    A practice game is at one more table, which stands in front of theirs until it is ended.
    """

    # These hold for the position in view. See `_reset_thoughts`.
    thoughts: Thoughts
    offer: Offer | None
    just_put_away: Table | None
    was_just_reloaded: bool

    def __init__(self, ledger: Ledger, shelf: Shelf | None = None) -> None:
        self.ledger = ledger
        self.shelf = shelf or Shelf()
        self.rng = Random()
        self.own_table = Table(GAMES[0], Seating(GAMES[0].opponents[0]))
        self.practice: Table | None = None
        self.open_puzzles: dict[tuple[str, Enum], Any] = {}  # which Learn keeps between its visits
        self.last_topics: dict[
            tuple[str, Game], Enum | None
        ] = {}  # and these, by the learner's key
        self.learner = self.own_table.seating.people[0]  # until other people are seated
        self.lately_seated: list[Who] = []  # the latest first
        self._seated_keys = set(self.own_table.seating.keys)
        self._before_the_switch = self.own_table.seating  # between Two Players and Computer
        self.takes_turns = False
        self.shows_values = False
        self.congratulation = WIN_MESSAGES[0]
        self.shelf.put(self.own_table)
        self._reset_thoughts()

    # What is in view.

    @property
    def table(self) -> Table:
        return self.practice or self.own_table

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def seating(self) -> Seating:
        return self.table.seating

    @property
    def program(self) -> Opponent | None:
        """The pupil's program that has a seat, if one has."""
        computer = self.seating.computer
        return computer if computer and computer.is_program else None

    @property
    def history(self) -> History[AnyPosition]:
        return self.table.history

    @property
    def position(self) -> AnyPosition:
        return self.history.position

    @property
    def result(self) -> Result | None:
        return self.table.result

    @property
    def match(self) -> Match | None:
        return self.table.match

    @property
    def match_length(self) -> int:
        match = self.own_table.match
        return match.length if match else 0

    @property
    def is_over(self) -> bool:
        return self.table.is_over

    @property
    def is_counted(self) -> bool:
        return self.table.is_counted and not self.practice

    @property
    def score(self) -> Score:
        return self.ledger.score(self.game, self.seating.players)

    @property
    def symbols(self) -> Symbols:
        """The two symbols. In a clash the seat's letter is used, and player 2 gives way first."""
        x = self.ledger.notes(self.seating.who(Side.X)).get(SYMBOL) or Side.X.name
        o = self.ledger.notes(self.seating.who(Side.O)).get(SYMBOL) or Side.O.name
        if symbols_clash(x, o):
            o = Side.O.name
        if symbols_clash(x, o):
            x = Side.X.name
        return x, o

    @property
    def persons_side(self) -> Side:
        """The side of the person who will move next."""
        computers = self.seating.computers_side
        return computers.other if computers else self.position.turn

    @property
    def is_computers_turn(self) -> bool:
        return self.position.turn is self.seating.computers_side and not self.is_over

    @property
    def is_persons_turn(self) -> bool:
        return not (self.is_over or self.is_computers_turn)

    @property
    def values_are_shown(self) -> bool:
        return self.shows_values and self.game.prospects is not None and self.is_persons_turn

    @property
    def prize_winner(self) -> Side | None:
        if self.practice or not self.result:
            return None
        winner = self.result.outcome.winner
        return None if winner is self.seating.computers_side else winner

    @property
    def undone(self) -> History[AnyPosition] | None:
        if self.program and not self.program.allows_undo:
            return None
        return self.history.undone(self.seating.peoples_sides)

    @property
    def redone(self) -> History[AnyPosition] | None:
        return self.history.redone(self.seating.peoples_sides)

    # Moves.

    def play(self, square: Square, side: Side | None = None) -> None:
        """Make a person's move, for `side` or else for the person on turn. Raises IllegalMove."""
        self._check_seat(side)
        self._go_to(self.table.after_move(square))

    def press(self, key: Square, side: Side | None = None) -> None:
        """Take a key of `side`'s keypad, or with no side of anyone's. Raises IllegalMove."""
        self._check_seat(side)
        square = self.position.keypad(self.thoughts.picked)[key].square
        if square:
            self._go_to(self.table.after_move(square))
        else:
            self.thoughts.picked = key

    def take_pick_back(self) -> None:
        self.thoughts.picked = None

    def think(self) -> bool:
        """Work for a millisecond or so on a move or a hint, and return whether there is more."""
        return self.thoughts.think()

    def move_for_computer(self) -> None:
        """Make the move that `think` has found."""
        if self.thoughts.reply:
            self._go_to(self.table.after_move(self.thoughts.reply))

    def undo(self) -> None:
        if history := self.undone:
            self.table.helped |= {history.position.turn}
            self._go_to(history)

    def redo(self) -> None:
        if history := self.redone:
            self._go_to(history)

    def ask_for_hint(self) -> None:
        if self.is_persons_turn and not self.thoughts.wants_hint:
            self.table.helped |= {self.position.turn}
            self.thoughts.seek_hint(self.game)

    def show_values(self, is_wanted: bool) -> None:
        self.shows_values = is_wanted
        if self.values_are_shown and self.position.marks:  # on an empty board they say nothing
            self.table.helped |= {self.position.turn}

    def claim_prize(self, symbol: str) -> None:
        """Give the winner a symbol. The seat's own letter gives it back. Raises ValueError."""
        if side := self.prize_winner:
            symbol = valid_symbol(symbol)
            check_symbols_differ(symbol, self.symbols[side.other.value])
            self.ledger.note(self.seating.who(side), SYMBOL, "" if symbol == side.name else symbol)

    # Games and matches.

    def new_game(self) -> None:
        """Start another game at the table in view, scoring a dead one as a draw."""
        if self.position.is_dead and not self.practice:
            self._end_the_game()
        self._stop_any_program()  # so that its file is read again
        self.table.clear(self.takes_turns)
        self.reload_players()

    def practise(self, game: Game, players: Pair, history: History[AnyPosition]) -> None:
        """Have those two go on from there, in a game that is not counted."""
        self._stop_any_program()
        seating = Seating.of(players, game.opponents[0])
        if history.moves and not seating.opponent.allows_undo:  # it plays only whole games
            seating = seating.with_computer(game.opponents[0])
        self.practice = Table(game, seating)
        self.practice.begin(history)
        self.reload_players()

    def face_program(self, game: Game, program: Opponent) -> None:
        """Have the first person who is seated practise against a program."""
        players = self.own_table.seating.people[0], Who(opponent=program)
        self.practise(game, players, History(game.start()))

    def end_practice(self) -> None:
        self._stop_any_program()
        self.practice = None
        self.reload_players()

    def _stop_any_program(self) -> None:
        if self.program and self.program.leave:
            self.program.leave()

    def game_so_far(self) -> Result:
        """The game in view, finished or not, as Review and Copy Game take it."""
        if self.result:
            return self.result
        return Result.of(self.game, self.history, self.seating.players, self.symbols, Sides())

    def note_review_of(self, result: Result) -> None:
        """An unfinished game that is reviewed is played with help, however it got there."""
        table = self.own_table
        if (
            not table.is_over
            and result.squares
            and table.history.position == result.history.position
        ):
            table.helped |= set(table.seating.peoples_sides)

    def take_turns(self, is_wanted: bool) -> None:
        self.takes_turns = is_wanted

    def start_match(self, length: int) -> None:
        """Begin a match for the two who are seated. With no length, go back to single games."""
        if length != self.match_length:
            self.own_table.start_match(length, self.takes_turns)
            self.reload_players()

    def reset_score(self) -> None:
        self.ledger.reset(self.game, self.seating.players)
        self.table.restart_match(self.takes_turns)
        self.reload_players()

    # Whose table is in view.

    def switch_to(self, game: Game) -> None:
        self._stop_any_program()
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

    def seat_person(self, side: Side, who: Who) -> None:
        """Give a person that seat. One who has the other seat changes sides."""
        seating = self.seating
        if who.key == seating.who(side.other).key:
            self.change_players(seating.swapped())
        else:
            x, o = seating.players
            self.change_players(seating.with_players((who, o) if side is Side.X else (x, who)))

    def seat_computer(self, is_wanted: bool) -> None:
        """Switch between Two Players and Computer. Switching back brings back the same seats."""
        seating = self.seating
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
        elif TableKey.of(self.game, seating.players) == table.key:
            self._seat(table, seating)
        else:
            table.clear_if_over(self.takes_turns)
            if self.table_for(seating) is table:
                self.shelf.remove(table.key)
                table.rename(seating.typed_over(table.seating))
                self.shelf.put(table)
                self._seat(table, seating)
            else:
                self.bring_out(self.game, seating)

    def table_for(self, seating: Seating) -> Table | None:
        """The table that these two would get, or None for a new one.

        Names that are typed over "Player 1" go on at the table in view, unless they have a game
        of their own waiting, or there is nothing to go on with and they have a level of their own.
        """
        theirs = self.shelf.find(TableKey.of(self.game, seating.players))
        if not seating.typed_over(self.seating):
            return theirs
        if theirs and (theirs.is_under_way or not self.table.is_under_way):
            return theirs
        return self.table

    def change_level(self, opponent: Opponent) -> None:
        if self.seating.computer and opponent != self.seating.computer:
            self.table.change_level(opponent, self.takes_turns)
            self.reload_players()

    def face(self, opponent: Opponent | None) -> None:
        """Play against that level, or with None against a person."""
        self.seat_computer(opponent is not None)
        if opponent:
            self.change_level(opponent)

    def _seat(self, table: Table, seating: Seating) -> None:
        """Give a table's own two players these sides, and their names as they are spelt here."""
        if not table.has_the_seats_of(seating):
            table.swap_sides(self.takes_turns)
        table.seating = seating._replace(opponent=table.seating.opponent)
        self._note_who_is_seated(seating.people)
        self.reload_players()

    def _note_who_is_seated(self, people: list[Who]) -> None:
        keys = {who.key for who in people}
        if keys != self._seated_keys:
            self.learner = people[0]
        self._seated_keys = keys
        self.lately_seated = people + [who for who in self.lately_seated if who.key not in keys]

    def _change_who_practises(self, practice: Table, seating: Seating) -> None:
        practice.seating = seating._replace(opponent=practice.seating.opponent)
        self.reload_players()

    # Edits of the past, which reach every table.

    def rename(self, old: Who, new: Who) -> None:
        """Give a person's past and their tables to another name. See `Shelf.lost_by`."""
        renames = {old.key: new}
        seating = self.own_table.seating.renamed(renames)
        self.ledger.rename(old, new)
        self.shelf.rename(renames)
        if self.practice:
            self.practice.rename(renames)
        learner = renames.get(self.learner.key, self.learner)
        self.lately_seated = [who for who in self.lately_seated if who.key != old.key]
        self.bring_out(self.own_table.game, seating)
        self.learner = learner
        self.just_put_away = None

    def follow_deletion(self, token: str) -> None:
        for table in self.shelf.all_tables():
            table.forget_game(token, self.takes_turns)
        self.reload_players()

    def restart_matches(self) -> None:
        for table in self.shelf.all_tables():
            table.restart_match(self.takes_turns)
        self.reload_players()

    # What follows from any change.

    def reload_players(self) -> None:
        """Reload the seated pair's score, and drop any hint."""
        self.ledger.look_up(self.seating.players)
        self._reset_thoughts()

    def _check_seat(self, side: Side | None) -> None:
        if side and side is self.seating.computers_side and not self.is_over:
            raise ComputersSeat
        check_turn(self.position, side or self.persons_side)

    def _go_to(self, history: History[AnyPosition]) -> None:
        """Move within this game, and make its result or withdraw it to agree with the board."""
        table = self.table
        if table.result and self.is_counted:
            table.take_back(table.result, self.ledger)
        table.result = None
        table.history = history
        self._reset_thoughts()
        if self.is_over:
            self._end_the_game()

    def _end_the_game(self) -> None:
        result = self.table.make_result(self.symbols, self.ledger)
        self.congratulation = self.rng.choice(WIN_MESSAGES)
        if self.is_counted:
            self.table.score(result, self.ledger)
            if self.seating.computer and not self.match:
                self.offer = offer_after(result, self.seating.people[0], self.ledger)

    def _reset_thoughts(self) -> None:
        """Drop whatever was picked, hinted, offered or told for the position before."""
        self.thoughts = Thoughts(self.history)
        self.offer = None
        self.just_put_away = None
        self.was_just_reloaded = False
        if self.is_computers_turn:
            self.thoughts.seek_reply(self.seating.opponent, self.rng)
        self.show_values(self.shows_values)
