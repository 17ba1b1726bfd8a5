"""Checks a program in a small game, by playing it against every line of play from both sides."""

import time
from collections.abc import Callable
from typing import Any

from ..engine.history import History
from ..engine.rules import Side, Square
from ..engine.walk import Rival, every_rival
from .answers import Answerer
from .card import Card, Example, Trial
from .faults import Cause, Fault
from .games import Player, Recall, Seat, play
from .rules import Rules
from .tally import Tally

LONGEST_CHECK = 600  # seconds
LONGEST_CHECK_ANEW = 60  # for a program that starts anew for each game
ROUNDS_WITH_CHANCE = 4  # so many times all lines are tried, if the answers vary and none has lost
SHARE_AS_O = 0.75  # of the time, since most games are played as O


class EveryLine:
    """The games are played in one process, with slow answers remembered.

    Both can mislead a player that keeps state. So whatever the card is to show is played again in
    a new process, with nothing remembered. If it does not come again, all is done over in that way.
    """

    def __init__(self, player: Player, answerer: Answerer, rules: Rules, is_full: bool) -> None:
        """Unless `is_full`, only Never loses is wanted, and the counts may fall short."""
        self._player = player
        self._answerer = answerer
        self._rules = rules
        self._is_full = is_full
        self._tally = Tally(player, rules.game)
        self._openings: list[Trial] = []  # one game for each first move of the other side

    def run(self) -> Card:
        self._walk()
        if not self._player.starts_anew and not self._all_comes_again():
            self._player.start_anew_from_now_on()
            self._tally = Tally(self._player, self._rules.game)
            self._walk()
        return self._tally.card()

    def card_so_far(self) -> Card | None:
        """For a check that was stopped. None, if it has nothing that can be relied on."""
        self._tally.is_cut_short = True
        is_doubtful = any(example.trial.has_recalled for example in self._tally.examples())
        return None if is_doubtful or not self._tally.games else self._tally.card()

    def _walk(self) -> None:
        player = self._player
        tally = self._tally
        start = time.monotonic()
        seconds = LONGEST_CHECK_ANEW if player.starts_anew else LONGEST_CHECK
        for _ in range(ROUNDS_WITH_CHANCE):
            self._walk_as(Side.O, deadline=start + SHARE_AS_O * seconds)
            self._walk_as(Side.X, deadline=start + seconds)
            has_more_to_show = player.memory.varies and not tally.has_recalled
            if tally.has_lost or tally.is_cut_short or not has_more_to_show:
                break

    def _walk_as(self, side: Side, deadline: float) -> None:
        player = self._player
        tally = self._tally
        for rival in every_rival():
            # Of a player whose answers do not vary, the shortest loss is worth a moment more.
            stops_early = not self._is_full and (player.memory.varies or player.starts_anew)
            has_seen_enough = stops_early and tally.has_lost and tally.has_moved
            if tally.is_hopeless or has_seen_enough:
                tally.is_cut_short = True
                return
            trial = self._trial(side, rival)
            tally.add(trial)
            if len(rival.choices) <= 1:
                self._openings.append(trial)
            if time.monotonic() > deadline:
                tally.is_cut_short = True
                return

    def _trial(self, side: Side, rival: Rival) -> Trial:
        dice = f"{self._rules.seed} {self._tally.games}"
        seat = Seat(self._player, self._answerer, dice, Recall.ANY)
        movers: dict[Side, Callable[[History[Any]], Square]] = {side: seat.move}
        movers[side.other] = lambda history: rival.move(history.position)
        played = play(self._rules.game, movers)
        return Trial(played, side, seat.answers, seat.throws, seat.has_recalled)

    def _all_comes_again(self) -> bool:
        tally = self._tally
        traits = self._player.program.traits
        trials = [example.trial for example in tally.examples() if self._is_in_doubt(example)]
        if traits.keeps_state and not (trials or tally.has_recalled or tally.card().varies):
            trials = self._openings  # it may play its first game in a way of its own
        different = {(trial.side, trial.played.squares): trial for trial in trials}
        return all(map(self._comes_again, different.values()))

    def _is_in_doubt(self, example: Example) -> bool:
        if example.trial.has_recalled:
            return True
        if example.trial is self._openings[0]:  # the first game of a new process
            return False
        fault = example.fault
        if fault and fault.position is None:  # it did not even start
            return False
        if fault and fault.cause is Cause.TOO_SLOW and example.moves < 2:  # minutes more
            return False
        return not self._player.program.traits.has_unseeded_chance

    def _comes_again(self, trial: Trial) -> bool:
        """Whether a new process answers as that one did, with the same throws of the dice."""
        history = trial.played.history
        self._answerer.restart()
        for number, throw in enumerate(trial.throws):
            moves = 2 * number + trial.side.value  # played before this turn of the player's
            faulted_here = moves == history.cursor  # the first time, it gave no move
            try:
                square = self._answerer.move(history.seek(moves), throw).square
            except Fault:
                return faulted_here
            if faulted_here or square != history.moves[moves].square:
                return False
        return True
