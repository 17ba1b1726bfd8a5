"""Checks a program in a large game, by short matches against the levels from the lowest up."""

from collections import Counter
from collections.abc import Callable

from ..engine.opponents import Opponent
from ..engine.rules import Side
from .answers import Answerer
from .card import Card, Match, Trial
from .games import Player, Seat, play
from .program import Program
from .rules import Rules
from .tally import Tally

GAMES_A_MATCH = 6


class Climb:
    """A level is beaten with more than half the points. The first that is not ends the climb."""

    def __init__(
        self,
        player: Player,
        answerer: Answerer,
        rules: Rules,
        answerer_for: Callable[[Opponent], Answerer],
    ) -> None:
        self._player = player
        self._answerer = answerer
        self._rules = rules
        self._answerer_for = answerer_for
        self._tally = Tally(player, rules.game)
        self._beaten: Opponent | None = None

    def run(self) -> Card:
        for level in self._rules.game.opponents:
            match = self._match(level)
            if match.wins <= match.losses or self._tally.is_hopeless:
                last_match = match if self._tally.has_moved else None
                return self._card()._replace(last_match=last_match)
            self._beaten = level
        return self._card()

    def try_out(self) -> Card:
        """See only whether it can play, which is all that a tournament has to know."""
        level = self._rules.game.opponents[0]
        rival = self._answerer_for(level)
        for number in range(2):
            if not (self._tally.has_moved or self._tally.is_hopeless):
                self._play(level, rival, number)
        rival.restart()
        return self._card()

    def card_so_far(self) -> Card | None:
        self._tally.is_cut_short = True
        return self._card() if self._tally.games else None

    def _card(self) -> Card:
        return self._tally.card()._replace(level_beaten=self._beaten)

    def _match(self, level: Opponent) -> Match:
        rival = self._answerer_for(level)
        results: Counter[int] = Counter()
        for number in range(GAMES_A_MATCH):
            is_settled = abs(results[1] - results[-1]) > GAMES_A_MATCH - number
            if not (is_settled or self._tally.is_hopeless):
                results[self._play(level, rival, number)] += 1
        rival.restart()
        return Match(level, wins=results[1], draws=results[0], losses=results[-1])

    def _play(self, level: Opponent, rival: Answerer, number: int) -> int:
        """Play one game, and return 1 for a win, 0 for a draw and -1 for a loss."""
        game = self._rules.game
        side = Side(number % 2)
        dice = f"{self._rules.seed} {level.key} {number}"
        seat = Seat(self._player, self._answerer, dice)
        other = Seat(Player(Program.of_level(level), game), rival, dice)
        played = play(game, {side: seat.move, side.other: other.move})
        self._tally.add(Trial(played, side, seat.answers, seat.throws))
        return {side: 1, None: 0, side.other: -1}[played.winner]
