"""Everything that the window shows, and every change to it, with no Tk."""

from __future__ import annotations

from collections.abc import Mapping

from ..engine.coach import Hint, hint
from ..engine.history import History
from ..engine.opponents import Level, choose_move
from ..engine.rules import IllegalMove, Side, Square
from ..play.game import Player
from ..play.naming import check_names_differ, name_key, valid_name
from ..storage.background import Saver, new_token
from ..storage.records import GameRecord, WindowRecord, encode


class ComputersSeat(IllegalMove):
    """A person tried to move for the computer."""


class Session:
    def __init__(self, saver: Saver) -> None:
        """Carry on from whatever `saver` remembers."""
        self.saver, saved = saver, saver.resume()
        self.game = saved.restore()
        self.takes_turns_opening = bool(saved.takes_turns_opening)
        self.shades_squares = bool(saved.shades_squares)
        self.look = saved.look
        self.size = saved.width, saved.height
        self.congratulation = self.game.rng.choice(self.game.win_messages)
        # Whoever gives up a seat waits here, with their name and wins.
        self.people = {side: self.game.player(side) for side in Side}
        level, computers_side = saved.computer()
        self._computer = Player("", "O", level=level)
        self._computer.wins = saved.computer_wins
        self._before_reseating: tuple[History | None, Player | None] = None, None
        if computers_side:
            self.choose_opponent(level, computers_side)
        self._hinted: History | None = None
        self._token = ""
        self.finished_game: GameRecord | None = None  # as it was recorded

    def save(self) -> None:
        """Bring the saved state up to date: a finished game is recorded, and withdrawn on undo."""
        games: dict[str, GameRecord | None] = {}
        if self.is_over and not self.finished_game:
            self._token = new_token()
            games[self._token] = self.finished_game = GameRecord.of(self.game)
        elif self.finished_game and not self.is_over:
            games[self._token] = self.finished_game = None
        self.saver.save(self._as_record(), games)

    def _as_record(self) -> WindowRecord:
        history = self._next_game() if self.is_over else self.game.history
        opener, moves = encode(history)
        return WindowRecord(
            x_name=self.people[Side.X].given_name,
            o_name=self.people[Side.O].given_name,
            x_symbol=self.game.player1.symbol,
            o_symbol=self.game.player2.symbol,
            x_wins=self.people[Side.X].wins,
            o_wins=self.people[Side.O].wins,
            computer_wins=self._computer.wins,
            draws=self.game.draws,
            computer_side=self.computers_side.name if self.computers_side else "",
            computer_level=(self.level or Level.EASY).value,
            opener=opener,
            moves=moves,
            moves_played=history.cursor,
            takes_turns_opening=int(self.takes_turns_opening),
            shades_squares=int(self.shades_squares),
            look=self.look,
            width=self.size[0],
            height=self.size[1],
        )

    def _next_game(self) -> History:
        opener = self.game.history.opener.other if self.takes_turns_opening else Side.X
        return History.replay(opener)

    @property
    def is_over(self) -> bool:
        return self.game.position.outcome is not None

    @property
    def computers_side(self) -> Side | None:
        return next((side for side in Side if self.game.player(side).level), None)

    @property
    def persons_side(self) -> Side:
        """The side of the person who will move next."""
        return self.computers_side.other if self.computers_side else self.game.position.turn

    @property
    def level(self) -> Level | None:
        return self._computer.level if self.computers_side else None

    @property
    def is_computers_turn(self) -> bool:
        return self.game.position.turn is self.computers_side and not self.is_over

    @property
    def is_persons_turn(self) -> bool:
        return not (self.is_over or self.is_computers_turn)

    @property
    def winner(self) -> Player | None:
        """Who won the game on the board, even if someone else has their seat by now."""
        history, winner = self._before_reseating
        return winner if history is self.game.history else self.game.tic_tac_win()

    @property
    def prize_winner(self) -> Player | None:
        winner = self.winner
        return winner if winner and winner.board and not winner.level else None

    @property
    def hint(self) -> Hint | None:
        """The hint that was asked for, until the game moves on."""
        is_current = self._hinted is self.game.history and self.is_persons_turn
        return hint(self.game.position) if is_current else None

    def ask_for_hint(self) -> None:
        self._hinted = self.game.history

    def press(self, square: Square, side: Side | None = None) -> None:
        """A person's move on `side`'s keypad, or with no side on the board. Raises IllegalMove."""
        if side and side is self.computers_side and not self.is_over:
            raise ComputersSeat("That is the computer's keypad.")
        self.game.play(*square, side or self.persons_side)

    def move_for_computer(self) -> None:
        if self.level and self.is_computers_turn:
            self.game.play(*choose_move(self.game.position, self.level, self.game.rng))

    def new_game(self) -> None:
        self.game.history, self.finished_game = self._next_game(), None
        self.congratulation = self.game.rng.choice(self.game.win_messages)

    def claim_prize(self, symbol: str) -> None:
        if winner := self.prize_winner:
            winner.symbol = symbol

    def choose_opponent(self, level: Level | None, side: Side | None = None) -> None:
        """Seat the computer (by default where it is, or as player 2), or send it away."""
        seats: dict[Side, str | Level] = {it: self.people[it].given_name for it in Side}
        if level:
            side = side or self.computers_side or Side.O
            if side.other is self.computers_side:  # the person changes seats, and plays on
                seats[side.other] = seats[side]
            seats[side] = level
        self.change_players(seats)

    def change_players(self, seats: Mapping[Side, str | Level]) -> None:
        """Give each seat a person's name or a computer's level. Raises ValueError."""
        names = {side: valid_name(it) for side, it in seats.items() if isinstance(it, str)}
        if not names:
            raise ValueError("At least one player must be a person.")
        check_names_differ(names.get(Side.X, ""), names.get(Side.O, ""))

        self._before_reseating = self.game.history, self.winner
        # Someone who types their name in the other seat has moved there, and takes their wins.
        if any(_is_called(self.people[side.other], name) for side, name in names.items()):
            self.people = {side: self.people[side.other] for side in Side}
        # Symbols stay with the seats, so that the board does not change under the players.
        symbols = self.game.symbols
        self.game.seat(Player("", "X"), Player("", "O"))
        players = dict(self.people)
        for side, choice in seats.items():
            if isinstance(choice, Level):
                players[side], self._computer.level = self._computer, choice
            else:
                players[side].name = choice
            players[side].symbol = symbols[side.value]
        self.game.seat(players[Side.X], players[Side.O])

    def reset_score(self) -> None:
        self.game.reset_score()
        for player in (*self.people.values(), self._computer):
            player.wins = 0


def _is_called(player: Player, name: str) -> bool:
    return bool(name) and name_key(player.given_name) == name_key(name)
