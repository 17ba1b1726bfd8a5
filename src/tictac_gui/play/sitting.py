"""Two players at the window's board: their game, its result, and their match."""

from collections.abc import Iterator
from random import Random

from ..engine.games import Game, find_advice, find_move, game_of
from ..engine.rules import Advice, AnyPosition, History, IllegalMove, Move, Side, Square, check_turn
from ..words.game import WIN_MESSAGES
from .ledger import SYMBOL, Ledger, Match, Result, Score, Sides
from .people import Seating, Who, check_symbols_differ, symbols_clash, valid_symbol


class ComputersSeat(IllegalMove):
    """A person tried to move for the computer."""


class Sitting:
    def __init__(self, ledger: Ledger, seating: Seating | None = None) -> None:
        self.ledger, self.seating, self.rng = ledger, seating or Seating(), Random()
        self.takes_turns = self.shows_values = False
        self.match: Match | None = None
        self.congratulation = WIN_MESSAGES[0]
        self.begin(History(Game.CLASSIC.start()))

    def begin(self, history: History[AnyPosition]) -> None:
        """Put a game on the board, new or resumed. This never scores."""
        self.game, self.helped = game_of(history.start), Sides()
        # The first move that was made for a seat by someone who cannot pass it on.
        self.foreign_move: int | None = None
        self.token = ""  # given when it first ends, and kept if that ending is undone
        self.result: Result | None = None
        self.ledger.look_up(self.seating.players)
        self._show(history)

    @property
    def position(self) -> AnyPosition:
        return self.history.position

    @property
    def score(self) -> Score:
        return self.ledger.score(self.game, self.seating.players)

    @property
    def symbols(self) -> tuple[str, str]:
        """Each person's own, but in a clash the seat's letter: player 2 gives way first."""
        notes = map(self.ledger.notes, self.seating.players)
        x, o = (it.get(SYMBOL) or side.name for it, side in zip(notes, Side, strict=True))
        o = Side.O.name if symbols_clash(x, o) else o
        return Side.X.name if symbols_clash(x, o) else x, o

    @property
    def match_length(self) -> int:
        return self.match.length if self.match else 0

    @property
    def is_over(self) -> bool:
        return self.position.outcome is not None

    @property
    def is_counted(self) -> bool:
        return self.foreign_move is None or self.history.cursor <= self.foreign_move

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
        return self.shows_values and self.game is Game.CLASSIC and self.is_persons_turn

    @property
    def prize_winner(self) -> Side | None:
        side = self.result and self.result.outcome.winner
        return side if side and side is not self.seating.computers_side else None

    @property
    def undone(self) -> History[AnyPosition] | None:
        return self.history.undone(set(Side) - {self.seating.computers_side})

    @property
    def redone(self) -> History[AnyPosition] | None:
        return self.history.redone(set(Side) - {self.seating.computers_side})

    def play(self, square: Square, side: Side | None = None) -> None:
        """A person's move, for `side` or else for the person on turn. Raises IllegalMove."""
        self._check_seat(side)
        self._move(square)

    def press(self, key: Square, side: Side | None = None) -> None:
        """A key of `side`'s keypad, or with no side of anyone's. Raises IllegalMove."""
        self._check_seat(side)
        if square := self.position.keypad(self.picked)[key].square:
            self._move(square)
        else:
            self.picked: Square | None = key

    def take_pick_back(self) -> None:
        self.picked = None

    def think(self) -> bool:
        """Work for a millisecond or so on a move or a hint, and return whether there is more."""
        return next(self._thoughts, True) is None

    def move_for_computer(self) -> None:
        """Once `think` has found the move."""
        if self.reply:
            self._move(self.reply)

    def undo(self) -> None:
        if history := self.undone:
            self.helped |= {history.position.turn}
            self._go_to(history)

    def redo(self) -> None:
        if history := self.redone:
            self._go_to(history)

    def ask_for_hint(self) -> None:
        if self.is_persons_turn and not self.wants_hint:
            self.helped |= {self.position.turn}
            self.wants_hint: bool = True
            self.picked, self._thoughts = None, self._find_hint()
            self.think()  # which is all that a classic one takes

    def show_values(self, is_wanted: bool) -> None:
        self.shows_values = is_wanted
        if self.values_are_shown and self.position.marks:  # on an empty board they say nothing
            self.helped |= {self.position.turn}

    def take_turns(self, is_wanted: bool) -> None:
        self.takes_turns = is_wanted

    def claim_prize(self, symbol: str) -> None:
        """The seat's own letter gives the prize back. Raises ValueError."""
        if side := self.prize_winner:
            check_symbols_differ(symbol := valid_symbol(symbol), self.symbols[side.other.value])
            self.ledger.note(self.seating.who(side), SYMBOL, "" if symbol == side.name else symbol)

    def new_game(self, game: Game | None = None) -> None:
        """Another of the same kind, or the first of another."""
        opener, game = self._next_opener(game), game or self.game
        if self.match and (self.match.winner or game is not self.game):
            self.match = Match(self.match.length)
        self.begin(History(game.start(opener)))

    def start_match(self, length: int) -> None:
        """With no length, go back to single games."""
        if length != self.match_length:
            self.match = Match(length) if length else None
            self.restart_match()

    def restart_match(self) -> None:
        """A game under way becomes its first."""
        self.match = self.match and Match(self.match.length)
        if self.is_over:  # its result stands: with the game gone, Undo cannot withdraw it
            self.new_game()

    def reset_score(self) -> None:
        self.ledger.reset(self.game, self.seating.players)
        self.restart_match()

    def change_players(self, seating: Seating) -> None:
        before, self.seating = self.seating, seating
        old, new = ([who.key for who in it.players] for it in (before, seating))
        if old == new:
            return
        for leaver, newcomer in zip(before.players, seating.players, strict=True):
            if leaver.key not in new and newcomer.key not in old:
                self.ledger.hand_over(leaver, newcomer)
        changed_sides = old[0] == new[1] or old[1] == new[0]
        foreign = [
            index
            for index, move in enumerate(self.history.played)
            if changed_sides
            or index == self.foreign_move
            or before.who(move.side).level is not seating.who(move.side).level
        ]
        self.helped = self.helped if self.history.cursor else Sides()
        self.foreign_move = min(foreign, default=None)
        self.ledger.look_up(seating.players)
        self._show(self.history.then())  # an undone move is its maker's, so nobody may redo it
        self.restart_match()

    def follow_rename(self, old: Who, new: Who) -> None:
        """The same person under another name: their game and their match go on."""
        renamed = self.seating.renamed(old, new)
        expected = [new if who.key == old.key else who for who in self.seating.players]
        if [who.key for who in expected] != [who.key for who in renamed.players]:
            self.change_players(renamed)
        self.seating = renamed
        self.result = self.result and self.result._replace(players=renamed.players)

    def follow_deletion(self, token: str) -> None:
        self.match = self.match and self.match.without(token)
        if self.result and self.result.token == token:
            self.new_game()

    def _next_opener(self, game: Game | None) -> Side:
        """The one place that says who opens."""
        last, is_switch = self.history.start.turn, game not in (None, self.game)
        if not self.is_over and (self.match or (is_switch and self.takes_turns)):
            return last  # leaving a game unfinished does not pass the opening
        return last.other if self.takes_turns or (self.match and self.match.games) else Side.X

    def _check_seat(self, side: Side | None) -> None:
        if side and side is self.seating.computers_side and not self.is_over:
            raise ComputersSeat
        check_turn(self.position, side or self.persons_side)

    def _move(self, square: Square) -> None:
        history = self.history.then(Move(self.position, square))
        if self.is_counted:  # the foreign move was undone, and now cannot be redone
            self.foreign_move = None
        self._go_to(history)

    def _go_to(self, history: History[AnyPosition]) -> None:
        """Move within this game, and make its result or withdraw it to agree with the board."""
        self._show(history)
        if self.is_over and not self.result:
            result = Result.of(history, self.seating.players, self.symbols, self.helped)
            self.token = self.token or result.token
            self.result = result._replace(token=self.token)
            self.congratulation = self.rng.choice(WIN_MESSAGES)
            if self.is_counted:
                self.ledger.record(self.result)
                self.match = self.match and self.match.including(self.result)
        elif self.result and not self.is_over:
            if self.foreign_move is None:
                self.ledger.withdraw(self.result)
                self.match = self.match and self.match.without(self.token)
            self.result = None

    def _show(self, history: History[AnyPosition]) -> None:
        """Whatever was picked, hinted or thought of belongs to the position before."""
        self.history, self.picked, self.wants_hint = history, None, False
        self.hint: Advice | None = None
        self.reply: Square | None = None
        self._thoughts = self._find_reply()
        self.show_values(self.shows_values)

    def _find_reply(self) -> Iterator[None]:
        if self.is_computers_turn:
            self.reply = yield from find_move(self.position, self.seating.level, self.rng)

    def _find_hint(self) -> Iterator[None]:
        self.hint = yield from find_advice(self.position)
