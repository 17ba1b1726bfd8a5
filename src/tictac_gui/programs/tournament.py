"""Everyone plays everyone, on as many threads as there are cores.

Everyone meets the same dice: a throw depends on the seed, the number of the game and the move, and
on nobody's name or place. Each program plays its games in one fixed order.
"""

import os
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product
from random import Random

from ..engine.rules import Side
from ..words import programs as words
from ..words.languages import number
from .checking import Checking
from .entrants import Entrant
from .games import Played, Recall, Seat, play
from .jobs import Job
from .program import Kind
from .rules import Rules
from .standings import Line, Meeting, Standing, table_of

GROUP_SIZE = 16  # players. The processes of at most two groups are alive at once.

Pair = tuple[Entrant, Entrant]


class Tournament(Checking):
    """Those whose check has shown that they cannot play take no part."""

    def __init__(
        self,
        entrants: Sequence[Entrant],
        rules: Rules,
        *,
        checks_first: bool,
        is_full: bool = False,
    ) -> None:
        super().__init__(entrants, rules, is_full=is_full)
        self._is_checking = checks_first
        self._has_room_for_all = len(entrants) <= 2 * GROUP_SIZE
        self.standings = {entrant: Standing(entrant) for entrant in entrants}
        self._seed = os.urandom(8).hex() if rules.seed is None else rules.seed
        self._counting = threading.Lock()

    @property
    def share_done(self) -> float:
        played, total = self._count_games()
        return played / total if total else 1

    def table(self) -> list[Line]:
        with self._counting:
            return table_of(list(self.standings.values()))

    def progress_text(self) -> str:
        if self._is_checking:
            return super().progress_text()
        played, total = self._count_games()
        text = words.PROGRESS(done=number(played), total=number(total))
        return f"{text} · {words.STOPPED()}" if self.was_stopped else text

    def _count_games(self) -> tuple[int, int]:
        """Those that have been played and count, and all that there are to be."""
        players = self._players()
        played = sum(len(self.standings[entrant].meetings) for entrant in players) // 2
        return played, max(played, len(players) * (len(players) - 1) // 2 * self.rules.games_a_pair)

    def _players(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if self.standings[entrant].has_a_rank]

    def _work(self) -> None:
        if self._is_checking:
            self._check_all(self.entrants, keeps_processes=self._has_room_for_all)
            self._is_checking = False
        players = self._players()
        groups = [
            players[start : start + GROUP_SIZE] for start in range(0, len(players), GROUP_SIZE)
        ]
        for place, group in enumerate(groups):
            self._play_round(list(_pairs_within(group)))
            for other in groups[place + 1 :]:
                self._play_round(list(_pairs_across(group, other)))

    def _play_round(self, pairs: list[Pair]) -> None:
        if not self._has_room_for_all:
            for entrant in set(self.entrants).difference(*pairs):
                self._runner_of[entrant].restart()
        self._do([Job(pair, partial(self._meet, *pair)) for pair in pairs])

    def _meet(self, one: Entrant, other: Entrant) -> None:
        """Each opens as often as the other. Who opens an odd game is drawn by their code."""
        first, second = sorted((one, other), key=lambda each: each.program.traits.fingerprint)
        fingerprints = first.program.traits.fingerprint, second.program.traits.fingerprint
        if Random(f"{self._seed} {fingerprints}").random() < 0.5:
            first, second = second, first

        played = None
        for count in range(self.rules.games_a_pair):
            played = self._play((second, first) if count % 2 else (first, second), count // 2)
        are_copies = fingerprints[0] == fingerprints[1]
        if are_copies and self.rules.games_a_pair % 2 and played and played.winner:
            self._play((second, first), self.rules.games_a_pair // 2)  # so that they still tie

        for entrant in (first, second):
            if entrant.program.kind is Kind.PROTOCOL:  # which is never told that a game has ended
                self._runner_of[entrant].restart()

    def _play(self, pair: Pair, dice: int) -> Played | None:
        """Play a game and count it, unless one of the two has been withdrawn."""
        if any(self.standings[entrant].is_withdrawn for entrant in pair):
            return None
        played, is_in_doubt = self._game_of(pair, dice, Recall.EXACT)
        if is_in_doubt:
            played, _ = self._game_of(pair, dice, Recall.NOTHING)

        x, o = pair
        with self._counting:
            self.standings[x].add(Meeting(o, Side.X, played))
            self.standings[o].add(Meeting(x, Side.O, played))
            for entrant in pair:
                if self.standings[entrant].is_withdrawn:
                    self._strike(entrant)
        return played

    def _game_of(self, pair: Pair, dice: int, recall: Recall) -> tuple[Played, bool]:
        """A game, and whether its loser may have lost it by missing a call."""
        seats = {
            side: Seat(entrant.player, self._runner_of[entrant], f"{self._seed} {dice}", recall)
            for side, entrant in zip(Side, pair, strict=True)
        }
        played = play(self.rules.game, {side: seat.move for side, seat in seats.items()})
        if not played.winner:
            return played, False
        loser = played.winner.other
        may_be_misled = bool(played.fault) or pair[loser.value].program.traits.keeps_state
        return played, may_be_misled and seats[loser].has_recalled

    def _strike(self, withdrawn: Entrant) -> None:
        for standing in self.standings.values():
            if not standing.is_withdrawn:
                standing.strike(withdrawn)


def _pairs_within(group: list[Entrant]) -> Iterator[Pair]:
    """Every pair of a group. Neighbours seldom share a player, so they can play at once."""
    places = sorted(combinations(range(len(group)), 2), key=lambda pair: sum(pair) % len(group))
    return ((group[first], group[second]) for first, second in places)


def _pairs_across(group: list[Entrant], other: list[Entrant]) -> Iterator[Pair]:
    places = product(range(len(group)), range(len(other)))
    in_turn = sorted(places, key=lambda pair: sum(pair) % len(group))
    return ((group[first], other[second]) for first, second in in_turn)
