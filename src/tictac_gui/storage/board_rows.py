"""A pair's table as a row of `boards`, and back."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from ..engine.games import game_named
from ..engine.history import History
from ..engine.rules import Outcome, Side
from ..play.people import Pair, Seating
from ..play.results import MATCH_LENGTHS, Match, MatchGame
from ..play.table import Table, TableKey
from .rows import (
    checked_text,
    checking,
    is_count,
    is_token,
    letters_of,
    level_of,
    numbers_of,
    sides_of,
    squares_of,
    who_of,
)


class BoardRow(NamedTuple):
    """The fields are those of `Table`. A board is never gathered: the last one written stays."""

    game: str
    first_key: str
    second_key: str
    x_name: str
    o_name: str
    x_level: str
    o_level: str
    opener: str
    moves: str  # the undone ones too
    moves_played: int
    x_maker: str
    o_maker: str
    mixed_from: int | None
    helped: str
    token: str
    revision: int
    match_length: int
    match_games: str  # each as "token:outcome"

    @property
    def key(self) -> TableKey:
        return TableKey(self.game, self.first_key, self.second_key)

    @property
    def is_under_way(self) -> bool:
        return bool(self.moves or self.match_games)

    def players(self) -> Pair:
        """The two whose board it is, as they are seated. Raises Damaged."""
        with checking(self):
            game = game_named(self.game)
            return who_of(game, self.x_name, self.x_level), who_of(game, self.o_name, self.o_level)

    def table(self) -> Table:
        """The table that this row holds. Raises Damaged."""
        with checking(self):
            game = game_named(self.game)
            table = Table(game, Seating.of(self.players(), game.opponents[0]))
            counts = self.moves_played, self.revision, self.mixed_from or 0
            if table.key != self.key or not all(map(is_count, counts)):
                raise ValueError
            history = History.replay(game.start(Side[self.opener]), squares_of(game, self.moves))
            table.begin(history.seek(self.moves_played))
            table.makers = [checked_text(self.x_maker), checked_text(self.o_maker)]
            table.mixed_from = self.mixed_from
            table.helped = sides_of(self.helped)
            table.token = self.token if is_token(self.token) else ""
            table.revision = self.revision
            table.match = match_of(self.match_length, self.match_games)
            return table

    def checked(self) -> BoardRow:
        """This row, if it is sound. Raises Damaged."""
        return _row_as_it_stands(self.table())


def row_of(table: Table, takes_turns: bool) -> BoardRow | None:
    """What to store of a table, or None if it has nothing to remember.

    A game that has ended does not come back: the next one is stored in its place.
    """
    table = copy(table)
    table.clear_if_over(takes_turns)
    has_begun = table.history.moves or table.helped or table.history.start.turn is not Side.X
    has_a_level = table.seating.computer not in (None, table.game.opponents[0])
    return _row_as_it_stands(table) if has_begun or has_a_level or table.match else None


def match_of(length: int, games: str) -> Match | None:
    """The match that those two fields describe. Raises ValueError."""
    if length not in MATCH_LENGTHS:
        return None
    pairs = [word.split(":") for word in checked_text(games).split()]
    return Match(length, tuple(MatchGame(token, Outcome(outcome)) for token, outcome in pairs))


def _row_as_it_stands(table: Table) -> BoardRow:
    history = table.history
    x, o = table.seating.players
    x_maker, o_maker = table.makers
    match = table.match or Match(0)
    return BoardRow(
        *table.key,
        x_name=x.name,
        o_name=o.name,
        x_level=level_of(x),
        o_level=level_of(o),
        opener=history.start.turn.name,
        moves="".join(numbers_of(table.game, [move.square for move in history.moves])),
        moves_played=history.cursor,
        x_maker=x_maker,
        o_maker=o_maker,
        mixed_from=table.mixed_from,
        helped=letters_of(table.helped),
        token=table.token,
        revision=table.revision,
        match_length=match.length,
        match_games=" ".join(f"{game.token}:{game.outcome.value}" for game in match.games),
    )
