"""Everything that the window shows, and every change to it, with no Tk."""

from __future__ import annotations

from collections.abc import Sequence

from .game import Player, TicTac
from .history import History
from .rules import Side, Square


class Session:
    def __init__(self) -> None:
        self.game = TicTac()
        self.takes_turns_opening = False
        self.congratulation = ""

    @property
    def is_over(self) -> bool:
        return self.game.position.outcome is not None

    @property
    def prize_winner(self) -> Player | None:
        return self.game.tic_tac_win()

    def press(self, square: Square, side: Side | None = None) -> None:
        """A person's move on `side`'s keypad, or with no side on the board. Raises IllegalMove."""
        self.game.play(*square, side)
        self.congratulation = self.game.rng.choice(self.game.win_messages)

    def new_game(self) -> None:
        opener = self.game.history.opener.other if self.takes_turns_opening else Side.X
        self.game.history = History.replay(opener)

    def claim_prize(self, symbol: str) -> None:
        if winner := self.prize_winner:
            winner.symbol = symbol

    def change_players(self, names: Sequence[str]) -> None:
        players = [Player(name, it) for name, it in zip(names, self.game.symbols, strict=True)]
        for side, player in zip(Side, players, strict=True):
            player.wins = self.game.player(side).wins
        self.game.seat(*players)
