"""How games ended, what that adds up to, and what is noted of each person."""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..engine.games import Game, game_of
from ..engine.rules import History, Level, Move, Outcome, Side, Square
from .people import Pair, Who

MATCH_LENGTHS = (3, 5, 7)
SYMBOL = "symbol"  # the one note that is not about the lessons
GAMES_REMEMBERED = 200

Notes = Mapping[str, str]
Symbols = tuple[str, str]
Sides = frozenset[Side]


class Score(NamedTuple):
    x_wins: int = 0
    o_wins: int = 0
    draws: int = 0

    def wins(self, side: Side) -> int:
        return self[side.value]

    def plus(self, outcome: Outcome, games: int = 1) -> Score:
        counts = zip(self, Outcome, strict=True)
        return Score(*(max(0, count + games * (it is outcome)) for count, it in counts))

    def swapped(self) -> Score:
        return Score(self.o_wins, self.x_wins, self.draws)


class Standing(NamedTuple):
    who: Who
    wins: int
    draws: int
    losses: int


class Result(NamedTuple):
    """A finished game."""

    token: str  # names it among all copies of the program, through every undo, backup and merge
    finished_at: float
    game: Game
    players: Pair
    symbols: Symbols
    opener: Side
    squares: tuple[Square, ...]
    outcome: Outcome
    helped: Sides

    @classmethod
    def of(cls, history: History[Any], players: Pair, symbols: Symbols, helped: Sides) -> Result:
        return cls(
            token=os.urandom(16).hex(),
            finished_at=time.time(),
            game=game_of(history.start),
            players=players,
            symbols=symbols,
            opener=history.start.turn,
            squares=tuple(move.square for move in history.played),
            outcome=history.position.outcome,
            helped=helped,
        )

    @property
    def moves(self) -> tuple[Move[Any], ...]:
        return History.replay(self.game.start(self.opener), self.squares).moves

    @property
    def winner(self) -> Who | None:
        side = self.outcome.winner
        return self.players[side.value] if side else None

    @property
    def is_best_possible(self) -> bool:
        """A draw against Perfect, without help."""
        faced_perfect = any(who.level is Level.PERFECT for who in self.players)
        is_fair_draw = self.outcome is Outcome.DRAW and not self.helped
        return self.game is Game.CLASSIC and faced_perfect and is_fair_draw


class Match(NamedTuple):
    """The best of so many games, in which draws are replayed."""

    length: int
    games: tuple[tuple[str, Outcome], ...] = ()  # each one's token and outcome

    @property
    def score(self) -> Score:
        outcomes = [outcome for _, outcome in self.games]
        return Score(*map(outcomes.count, Outcome))

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.score.wins(side) > self.length // 2), None)

    def including(self, result: Result) -> Match:
        return Match(self.length, (*self.games, (result.token, result.outcome)))

    def without(self, token: str) -> Match:
        return Match(self.length, tuple(game for game in self.games if game[0] != token))


class Ledger:
    """Asking it never reads a file. A subclass can give it a past, and keep what is added."""

    def __init__(self) -> None:
        self._scores: dict[tuple[Game, str, str], Score] = {}
        self._notes: dict[str, Notes] = {}
        self._results: deque[Result] = deque(maxlen=GAMES_REMEMBERED)  # the newest first
        self._noted: dict[str, Who] = {}

    def look_up(self, people: Sequence[Who]) -> None:
        """Call this before asking about these people, or about the score of these two."""

    def score(self, game: Game, players: Pair) -> Score:
        return self._scores.get((game, players[0].key, players[1].key), Score())

    def record(self, result: Result) -> None:
        self._count(result, 1)
        self._results.appendleft(result)

    def withdraw(self, result: Result) -> None:
        self._count(result, -1)
        with suppress(ValueError):
            self._results.remove(result)

    def reset(self, game: Game, players: Pair) -> None:
        self._keep(game, players, Score())

    def notes(self, who: Who) -> Notes:
        return self._notes.get(who.key, {})

    def note(self, who: Who, item: str, value: str | None = "") -> None:
        """None takes the note away."""
        others = {it: was for it, was in self.notes(who).items() if it != item}
        self._notes[who.key] = others if value is None else {**others, item: value}
        self._noted[who.key] = who

    def progress(self, who: Who) -> Notes:
        return {item: value for item, value in self.notes(who).items() if item != SYMBOL}

    def start_over(self, who: Who) -> None:
        for item in self.progress(who):
            self.note(who, item, None)

    def hand_over(self, old: Who, new: Who) -> None:
        """A nameless learner has named themselves, unless that name has lessons of its own."""
        self.look_up((old, new))
        if old.is_nameless and not (new.level or new.is_nameless or self.progress(new)):
            for item, value in self.progress(old).items():
                self.note(new, item, value)
            self.start_over(old)

    # A subclass reads its file for these two.

    def people(self) -> list[Who]:
        """Everyone who has played or learned."""
        players = {who.key: who for it in self._results for who in it.players if not who.level}
        return list((self._noted | players).values())

    def games_of(self, who: Who) -> list[Result]:
        """Their latest classic games, the newest first."""
        theirs = (it for it in self._results if who.key in (one.key for one in it.players))
        return [result for result in theirs if result.game is Game.CLASSIC]

    def _count(self, result: Result, games: int) -> None:
        score = self.score(result.game, result.players)
        self._keep(result.game, result.players, score.plus(result.outcome, games))

    def _keep(self, game: Game, players: Sequence[Who], score: Score) -> None:
        x, o = (who.key for who in players)
        self._scores[game, x, o], self._scores[game, o, x] = score, score.swapped()
